"""Every dog that has been met, and what it has won. It is worked out from the recordings."""

from contextlib import suppress
from dataclasses import dataclass

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.show.celebrities import CELEBRITIES
from kats_and_dogs.dogs.show.ring import RIVAL, YOU, Dog
from kats_and_dogs.dogs.show.setup import TOP_LEVEL, ShowSetup
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import ShowView
from kats_and_dogs.saves.recording import read_outline
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.scores import scores_by_mode
from kats_and_dogs.shell.pages import Page


@dataclass
class Career:
    dog: Dog  # as it is before any stars
    categories: tuple[Category, ...]
    rosettes: int = 0  # rounds won for the player
    shows: int = 0  # won, with this dog among the five
    cups: int = 0
    defeats: int = 0  # rounds won against the player

    def __str__(self) -> str:
        counts = [(self.cups, "cup"), (self.shows, "show"), (self.rosettes, "rosette")]
        won = ", ".join(plural(count, noun) for count, noun in counts if count)
        against = f" Has taken {plural(self.defeats, 'round')} from you." if self.defeats else ""
        return f"Has won {won or 'nothing'} for you.{against}"


class AlbumPage(Page, frozen=True):
    """Plain mode reads its text, and the full screen shows its cards."""

    careers: tuple[Career, ...] = ()


def careers(saves: SavedGames) -> list[Career]:
    """The most decorated first. A season counts whether or not it was finished."""
    found: dict[str, Career] = {}
    saves.flush()
    for path in saves.folder.paths("playing", "finished", "abandoned"):
        with suppress(UserError):  # Scores is where a damaged file is reported
            if isinstance(read_outline(path, saves.game_type)[0], ShowSetup):
                _add_season(found, saves.rewound(saves.read(path)).game.view())
    return sorted(found.values(), key=lambda c: (-c.cups, -c.rosettes, -c.shows, c.dog.name))


def _add_season(found: dict[str, Career], view: ShowView) -> None:
    for ring in (view.ring, *(show.ring for show in view.shows)):
        for dog in (dog for team in ring.teams for dog in team if dog.is_known):
            found.setdefault(dog.name, Career(dog._replace(stars=0), ring.categories))
    for show in view.shows:
        for name in {dog.name for dog in show.ring.teams[YOU]}:
            found[name].shows += show.is_won
            found[name].cups += view.is_won and show is view.shows[-1]
        for verdict in show.ring.rounds:
            winner = found[show.ring.dog(verdict.dogs[verdict.winner]).name]
            winner.rosettes += verdict.winner == YOU
            winner.defeats += verdict.winner == RIVAL


def album_page(saves: SavedGames) -> AlbumPage:
    found = careers(saves)
    met = sum(career.dog.name in CELEBRITIES for career in found)
    title = f"Album: {met} of {len(CELEBRITIES)} celebrities met"
    lines = [f"{c.dog.name}. {TRICKS[c.dog.trick].line} {c}" for c in found]
    return AlbumPage(title, "\n".join([f"{title}.", *lines]), False, tuple(found))


def top_level(saves: SavedGames) -> int:
    """Winning a level opens the next."""
    games = (
        game for mode in scores_by_mode(saves.folder, saves.game_type)[0] for game in mode.games
    )
    won = [g.setup.level for g in games if isinstance(g.setup, ShowSetup) and g.result.won]
    return min(TOP_LEVEL, max(won, default=0) + 1)

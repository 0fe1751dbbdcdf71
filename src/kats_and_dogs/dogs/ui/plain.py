"""Celeb Dogs by numbered menus."""

from typing import TYPE_CHECKING

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.folders import short_path
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.dogs.engine.actions import Action, Pick
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.help import rules_text
from kats_and_dogs.dogs.ui.words import Narrator, number, praise, read_out
from kats_and_dogs.shell.plain_flow import Option, PlainFlow
from kats_and_dogs.term.console import ask, choose, say, say_markup

if TYPE_CHECKING:
    from kats_and_dogs.dogs.ui.app import DogsApp

COMMANDS = """
# Commands
A category's number, name or initial picks it.
coach: say each category's chance. auto: do not stop at the computer's rounds. status. log.
menu or quit: the game is saved. abandon: give it up.
"""
SWITCHES = {"coach": "coach", "auto": "auto_advance"}


class DogsPlain(PlainFlow):
    app: "DogsApp"

    def options(self) -> list[Option]:
        app = self.app
        return [
            Option("Play Game", "p", lambda: self.play(app.new_game(ask(app.pack_question())))),
            Option(f"Opponent: {app.rival}", "o", self._choose_rival),
            Option(f"The deck: {short_path(app.deck_path)}", "d", self._read_deck),
            Option("How to play", "?", lambda: say_markup(rules_text() + COMMANDS)),
        ]

    def _choose_rival(self) -> None:
        rivals = self.app.rivals
        if (
            chosen := choose("Against whom?", [f"{n}. {about}" for n, about in rivals.items()])
        ) is not None:
            self.app.set_rival(list(rivals)[chosen])

    def _read_deck(self) -> None:
        deck = self.app.deck()
        say(*(read_out(entry, deck.pack.categories) for entry in deck.pack.entries), *deck.notes)
        say(f"To change the cards, edit {deck.path.absolute()}")

    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        assert isinstance(session.game, DogsGame)
        view, names = session.game.view(), Narrator(session.game).names
        counts = ", ".join(f"{name} {count}" for name, count in zip(names, view.piles, strict=True))
        lines = [f"Round {len(view.rounds) + 1}. Cards: {counts}."]
        if view.card:
            whose = "Your" if names[view.seat] == "You" else f"{names[view.seat]}'s"
            lines += [f"{whose} card is {view.card.name}.", *self._values(view)]
        piles = zip(names, session.game.revealed_piles(), strict=True) if revealed else ()
        return lines + [f"{name}: {', '.join(cards)}." for name, cards in piles]

    def _values(self, view: View) -> list[str]:
        lines, values = [], view.card.values if view.card else ()
        for index, (category, chance) in enumerate(
            zip(view.categories, view.chances(), strict=True)
        ):
            notes = (
                ", lower wins" * category.lower_wins
                + f", {chance:.0%} chance" * self.app.settings.coach
            )
            lines.append(f"{index + 1}. {category.name} {number(values[index])}{notes}.")
        return lines

    def summary(self, session: AnySession) -> list[str]:
        return [praise(session.game.view().rounds)[1]]

    def take_turn(self, session: AnySession) -> None:
        view: View = session.game.view()
        if forced := session.game.forced_action():
            typed = (
                "" if self.app.settings.auto_advance else ask("The computer chooses. Press Enter.")
            )
        else:
            typed = ask(f"Which category? Type 1 to {len(view.categories)}, or help.")
        if typed in SWITCHES:
            self.app.change_setting(
                SWITCHES[typed], is_on := not getattr(self.app.settings, SWITCHES[typed])
            )
            say(f"{typed.capitalize()} is {'on' if is_on else 'off'}.")
        elif typed in ("help", "?"):
            say_markup(rules_text() + COMMANDS)
        elif not self.shared_command(session, typed):
            self._play_round(session, forced or _pick(view, typed))

    def _play_round(self, session: AnySession, action: Action) -> None:
        assert isinstance(session.game, DogsGame)
        seat, narrator = session.game.view().seat, Narrator(session.game)
        session.play(action)
        self.app.speaker.play("flip")
        view = session.game.view()
        say(f"Against it: {read_out(view.rounds[-1].cards[1 - seat], view.categories)}")
        if narrator.character:
            say(f"{narrator.character.name} says: {narrator.character.talk(view.rounds)}")


def _pick(view: View, typed: str) -> Pick:
    found = [
        index
        for index, category in enumerate(view.categories)
        if typed == str(index + 1) or (typed and category.name.lower().startswith(typed))
    ]
    if len(found) != 1:
        raise Refused(f"{typed!r} is not one of the categories.")
    return Pick(found[0])

"""Krazy Kats by typed commands."""

from contextlib import suppress
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.engine.actions import (
    Action,
    Choose,
    DropClock,
    Kapture,
    Move,
    Wait,
    Wear,
)
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square
from kats_and_dogs.kats.engine.percepts import Percept
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.engine.view import SeenKat, View
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui import finds, travel
from kats_and_dogs.kats.ui.command_table import COMMANDS
from kats_and_dogs.kats.ui.lessons import LESSONS, Lesson, graduation
from kats_and_dogs.kats.ui.suspicion import accusation, candidates
from kats_and_dogs.kats.ui.text import campaign_words, describe, plain_words
from kats_and_dogs.kats.ui.text.help import how_to_play
from kats_and_dogs.kats.ui.text.katalogue import katalogue_text
from kats_and_dogs.kats.ui.text.notebook import notebook_text
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.plain_flow import BackToMenu, Handlers, PlainFlow
from kats_and_dogs.term.console import ask, choose, say, say_markup

DIRECTIONS: dict[str, Direction] = {
    word.replace("-", ""): command.name
    for command in COMMANDS
    if command.name in STEPS
    for word in command.words
}
TYPED_PHRASES = {
    "press": "Type",
    "straight": "east",
    "diagonal": "north-east or ne",
    "wait": "wait",
    "glasses": "glasses",
    "earmuffs": "earmuffs",
    "kapture": "kapture",
    "suspect": "call and a name",
    "rattle": "rattle",
}


def direction_in(words: str) -> Direction | None:
    return DIRECTIONS.get(words.replace("-", "").replace(" ", ""))


class KatsPlain(PlainFlow):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._looks = 0  # how often `next` has been typed
        self._dawn: tuple[AnySession, int] | None = None  # the latest that has been announced

    def play(self, session: AnySession) -> None:
        if _setup(session).realtime:
            say("There is no clock in plain mode, so this game will rank with the untimed ones.")
        try:
            super().play(session)
        finally:
            finds.remember(self.app.saves.folder, finds.finds_in(session.game.view()))

    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        assert isinstance(session.game, KatsGame)
        view = session.game.revealed_view() if revealed else session.game.view()
        return [] if view.phase == "choosing" else plain_words.position(view)

    def summary(self, session: AnySession) -> list[str]:
        view: View = session.game.view()
        if run := view.campaign:
            recap = [campaign_words.recap_line(*pair) for pair in enumerate(run.nights_so_far, 1)]
            unlocked = finds.news(finds.noted(self.app.saves.folder), view)
            last_word = "The Empress is in the bag." if view.won else run.last_word
            return [last_word, *recap, *filter(None, [unlocked])]
        kats = [*view.bag, *view.at_large]
        fakers = ", ".join(kat.name for kat in kats if kat.smart) or "none"
        guesses = [
            f"You were {'right' if k.smart else 'wrong'} about {k.name}." for k in kats if k.suspect
        ]
        return [f"The Smart Kats: {fakers}.", *guesses]

    def take_turn(self, session: AnySession) -> None:
        view: View = session.game.view()
        act = partial(session.play, witness=self._sound)
        if view.phase == "choosing":
            if self._dawn != (session, view.night):
                self._dawn = session, view.night
                say(campaign_words.dawn_news(view), campaign_words.taunt(view))
            offers = [". ".join(offer) for offer in campaign_words.offers(view)]
            if (chosen := choose(campaign_words.dawn_question(view), offers)) is None:
                raise BackToMenu
            act(Choose(view.offers[chosen]))
            return
        typed = ask("Your move? Type help for the commands." if view.turn < 2 else "Your move?")
        command, rest = _parse(view, typed)
        if _setup(session).realtime and not view.is_untimed:
            session.play(DropClock())
        self.handlers(session, rest)[command]()

    def handlers(self, session: AnySession, rest: str) -> Handlers:
        view: View = session.game.view()
        act = partial(session.play, witness=self._sound)
        return {
            **{way: partial(act, Move(way)) for way in STEPS},
            "kapture": lambda: act(_kapture(view, rest)),
            "glasses": lambda: act(Wear("glasses")),
            "earmuffs": lambda: act(Wear("earmuffs")),
            "wait": lambda: act(Wait()),
            "explore": lambda: travel.explore(session, self._sound),
            "go": lambda: travel.walk_to(session, _place(view, rest), self._sound),
            "look": lambda: _look(view, rest),
            "next": lambda: self._look_at_next(view),
            "threats": lambda: say(plain_words.threats(view)),
            "suspect": lambda: act(accusation(view, _suspect(view, rest))),
            "rattle": lambda: act(Rattle()),
            "notebook": lambda: say_markup(notebook_text(view)),
            "gadgets": lambda: act(_gadget(view, rest)),
            "katalogue": lambda: say_markup(katalogue_text(self.app.saves.folder, view)),
            "help": lambda: say_markup(COMMANDS.typed_help()),
            "map": lambda: say(*plain_words.town_map(view)),
            "rules": lambda: say_markup(how_to_play(view)),
            **self.shared_handlers(session),
        }

    def _look_at_next(self, view: View) -> None:
        if not view.kats:
            raise Refused("No Kat in sight.")
        say(describe.describe_kat(view, view.kats[self._looks % len(view.kats)]))
        self._looks += 1

    def _sound(self, percept: Percept) -> None:
        if percept.cue.sound:
            self.app.speaker.play(percept.cue.sound)

    def tutorial(self) -> None:
        self.app.saves.folder.create()
        with suppress(BackToMenu):
            for number, lesson in enumerate(LESSONS, 1):
                say(f"Lesson {number} of {len(LESSONS)}.")
                while not self._teach(lesson):
                    say("Out of tuna! Try that again.")
            self.follow(graduation(self.app, "the command o"))

    def _teach(self, lesson: Lesson) -> bool:
        session = lesson.session(self.app.saves)
        for task in lesson.tasks:
            if not task.is_over(view := session.game.view()):
                goal = lesson.goal and f"square {describe.whereabouts(view, lesson.goal)} of you"
                say(task.words.format(goal=goal, **TYPED_PHRASES))
                session.news_from = len(session.log)
                self.converse(session, task.is_over)
        return session.game.view().won is not False


def _setup(session: AnySession) -> Setup:
    assert isinstance(session.game, KatsGame)
    return session.game.setup


def _parse(view: View, typed: str) -> tuple[str, str]:
    """The name of the command, and what was typed after its word."""
    word, _, rest = typed.partition(" ")
    command = COMMANDS.named_by(word) if typed else "status"
    if way := direction_in(rest if command == "go" else typed):
        return way, ""
    if word in view.charges:
        return "gadgets", word
    if command is None or command in STEPS:
        raise Refused(f"There is no command {typed!r}. Type help for the list.")
    return command, rest


def _look(view: View, rest: str) -> None:
    if way := direction_in(rest):
        say(plain_words.look_along(view, way))
    else:
        say(*[describe.describe_kat(view, kat) for kat in view.kats] or ["No Kat in sight."])


def _named(view: View, name: str) -> SeenKat:
    found = [kat for kat in view.kats + view.last_seen if kat.name.lower().startswith(name)]
    if not found:
        raise Refused("You can see no such Kat.")
    return found[0]


def _place(view: View, name: str) -> Square:
    """The square of a Kat, or of a site: `hoard`, or `goal` for the most pressing."""
    sites = [site for site in view.sites if name == "goal" or name in site.name.lower().split()]
    return sites[0].at if sites else _named(view, name).at


def _suspect(view: View, name: str) -> SeenKat:
    """A wrong call is costly, so it never guesses which Kat is meant."""
    if not view.has_bluffs:
        return _named(view, name)
    found = [kat for kat in candidates(view) if kat.name.lower().startswith(name)]
    if len(found) > 1:
        raise Refused(f"Which? Add {' or '.join(kat.name for kat in found)}.")
    return found[0] if found else _named(view, name)


def _kapture(view: View, rest: str) -> Action:
    adjacent = [kat for kat in view.kats if kat.distance == 1 and kat.name.lower().startswith(rest)]
    if way := direction_in(rest):
        return Kapture(way)
    if len(adjacent) != 1:
        raise Refused("Add a direction or a name." if adjacent else "No such Kat is next to you.")
    return Kapture(view.direction_to(adjacent[0].at))


def _gadget(view: View, rest: str) -> Action:
    names = [name for name, left in view.charges.items() if left and name.startswith(rest)]
    if not names:
        raise Refused("You have no such gadget to use.")
    labels = [f"{GADGETS[name].name}. {GADGETS[name].about}" for name in names]
    chosen = 0 if rest else choose("Which gadget? Or type back.", labels)
    if chosen is not None:
        gadget = GADGETS[names[chosen]]
        if not (squares := gadget.suggestions(view)):
            raise Refused(f"It needs {gadget.needs}.")
        aims = [
            f"{describe.whereabouts(view, at)}. {describe.promise(view, gadget, at)}".strip()
            for at in squares
        ]
        if (aim := choose("Where? Or type back.", aims)) is not None:
            return Use(names[chosen], squares[aim])
    raise Refused("You put it away.")

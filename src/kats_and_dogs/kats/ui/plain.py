"""Krazy Kats by typed commands."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import whole_number
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.content.live import DropClock
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.view import Choose, View
from kats_and_dogs.kats.engine.actions import Wait, Wear
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui import travel, typed_words, unlocks
from kats_and_dogs.kats.ui.command_table import COMMANDS
from kats_and_dogs.kats.ui.lessons import LESSONS, Lesson, closing_menu
from kats_and_dogs.kats.ui.suspicion import suspect_action
from kats_and_dogs.kats.ui.text import campaign_words, describe, plain_words
from kats_and_dogs.kats.ui.text.changes import changes
from kats_and_dogs.kats.ui.text.help import how_to_play
from kats_and_dogs.kats.ui.text.katalogue import katalogue_text
from kats_and_dogs.kats.ui.text.notebook import notebook_text
from kats_and_dogs.kats.ui.text.outcome import BIG_TURN, Outcome
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.plain_flow import BackToMenu, Handlers, PlainFlow
from kats_and_dogs.term.console import ask, choose, say, say_markup

# What fills each `{blank}` in a lesson.
TYPED_PHRASES = {
    "press": "Type",
    "straight": "east, or with east 6 for six steps",
    "diagonal": "north-east, or ne 3 for three steps",
    "wait": "wait",
    "glasses": "glasses",
    "earmuffs": "earmuffs",
    "suspect": "call and its name",
    "plans": ", and Biscuit's is to purr at you",
    "dangers": "Type threats to hear where it is safe to end a turn.",
    "approach": "Type kats to hear where it is, and go biscuit to walk towards it",
    "throw": "type go and its name, or kapture from the next square",
    "where": "as their tells are counted",
}
MOST_NAMED = 8  # how many Smart Kats are named when a town is over


class KatsPlain(PlainFlow):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._looks = 0  # how often `next` has been typed
        self._dawn: tuple[AnySession, int] | None = None  # the latest dawn that was announced
        self._last_told: tuple[AnySession, View] | None = None
        self._outcome = Outcome()  # of what he has done since he was last told anything

    def play(self, session: AnySession) -> None:
        self._last_told = None
        if session.game.view().live:
            say("There is no clock in plain mode, so this game will rank with the untimed ones.")
        try:
            super().play(session)
        finally:
            unlocks.remember(self.app.saves.folder, unlocks.finds_in_game(session.game.view()))

    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        assert isinstance(session.game, KatsGame)
        view = session.game.revealed_view() if revealed else session.game.view()
        return [] if view.phase == "choosing" else plain_words.position(view)

    def report(self, session: AnySession, news: Sequence[Message]) -> list[str]:
        view, (last_session, before) = session.game.view(), self._last_told or (None, None)
        self._last_told = session, view
        harm, self._outcome = self._outcome.harm, Outcome()
        first = [harm] if harm and len(news) >= BIG_TURN else []
        is_fresh = last_session is not session or self.app.settings.report == "full"
        if is_fresh or not before or before.phase != "hunting":
            return [*first, *super().report(session, news)]
        position = changes(before, view) if view.phase == "hunting" else []
        return [*first, *_brief_news(news), *position]

    def summary(self, session: AnySession) -> list[str]:
        view: View = session.game.view()
        if run := view.campaign:
            recap = [campaign_words.recap_line(*pair) for pair in enumerate(run.nights_so_far, 1)]
            unlocked = unlocks.announcement(unlocks.finds_in_file(self.app.saves.folder), view)
            last_word = "The Empress is in the bag." if view.won else view.last_theft
            return [last_word, *recap, *filter(None, [unlocked])]
        kats = [*view.bag, *view.at_large]
        fakers = [kat.name for kat in kats if kat.smart]
        more = f", and {len(fakers) - MOST_NAMED} more" if len(fakers) > MOST_NAMED else ""
        right, wrong = scoring.guesses(view)
        guesses = [f"You guessed {right} right and {wrong} wrong."] if right or wrong else []
        smart = f"The Smart Kats: {', '.join(fakers[:MOST_NAMED]) or 'none'}{more}."
        return [*filter(None, [view.last_theft]), smart, *guesses]

    def take_turn(self, session: AnySession) -> None:
        view: View = session.game.view()
        act = partial(session.play, witness=self._witness)
        if view.phase == "choosing":
            if self._dawn != (session, view.night):
                self._dawn = session, view.night
                say(campaign_words.dawn_news(view), campaign_words.taunt(view))
            offers = [". ".join(offer) for offer in campaign_words.offers(view)]
            if (chosen := choose(campaign_words.dawn_question(view), offers)) is None:
                raise BackToMenu
            act(Choose(view.offers[chosen]))
            return
        is_first = view.turn < 2 and not session.has_moves
        typed = ask("Your move? Type help for the commands." if is_first else "Your move?")
        command, rest = _parse(view, typed)
        if view.live:
            session.play(DropClock())
        self.handlers(session, rest)[command]()

    def handlers(self, session: AnySession, rest: str) -> Handlers:
        view: View = session.game.view()
        act = partial(session.play, witness=self._witness)
        return {
            **{
                way: partial(travel.stride, session, way, whole_number(rest) or 1, self._witness)
                for way in STEPS
            },
            "kapture": lambda: act(typed_words.kapture(view, rest)),
            "glasses": lambda: act(Wear("glasses")),
            "earmuffs": lambda: act(Wear("earmuffs")),
            "wait": lambda: act(Wait()),
            "explore": lambda: travel.explore(session, self._witness),
            "go": lambda: travel.walk_to(session, typed_words.place(view, rest), self._witness),
            "look": lambda: _look(view, rest),
            "exits": lambda: say(plain_words.surroundings(view)),
            "kats": lambda: say(*plain_words.kats_in_sight(view)),
            "next": lambda: self._look_at_next(view),
            "threats": lambda: say(*plain_words.threats(view)),
            "suspect": lambda: act(suspect_action(view, typed_words.suspect(view, rest))),
            "rattle": lambda: act(Rattle()),
            "notebook": lambda: say_markup(notebook_text(view)),
            "gadgets": lambda: act(typed_words.gadget(view, rest)),
            "katalogue": lambda: say_markup(katalogue_text(self.app.saves.folder, view)),
            "help": lambda: say_markup(COMMANDS.typed_help()),
            "map": lambda: say(*plain_words.town_map(view)),
            "rules": lambda: say_markup(how_to_play(view, controls="")),
            **self.shared_handlers(session),
        }

    def _look_at_next(self, view: View) -> None:
        if not view.kats:
            raise Refused("No Kat in sight.")
        say(describe.describe_kat(view, view.kats[self._looks % len(view.kats)]))
        self._looks += 1

    def _witness(self, percept: Percept) -> None:
        self._outcome.note(percept)
        if percept.cue.sound:
            self.app.speaker.play(percept.cue.sound)

    def tutorial(self) -> None:
        self.app.saves.folder.create()
        with suppress(BackToMenu):
            for number, lesson in enumerate(LESSONS, 1):
                say(f"Lesson {number} of {len(LESSONS)}.")
                while not self._teach(lesson):
                    say("Out of tuna! Try that again.")
            say("At any time, type status, exits, kats, threats or help.")
            self.follow(closing_menu(self.app, "the command o"))

    def _teach(self, lesson: Lesson) -> bool:
        session = lesson.session(self.app.saves)
        for task in lesson.tasks:
            if not task.is_over(view := session.game.view()):
                goal = lesson.goal and f"square {describe.whereabouts(view, lesson.goal)} of you"
                say(task.words.format(goal=goal, **TYPED_PHRASES))
                session.news_from = len(session.log)
                self.take_turns(session, task.is_over)
        return session.game.view().won is not False


def _brief_news(news: Sequence[Message]) -> list[str]:
    """The news without its jokes, except for that of the last good thing to happen."""
    best = next((message for message in reversed(news) if message.tone == "good"), None)
    lines = Counter(message.text if message is best else message.brief for message in news)
    return [line if count == 1 else f"{line} (x{count})" for line, count in lines.items() if line]


def _setup(session: AnySession) -> Setup:
    assert isinstance(session.game, KatsGame)
    return session.game.setup


def _parse(view: View, typed: str) -> tuple[str, str]:
    """The name of the command, and what was typed after its word."""
    word, _, rest = typed.partition(" ")
    command = COMMANDS.named_by(word) if typed else "status"
    heading = rest if command == "go" else typed
    if way := typed_words.direction_in(heading):
        return way, ""
    if stride := typed_words.stride_in(heading):
        return stride[0], str(stride[1])
    if word in view.charges:
        return "gadgets", typed
    if command is None or command in STEPS:
        raise Refused(f"There is no command {typed!r}. Type help for the list.")
    return command, rest


def _look(view: View, rest: str) -> None:
    if way := typed_words.direction_in(rest):
        say(plain_words.look_along(view, way))
    else:
        say(*[describe.describe_kat(view, kat) for kat in view.kats] or ["No Kat in sight."])

"""Celeb Dogs by typed commands."""

from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.dogs.engine.actions import Action, Pick
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.command_table import COMMANDS, PICKS, SWITCHES
from kats_and_dogs.dogs.ui.words import Narrator, number, praise, read_out
from kats_and_dogs.shell.pages import Help
from kats_and_dogs.shell.plain_flow import Handlers, PlainFlow
from kats_and_dogs.term.console import ask, say


class DogsPlain(PlainFlow):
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
        for index, chance in enumerate(view.chances()):
            category = view.categories[index]
            facts = [f"{index + 1}. {category.name} {number(values[index])}"]
            if category.lower_wins:
                facts.append("lower wins")
            if self.app.settings.coach:
                facts.append(f"{chance:.0%} chance")
            lines.append(", ".join(facts) + ".")
        return lines

    def summary(self, session: AnySession) -> list[str]:
        return [praise(session.game.view().rounds)[1]]

    def take_turn(self, session: AnySession) -> None:
        view: View = session.game.view()
        if not session.game.forced_action():
            typed = ask(f"Which category? Type 1 to {len(view.categories)}, or help.")
        elif self.app.settings.auto_advance:
            typed = ""
        else:
            typed = ask("The computer chooses. Press Enter.")
        if command := COMMANDS.named_by(typed):
            self.handlers(session, "")[command]()
        else:
            self._play_round(session, session.game.forced_action() or _pick_named(view, typed))

    def handlers(self, session: AnySession, rest: str) -> Handlers:
        return {
            **{name: partial(self._pick, session, index) for index, name in enumerate(PICKS)},
            **{name: partial(self._switch, name) for name in SWITCHES},
            "go": partial(self._go_on, session),
            "help": partial(self.follow, Help()),
            **self.shared_handlers(session),
        }

    def _pick(self, session: AnySession, category: int) -> None:
        """When the choice is the computer's, any answer lets it go on."""
        forced = session.game.forced_action()
        if not forced and category >= len(session.game.view().categories):
            raise Refused(f"'{category + 1}' is not one of the categories.")
        self._play_round(session, forced or Pick(category))

    def _go_on(self, session: AnySession) -> None:
        if not (forced := session.game.forced_action()):
            raise Refused("The choice is yours.")
        self._play_round(session, forced)

    def _switch(self, command: str) -> None:
        is_on = not getattr(self.app.settings, SWITCHES[command])
        self.app.change_setting(SWITCHES[command], is_on)
        say(f"{command.capitalize()} is {'on' if is_on else 'off'}.")

    def _play_round(self, session: AnySession, action: Action) -> None:
        assert isinstance(session.game, DogsGame)
        before, narrator = session.game.view(), Narrator(session.game)
        session.play(action)
        self.app.speaker.play("flip")
        view = session.game.view()
        for seat, card in view.rounds[-1].shown.items():
            if seat == before.seat and before.card:  # it has been read out already
                continue
            whose = "Against it" if len(view.piles) == 2 else narrator.does(seat, "show")
            say(f"{whose}: {read_out(card, view.categories)}")
        if talk := narrator.table_talk(view.rounds):
            name, words = talk
            say(f"{name} says: {words}")


def _pick_named(view: View, typed: str) -> Pick:
    found = [
        index
        for index, category in enumerate(view.categories)
        if category.name.lower().startswith(typed)
    ]
    if len(found) != 1:
        raise Refused(f"{typed!r} is not one of the categories.")
    return Pick(found[0])

"""Bots for the people's seats. `__all__` is the public interface: see docs/bot-reference.md."""

import reprlib
from functools import partial

from kats_and_dogs.arena.contest import Bot, BotMaker
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.seats import Opponent
from kats_and_dogs.dogs.engine.view import Pick, Strategy, View
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.dare import Answer, Dare
from kats_and_dogs.dogs.rules.playground import PlayCard
from kats_and_dogs.dogs.show.view import Enter, Send, ShowView, Take, Train

__all__ = ["Dare", "Enter", "Pick", "Send", "ShowView", "Take", "Train", "View"]


def for_any_rules(bot: Bot) -> Bot:
    """A user's bot is called only to name a category, so one that knows only `Pick` can play.

    Anything else goes to a method, if it has one. If not, it accepts, and plays its top card.
    """

    def act(view: View) -> object:
        if view.asked == "answer":
            return Answer(_as_yes_or_no(bot.accepts(view)) if hasattr(bot, "accepts") else True)
        if view.asked == "card":
            place = bot.choose_card(view) if hasattr(bot, "choose_card") else 0
            return PlayCard(_as_place(place, view))
        return bot(view)

    return act


def _as_yes_or_no(answer: object) -> bool:
    """None is a forgotten `return`, and to Python the word "no" is true."""
    if answer is None or isinstance(answer, str):
        raise Refused(f"`accepts` returned {reprlib.repr(answer)}, but must return True or False")
    return bool(answer)


def _as_place(answer: object, view: View) -> int:
    places: list[object] = list(range(len(view.hand)))
    if answer not in places:
        raise Refused(
            f"`choose_card` returned {reprlib.repr(answer)}, "
            f"but must return a place in view.hand, from 0 to {places[-1]}"
        )
    return places.index(answer)


def bot_for(strategy: Strategy, dice: Dice) -> Bot:
    return lambda view: RULE_SETS[view.rules].computers_action(strategy, view, dice)


def _built_in(name: Opponent, dice: Dice) -> Bot:
    """It takes a name, since `--jobs` sends this to other processes and cannot send a strategy."""
    return bot_for(STRATEGIES[name], dice)


BOTS: dict[str, BotMaker] = {name: partial(_built_in, name) for name in STRATEGIES}

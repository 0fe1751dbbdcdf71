"""Bots for the people's seats. `__all__` is the public interface: see docs/bot-reference.md."""

from functools import partial

from kats_and_dogs.arena.bot_files import Bot, BotMaker
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.actions import Answer, Dare, Pick, PlayCard
from kats_and_dogs.dogs.engine.opponents import STRATEGIES
from kats_and_dogs.dogs.engine.seats import Opponent
from kats_and_dogs.dogs.engine.view import View

__all__ = ["Dare", "Pick", "View"]


def for_any_rules(bot: Bot) -> Bot:
    """A user's bot is called only to name a category, so one that knows only `Pick` can play.

    Anything else goes to a method, if it has one. If not, it accepts, and plays its top card.
    """

    def act(view: View) -> object:
        if view.asked == "answer":
            return Answer(bool(bot.accepts(view)) if hasattr(bot, "accepts") else True)
        if view.asked == "card":
            return PlayCard(bot.choose_card(view) if hasattr(bot, "choose_card") else 0)
        return bot(view)

    return act


def _seated(name: Opponent, dice: Dice) -> Bot:
    """By name, since `--jobs` sends this to other processes and a strategy cannot be sent."""
    return partial(STRATEGIES[name].act, dice=dice)


BOTS: dict[str, BotMaker] = {name: partial(_seated, name) for name in STRATEGIES}

"""Moods in general, and sleep. A mood that only one thing brings on is beside that thing."""

from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.kats.content.hooks import Hunt, Mood
from kats_and_dogs.kats.content.legend import is_lure
from kats_and_dogs.kats.content.state import AWAKE, Kat, State
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Events, KatEvent
from kats_and_dogs.kats.engine.grid import distance

WOKE = Cue("plain", ["{who} wakes up.", "{who} opens one eye. Then the other."], is_minor=True)


class MoodChanged(KatEvent, frozen=True):
    """A Kat is in a new mood."""

    mood: Text
    turns: Count = 0  # counting this one

    def percept(self, state: State) -> Percept | None:
        mood = state.legend.moods[self.mood]
        if self.mood in (AWAKE, Startled.key) and state.kats[self.kat].mood == Asleep.key:
            return self.if_seen(state, WOKE)
        return self.if_seen(state, mood.cue) if mood.cue else None

    def apply(self, state: State) -> None:
        kat, mood = state.kats[self.kat], state.legend.moods[self.mood]
        kat.mood, kat.mood_until = self.mood, state.turn + self.turns - 1
        state.plans.pop(kat.id, None)
        if is_lure(state.town.terrain_at(kat.at)) and not mood.is_alert:
            kat.lures_tried += (kat.at,)


class TimedMood(Mood):
    """A mood in which a Kat does nothing, for a number of turns."""

    is_alert, is_timed = False, True
    caption = "{mood}"

    def take_turn(self, hunt: Hunt, kat: Kat) -> Events:
        """It ends after the Kat's turn, so the hunter sees it recover before it acts."""
        if kat.mood_until <= hunt.state.turn:
            yield MoodChanged(kat.id, AWAKE)


class Asleep(Mood):
    key, mark, caption = "asleep", "z", TimedMood.caption
    is_alert, is_helpless = False, True
    waking_percents = (60, 25)  # with the hunter 1 and 2 squares away

    def take_turn(self, hunt: Hunt, kat: Kat) -> Events:
        gap = distance(kat.at, hunt.state.hunter)
        could_stir = gap <= len(self.waking_percents) and hunt.rules.sleepers_stir
        if could_stir and hunt.dice.chance(self.waking_percents[gap - 1]):
            yield MoodChanged(kat.id, AWAKE)


class Dazed(TimedMood):
    key, mark, is_helpless = "dazed", "*", True


class Startled(TimedMood):
    key, mark = "startled", "'"
    cue = Cue("good", ["{who} was not ready for that.", "{who} is appalled."], is_minor=True)


class Winded(TimedMood):
    key, mark, is_helpless = "winded", "*", True
    cue = Cue("good", ["{who} lies there, winded. Now!"])


def wake(kat: Kat) -> Events:
    """A sleeper that is roused has shown no plan, so it spends this turn coming round."""
    return [MoodChanged(kat.id, Startled.key, 1)] if kat.mood == Asleep.key else ()

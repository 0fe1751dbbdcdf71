"""The Kats' turn in the campaign, where they must see or hear the hunter to know where he is."""

from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.campaign.events import Alerted, BellRang, MoodChanged, PawsHeard
from kats_and_dogs.kats.campaign.rules import CAMPAIGN
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.events import Event
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.minds import KatsTurn
from kats_and_dogs.kats.engine.rules import RULES, Difficulty
from kats_and_dogs.kats.engine.sight import in_sight
from kats_and_dogs.kats.engine.state import Kat, State

Events = Iterator[Event]


class CampaignTurn(KatsTurn):
    def __init__(self, state: State, habits: Difficulty, dice: Dice) -> None:
        super().__init__(state, habits, dice)
        self.is_last_action = False
        self._routes = {state.hunter: self.to_hunter}

    def play(self) -> Events:
        state = self.state
        before = {kat.id: kat.at for kat in state.kats.values()}
        for kat in state.kats.values():
            yield from self._act(kat) if kat.mood in ("awake", "humming") else self._idle(kat)
            if not state.tuna:
                return
        yield from self._paws([kat.at for kat in state.kats.values() if kat.at != before[kat.id]])
        yield from self.giggle()
        if state.turn - state.last_bell >= CAMPAIGN.bell_turns:
            yield BellRang(max(0, state.reward - 1))
            yield from noise(state, state.hunter, state.town.width + state.town.height)

    def sees_hunter(self, kat: Kat, within: int = CAMPAIGN.kat_sight) -> bool:
        hunter = self.state.hunter
        return distance(kat.at, hunter) <= within and in_sight(
            kat.at, hunter, self.state.town.opaque
        )

    def _idle(self, kat: Kat) -> Events:
        """A mood ends after the Kat's turn, so the hunter sees it recover before it acts."""
        if kat.mood == "asleep":
            gap, percents = distance(kat.at, self.state.hunter), CAMPAIGN.waking_percents
            if gap <= len(percents) and self.dice.chance(percents[gap - 1]):
                yield MoodChanged(kat.id, "awake")
            return
        for _ in range(BREEDS[kat.breed].actions if kat.mood == "chasing" else 0):
            if kat.quarry and (stride := self._towards(kat, kat.quarry)):
                yield stride
        if kat.mood_until <= self.state.turn:
            yield MoodChanged(kat.id, "awake")

    def _act(self, kat: Kat) -> Events:
        state, breed = self.state, BREEDS[kat.breed]
        if feint := self.begin_feint(kat):
            yield feint
            yield Alerted(kat.id, None)
        for number in range(1, breed.actions + 1):
            self.is_last_action, tuna, was_humming = (
                number == breed.actions,
                state.tuna,
                kat.mood == "humming",
            )
            box = None if was_humming else self._tempting_box(kat)
            yield from box or breed.trick_action(self, kat) or self._use_brain(kat)
            if 0 < state.tuna < tuna:
                yield from breed.after_stealing(kat)
            if was_humming or kat.mood != "awake" or not state.tuna:
                return

    def _tempting_box(self, kat: Kat) -> Events | None:
        """No Kat can pass a box that it has not yet sat in."""
        state = self.state
        for box in state.town.boxes.next_to(kat.at):
            if box not in kat.boxes_tried and box not in state.kat_at:
                sitting = MoodChanged(kat.id, "boxed", CAMPAIGN.box_turns)
                hop: list[Event] = [events.KatMoved(kat.id, box), sitting]
                return iter(hop)
        return None

    def _use_brain(self, kat: Kat) -> Events:
        hunter, is_thinking = self.state.hunter, self.is_thinking(kat)
        if is_thinking and kat.quarry != hunter and self.sees_hunter(kat):
            yield Alerted(kat.id, hunter)
        if is_thinking and kat.quarry == hunter:
            event = self.smart_action(kat)
        elif kat.quarry and distance(kat.at, kat.quarry) <= RULES.eyes.reach:
            yield Alerted(kat.id, None)
            event = self.stupid_action(kat)
        elif kat.quarry and (is_thinking or self.dice.chance(self.habits.wander_percent)):
            event = self._towards(kat, kat.quarry)
        else:
            event = self.stupid_action(kat)
        if event is not None:
            yield event

    def _towards(self, kat: Kat, goal: Square) -> Event | None:
        if goal not in self._routes:
            self._routes[goal] = Routes(Area.of([goal]), self.state.town.prowlable)
        return self.follow(kat, self._routes[goal], at_least=distance(kat.at, goal))

    def _paws(self, moved_to: list[Square]) -> Events:
        state = self.state
        near = [s for s in moved_to if distance(s, state.hunter) <= CAMPAIGN.paws_range]
        # Sorted, or their order would say which Kat is which.
        heard = () if state.wearing == "earmuffs" else sorted(s for s in near if s not in state.lit)
        if heard or state.paws:
            yield PawsHeard(tuple(heard))

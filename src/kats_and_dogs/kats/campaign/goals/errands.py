"""The goals that are about getting somewhere, or staying put."""

from typing import ClassVar

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.campaign.goals.goal import (
    Goal,
    GoalEnded,
    SiteLost,
    SitePlaced,
    SiteReached,
    StageBegan,
    TurnWasted,
    far_square,
)
from kats_and_dogs.kats.campaign.plan import mission, run_of
from kats_and_dogs.kats.content.ambush import Sprang, is_faking
from kats_and_dogs.kats.content.arrivals import send_help
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Event, Events, Moved
from kats_and_dogs.kats.engine.grid import distance

NOWHERE = (0, 0)
WHOLE_DISTRICT = 99


class Rescue(Goal):
    key, name = "rescue", "Free the townsfolk"
    folk, needed, steps_apart, cheer_carries = 3, 2, 9, 5
    about = (
        f"{folk} townsfolk are under the Kats' spell. Step onto each in time. "
        f"They cheer, which wakes Kats. Free at least {needed} to earn a keepsake."
    )
    guards = 2
    looks: ClassVar = {
        "captive": Site(NOWHERE, "A captive", "&!", "Spellbound. Step here to free them.")
    }
    cues: ClassVar = {
        SiteReached: Cue(
            "good",
            [
                'Freed! "Why am I holding a tin opener?" says the vicar, and runs.',
                "Freed! The postman stops saying 'who's a good boy', and runs.",
                'Freed! "Eleven hours I have been a cushion," says the mayor.',
                "Freed! The dentist puts down the grooming brush, and flees.",
            ],
            0.5, "gotcha", ["sparks"], headline="FREED!",
        ),
        SiteLost: Cue(
            "bad", ["Too late! Somebody has opened their last can."], 0.5, "theft",
            headline="TOO LATE FOR ONE!",
        ),
    }  # fmt: skip

    def place_sites(self, hunt: Hunt) -> Events:
        """Each lasts for the walk there by way of the others, a wrong turning and a fight."""
        at, until = hunt.state.hunter, hunt.state.turn + 2
        for _ in range(self.folk):
            at, steps = far_square(hunt, at, self.steps_apart)
            until += steps // 2 + 4
            yield SitePlaced("captive", at, until)

    def task(self, state: State) -> str:
        sites = self.sites(state)
        hurry = f", {plural(sites[0].turns_left, 'turn')} for the next" if sites else ""
        return f"Freed {mission(state).reached} of {self.folk}{hurry}"

    def react(self, hunt: Hunt, event: Event) -> Events:
        if isinstance(event, Moved) and event.to in mission(hunt.state).sites:
            carries = 0 if hunt.rules.steps_are_silent else self.cheer_carries
            return [SiteReached(event.to), *noise(hunt.state, event.to, carries)]
        if isinstance(event, SiteReached | SiteLost) and not mission(hunt.state).sites:
            return [GoalEnded(mission(hunt.state).reached >= self.needed)]
        return ()

    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        sites = mission(hunt.state).sites
        return [SiteLost(at) for at, (_, until) in sites.items() if until <= hunt.state.turn]


class Heist(Goal):
    key, name = "hoard", "Seize the hoard"
    about = (
        "Creep up on the stolen tuna, and step on it. That wakes everyone: then run for the gate."
    )
    guards, guards_nap, steps_in, steps_out, help = 4, True, 12, 10, 4
    looks: ClassVar = {
        "hoard": Site(NOWHERE, "The hoard", "$$", "All the tuna in town. Step here to seize it."),
        "gate": Site(NOWHERE, "The gate", ">>", "The way out. Step here to end the night."),
    }
    cues: ClassVar = {
        StageBegan: Cue(
            "bad", ["The hoard clanks. Every Kat is awake, and more are at the gate!"],
            0.7, "bell", ["can"], True, "RUN FOR THE GATE!",
        )
    }  # fmt: skip

    def place_sites(self, hunt: Hunt) -> Events:
        return [SitePlaced("hoard", far_square(hunt, hunt.state.hunter, self.steps_in)[0])]

    def task(self, state: State) -> str:
        return "Run for the gate" if mission(state).stage else self.name

    def react(self, hunt: Hunt, event: Event) -> Events:
        is_there = isinstance(event, Moved) and event.to in mission(hunt.state).sites
        return self._arrive(hunt) if is_there else ()

    def _arrive(self, hunt: Hunt) -> Events:
        state = hunt.state
        yield SiteReached(state.hunter)
        if mission(state).stage:
            yield GoalEnded(is_won=True)
            return
        yield StageBegan()
        gate = far_square(hunt, state.hunter, self.steps_out)[0]
        yield SitePlaced("gate", gate)
        yield from noise(state, state.hunter, WHOLE_DISTRICT)
        yield from send_help(hunt, min(self.help, run_of(state).night), near=gate)


class HoldOut(Goal):
    key, name = "hold", "Hold out"
    turns, last_rush, wave_turns, wave, radius = 10, 3, 3, 3, 2
    about = (
        f"Guard the van while the town loads its tuna. End {turns} turns within {radius} squares "
        f"of it. More Kats keep coming, and for the last {last_rush} nobody is faking."
    )
    starts_at_edge, ends_at_bell = False, True
    looks: ClassVar = {
        "van": Site(
            NOWHERE,
            "The van",
            "[=",
            f"Keep within {radius} squares of it.",
            radius,
            is_his_post=True,
        )
    }
    cues: ClassVar = {
        StageBegan: Cue(
            "bad", ["The Kats have run out of patience. Nobody is faking now."], 0.6, "ambush",
            is_never_skipped=True, headline="LAST RUSH!",
        ),
        TurnWasted: Cue("bad", ["Nobody will load the van while you are so far from it."]),
    }  # fmt: skip

    def place_sites(self, hunt: Hunt) -> Events:
        beside_him = hunt.state.town.open.next_to(hunt.state.hunter)
        return [SitePlaced("van", hunt.dice.pick(beside_him))]

    def turns_left(self, state: State) -> int:
        return run_of(state).began_after + self.turns + mission(state).lost + 1 - state.turn

    def task(self, state: State) -> str:
        return f"Hold out for {plural(max(0, self.turns_left(state)), 'turn')}"

    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        state, left = hunt.state, self.turns_left(hunt.state) - 1
        is_away = any(distance(van, state.hunter) > self.radius for van in mission(state).sites)
        if left <= 0 and not is_away:
            yield GoalEnded(is_won=True)
            return
        if (state.turn - run_of(state).began_after) % self.wave_turns == 1:
            yield from send_help(hunt, self.wave)
        if is_away:
            yield TurnWasted()
        elif left == self.last_rush:
            yield StageBegan()
            for kat in list(state.kats.values()):
                if is_faking(state, kat):
                    yield Sprang(kat.id)

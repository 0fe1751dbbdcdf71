"""How a turn of a live night is divided."""

from kats_and_dogs.kats.content.legend import Plan

TICKS_A_TURN = 12  # so two, three or four actions fall evenly


def is_on_the_beat(ticks: int, actions: int) -> bool:
    """Whether somebody with so many actions a turn has one at this tick."""
    return ticks * actions % TICKS_A_TURN < actions


def wind_up_ticks(plan: Plan) -> int:
    """How long a plan is shown, at the least: one of his steps for an attack, two for a trick."""
    if plan.trick:
        return TICKS_A_TURN
    return TICKS_A_TURN // 2 if len(plan.steps) < len(plan.deeds) else 0


def ticks_until_played(plan: Plan, shown_for: int, own_time: int, actions: int) -> int:
    """A plan is played on the Kat's first beat after it has been shown for long enough."""
    ticks = max(1, wind_up_ticks(plan) - shown_for)
    while not is_on_the_beat(own_time + ticks, actions):
        ticks += 1
    return ticks

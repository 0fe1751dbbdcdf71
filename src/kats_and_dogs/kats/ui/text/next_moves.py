"""What the Kats will do next, in words. Each is told as it would go if he stayed where he is."""

from collections.abc import Callable

from kats_and_dogs.kats.content.forecast import Danger, Turn
from kats_and_dogs.kats.content.view import Clue, SeenKat, View
from kats_and_dogs.kats.engine.grid import Square

DANGER_WORDS: dict[Danger, str] = {
    "theft": "a can lost for certain",
    "stare and purr": "a stare and a purr",
    "stare": "a stare",
    "purr": "a purr",
    "trick": "a trick",
    "ambush": "an ambush, if a Kat is faking",
}


def next_move(view: View, kat: SeenKat, place: Callable[[Square], str]) -> str:
    """Its whole turn. `place` says where a square is. Empty if it will do nothing."""
    turn = view.forecast()
    if not view.has_plans:
        return attack(view, kat, turn) or "out of range"
    if not kat.plan:
        return ""
    idle = [f"will {deed} at nothing" for deed in kat.plan.deeds if isinstance(deed, str)]
    deed = attack(view, kat, turn) or mishap(view, kat, turn) or "".join(idle[:1])
    if (ends_at := turn.places[kat.id]) == kat.at:
        return deed or "will stay put"
    return f"will go to {place(ends_at)}" + (f" and {deed.removeprefix('will ')}" if deed else "")


def attack(view: View, kat: SeenKat | Clue, turn: Turn) -> str:
    """What it will aim at him, with the odds against what he wears now. Empty if nothing."""
    if isinstance(kat, SeenKat) and not view.has_plans:
        stares, purrs = view.reach_of(kat)
        found = [f"eyes {_odds(view, 'stare', turn)}"] if view.hunter in stares else []
        found += [f"purr {_odds(view, 'purr', turn)}"] if view.hunter in purrs else []
        return ", ".join(found)
    kinds = [blow.kind for blow in turn.blows if blow.kat == kat.id]
    if not (kinds and kat.plan):
        return ""
    if kat.plan.trick:
        return f"will {kat.plan.trick}: {_odds(view, kinds[0], turn)}"
    if len(set(kinds)) > 1:
        return "will " + ", ".join(
            f"{kind} {_odds(view, kind, turn)}" for kind in dict.fromkeys(kinds)
        )
    times = {1: "", 2: " twice"}.get(len(kinds), f" {len(kinds)} times")
    return f"will {kinds[0]}{times}: {_odds(view, kinds[0], turn)}"


def mishap(view: View, kat: SeenKat, turn: Turn) -> str:
    """What it will do that misses him, or will have done to it. Empty if nothing."""
    if kat.id in turn.covers:
        names = {other.id: other.name for other in view.kats}
        return f"will purr into {names.get(turn.covers[kat.id], 'a hidden Kat')}"
    if kat.plan and kat.plan.trick:
        return f"will {kat.plan.trick}"
    is_stopped = kat.id in turn.dazed and all(blow.kat != kat.id for blow in turn.blows)
    return "will be dazed" if is_stopped and kat.plan else ""


def _odds(view: View, kind: Danger, turn: Turn) -> str:
    """A stare's are a range if a stun could first knock his glasses off."""
    rules, wearing = view.rules, view.wearing
    if kind != "stare":
        return {"purr": f"{rules.purr.chance(wearing)}%", "theft": "100%"}.get(kind, "harmless")
    kinds = [blow.kind for blow in turn.blows]
    last_stare = max((n for n, other in enumerate(kinds) if other == "stare"), default=0)
    could_lose_them = wearing == "glasses" and rules.stun_removes_defence
    if could_lose_them and "purr" in kinds[:last_stare]:
        return f"{rules.eyes.defended_percent}-{rules.eyes.percent}%"
    return f"{rules.eyes.chance(wearing)}%"

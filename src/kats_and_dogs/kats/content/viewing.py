"""Make the view from the state. Whatever is left out here stays secret."""

from collections import Counter

from msgspec.structs import replace

from kats_and_dogs.kats.content.beat import TICKS_A_TURN, ticks_until_played, wind_up_ticks
from kats_and_dogs.kats.content.forecast import Mover
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.legend import ANTICS, BreedFacts, Plan
from kats_and_dogs.kats.content.plans import SHOWN_WITHIN
from kats_and_dogs.kats.content.state import Appearance, Kat, State
from kats_and_dogs.kats.content.view import Clue, Live, Secret, SeenKat, Tally, Unmasked, View
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.engine.state import Sighting


def view_of(hunt: Hunt) -> View:
    state, rules = hunt.state, hunt.rules
    in_light, in_dark = [], []
    for kat in state.kats.values():
        if kat.at in state.lit:
            in_light.append(_in_the_light(hunt, kat))
            continue
        if kat.last_seen and state.turn - kat.last_seen.turn <= rules.trail_turns:
            in_dark.append(_as_seen(hunt, kat, kat.last_seen, kat.last_appearance))
    giggle = state.giggle
    paws = tuple(at for at in state.paws if at not in state.lit)
    has_bluffs = rules.faker_percent > 0
    movers = _movers(hunt) if has_bluffs or state.is_live else ()
    heard = {kat.at: Clue(kat.at, kat.plan, kat.id) for kat in movers if kat.at not in state.lit}
    clues = [*heard.values(), *(Clue(at) for at in paws if at not in heard)]
    return View(
        rules=rules,
        legend=state.legend,
        phase=state.phase,
        town=state.town_name,
        ground=tuple(state.remembered),
        lit=state.lit,
        daylight=state.daylight,
        turn=state.turn,
        hunter=state.hunter,
        tuna=state.tuna,
        actions_left=0 if state.is_live and state.daze else state.actions_left,
        wearing=state.wearing,
        daze=state.daze,
        live=_live(hunt) if state.is_live else None,
        kats=_nearest_first(in_light),
        last_seen=tuple(in_dark),
        clues=tuple(clues),
        giggle=giggle if giggle and state.turn - giggle.turn <= rules.trail_turns else None,
        loose=len(state.kats),
        bag=tuple(map(_unmasked, state.bag)),
        bagged_here=len(state.bag) - state.bagged_before,
        met=tuple(state.met),
        offers=state.offers if state.won is None else (),
        won=state.won,
        at_large=tuple(map(_unmasked, state.kats.values())) if state.phase == "over" else (),
        last_theft=_last_theft(state) if state.won is False else "",
        suspects=state.suspects,
        notebook=_notebook(state) if has_bluffs else (),
        is_change_free=has_bluffs and state.swapped_on != state.turn,
        rattle_turns=max(0, state.rattled_until - state.turn + 1),
        campaign=hunt.progress(),
        paws=paws,
        movers=_by_their_beats(hunt, movers) if state.is_live else movers,
    )


def _movers(hunt: Hunt) -> tuple[Mover, ...]:
    """A Kat in the dark is known only by its plan, and by no number that he could look up."""
    state, found = hunt.state, list[Mover]()
    for kat in state.kats.values():
        plan, mood = state.plans.get(kat.id), hunt.mood(kat)
        is_wandering = plan.aim == "wandering" if plan else mood.could_act
        is_lured = bool(plan and plan.stops_at and plan.stops_at in state.lures)
        if kat.at in state.lit and (plan or distance(kat.at, state.hunter) <= SHOWN_WITHIN):
            number, actions, is_down = kat.id, hunt.breed(kat).actions, state.is_down(kat)
            may_be_faking = is_wandering and not kat.known
        elif plan:
            number, actions = -1 - len(found), max(BreedFacts.actions, len(plan.deeds))
            may_be_faking, is_down = is_wandering, False
        else:
            continue
        found.append(Mover(number, kat.at, plan, actions, may_be_faking, is_down, is_lured))
    return tuple(found)


def _ticks_until_played(hunt: Hunt, kat: Kat) -> int:
    state, actions = hunt.state, hunt.breed(kat).actions
    plan, shown_for = state.plans.get(kat.id, Plan("busy")), state.ticks - kat.planned_at
    return ticks_until_played(plan, shown_for, state.ticks + kat.id, actions)


def _by_their_beats(hunt: Hunt, movers: tuple[Mover, ...]) -> tuple[Mover, ...]:
    """In a live night a Kat does just the one deed that it shows, so none can ambush him."""
    kat_at, found = hunt.state.kat_at, []
    for mover in sorted(movers, key=lambda mover: _ticks_until_played(hunt, kat_at[mover.at])):
        plan = mover.plan._replace(aim="busy") if mover.plan else None
        found.append(mover._replace(plan=plan, actions=1, may_be_faking=False))
    return tuple(found)


def _live(hunt: Hunt) -> Live:
    state, winding_up = hunt.state, {}
    for number, plan in state.plans.items():
        if wind_up_ticks(plan):
            kat = state.kats[number]
            shown_for = state.ticks - kat.planned_at
            winding_up[kat.at] = shown_for / (shown_for + _ticks_until_played(hunt, kat))
    rest_of_turn = TICKS_A_TURN - state.ticks % TICKS_A_TURN
    dazed_for = rest_of_turn + TICKS_A_TURN * state.owes_turn if state.daze else 0
    return Live(state.ticks, dazed_for, winding_up)


def _last_theft(state: State) -> str:
    if not (thief := state.last_thief):
        return ""
    breed = state.legend.breeds[thief.breed]
    brains = "the" if breed.is_special else "a Smart" if thief.smart else "a Stupid"
    trick = state.legend.tricks[thief.last_trick if thief.last_trick_turn == state.turn else ""]
    if state.daze:
        how = "while you were " + ("stunned" if state.daze == "stunned" else "in your own bag")
    elif trick.attack == "theft":
        how = "while you stood on a marked square"
    else:
        how = "through your glasses" if state.wearing == "glasses" else "while you wore no glasses"
    who = f"{thief.name}, {brains} {'Kat' if breed.is_plain else breed.name},"
    return f"{who} took your last can with a {trick.key or 'stare'}, {how}."


def _notebook(state: State) -> tuple[Tally, ...]:
    """It counts only the antics of Kats whose brains are no longer a secret."""
    known = [kat for kat in state.kats.values() if kat.known]
    settled = [*state.bag[state.bagged_before_tip_off :], *known]
    seen = Counter((antic, kat.smart) for kat in settled for antic in kat.antics)
    return tuple(Tally(antic, seen[antic, True], seen[antic, False]) for antic in ANTICS)


def revealed_view_of(hunt: Hunt) -> View:
    state = hunt.state
    # While the hunter is acting, the Kats' latest turn is the one before his.
    kats_turn = max(1, state.turn - 1 if state.actions_left else state.turn)
    kats = []
    for kat in state.kats.values():
        secret: Secret = "Smart" if kat.smart else "Stupid"
        secret = "Smart, feinting" if kat.feints_until >= kats_turn else secret
        kats.append(replace(_in_the_light(hunt, kat), secret=secret))
    return replace(
        view_of(hunt), ground=state.town.ground, kats=_nearest_first(kats), last_seen=(), clues=()
    )


def _in_the_light(hunt: Hunt, kat: Kat) -> SeenKat:
    turn = hunt.state.turn
    mood_turns = max(1, kat.mood_until - turn + 1) if hunt.mood(kat).is_timed else 0
    return _as_seen(
        hunt, kat, Sighting(kat.at, turn), kat.appearance(), mood_turns, hunt.kapture_percent(kat)
    )


def _as_seen(
    hunt: Hunt,
    kat: Kat,
    seen: Sighting,
    looks: Appearance,
    mood_turns: int = 0,
    kapture_percent: int = 0,
) -> SeenKat:
    state, breed = hunt.state, hunt.breed(kat)
    return SeenKat(
        id=kat.id,
        name=looks.name,
        at=seen.at,
        distance=distance(seen.at, state.hunter),
        suspect=kat.suspect,
        habits=kat.habits,
        antics=kat.antics,
        known=kat.known,
        turns_ago=state.turn - seen.turn,
        kind=breed,
        apparent_mood=breed.apparent_mood(state.legend.moods[looks.mood], looks.tricks),
        mood_turns=mood_turns,
        kapture_percent=kapture_percent,
        throws=max(1, breed.throws - looks.throws_taken),
        plan=state.plans.get(kat.id) if kat.at in state.lit else None,
        is_cornered=kat.at in state.lit and hunt.is_cornered(kat),
    )


def _nearest_first(kats: list[SeenKat]) -> tuple[SeenKat, ...]:
    return tuple(sorted(kats, key=lambda kat: kat.distance))


def _unmasked(kat: Kat) -> Unmasked:
    return Unmasked(kat.name, kat.smart, kat.suspect)

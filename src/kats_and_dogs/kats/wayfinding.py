"""Finding the way with only what the hunter knows. Explore, clicks and bots all use this."""

from collections.abc import Iterable

from kats_and_dogs.kats.content.view import Choose, View
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Direction, Square, distance, step

PATROL_TURNS = 9  # spent making for each corner of a town that has all been seen
GIGGLE_FOLLOWED_FOR = 12  # squares


def way_to(view: View, goal: Area | Iterable[Square]) -> Direction | None:
    """The first step of a shortest way to any of `goal`; None if he is there or there is none."""
    goal, ground = goal if isinstance(goal, Area) else Area.of(goal), view.known.maybe_walkable
    if not (steps := Routes(goal & ground, ground).first_steps(view.hunter)):
        return None
    # Of equally short ways, the one that looks straightest.
    x, y = goal.first() if len(goal) == 1 else view.hunter
    return view.direction_to(min(steps, key=lambda s: (s[0] - x) ** 2 + (s[1] - y) ** 2))


def giggle_square(view: View) -> Square | None:
    """A guess: just beyond the torch, in the direction it came from."""
    if not view.giggle:
        return None
    x, y = step(view.giggle.heard_at, view.giggle.direction, view.rules.torch + 2)
    return max(0, min(x, view.size[0] - 1)), max(0, min(y, view.size[1] - 1))


def search(view: View) -> Direction | None:
    """Towards a giggle; else to ground not yet seen; else round the corners of town."""
    giggle = giggle_square(view)
    just_heard = view.giggle and distance(view.giggle.heard_at, view.hunter) <= view.rules.torch
    if giggle and just_heard and (way := way_to(view, Area.around(giggle, 1))):
        return way
    if way := way_to(view, view.known.unseen):
        return way
    right, bottom = view.size[0] - 3, view.size[1] - 3
    corners = [(2, 2), (right, 2), (right, bottom), (2, bottom)]
    for ahead in range(len(corners)):
        corner = corners[(view.turn // PATROL_TURNS + ahead) % len(corners)]
        if distance(corner, view.hunter) > 2 and (way := way_to(view, Area.around(corner, 1))):
            return way
    return None


def way_to_goal(view: View) -> Direction | None:
    """Towards the most pressing of tonight's sites. One that is only rough will do from nearby."""
    for site in view.sites:
        if distance(site.at, view.hunter) > site.roughly:
            return way_to(view, [site.at])
    return None


def explore_way(view: View) -> Direction | None:
    """To the night's goal or a Kat in sight; else like `search`, but it follows a giggle far."""
    if way := way_to_goal(view) or way_to(view, Area.of(kat.at for kat in view.kats).grown()):
        return way
    if view.giggle and not way_to(view, view.known.unseen):
        x, y = step(view.giggle.heard_at, view.giggle.direction, GIGGLE_FOLLOWED_FOR)
        far_end = max(0, min(x, view.size[0] - 1)), max(0, min(y, view.size[1] - 1))
        if way := way_to(view, Area.around(far_end, 2)):
            return way
    return search(view)


def go_after(view: View) -> Action:
    """Kapture a Kat that is in reach; else pursue the night's goal, chase a Kat, or search."""
    if view.offers:
        return Choose(view.offers[0])
    if view.kats and view.kats[0].distance == 1:
        return Kapture(view.direction_to(view.kats[0].at))
    is_rumour = all(site.roughly and not site.is_his_post for site in view.sites)
    if not (view.kats and is_rumour) and (way := way_to_goal(view)):
        return Move(way)
    if any(site.is_his_post for site in view.sites):
        return Wait()
    trail = [kat.at for kat in view.last_seen if kat.at not in view.lit]
    for squares in ([kat.at for kat in view.kats], [*(clue.at for clue in view.clues), *trail]):
        if squares and (way := way_to(view, Area.of(squares).grown())):
            return Move(way)
    return Move(way) if (way := search(view)) else Wait()

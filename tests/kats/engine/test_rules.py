"""Each line of the rules, on a position set up to show it."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Kapture, Mark, Move, Wait, Wear
from kats_and_dogs.kats.engine.grid import STEPS, distance, step
from tests.support.stage import kinds, only, pass_turn, staged


def with_kat_at(dx, dy, letter="k"):
    rows = [["."] * 9 for _ in range(9)]
    rows[4][4], rows[4 + dy][4 + dx] = "@", letter
    return " ".join(map("".join, rows))


def first_seed_with(kind, picture, play, **options):
    """A game in which `play` brought about an event that `kind` accepts, and all its events."""
    for seed in range(2000):
        game = staged(picture, seed=seed, **options)
        if any(map(kind, happened := play(game))):
            return game, happened
    raise AssertionError("it never happened")


def is_stun(event):
    return isinstance(event, events.Purred) and event.outcome == "hit"


@pytest.mark.parametrize("direction", STEPS)
def test_a_step_in_any_direction_is_one_action(direction):
    game = staged(with_kat_at(4, 4))
    game.play(Move(direction))
    assert (game.view().hunter, game.view().actions_left) == (step((4, 4), direction), 1)


def test_the_kats_move_after_two_actions_and_get_two_each():
    game = staged("@.......k.k")
    assert kinds(game.play(Wait())) == ["Spent", "Waited"]
    acted = only((events.KatMoved, events.Stared, events.Purred), game.play(Wait()))
    assert [event.kat for event in acted] == [0, 0, 1, 1]
    assert (game.view().turn, game.view().actions_left) == (2, 2)


def test_a_diagonal_step_needs_only_its_target_free():
    game = staged("@#..k #....")
    game.play(Move("south-east"))
    assert game.view().hunter == (1, 1)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        *((Move(way), "edge of town") for way in ("north", "west", "north-east", "south-west")),
        (Move("east"), "a house"),
        (Move("south"), "a bin"),
        (Kapture("south-east"), "no Kat"),
        (Kapture("north"), "no Kat"),
        (Wear("glasses"), "already wearing"),
        (Wear("hat"), "not a defence"),
        (Move("up"), "not a direction"),
        (Mark(0), "that you have seen"),
        ("east", "not an action"),
    ],
)
def test_a_refusal_costs_nothing_and_rolls_no_dice(action, words):
    game, twin = (staged("@#.....k B.......", wearing="glasses") for _ in range(2))
    with pytest.raises(Refused, match=words):
        game.play(action)
    assert game.view() == twin.view()
    assert repr(pass_turn(game)) == repr(pass_turn(twin))


@pytest.mark.parametrize("direction", STEPS)
@pytest.mark.parametrize("action", [Move, Kapture])
def test_a_kat_can_be_bagged_on_every_side_and_the_last_one_wins(action, direction):
    game, _ = first_seed_with(
        lambda event: isinstance(event, events.Bagged),
        with_kat_at(*STEPS[direction]),
        lambda game: game.play(action(direction)),
    )
    view = game.view()
    assert (view.hunter, view.loose, len(view.bag), view.won) == ((4, 4), 0, 1, True)
    with pytest.raises(Refused, match="over"):
        game.play(Wait())


def test_a_miss_costs_one_action_and_moves_nobody():
    game, _ = first_seed_with(
        lambda event: isinstance(event, events.Missed), "@k", lambda game: game.play(Move("east"))
    )
    view = game.view()
    assert (view.hunter, view.kats[0].at, view.actions_left) == ((0, 0), (1, 0), 1)


def test_a_found_can_counts_past_five():
    game, _ = first_seed_with(
        lambda event: isinstance(event, events.CanFound), "@k", lambda game: game.play(Move("east"))
    )
    assert game.view().tuna == 6


def test_bagging_yourself_loses_the_rest_of_this_turn_and_the_next():
    game, happened = first_seed_with(
        lambda event: isinstance(event, events.BaggedSelf),
        "k@#S",
        lambda game: game.play(Move("west")),
        tuna=9,
    )
    assert kinds(happened).count("TurnLost") == 1
    assert (game.view().turn, game.view().actions_left, game.view().daze) == (3, 2, None)
    assert not any(map(is_stun, happened))


def test_defences_are_worn_one_at_a_time_and_stay_on():
    game = staged("@..#k")
    assert game.view().wearing is None
    game.play(Wear("glasses"))
    assert (game.view().wearing, game.view().actions_left) == ("glasses", 1)
    game.play(Wear("earmuffs"))
    pass_turn(game)
    assert game.view().wearing == "earmuffs"


@pytest.mark.parametrize("dx", range(-3, 4))
def test_eyes_reach_one_square_and_purrs_two_with_knights_moves(dx):
    for dy in range(-3, 4):
        if (gap := distance((0, 0), (dx, dy))) == 0:
            continue
        firsts = [pass_turn(staged(with_kat_at(dx, dy), seed=seed))[4] for seed in range(40)]
        for attack, reach in ((events.Stared, 1), (events.Purred, 2)):
            assert {event.outcome == "far" for event in only(attack, firsts)} == {gap > reach}


def test_range_does_not_wrap_round_the_edge_of_town():
    for seed in range(40):
        first = pass_turn(staged("@......k ........ ........ k......k", seed=seed))[4]
        assert getattr(first, "outcome", "far") == "far"


def test_a_purr_goes_through_a_wall_and_stuns_for_one_turn():
    game, happened = first_seed_with(is_stun, "@#S", pass_turn)
    turns = [kind for kind in kinds(happened) if kind.startswith("Turn")]
    assert turns == ["TurnLost", "TurnBegan"]
    assert (game.view().turn, game.view().actions_left) == (3, 2)


def test_he_cannot_be_stunned_again_until_he_has_had_a_turn():
    stuns = []
    for seed in range(60):
        game = staged("k#@#k ##### kkkkk", seed=seed)
        stuns += [sum(map(is_stun, pass_turn(game))) for _ in range(2)]
    assert set(stuns) == {0, 1}
    assert (1, 1) in zip(stuns[::2], stuns[1::2], strict=True)


def test_eyes_and_the_defence_still_work_while_he_is_stunned():
    outcomes = set()
    for seed in range(60):
        happened = pass_turn(staged("@.S", seed=seed, wearing="glasses"))
        if "TurnLost" in kinds(happened):
            lost_turn = happened[kinds(happened).index("TurnLost") :]
            outcomes |= {stare.outcome for stare in only(events.Stared, lost_turn)}
    assert outcomes >= {"hit", "blocked", "missed"}


def test_a_stupid_kat_can_steal_and_the_last_can_ends_the_game_at_once():
    game, happened = first_seed_with(
        lambda event: isinstance(event, events.Ended), "k@k", pass_turn, tuna=1
    )
    assert kinds(happened)[-2:] == ["Stared", "Ended"]
    assert (game.view().tuna, game.view().won, game.result().won) == (0, False, False)


def test_the_torch_lights_seven_by_seven():
    lit = staged(with_kat_at(4, 4)).view().lit
    assert set(lit) == {(x, y) for x in range(1, 8) for y in range(1, 8)}


@pytest.mark.parametrize(("letter", "seen"), [("#", False), ("T", False), ("B", True), ("=", True)])
def test_tall_things_block_the_light(letter, seen):
    assert bool(staged(f"@{letter}k").view().kats) == seen


def test_ground_is_remembered_and_kats_are_not():
    game = staged("=k=@......")
    game.play(Move("east"))
    game.play(Move("east"))
    view = game.view()
    assert view.ground == ("=.=...... ",)
    assert (1, 0) not in view.lit
    assert (view.kats, [kat.at for kat in view.last_seen]) == ((), [(1, 0)])


def test_by_day_everything_is_seen():
    view = staged("@#......k", day=True).view()
    assert (view.ground, len(view.kats)) == ((".#.......",), 1)


def test_brains_are_revealed_only_in_the_bag_and_at_the_end():
    assert staged("@k.S").view() == staged("@S.k").view()
    game, _ = first_seed_with(lambda e: isinstance(e, events.Ended), "S@k", pass_turn, tuna=1)
    assert [kat.smart for kat in game.view().at_large] == [True, False]

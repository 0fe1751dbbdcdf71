"""Whole seasons: each ends, keeps its dogs and its secrets, and can be saved."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.dogs.engine.cards import Category, Entry, Pack
from kats_and_dogs.dogs.engine.view import GoOn
from kats_and_dogs.dogs.show.bots import SHOW_BOTS
from kats_and_dogs.dogs.show.ring import RIVAL, YOU
from kats_and_dogs.dogs.show.rivals import CHAMPIONS
from kats_and_dogs.dogs.show.state import RivalChose
from kats_and_dogs.dogs.show.view import Enter, Send, Take, Train
from tests.support.rig import dogs_rig
from tests.support.seasons import PACK, play_until, season, with_full_kennel

MOST_ACTIONS = 10 * 7  # ten shows, each with an entry, five rounds and a prize


@st.composite
def packs(draw):
    count = draw(st.integers(2, 6))
    rows = draw(st.lists(st.tuples(*[st.integers(-3, 3)] * count), min_size=4, max_size=30))
    columns = enumerate(zip(*rows, strict=True))
    categories = [Category(f"C{n}", n % 2 == 1, tuple(sorted(c)), True) for n, c in columns]
    return Pack(tuple(Entry(f"Pet {n % 27}", row) for n, row in enumerate(rows)), tuple(categories))


seasons = st.builds(season, st.integers(0, 9999), st.just(PACK) | packs(), level=st.integers(1, 3))


def begun(seed, **setup):
    game = season(seed, **setup)
    game.begin()
    return game


def positions(game, bot_name, witness=None):
    """The view before each action. Prizes are random, so that kennels of every kind turn up."""
    game.begin(witness)
    bot, dice = SHOW_BOTS[bot_name](Dice(0)), Dice(game.setup.seed, 999)
    for _ in range(MOST_ACTIONS):
        yield (view := game.view())
        game.play(dice.pick(view.legal_actions()) if view.stage == "prize" else bot(view), witness)
        if game.is_over:
            return
    pytest.fail("the season did not end")


@settings(max_examples=50)
@given(seasons, st.sampled_from(list(SHOW_BOTS)))
def test_every_season_ends_and_no_dog_is_lost_or_doubled(game, bot):
    kennel = set(range(5))
    for view in positions(game, bot):
        before, kennel = kennel, {dog.number for dog in view.kennel}
        assert len(before) <= len(kennel) == len(view.kennel) <= 7
        assert len(kennel - before) <= 1
        assert all(dog.stars <= 5 for dog in view.kennel)
        yours, theirs = ([dog.number for dog in team] for team in game.revealed_view().ring.teams)
        assert set(yours) <= kennel
        assert len(kennel | set(theirs)) == len(kennel) + 5
    shows = game.view().shows
    losses = sum(not show.is_won for show in shows)
    assert game.result().won == (losses < 3) == (shows[-1].is_won and shows[-1].number == 8)
    assert len({dog.number for s in shows for team in s.ring.teams for dog in team}) <= 24
    for ring in (show.ring for show in shows):
        spent = set()
        for verdict in ring.rounds:
            assert spent.isdisjoint(verdict.dogs)
            spent = (spent | set(verdict.dogs)) - set(verdict.returning)


@settings(max_examples=25)
@given(st.integers(0, 9999), st.integers(1, 3))
def test_the_view_is_the_same_whatever_is_hidden_and_the_log_names_nothing(seed, level):
    game, log = season(seed, level=level), []
    for view in positions(game, "sharp", log.append):
        state = game._state
        ring, coming = state.ring, state.coming
        hidden = [dog for dog in ring.waiting[RIVAL] if dog not in view.theirs]
        assert len(hidden) == sum(not dog.is_known for dog in view.theirs)
        this_show = [m.text for m in log][max(n for n, m in enumerate(log) if m.tone == "hint") :]
        assert not any(dog.name in text for dog in hidden for text in this_show)

        def disguised(dogs, hidden=hidden):
            other = {"card": hidden[0].card, "marks": (1,) * 4} if hidden else {}
            return tuple(
                d._replace(number=d.number + 50, **other) if d in hidden else d for d in dogs
            )

        state.ring = ring._replace(
            teams=(ring.teams[YOU], disguised(ring.teams[RIVAL])),
            waiting=(ring.waiting[YOU], disguised(ring.waiting[RIVAL])),
        )
        if coming is not None and not view.coming:
            state.coming = state.ring.waiting[RIVAL][-1].number
        assert game.view() == view
        state.ring, state.coming = ring, coming


def test_the_rival_has_chosen_before_the_player_is_asked():
    game = season(4)
    choice = game.begin()[-1]
    assert isinstance(choice, RivalChose)
    for number in range(5):
        assert begun(4).play(Send(number))[0].verdict.dogs == (number, choice.dog)


def test_sherlock_sees_the_next_dog_until_he_goes_in():
    game = begun(4, favourite="Sherlock Bones", level=3)
    seen = game.view().coming
    assert game.play(Send(1))[0].verdict.dogs[RIVAL] == seen.number
    assert game.view().coming.is_known
    game.play(Send(0))
    assert game.view().coming is None


def test_agatha_turns_every_dog_face_up():
    assert not all(dog.is_known for dog in begun(3, level=3).view().theirs)
    view = begun(3, favourite="Agatha Crispbiscuit", level=3).view()
    assert all(dog.is_known for dog in view.theirs)


@pytest.mark.parametrize(("name", "each"), [("Charles Barkwin", 2), ("Joan of Bark", 1)])
def test_rosettes_earn_stars(name, each):
    game = begun(2, favourite=name)
    while game.view().show < 5:
        play_until(game, lambda view: view.stage == "prize")
        game.play(Train(1) if Train(1) in game.view().legal_actions() else Train(2))
    favourite = game.view().kennel[0]
    assert favourite.stars == min(5, favourite.rosettes * each) > 0


def test_a_habit_is_told_early_and_later_only_once_the_show_is_over():
    for view in positions(season(6), "planner"):
        has_met = view.rival in (show.rival for show in view.shows)
        assert bool(view.habit) == (view.show <= 4 or has_met)


def test_the_habit_stays_told_when_the_final_is_held_again():
    def is_second_try(view):
        return view.show == 8 == view.shows[-1].number and not view.ring.rounds

    views = (play_until(begun(seed), is_second_try).view() for seed in range(20))
    assert next(filter(is_second_try, views)).habit


def test_a_face_down_dog_shows_its_true_trick_and_stars():
    game = begun(3, level=3)
    assert not all(dog.is_known for dog in game.view().theirs)
    for shown, real in zip(game.view().theirs, game.revealed_view().theirs, strict=True):
        assert (shown.trick, shown.stars) == (real.trick, real.stars)


def test_a_dog_that_is_taken_leaves_a_star_behind():
    game = play_until(begun(5), lambda view: view.stage == "prize" and view.show >= 3)
    take = game.view().legal_actions()[-1]
    stars = game.view().ring.dog(take.dog).stars
    game.play(take)
    assert game.view().kennel[-1].stars == stars - 1 > 0


def test_a_lost_final_is_held_again():
    finals = (
        [show for show in play_until(begun(seed)).view().shows if show.number == 8]
        for seed in range(20)
    )
    first, second, *_ = next(shows for shows in finals if len(shows) > 1)
    assert not first.is_won
    assert first.rival == second.rival in CHAMPIONS


@pytest.mark.parametrize("stage", ["entry", "round", "prize"])
def test_just_the_legal_actions_are_allowed_and_a_refusal_changes_nothing(stage):
    game = play_until(with_full_kennel(begun(5)), lambda view: view.stage == stage)
    view = game.view()
    own, theirs = [dog.number for dog in view.kennel], view.ring.teams[RIVAL][0].number
    wrong = [GoOn(), Send(theirs), Send(-1), Train(theirs), Take(own[0], own[1]), Take(theirs), 3]
    wrong += [Enter(tuple(own)), Enter((own[0],) * 5), Enter((*own[:4], theirs)), None]
    for action in wrong:
        with pytest.raises(Refused):
            game.play(action)
    assert (view.stage, game.view()) == (stage, view)


def test_a_saved_season_opens_at_every_point_and_goes_on_the_same():
    saves = dogs_rig().app.saves
    session, views = saves.start(season(6)), []
    play_until(session, lambda view: views.append(view))
    saves.put_away(session)
    recording = saves.read(session.saved_at)
    assert session.saved_at.parent.name == "finished"
    assert [saves.rewound(recording, n + 1).game.view() for n in range(len(views))] == views
    resumed = saves.rewound(recording, 9)
    for step in recording.steps[9:]:
        assert resumed.game.play(step.action) == step.events


def test_a_damaged_recording_is_refused_or_can_be_played_on(tmp_path):
    saves, dice = dogs_rig().app.saves, Dice(0)
    session = play_until(saves.start(season(5)), lambda view: view.show == 4)
    lines, refusals = session.saved_at.read_text().splitlines(), 0
    for _ in range(150):
        place = dice.below(len(lines))
        record = json.loads(lines[place])
        part, index = record, "events"
        while isinstance(part[index], list) and part[index] and dice.chance(92):
            part, index = part[index], dice.below(len(part[index]))
        part[index] = dice.pick([0, 1, 6, 23, 99, -1, [], "x", True, None])
        path = tmp_path / "damaged.jsonl"
        path.write_text("\n".join([*lines[:place], json.dumps(record), *lines[place + 1 :], ""]))
        try:
            opened = saves.rewound(saves.read(path))
        except UserError:
            refusals += 1
        else:
            assert play_until(opened, bot="random").game.result()
    assert 50 < refusals < 150


def test_planning_beats_sending_the_best_dog():
    shows = {
        bot: sum(s.is_won for n in range(12) for s in play_until(begun(n), bot=bot).view().shows)
        for bot in SHOW_BOTS
    }
    assert shows["random"] < shows["sharp"] < shows["planner"]

"""Who wins a round, and a show. The season, the screens and the bots all ask here."""

from collections.abc import Sequence

from kats_and_dogs.dogs.show.ring import RIVAL, ROUNDS, SIDES, YOU, Dog, Note, Ring, Verdict
from kats_and_dogs.dogs.show.tricks import NO_TRICK, TRICKS
from kats_and_dogs.dogs.show.tricks.trick import Bout, Trick


def mark(ring: Ring, side: int, dog: Dog, round_: int | None = None) -> int:
    """What a dog would score in a round, by default this one, before it meets the other dog.

    For a later round it counts only what is already certain.
    """
    trick = TRICKS[dog.trick]
    if round_ is None or round_ == len(ring.rounds):
        return _plain_mark(ring, side, dog, trick) + _own_bonus(ring, side, dog, trick)
    boost = ring.team_boosts[side] * trick.boost_factor
    own = dog.marks[ring.programme[round_]] + dog.stars
    return own + boost + trick.billing(ring.programme, round_)


def _plain_mark(ring: Ring, side: int, dog: Dog, trick: Trick) -> int:
    """Its mark with its stars and the boosts from other dogs."""
    boost = _boost(ring, side, dog)
    if boost > 0:
        boost *= trick.boost_factor
    return dog.marks[ring.programme[len(ring.rounds)]] + dog.stars + boost


def _own_bonus(ring: Ring, side: int, dog: Dog, trick: Trick) -> int:
    return trick.billing(ring.programme, len(ring.rounds)) + trick.form(ring, side, dog)


def _boost(ring: Ring, side: int, dog: Dog) -> int:
    boost = ring.next_boosts[side] + ring.team_boosts[side]
    for helper in _helpers(ring, side, dog):
        boost += TRICKS[helper.trick].aura
    return boost


def _helpers(ring: Ring, side: int, dog: Dog) -> list[Dog]:
    """A dog that is face down helps nobody, since that would give it away."""
    return [
        other
        for other in ring.waiting[side]
        if TRICKS[other.trick].aura and other.number != dog.number and not ring.is_secret(other)
    ]


def judge(ring: Ring, yours: Dog, theirs: Dog) -> Verdict:
    """Each step is taken for the player's dog, and then for the rival's."""
    dogs = yours, theirs
    bout, notes = Bout(ring, dogs, [0, 0]), list[Note]()
    tricks = [TRICKS[dog.trick] for dog in dogs]
    tricks = [NO_TRICK if tricks[1 - side].silences else tricks[side] for side in SIDES]

    def note(side: int, effect: str | None) -> None:
        if effect:
            notes.append(Note(side, dogs[side].number, effect))

    for side, dog in enumerate(dogs):
        trick, bonus = tricks[side], _own_bonus(ring, side, dog, tricks[side])
        bout.marks[side] = _plain_mark(ring, side, dog, trick) + bonus
        for helper in _helpers(ring, side, dog):
            notes.append(Note(side, helper.number, f"{TRICKS[helper.trick].aura:+}"))
        if bonus:
            note(side, f"{bonus:+}")
        if trick.boost_factor > 1 and (boost := _boost(ring, side, dog)) > 0:
            note(side, f"{boost:+} becomes {boost * trick.boost_factor:+}")
        if trick.silences:
            note(side, "the other dog has no trick")
    for side in SIDES:
        note(side, tricks[side].meet(bout, side))
    bout.winner = _round_winner(bout)
    bout.points[bout.winner] = bout.stake
    for side in SIDES:
        note(side, tricks[side].settle(bout, side))
    for side in SIDES if ring.round < ROUNDS - 1 else ():
        note(side, tricks[side].hand_on(bout, side))
    return Verdict(
        (yours.number, theirs.number),
        bout.category,
        _pair(bout.marks),
        bout.winner,
        _pair(bout.points),
        tuple(bout.programme),
        tuple(bout.stakes),
        _pair(bout.next_boosts),
        _pair(bout.team_boosts),
        tuple(bout.returning),
        tuple(notes),
    )


def _pair(by_side: list[int]) -> tuple[int, int]:
    return by_side[YOU], by_side[RIVAL]


def _round_winner(bout: Bout) -> int:
    """Level marks go to the better value on the card, and level values to the player."""
    if margin := bout.margin(YOU):
        return YOU if (margin > 0) != bout.lower_wins else RIVAL
    yours, theirs = (dog.card.values[bout.category] for dog in bout.dogs)
    return RIVAL if bout.ring.categories[bout.category].beats(theirs, yours) else YOU


def team_for(programme: tuple[int, ...], dogs: Sequence[Dog]) -> tuple[int, ...]:
    """The number of the best dog that is left for each round, starting with the last."""
    left, team = list(dogs), []
    for round_ in reversed(range(ROUNDS)):
        marks = [
            dog.marks[programme[round_]] + dog.stars + TRICKS[dog.trick].billing(programme, round_)
            for dog in left
        ]
        team.append(left.pop(marks.index(max(marks))).number)
    return tuple(team)


def show_winner(ring: Ring) -> int:
    """Level points go to the higher total of marks, and level totals to the player."""
    yours, theirs = ((ring.points[side], ring.total_marks(side)) for side in SIDES)
    return YOU if yours >= theirs else RIVAL

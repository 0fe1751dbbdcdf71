"""The panel's list of the Kats in sight, with as much about each as there is room for."""

from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.kats.content.forecast import Turn
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.ui.map.actors import coat_of, face, figure_of, mark_of, style_of
from kats_and_dogs.kats.ui.map.labels import TELL
from kats_and_dogs.kats.ui.map.layout import WIDE_PANEL
from kats_and_dogs.kats.ui.map.marks import CLUE, clue_mark, roughly_where
from kats_and_dogs.kats.ui.map.overlay import figure_spans
from kats_and_dogs.kats.ui.text.describe import brains_words, mood_words
from kats_and_dogs.kats.ui.text.next_moves import attack, mishap
from kats_and_dogs.term.canvas import Span
from kats_and_dogs.term.style import ALARM, BAD, GOOD, HINT, QUIET, STRONG, TEXT, Style

Row = list[Span]
TALL_LIST = 24  # rows, from which the faces in it are the largest

# How much a row about a Kat matters, for when there is no room for them all.
ATTACK, ANTICS, AMBUSH, STATE, DETAIL = range(5)


class Fact(NamedTuple):
    rank: int
    row: Row


def kat_rows(view: View, columns: int, room: int, has_pixels: bool) -> list[Row]:
    """Any Kat in the dark that will attack him, and then those in sight."""
    if view.phase != "hunting":  # so nobody will do anything
        view = replace(view, movers=())
    turn, hidden = view.forecast(), list[Row]()
    for clue in view.clues:
        if len(hidden) < room // 2 and (blow := attack(view, clue, turn)):
            place = roughly_where(view, clue.at)
            hidden.append(
                [
                    (clue_mark(clue), CLUE),
                    (" Hidden Kat", STRONG),
                    (place.rjust(columns - 13), QUIET),
                ]
            )
            hidden.append([("   ", TEXT), (_fitted(blow, columns - 3), BAD)])
    return hidden + _rows_of_those_in_sight(view, turn, columns, room - len(hidden), has_pixels)


def _rows_of_those_in_sight(
    view: View, turn: Turn, columns: int, room: int, has_pixels: bool
) -> list[Row]:
    if not view.kats:
        return [[("No Kat in sight", QUIET)]]
    if columns >= WIDE_PANEL and 4 * len(view.kats) <= room:
        gap: list[Row] = [[]] if 5 * len(view.kats) <= room else []
        scale = 3 if room >= TALL_LIST else 2
        portraits = (_portrait(view, kat, turn, columns, scale, has_pixels) for kat in view.kats)
        return [row for portrait in portraits for row in portrait + gap]
    kats = sorted(view.kats, key=lambda kat: not kat.apparent_mood.could_act)
    kats = kats if len(kats) <= room else kats[: max(1, room - 1)]
    facts = [(fact, kat) for kat in kats for fact in _facts(view, kat, turn, columns - 3)]
    kept = sorted(facts, key=lambda pair: pair[0].rank)[: max(0, room - len(view.kats))]
    rows = []
    for kat in sorted(kats, key=lambda kat: kat.distance):
        (tile,) = face(kat.kind, mark_of(kat), 1)
        own = [fact for fact, about in kept if about is kat]
        name = _name(view, kat, columns - 3, all(fact.rank != STATE for fact in own))
        rows.append([(tile, style_of(kat.kind, kat.id)), (" ", TEXT), *name])
        rows += [[("   ", TEXT), *fact.row] for fact in own]
    if len(kats) < len(view.kats):
        rows.append([(f"and {len(view.kats) - len(kats)} more", QUIET)])
    return rows


def _name(view: View, kat: SeenKat, columns: int, with_mood: bool = False) -> Row:
    """In a crowd there is no row for its mood, which matters more than where it is."""
    place = kat.mood if with_mood and mood_words(kat) else roughly_where(view, kat.at)
    name = shorten(kat.name, columns - 1 - len(place))
    return [(name, STRONG), (place.rjust(columns - width(name)), QUIET)]


def _portrait(
    view: View, kat: SeenKat, turn: Turn, columns: int, scale: int, has_pixels: bool
) -> list[Row]:
    """Its face as it is on the map, beside its facts."""
    room = columns - 2 * scale - 1
    facts = [_name(view, kat, room), *(fact.row for fact in _facts(view, kat, turn, room)[:3])]
    if has_pixels:
        figure = figure_of(kat.breed, mark_of(kat), scale)
        picture = figure_spans(figure, coat_of(kat.kind, kat.id))
    else:
        style = style_of(kat.kind, kat.id)
        picture = [[(row, style)] for row in face(kat.kind, mark_of(kat), scale)]
    pairs = zip_longest(picture, facts, fillvalue=None)
    blank = [(" " * 2 * scale, TEXT)]
    return [[*(part or blank), (" ", TEXT), *(row or [])] for part, row in pairs]


def _facts(view: View, kat: SeenKat, turn: Turn, columns: int) -> list[Fact]:
    """The most pressing first."""
    is_usual_throw = kat.throws == 1 and kat.kapture_percent == view.rules.kapture_percent
    throws = (
        f"{kat.throws} throws at" if kat.throws > 1 else "cornered:" if kat.is_cornered else "bag"
    )
    is_sure = kat.kapture_percent > view.rules.kapture_percent
    brains, mood = kat.secret or brains_words(kat), mood_words(kat)
    state = ", ".join(filter(None, [brains, mood]))
    if len(state) > columns and mood:
        state = f"{kat.known}, {kat.mood}" if kat.known else mood
    blow, miss = attack(view, kat, turn), mishap(view, kat, turn)
    lines = [
        (ATTACK, _fitted(blow, columns), BAD),
        (STATE, "" if blow.startswith(miss) else _fitted(miss, columns), HINT),
        (STATE, state, Style((255, 135, 95)) if kat.plan and kat.plan.aim == "hunting" else QUIET),
        (
            STATE,
            "" if is_usual_throw else f"{throws} {kat.kapture_percent}%",
            GOOD if is_sure else TEXT,
        ),
        (AMBUSH, "may ambush you" if kat.id in view.ambushers() else "", Style((255, 255, 175))),
        (DETAIL, "" if kat.kind.is_plain else kat.kind.name, Style(kat.kind.colour)),
        (DETAIL, kat.habits[-1] if kat.habits and not view.has_bluffs else "", QUIET),
    ]
    facts = [Fact(rank, [(words, style)]) for rank, words, style in lines if words]
    if kat.antics and not kat.known:
        facts.append(Fact(ANTICS, _antics(view, kat, columns)))
    return sorted(facts, key=lambda fact: fact.rank)


def _fitted(words: str, columns: int) -> str:
    return words if len(words) <= columns else words.removeprefix("will ")


def _antics(view: View, kat: SeenKat, columns: int) -> Row:
    styles, row = dict.fromkeys(view.suspects, TELL), []
    if view.campaign:
        styles[view.campaign.giveaway] = ALARM
    for antic in kat.antics[-((columns + 1) // 5) :]:
        row += [(antic, styles.get(antic, TEXT)), (" ", TEXT)]
    return row[:-1]

"""The pages before and after a show, on which the rival, or your winning dogs, have the stage."""

from collections.abc import Sequence

from kats_and_dogs.core.text import plural, wrap
from kats_and_dogs.dogs.show.ring import YOU, Dog
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS, VENUES
from kats_and_dogs.dogs.show.state import LIVES
from kats_and_dogs.dogs.show.story import tell_show
from kats_and_dogs.dogs.show.view import ShowView
from kats_and_dogs.dogs.ui.card_face import draw_edge, draw_tab
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show import words
from kats_and_dogs.dogs.ui.show.cards import draw_dog_picture, draw_rival_picture
from kats_and_dogs.dogs.ui.show.flow import ShowFlow
from kats_and_dogs.dogs.ui.stage import draw_confetti, draw_stage
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import CREAM, GOLD
from kats_and_dogs.term.layers import over_picture
from kats_and_dogs.term.lettering import draw_sign
from kats_and_dogs.term.style import ACCENT, BAD, GOOD, HINT, QUIET, STRONG, TEXT

WORDS_WIDTH, LEAST_WINNER = 40, 24  # columns


def draw_poster(canvas: Canvas, flow: ShowFlow) -> None:
    view = flow.view
    lines = [(f"“{words.rival_says(view)}”", STRONG), (words.habit_words(view), HINT)]
    lines.append((words.programme(view), TEXT))
    if flow.is_teaching:
        lines.append(("Each round, you both send in one dog. The higher mark wins.", ACCENT))
    if view.show == SHOWS:
        again = "The final is held again. " if view.shows[-1].number == SHOWS else ""
        tries = "This is your last chance" if view.lives == 1 else f"You have {view.lives} tries"
        lines.append((f"{again}{tries} to win the cup.", ACCENT))
    _draw_page(canvas, view, VENUES[view.show - 1], lines)


def draw_outcome(canvas: Canvas, flow: ShowFlow) -> None:
    view, is_won = flow.view, flow.view.shows[-1].is_won
    verdict = tell_show(view.ring, is_won)
    if not is_won and view.lives:
        verdict += f" Lose {plural(view.lives, 'more show')} and your season is over."
    speaker = f"{RIVALS[view.rival].name}: " * is_won
    lines = [(verdict, GOOD if is_won else BAD), (f"{speaker}“{words.rival_says(view)}”", STRONG)]
    lines += [(words.habit_words(view), HINT), (words.new_stars(view), ACCENT)]
    won = [each.dogs[YOU] for each in view.ring.rounds if each.winner == YOU]
    dogs = sorted(view.ring.teams[YOU], key=lambda dog: -won.count(dog.number))
    winners = dogs[: max(1, len(set(won)))] if is_won else []
    _draw_page(canvas, view, "You win!" if is_won else f"{view.rival} wins", lines, winners)


def _draw_page(
    canvas: Canvas, view: ShowView, sign: str, lines: list[Span], winners: Sequence[Dog] = ()
) -> None:
    """As many of the `winners` as fit, or else the rival."""
    floor, curtain = canvas.height - 3, max(0, canvas.width - 56) // 7
    draw_stage(canvas, floor, curtain)
    head = Rect(curtain, 1, canvas.width - 2 * curtain, max(3, canvas.height // 5))
    is_lost = view.ring.is_over and not winners
    shorter = () if is_lost else (sign.removeprefix("The "), sign.split()[-1])
    letters = draw_sign(canvas, head, sign, *shorter, is_cold=is_lost)
    if winners or (view.show == SHOWS and not is_lost):
        draw_confetti(canvas, letters)
    room = Rect(head.x, head.bottom + 1, head.width, floor - head.bottom - 1)
    wall = room.width - WORDS_WIDTH - 3
    count = max(1, min(len(winners), wall // LEAST_WINNER))
    size = min(room.height, wall // count // 2 + 1)
    room = room.fitted(2 * size * count + WORDS_WIDTH + 12, room.height)
    edge = GOLD if winners or view.show == SHOWS else CREAM
    for number in range(count):
        frame = Rect(room.x + 1 + number * (2 * size - 1), room.bottom - size, 2 * size - 2, size)
        draw_edge(canvas, frame, edge)
        if winners:
            draw_dog_picture(winners[number], view.ring.categories, canvas, frame.inset(1, 1))
            name = short_name(winners[number].name, frame.width - 4)
        else:
            draw_rival_picture(view.rival, canvas, frame.inset(1, 1))
            name = RIVALS[view.rival].name
        draw_tab(canvas, frame.x + 2 * (size >= 14), frame.y, name, edge)
    with over_picture(canvas):
        place = room._replace(x=frame.right + 2, width=room.right - frame.right - 3)
        if size < 11:  # the name is wider than the picture
            place = place._replace(x=place.x + 1, width=place.width - 1)
        draw_paragraphs(canvas, place, lines)
        ladder = _ladder(view)
        canvas.put_spans((canvas.width - sum(len(t) for t, _ in ladder)) // 2, floor + 1, ladder)


def draw_paragraphs(canvas: Canvas, place: Rect, paragraphs: Sequence[Span]) -> None:
    """In the middle of `place`, with gaps between them if there is room."""
    blocks = [[(line, style) for line in wrap(t, place.width)] for t, style in paragraphs if t]
    has_gaps = sum(map(len, blocks)) + len(blocks) - 1 <= place.height
    lines = [line for block in blocks for line in (*block, *[("", TEXT)] * has_gaps)]
    top = place.y + max(0, place.height - len(lines) + has_gaps) // 2
    for y, line in enumerate(lines[: place.bottom - top], top):
        canvas.put(place.x, y, *line)


def lives(view: ShowView) -> str:
    return "♥" * view.lives + "·" * (LIVES - view.lives)


def _ladder(view: ShowView) -> list[Span]:
    """The season so far, and the shows to come."""
    spans: list[Span] = []
    results = {show.number: show.is_won for show in view.shows}
    for number in range(1, SHOWS + 1):
        name = "Final" if number == SHOWS else str(number)
        if number == view.show and not view.ring.is_over:
            spans.append((f"►{name}◄ ", ACCENT))
        elif number in results:
            spans.append(("won  ", GOOD) if results[number] else ("lost  ", BAD))
        else:
            spans.append((f"{name}  ", QUIET))
    return [*spans, (f" {lives(view)}", BAD)]

"""What both front ends say about a season."""

from itertools import product

from kats_and_dogs.core.text import plural, shorten, width
from kats_and_dogs.dogs.show.habits import HABITS
from kats_and_dogs.dogs.show.ring import RIVAL, TEAM, YOU, Dog
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS
from kats_and_dogs.dogs.show.setup import TOP_LEVEL, ShowSetup
from kats_and_dogs.dogs.show.story import best_round, tell_tie, what_beat_you
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import MOST_STARS, ShowView
from kats_and_dogs.dogs.ui.labels import name_label, short_name
from kats_and_dogs.dogs.ui.show.flow import Row, ShowFlow

HELP = f"""\
# Best in Show
A season is {SHOWS} shows. Win the last and you are champion; lose three and it is over.

# A show
It has five rounds, and the programme gives each one's category. In each, you and the rival send \
in one dog, unseen, and the higher mark wins a point. The last round is worth two. Each dog goes \
in once.

A mark is the card's value out of ten, so little Drool is a high mark. Stars and tricks are added \
to it. Level marks go to the better value on the card, and then to you. \
Level points go to the higher total of marks.

# The rival
Every rival has a habit, and never breaks it. It goes by the marks that you see, and takes the \
first of two equal dogs. Later in the season you get only a hint of it, and more dogs are face \
down. Those show only their stars and their trick.

# Your kennel
A dog gains a rosette and a star for each round that it wins. A star is +1 to every mark from \
the next show on, and a dog can have {MOST_STARS}. After a win, train one of yours for a star, or \
take one of the rival's dogs, which leaves a star behind. The kennel holds seven, of which five \
enter.
"""
# For the first show. Its first two rounds teach what to do with the hand, and these follow.
LESSONS = (
    "Tricks change the marks. Point at a dog to read its trick.",
    "The last round counts double, so keep a good dog for it.",
    "Most points wins. If points are level, the higher total of marks wins.",
)


def habit_words(view: ShowView) -> str:
    habit = HABITS[RIVALS[view.rival].habit]
    return f"Habit: {habit.about}" if view.habit else f"Hint: {habit.hint}"


def rival_says(view: ShowView) -> str:
    rival, ring = RIVALS[view.rival], view.ring
    if ring.is_over:
        return rival.in_defeat if view.shows[-1].is_won else rival.in_victory
    if not ring.rounds:
        return rival.greeting
    winner = ring.rounds[-1].winner
    lines = rival.groans if winner == YOU else rival.gloats
    return lines[(ring.wins(winner) - 1) % len(lines)]


def round_title(view: ShowView, round_: int) -> str:
    ring = view.ring
    worth = f", for {ring.stakes[round_]} points" if ring.stakes[round_] > 1 else ""
    return f"Round {round_ + 1}: {ring.categories[ring.programme[round_]].name}{worth}"


def column_title(flow: ShowFlow, column: int, room: int = 40, is_numbered: bool = True) -> str:
    """A round's number, category and worth, or between shows a category."""
    ring = flow.view.ring
    names = [category.name for category in ring.categories]
    if flow.is_between_shows:
        return name_label(names[column], names, room)
    number = f"{column + 1} " * is_numbered
    worth = f" ×{ring.stakes[column]}" * (ring.stakes[column] > 1)
    name = name_label(names[ring.programme[column]], names, max(2, room - width(number + worth)))
    return shorten(number + name + worth, room)


def standing(flow: ShowFlow, side: int) -> str:
    """Whose dogs these are, and that side's points or what can be done with them."""
    if flow.phase == "prize":
        return "Or train one" if side == YOU else "Take one"
    if flow.phase in ("entry", "release"):
        return "You" if side == YOU else RIVALS[flow.view.rival].name
    name = "You" if side == YOU else flow.view.rival.title()
    return f"{name}: {plural(flow.view.ring.points[side], 'point')}"


def programme(view: ShowView) -> str:
    names = [view.ring.categories[category].name for category in view.ring.programme]
    return f"Programme: {', '.join(names)} (double)."


def question(flow: ShowFlow, pointed: Dog | None = None) -> str:
    """What the player is to choose."""
    view = flow.view
    if flow.phase == "entry":
        to_rest = len(view.kennel) - TEAM - len(flow.resting)
        more = "one more dog" if flow.resting else plural(to_rest, "dog")
        return f"Only five enter. Choose {more} to sit out."
    if flow.wanted:
        return f"Who leaves, to make room for {flow.wanted.name}? Your kennel is full."
    if flow.phase == "prize":
        return (
            "Your prize: take a dog, or train one of yours for a star. "
            "A dog comes with the stars shown."
        )
    if level := _level_marks(flow, pointed):
        return level
    if flow.is_teaching and view.ring.round >= 2:
        return LESSONS[view.ring.round - 2]
    if flow.is_teaching and (foe := flow.expected):
        if any(view.judge(dog, foe).winner == YOU for dog in view.yours):
            return "Send in a dog that wins against the one that's next."
        return "None of your dogs wins this round, so spend your weakest."
    if view.is_unmasked and not view.ring.rounds:
        return "Whodunnit has turned every dog face up. Who goes in?"
    if view.coming:
        return f"You deduce that {view.coming.name} is next. Who goes in?"
    seen = [dog for dog in view.theirs if dog.is_known]
    if not (pointed and pointed in view.yours and seen):
        return "Who goes in?"
    beaten = sum(view.judge(pointed, dog).winner == YOU for dog in seen)
    return f"{short_name(pointed.name, 22)} beats {beaten} of the {len(seen)} that you can see."


def _level_marks(flow: ShowFlow, pointed: Dog | None) -> str:
    """How a tie with the dog at the pointer would be settled, since the table cannot show it."""
    view, foe = flow.view, flow.foe(pointed)
    if not pointed:
        return ""
    yours = [pointed] if pointed in view.yours else view.yours
    theirs = [dog for dog in ([foe] if foe else view.theirs) if dog.is_known]
    for own, other in product(yours, theirs):
        named = f"{short_name((other if own == pointed else own).name, 12)}'s "
        owners = ("your ", named) if own == pointed else (named, "their ")
        if how := tell_tie(view.ring, view.judge(own, other), owners):
            return how
    return ""


def trick_line(flow: ShowFlow, row: Row) -> str:
    trick = TRICKS[row.dog.trick]
    is_idle = row.side == RIVAL and trick.if_yours and not flow.is_between_shows
    return f"If yours: {trick.if_yours}." if is_idle else trick.line


def career(dog: Dog) -> str:
    if dog.rosettes or dog.stars >= MOST_STARS:
        return f"Has won {plural(dog.rosettes, 'rosette')}"
    return "Wins earn it stars"


def new_stars(view: ShowView) -> str:
    """Those that were earned in this show, if any were."""
    entered = {dog.number: dog.stars for dog in view.ring.teams[YOU]}
    gains = [(dog, dog.stars - entered.get(dog.number, dog.stars)) for dog in view.kennel]
    earned = ", ".join(f"{short_name(dog.name, 14)} +{gain}" for dog, gain in gains if gain)
    return earned and f"New stars: {earned}."


def season_story(view: ShowView, setup: ShowSetup) -> list[tuple[str, str]]:
    """Headings, and what is said under each."""
    ranked = sorted(view.kennel, key=lambda dog: -dog.rosettes)
    story = [
        (
            "Rosettes",
            ", ".join(f"{short_name(dog.name, 14)} {dog.rosettes}" for dog in ranked) + ".",
        ),
        ("Best round", best_round(view)),
        ("Beaten by", what_beat_you(view)),
    ]
    if view.is_won and setup.level < TOP_LEVEL:
        story.append(("Next", f"Level {setup.level + 1} is open."))
    return story

"""Tricks that depend on which dog is met, or that help the player to know."""

from kats_and_dogs.dogs.show.tricks.trick import Bout, Trick


class Deduction(Trick):
    key, name, line = "deduction", "Deduction", "While it waits, you see who's next."
    peeks, if_yours = True, "you see who's next"


class Whodunnit(Trick):
    key, name, line = "whodunnit", "Whodunnit", "Enter it, and no dog is face down."
    unmasks, if_yours = True, "no dog is face down"


class RoomOfOnesOwn(Trick):
    key, name, line = "silence", "A Room of Her Own", "The dog it meets has no trick."
    silences = True


class GiantKiller(Trick):
    key, name, line = "giant_killer", "Little Emperor", "+6 against a mark of 9 or more."

    def meet(self, bout: Bout, side: int) -> str | None:
        if bout.marks[1 - side] < 9:
            return None
        bout.marks[side] += 6
        return "+6"


class Explorer(Trick):
    key, name, line = "explorer", "Into the Unknown", "+5 if either dog was face down."

    def meet(self, bout: Bout, side: int) -> str | None:
        if not any(map(bout.ring.is_secret, bout.dogs)):
            return None
        bout.marks[side] += 5
        return "+5"


class Dazzle(Trick):
    key, name, line = "dazzle", "Dazzle", "Its foe loses stars and bonuses."

    def meet(self, bout: Bout, side: int) -> str | None:
        bonus = bout.marks[1 - side] - bout.dogs[1 - side].marks[bout.category]
        if bonus <= 0:
            return None
        bout.marks[1 - side] -= bonus
        return f"-{bonus} to the other dog"


class Analysis(Trick):
    key, name, line = "analysis", "On the Couch", "Judged on its foe's worst category."

    def meet(self, bout: Bout, side: int) -> str | None:
        theirs = bout.dogs[1 - side].marks
        if theirs[bout.category] == min(theirs):
            return None
        worst = theirs.index(min(theirs))
        for each, dog in enumerate(bout.dogs):
            bout.marks[each] += dog.marks[worst] - dog.marks[bout.category]
        bout.category = worst
        return f"judged on {bout.ring.categories[worst].name:.100}"


class BigMistake(Trick):
    key, name, line = "upside_down", "Big Mistake", "In round 3, the lower mark wins."

    def meet(self, bout: Bout, side: int) -> str | None:
        if bout.ring.round != 2:
            return None
        bout.lower_wins = True
        return "the lower mark wins"


class DoublePortrait(Trick):
    key, name, line = "double", "Double Portrait", "Its round is worth 1 more."

    def meet(self, bout: Bout, side: int) -> str | None:
        bout.stake += 1
        return "this round is worth 1 more"


class Exaggerated(Trick):
    key, name, line = "denial", "Greatly Exaggerated", "Beating it scores 1 point less."

    def settle(self, bout: Bout, side: int) -> str | None:
        if bout.winner == side:
            return None
        bout.points[1 - side] -= 1
        return "the winner scores 1 less"


class TalkedAbout(Trick):
    key, name, line = "scandal", "Talked About", "Scores 1 if it loses by 6 or more."

    def settle(self, bout: Bout, side: int) -> str | None:
        if bout.winner == side or bout.margin(side) > -6:
            return None
        bout.points[side] += 1
        return "1 point for losing in style"


class SoloFlight(Trick):
    key, name, line = "solo", "Solo Flight", "Scores 1 more if it wins by 4+."

    def settle(self, bout: Bout, side: int) -> str | None:
        if bout.winner != side or bout.margin(side) < 4:
            return None
        bout.points[side] += 1
        return "1 more point"


class Tribute(Trick):
    key, name, line = "tribute", "Tribute", "Its win costs the other side 1."

    def settle(self, bout: Bout, side: int) -> str | None:
        if bout.winner != side or not bout.ring.points[1 - side]:
            return None
        bout.points[1 - side] -= 1
        return "the other side loses a point"


ALL = (
    *(Deduction, Whodunnit, RoomOfOnesOwn, GiantKiller, Explorer, Dazzle, Analysis),
    *(BigMistake, DoublePortrait, Exaggerated, TalkedAbout, SoloFlight, Tribute),
)

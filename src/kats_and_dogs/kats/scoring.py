"""What a game is worth."""

from kats_and_dogs.kats.content.view import View

PER_KAT, PER_CAN, PER_GUESS = 100, 50, 40
PER_GOAL = 300
PAR_TURNS_PER_KAT, PER_TURN_UNDER_PAR = 8, 5


def guesses(view: View) -> tuple[int, int]:
    """How many of the Kats marked as fakers were, and how many were not."""
    marked = [kat.smart for kat in (*view.bag, *view.at_large) if kat.suspect]
    return marked.count(True), marked.count(False)


def score_lines(view: View) -> dict[str, int]:
    right, wrong = guesses(view)
    under_par = max(0, PAR_TURNS_PER_KAT * len(view.bag) - view.turn) if view.won else 0
    lines = {
        "Kats bagged": PER_KAT * len(view.bag),
        "Tuna left": PER_CAN * view.tuna,
        "Speed": PER_TURN_UNDER_PAR * under_par,
        "Guesses": PER_GUESS * (right - wrong),
    }
    if view.campaign:
        lines["Goals"] = PER_GOAL * sum(night.is_won for night in view.campaign.nights_so_far)
    return lines


def score(view: View) -> int:
    return max(0, sum(score_lines(view).values()))

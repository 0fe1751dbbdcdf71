"""Hold the odds that the coach of Celeb Dogs gives against what the real engine then does."""

from collections import defaultdict

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.view import Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.dare import Answer, Dare, chance_against_dare, chance_if_accepted
from tests.support.tables import seated

MOST_ROUNDS = 30


def audit(rules, seats, pack, seeds):
    """For each kind of forecast, pairs of the chance given and whether he won."""
    found = defaultdict(list)
    for seed in seeds:
        game, dice = DogsGame(seated(rules, seats, seed, cards=16), pack), Dice(seed, 77)
        game.begin()
        said = None
        while not game.is_over and game.turn < MOST_ROUNDS:
            view, turn = game.view(), game.turn
            action = game.forced_action() or _bold_action(view, dice)
            said = said or _forecast(game.coach(view), view, action)
            game.play(action)
            if game.turn > turn and said:
                (kind, seat, chance), played, said = said, game.view().rounds[-1], None
                if chance is not None and not played.backed_down:
                    found[kind].append((chance, played.winner == seat))
    return found


def _bold_action(view, dice):
    if view.asked == "answer":
        return Answer(True)
    action = dice.pick(view.legal_actions())
    return Dare(action.category) if view.can_dare and dice.chance(50) else action


def _forecast(coach, view, action):
    match action:
        case Pick(category):
            chances = coach.chances()
            return "a pick", view.seat, chances and chances[category]
        case Dare(category):
            return "his dare", view.seat, chance_if_accepted(coach, category)
        case Answer():
            return "their dare", view.seat, chance_against_dare(coach, view.named)
    return None


def surprise(pairs):
    """How many standard errors the wins are from those forecast, in the worst fifth of the range.

    A certainty that fails is infinitely surprising.
    """
    if any(chance in (0, 1) and won != chance for chance, won in pairs):
        return float("inf")
    fifths = defaultdict(list)
    for chance, won in pairs:
        fifths[min(4, int(chance * 5))].append((chance, won))
    return max(
        abs(sum(won - chance for chance, won in part))
        / (1 + sum(chance * (1 - chance) for chance, _ in part)) ** 0.5
        for part in fifths.values()
    )

"""The rules that a player may pick. Each is one class, and `base.py` says what it must supply."""

from kats_and_dogs.dogs.engine.rule_set import Rules
from kats_and_dogs.dogs.rules.classic import Classic
from kats_and_dogs.dogs.rules.dare import DoubleDogDare
from kats_and_dogs.dogs.rules.playground import Playground
from kats_and_dogs.dogs.setup import RulesName

RULES: dict[RulesName, type[Rules]] = {
    "classic": Classic,
    "playground": Playground,
    "dare": DoubleDogDare,
}

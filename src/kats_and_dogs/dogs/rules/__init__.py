"""The rule sets that a player may pick, in the order of the menu."""

from kats_and_dogs.dogs.rules.classic import Classic
from kats_and_dogs.dogs.rules.dare import DoubleDogDare
from kats_and_dogs.dogs.rules.family import Family
from kats_and_dogs.dogs.rules.playground import Playground

RULE_SETS = {rules.key: rules for rules in (Classic, DoubleDogDare, Playground, Family)}

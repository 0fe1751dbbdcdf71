"""The campaign's numbers. A breed's, a gadget's and a terrain's own are beside its definition."""

from kats_and_dogs.kats.engine.rules import Crowd

NIGHTS = (
    Crowd(stupid=3, smart=3),
    Crowd(stupid=3, smart=7),
    Crowd(stupid=4, smart=9),
    Crowd(stupid=4, smart=10),
    Crowd(stupid=4, smart=11),
    Crowd(stupid=4, smart=12),
    Crowd(stupid=3, smart=11),
)
BELL_TURNS = 25
REWARD = 1  # cans for clearing a night before the bell
FULL_LARDER = 5  # no reward takes him past this many
OFFERS = 3
NEW_TELL_NIGHTS = (3, 5, 7)  # besides the first

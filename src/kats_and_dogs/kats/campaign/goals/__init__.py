"""What a night can ask of him."""

from kats_and_dogs.kats.campaign.goals.errands import Heist, HoldOut, Rescue
from kats_and_dogs.kats.campaign.goals.goal import Goal
from kats_and_dogs.kats.campaign.goals.manhunts import (
    BagTheEmpress,
    BagTheLieutenant,
    FindTheRingleader,
)
from kats_and_dogs.kats.content.tables import Table

EVERYDAY_GOALS = (FindTheRingleader(), Rescue(), Heist(), HoldOut())
_CLEAR = Goal()
GOALS = Table[Goal](_CLEAR, *EVERYDAY_GOALS, BagTheLieutenant(), BagTheEmpress(), stand_in=_CLEAR)

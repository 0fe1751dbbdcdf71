"""The campaign's events refuse what no real run could have recorded."""

import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.campaign.events import NightBegan, NightCleared, Offered, RoutesOffered
from kats_and_dogs.kats.campaign.goals.goal import SitePlaced, SiteReached
from kats_and_dogs.kats.campaign.plan import CampaignPlanned
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import started

DAWN = NightCleared(0, ("tuna",))


@pytest.mark.parametrize(
    ("happening", "reason"),
    [
        ([NightBegan(1, 0), NightBegan(0, 0)], "no night 0"),
        ([NightBegan(7, 0), NightBegan(8, 0)], "no night 8"),
        ([NightCleared(0, ())], "1 to 9"),
        ([DAWN, Offered(("tuna",) * 9), Offered(("tuna",) * 10)], "1 to 9"),
        ([DAWN, RoutesOffered(())], "1 to 9"),
        ([Offered(("tuna",))], "not dawn"),
        ([RoutesOffered((Route("Park", "hold", (), ""),))], "not dawn"),
        ([CampaignPlanned("Town", ("chonk",), "baron")], "planned twice"),
        ([SitePlaced("van", (1, 0)), SitePlaced("van", (9, 9))], "9, 9"),
        ([SitePlaced("van", (1, 0)), SiteReached((1, 0)), SiteReached((1, 0))], "no site"),
    ],
)
def test_the_last_of_these_is_refused(happening, reason):
    game, (*sound, damaged) = started("@.k"), happening
    game._carry_out(sound, None)
    with pytest.raises(UserError, match=reason):
        game._carry_out([damaged], None)


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (NightBegan(1, 0), "no plan"),
        (CampaignPlanned("Town", (), "baron"), "no breeds"),
        (CampaignPlanned("x" * 101, ("chonk",), "baron"), "over 100"),
    ],
)
def test_a_run_must_open_with_a_sound_plan(event, reason):
    with pytest.raises(UserError, match=reason):
        KatsGame(Setup(campaign=True))._carry_out([event], None)

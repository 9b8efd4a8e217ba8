"""A date's deal never changes. If tuning the solver breaks this, players get different dailies."""

from datetime import date, timedelta
from itertools import islice

import pytest

from solitaire._coach.dealing import confirmed_deal, daily_deals
from solitaire._games import variant_with
from tests.helpers import finish

# For each day of 2027, how many of its candidates are passed over. Most days take the first.
PASSED_OVER = {
    "klondike": {
        "01-09": 2,
        "01-11": 1,
        "01-24": 1,
        "01-25": 1,
        "01-27": 1,
        "01-29": 1,
        "02-06": 1,
        "02-21": 1,
        "03-03": 1,
        "03-14": 1,
        "03-26": 1,
        "04-08": 1,
        "04-17": 1,
        "04-21": 1,
        "04-24": 1,
        "05-01": 1,
        "05-09": 1,
        "05-19": 1,
        "05-27": 1,
        "05-31": 1,
        "06-01": 1,
        "06-03": 1,
        "06-04": 1,
        "06-27": 1,
        "07-01": 2,
        "08-05": 1,
        "08-13": 1,
        "08-15": 1,
        "09-15": 1,
        "09-19": 1,
        "09-22": 1,
        "09-29": 1,
        "10-10": 1,
        "10-24": 1,
        "10-31": 1,
        "11-14": 1,
        "11-24": 1,
        "12-01": 1,
        "12-04": 1,
        "12-06": 2,
        "12-07": 1,
        "12-12": 1,
        "12-18": 1,
        "12-28": 1,
    },
    "ember": {},
    "spider": {},
    "freecell": {
        "03-07": 1,
        "04-13": 1,
        "06-24": 1,
        "08-12": 1,
        "08-16": 1,
        "08-18": 1,
        "08-24": 1,
        "09-29": 1,
        "10-05": 1,
        "11-04": 1,
        "11-17": 1,
    },
}


@pytest.mark.parametrize("game", PASSED_OVER)
def test_a_year_of_dailies_is_as_first_released(game):
    for day in ((date(2027, 1, 1) + timedelta(number)).isoformat() for number in range(365)):
        expected = next(islice(daily_deals(game, day), PASSED_OVER[game].get(day[5:], 0), None))
        assert finish(confirmed_deal(variant_with(game), daily_deals(game, day))).number == expected


# The same for the first quarter, a digit a day: these games pass over too many to list by date.
PASSED_OVER_BY_DAY = {
    "pyramid": "100010100020100001211000000001001001100100100"
    "000022001002000100010000000001000000101100000",
    "tripeaks": "000000001000000000000000010000000000000001010"
    "000000010000000000000000000000000100000000000",
}


@pytest.mark.parametrize("game", PASSED_OVER_BY_DAY)
def test_a_quarter_of_dailies_is_as_first_released(game):
    for number, passed_over in enumerate(PASSED_OVER_BY_DAY[game]):
        day = (date(2027, 1, 1) + timedelta(number)).isoformat()
        expected = next(islice(daily_deals(game, day), int(passed_over), None))
        assert finish(confirmed_deal(variant_with(game), daily_deals(game, day))).number == expected

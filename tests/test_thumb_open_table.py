"""One worked position for each rule of thumb of FreeCell and Ember."""

from solitaire._games import variant_with
from solitaire._notation.board import read_board
from solitaire._parts.rules_of_thumb import Glance
from tests.helpers import board


def ruling(name, game, columns, option=None, **lines):
    """The written moves that keep a rule, and those that break it."""
    variant = variant_with(game, option)
    state = read_board(variant, board(game, columns, option, **lines))
    thumb = variant.rules_of_thumb
    (rule,) = (rule for rule in thumb.course if rule.name == name)
    sides = rule.ruling(Glance(variant.rules.sight(state), thumb.obvious_moves(state)))
    return [{variant.notation.write_move(state, move) for move in side} for side in sides]


def moves(sources, targets):
    return {source + target for source in sources for target in targets}


def test_a_park_should_uncover_a_card_of_use():
    # Only the first column has a ten, which can go home, just under its last card.
    columns = ["TC KC", "TD JC KD", "TH TS JD JH JS QC QD QH QS KH KS"]
    keeping, breaking = ruling("park_to_free", "ember", columns, 2, Foundations="C-9 D-9 H-9 S-9")
    assert keeping == moves("1", "ab45678")
    assert breaking == moves("23", "ab45678")


def test_digging_should_start_in_the_column_that_is_easiest_to_empty():
    # The Kings fit nowhere, and the columns hold one, one and two of them.
    columns = ["QC KC", "QD KD", "QH QS KH KS"]
    keeping, breaking = ruling("park_to_empty", "ember", columns, 2, Foundations="C-J D-J H-J S-J")
    assert keeping == moves("12", "ab45678")
    assert breaking == moves("3", "ab45678")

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


def test_a_run_should_be_split_over_a_card_that_can_go_home():
    columns = ["QC JH", "QH KC KD KH KS QS"]
    keeping, breaking = ruling(
        "open_run_for_home", "ember", columns, 2, Foundations="C-J D-Q H-T S-J"
    )
    assert keeping == {"12"}
    assert moves("12", "ab3") <= breaking
    assert "1h" not in breaking


def test_the_build_that_uncovers_a_card_of_use_comes_first():
    # Both red Queens fit the King of clubs, but only one lies on a card that can go home.
    columns = ["JD QH", "KD QD", "JH KH KS KC"]
    keeping, breaking = ruling(
        "build_that_opens", "ember", columns, 2, Foundations="C-Q D-T H-T S-Q"
    )
    assert (keeping, breaking) == ({"13"}, {"23"})


def test_an_empty_column_should_take_the_longest_run():
    columns = ["KD KC QH", "KH KS"]
    keeping, breaking = ruling(
        "longest_run_to_space", "freecell", columns, Foundations="C-Q D-Q H-J S-Q"
    )
    assert {move[0] for move in keeping} == {"1"}
    assert len(keeping) == 6
    assert moves("2", "345678") <= breaking
    assert len(breaking) == 12

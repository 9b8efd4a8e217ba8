"""Worked positions, each with the reason that a player should read."""

import re

from solitaire._coach.review.payoff import reason_for_move
from solitaire._core.english import english
from solitaire._core.state import Move, Sight
from solitaire._games import variant_at
from solitaire._games.pyramid.rules import PyramidState
from solitaire._games.tripeaks.rules import TriPeaksState
from tests.helpers import finish
from tests.test_dead_end import cards, position

KLONDIKE, KLONDIKE_3, SPIDER, FREECELL, PYRAMID, TRIPEAKS = map(
    variant_at, ("klondike/1", "klondike/3", "spider/2", "freecell", "pyramid", "tripeaks")
)


def brief(message):
    """In English, with cards written as on a board."""
    pattern = r"(?:(\d+)|([AJQK])\w+) of ([cdhs])\w+"
    return re.sub(pattern, lambda m: (m[1] or m[2]) + m[3].upper(), english(message))


def moves(variant, state, words):
    made = []
    for word in words.split():
        made.append(variant.notation.read_move(state, word))
        state = variant.rules.result(state, made[-1])
    return made


def reason(variant, state, played, better):
    (move,), line = moves(variant, state, played), moves(variant, state, better)
    return brief(finish(reason_for_move(variant, Sight(state), move, line)).text)


def places(**at):
    """`p28="5H"` puts a card in the last place."""
    return tuple(cards(at[f"p{n}"])[0] if f"p{n}" in at else None for n in range(1, 29))


def test_a_lost_place_comes_with_what_it_would_have_freed():
    state = position(KLONDIKE, "? 7S", "? ? 6H", rest="? KS", waste="6D")
    assert reason(KLONDIKE, state, "w1", "21") == (
        "The 6H would have led to turning up a card. "
        "The 6D took the only place for the 6H, which lies on 2 hidden cards."
    )


def test_a_king_takes_no_kings_place_with_two_columns_empty():
    state = position(KLONDIKE, "", "", "? KC", rest="? 9S", waste="KD")
    said = reason(KLONDIKE, state, "w1", "31")
    assert "place" not in said and "filled" not in said


def test_a_card_that_has_not_shown_is_not_named():
    state = position(KLONDIKE, "? TH", rest="? KS", waste="9C", stock="? ? ?")
    said = reason(KLONDIKE, state, "w1", "s")
    assert said.startswith("The 9C turned up nothing.") and "9S" not in said


def test_a_move_that_the_better_line_also_makes_took_no_place():
    state = position(KLONDIKE, "? QS", "? 5D", "? 6C", rest="? KS", waste="JH JD")
    assert "place" not in reason(KLONDIKE, state, "w1", "23 w1")


def test_a_stock_card_that_no_longer_comes_up_is_told_with_its_use():
    state = position(KLONDIKE_3, "? 9S", "? 4D", rest="? KS", waste="2C 8H", stock="3C TD TH")
    assert reason(KLONDIKE_3, state, "w1", "s s s w2") == (
        "Playing 3C, 8H, in that order, would have led to playing 2 cards from the stock. "
        "Taking the 8H shifted the threes, so drawing no longer brought up the 3C."
    )


def test_twins_are_told_by_their_columns():
    state = position(SPIDER, "? 6S", "? 5S", "? ? ? 5S", rest="? KH")
    assert reason(SPIDER, state, "21", "31") == (
        "You could dig under the 5S in column 3, which hid 3 cards, "
        "or under the 5S in column 2, which hid 1, but not both."
    )


def test_coach_does_not_say_that_a_card_frees_itself():
    state = position(SPIDER, "? KS KS", "", "", rest="? 9H")
    said = brief(SPIDER.narrator.reason(state, [Move("1", "2"), Move("1", "3")], 1))
    assert said == "It frees the other KS, which lies under it."


def test_a_stranded_card_is_told_as_the_loss_that_it_is():
    state = PyramidState(places(p1="5C", p2="5S"), cards("8D"), (), 0)
    assert reason(PYRAMID, state, "5S+8D", "s").startswith(
        "The 8D was the last partner left for the 5C, so the pyramid can no longer be cleared."
    )


def test_the_longer_run_is_praised_and_never_the_shorter():
    state = TriPeaksState(places(p19="6H", p22="7S", p25="4C"), cards("?"), cards("5D"), 0)
    assert reason(TRIPEAKS, state, "4C", "6H") == (
        "Playing 6H, 7S, in that order, would have led to clearing 2 cards. The 4C leads to only 1."
    )
    long, short = moves(TRIPEAKS, state, "6H")[0], moves(TRIPEAKS, state, "4C")[0]
    why = TRIPEAKS.explainer.explain(Sight(state), short, [long])
    assert (why.theme, why.numbers) == ("shorter_run", (2, 1))
    assert TRIPEAKS.explainer.explain(Sight(state), long, [short]).theme != "shorter_run"


def test_a_card_that_should_have_stayed_is_told_by_the_draws_that_would_play():
    state = TriPeaksState(places(p19="6H", p25="TC"), cards("?"), cards("5D"), 0)
    assert reason(TRIPEAKS, state, "6H", "s") == (
        "With the 6H left in place, 15 of the unseen cards would let you play when drawn. "
        "After its run, only 8 would."
    )


def test_an_open_table_names_the_card_that_would_have_gone_up():
    state = position(FREECELL, "AS 9H", "5C 5D", rest="KS KC", reserves=(*cards("KD KH 7D"), None))
    assert reason(FREECELL, state, "2d", "1d 1h") == (
        "Playing 9H, AS, in that order, would have let the AS go up. "
        "Parking the 5D took the room that moving the 9H needed."
    )

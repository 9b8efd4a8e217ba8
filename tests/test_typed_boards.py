"""Boards and moves as people type them for other solvers."""

import re

import pytest

import solitaire
from solitaire._notation.links import board_link
from solitaire._notation.moves import with_autoplay
from tests.bridge_client import Client
from tests.helpers import board


def columns_of(position):
    return [cards for name, cards in position.piles.items() if name.isdigit()]


def bare(cards):
    return " ".join(cards).replace("<", "").replace(">", "")


@pytest.mark.parametrize(("game", "option"), [("klondike", 1), ("spider", 2)])
@pytest.mark.parametrize(
    "form", ["Talon: {stock}\n{columns}", "{stock}\n{columns}", "{columns}\n{rows}"]
)
def test_columns_in_the_shape_of_a_deal_are_a_deal(game, option, form):
    start = solitaire.deal(game, 8, option)
    stock, columns = start.piles["s"][::-1], "\n".join(map(bare, columns_of(start)))
    rows = "\n".join(bare(stock[at : at + 10]) for at in range(0, len(stock), 10))
    text = form.format(stock=bare(stock), columns=columns, rows=rows)
    assert solitaire.read_board(game, text.lower(), option) == start


def test_numbered_piles_list_the_top_card_first():
    position = solitaire.deal("klondike", 1).play("s s wh s s")
    piles = position.piles
    columns = [
        " ".join(cards[::-1]).replace(" <", "-").replace(">", "") for cards in columns_of(position)
    ]
    lines = [bare(piles["w"][::-1]), *columns, bare(piles["s"][::-1]), "AC", "", "", ""]
    text = "\n".join(f"{number:2}: {line}" for number, line in enumerate(lines))
    assert solitaire.read_board("klondike", text).board == position.board


def test_a_deck_on_one_line_with_noughts_for_tens():
    start = solitaire.deal("freecell", 8)
    deck = [columns_of(start)[at % 8][at // 8] for at in range(52)]
    assert solitaire.read_board("freecell", " ".join(deck).replace("T", "0")) == start


@pytest.mark.parametrize("game", ["pyramid", "tripeaks", "spider"])
@pytest.mark.parametrize("suits", ["CDHS", "HS"])
def test_ranks_alone_will_do_where_suits_play_no_part(game, suits):
    def without(suits, text):
        return re.sub(rf"(?<=[2-9ATJQK])[{suits}]\b", "", text)

    text = solitaire.deal(game, 8).board
    found = solitaire.read_board(game, without(suits, text))
    assert without("CDHS", found.board) == without("CDHS", text)


@pytest.mark.parametrize("game", ["klondike", "freecell", "pyramid"])
def test_another_form_is_refused_with_an_example(game):
    with pytest.raises(solitaire.BoardError, match=r"can be written like this.* / .*[2-9][CDHS]"):
        solitaire.read_board(game, "ace of spades, two of hearts")


def test_a_catalogue_moves_whole_runs_and_leaves_out_safe_cards():
    home = "H-T S-9 C-K D-K"
    text = board("freecell", ["KH TS KS QH JS", "", "JH QS"], Foundations=home)
    start = solitaire.read_board("freecell", text)
    moves = with_autoplay(start._variant, start._state, "12")
    assert moves == "12v3 1h 2h"


def test_a_pasted_link_opens():
    client, start = Client("#game=freecell"), solitaire.deal("tripeaks", 8)
    for link in ("#game=klondike&draw=3&deal=24", board_link(start._variant, start._state)):
        assert client.send("draft-paste", board=f"http://localhost/{link}")["link"] == link


def test_one_press_reverses_a_stock_with_the_wastes_card():
    client, start = Client("#game=freecell"), solitaire.deal("tripeaks", 8)
    draft = client.send("draft-paste", board=start.board, variant="tripeaks")["draft"]
    client.send("draft-solve", **draft)
    assert client.mode["steps"]["stockOrder"]
    client.send("entry-reverse")
    state, before = client.line.state, start._state
    assert state.waste + state.stock == (before.waste + before.stock)[::-1]

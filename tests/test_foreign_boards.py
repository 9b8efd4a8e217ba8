"""Other programs' boards, as those programs really print them."""

import json
import re

import pytest

import solitaire


def as_json(position, name):
    columns = [cards for pile, cards in position.piles.items() if pile.isdigit()]
    return json.dumps({"tableau piles": [list(map(name, cards)) for cards in columns]})


def by_number(card):
    return f"{'A23456789TJQK'.index(card[0]) + 1}{card[1]}"


def test_cards_before_the_arrow_are_the_waste_with_its_top_first():
    position = solitaire.deal("klondike", 24, 3).play("s s")
    waste, stock = (re.search(f"{name}: (.*)\n", position.board) for name in ("Waste", "Talon"))
    line = f"Talon: {' '.join(reversed(waste[1].split()))} ==> {stock[1]} <==\n"
    text = position.board.replace(waste[0], "").replace(stock[0], line)
    assert solitaire.read_board("klondike", text, 3).board == position.board
    with pytest.raises(solitaire.BoardError, match="Waste"):
        solitaire.read_board("klondike", f"{text}Waste: AS", 3)


@pytest.mark.parametrize("name", [by_number, str.lower])
@pytest.mark.parametrize("form", ["{}", "My deal:\n```json\n{}\n```\nThanks"])
def test_json_may_number_its_ranks_use_lower_case_and_stand_in_a_fence(name, form):
    position = solitaire.deal("freecell", 24)
    assert solitaire.read_board("freecell", form.format(as_json(position, name))) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"tableau piles": ' + "[" * 20_000, "nested too deep"),
        ("[" * 50 + "]" * 50, "nested too deep"),
        ('{"tableau piles": [], "foundation": ["\u212aS"]}', "not a card"),
        ('{"tableau piles": [["14S"]]}', "not a card"),
        ("[1]", "tableau piles"),
    ],
    ids=range(5),
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(solitaire.BoardError, match=cause):
        solitaire.read_board("klondike", text)

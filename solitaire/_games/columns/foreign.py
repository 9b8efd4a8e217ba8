"""Other programs' boards, put into our own board text so that one reader checks them all."""

import json
import re

from solitaire._core.cards import DECK, RANKS, SUITS
from solitaire._core.errors import BoardError
from solitaire._core.messages import quoted, say
from solitaire._core.sheet import Sheet, TextLine
from solitaire._core.text import is_too_deep, plain_lines, without_marks

_DEAL_DIGITS = 156
_DIGIT_COLUMNS = 7
_ROW_LENGTHS = [8] * 6 + [4]
_PILE_COUNT = 13  # in a numbered printout: the waste, the columns, the stock and the foundations
_ARROW, _CLOSING_ARROW = "==>", "<=="
_RANK_NAMED = {str(number): rank for number, rank in enumerate(RANKS, 1)} | {
    rank: rank for rank in RANKS
}


def as_board_text(text: str, hides_cards: bool) -> str:
    """Convert another program's board. Text in no known form is returned unchanged."""
    bare = without_marks(text).strip()
    if bare.startswith(("{", "[")):
        return _from_json(without_marks(text), hides_cards)
    digits = "".join(bare.split())
    if len(digits) > _DEAL_DIGITS // 2 and digits.isascii() and digits.isdigit():
        return _from_digits(digits)
    rows = [line.split() for line in plain_lines(text) if line]
    if _is_numbered(rows):
        return _from_numbered_piles(plain_lines(text))
    if not hides_cards and [len(row) for row in rows] == [len(DECK)] and ":" not in text:
        return _columns([rows[0][index :: _ROW_LENGTHS[0]] for index in range(_ROW_LENGTHS[0])])
    if [len(row) for row in rows] == _ROW_LENGTHS and ":" not in "".join(plain_lines(text)):
        return _columns(
            [[row[index] for row in rows if row[index:]] for index in range(_ROW_LENGTHS[0])]
        )
    return text.replace(_ARROW, f" {_ARROW} ").replace(_CLOSING_ARROW, " ")


def waste_and_stock(sheet: Sheet) -> tuple[TextLine, TextLine]:
    """Some programs write the waste on the talon's line: top card first, before an arrow."""
    waste, talon = sheet.line("Waste"), sheet.line("Talon")
    if _ARROW not in talon.words:
        return waste, talon
    at = talon.words.index(_ARROW)
    if at and waste.words:
        raise talon.fault(say("board.repeated_label", label="Waste"))
    before, after = talon._replace(words=talon.words[:at][::-1]), talon.words[at + 1 :]
    return before if at else waste, talon._replace(words=after)


def _columns(columns: list[list[str]]) -> str:
    return "".join(f": {' '.join(column)}\n" for column in columns)


def _is_numbered(rows: list[list[str]]) -> bool:
    labels = [row[0].partition(":")[:2] for row in rows]
    numbers = [(str(number), ":") for number in range(_PILE_COUNT)]
    return len(rows) > _DIGIT_COLUMNS + 1 and labels == numbers[: len(rows)]


def _from_numbered_piles(lines: list[str]) -> str:
    """Read a numbered printout: each pile's top card first, and a dash for face down."""
    waste, *piles = (re.findall(r"-?[^\s-]+", line.partition(":")[2]) for line in lines if line)
    columns = [
        [f"<{word[1:]}>" if word.startswith("-") else word for word in reversed(pile)]
        for pile in piles[:_DIGIT_COLUMNS]
    ]
    stock, *homes = piles[_DIGIT_COLUMNS:]
    labelled = {"Foundations": _foundations(homes), "Talon": stock, "Waste": waste[::-1]}
    return _labelled(labelled) + _columns(columns)


def _labelled(lines: dict[str, list[str]]) -> str:
    return "".join(f"{label}: {' '.join(words)}\n" for label, words in lines.items() if words)


def as_a_deal(sheet: Sheet, column_sizes: list[int], stock_size: int) -> Sheet:
    """Take columns in the shape of a deal, with a full stock, to be face down but for their ends.

    The stock may be unlabelled, on any lines before the columns or after them.
    """
    rows, count = sheet.rows, len(column_sizes)
    if any(word.startswith("<") for row in rows for word in row.words):
        return sheet
    for columns, others in ((rows[:count], rows[count:]), (rows[-count:], rows[:-count])):
        lines = [sheet.line("Talon"), *others]
        stock = [word for line in lines for word in line.words]
        if [len(row.words) for row in columns] == column_sizes and len(stock) == stock_size:
            talon = TextLine(next(line.number for line in lines if line.words), stock)
            turned = [
                TextLine(number, [*(f"<{word}>" for word in words[:-1]), words[-1]])
                for number, words in columns
            ]
            return Sheet(sheet.labelled | {"Talon": talon}, turned, [])
    return sheet


def _from_digits(digits: str) -> str:
    """Read three digits a card: each dealt row from its face-up card, then the stock."""
    if len(digits) != _DEAL_DIGITS:
        raise BoardError(say("board.digit_count", count=len(digits), wanted=_DEAL_DIGITS))
    names = []
    for start in range(0, len(digits), 3):
        rank, suit = int(digits[start : start + 2]), int(digits[start + 2])
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
            raise BoardError(
                say("board.bad_digits", number=start // 3 + 1, word=digits[start : start + 3])
            )
        names.append(RANKS[rank - 1] + SUITS[suit - 1])
    cards, columns = iter(names), [list[str]() for _ in range(_DIGIT_COLUMNS)]
    for row in range(_DIGIT_COLUMNS):
        for index in range(row, _DIGIT_COLUMNS):
            columns[index].append(next(cards) if index == row else f"<{next(cards)}>")
    return f"Talon: {' '.join(cards)}\n{_columns(columns)}"


def _from_json(text: str, hides_cards: bool) -> str:
    """Read Solvitaire's JSON: a lower-case suit is face down, and the stock's top is last."""
    if is_too_deep(text):
        raise BoardError(say("board.json_too_deep"))
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise BoardError(say("board.bad_json", line=error.lineno)) from None
    except ValueError:  # a number of thousands of digits
        fields = {}
    piles = fields.get("tableau piles") if isinstance(fields, dict) else None
    if not isinstance(piles, list):
        raise BoardError(say("board.json_field", name="tableau piles"))
    columns = [
        [
            f"<{name}>" if hides_cards and name[-1].islower() else name
            for name in _names(pile, "tableau piles")
        ]
        for pile in piles
    ]
    stock, waste, cells = (
        _names(fields.get(name, []), name) for name in ("stock", "waste", "cells")
    )
    lines = {
        "Foundations": _foundations(fields.get("foundation", fields.get("foundations", []))),
        "Talon": stock[::-1],
        "Waste": waste,
        "Freecells": cells,
    }
    return _labelled(lines) + _columns(columns)


def _names(cards: object, field: str) -> list[str]:
    if not isinstance(cards, list):
        raise BoardError(say("board.json_field", name=field))
    for card in cards:
        is_plain = isinstance(card, str) and card.isascii() and len(card) > 1
        if not (is_plain and card[:-1].upper() in _RANK_NAMED and card[-1].upper() in SUITS):
            raise BoardError(say("board.unknown_card", word=quoted(card)))
    return [_RANK_NAMED[card[:-1].upper()] + card[-1] for card in cards]


def _foundations(piles: object) -> list[str]:
    """Read foundations given as piles or as cards, with all their cards or only the tops."""
    if isinstance(piles, list):
        piles = [card for pile in piles for card in (pile if isinstance(pile, list) else [pile])]
    names = [name.upper() for name in _names(piles, "foundation")]
    tops = {
        suit: rank
        for rank, suit in sorted(
            (tuple(name) for name in names), key=lambda card: RANKS.index(card[0])
        )
    }
    return [f"{suit}-{rank}" for suit, rank in tops.items()]

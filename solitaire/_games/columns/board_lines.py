"""Each kind of line in the board text of a column game."""

from solitaire._core.cards import KING, NAMES, RANKS, SUITS, Card, Cards, name_of
from solitaire._core.errors import OtherGamesBoard
from solitaire._core.messages import quoted, say
from solitaire._core.sheet import Sheet, TextLine, is_face_down
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import ColumnState

_TOPS = "0" + RANKS  # of a foundation, by its height
_HEIGHTS = {name: height for height, name in enumerate(_TOPS)} | {"10": 10}
_FOUNDATION_ORDER = "HCDS"


def side_piles(state: ColumnState) -> dict[str, list[str]]:
    """The words of each labelled line that a game may have."""
    heights = dict(zip(SUITS, state.home, strict=True))
    return {
        "Foundations": [f"{suit}-{_TOPS[min(heights[suit], KING)]}" for suit in _FOUNDATION_ORDER],
        "Freecells": ["-" if card is None else NAMES[card] for card in state.reserves],
        "Talon": list(map(name_of, state.stock)),
        "Waste": list(map(name_of, state.waste)),
    }


def read_columns(rules: ColumnRules, sheet: Sheet) -> list[tuple[Cards, int]]:
    """The cards of each, and how many of them are face down."""
    return [_read_column(rules, line) for line in _with_blank_columns(sheet, rules.column_count)]


def _with_blank_columns(sheet: Sheet, wanted: int) -> list[TextLine]:
    """Older boards write an empty column as a blank line. Read it so where that fits."""
    labelled, columns, blanks = sheet
    if not columns or len(columns) >= wanted:
        return columns
    first, last = columns[0].number, columns[-1].number
    heading = max((line.number for line in labelled.values() if line.number < first), default=0)
    between = [line for line in blanks if first < line.number < last]
    before = [line for line in blanks if heading < line.number < first]
    after = [line for line in blanks if line.number > last]
    missing = wanted - len(columns)
    for leading in ([], before) if len(between) == missing else (before, []):
        # Spare blank lines at the very end are only padding.
        if 0 <= (trailing := missing - len(leading) - len(between)) <= len(after):
            return sorted(columns + leading + between + after[:trailing])
    return columns


def _read_column(rules: ColumnRules, line: TextLine) -> tuple[Cards, int]:
    cards = line.cards()
    hidden = sum(map(is_face_down, line.words))
    if hidden and not rules.hides_cards:
        raise line.fault(say("board.no_face_down"), OtherGamesBoard)
    if not all(map(is_face_down, line.words[:hidden])):
        raise line.fault(say("board.face_down_on_face_up"))
    if 0 < hidden == len(cards):
        raise line.fault(say("board.face_down_on_top", card=name_of(cards[-1])))
    return cards, hidden


def read_foundations(line: TextLine) -> tuple[int, ...]:
    heights: dict[str, int] = {}
    for word in line.words:
        suit, _, top = word.partition("-")
        if len(suit) != 1 or suit not in SUITS or top not in _HEIGHTS:
            raise line.fault(say("board.bad_foundation", word=quoted(word)))
        if suit in heights:
            raise line.fault(say("board.repeated_foundation", suit=suit))
        heights[suit] = _HEIGHTS[top]
    return tuple(heights.get(suit, 0) for suit in SUITS)


def read_reserves(rules: ColumnRules, line: TextLine) -> tuple[Card | None, ...]:
    slots = [None if word == "-" else line.card(word) for word in line.words]
    if any(card is not None for card in slots[rules.reserve_count :]):
        fault = say("board.too_many_reserves", found=len(slots), most=rules.reserve_count)
        raise line.fault(fault, OtherGamesBoard)
    return tuple((slots + [None] * rules.reserve_count)[: rules.reserve_count])

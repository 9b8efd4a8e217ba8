"""Board text: the format of Freecell Solver and PySolFC, extended."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from solitaire._core.cards import (
    KING,
    NAMES,
    RANKS,
    SUITS,
    UNKNOWN,
    UNKNOWN_NAME,
    Card,
    Cards,
    name_of,
    rank_of,
    suit_of,
)
from solitaire._core.errors import BoardError
from solitaire._core.game import Variant
from solitaire._core.messages import Message, quoted, say, together
from solitaire._core.rules import Rules, Tally
from solitaire._core.state import State
from solitaire._games import GAMES
from solitaire._notation.foreign import as_board_text
from solitaire._notation.text import plain_lines

MAX_BOARD_BYTES = 64 * 1024

_LABELS = {
    "FOUNDATIONS": "Foundations",
    "FOUNDATION": "Foundations",
    "FOUNDS": "Foundations",
    "FREECELLS": "Freecells",
    "FC": "Freecells",
    "TALON": "Talon",
    "WASTE": "Waste",
}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2)
_CARDS = {name: card for card, name in enumerate(NAMES)}
_CARDS |= {f"10{suit}": _CARDS[f"T{suit}"] for suit in SUITS}
_HEIGHTS = {name: height for height, name in enumerate("0" + RANKS)} | {"10": 10}
_FOUNDATION_ORDER = "HCDS"


class _Line(NamedTuple):
    number: int
    words: list[str]

    def fault(self, fault: Message) -> BoardError:
        return BoardError(say("board.on_line", line=self.number, fault=fault))

    def card(self, word: str) -> Card:
        if word not in _CARDS:
            raise self.fault(say("board.unknown_card", word=quoted(word)))
        return _CARDS[word]


def write_board(rules: Rules, state: State) -> str:
    home = [("0" + RANKS)[state.home[SUITS.index(suit)] % (KING + 1)] for suit in _FOUNDATION_ORDER]
    labelled = {
        "Foundations": [f"{suit}-{top}" for suit, top in zip(_FOUNDATION_ORDER, home, strict=True)],
        "Freecells": ["-" if card is None else NAMES[card] for card in state.reserves],
        "Talon": list(map(name_of, state.stock)),
        "Waste": list(map(name_of, state.waste)),
    }
    lines = [[f"{label}:", *labelled[label]] for label in rules.board_lines]
    for tally, count in zip(rules.tallies, state.tallies, strict=True):
        lines.append([f"{tally.label}:", str(count)])
    for column, hidden in zip(state.columns, state.hidden, strict=True):
        names = list(map(name_of, column))
        lines.append([":", *(f"<{name}>" for name in names[:hidden]), *names[hidden:]])
    return "".join(" ".join(line) + "\n" for line in lines)


def read_board(variant: Variant, text: str) -> State:
    rules = variant.rules
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise BoardError(say("board.too_large"))
    labelled, column_lines = _sort_lines(rules, as_board_text(text))
    absent = _Line(0, [])
    columns = [_read_column(rules, line) for line in column_lines]
    state = State(
        columns=tuple(cards for cards, _ in columns),
        hidden=tuple(hidden for _, hidden in columns),
        home=_read_foundations(labelled.get("Foundations", absent)),
        reserves=_read_reserves(rules, labelled.get("Freecells", absent)),
        stock=_read_cards(labelled.get("Talon", absent)),
        waste=_read_cards(labelled.get("Waste", absent)),
        tallies=tuple(
            _read_tally(tally, labelled.get(tally.label, absent)) for tally in rules.tallies
        ),
    )
    if len(columns) != rules.column_count:
        raise BoardError(
            say(
                "board.column_count",
                game=variant.game.title,
                wanted=rules.column_count,
                found=len(columns),
            )
        )
    if "Foundations" not in rules.board_lines:
        state = state._replace(home=_finished_runs(rules, state))
    if state.waste[-1:] == (UNKNOWN,):
        raise labelled["Waste"].fault(say("board.unknown_on_waste"))
    _check_deck(rules, state)
    if fault := rules.layout_fault(state):
        raise BoardError(fault)
    return state._replace(score=rules.board_score(state))


def stated_lines(rules: Rules, text: str) -> dict[str, int]:
    """The labelled lines of a board that can be read, with the number of words in each."""
    labelled, _ = _sort_lines(rules, as_board_text(text))
    return {label: len(line.words) for label, line in labelled.items()}


@cache
def _labels() -> dict[str, str]:
    """Every game's, so that another game's line is told from a misspelt one."""
    variants = (variant for game in GAMES.values() for variant in game.variants())
    own = {tally.label for variant in variants for tally in variant.rules.tallies}
    return _LABELS | {label.upper(): label for label in own}


def _sort_lines(rules: Rules, text: str) -> tuple[dict[str, _Line], list[_Line]]:
    labelled: dict[str, _Line] = {}
    columns: list[_Line] = []
    blanks: list[_Line] = []
    for number, raw in enumerate(plain_lines(text.upper().translate(_SUIT_LETTERS)), 1):
        head, colon, rest = raw.partition(":")
        line = _Line(number, (rest if colon else head).split())
        if not raw:
            blanks.append(line)
        elif not (colon and head):
            columns.append(line)
        elif (label := _labels().get("".join(head.split()))) is None:
            raise line.fault(say("board.unknown_label", label=quoted(head)))
        elif label in labelled:
            raise line.fault(say("board.repeated_label", label=label))
        elif label in (*rules.board_lines, *(tally.label for tally in rules.tallies)):
            labelled[label] = line
        elif set(line.words) - {"-", *(f"{suit}-0" for suit in SUITS)}:
            raise line.fault(say("board.foreign_label", label=label))
    if not columns and not labelled:
        raise BoardError(say("board.empty"))
    return labelled, _with_blank_columns(columns, blanks, labelled.values(), rules.column_count)


def _with_blank_columns(
    columns: list[_Line], blanks: list[_Line], labelled: Iterable[_Line], wanted: int
) -> list[_Line]:
    """Older boards write an empty column as a blank line. Read it so where that fits."""
    if not columns or len(columns) >= wanted:
        return columns
    first, last = columns[0].number, columns[-1].number
    heading = max((line.number for line in labelled if line.number < first), default=0)
    between = [line for line in blanks if first < line.number < last]
    before = [line for line in blanks if heading < line.number < first]
    after = [line for line in blanks if line.number > last]
    missing = wanted - len(columns)
    for leading in ([], before) if len(between) == missing else (before, []):
        # Spare blank lines at the very end are only padding.
        if 0 <= (trailing := missing - len(leading) - len(between)) <= len(after):
            return sorted(columns + leading + between + after[:trailing])
    return columns


def _is_face_down(word: str) -> bool:
    return word == UNKNOWN_NAME or (word.startswith("<") and word.endswith(">"))


def _read_cards(line: _Line) -> Cards:
    names = (
        word[1:-1] if word != UNKNOWN_NAME and _is_face_down(word) else word for word in line.words
    )
    return tuple(UNKNOWN if name == UNKNOWN_NAME else line.card(name) for name in names)


def _read_column(rules: Rules, line: _Line) -> tuple[Cards, int]:
    cards = _read_cards(line)
    hidden = sum(map(_is_face_down, line.words))
    if hidden and not rules.hides_cards:
        raise line.fault(say("board.no_face_down"))
    if not all(map(_is_face_down, line.words[:hidden])):
        raise line.fault(say("board.face_down_on_face_up"))
    if 0 < hidden == len(cards):
        raise line.fault(say("board.face_down_on_top", card=name_of(cards[-1])))
    return cards, hidden


def _read_foundations(line: _Line) -> tuple[int, ...]:
    heights: dict[str, int] = {}
    for word in line.words:
        suit, _, top = word.partition("-")
        if len(suit) != 1 or suit not in SUITS or top not in _HEIGHTS:
            raise line.fault(say("board.bad_foundation", word=quoted(word)))
        if suit in heights:
            raise line.fault(say("board.repeated_foundation", suit=suit))
        heights[suit] = _HEIGHTS[top]
    return tuple(heights.get(suit, 0) for suit in SUITS)


def _read_reserves(rules: Rules, line: _Line) -> tuple[Card | None, ...]:
    slots = [None if word == "-" else line.card(word) for word in line.words]
    if any(card is not None for card in slots[rules.reserve_count :]):
        raise line.fault(say("board.too_many_reserves", found=len(slots), most=rules.reserve_count))
    return tuple((slots + [None] * rules.reserve_count)[: rules.reserve_count])


def _read_tally(tally: Tally, line: _Line) -> int:
    text = " ".join(line.words)
    if text and not (text.isdecimal() and len(text) < 5):
        raise line.fault(say(tally.unreadable, word=quoted(text)))
    return int(text) if text else tally.opening


def _finished_runs(rules: Rules, state: State) -> tuple[int, ...]:
    """Where the text has no foundations, what most ranks of a suit lack has gone home."""
    absent = Counter(rules.deck)
    absent.subtract(state.counted())
    if unknown := -absent.pop(UNKNOWN, 0):  # then they are the suits of which most is out of sight
        home = [0] * len(SUITS)
        for _ in range((absent.total() - unknown) // KING):
            suit = max(range(4), key=lambda suit: min(absent[card] for card in range(suit, 52, 4)))
            absent.subtract(range(suit, 52, 4))
            home[suit] += KING
        return tuple(home)
    by_suit = (sorted(absent[card] for card in range(suit, 52, 4)) for suit in range(4))
    return tuple(KING * max(0, counts[KING // 2]) for counts in by_suit)


def _check_deck(rules: Rules, state: State) -> None:
    found = state.counted()
    deck = Counter(rules.deck)
    unknown = found.pop(UNKNOWN, 0)
    extra, missing = found - deck, deck - found
    if unknown and not extra:
        if unknown != missing.total():
            raise BoardError(say("board.unknown_count", count=unknown, missing=missing.total()))
        return
    faults = {
        "board.foreign_cards": [card for card in extra if card not in deck],
        "board.doubled_cards": [card for card in extra if card in deck],
        "board.missing_cards": [] if unknown else list(missing),
    }
    if named := [say(key, cards=_listed(cards)) for key, cards in faults.items() if cards]:
        raise BoardError(together(named))


def _listed(cards: list[Card]) -> str:
    names = [NAMES[card] for card in sorted(cards, key=lambda c: (suit_of(c), rank_of(c)))]
    return " ".join(names[:13] + ["…"] * (len(names) > 13))

"""Board text, cut into lines and words. What they mean is for a game's notation to say."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solitaire._core.cards import (
    NAMES,
    SUITS,
    UNKNOWN,
    UNKNOWN_NAME,
    Card,
    Cards,
    rank_of,
    suit_of,
)
from solitaire._core.errors import BoardError, OtherGamesBoard
from solitaire._core.messages import Message, quoted, say, together

SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2)
CARD_NAMED = {name: card for card, name in enumerate(NAMES)}
CARD_NAMED |= {ten + suit: CARD_NAMED[f"T{suit}"] for ten in ("10", "0") for suit in SUITS}

_MOST_LISTED = 13  # cards, in one error


class Tally(NamedTuple):
    """A count that a game keeps in its positions, and its line in board text."""

    label: str
    title: str  # the code of its name in the page
    opening: int  # also its value where the line is absent
    unreadable: str  # the code of the error for a line that holds no number


class TextLine(NamedTuple):
    number: int
    words: list[str]  # in capitals, without any label

    def fault(self, fault: Message, kind: type[BoardError] = BoardError) -> BoardError:
        return kind(say("board.on_line", line=self.number, fault=fault))

    def card(self, word: str) -> Card:
        if word not in CARD_NAMED:
            raise self.fault(say("board.unknown_card", word=quoted(word)))
        return CARD_NAMED[word]

    def any_card(self, word: str) -> Card:
        """Read a card that may be face down or unknown."""
        name = word[1:-1] if word != UNKNOWN_NAME and is_face_down(word) else word
        return UNKNOWN if name == UNKNOWN_NAME else self.card(name)

    def cards(self) -> Cards:
        return tuple(map(self.any_card, self.words))


class Sheet(NamedTuple):
    labelled: dict[str, TextLine]
    rows: list[TextLine]  # those without a label
    blanks: list[TextLine]

    def line(self, label: str) -> TextLine:
        """Return the line with this label, or an empty line if it is absent."""
        return self.labelled.get(label, TextLine(0, []))

    def tally(self, tally: Tally) -> int:
        line = self.line(tally.label)
        text = " ".join(line.words)
        if text and not (text.isdecimal() and len(text) < 5):
            raise line.fault(say(tally.unreadable, word=quoted(text)))
        return int(text) if text else tally.opening


def is_face_down(word: str) -> bool:
    return word == UNKNOWN_NAME or (word.startswith("<") and word.endswith(">"))


def as_text(lines: Iterable[Iterable[str]]) -> str:
    return "".join(" ".join(words) + "\n" for words in lines)


def check_deck(deck: Cards, counted: Counter[Card], may_lack_cards: bool = False) -> None:
    """Raises `BoardError` unless these are the deck's cards, with UNKNOWN for any of them."""
    found, whole = counted.copy(), Counter(deck)
    unknown = found.pop(UNKNOWN, 0)
    extra, missing = found - whole, whole - found
    if unknown and not extra:
        if unknown > missing.total() or (unknown < missing.total() and not may_lack_cards):
            raise BoardError(say("board.unknown_count", count=unknown, missing=missing.total()))
        return
    foreign = [card for card in extra if card not in whole]
    faults = {
        "board.foreign_cards": foreign,
        "board.doubled_cards": [card for card in extra if card in whole],
        "board.missing_cards": [] if unknown or may_lack_cards else list(missing),
    }
    if named := [say(code, cards=_listed(cards)) for code, cards in faults.items() if cards]:
        raise (OtherGamesBoard if foreign else BoardError)(together(named))


def _listed(cards: list[Card]) -> str:
    names = [NAMES[card] for card in sorted(cards, key=lambda c: (suit_of(c), rank_of(c)))]
    return " ".join(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "…"])

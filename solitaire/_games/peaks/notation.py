"""Moves that name their cards, boards written by rows or as a deck, and the form to enter one."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from solitaire._core.cards import DECK, UNKNOWN, Card, Cards, name_of
from solitaire._core.errors import BoardError, MoveError, OtherGamesBoard
from solitaire._core.messages import Message, card_name, say
from solitaire._core.sheet import (
    CARD_NAMED,
    SUIT_LETTERS,
    Sheet,
    TextLine,
    as_text,
    check_deck,
    is_face_down,
)
from solitaire._core.state import STOCK, TAP, WASTE, Move
from solitaire._games.peaks.rules import PLACES, PeakGameState, PeakRules
from solitaire._parts.form import Form, FormPile
from solitaire._parts.notation import Notation

_GONE = "--"
_COLUMN_COUNTS = range(7, 11)  # so many lines of cards could be another game's columns


class PeakNotation(Notation[PeakGameState]):
    rules: PeakRules[PeakGameState]
    labels: tuple[str, ...] = ("Talon", "Waste")

    def __init__(self, rules: PeakRules[PeakGameState]) -> None:
        super().__init__(rules)
        self.tallies = rules.tallies
        if not rules.tallies:  # Its line is still written, but it is not the player's to give.
            self.labels += (rules.tally.label,)

    # Moves

    def write_move(self, state: PeakGameState, move: Move) -> str:
        return STOCK if move == TAP else name_of(state.lead(move))

    def read_move(self, state: PeakGameState, word: str) -> Move:
        return self.checked(state, TAP if word.lower() == STOCK else self.named(state, word))

    @abstractmethod
    def named(self, state: PeakGameState, word: str) -> Move:
        """Return the move that a word names, whether or not it is legal."""

    def pile_of(self, state: PeakGameState, name: str, unreadable: str) -> str:
        """Find the pile where a named card is in play. `unreadable` is the error for a bad name."""
        card = CARD_NAMED.get(name.upper().translate(SUIT_LETTERS))
        if card is None:
            raise MoveError(say(unreadable))
        if self.rules.is_won(state):
            raise MoveError(say("refusal.game_is_won"))
        for pile in self.rules.takeable(state):
            if state.cards_at(pile)[-1] == card:
                return pile
        raise MoveError(say("peaks.not_in_play", card=card_name(card)))

    # Writing boards

    def write_board(self, state: PeakGameState) -> str:
        rows = ([_word(state, index) for index in row] for row in self.rules.shape.rows)
        return as_text([*self._labelled_lines(state), *rows])

    def picture(self, state: PeakGameState) -> str:
        lines = [""] * len(self.rules.shape.rows)
        for name, (x, y) in zip(PLACES, self.rules.shape.points, strict=True):
            word = "##" if state.face_down(name) else "".join(map(name_of, state.face_up(name)))
            lines[y] = (lines[y].ljust(2 * x) + word).rstrip()
        return (as_text(self._labelled_lines(state)) + "\n".join(lines)).rstrip()

    def _labelled_lines(self, state: PeakGameState) -> Iterator[list[str]]:
        yield ["Talon:", *map(name_of, state.stock)]
        yield ["Waste:", *map(name_of, state.waste)]
        yield [f"{self.rules.tally.label}:", str(state.tally)]

    # Reading them

    def read_board(self, sheet: Sheet, title: Message) -> PeakGameState:
        state = self._read_deck(sheet) if self._is_deck(sheet) else self._read_rows(sheet, title)
        if fault := self._covering_fault(state) or self.fault(state):
            raise BoardError(fault)
        return state

    @abstractmethod
    def fault(self, state: PeakGameState) -> Message | None:
        """Say why this game could not have such a stock, waste or tally, or return None."""

    def agreement(self, sheet: Sheet) -> int:
        """Score a deck low if its lines could also be read as another game's columns."""
        if self._is_deck(sheet):
            return -1 if len(sheet.rows) in _COLUMN_COUNTS else 0
        return 1

    def stock_reversed(self, state: PeakGameState) -> tuple[Card, PeakGameState] | None:
        deck = (*(card for card in state.places if card is not None), *state.waste, *state.stock)
        if sorted(deck) != [*DECK] or state != self.rules.laid_out(deck):
            return None
        layout, rest = deck[: len(PLACES)], deck[len(PLACES) :]
        return rest[0], self.rules.laid_out(layout + rest[::-1])

    def _is_deck(self, sheet: Sheet) -> bool:
        words = [word for line in sheet.rows for word in line.words]
        if sheet.labelled or _GONE in words:
            return False
        return [len(line.words) for line in sheet.rows] != list(map(len, self.rules.shape.rows))

    def _read_deck(self, sheet: Sheet) -> PeakGameState:
        could_be_columns = len(sheet.rows) in _COLUMN_COUNTS
        try:
            deck = tuple(card for line in sheet.rows for card in line.cards())
            if len(deck) != len(DECK):
                raise OtherGamesBoard(say("peaks.deck_size", count=len(deck)))
            state = self.rules.laid_out(deck)
            check_deck(DECK, self.rules.counted(state))
        except BoardError as error:
            raise (OtherGamesBoard(*error.args) if could_be_columns else error) from None
        return state

    def _read_rows(self, sheet: Sheet, title: Message) -> PeakGameState:
        rules, rows = self.rules, self.rules.shape.rows
        if len(sheet.rows) != len(rows):
            found = len(sheet.rows)
            raise OtherGamesBoard(say("peaks.row_count", game=title, wanted=len(rows), found=found))
        is_this_game = rules.tally.label in sheet.labelled or len(sheet.rows[0].words) == len(
            rows[0]
        )
        places: list[Card | None] = []
        for line, row in zip(sheet.rows, rows, strict=True):
            if len(line.words) != len(row):
                fault = say("peaks.row_length", count=len(row), found=len(line.words))
                raise line.fault(fault, BoardError if is_this_game else OtherGamesBoard)
            places += [_card_or_gap(line, word) for word in line.words]
        stock, waste = sheet.line("Talon").cards(), sheet.line("Waste").cards()
        state = rules.kind(tuple(places), stock, waste, sheet.tally(rules.tally))
        for line, row in zip(sheet.rows, rows, strict=True):
            for word, index in zip(line.words, row, strict=True):
                if is_face_down(word) and min(state.face_up(PLACES[index]), default=UNKNOWN) >= 0:
                    raise line.fault(say("peaks.lies_face_up", word=word))
        check_deck(DECK, rules.counted(state), may_lack_cards=True)
        return state

    def _covering_fault(self, state: PeakGameState) -> Message | None:
        shape, filled = self.rules.shape, state.filled
        for y, row in enumerate(shape.rows, 1):
            for number, index in enumerate(row, 1):
                if state.places[index] is None and shape.covers[index] & filled:
                    return say("peaks.gone_but_covered", row=y, number=number)
                if state.face_up(PLACES[index]) == (UNKNOWN,):
                    return say("peaks.unknown_in_sight", row=y, number=number)
        return say("peaks.unknown_on_waste") if state.waste[-1:] == (UNKNOWN,) else None


def _word(state: PeakGameState, index: int) -> str:
    card = state.places[index]
    if card is None:
        return _GONE
    return f"<{name_of(card)}>" if state.face_down(PLACES[index]) else name_of(card)


def _card_or_gap(line: TextLine, word: str) -> Card | None:
    """Read a card or a gap. One dash is a gap too, as word processors join two into one."""
    return None if word in (_GONE, "-") else line.any_card(word)


class PeakForm(Form[PeakGameState]):
    """A place that the player leaves blank is one whose card has gone."""

    def __init__(self, rules: PeakRules[PeakGameState]) -> None:
        self.rules, deal = rules, rules.deal(1)
        most = len(rules.deck) - len(PLACES)
        self.counted_stock, self.piles = len(deal.stock), {}
        self.counts_waste = not rules.first_waste
        for pile in rules.shape.piles():
            hides = bool(deal.face_down(pile.name))
            opening = (UNKNOWN if hides else None,)
            self.piles[pile.name] = FormPile(
                "place", pile.label, 1, opening, hides, point=pile.point
            )
        drawn, shown = (None,) * len(deal.waste), (None,) * len(deal.face_up(STOCK))
        self.piles[WASTE] = FormPile(
            "waste", say("pile.waste"), most, drawn, True, say("entry.waste_order")
        )
        self.piles[STOCK] = FormPile(
            "stock", say("pile.stock"), len(deal.stock), shown, note=say("entry.stock_order")
        )

    def state(self, piles: Mapping[str, Cards], tallies: Sequence[int]) -> PeakGameState:
        places = tuple(next(iter(piles[name]), None) for name in PLACES)
        waste = piles[WASTE] or (UNKNOWN,) * self.rules.first_waste
        return self.rules.kind(
            places, piles[STOCK], waste, next(iter(tallies), self.rules.tally.opening)
        )

    def filled_in(self, state: PeakGameState) -> tuple[dict[str, Cards], list[int]]:
        piles = {name: state.cards_at(name) for name in (*PLACES, WASTE)}
        return piles | {STOCK: state.stock}, [state.tally] * len(self.rules.tallies)

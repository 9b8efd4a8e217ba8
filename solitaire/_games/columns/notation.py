"""Moves and boards as Freecell Solver and PySolFC write them, extended."""

import re
from itertools import zip_longest

from solitaire._core.cards import UNKNOWN, name_of
from solitaire._core.errors import BoardError, MoveError, OtherGamesBoard
from solitaire._core.messages import Message, say
from solitaire._core.sheet import Sheet, as_text, check_deck
from solitaire._core.state import STOCK, TAP, WASTE, Move
from solitaire._games.columns import board_lines
from solitaire._games.columns.foreign import as_board_text, waste_and_stock
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import COLUMN_INDEX, ColumnState
from solitaire._parts.notation import Notation

_MOVE = re.compile(r"([0-9a-dwCDHS])([0-9a-dh])(?:[vV]([0-9a-fA-F]{1,2}))?")


class ColumnNotation(Notation[ColumnState]):
    rules: ColumnRules
    other_spellings = {"Foundation": "Foundations", "Founds": "Foundations", "FC": "Freecells"}

    def __init__(self, rules: ColumnRules, *labels: str) -> None:
        super().__init__(rules)
        self.labels = labels
        self.tallies = rules.tallies

    # Moves

    def write_move(self, state: ColumnState, move: Move) -> str:
        """Add the number of cards only where the two piles alone would mean another move."""
        word = super().write_move(state, move)
        if move.size > 1 and move != self._legal_between(state, move.source, move.target):
            return f"{word}v{move.size:x}"
        return word

    def read_move(self, state: ColumnState, word: str) -> Move:
        if word == STOCK:
            return self.checked(state, TAP)
        match = _MOVE.fullmatch(word)
        if not match:
            raise MoveError(say("moves.not_a_move"))
        source, target, size = match.groups()
        if size:
            return self.checked(state, Move(source, target, int(size, 16)))
        return self._legal_between(state, source, target) or self.checked(
            state, Move(source, target, self._likely_size(state, source, target))
        )

    def _legal_between(self, state: ColumnState, source: str, target: str) -> Move | None:
        """Find the legal move of the fewest cards from one column onto a card of another."""
        rules = self.rules
        if target in rules.column_names and source in rules.column_names:
            cards, below = state.face_up(source), state.face_up(target)
            for size in range(1, len(cards) + 1) if below else ():
                if rules.builds(cards[-size], below[-1]):
                    move = Move(source, target, size)
                    if not rules.refusal(state, move):
                        return move
        return None

    def _likely_size(self, state: ColumnState, source: str, target: str) -> int:
        """Guess how many cards any other word means: a sequence that fits, or else one card."""
        rules = self.rules
        if target in rules.column_names and source in rules.column_names:
            cards, below = state.face_up(source), state.face_up(target)
            for size in range(2, len(cards) + 1) if below else ():
                if not rules.builds(cards[1 - size], cards[-size]):
                    break
                if rules.builds(cards[-size], below[-1]):
                    return size
        return 1

    def doubt(self, state: ColumnState, move: Move, word: str) -> Message | None:
        """One card of a run went to an empty column, where `fc-solve -sn` may have meant more."""
        if not state.reserves or "v" in word.lower():
            return None
        if move.source not in COLUMN_INDEX or move.target not in COLUMN_INDEX:
            return None
        is_in_run = self.rules.run_length(state.face_up(move.source)[-2:]) > 1
        return say("moves.run_lengths") if is_in_run and not state.face_up(move.target) else None

    # Boards

    def _labelled_lines(self, state: ColumnState) -> list[list[str]]:
        words = board_lines.side_piles(state)
        lines = [[f"{label}:", *words[label]] for label in self.labels]
        for tally, count in zip(self.tallies, state.tallies, strict=True):
            lines.append([f"{tally.label}:", str(count)])
        return lines

    def write_board(self, state: ColumnState) -> str:
        lines = self._labelled_lines(state)
        for column, hidden in zip(state.columns, state.hidden, strict=True):
            names = list(map(name_of, column))
            lines.append([":", *(f"<{name}>" for name in names[:hidden]), *names[hidden:]])
        return as_text(lines)

    def picture(self, state: ColumnState) -> str:
        columns = (
            [name, *["##"] * len(state.face_down(name)), *map(name_of, state.face_up(name))]
            for name in self.rules.column_names
        )
        rows = (
            "  ".join(f"{cell:>2}" for cell in row).rstrip()
            for row in zip_longest(*columns, fillvalue="")
        )
        return as_text(self._labelled_lines(state)) + "\n".join(rows)

    def in_own_form(self, text: str) -> str:
        return as_board_text(text, self.rules.hides_cards)

    def read_board(self, sheet: Sheet, title: Message) -> ColumnState:
        rules = self.rules
        columns = board_lines.read_columns(rules, sheet)
        waste, stock = waste_and_stock(sheet)
        if waste.words and WASTE not in rules.pile_names:
            raise waste.fault(say("board.foreign_label", label="Waste"), OtherGamesBoard)
        state = ColumnState(
            columns=tuple(cards for cards, _ in columns),
            hidden=tuple(hidden for _, hidden in columns),
            home=board_lines.read_foundations(sheet.line("Foundations")),
            reserves=board_lines.read_reserves(rules, sheet.line("Freecells")),
            stock=stock.cards(),
            waste=waste.cards(),
            tallies=tuple(map(sheet.tally, self.tallies)),
        )
        if len(columns) != rules.column_count:
            wanted, found = rules.column_count, len(columns)
            raise OtherGamesBoard(say("board.column_count", game=title, wanted=wanted, found=found))
        state = self.completed(state)
        if state.waste[-1:] == (UNKNOWN,):
            raise waste.fault(say("board.unknown_on_waste"))
        check_deck(rules.deck, rules.counted(state))
        if fault := rules.layout_fault(state):
            raise BoardError(fault)
        return state._replace(score=rules.board_score(state))

    def completed(self, state: ColumnState) -> ColumnState:
        """With what the text leaves unsaid."""
        return state

    def agreement(self, sheet: Sheet) -> int:
        """Whether the text lists as many reserves as there are, and then all the tallies too."""
        listed = sheet.labelled.get("Freecells")
        if listed is None or len(listed.words) != self.rules.reserve_count:
            return 0
        return 2 if all(tally.label in sheet.labelled for tally in self.tallies) else 1

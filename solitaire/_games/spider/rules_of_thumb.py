"""Casual play in Spider, and the rules of thumb that improve on it.

A run is in one suit. A build is a move onto a card, and a fill is a move to an empty column.
"""

from functools import lru_cache
from typing import NamedTuple

from solitaire._core.cards import KING, Card, rank_of
from solitaire._core.state import TAP, Move
from solitaire._games.columns.rules import COLUMN_INDEX, ColumnState
from solitaire._games.spider.rules import Spider
from solitaire._parts.rules_of_thumb import Glance, RuleOfThumb, RulesOfThumb, Ruling, rather

_RULES = Spider(4)  # Cards move alike with any number of suits.
_BUILD, _FILL, _FILL_BY_UNSTACKING, _DEAL, _FILL_BY_SPLITTING = range(5)


class _Run(NamedTuple):
    """The cards on top of a column that move as one."""

    size: int
    lead: Card
    top: Card
    under: Card | None  # the face-up card that it lies on

    @property
    def is_placed(self) -> bool:
        return self.under is not None and _RULES.builds(self.lead, self.under)


class _Table:
    """What the rules all ask of a position, worked out once."""

    def __init__(self, state: ColumnState) -> None:
        self.state = state
        self.runs: dict[str, _Run] = {}
        for name in _RULES.column_names:
            if cards := state.face_up(name):
                size = _RULES.run_length(cards)
                under = cards[-size - 1] if size < len(cards) else None
                self.runs[name] = _Run(size, cards[-size], cards[-1], under)
        self.legal = _RULES.legal_moves(state)
        self.builds = [move for move in self.legal if move.target in self.runs]
        self.in_suit = [
            move
            for move in self.builds
            if _RULES.binds(state.lead(move), self.runs[move.target].top)
        ]
        self.off_suit = [move for move in self.builds if move not in self.in_suit]
        self.fills = [move for move in self.legal if move != TAP and move.target not in self.runs]

    def splits(self, move: Move) -> bool:
        return move.size < self.runs[move.source].size

    def empties(self, move: Move) -> bool:
        return move.size == len(self.state.columns[COLUMN_INDEX[move.source]])

    def joined_size(self, move: Move) -> int:
        return move.size + self.runs[move.target].size

    def _freed(self, move: Move) -> tuple[Card, Card, list[_Run]] | None:
        """The lead and the top of the run that a move lays bare, and the runs that stay."""
        under = self.runs[move.source].under
        if under is None or self.splits(move):
            return None
        rest = self.state.face_up(move.source)[: -move.size]
        others = [run for name, run in self.runs.items() if name not in (move.source, move.target)]
        return rest[-_RULES.run_length(rest)], under, others

    def frees_a_run(self, move: Move) -> bool:
        """Whether the run that a move lays bare has a card to go on."""
        if not (freed := self._freed(move)):
            return False
        lead, _, others = freed
        return any(_RULES.builds(lead, run.top) for run in others)

    def frees_a_place(self, move: Move) -> bool:
        """Whether the card that a move lays bare takes a run that is out of order."""
        if not (freed := self._freed(move)):
            return False
        _, top, others = freed
        return any(_RULES.builds(run.lead, top) and not run.is_placed for run in others)

    def frees_a_join(self, move: Move) -> bool:
        """Whether the run that a move lays bare can join another of its suit."""
        if not (freed := self._freed(move)):
            return False
        lead, top, others = freed
        return any(_RULES.binds(lead, run.top) or _RULES.binds(run.lead, top) for run in others)

    def needs_every_run(self) -> bool:
        """Whether the next deal needs each run that is left, to have no column empty."""
        state = self.state
        if not state.stock:
            return False
        count = sum(state.hidden)
        for name in self.runs:
            cards = state.face_up(name)
            while cards and count <= _RULES.column_count:
                cards, count = cards[: -_RULES.run_length(cards)], count + 1
        return count <= _RULES.column_count


_table = lru_cache(maxsize=1)(_Table)


def _in_suit(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    joins = [move for move in table.in_suit if move in glance.obvious]
    return rather(joins, table.off_suit, table.legal)


def _space_to_join(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    freeing = [move for move in table.fills if table.frees_a_join(move)]
    return rather(freeing, table.fills + table.off_suit, table.legal)


def _high_first(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    ranks = {move: rank_of(glance.state.lead(move)) for move in table.off_suit}
    highest = max((ranks[move] for move in ranks if move in glance.obvious), default=0)
    keeping = [move for move in ranks if ranks[move] == highest and move in glance.obvious]
    return rather(keeping, [move for move in ranks if ranks[move] < highest], table.legal)


def _longer_run(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    lengthening = [
        move
        for move in table.in_suit
        if table.splits(move) and table.joined_size(move) > table.runs[move.source].size
    ]
    return rather(lengthening, [move for move in table.legal if move not in table.builds], ())


def _space_to_free(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    freeing = [move for move in table.fills if table.frees_a_run(move) or table.frees_a_place(move)]
    return rather(freeing, table.fills, table.legal)


def _space_to_turn(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    turning = [move for move in table.fills if glance.state.uncovers(move)]
    return rather(turning, table.fills, table.legal)


def _open_first(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    opening = [move for move in table.builds if glance.state.uncovers(move) or table.empties(move)]
    others = [move for move in table.builds if move not in opening]
    return rather([move for move in opening if move in glance.obvious], others, table.legal)


def _free_another(glance: Glance[ColumnState]) -> Ruling:
    table = _table(glance.state)
    freeing = [move for move in table.builds if move in glance.obvious and table.frees_a_run(move)]
    others = [move for move in table.builds if not table.frees_a_run(move)]
    return rather(freeing, others, table.legal)


_ONE_SUIT = (
    RuleOfThumb("space_to_free", _space_to_free, 9),
    RuleOfThumb("longer_run", _longer_run, 4),
    RuleOfThumb("open_first", _open_first, 6),
    RuleOfThumb("space_to_turn", _space_to_turn, 3),
    RuleOfThumb("free_another", _free_another, 7),
)
_TWO_SUITS = (
    RuleOfThumb("in_suit", _in_suit, 4),
    RuleOfThumb("space_to_join", _space_to_join, 7),
    RuleOfThumb("high_first", _high_first, 3),
    RuleOfThumb("longer_run", _longer_run, 4),
)


class SpiderRulesOfThumb(RulesOfThumb[ColumnState]):
    def __init__(self, suit_count: int) -> None:
        self.course = _ONE_SUIT if suit_count == 1 else _TWO_SUITS
        self.is_measured = suit_count <= 2

    def obvious_moves(self, state: ColumnState) -> dict[Move, int]:
        table = _table(state)
        ranks = {}
        for move in table.builds:
            is_in_suit = move in table.in_suit
            if is_in_suit and table.joined_size(move) == KING:
                ranks[move] = _BUILD
            elif table.empties(move) and table.needs_every_run():
                continue  # The run would only have to be split again, before the deal.
            elif not table.splits(move) and (is_in_suit or not table.runs[move.source].is_placed):
                ranks[move] = _BUILD
        for move in table.fills:
            if table.splits(move):
                if state.stock:
                    ranks[move] = _FILL_BY_SPLITTING
            elif not table.empties(move):
                ranks[move] = _FILL_BY_UNSTACKING if table.runs[move.source].is_placed else _FILL
        if TAP in table.legal:
            ranks[TAP] = _DEAL
        return ranks

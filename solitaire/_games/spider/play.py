"""How Spider is played: which moves look good, and when the rest is a formality."""

from collections import Counter
from collections.abc import Iterator

from solitaire._core.cards import KING, Card, rank_of, suit_of
from solitaire._core.state import TAP, Move
from solitaire._games.columns.play import ColumnDeadEndTest, ColumnJudge
from solitaire._games.columns.rules import COLUMN_INDEX, ColumnState

_MERIT_SUITED_LINK = 30
_MERIT_MIXED_LINK = 10
_MERIT_UNCOVER = 25
_MERIT_EMPTY_COLUMN = 22
_MERIT_MOVE = -3
_MERIT_DEAL = -40


class SpiderJudge(ColumnJudge):
    look_ahead = 12

    def dead_end_test(self, start: ColumnState) -> "SpiderDeadEndTest":
        return SpiderDeadEndTest(self, start)

    def _support(self, card: Card, below: tuple[Card, ...]) -> int:
        """What a card gains from lying on these face-up cards."""
        if not below or not self.rules.builds(card, below[-1]):
            return 0
        return _MERIT_SUITED_LINK if self.rules.binds(card, below[-1]) else _MERIT_MIXED_LINK

    def merit(self, state: ColumnState, move: Move) -> int:
        if move == TAP:
            return _MERIT_DEAL
        card = state.lead(move)
        under, joined = state.face_up(move.source)[: -move.size], state.face_up(move.target)
        merit = _MERIT_MOVE + self._support(card, joined) - self._support(card, under)
        if not under:
            hidden = state.hidden[COLUMN_INDEX[move.source]]
            merit += _MERIT_UNCOVER + 5 - min(hidden, 5) if hidden else _MERIT_EMPTY_COLUMN
        # High cards go first: a card moved onto a lower one would bury their place.
        return merit + rank_of(card) // 5 if joined else merit - _MERIT_EMPTY_COLUMN

    def work_to_do(self, state: ColumnState) -> tuple[int, ...]:
        breaks = joints = 0
        for name in self.rules.column_names:
            cards = state.face_up(name)
            joints += bool(cards)
            for index in range(1, len(cards)):
                breaks += not self.rules.builds(cards[index], cards[index - 1])
                joints += not self.rules.binds(cards[index], cards[index - 1])
        return len(state.stock), -sum(state.home), sum(state.hidden), breaks, joints

    def hint_steps(self, state: ColumnState) -> Iterator[tuple[int, tuple[Move, ...]]]:
        """Where only empty columns stand in the way of a deal, filling them is part of it."""
        yield from super().hint_steps(state)
        filling: list[Move] = []
        while state.stock and self.rules.tap_refusal(state):
            moves = [move for move in self.distinct_moves(state) if not state.face_up(move.target)]
            move = max(moves, key=lambda move: self.merit(state, move))
            if state.uncovers(move):
                return
            filling.append(move)
            state = state.transfer(move)
        if filling:
            yield _MERIT_DEAL - _MERIT_EMPTY_COLUMN, (*filling, TAP)

    def finishing_move(self, state: ColumnState) -> Move | None:
        if state.stock or any(state.hidden):
            return None
        for move in self.rules.legal_moves(state):
            cards, below = state.face_up(move.source), state.face_up(move.target)
            whole_run = move.size == self.rules.run_length(cards)
            if whole_run and below and self.rules.binds(cards[-move.size], below[-1]):
                return move
        return None


class SpiderDeadEndTest(ColumnDeadEndTest):
    """Runs can swap parents in very many ways, so hopeless positions are not searched."""

    def moves_to_try(self, state: ColumnState, moves: list[Move]) -> Iterator[tuple[int, Move]]:
        if state.stock or not all(state.columns) or self._has_hope(state):
            yield from super().moves_to_try(state, moves)

    def _has_hope(self, state: ColumnState) -> bool:
        """Whether progress could be made if a card, once bared, could take any number of runs."""
        runs = [column[at:] for column, at in zip(state.columns, state.hidden, strict=True)]
        places = {rank_of(cards[-1]) for cards in runs}
        depths = [len(cards) - 1 for cards in runs]  # of the lowest card within reach
        has_dug = True
        while has_dug:
            has_dug = False
            for index, cards in enumerate(runs):
                at = depths[index]
                if rank_of(cards[at]) + 1 in places:
                    if not at:
                        return True
                    places.add(rank_of(cards[at - 1]))
                elif not (at and self.judge.rules.binds(cards[at], cards[at - 1])):
                    continue
                depths[index], has_dug = at - 1, True
        in_reach = {card for cards, at in zip(runs, depths, strict=True) for card in cards[at:]}
        return KING in Counter(map(suit_of, in_reach)).values()

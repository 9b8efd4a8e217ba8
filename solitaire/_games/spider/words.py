"""Spider in words: its deals and finished runs, and its own mistakes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from solitaire._core.cards import KING
from solitaire._core.messages import Message, Value, card_name, listed, say
from solitaire._core.state import TAP, Move
from solitaire._games.columns.rules import ColumnState
from solitaire._games.columns.words import ColumnExplainer, ColumnNarrator, PlayedMove, card_move_of
from solitaire._parts.explainer import Gain, Why


class SpiderNarrator(ColumnNarrator):
    def own_reasons(
        self, now: PlayedMove, later: list[PlayedMove], ends_in_a_tap: bool
    ) -> Iterator[Message]:
        if now.onto is not None and self.rules.binds(now.card, now.onto):
            yield say("reason.in_suit")
        if ends_in_a_tap:
            only_fills = all(each.onto is None for each in (now, *later))
            is_barred = self.rules.tap_refusal(now.before) is not None
            yield say("reason.fills" if only_fills and is_barred else "reason.before_deal")

    def sentence_values(self, state: ColumnState, move: Move) -> dict[str, Value]:
        return {"action": "row"} if move == TAP else super().sentence_values(state, move)

    def tapped(self, before: ColumnState, after: ColumnState) -> list[Message]:
        row = before.stock[: len(before.columns)]
        return [say("move.dealt_row", cards=listed([card_name(card) for card in row]))]

    def side_effects(self, before: ColumnState, move: Move, after: ColumnState) -> list[Message]:
        return [say("move.run_finished")] if sum(after.home) > sum(before.home) else []


class SpiderExplainer(ColumnExplainer):
    theme_names = (
        *ColumnExplainer.theme_names,
        "dealt_early",
        "dealt_untidy",
        "off_suit",
        "spent_space",
        "blocked",
    )
    gain_kinds = ("run", "turn", "empty", "join")

    def gains(self, start: ColumnState, state: ColumnState) -> list[Gain]:
        runs = (sum(state.home) - sum(start.home)) // KING
        joins = self._joins_in(state) - self._joins_in(start)
        return [Gain("run")] * runs + super().gains(start, state) + [Gain("join")] * joins

    def _joins_in(self, state: ColumnState) -> int:
        pairs = (pair for column in state.columns for pair in pairwise(column))
        return sum(self.rules.binds(card, below) for below, card in pairs)

    def known_steps(self, state: ColumnState) -> Iterator[tuple[int, tuple[Move, ...]]]:
        for move in self.judge.distinct_moves(state):
            if move != TAP and state.lead(move) >= 0:
                yield self.judge.merit(state, move), (move,)

    def _joins(self, state: ColumnState, move: Move) -> bool:
        card, goal = card_move_of(state, move)
        return isinstance(goal, int) and self.rules.binds(card, goal)

    def tap_themes(self, seen: ColumnState, better: Sequence[Move]) -> Iterator[Why]:
        plays = list(self.plays(seen, better))
        yield from (Why("dealt_early", wanted=at.lead(m)) for at, m in plays if at.uncovers(m))
        yield from (Why("dealt_untidy", wanted=at.lead(m)) for at, m in plays if self._joins(at, m))

    def move_themes(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        card, goal = card_move_of(seen, played)
        is_mixed = isinstance(goal, int) and not self._joins(seen, played)
        for move in self.rules.legal_moves(seen):
            is_same_run = move != TAP and (move.source, move.size) == (played.source, played.size)
            if is_same_run and self._joins(seen, move) and not self._joins(seen, played):
                yield Why("off_suit", card, seen.face_up(move.target)[-1])
        yield from super().move_themes(seen, played, better)
        if self.rules.result(seen, played).columns.count(()) < seen.columns.count(()):
            yield Why("spent_space", card)
        if is_mixed:
            yield Why("blocked", card, seen.face_up(played.target)[-1])

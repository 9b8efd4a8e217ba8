"""Spider in words: its deals and finished runs, and its own mistakes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from solitaire._core.cards import KING, Card
from solitaire._core.messages import Message, Value, card_name, listed, say
from solitaire._core.state import TAP, Move
from solitaire._games.columns.rules import ColumnState
from solitaire._games.columns.words import ColumnExplainer, ColumnNarrator, PlayedMove, card_move_of
from solitaire._parts.explainer import Gain, Why


class _Placed(int):
    """A card that remembers its column as it moves. It equals its twins, as the rules expect."""

    column: int


def _marked(seen: ColumnState) -> ColumnState:
    def placed(card: Card, column: int) -> Card:
        if isinstance(card, _Placed):
            return card
        marked = _Placed(card)
        marked.column = column
        return marked

    columns = (tuple(placed(card, at) for card in cards) for at, cards in enumerate(seen.columns))
    return seen._replace(columns=tuple(columns))


def _name(seen: ColumnState, card: Card) -> Message:
    """A card that shows twice is named with its column. Unmarked, it is the least covered one."""
    twins = sorted(
        (len(cards) - depth, column)
        for column, cards in enumerate(seen.columns)
        for depth, other in enumerate(cards)
        if other == card
    )
    if len(twins) < 2:
        return card_name(card)
    column = card.column if isinstance(card, _Placed) else twins[0][1]
    return say("card.twin", card=card_name(card), number=column + 1)


class SpiderNarrator(ColumnNarrator):
    dead_end = "spider.dead_end"

    def name(self, seen: ColumnState, card: Card) -> Message:
        return _name(seen, card)

    def reason(self, start: ColumnState, plan: Sequence[Move], step: int) -> Message:
        return super().reason(_marked(start), plan, step)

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
        "too_early",
        "missed_turn",
    )
    gain_kinds = ("run", "turn", "empty", "join")
    goal_kinds = dict.fromkeys(("run", "empty", "turn", "join"), False)
    lost_by_a_tap = "payoff.dealt"

    def marked(self, seen: ColumnState) -> ColumnState:
        return _marked(seen)

    def name(self, seen: ColumnState, card: Card) -> Message:
        return _name(seen, card)

    def is_in(self, card: Card, cards: Sequence[Card]) -> bool:
        return any(other is card for other in cards)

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

    def tap_themes(self, seen: ColumnState, better: Sequence[Move]) -> Iterator[Why]:
        plays = list(self.plays(seen, better))
        yield from (Why("dealt_early", wanted=at.lead(m)) for at, m in plays if at.uncovers(m))
        yield from (Why("dealt_untidy", wanted=at.lead(m)) for at, m in plays if self.joins(at, m))

    def move_themes(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        card, goal = card_move_of(seen, played)
        is_mixed = isinstance(goal, int) and not self.joins(seen, played)
        for move in self.rules.legal_moves(seen):
            is_same_run = move != TAP and (move.source, move.size) == (played.source, played.size)
            if is_same_run and self.joins(seen, move) and not self.joins(seen, played):
                yield Why("off_suit", card, seen.face_up(move.target)[-1])
        yield from super().move_themes(seen, played, better)
        if self.rules.result(seen, played).columns.count(()) < seen.columns.count(()):
            yield Why("spent_space", card)
        if is_mixed:
            yield Why("blocked", card, seen.face_up(played.target)[-1])

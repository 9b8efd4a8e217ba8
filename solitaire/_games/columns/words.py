"""A game of columns in words: what a move is for, and why another was a mistake.

Each reason is checked before it is given. To explain a mistake, the better line is tried after the
move that was played, to see where it now fails.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from solitaire._core.cards import Card, card_of
from solitaire._core.messages import Message, Value, card_name, say
from solitaire._core.state import HOME, TAP, WASTE, Move, Sight
from solitaire._games.columns.rules import COLUMN_INDEX, RESERVES, ColumnRules, ColumnState
from solitaire._parts.explainer import Explainer, Gain, Why
from solitaire._parts.narrator import Narrator

_SOON = 3  # how many moves ahead a reason may look
_HINDERING = ("filled_space", "home_too_soon", "covered", "took_place", "blocked")


class PlayedMove(NamedTuple):
    before: ColumnState
    move: Move
    after: ColumnState

    @property
    def card(self) -> Card:
        return self.before.lead(self.move)

    @property
    def onto(self) -> Card | None:
        below = self.before.face_up(self.move.target) if self.move.target in COLUMN_INDEX else ()
        return below[-1] if below else None


class ColumnNarrator(Narrator[ColumnState]):
    rules: ColumnRules

    def sentence_values(self, state: ColumnState, move: Move) -> dict[str, Value]:
        values = super().sentence_values(state, move)
        if move.target in COLUMN_INDEX and (below := state.face_up(move.target)):
            values |= {"action": f"{values['action']}_on", "below": card_name(below[-1])}
        return values

    def name(self, seen: ColumnState, card: Card) -> Message:
        return card_name(card)

    def reason(self, start: ColumnState, plan: Sequence[Move], step: int) -> Message:
        if plan[step - 1] == TAP:
            return say("reason.deal")
        played = []
        for move in plan:
            played.append(PlayedMove(start, move, start := self.rules.result(start, move)))
        later = [each for each in played[step:] if each.move != TAP]
        return next(self.reasons(played[step - 1], later, plan[-1] == TAP), say("reason.best"))

    def reasons(
        self, now: PlayedMove, later: list[PlayedMove], ends_in_a_tap: bool
    ) -> Iterator[Message]:
        """Yield the reasons that are true of a move, starting with its nearest goal."""
        before, move, after = now
        if move.target != HOME and sum(after.home) > sum(before.home):
            yield say("reason.finishes_run")
        if before.uncovers(move):
            yield say("reason.turns", count=before.hidden[COLUMN_INDEX[move.source]] - 1)
        if after.columns.count(()) > before.columns.count(()):
            yield say("reason.empties")
        tops = [column[-1] for column in before.columns if column and column[-1] >= 0]
        bared = after.face_up(move.source)[-1:]
        new_tops = {column[-1] for column in after.columns if column} - set(tops)
        for following in later[:_SOON]:
            card = following.card
            had_place = any(self.rules.builds(card, top) for top in tops)
            if following.onto in new_tops and not had_place and card != now.card:
                yield say("reason.place_for", card=self.name(before, card))
            if following.move.source == move.source and (card,) == bared:
                if card == now.card:
                    yield say("reason.frees_twin", card=card_name(card))
                yield say("reason.frees", card=self.name(before, card))
        if move.target == HOME:
            yield say("reason.goes_up")
        yield from self.own_reasons(now, later, ends_in_a_tap)
        last = (later or [now])[-1]
        if last.before.uncovers(last.move):
            yield say("reason.towards_turn", card=self.name(before, last.card), count=len(later))
        if self.rules.is_won(last.after) and len(later) < _SOON:
            yield say("reason.wins", count=len(later))
        for following in later:
            is_covered = any(following.card in column[:-1] for column in before.columns)
            if following.move.target == HOME and is_covered and following.card != now.card:
                yield say("reason.digs", card=card_name(following.card))
        if move.source in RESERVES:
            yield say("reason.unparks")
        if move.source == WASTE:
            yield say("reason.from_waste")
        if bared and bared[0] >= 0 and move.source in COLUMN_INDEX:
            yield say("reason.bares", card=self.name(before, bared[0]))
        if later:
            yield say("reason.next", card=self.name(before, later[0].card))

    def own_reasons(
        self, now: PlayedMove, later: list[PlayedMove], ends_in_a_tap: bool
    ) -> Iterator[Message]:
        if ends_in_a_tap:
            yield say("reason.before_draw")


class CardMove(NamedTuple):
    """A move named by its cards, so that it can be looked for in another position."""

    card: Card
    goal: Card | Literal["home", "reserve", "space"]


class Obstacle(NamedTuple):
    """Where the better line fails when it is tried after the move that was played."""

    moves: list[Move]  # the move played, and as much of the better line as could follow
    state: ColumnState
    play: CardMove | None  # the first move of the better line that cannot be made


def card_move_of(state: ColumnState, move: Move) -> CardMove:
    if move.target in COLUMN_INDEX:
        below = state.face_up(move.target)
        return CardMove(state.lead(move), below[-1] if below else "space")
    return CardMove(state.lead(move), "reserve" if move.target in RESERVES else "home")


def hidden_under(state: ColumnState, move: Move) -> int:
    return state.hidden[COLUMN_INDEX[move.source]] if state.uncovers(move) else 0


class ColumnExplainer(Explainer[ColumnState]):
    theme_names: tuple[str, ...] = (
        "passed_by",
        "filled_space",
        "home_too_soon",
        "covered",
        "shallower",
        "took_place",
    )
    rules: ColumnRules

    def themes(
        self, sight: Sight[ColumnState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        seen = self.marked(sight.state)
        if played == TAP:
            yield from self.tap_themes(seen, better)
            return
        obstacle = self.obstacle(seen, played, better)
        if obstacle.play:
            yield from self.obstacle_themes(seen, played, obstacle.state, obstacle.play)
        yield from self.move_themes(seen, played, better)
        yield from self._order_themes(seen, played, better)

    def _order_themes(
        self, seen: ColumnState, played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        """Yield the mistakes of a move that turns up nothing, where the better line does."""
        if seen.uncovers(played):
            return
        play = card_move_of(seen, played)
        for before, move in islice(self.plays(seen, better), _SOON):
            if before.uncovers(move) and self.way_to(self.rules.result(before, move), play):
                yield Why("too_early", play.card, before.lead(move))
        for before, move in self.plays(seen, better):
            if before.uncovers(move):
                yield Why("missed_turn", play.card, before.lead(move))

    def sequel(
        self, sight: Sight[ColumnState], played: Move, better: Sequence[Move], why: Why
    ) -> Message | None:
        """Say what the better line does with the card that the move hindered."""
        if why.form or why.theme not in _HINDERING:
            return None
        seen = sight.state
        for before, move in self.plays(seen, better):
            card, goal = card_move_of(before, move)
            if why.wanted not in (card, goal) and why.theme != "blocked":
                continue
            name, left = self.name(seen, card), before.face_up(move.source)[: -move.size]
            if before.uncovers(move):
                return say("payoff.digs", card=name, count=hidden_under(before, move))
            if isinstance(goal, int) and (not left or self.joins(before, move)):
                return say("payoff.goes_on", card=name, below=self.name(seen, goal))
            if left and move.source in COLUMN_INDEX and left[-1] >= 0:
                return say("payoff.frees", card=name, wanted=self.name(seen, left[-1]))
        return None

    def joins(self, state: ColumnState, move: Move) -> bool:
        card, goal = card_move_of(state, move)
        return isinstance(goal, int) and self.rules.binds(card, goal)

    def is_in(self, card: Card, cards: Sequence[Card]) -> bool:
        """Whether this very card is among these, and not just its twin."""
        return card in cards

    def cause(self, sight: Sight[ColumnState], played: Move, better: Sequence[Move]) -> Why | None:
        obstacle = None if played == TAP else self.obstacle(sight.state, played, better)
        if obstacle is None or obstacle.play is None:
            return None
        return next(self.obstacle_themes(sight.state, played, obstacle.state, obstacle.play), None)

    def gains(self, start: ColumnState, state: ColumnState) -> list[Gain]:
        gains = [
            Gain("turn", column[depth], depth)
            for column, hidden, now in zip(start.columns, start.hidden, state.hidden, strict=True)
            for depth in range(hidden, now, -1)
        ]
        return gains + [Gain("empty")] * (state.columns.count(()) - start.columns.count(()))

    def cards_sent_home(self, start: ColumnState, state: ColumnState) -> list[Gain]:
        return [
            Gain("home", card_of(rank + 1, suit))
            for suit, heights in enumerate(zip(start.home, state.home, strict=True))
            for rank in range(*heights)
        ]

    def plays(
        self, state: ColumnState, moves: Sequence[Move]
    ) -> Iterator[tuple[ColumnState, Move]]:
        """Yield each move that is not a tap, with the position before it."""
        for move in moves:
            if move != TAP:
                yield state, move
            state = self.rules.result(state, move)

    def obstacle(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Obstacle:
        state, moves, own = self.rules.result(seen, played), [played], seen.lead(played)
        for before, move in self.plays(seen, better):
            play = card_move_of(before, move)
            way = self.way_to(state, play)
            if not way and play.card != own:
                return Obstacle(moves, state, play)
            for step in way:
                state = self.rules.result(state, step)
            moves += way
        return Obstacle(moves, state, None)

    def way_to(self, state: ColumnState, play: CardMove) -> list[Move]:
        moves = self.rules.legal_moves(state)
        return [move for move in moves if move != TAP and card_move_of(state, move) == play][:1]

    def has_a_place(self, state: ColumnState, card: Card) -> bool:
        """Whether a card that is free to move has a card to go on."""
        moves = self.rules.legal_moves(state)
        onto_cards = (m for m in moves if m.target in COLUMN_INDEX and state.face_up(m.target))
        return any(state.lead(move) == card for move in onto_cards)

    def tap_themes(self, seen: ColumnState, better: Sequence[Move]) -> Iterator[Why]:
        if better[0] != TAP:
            yield Why("passed_by", wanted=seen.lead(better[0]))

    def obstacle_themes(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: CardMove
    ) -> Iterator[Why]:
        """Yield the mistakes that explain why `needed` cannot be played in `stuck`."""
        card, goal = card_move_of(seen, played)
        if self.has_a_place(stuck, needed.card):
            return
        if goal == needed.goal == "space" and all(stuck.columns):
            yield Why("filled_space", card, needed.card)
        elif goal == "home" and needed.goal == card:
            yield Why("home_too_soon", card, needed.card)
        elif played.target != HOME and isinstance(goal, int):
            if goal == needed.goal:
                yield from self.rival_themes(seen, played, needed.card)
            for wanted in (needed.card, needed.goal):
                covered = seen.face_up(played.target)
                is_still_covered = card in stuck.face_up(played.target)
                now = stuck.face_up(played.target)
                if wanted == needed.card and wanted in now[-self.rules.run_length(now) :]:
                    continue  # It still moves, with the card that was put on it.
                if isinstance(wanted, int) and is_still_covered and self.is_in(wanted, covered):
                    yield Why("covered", card, wanted)

    def rival_themes(self, seen: ColumnState, played: Move, rival: Card) -> Iterator[Why]:
        """Yield the mistakes of choosing wrongly between two cards that fitted one place."""
        own = hidden_under(seen, played)
        for column, hidden in zip(seen.columns, seen.hidden, strict=True):
            if self.is_in(rival, column[hidden : hidden + 1]) and hidden > own:
                theme, form = ("shallower", "") if own else ("took_place", "foot")
                yield Why(theme, seen.lead(played), rival, (hidden, own), form)
        yield Why("took_place", seen.lead(played), rival)

    def move_themes(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        """Yield what is wrong with the move itself, even if the better line can follow it."""
        for before, move in self.plays(seen, better):
            deeper, own = hidden_under(before, move), hidden_under(seen, played)
            if 0 < own < deeper:
                yield Why("shallower", seen.lead(played), before.lead(move), (deeper, own))

"""Mistakes among columns: the better line is tried after the move, to see where it now fails."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solitaire._core.cards import Card
from solitaire._core.state import HOME, TAP, Move, Sight
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import COLUMN_INDEX, RESERVES, ColumnState
from solitaire._parts.explainer import Explainer, Why


class Play(NamedTuple):
    """A move by its cards, so that it can be looked for in another position."""

    card: Card
    goal: Card | Literal["home", "reserve", "space"]


class Snag(NamedTuple):
    moves: list[Move]  # the one that was played, and what could be done of the better line
    state: ColumnState
    play: Play | None  # the first that cannot be made


def play_of(state: ColumnState, move: Move) -> Play:
    if move.target in COLUMN_INDEX:
        below = state.face_up(move.target)
        return Play(state.lead(move), below[-1] if below else "space")
    return Play(state.lead(move), "reserve" if move.target in RESERVES else "home")


def hidden_under(state: ColumnState, move: Move) -> int:
    return state.hidden[COLUMN_INDEX[move.source]] if state.uncovers(move) else 0


class ColumnExplainer(Explainer[ColumnState]):
    rules: ColumnRules

    def themes(
        self, sight: Sight[ColumnState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        seen = sight.state
        if played == TAP:
            yield from self.of_a_tap(seen, better)
            return
        snag = self.snag(seen, played, better)
        if snag.play:
            yield from self.of_a_snag(seen, played, snag.state, snag.play)
        yield from self.of_the_move(seen, played, better)

    def consequence(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> list[Move]:
        snag = None if played == TAP else self.snag(seen, played, better)
        return snag.moves if snag and snag.play else [played]

    def plays(
        self, state: ColumnState, moves: Sequence[Move]
    ) -> Iterator[tuple[ColumnState, Move]]:
        """Each move but the taps, with the position before it."""
        for move in moves:
            if move != TAP:
                yield state, move
            state = self.rules.result(state, move)

    def snag(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Snag:
        state, moves, own = self.rules.result(seen, played), [played], seen.lead(played)
        for before, move in self.plays(seen, better):
            play = play_of(before, move)
            way = self.way_to(state, play)
            if not way and play.card != own:
                return Snag(moves, state, play)
            for step in way:
                state = self.rules.result(state, step)
            moves += way
        return Snag(moves, state, None)

    def way_to(self, state: ColumnState, play: Play) -> list[Move]:
        moves = self.rules.legal_moves(state)
        return [move for move in moves if move != TAP and play_of(state, move) == play][:1]

    def of_a_tap(self, seen: ColumnState, better: Sequence[Move]) -> Iterator[Why]:
        if better[0] != TAP:
            yield Why("passed_by", wanted=seen.lead(better[0]))

    def of_a_snag(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: Play
    ) -> Iterator[Why]:
        """`needed` cannot be played in `stuck`."""
        card, goal = play_of(seen, played)
        if goal == needed.goal == "space":
            yield Why("filled_space", card, needed.card)
        elif goal == "home" and needed.goal == card:
            yield Why("home_too_soon", card, needed.card)
        elif played.target != HOME and isinstance(goal, int):
            if goal == needed.goal:
                yield from self.rivals(seen, played, needed.card)
            covered = stuck.face_up(played.target)
            for wanted in (needed.card, needed.goal):
                if card in covered and wanted in covered[: covered.index(card)]:
                    assert isinstance(wanted, int)
                    yield Why("covered", card, wanted)

    def rivals(self, seen: ColumnState, played: Move, rival: Card) -> Iterator[Why]:
        """Two cards fitted one place."""
        own = hidden_under(seen, played)
        for column, hidden in zip(seen.columns, seen.hidden, strict=True):
            if column[hidden : hidden + 1] == (rival,) and hidden > own:
                yield Why("shallower", seen.lead(played), rival, (hidden, own))
        yield Why("took_place", seen.lead(played), rival)

    def of_the_move(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        """What is wrong with it, though the better line could still follow."""
        for before, move in self.plays(seen, better):
            deeper, own = hidden_under(before, move), hidden_under(seen, played)
            if 0 < own < deeper:
                yield Why("shallower", seen.lead(played), before.lead(move), (deeper, own))

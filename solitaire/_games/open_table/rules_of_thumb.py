"""Casual play at an open table, and the rules of thumb that its games share."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solitaire._core.cards import KING, Card, Cards, rank_of
from solitaire._core.state import HOME, Move
from solitaire._games.columns.rules import COLUMN_INDEX, PARENTS, RESERVES, ColumnState
from solitaire._games.open_table.rules import OpenTable
from solitaire._parts.rules_of_thumb import NOTHING_TO_SAY, Glance, RulesOfThumb, Ruling

_HOME, _BUILD, _FILL, _PARK, _PARK_OFF_RUN = range(5)  # the ranks of the obvious moves


class Survey(NamedTuple):
    """The legal moves by kind, and what shows at the end of each column."""

    homes: list[Move]
    builds: list[Move]
    fills: list[Move]  # into an empty column
    parks: list[Move]
    runs: dict[str, Cards]  # the run that ends each column with cards
    tops: set[Card]
    on_parked: set[Card]  # the cards that a parked card fits on


def _preferring(
    glance: Glance[ColumnState], moves: list[Move], is_good: Callable[[Move], bool]
) -> Ruling:
    """Rule for the good moves, if one is obvious. A rule of choice suggests no move of its own."""
    good = set(filter(is_good, moves))
    # A list keeps its order, so that a seed always gives the same game.
    keeping = [move for move in glance.obvious if move in good]
    return Ruling(keeping, set(moves) - good) if keeping else NOTHING_TO_SAY


def _least(glance: Glance[ColumnState], costs: dict[Move, int]) -> Ruling:
    least = min((cost for move, cost in costs.items() if move in glance.obvious), default=0)
    return _preferring(glance, list(costs), lambda move: costs[move] <= least)


class OpenTableThumb(RulesOfThumb[ColumnState]):
    def __init__(self, rules: OpenTable) -> None:
        self.rules = rules
        self.survey = lru_cache(maxsize=1)(self._survey)  # Every rule asks about the same position.

    def _survey(self, state: ColumnState) -> Survey:
        runs = {
            name: column[-self.rules.run_length(column) :]
            for name, column in zip(self.rules.column_names, state.columns, strict=True)
            if column
        }
        on_parked = {on for card in state.reserves if card is not None for on in PARENTS[card]}
        survey = Survey([], [], [], [], runs, {run[-1] for run in runs.values()}, on_parked)
        for move in self.rules.legal_moves(state):
            if move.target in RESERVES:
                survey.parks.append(move)
            elif move.target == HOME:
                survey.homes.append(move)
            else:
                (survey.builds if move.target in runs else survey.fills).append(move)
        return survey

    def obvious_moves(self, state: ColumnState) -> dict[Move, int]:
        """Runs stay whole where they can, and no card goes to and fro between free places."""
        survey = self.survey(state)
        sizes = {name: len(run) for name, run in survey.runs.items()}
        moves = dict.fromkeys(survey.homes, _HOME)
        moves |= {move: _BUILD for move in survey.builds if move.size == sizes.get(move.source, 1)}
        for move in survey.fills:
            if move.source in RESERVES:
                if not survey.parks or rank_of(state.lead(move)) == KING:
                    moves[move] = _FILL
            elif move.size == sizes[move.source] and not state.only_shifts(move):
                moves[move] = _FILL
        room = self.parking_room(state) if all(state.columns) else 0
        for move in survey.parks:
            size = sizes[move.source]
            if size <= room or size < len(state.columns[COLUMN_INDEX[move.source]]):
                moves[move] = _PARK if size == 1 else _PARK_OFF_RUN
        return moves

    def parking_room(self, state: ColumnState) -> int:
        """How many cards could be parked in a row."""
        return state.reserves.count(None)

    def _frees_something(self, state: ColumnState, survey: Survey, move: Move) -> bool:
        """Whether a move empties a column, or uncovers cards that fit or that take a parked one."""
        if move.source in RESERVES:
            return False
        column = state.columns[COLUMN_INDEX[move.source]]
        rest = column[: -move.size]
        if not rest or rest[-1] in survey.on_parked or self.rules.goes_home(state, rest[-1]):
            return True
        places = survey.tops.intersection(PARENTS[rest[-self.rules.run_length(rest)]])
        if move.target in RESERVES:
            places.discard(column[-1])
        return bool(places)

    def _parks_to_empty(self, state: ColumnState, survey: Survey, column: Cards) -> int:
        """Count the cards of a column that fit nowhere as the table stands."""
        places, count = survey.tops - {column[-1]}, 0
        while column:
            size = self.rules.run_length(column)
            if places.isdisjoint(PARENTS[column[-size]]):
                size = 1
                count += not self.rules.goes_home(state, column[-1])
            column = column[:-size]
        return count

    # The rules

    def park_to_free(self, glance: Glance[ColumnState]) -> Ruling:
        state, survey = glance.state, self.survey(glance.state)
        moves = survey.parks + survey.fills
        return _preferring(glance, moves, lambda move: self._frees_something(state, survey, move))

    def park_to_empty(self, glance: Glance[ColumnState]) -> Ruling:
        state, survey = glance.state, self.survey(glance.state)
        moves = [move for move in survey.parks + survey.fills if move.source in survey.runs]
        costs = {
            name: self._parks_to_empty(state, survey, state.face_up(name))
            for name in {move.source for move in moves}
        }
        return _least(glance, {move: costs[move.source] for move in moves})

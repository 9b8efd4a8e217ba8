"""The table as a player sees it, and how heavy it is: the lighter, the better."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solitaire._core.cards import KING, UNKNOWN, rank_of
from solitaire._core.sight import Sight
from solitaire._games.columns.state import COLUMNS, ColumnState
from solitaire._games.spider.coach.terms import Terms
from solitaire._games.spider.solver.packed import FACE_DOWN, NEXT_RANK, Packed, shortened

# Stands for each face-down card. Once turned, it stays put and takes no card: no rank is near.
_UNSEEN = 120
_COVERED = FACE_DOWN | _UNSEEN
_MIDDLE_RANK = 7
_MOST_LOOSE_RUNS = 3
_CODE_FACTOR, _CODE_PRIME = 0x1E3779B97F4A7C15, 2**61 - 1


def masked(sight: Sight[ColumnState]) -> Packed:
    columns = sight.state.columns
    return tuple(
        bytes(_COVERED if card == UNKNOWN else card for card in cards) for cards in columns
    )


def has_turned(table: Packed) -> bool:
    return any(_UNSEEN in cards for cards in table)


class Column(NamedTuple):
    weight: int
    code: int  # a position goes by the sum of these, as the order of its columns is no matter
    top_rank: int = 0  # 0 if it is empty, or its top card has only now been turned
    top_run: int = 0  # how many cards can move


_SPACE = Column(0, 0)


class Scales(dict[bytes, Column]):
    """Weighs each column once, however many of a search's positions share it."""

    def __init__(self, terms: Terms, unseen_ranks: Mapping[int, int]) -> None:
        self[b""] = _SPACE
        self.terms = terms
        first, second = terms.first_space, terms.second_space
        self.spaces_weight = (0, first, *[first + second] * len(COLUMNS))
        self._unseen = max(1, sum(unseen_ranks.values()))
        self._unseen_below = [unseen_ranks.get(rank - 1, 0) for rank in range(KING + 1)]
        self._code = 1

    def columns_weight(self, table: Packed) -> int:
        return sum(self[cards].weight for cards in table)

    def fit_percent(self, top_ranks: Iterable[int]) -> int:
        """The chance that the next card to come to light can go on one of these."""
        return 100 * sum([self._unseen_below[rank] for rank in set(top_ranks)]) // self._unseen

    def effect(self, source: bytes, target: bytes, size: int) -> tuple[int, int, int]:
        """What a move between two columns adds to the weight, the code and the spaces."""
        giver, taker = self[source], self[target]
        rest, joined = self[shortened(source, size)], self[target + source[-size:]]
        return (
            rest.weight + joined.weight - giver.weight - taker.weight,
            rest.code + joined.code - giver.code - taker.code,
            (rest is _SPACE) + (joined is _SPACE) - (taker is _SPACE),
        )

    def __missing__(self, cards: bytes) -> Column:
        terms = self.terms
        self._code = self._code * _CODE_FACTOR % _CODE_PRIME
        hidden = cards.count(_COVERED)
        weight = terms.column + terms.card * len(cards) + terms.face_down * hidden
        weight += terms.any_face_down * (hidden > 0)
        runs = _runs(cards[hidden:])
        if cards[-1] == _UNSEEN:
            column = Column(weight + terms.turned, self._code)
        elif len(runs[-1]) == KING:
            column = self[shortened(cards, KING)]
        else:
            weight += _runs_weight(runs, terms)
            column = Column(weight, self._code, rank_of(cards[-1]), len(runs[-1]))
        self[cards] = column
        return column


def _runs(cards: bytes) -> list[bytes]:
    """Face-up cards in the pieces that they would move in, bottom first."""
    starts = [at for at in range(1, len(cards)) if cards[at - 1] != cards[at] + NEXT_RANK]
    return [cards[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]


def _runs_weight(runs: list[bytes], terms: Terms) -> int:
    """Each further run costs a quarter less, so mess gathers in a few columns and others empty."""
    weight = still_to_come = terms.all_runs
    loose = below = 0
    for run in runs:
        still_to_come = still_to_come * 3 // 4
        weight += terms.pair_in_run * (len(run) * (len(run) - 1) // 2)
        lead = rank_of(run[0])
        if below == lead + 1:
            weight += terms.mixed_link + terms.mixed_rank * (lead - _MIDDLE_RANK)
            loose += 1
        elif below:
            weight += terms.gap + terms.on_lower * (lead > below)
            weight += terms.king_on_card * (lead == KING)
            loose = 0
        below = rank_of(run[-1])
    weight += terms.mixed_link_on_top * min(loose, _MOST_LOOSE_RUNS)
    return weight - still_to_come + terms.ace_on_top * (below == 1)

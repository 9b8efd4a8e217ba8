"""Spider's boards, written and entered. They have no foundations, only finished runs."""

from collections import Counter

from solitaire._core.cards import KING, SUITS, UNKNOWN, card_of
from solitaire._games.columns.form import ColumnForm
from solitaire._games.columns.notation import ColumnNotation
from solitaire._games.columns.state import ColumnState

_RUNS = [[card_of(rank + 1, suit) for rank in range(KING)] for suit in range(len(SUITS))]


class SpiderNotation(ColumnNotation):
    def completed(self, state: ColumnState) -> ColumnState:
        """What most ranks of a suit lack has gone home."""
        absent = Counter(self.rules.deck)
        absent.subtract(self.rules.counted(state))
        unknown = -absent.pop(UNKNOWN, 0)
        if not unknown:
            counts = (sorted(absent[card] for card in run)[KING // 2] for run in _RUNS)
            return state._replace(home=tuple(KING * max(0, count) for count in counts))
        home = [0] * len(SUITS)  # then they are the suits of which most is out of sight
        for _ in range((absent.total() - unknown) // KING):
            run = max(_RUNS, key=lambda run: min(absent[card] for card in run))
            absent.subtract(run)
            home[_RUNS.index(run)] += KING
        return state._replace(home=tuple(home))


class SpiderForm(ColumnForm):
    heights = (KING,) * KING

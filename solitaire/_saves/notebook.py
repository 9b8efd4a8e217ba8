"""The coach's notes on the games of a history."""

from collections.abc import Collection

from solitaire._parts.game import Variant
from solitaire._saves.coaching import (
    INSIGHTS,
    MOST_INSIGHTS,
    MOST_PUZZLES,
    PUZZLES,
    Insight,
    Insights,
    PuzzleBook,
)
from solitaire._saves.game import deal_key
from solitaire._saves.history import History
from solitaire._saves.summary import Row


def stamp_of(row: Row) -> str:
    return f"{row.moves}/{row.played_at}"


class Notebook:
    def __init__(self, history: History) -> None:
        self._history, self._store = history, history.store
        self._indexed: tuple[Insights | None, dict[str, Insight]] = None, {}

    @property
    def _by_key(self) -> dict[str, Insight]:
        stored = self._store.get(INSIGHTS)
        if stored is not self._indexed[0]:
            games = stored.games if stored else []
            self._indexed = stored, {deal_key(each.variant, each.deal): each for each in games}
        return self._indexed[1]

    def insight(self, row: Row | None) -> Insight | None:
        """Return the notes on a game, or None if it has changed since they were made."""
        found = self._by_key.get(row.key) if row else None
        return found if row and found and found.stamp == stamp_of(row) else None

    def insights_of(self, variant: Variant) -> list[Insight]:
        """Return a variant's notes in the order begun, even of games no longer kept."""
        found = (
            each
            for key, each in self._by_key.items()
            if each.variant is variant
            and (not (row := self._history.row(key)) or self.insight(row))
        )
        return sorted(found, key=lambda each: each.order)

    def note(self, insight: Insight) -> None:
        """Store a game's notes. Kept games' notes go last, or they would be made again."""
        games = self._by_key | {deal_key(insight.variant, insight.deal): insight}
        keys = sorted(games, key=lambda key: (self._history.has(key), games[key].order))
        self._store.put(INSIGHTS, Insights([games[key] for key in keys[-MOST_INSIGHTS:]]))

    @property
    def puzzles(self) -> PuzzleBook:
        return self._store.get(PUZZLES) or PuzzleBook()

    def keep_puzzles(self, book: PuzzleBook) -> None:
        self._store.put(PUZZLES, book)

    def replace(self, variants: Collection[Variant], other: "Notebook | None" = None) -> None:
        """Replace all the notes on these variants with the other notebook's, if any."""
        games = [each for each in self._by_key.values() if each.variant not in variants]
        puzzles = [each for each in self.puzzles.puzzles if each.variant not in variants]
        if other:
            games += [each for each in other._by_key.values() if each.variant in variants]
            puzzles += [each for each in other.puzzles.puzzles if each.variant in variants]
        if games or self._by_key:
            self._store.put(INSIGHTS, Insights(games[-MOST_INSIGHTS:]))
        if puzzles or self.puzzles.puzzles:
            self.keep_puzzles(self.puzzles._replace(puzzles=puzzles[-MOST_PUZZLES:]))

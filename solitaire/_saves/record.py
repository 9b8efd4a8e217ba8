"""The statistics of one game and option."""

from typing import Any

from solitaire._saves.document import Document, is_date, write

_RECENT = 30
_COUNTS = ("played", "won", "streak", "best_streak")
_BESTS = ("best_ms", "best_score", "fewest_moves")


class Record:
    def __init__(self) -> None:
        self.played = self.won = self.streak = self.best_streak = 0
        self.best_ms: int | None = None
        self.best_score: int | None = None
        self.fewest_moves: int | None = None
        self.recent: list[dict[str, Any]] = []
        self.days_won: list[str] = []
        self.streak_before_loss = 0

    def _add(self, game_id: str, won: bool, milliseconds: int, assisted: bool) -> None:
        self.played += 1
        entry = {"id": game_id, "won": won, "ms": milliseconds, "assisted": assisted}
        self.recent = [*self.recent, entry][-_RECENT:]

    def has_won(self, game_id: str) -> bool:
        return any(entry["id"] == game_id and entry["won"] for entry in self.recent)

    def add_win(self, game_id: str, milliseconds: int, assisted: bool, daily: str | None) -> None:
        self._add(game_id, True, milliseconds, assisted)
        self.won += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        if daily and daily not in self.days_won:
            self.days_won.append(daily)

    def add_bests(self, milliseconds: int, score: int | None, moves: int) -> None:
        if self.best_ms is None or milliseconds < self.best_ms:
            self.best_ms = milliseconds
        if self.fewest_moves is None or moves < self.fewest_moves:
            self.fewest_moves = moves
        if score is not None:
            self.best_score = max(score, self.best_score or 0)

    def add_loss(self, game_id: str, milliseconds: int) -> None:
        self._add(game_id, False, milliseconds, assisted=False)
        self.streak_before_loss, self.streak = self.streak, 0

    def retract(self, game_id: str) -> None:
        """Forget the loss of a game that the player has come back to."""
        losses = [entry for entry in self.recent if entry["id"] == game_id and not entry["won"]]
        if losses and self.played > self.won:
            if self.recent[-1] is losses[-1]:
                self.streak = self.streak_before_loss
            self.recent.remove(losses[-1])
            self.played -= 1

    def dump(self) -> str:
        return write(vars(self))


def load_record(saved: Document) -> Record:
    record = Record()
    for name in (*_COUNTS, "streak_before_loss"):
        setattr(record, name, saved.get(name, int))
    for name in _BESTS:
        setattr(record, name, saved.optional(name, int))
    kinds = {"id": str, "won": bool, "ms": int, "assisted": bool}
    record.recent = [
        {name: Document(entry).get(name, kind) for name, kind in kinds.items()}
        for entry in saved.get("recent", list)[-_RECENT:]
    ]
    record.days_won = saved.get("days_won", list)
    if not all(map(is_date, record.days_won)):
        raise saved.bad("days_won")
    if not record.streak <= record.best_streak <= record.won <= record.played:
        raise saved.bad("won")
    return record

"""Format 1 had two saved games for each game, and counters for each variant.

Each step here can be run again without harm.
"""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from solitaire._games import GAMES, variant_with
from solitaire._parts.game import Band, Game, Variant
from solitaire._saves.codec import Day, Score, require
from solitaire._saves.dailies import Calendar
from solitaire._saves.game import SavedGame, Win, checked
from solitaire._saves.history import History
from solitaire._saves.store import Slot, Store
from solitaire._saves.totals import RECENT, Recent, Stretch, Totals, totals_slot


class OldGame(NamedTuple):
    option: int | None
    counted: bool  # the counters have its win
    # From here on, as in SavedGame
    id: str
    revision: int
    deal: int | None
    board: str | None
    moves: str
    played: int
    ms: int
    band: Band | None
    daily: Day | None
    solvable: bool
    assisted: bool
    touched: bool


class OldResult(NamedTuple):
    id: str
    won: bool
    ms: int


class OldRecord(NamedTuple):
    played: int = 0
    won: int = 0  # assisted wins too
    streak: int = 0
    best_streak: int = 0
    streak_before_loss: int = 0  # the last loss
    best_ms: int | None = None
    fewest_moves: int | None = None
    best_score: Score | None = None
    recent: list[OldResult] = []
    days_won: list[Day] = []


def take_in(history: History) -> None:
    """Takes in the games and the counters."""
    store = history.store
    olds = [
        (game, _old_game(store, "left", game), _old_game(store, "game", game))
        for game in GAMES.values()
    ]
    store.require(old.key for _, *pair in olds for old in pair if old)
    for game, left, current in olds:
        if left and current and left.key == current.key:
            current = _after_restart(left, current)
            left = None
        if left and not history.has(left.key):
            history.save(left._replace(order=history.next_order() + 1))
        if current and not history.has(current.key):
            history.put_on_table(current, "own" if current.deal else "beside")
        for variant in game.variants():
            is_its_own = left is not None and left.variant is variant
            _take_record(history, variant, history.find(left.key) if left and is_its_own else None)


def _converted(game: Game, old: OldGame) -> SavedGame:
    shared = {name: value for name, value in old._asdict().items() if name in SavedGame._fields}
    return checked(SavedGame(variant_with(game.name, old.option), **shared))


def _replayed(game: Game, old: OldGame) -> OldGame:
    saved = _converted(game, old)
    saved.opened()
    return old


def _old_game(store: Store, folder: str, game: Game) -> SavedGame | None:
    key = f"{folder}/{game.name}"
    old = store.get(Slot(key, OldGame, "game", game.title, partial(_replayed, game), newest=1))
    if old is None:
        return None
    saved = _converted(game, old)
    record = store.get(_record_slot(saved.variant)) or OldRecord()
    results = [result.won for result in record.recent if result.id == old.id]
    if old.deal and (old.counted or any(results)):  # the counters have this win for good
        end = saved.opened().states[-1]
        score = saved.variant.rules.score(end)
        win = Win("assisted" if old.assisted else "unaided", None, old.ms, score, None)
        return saved._replace(win=win, counts=False)
    if folder == "left":  # its loss may have been reset, or have dropped out of the recent ones
        may_be_older = len(record.recent) >= RECENT and record.played > max(RECENT, record.won)
        return saved._replace(counts=bool(results) or may_be_older)
    return saved


def _after_restart(before: SavedGame, after: SavedGame) -> SavedGame:
    """Join two attempts into one game, in which the first can be had back."""
    won = before if before.win else after
    game = won.with_attempt(after.attempt)._replace(
        id=after.id,  # the page's unanswered moves go by these two
        revision=after.revision,
        ms=max(before.ms, after.ms),
        assisted=before.assisted or after.assisted,
        touched=before.touched or after.touched,
    )
    words = before.moves.split()
    if after.moves.split()[: len(words)] == words:
        return game
    return game._replace(earlier=before.attempt, just_restarted=True)


def _checked_record(record: OldRecord) -> OldRecord:
    require("won", record.streak <= record.best_streak <= record.won <= record.played)
    return record._replace(recent=record.recent[-RECENT:])


def _record_slot(variant: Variant) -> Slot[OldRecord]:
    key = f"record/{variant.key}"
    return Slot(key, OldRecord, "statistics", variant.game.title, _checked_record, newest=1)


def _take_record(history: History, variant: Variant, left: SavedGame | None) -> None:
    """Adds a record to the totals, less the loss of the left game, which can still be won."""
    slot, before = _record_slot(variant), history.folded(variant)
    record = history.store.get(slot)
    if record is None or before.includes_format_1:
        return
    is_lost = left and left.deal and left.counts and not left.win and record.played > record.won
    stretches, recent = _in_order(record, left if is_lost else None)
    history.mark_days(variant.game, Calendar(dict.fromkeys(record.days_won, "won")))
    old = Totals(
        played=record.played - 1 if is_lost else record.played,
        won=record.won,
        best_ms=record.best_ms,
        fewest_moves=record.fewest_moves,
        best_score=record.best_score,
        stretches=stretches,
        recent=recent,
    )
    totals = before.plus(old)._replace(includes_format_1=True)
    history.store.put(totals_slot(variant), totals)


def _in_order(record: OldRecord, lost: SavedGame | None) -> tuple[list[Stretch], list[Recent]]:
    """A record's streaks and results, on either side of a lost game that is kept."""
    if lost is None:
        whole = Stretch(0, 0, record.streak, record.best_streak, has_loss=True)
        return [whole], _recent(0, record.recent)
    ids = [result.id for result in record.recent]
    split = ids.index(lost.id) if lost.id in ids else -1
    earlier, later = record.recent[: max(0, split)], record.recent[split + 1 :]
    opening = _opening_wins(later)
    is_last_loss = opening == len(later) and (split < 0 or opening == record.streak)
    head = record.streak if is_last_loss else min(opening, record.best_streak)
    tail = record.streak_before_loss if is_last_loss else _opening_wins(earlier[::-1])
    stretches = [
        Stretch(0, 0, min(tail, record.best_streak), record.best_streak, has_loss=True),
        Stretch(lost.order + 1, head, record.streak, record.streak, has_loss=not is_last_loss),
    ]
    return stretches, _recent(0, earlier) + _recent(lost.order + 1, later)


def _recent(order: int, results: list[OldResult]) -> list[Recent]:
    return [Recent(order, "won" if result.won else "lost", result.ms) for result in results]


def _opening_wins(results: list[OldResult]) -> int:
    return len(list(takewhile(lambda result: result.won, results)))

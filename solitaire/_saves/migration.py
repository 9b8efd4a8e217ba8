"""Taking format 1's values into format 2, at first and whenever an old tab changes one.

The old keys stay as they are. Any step can be run again without harm, and the note of what has been
taken in is written last, so a migration that is cut short is simply done again.
"""

from contextlib import suppress
from itertools import takewhile

from solitaire._core.errors import SolitaireError
from solitaire._core.game import Game, Variant
from solitaire._games import GAMES
from solitaire._saves import format1
from solitaire._saves.dailies import Calendar
from solitaire._saves.document import Document
from solitaire._saves.format1 import OldGame, OldRecord, OldResult
from solitaire._saves.game import Manner, SavedGame, Win
from solitaire._saves.history import History
from solitaire._saves.settings import SETTINGS, Settings, report_unusable, settings_in
from solitaire._saves.streaks import Stretch
from solitaire._saves.taken import TAKEN, Adopted, Taken
from solitaire._saves.totals import RECENT, Recent, Totals, totals_slot


def migrate(history: History, taken: Taken, changed: set[str]) -> None:
    _Migration(history, taken, changed).run()


class _Migration:
    def __init__(self, history: History, taken: Taken, changed: set[str]) -> None:
        self.history = history
        self.store = history.store
        self.taken = taken
        self.changed = changed
        self.moment = history.next_order()

    def run(self) -> None:
        store = self.store
        olds = {game.name: self._changed_games(game) for game in GAMES.values()}
        keys = [old.game.key for pair in olds.values() for old in pair if old]
        store.require([*keys, *(adopted.key for adopted in self.taken.games.values())])
        for name, (left, current) in olds.items():
            if left:
                self._take_game(left, is_current=False)
            if current:
                self._take_game(current, is_current=True)
            for variant in GAMES[name].variants():
                self._take_record(variant)
        if format1.SETTINGS.key in self.changed:
            self._take_settings()
        self.taken.note(store, self.changed)
        store.put(TAKEN, self.taken)

    def _changed_games(self, game: Game) -> list[OldGame | None]:
        slots = format1.game_slot("left", game), format1.game_slot("game", game)
        return [self.store.get(slot) if slot.key in self.changed else None for slot in slots]

    def _take_settings(self) -> None:
        if old := self.store.get(format1.SETTINGS):
            report_unusable(self.store, old)
            settings, before = settings_in(self.store), Settings() | self.taken.settings
            settings.update((name, old[name]) for name in old if before.get(name) != old[name])
            self.store.put(SETTINGS, settings)
            self.taken.settings = dict(old)

    def _take_game(self, old: OldGame, is_current: bool) -> None:
        theirs, adopted = old.game, self.taken.games.get(old.game.id)
        kept = self.history.find(theirs.key)
        has_moved = not adopted or adopted.revision != theirs.revision
        if not (kept or has_moved):
            return  # it has been folded or erased since
        record = self.store.get(format1.record_slot(theirs.variant)) or OldRecord()
        results = [result for result in record.recent if result.id == theirs.id]
        game = _merged(kept, theirs, has_moved) if kept else theirs
        if theirs.deal and not game.win and (old.counted or any(result.won for result in results)):
            _mark_won(game, theirs.milliseconds)
        elif not kept and not is_current:  # its loss may have been reset
            game.counts = bool(results) or len(record.recent) == RECENT < record.played > record.won
        if is_current and has_moved:
            self.history.put_on_table(game, "own" if game.deal else "beside")
        else:
            game.order = game.order or self.history.next_order() + 1
            self.history.save(game)
        self.taken.games[theirs.id] = Adopted(theirs.key, theirs.revision)

    def _take_record(self, variant: Variant) -> None:
        slot, totals = format1.record_slot(variant), self.history.folded(variant)
        if slot.key not in self.changed:
            return
        record = self.store.get(slot) or OldRecord()
        text = self.store.texts.get(slot.key, "")
        if text == totals.taken_in:
            return
        before = OldRecord()
        with suppress(SolitaireError):
            before = format1.load_record(Document.parse(totals.taken_in))
        self.history.mark_days(variant.game, Calendar(dict.fromkeys(record.days_won, "won")))
        if record.bests != before.bests:
            totals.bests = totals.bests.beside(record.bests)
        if totals.taken_in:
            self._add_new_results(totals, before, record)
        else:
            self._add_counters(totals, record)
        totals.taken_in = text
        self.store.put(totals_slot(variant), totals.including([]))

    def _kept(self, result: OldResult) -> SavedGame | None:
        adopted = self.taken.games.get(result.id)
        return self.history.find(adopted.key) if adopted else None

    def _add_counters(self, totals: Totals, record: OldRecord) -> None:
        """All of a record, less the loss of the left game, which can still be won."""
        games = (self.history.find(adopted.key) for adopted in self.taken.games.values())
        left = next((game for game in games if game and self._is_lost_in(record, game)), None)
        ids = [result.id for result in record.recent]
        split = len(ids) if not left else ids.index(left.id) if left.id in ids else -1
        earlier, later = record.recent[: max(0, split)], record.recent[split + 1 :]
        totals.played += record.played - bool(left)
        totals.won += record.won
        totals.recent += (_recent(0, result) for result in earlier)
        if not left:
            totals.stretches.append((0, Stretch(0, record.streak, record.best_streak, True)))
            return
        opening = _opening_wins(later)
        is_last_loss = opening == len(later) and (split < 0 or opening == record.streak)
        head = record.streak if is_last_loss else min(opening, record.best_streak)
        before = record.streak_before_loss if is_last_loss else _opening_wins(earlier[::-1])
        totals.stretches.append(
            (0, Stretch(0, min(before, record.best_streak), record.best_streak, True))
        )
        totals.stretches.append(
            (
                left.order + 1,
                Stretch(head, record.streak, record.streak, not is_last_loss),
            )
        )
        totals.recent += (_recent(left.order + 1, result) for result in later)

    def _is_lost_in(self, record: OldRecord, game: SavedGame) -> bool:
        is_loss = game.deal and game.counts and not game.win and game.place == "left"
        own_record = self.store.get(format1.record_slot(game.variant))
        return bool(is_loss) and own_record is record and record.played > record.won

    def _add_new_results(self, totals: Totals, before: OldRecord, record: OldRecord) -> None:
        """What an old tab has added. A game that is kept counts by itself."""
        news = [result for result in record.recent if result not in before.recent]
        # Any that have already dropped out of its recent results are known only by their number.
        wins = max(0, record.won - before.won - sum(result.won for result in news))
        losses = record.played - record.won - (before.played - before.won)
        losses = max(0, losses - sum(not result.won for result in news))
        totals.played, totals.won = totals.played + wins + losses, totals.won + wins
        order = self.moment - 1 if self.moment else 0
        totals.stretches.append(
            (order, Stretch(has_loss=True) if losses else Stretch(wins, wins, wins))
        )
        for result in news:
            game = self._kept(result)
            if game and result.won and not game.win:
                _mark_won(game, result.ms)
                self.history.save(game)
            if game and game.counts:
                order = max(order, game.order + 1)
            elif result.won or result.id not in self.taken.games:
                totals.add(_recent(order, result))


def _merged(ours: SavedGame, theirs: SavedGame, has_moved: bool) -> SavedGame:
    """The old tab's moves take the table. Other moves of ours can be had back, as after Restart."""
    ours.milliseconds = max(ours.milliseconds, theirs.milliseconds)
    ours.assisted |= theirs.assisted
    ours.touched |= theirs.touched
    ours.daily, ours.solvable = ours.daily or theirs.daily, ours.solvable or theirs.solvable
    if has_moved and ours.attempt != theirs.attempt:
        if theirs.words[: len(ours.words)] != ours.words:
            ours.earlier, ours.just_restarted = ours.attempt, True
        ours.take_up(theirs.attempt)
        ours.revision += 1
    if has_moved and theirs.revision >= ours.revision:  # the page's unanswered moves go by these
        ours.id, ours.revision = theirs.id, theirs.revision
    return ours


def _mark_won(game: SavedGame, ms: int) -> None:
    """The old counters have this win, and have it for good."""
    manner: Manner = "assisted" if game.assisted else "unaided"
    game.win = Win(manner, game.attempt.moves, ms, game.rules.score(game.states[-1]), None)
    game.counts = False


def _recent(order: int, result: OldResult) -> Recent:
    return Recent(order, "won" if result.won else "lost", result.ms)


def _opening_wins(results: tuple[OldResult, ...]) -> int:
    return len(list(takewhile(lambda result: result.won, results)))

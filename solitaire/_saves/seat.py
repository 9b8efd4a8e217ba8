"""Changing games, and what that and winning do to the statistics."""

from solitaire._saves.game import SavedGame
from solitaire._saves.shelf import Shelf, game_key, left_key, record_key


def save(shelf: Shelf, game: SavedGame) -> None:
    shelf.put(game_key(game.variant.game.name), game)


def replace_game(shelf: Shelf, game: SavedGame) -> bool:
    """Make this the game in progress. Says whether an unfinished one was left for it."""
    name = game.variant.game.name
    old: SavedGame | None = shelf.get(game_key(name))
    left = bool(old and old.touched and old.moves and not old.is_won)
    if old and old.id != game.id:
        _count_leaving(shelf, old)
    if left:
        shelf.put(left_key(name), old)
    save(shelf, game)
    return left


def return_to_left(shelf: Shelf, name: str) -> SavedGame | None:
    game: SavedGame | None = shelf.get(left_key(name))
    if game:
        shelf.put(left_key(name), None)
        record = shelf.record(game.variant)
        if record.recent:
            record.retract(game.id)
            shelf.put(record_key(game.variant), record)
        replace_game(shelf, game)
    return game


def _is_uncounted(game: SavedGame) -> bool:
    """A pasted position is never counted: it could be anything."""
    return bool(game.deal and not game.counted)


def _count_leaving(shelf: Shelf, game: SavedGame) -> None:
    if game.touched and _is_uncounted(game):
        record = shelf.record(game.variant)
        if record.has_won(game.id):
            return
        if game.variant.judge.finishing_line(game.state):
            record.add_win(game.id, game.milliseconds, game.assisted, game.daily)
        else:
            record.add_loss(game.id, game.milliseconds)
        shelf.put(record_key(game.variant), record)


def count_win(shelf: Shelf, game: SavedGame) -> None:
    if _is_uncounted(game):
        record = shelf.record(game.variant)
        if not record.has_won(game.id):
            record.add_win(game.id, game.milliseconds, game.assisted, game.daily)
        if not game.assisted:
            record.add_bests(game.milliseconds, game.rules.score(game.state), game.count)
        shelf.put(record_key(game.variant), record)
    game.counted = True

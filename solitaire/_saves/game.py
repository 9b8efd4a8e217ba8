"""A game with all that is saved about it. Loading replays its moves, which also checks them."""

from os import urandom

from solitaire._core.game import BANDS, Variant
from solitaire._core.state import State
from solitaire._games import deal_number, variant_with
from solitaire._notation.board import read_board, write_board
from solitaire._saves.document import Document, is_date, write
from solitaire._saves.play import Play

_FLAGS = ("solvable", "assisted", "touched", "counted")


class SavedGame(Play):
    def __init__(self, variant: Variant, origin: int | State) -> None:
        super().__init__(variant, origin)
        self.id = urandom(6).hex()  # a restart keeps it: the statistics see one game
        self.revision = 0  # goes up with every change to the table
        self.milliseconds = 0
        self.band: str | None = None
        self.daily: str | None = None
        self.solvable = False
        self.assisted = False
        self.touched = False  # a move has been made, even if it was undone
        self.counted = False  # the statistics have its result

    @property
    def at(self) -> str:
        """Names this game at this change."""
        return f"{self.id}/{self.revision}"

    @property
    def clock_runs(self) -> bool:
        return bool(self.moves) and not self.is_won

    def restarted(self) -> "SavedGame":
        game = SavedGame(self.variant, self.origin)
        game.band, game.daily = self.band, self.daily
        game.solvable, game.assisted = self.solvable, self.assisted
        game.revision = self.revision + 1
        if not self.counted:
            game.id, game.touched = self.id, self.touched
        return game

    def dump(self) -> str:
        origin = self.origin
        return write(
            {
                "id": self.id,
                "revision": self.revision,
                "option": self.variant.option,
                "deal": self.deal,
                "board": None if isinstance(origin, int) else write_board(self.rules, origin),
                "moves": " ".join(self.words),
                "played": self.count,
                "ms": self.milliseconds,
                "band": self.band,
                "daily": self.daily,
                **{flag: getattr(self, flag) for flag in _FLAGS},
            }
        )


def load_game(name: str, saved: Document) -> SavedGame:
    variant = variant_with(name, saved.optional("option", int))
    board = saved.optional("board", str)
    origin = deal_number(saved.get("deal", int)) if board is None else read_board(variant, board)
    game = SavedGame(variant, origin)
    game.load(saved.get("moves", str).split())
    game.count = saved.get("played", int)
    game.id = saved.get("id", str)
    game.revision = saved.get("revision", int)
    game.milliseconds = saved.get("ms", int)
    game.band = saved.optional("band", str)
    game.daily = saved.optional("daily", str)
    for flag in _FLAGS:
        setattr(game, flag, saved.get(flag, bool))
    for field, sound in (
        ("played", game.count <= len(game.moves)),
        ("band", game.band in (None, *BANDS)),
        ("daily", game.daily is None or is_date(game.daily)),
    ):
        if not sound:
            raise saved.bad(field)
    return game

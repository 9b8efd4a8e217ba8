"""How hard a deal is: how often a simulated player wins it without seeing face-down cards."""

from collections.abc import Generator
from random import Random

from solitaire._games.rules import BANDS, Rules
from solitaire._games.state import State
from solitaire._hints import find_plan

GAMES_PLAYED = 8

_LOOK_AHEAD = 3
_PATIENCE = 25


def wins_for(rules: Rules, band: str) -> range:
    """The numbers of games won that put a deal in a band."""
    medium, easy = rules.rating_bands[rules.option]
    return (range(easy, GAMES_PLAYED + 1), range(medium, easy), range(medium))[BANDS.index(band)]


def casual_game(rules: Rules, state: State, random: Random) -> Generator[int, None, bool]:
    """Play as Hint would, but with a shorter look and some whim, and never undo."""
    look_ahead = min(rules.look_ahead, _LOOK_AHEAD)

    def whim() -> float:
        return -rules.whim * random.random()

    while moves := find_plan(rules, state, look_ahead, whim, _PATIENCE).moves:
        for move in moves:
            state = rules.result(state, move)
        if state.won or rules.finishing_line(state):
            return True
        yield 0
    return False


def is_in_band(rules: Rules, number: int, band: str) -> Generator[int, None, bool]:
    """A deal's band is the same on every device. Play stops as soon as the answer is settled."""
    wanted, state, random = wins_for(rules, band), rules.deal(number), Random(number)
    wins = 0
    for left in reversed(range(GAMES_PLAYED)):
        wins += yield from casual_game(rules, state, random)
        if wins >= wanted.stop or wins + left < wanted.start:
            return False
        if wins in wanted and wins + left in wanted:
            break
    return True

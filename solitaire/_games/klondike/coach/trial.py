"""Two choices on trial: each is played on through the same guessed deals.

The evaluation alone is too quick to blame. It overrates a long plan against a move that only puts
that plan off, and playing on shows the difference.
"""

from collections.abc import Sequence
from math import isqrt
from typing import TypeAlias

from solitaire._core.state import Move
from solitaire._games.columns.state import ColumnState
from solitaire._games.klondike.coach.guesses import guessed_deal
from solitaire._games.klondike.coach.planner import Effort, Planner, Thinking
from solitaire._games.klondike.coach.scene import Scene, scene_of
from solitaire._games.klondike.rules import Klondike
from solitaire._games.klondike.solver.model import Model

_BRISK = Effort(breadth=10, patience=150)
_TURNS = 6  # how far to play on
_MOST_DEALS = 32
_LEAST_GRACE, _MOST_GRACE = 4, 16  # deals
_SUSPECTED_PER_DEAL = 200  # of grace

_Progress: TypeAlias = Scene | int  # of a game played on: where it is, or the chance it ended with


def proven_gain(
    planner: Planner,
    rules: Klondike,
    state: ColumnState,
    choices: tuple[Sequence[Move], Sequence[Move]],
    bounds: tuple[int, int],
) -> Thinking[int]:
    """The first choice's mean gain on the second, up to the gain that is suspected.

    `bounds` has the least gain that counts and the suspected one. It is 0 unless the mean clears
    the least by its standard error. Even a large gain may come from one deal in five, so the more
    is suspected, the more deals it takes to give up.
    """
    least, suspected = bounds
    grace = min(max(suspected // _SUSPECTED_PER_DEAL, _LEAST_GRACE), _MOST_GRACE)
    face_down = sum(state.hidden) - _TURNS
    count = total = squares = assured = 0
    for count in range(1, _MOST_DEALS + 1):
        deal = guessed_deal(state, count)
        gain = yield from _gain(planner, rules, deal, choices, face_down)
        total += gain
        squares += gain * gain
        if count > grace and total < least * (count - grace):
            return 0
        if count >= _MOST_GRACE:
            assured = (total - isqrt((count * squares - total * total) // (count - 1))) // count
            if assured >= suspected:
                break
    return min(total // count, suspected) if assured >= least else 0


def play_on(
    planner: Planner, rules: Klondike, deal: ColumnState, moves: Sequence[Move], face_down: int
) -> Thinking[int]:
    """The chance after these moves and brisk play, once only so many cards are face down.

    The planner is shown each card of the deal only as it turns up.
    """
    beneath = Model(deal, 0, frozenset()).beneath
    game: _Progress = _scene_after(rules, deal, moves)
    while isinstance(game, Scene):
        game = yield from _next_turn(planner, game, beneath, face_down)
    return game


def _gain(
    planner: Planner,
    rules: Klondike,
    deal: ColumnState,
    choices: tuple[Sequence[Move], Sequence[Move]],
    face_down: int,
) -> Thinking[int]:
    """Both choices are played on abreast. They often meet, and then neither can gain."""
    beneath = Model(deal, 0, frozenset()).beneath
    games: list[_Progress] = [_scene_after(rules, deal, moves) for moves in choices]
    while games[0] != games[1]:
        first, second = games
        if isinstance(first, int) and isinstance(second, int):
            return first - second
        behind = int(_cards_to_turn(second) > _cards_to_turn(first))
        scene = games[behind]
        assert isinstance(scene, Scene)
        games[behind] = yield from _next_turn(planner, scene, beneath, face_down)
    return 0


def _cards_to_turn(game: _Progress) -> int:
    return game.unseen.bit_count() if isinstance(game, Scene) else -1


def _scene_after(rules: Klondike, deal: ColumnState, moves: Sequence[Move]) -> Scene:
    for move in moves:
        deal = rules.result(deal, move)
    return scene_of(deal, rules.draw).settled()


def _next_turn(
    planner: Planner, scene: Scene, beneath: dict[int, int], face_down: int
) -> Thinking[_Progress]:
    chance, trail, end = yield from planner.best(scene, _BRISK)
    if end is None or scene.unseen.bit_count() <= face_down:
        return chance
    _, (_, foot, _) = trail
    yield 0
    return end.turned_up(beneath[foot])

"""The ladder: simulated players, from one who moves at random to one who keeps every rule of thumb.

They are given sights alone, so they read no hidden card. They share nothing with the coach.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, Literal, NamedTuple

from solitaire._core.state import TAP, Move, Sight, State
from solitaire._parts.game import Variant
from solitaire._parts.rules_of_thumb import Glance, RuleOfThumb

LONGEST_GAME = 600  # moves


class Rung(NamedTuple):
    """A simulated player. With no rules it is the casual one, who plays whatever fits, at once."""

    rules: tuple[RuleOfThumb, ...] = ()
    ties: Literal["random", "first", "last"] = "random"  # how it picks among equal moves
    lapses: float = 0.0  # the share of its moves at which it forgets a rule
    is_random: bool = False  # It makes any legal move.

    def choices(self, glance: Glance[Any], random: Random) -> list[Move]:
        """List the moves that it would make, best first. An earlier rule outranks a later one."""
        rules = self.rules
        if self.lapses:
            rules = tuple(rule for rule in rules if random.random() >= self.lapses)
        rulings = [rule.ruling(glance) for rule in rules]
        ranks = {move: 0 for ruling in rulings for move in ruling.keeping} | glance.obvious
        moves = list(ranks)
        if self.ties == "random":
            random.shuffle(moves)
        elif self.ties == "last":
            moves.reverse()
        breaches = [ruling.breaking for ruling in rulings if ruling.breaking]
        return sorted(moves, key=lambda move: ([move in each for each in breaches], ranks[move]))


class IdlePasses:
    """Counts the passes through the stock that have gone by since a card last moved."""

    def __init__(self) -> None:
        self.count = 0
        self._tapped_at: set[State] = set()

    def note(self, before: State, move: Move, after: State) -> None:
        if move != TAP:
            self.count, self._tapped_at = 0, set()
            return
        self._tapped_at.add(before.unscored())
        if after.unscored() in self._tapped_at:
            self.count, self._tapped_at = self.count + 1, set()


def play(
    variant: Variant,
    start: State,
    rung: Rung,
    seed: int,
    sight: Sight[Any] | None = None,
    allows: Callable[[State, Move], bool] = lambda *_: True,
) -> Iterator[tuple[Move, State]]:
    """Yield each move of a game, with the position after it.

    The player never moves cards back to where they have been, and gives up after an idle pass. One
    with rules makes a further pass first, in which a rule that holds a move back gives way.
    `sight` is for a player who knows more than the start shows.
    """
    rules, thumb, random = variant.rules, variant.rules_of_thumb, Random(seed)
    state, sight, idle = start, sight or rules.sight(start), IdlePasses()
    visited = {start.unscored()}
    for _ in range(LONGEST_GAME):
        if rules.is_won(state) or (idle.count > bool(rung.rules) and not rung.is_random):
            return
        if rung.is_random:
            legal = rules.legal_moves(state)
            choices = [random.choice(legal)] if legal else []
        else:
            glance = Glance(sight, thumb.obvious_moves(sight.state), idle.count > 0)
            choices = rung.choices(glance, random)
        for move in filter(partial(allows, state), choices):
            after = rules.result(state, move)
            if move == TAP or rung.is_random or after.unscored() not in visited:
                break
        else:
            return
        visited.add(after.unscored())
        idle.note(state, move, after)
        state, sight = after, rules.sight(after, sight)
        yield move, state


def glances(
    variant: Variant, sights: Sequence[Sight[Any]], moves: Sequence[Move]
) -> Iterator[Glance[Any]]:
    """Yield what the player could take in before each move of a game."""
    thumb, idle = variant.rules_of_thumb, IdlePasses()
    for sight, move, after in zip(sights, moves, sights[1:], strict=False):
        yield Glance(sight, thumb.obvious_moves(sight.state), idle.count > 0)
        idle.note(sight.state, move, after.state)


def rules_kept(course: Sequence[RuleOfThumb], glance: Glance[Any], move: Move) -> dict[str, bool]:
    """Say of each rule that decided something whether a move kept it.

    As for the simulated players, an earlier rule outranks a later one. So a rule has nothing to
    say where the earlier ones left no way to keep it.
    """
    rulings = {rule.name: rule.ruling(glance) for rule in course}
    open_to = {move, *glance.obvious}.union(*(ruling.keeping for ruling in rulings.values()))
    kept = {}
    for name, ruling in rulings.items():
        allowed = open_to.difference(ruling.breaking)
        if allowed and allowed != open_to:
            if (is_kept := ruling.is_kept_by(move)) is not None:
                kept[name] = is_kept
            open_to = allowed
    return kept

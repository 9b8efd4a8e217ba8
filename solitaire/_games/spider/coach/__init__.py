"""Spider's playbook: from a sight to a scene, and from a plan to the moves that are shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, takewhile

from solitaire._core.cards import KING, suit_of
from solitaire._core.state import Move, Sight
from solitaire._games.columns.rules import ColumnState
from solitaire._games.spider.coach import patterns, steps, terms
from solitaire._games.spider.coach.guide import score_of
from solitaire._games.spider.coach.steps import (
    CARD,
    CARD_BITS,
    DEALING,
    ONE_CARD,
    ROW,
    RUN,
    MoveChain,
    Scene,
    moved,
    with_run,
)
from solitaire._games.spider.rules import Spider
from solitaire._games.spider.solver.packed import DEAL, RunMove, as_move
from solitaire._parts.playbook import Effort, Playbook, Style


class SpiderPlaybook(Playbook[ColumnState]):
    steps = steps
    patterns = patterns
    style = Style(
        advice=Effort(breadth=7000, patience=14000),
        survey=Effort(breadth=200, patience=1500),
        brisk=Effort(breadth=30, patience=150),
        horizon=4,
        doubt=100,
        luck_samples=4,
        toll=2,
        plays_round=True,
    )

    def __init__(self, rules: Spider) -> None:
        self._deck = Counter(rules.deck)
        self.guide = lambda scene: score_of(
            terms.DEALING if scene.dealing else terms.TURNING, scene
        )

    def scene(self, sight: Sight[ColumnState], guess: int = 0) -> Scene:
        state = sight.state
        piles = [cards[hidden:] for cards, hidden in zip(state.columns, state.hidden, strict=True)]
        is_dealing = all(cards and cards[-1] < 0 for cards in piles)
        columns, turning = [], 0
        for index, cards in enumerate(piles):
            face_up = [card for card in cards if card >= 0]
            column = min(len(state.columns[index]) - len(face_up) - is_dealing, CARD)
            turning |= (column > 0 and not face_up) << index
            for card in face_up:
                column = with_run(column, ONE_CARD | card)
            columns.append(column)
        showing = Counter(chain(*state.columns))
        unseen = ranks = 0
        for card, count in self._deck.items():
            count -= showing[card] + state.home[suit_of(card)] // KING
            unseen += count << 4 * card
            ranks += count << (card & ~3)
        deals, finished = len(state.stock) // ROW, sum(state.home) // KING
        return Scene(tuple(columns), unseen, ranks, deals, ROW * is_dealing, turning, finished, 0)

    def moves(self, sight: Sight[ColumnState], plan: Sequence[MoveChain]) -> tuple[Move, ...]:
        scene = start = self.scene(sight)
        played = []
        # Filling the columns for a deal may turn a card instead, and then the plan goes on.
        for step in chain(*takewhile(lambda route: route != DEALING, plan)):
            if step != DEAL and not scene.turning:
                played.append(step)
                scene = steps.moved(scene, step)
        while DEALING in plan and (step := steps.filling(scene)) != DEAL:
            played.append(step)
            scene = steps.moved(scene, step)
        deal = [DEAL] if DEALING in plan and not scene.turning else []
        return tuple(map(as_move, without_detours(start, played) + deal))

    def has_every_step(self, sight: Sight[ColumnState]) -> bool:
        return False


def without_detours(scene: Scene, steps: list[RunMove]) -> list[RunMove]:
    """Return steps to the same scene, in which no run moves twice where once would do."""
    end = _reached(scene, steps)
    while True:
        shorter = next((way for way in _shortcuts(steps) if _reached(scene, way) == end), None)
        if shorter is None:
            return steps
        steps = shorter


def _shortcuts(steps: list[RunMove]) -> Iterator[list[RunMove]]:
    """Yield each way to join two moves of a run into one. The result may be illegal."""
    for (first, (source, stop, size)), (second, onward) in combinations(enumerate(steps), 2):
        _, target, _ = onward
        if onward == (stop, target, size):
            direct = [(source, target, size)] if source != target else []
            before, between, after = steps[:first], steps[first + 1 : second], steps[second + 1 :]
            yield before + direct + between + after
            yield before + between + direct + after


def _reached(scene: Scene, steps: list[RunMove]) -> Scene | None:
    """Play the steps. Return None if one is illegal or comes after a card is turned."""
    for source, target, size in steps:
        run, there = scene.columns[source] & RUN, scene.columns[target] & RUN
        fits = not there or (there & CARD) // 4 == (run & CARD) // 4 + size
        if scene.turning or size > run >> CARD_BITS or not fits:
            return None
        scene = moved(scene, (source, target, size))
    return scene

"""What Pyramid brings to the coach."""

from collections import Counter
from collections.abc import Sequence

from solitaire._core.cards import DECK, KING, UNKNOWN, Card, rank_of, shuffled
from solitaire._core.state import HOME, STOCK, TAP, Move, Sight
from solitaire._games.peaks.ranks import counts_of, row_of
from solitaire._games.peaks.rules import PLACE_COUNT
from solitaire._games.pyramid.coach import patterns, steps
from solitaire._games.pyramid.coach.steps import TALON, TAP_ON, PairStep, Scene
from solitaire._games.pyramid.rules import Pyramid, PyramidState, piles_of
from solitaire._parts.playbook import Effort, Playbook, Style

_SURVEY = Effort(breadth=150, patience=2000)


class PyramidPlaybook(Playbook[PyramidState]):
    steps = steps
    patterns = patterns
    # The search never looks past an unknown card: on a board, what could come is only a guess.
    style = Style(_SURVEY, _SURVEY, Effort(breadth=20, patience=200), 6, doubt=900, toll=0)

    def __init__(self, rules: Pyramid) -> None:
        self._rules = rules

    def scene(self, sight: Sight[PyramidState], guess: int = 0) -> Scene:
        state = sight.state
        ranks, kinds, low = row_of(state.places), 0, 0
        for index, card in enumerate(state.places):
            if card is not None and (rank := rank_of(card)) != KING:
                kinds |= 1 << index + PLACE_COUNT * (min(rank, KING - rank) - 1)
                low |= (rank < 7) << index
        showing = [card for card in state.places + state.waste + state.stock if card is not None]
        possible = [card for card in DECK if card not in showing and card not in sight.gone]
        undrawn, talon = showing.count(UNKNOWN), _talon(state)
        return Scene(
            filled=steps.settled(state.filled, ranks)[0],
            ranks=ranks,
            kinds=kinds,
            low=low,
            talon=row_of(talon),
            length=len(talon),
            drawn=sum(card in talon for card in state.waste),
            undrawn=undrawn,
            redeals=state.redeals,
            in_talon=counts_of(talon),
            possible=counts_of(possible),
            unseen=counts_of(_still_there(possible, undrawn, guess)),
            forgets=int(len(possible) > undrawn),
        )

    def moves(self, sight: Sight[PyramidState], plan: Sequence[PairStep]) -> tuple[Move, ...]:
        """Take each pair as soon as it is in play. Until then take Kings, or else draw."""
        rules, state, talon = self._rules, sight.state, _talon(sight.state)
        pairs = [
            {
                talon.pop(spot - TALON) if spot >= TALON else state.places[spot]
                for spot in step[::-1]
            }
            for step in plan
            if step != TAP_ON
        ]
        moves: list[Move] = []
        while UNKNOWN not in state.face_up(STOCK) and (legal := rules.legal_moves(state)):
            kings = [move for move in legal if move.target == HOME]
            wanted = [
                move
                for move in legal
                if move != TAP and [{state.cards_at(at)[-1] for at in piles_of(move)}] == pairs[:1]
            ]
            taps = [TAP] if TAP in legal and (pairs or UNKNOWN in state.stock + state.waste) else []
            if not (kings or wanted or taps):
                break
            # A King that leaves the stock shows a card, which must wait until the plan is done.
            move = (*(king for king in kings if king.source != STOCK), *wanted, *kings, *taps)[0]
            pairs = pairs[move in wanted :]
            moves.append(move)
            state = rules.result(state, move)
        return tuple(moves)

    def is_lost(self, scene: Scene) -> bool:
        return not all(steps.has_partners(scene, rank) for rank in range(1, 7))

    def has_every_step(self, sight: Sight[PyramidState]) -> bool:
        """A scene puts unknown cards last, so it is exact only if the talon does so too."""
        talon = sight.state.waste + sight.state.stock
        return talon[len(talon) - talon.count(UNKNOWN) :].count(UNKNOWN) == talon.count(UNKNOWN)


def _talon(state: PyramidState) -> list[Card]:
    return [card for card in state.waste + state.stock if card >= 0 and rank_of(card) != KING]


def _still_there(possible: list[Card], count: int, guess: int) -> list[Card]:
    """Guess which `count` of these cards remain. Those that have left are Kings and pairs."""
    rest = list(shuffled(possible, 1 + 1_000_003 * guess))
    for card in rest[:]:
        extra, ranks = len(rest) - count, Counter(map(rank_of, rest))
        if card not in rest or extra <= 0:
            continue
        if rank_of(card) == KING and (extra % 2 or ranks[KING] > 1):
            rest.remove(card)
        elif ranks[KING - rank_of(card)] and extra > 1:
            rest.remove(card)
            rest.remove(next(other for other in rest if rank_of(other) + rank_of(card) == KING))
    return rest[:count]

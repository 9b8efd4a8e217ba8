"""What TriPeaks brings to the coach."""

from collections.abc import Sequence

from solitaire._core.cards import DECK, KING, rank_of, shuffled
from solitaire._core.state import TAP, WASTE, Move, Sight
from solitaire._games.peaks.ranks import FOUR_OF_EACH, counts_of, row_of
from solitaire._games.peaks.rules import PLACES
from solitaire._games.tripeaks.coach import patterns, steps
from solitaire._games.tripeaks.rules import SHAPE, TriPeaksState
from solitaire._parts.playbook import Effort, Playbook, Style

_SURVEY = Effort(breadth=200, patience=2000)
_REPLY = Effort(breadth=20, patience=200)


class TriPeaksPlaybook(Playbook[TriPeaksState]):
    steps = steps
    patterns = patterns
    style = Style(
        advice=_SURVEY._replace(reply=_REPLY, finalists=3, margin=300, undecided=range(100, 9950)),
        survey=_SURVEY,
        brisk=_REPLY,
        horizon=8,
        doubt=0,
        toll=0,
    )

    def scene(self, sight: Sight[TriPeaksState], guess: int = 0) -> steps.Scene:
        state = sight.state
        face_up = sum(
            1 << at for at, card in enumerate(state.places) if card is not None and card >= 0
        )
        return steps.Scene(
            filled=state.filled,
            face_up=face_up,
            turning=SHAPE.uncovered(state.filled) ^ face_up,
            ranks=row_of(state.places),
            top=rank_of(state.waste[-1]) if state.waste[-1] >= 0 else 0,
            stock=len(state.stock),
            unseen=FOUR_OF_EACH
            - counts_of(state.places + state.waste)
            - _guess_at_unnamed(sight, guess),
        )

    def moves(self, sight: Sight[TriPeaksState], plan: Sequence[int]) -> tuple[Move, ...]:
        return tuple(TAP if step == steps.DRAW else Move(PLACES[step], WASTE) for step in plan)

    def is_lost(self, scene: steps.Scene) -> bool:
        """A face-up card can never leave once every card of the two ranks beside it is buried."""
        showing = {
            scene.ranks >> 4 * at & 15 for at in range(len(PLACES)) if scene.face_up >> at & 1
        }
        to_come = {scene.top, *showing, *steps.unseen(scene)}
        return any(to_come.isdisjoint((rank % KING + 1, (rank - 2) % KING + 1)) for rank in showing)


def _guess_at_unnamed(sight: Sight[TriPeaksState], guess: int) -> int:
    """Count by rank one choice of the cards that lie in the waste without a name."""
    if not sight.unnamed:
        return 0
    named = {*sight.state.places, *sight.state.waste}
    others = [card for card in shuffled(DECK, 1 + 1_000_003 * guess) if card not in named]
    return counts_of(others[: sight.unnamed])

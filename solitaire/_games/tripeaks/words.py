"""TriPeaks in words: its moves, and its mistakes, found by comparing the runs on offer."""

from collections.abc import Iterator, Sequence

from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import TAP, Move, Sight
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._games.tripeaks.rules import SHAPE, TriPeaksState, are_neighbours
from solitaire._parts.explainer import Explainer, Gain, Why
from solitaire._parts.narrator import Narrator


class TriPeaksNarrator(Narrator[TriPeaksState]):
    finished = "peaks.finished"
    dead_end = "tripeaks.dead_end"

    def card_instruction(self, state: TriPeaksState, move: Move, taps: int) -> Message:
        return say("tripeaks.step", card=card_name(state.lead(move)))

    def made(self, before: TriPeaksState, move: Move) -> Message:
        return say("tripeaks.made", card=card_name(before.lead(move)), count=before.streak + 1)

    def undone(self, before: TriPeaksState, move: Move) -> Message:
        if move == TAP:
            return super().undone(before, move)
        return say("tripeaks.undone", card=card_name(before.lead(move)))


class TriPeaksExplainer(Explainer[TriPeaksState]):
    theme_names = (
        "passed_by",
        "shorter_run",
        "fewer_turned",
        "holds_fewer",
        "lost_link",
    )
    gain_kinds = ("clear", "turn")

    def _runs(self, state: TriPeaksState, first: Move) -> Iterator[list[Move]]:
        """Yield every run among the face-up cards that starts with this move."""
        after = self.rules.result(state, first)
        yield [first]
        for move in self.rules.legal_moves(after):
            if move != TAP:
                yield from ([first, *rest] for rest in self._runs(after, move))

    def _turned_by(self, state: TriPeaksState, run: list[Move]) -> int:
        filled = state.filled - sum(1 << PLACE_INDEX[move.source] for move in run)
        return (SHAPE.uncovered(filled) & ~SHAPE.uncovered(state.filled)).bit_count()

    def gains(self, start: TriPeaksState, state: TriPeaksState) -> list[Gain]:
        turned = SHAPE.uncovered(state.filled) & ~SHAPE.uncovered(start.filled)
        cleared = [Gain("clear", card) for card in state.waste[len(start.waste) :] if card >= 0]
        return cleared + [Gain("turn")] * turned.bit_count()

    def themes(
        self, sight: Sight[TriPeaksState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        yield from super().themes(sight, played, better)
        if played == TAP:
            return
        seen, card = sight.state, sight.state.lead(played)
        if better[0] != TAP:
            moves, wanted = (better[0], played), seen.lead(better[0])
            runs = [list(self._runs(seen, move)) for move in moves]
            places = [PLACE_INDEX[move.source] for move in moves]
            measures = {
                "shorter_run": [max(map(len, each)) for each in runs],
                "fewer_turned": [max(self._turned_by(seen, run) for run in each) for each in runs],
                "holds_fewer": [SHAPE.blocked[index].bit_count() for index in places],
            }
            for theme, (more, fewer) in measures.items():
                if more > fewer:
                    yield Why(theme, card, wanted, (more, fewer))
        taken = {seen.lead(move) for move in max(self._runs(seen, played), key=len)}
        for other in seen.places:
            if other is not None and other not in taken and are_neighbours(card, other):
                yield Why("lost_link", card, other)

"""TriPeaks in words: its moves, and its mistakes, found by comparing the runs on offer."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire._core.cards import DECK
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import TAP, Move, Sight
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._games.tripeaks.rules import SHAPE, TriPeaksState, are_neighbours
from solitaire._parts.explainer import Explainer, Gain, Why
from solitaire._parts.narrator import Narrator


def _turned_by(state: TriPeaksState, run: Sequence[Move]) -> int:
    filled = state.filled - sum(1 << PLACE_INDEX[move.source] for move in run)
    return (SHAPE.uncovered(filled) & ~SHAPE.uncovered(state.filled)).bit_count()


def _outs(seen: TriPeaksState, run: Sequence[Move]) -> int:
    """Count the unseen cards on which, if one were drawn after a run, a card in sight would go."""
    taken = {seen.lead(move) for move in run}
    left = [card for card in seen.places if card is not None and card not in taken]
    unseen = set(DECK).difference(seen.places, seen.waste)
    return sum(any(are_neighbours(card, drawn) for card in left) for drawn in unseen)


class TriPeaksNarrator(Narrator[TriPeaksState]):
    finished = "peaks.finished"
    dead_end = "tripeaks.dead_end"

    def card_instruction(self, state: TriPeaksState, move: Move, taps: int) -> Message:
        return say("tripeaks.step", card=card_name(state.lead(move)))

    def reason(self, start: TriPeaksState, plan: Sequence[Move], step: int) -> Message:
        if plan[0] == TAP:
            has_choice = self.rules.legal_moves(start) != [TAP]
            return say("reason.holds_back" if has_choice else "reason.nothing_fits")
        run = list(takewhile(TAP.__ne__, plan))
        if self.rules.wins(start, run):
            return say("reason.wins", count=len(run) - 1)
        if run[1:]:
            return say("reason.run", count=len(run), turned=_turned_by(start, run))
        if turned := _turned_by(start, run):
            return say("reason.uncovers", count=turned)
        return say("reason.clears", count=SHAPE.blocked[PLACE_INDEX[plan[0].source]].bit_count())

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
        "fewer_outs",
        "lost_link",
    )
    gain_kinds = ("clear", "turn")
    goal_kinds = {"clear": True, "turn": False}

    def _runs(self, state: TriPeaksState, first: Move) -> Iterator[list[Move]]:
        """Yield every run among the face-up cards that starts with this move."""
        after = self.rules.result(state, first)
        yield [first]
        for move in self.rules.legal_moves(after):
            if move != TAP:
                yield from ([first, *rest] for rest in self._runs(after, move))

    def gains(self, start: TriPeaksState, state: TriPeaksState) -> list[Gain]:
        turned = SHAPE.uncovered(state.filled) & ~SHAPE.uncovered(start.filled)
        places = zip(start.places, state.places, strict=True)
        cleared = [Gain("clear", card) for card, now in places if now is None and card is not None]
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
                "fewer_turned": [max(_turned_by(seen, run) for run in each) for each in runs],
                "holds_fewer": [SHAPE.blocked[index].bit_count() for index in places],
            }
            for theme, (more, fewer) in measures.items():
                if more > fewer:
                    yield Why(theme, card, wanted, (more, fewer))
        own = max(self._runs(seen, played), key=len)
        other = [] if better[0] == TAP else max(self._runs(seen, better[0]), key=len)
        outs = _outs(seen, other), _outs(seen, own)
        if seen.stock and outs[0] > outs[1]:
            yield Why("fewer_outs", card, numbers=outs, form="" if other else "kept")
        taken = {seen.lead(move) for move in own}
        for link in seen.places if seen.stock else ():
            if link is not None and link not in taken and are_neighbours(card, link):
                yield Why("lost_link", card, link)

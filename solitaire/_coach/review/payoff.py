"""Why one move was better than another: what one line achieves, and the other does not.

Both lines are played out among the cards that had been shown.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import Any, NamedTuple

from solitaire._core.messages import Message, Value, say, together
from solitaire._core.state import TAP, WASTE, Move, Sight, State
from solitaire._core.work import Thinking
from solitaire._parts.explainer import Explainer, Gain, Why
from solitaire._parts.game import Variant

_POSITIONS = 400  # that are tried after the move played, which is more than a person would
_POSITIONS_ON = 60  # that are tried after the better line
_MOST_STEPS = 8  # of a line that is shown
_PAUSE_EVERY = 8


class Haul(NamedTuple):
    moves: tuple[Move, ...]
    gains: list[Gain]

    def count_of(self, kind: str) -> int:
        return sum(gain.kind == kind for gain in self.gains)


class Reason(NamedTuple):
    text: Message
    better: tuple[Move, ...]  # up to its payoff
    worse: tuple[Move, ...]  # the move played, and the best that could follow it
    why: Why | None = None  # the theme that its text tells of


def hauls_after(
    explainer: Explainer[Any], start: State, first: Sequence[Move], positions: int
) -> Thinking[list[Haul]]:
    """Search on from the first moves. Short lines come first, and so do those that keep gaining."""
    rules, seen, hauls = explainer.rules, set[State](), list[Haul]()
    queue: list[tuple[int, int, State, tuple[Move, ...], tuple[Move, ...]]] = [
        (0, 0, start, (), tuple(first))
    ]
    order = 0
    while queue and len(hauls) < positions:
        cost, _, state, earlier, step = heappop(queue)
        had = len(explainer.gains(start, state))
        before = state
        for move in step:
            before, state = state, rules.result(state, move)
        if (state := state.unscored()) in seen:
            continue
        seen.add(state)
        hauls.append(haul := Haul(earlier + step, explainer.gains(start, state)))
        if step[-1] == TAP and rules.unknown_in_sight(before, state):
            continue  # What follows depends on the cards that the tap brings.
        cost -= 3 * (len(haul.gains) - had)
        for merit, following in explainer.known_steps(state):
            order += 1
            heappush(queue, (cost + (2 if merit > 0 else 5), order, state, haul.moves, following))
        if len(hauls) % _PAUSE_EVERY == 0:
            yield 0
    return hauls


def reason_for_move(
    variant: Variant, sight: Sight[Any], played: Move, better: Sequence[Move]
) -> Thinking[Reason]:
    explainer, seen = variant.explainer, sight.state
    theirs = yield from hauls_after(explainer, seen, [played], _POSITIONS)
    ours = _along(explainer, seen, better)
    if variant.rules.hides_cards and len(better) == len(ours[-1].moves):
        ours += yield from hauls_after(explainer, seen, better, _POSITIONS_ON)
    ours = [haul for haul in ours if len(haul.moves) - haul.moves.count(TAP) <= _MOST_STEPS]
    found = _Comparison(explainer, sight, played).payoff(ours, theirs)
    why, shown = explainer.explain(sight, played, better), ours[: len(better)][-1].moves
    return found or Reason(sentence_of(explainer, seen, why), shown, (played,), why)


def _along(explainer: Explainer[Any], start: State, moves: Sequence[Move]) -> list[Haul]:
    state, hauls = start, []
    for count, move in enumerate(moves, 1):
        state = explainer.rules.result(state, move)
        hauls.append(Haul(tuple(moves[:count]), explainer.gains(start, state)))
    return hauls


def sentence_of(explainer: Explainer[Any], seen: State, why: Why) -> Message:
    cards = {"card": why.card, "wanted": why.wanted}
    values: dict[str, Value] = {
        name: explainer.name(seen, card) for name, card in cards.items() if card is not None
    }
    if why.numbers:
        values["more"], values["fewer"] = why.numbers
    return say(f"why.{why.theme}:{why.form}".rstrip(":"), **values)


class _Comparison:
    """Words the first difference between the two lines, in the game's order of what matters."""

    def __init__(self, explainer: Explainer[Any], sight: Sight[Any], played: Move) -> None:
        self._explainer, self._sight, self._played = explainer, sight, played
        self._seen: State = sight.state

    def payoff(self, ours: list[Haul], theirs: list[Haul]) -> Reason | None:
        within_reach = {gain for haul in theirs for gain in haul.gains}
        for kind in self._explainer.gain_kinds:
            best, other = (_most(kind, hauls) for hauls in (ours, theirs))
            missed = [
                g
                for g in best.gains
                if g.kind == kind and g.card is not None and g not in within_reach
            ]
            if best.count_of(kind) > other.count_of(kind):
                return self._more(kind, best, other, missed)
            if best.count_of(kind) < other.count_of(kind):
                return None
            for gain in missed:
                for own in other.gains:
                    if own not in best.gains and 0 < own.depth < gain.depth:
                        return self._deeper(gain, own, best, other)
        return None

    def _more(self, kind: str, best: Haul, other: Haul, missed: list[Gain]) -> Reason:
        more, fewer, subject = best.count_of(kind), other.count_of(kind), self._subject(best.moves)
        gained = say(f"payoff.{kind}", subject=subject, count=more)
        if more == 1 and missed and missed[0].card not in (None, self._first_card(best.moves)):
            gained = say(f"payoff.{kind}:one", subject=subject, wanted=self._name(missed[0].card))
        why = self._explainer.cause(self._sight, self._played, best.moves)
        if why:
            contrast = sentence_of(self._explainer, self._seen, why)
        elif self._played == TAP:
            contrast = say("payoff.drew", count=fewer)
        else:
            card = self._name(self._seen.lead(self._played))
            contrast = say("payoff.fewer", card=card, count=fewer, gains=len(other.gains))
        return Reason(together([gained, contrast]), best.moves, other.moves, why)

    def _deeper(self, gain: Gain, own: Gain, best: Haul, other: Haul) -> Reason:
        why = Why("shallower", own.card, gain.card, (gain.depth, own.depth), form="only")
        return Reason(sentence_of(self._explainer, self._seen, why), best.moves, other.moves, why)

    def _first_card(self, moves: Sequence[Move]) -> int | None:
        state = self._seen
        for move in moves:
            if move != TAP:
                return state.lead(move)
            state = self._explainer.rules.result(state, move)
        return None

    def _subject(self, moves: Sequence[Move]) -> Message:
        card = self._first_card(moves)
        if moves[0] == TAP and self._played != TAP and self._played.source == WASTE:
            return say("payoff.waiting", card=self._name(card))
        if card is None or (self._played != TAP and card == self._seen.lead(self._played)):
            return say("payoff.other_move")
        return say("payoff.card", card=self._name(card))

    def _name(self, card: int | None) -> Message:
        assert card is not None
        return self._explainer.name(self._seen, card)


def _most(kind: str, hauls: list[Haul]) -> Haul:
    """Return the shortest of the lines that gain most of this kind."""
    return max(hauls, key=lambda haul: (haul.count_of(kind), -len(haul.moves)))

"""Why one move was better than another: what one line achieves, and the other does not.

Both lines are played out among the cards that had been shown.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solitaire._coach.review.hauls import Haul, hauls_after, hauls_along
from solitaire._core.cards import Card
from solitaire._core.messages import Message, Value, listed, say, together
from solitaire._core.state import TAP, Move, Sight, State
from solitaire._core.work import Thinking
from solitaire._parts.explainer import Explainer, Gain, Why
from solitaire._parts.game import Variant

_POSITIONS = 400  # that are tried after the move played, which is more than a person would
_POSITIONS_OPEN = 1500  # with every card in sight, where a search that ends is a proof
_POSITIONS_ON = 60  # that are tried after the better line
_FEW_STEPS = 4  # that a reader can follow from a list of their cards
_MOST_STEPS = 8  # of a line that is shown, unless only a longer one has a payoff
_SLIGHT_GAINS = ("join", "stock")  # One more of these at the end of a long line convinces nobody.


class Reason(NamedTuple):
    text: Message
    better: tuple[Move, ...]  # up to its payoff
    worse: tuple[Move, ...]  # the move played, and the best that could follow it
    why: Why | None = None  # the theme that its text tells of
    is_plain: bool = True  # It names a loss that the table shows, and not only a likely one.


def reason_for_move(
    variant: Variant, sight: Sight[Any], played: Move, better: Sequence[Move]
) -> Thinking[Reason]:
    explainer = variant.explainer
    seen = explainer.marked(sight.state)
    sight, ours = sight._replace(state=seen), hauls_along(explainer, seen, better)
    why = explainer.explain(sight, played, better)
    # With a card unknown, the plan ends as soon as one shows, and the theme may be of any of it.
    is_open = not variant.rules.has_unknown(seen)
    shown = [haul for haul in ours if haul.steps <= _MOST_STEPS or not is_open][-1].moves
    sentences = sentence_of(explainer, seen, why), explainer.sequel(sight, played, better, why)
    by_theme = Reason(together(filter(None, sentences)), shown, (played,), why)
    if why.theme in explainer.fatal_themes:
        return by_theme
    by_theme = by_theme._replace(
        is_plain=bool(sentences[1]) and why == explainer.cause(sight, played, better)
    )
    limit = _POSITIONS_OPEN if is_open and explainer.lasting_gain else _POSITIONS
    theirs = yield from hauls_after(explainer, seen, [played], limit, past_a_draw=True)
    comparison, is_proved = _Comparison(explainer, sight, played, theirs), len(theirs) < limit
    if is_open and (kind := explainer.lasting_gain):
        return comparison.out_of_reach(kind, ours, is_proved, why) or by_theme
    further = yield from hauls_after(explainer, seen, better, _POSITIONS_ON)
    short = [haul for haul in ours + further if haul.steps <= _MOST_STEPS]
    return comparison.payoff(short) or comparison.payoff(ours) or by_theme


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

    def __init__(
        self, explainer: Explainer[Any], sight: Sight[Any], played: Move, theirs: list[Haul]
    ) -> None:
        self._explainer, self._sight, self._played = explainer, sight, played
        self._seen: State = sight.state
        self._theirs = theirs
        self._within_reach = {gain for haul in theirs for gain in haul.gains}

    def payoff(self, ours: list[Haul]) -> Reason | None:
        for kind in self._explainer.gain_kinds:
            best, other = _most(kind, ours), _most(kind, self._theirs)
            if best.count_of(kind) < other.count_of(kind):
                return None
            ahead = [haul for haul in ours if _is_ahead(kind, haul, other)]
            if ahead:
                steps = max(_FEW_STEPS, min(haul.steps for haul in ahead))
                return self._more(kind, _most(kind, [h for h in ahead if h.steps <= steps]), other)
            for gain in self._missed(kind, best):
                for own in other.gains:
                    is_at_hand = best.steps == other.steps == 1
                    if is_at_hand and own not in best.gains and 0 < own.depth < gain.depth:
                        return self._deeper(gain, own, best, other)
        return None

    def out_of_reach(
        self, kind: str, win: list[Haul], is_proved: bool, theme: Why
    ) -> Reason | None:
        """Name the first card that a win gets rid of, and that the move played does not."""
        best = next((haul for haul in win if self._missed(kind, haul)), None)
        if best is None:
            return None
        wanted = self._name(self._missed(kind, best)[0].card)
        gained = say(f"payoff.{kind}:one", subject=self._subject(best), wanted=wanted)
        lost = say("payoff.never" if is_proved else "payoff.no_way", kind=kind, wanted=wanted)
        why = self._explainer.cause(self._sight, self._played, best.moves)
        if best.steps <= _FEW_STEPS or (is_proved and not why):
            second = sentence_of(self._explainer, self._seen, why) if why else lost
            return Reason(together([gained, second]), best.moves, (self._played,), why)
        # A card that is freed only many moves later would seem to have nothing to do with it.
        why = why or theme
        text = together([sentence_of(self._explainer, self._seen, why), say("payoff.no_win")])
        shown = [haul for haul in win if haul.steps <= _MOST_STEPS][-1]
        return Reason(text, shown.moves, (self._played,), why)

    def _missed(self, kind: str, haul: Haul) -> list[Gain]:
        named = (gain for gain in haul.gains if gain.kind == kind and gain.card is not None)
        return [gain for gain in named if gain not in self._within_reach]

    def _more(self, kind: str, best: Haul, other: Haul) -> Reason:
        more, fewer, subject = best.count_of(kind), other.count_of(kind), self._subject(best)
        gained, missed = (
            say(f"payoff.{kind}", subject=subject, count=more),
            self._missed(kind, best),
        )
        if more == 1 and missed and (best.steps > 1 or kind == "clear"):
            gained = say(f"payoff.{kind}:one", subject=subject, wanted=self._name(missed[0].card))
        why = self._explainer.cause(self._sight, self._played, best.moves)
        if why:
            contrast = sentence_of(self._explainer, self._seen, why)
        elif self._played == TAP:
            contrast = say(self._explainer.lost_by_a_tap, count=fewer)
        else:
            contrast = say("payoff.fewer", subject=self._own_subject(best), kind=kind, count=fewer)
        return Reason(together([gained, contrast]), best.moves, other.moves, why)

    def _deeper(self, gain: Gain, own: Gain, best: Haul, other: Haul) -> Reason:
        why = Why("shallower", own.card, gain.card, (gain.depth, own.depth), form="only")
        return Reason(sentence_of(self._explainer, self._seen, why), best.moves, other.moves, why)

    def _cards_moved(self, haul: Haul) -> list[list[Card]]:
        state, cards = self._seen, []
        for move in haul.moves:
            if move != TAP:
                cards.append(self._explainer.cards_of(state, move))
            state = self._explainer.rules.result(state, move)
        return cards

    def _subject(self, haul: Haul) -> Message:
        """A reader sees only the first move, so a short line is spelled out."""
        moved = self._cards_moved(haul)
        if not moved:
            return say("payoff.other_move")
        names = [self._name(cards[0]) for cards in moved]
        if moved[0][1:]:
            return say("payoff.pair", card=names[0], below=self._name(moved[0][1]))
        twins = sum(name["code"] != "card" for name in names)  # Each takes several words.
        if len(moved) > _FEW_STEPS or twins > 2 or any(cards[1:] for cards in moved):
            return say("payoff.long_line", card=names[0])
        if moved[1:]:
            return say("payoff.line", cards=listed(names))
        if self._played != TAP and moved[0][0] == self._seen.lead(self._played):
            return say("payoff.other_move")
        return say("payoff.card", card=names[0])

    def _own_subject(self, best: Haul) -> Message:
        card, *partner = self._explainer.cards_of(self._seen, self._played)
        if partner:
            return say("payoff.pair", card=self._name(card), below=self._name(partner[0]))
        if [card] in self._cards_moved(best):
            return say("payoff.own_move")
        return say("payoff.card", card=self._name(card))

    def _name(self, card: Card | None) -> Message:
        assert card is not None
        return self._explainer.name(self._seen, card)


def _is_ahead(kind: str, haul: Haul, other: Haul) -> bool:
    is_slight = haul.steps > _FEW_STEPS and (kind in _SLIGHT_GAINS or other.count_of(kind) > 3)
    return haul.count_of(kind) > other.count_of(kind) + is_slight


def _most(kind: str, hauls: list[Haul]) -> Haul:
    """Return the shortest of the lines that gain most of this kind."""
    return max(hauls, key=lambda haul: (haul.count_of(kind), -haul.steps, -len(haul.moves)))

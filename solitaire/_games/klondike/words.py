"""Klondike in words: why a move was a mistake."""

from collections.abc import Hashable, Iterator, Sequence

from solitaire._core.cards import DECK, SUITS, UNKNOWN, Card, rank_of
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import TAP, WASTE, Move, Sight
from solitaire._games.columns.rules import COLUMN_INDEX, PARENTS, ColumnState
from solitaire._games.columns.words import CardMove, ColumnExplainer, card_move_of
from solitaire._games.klondike.rules import Klondike, is_king
from solitaire._parts.explainer import Gain, Why
from solitaire._parts.judge import Judge


class KlondikeExplainer(ColumnExplainer):
    theme_names = (
        *ColumnExplainer.theme_names,
        "shifted_threes",
        "out_of_order",
        "could_wait",
        "unseen_threes",
        "no_king",
        "bring_down",
        "too_early",
        "missed_turn",
    )
    rules: Klondike
    goal_kinds = {"turn": True}
    stock_themes = ("shifted_threes", "out_of_order", "could_wait")

    def __init__(self, judge: Judge[ColumnState]) -> None:
        super().__init__(judge)
        # At draw 1 a stock card can be had at any time, so to take one gains nothing.
        self.gain_kinds = ("turn", "stock") if self.rules.draw > 1 else ("turn",)

    def gains(self, start: ColumnState, state: ColumnState) -> list[Gain]:
        taken = len(start.waste + start.stock) - len(state.waste + state.stock)
        return super().gains(start, state) + [Gain("stock")] * (taken if self.rules.draw > 1 else 0)

    def key(self, state: ColumnState) -> Hashable:
        """Where any stock card can be had at will, it does not matter which one shows."""
        if self.rules.draw == 1 and not self.rules.passes and UNKNOWN not in state.stock:
            return state.columns, state.hidden, state.waste + state.stock
        return super().key(state)

    def known_steps(self, state: ColumnState) -> Iterator[tuple[int, tuple[Move, ...]]]:
        """Unlike Hint, this tries a stock card in every place that takes it."""
        for move in self.judge.distinct_moves(state):
            if move != TAP and state.lead(move) >= 0:
                yield self.judge.merit(state, move), (move,)
        talon = state.waste + state.stock
        for taps, card in self.rules.coming_cards(state):
            if card < 0:
                return
            on_top = state._replace(waste=talon[: talon.index(card) + 1], stock=())
            for move in self.rules.moves_from_waste(on_top):
                yield 1, (*[TAP] * taps, move)

    def sequel(
        self, sight: Sight[ColumnState], played: Move, better: Sequence[Move], why: Why
    ) -> Message | None:
        """Say what a stock card that no longer comes up would have done."""
        seen, wanted = sight.state, why.wanted
        if why.theme not in self.stock_themes or wanted is None:
            return super().sequel(sight, played, better, why)
        name, after = card_name(wanted), self.rules.result(seen, played)
        for column, hidden in zip(seen.columns, seen.hidden, strict=True):
            if hidden and wanted in PARENTS[column[hidden]]:
                return say("payoff.takes", card=name, wanted=card_name(column[hidden]))
        plays = [card_move_of(*play) for play in self.plays(seen, better)]
        for state in (seen, after):
            on_top = state._replace(waste=(wanted,))
            plays += [card_move_of(on_top, move) for move in self.rules.moves_from_waste(on_top)]
        goal = next((goal for card, goal in plays if card == wanted), None)
        if isinstance(goal, int):
            return say("payoff.goes_on", card=name, below=card_name(goal))
        return say("payoff.goes_up", card=name) if goal == "home" else None

    def way_to(self, state: ColumnState, play: CardMove) -> list[Move]:
        taps = next((taps for taps, card in self.rules.coming_cards(state) if card == play.card), 0)
        for _ in range(taps):
            state = self.rules.result(state, TAP)
        way = super().way_to(state, play)
        return [TAP] * taps + way if way else []

    def stock_as_drawn(self, seen: ColumnState) -> list[list[Card]]:
        talon, draw = seen.waste + seen.stock, self.rules.draw
        return [[*talon[at : at + draw]] for at in range(0, len(talon), draw)]

    def _in_reach(self, state: ColumnState) -> set[Card]:
        return {*state.waste[-1:], *(card for _, card in self.rules.coming_cards(state))}

    def _comes_again(self, seen: ColumnState, card: Card) -> bool:
        if self.rules.tap_refusal(seen):
            return False
        return card in self._in_reach(self.rules.result(seen, TAP))

    def _shifted_away(self, seen: ColumnState, played: Move) -> list[Card]:
        if played.source != WASTE or self.rules.draw == 1:
            return []
        lost = self._in_reach(seen) - self._in_reach(self.rules.result(seen, played))
        return sorted(card for card in lost if card >= 0 and card != seen.lead(played))

    def obstacle_themes(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: CardMove
    ) -> Iterator[Why]:
        if needed.card in self._shifted_away(seen, played):
            yield Why("shifted_threes", seen.lead(played), needed.card)
        yield from super().obstacle_themes(seen, played, stuck, needed)
        is_out_of_reach = needed.card in set(stuck.waste + stuck.stock) - self._in_reach(stuck)
        if is_out_of_reach and played.source == WASTE and self.rules.draw > 1:
            yield Why("out_of_order", seen.lead(played), needed.card)

    def move_themes(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        (card, goal), after = card_move_of(seen, played), self.rules.result(seen, played)
        pairs = zip(after.columns, after.hidden, strict=True)
        feet = {column[hidden] for column, hidden in pairs if hidden} - {UNKNOWN}
        yield from super().move_themes(seen, played, better)
        for wanted in self._shifted_away(seen, played):
            if self.rules.goes_home(seen, wanted) or any(wanted in PARENTS[foot] for foot in feet):
                yield Why("shifted_threes", card, wanted)
        has_emptied = played.source in COLUMN_INDEX and not after.face_up(played.source)
        if has_emptied and goal != "home" and not any(map(is_king, feet | self._in_reach(after))):
            yield Why("no_king", card)
        # The better line may do the very same a little later, and then the place is not the point.
        if CardMove(card, goal) not in (card_move_of(*play) for play in self.plays(seen, better)):
            yield from self._places_lost(seen, played, feet)
        if played.source == WASTE and self.rules.draw > 1 and UNKNOWN in seen.stock:
            yield Why("unseen_threes", card)
        if played.source == WASTE and self.rules.draw > 1 and self._comes_again(seen, card):
            shifted = self._shifted_away(seen, played)
            yield from (
                Why("could_wait", card, wanted) for wanted in self._most_use(after, shifted)
            )
        for before, move in self.plays(seen, better):
            if move.source in SUITS:
                yield Why("bring_down", wanted=before.lead(move))
        can_wait = not seen.uncovers(played) and (played.source != WASTE or self.rules.draw == 1)
        is_blind = better[0] == TAP and UNKNOWN in seen.stock and not self.rules.passes
        if can_wait and is_blind and isinstance(goal, int):
            yield Why("too_early", card, form="stock")

    def _places_lost(self, seen: ColumnState, played: Move, feet: set[Card]) -> Iterator[Why]:
        """Yield the themes of a move that leaves some other card with no place to go."""
        (card, goal), after = card_move_of(seen, played), self.rules.result(seen, played)
        shown = {*after.waste, *after.stock}.union(*after.columns)
        tops = {column[-1] for column in after.columns if column}
        takes_a_foot = goal != "home" and any(card in PARENTS[foot] for foot in feet)
        makes_room = not all(after.columns) and any(map(is_king, feet))
        for other in sorted(DECK, key=lambda other: (other not in feet, other in shown)):
            has_place = not all(after.columns) if is_king(other) else tops & set(PARENTS[other])
            if (
                has_place
                or other == card
                or rank_of(other) == 1
                or not _needs_a_place(after, other)
            ):
                continue
            wanted, form = (other, "") if other in shown else (None, "unseen")
            if goal == "home" and card in PARENTS[other]:
                yield Why("home_too_soon", card, wanted, form=form)
            elif goal in PARENTS[other] or (goal == "space" and is_king(other)):
                if other in feet:
                    yield from self.rival_themes(seen, played, other)
                elif wanted is None and not (seen.uncovers(played) or takes_a_foot or makes_room):
                    yield Why("took_place", card, form="king" if goal == "space" else form)

    def _most_use(self, state: ColumnState, cards: list[Card]) -> list[Card]:
        """Keep those of these stock cards that could be played if they came up."""
        return [c for c in cards if self.rules.moves_from_waste(state._replace(waste=(c,)))]


def _needs_a_place(state: ColumnState, card: Card) -> bool:
    """Whether a card is not home, not built on another, and not a King that heads a column."""
    for column, hidden in zip(state.columns, state.hidden, strict=True):
        if card in column:
            return column.index(card) == hidden and (hidden > 0 or not is_king(card))
    return not state.is_home(card)

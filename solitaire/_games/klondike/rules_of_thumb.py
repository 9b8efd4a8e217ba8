"""Klondike's casual play, and its rules of thumb.

A column's foot is its lowest face-up card. Moving a foot off a face-down card turns that card up.
"""

from typing import TypeAlias

from solitaire._core.cards import DECK, SUITS, UNKNOWN, Card, rank_of
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.rules import COLUMN_INDEX, PARENTS, ColumnState
from solitaire._games.klondike.rules import Klondike, is_king
from solitaire._parts.rules_of_thumb import (
    NOTHING_TO_SAY,
    Glance,
    RuleOfThumb,
    RulesOfThumb,
    Ruling,
)

_Glance: TypeAlias = Glance[ColumnState]
_CHILDREN = [{child for child in DECK if card in PARENTS[child]} for card in DECK]
_FURTHER_CARDS = 2  # from the stock, that a player can be expected to plan with


class KlondikeRulesOfThumb(RulesOfThumb[ColumnState]):
    def __init__(self, rules: Klondike, is_measured: bool) -> None:
        self._rules, self.is_measured = rules, is_measured
        worths = {1: (8, 8, 13, 3), 3: (3, 3, 4, 4, 2, 1)}[rules.draw]
        rulings = {
            "turn_first": self._turn_first,
            "split_run": self._split_run,
            "with_purpose": self._with_purpose,
            "bring_down": self._bring_down,
            "king_ready": self._king_ready,
            "shift_threes": self._shift_threes,
        }
        course = tuple(map(RuleOfThumb, rulings, rulings.values(), worths))
        # The later rules wait for another pass through the stock, which a limit may not allow.
        self.course = course[:2] if rules.passes else course

    def obvious_moves(self, state: ColumnState) -> dict[Move, int]:
        """The casual player moves whole runs, the waste's card, and any card that can go home."""
        moves = {}
        for name, column, hidden in zip(
            self._rules.column_names, state.columns, state.hidden, strict=True
        ):
            if column and self._rules.goes_home(state, column[-1]):
                moves[Move(name, HOME)] = 0
            if column and (hidden or not is_king(column[0])):
                for target in self._places(state, column[hidden]):
                    moves[Move(name, target, len(column) - hidden)] = 0
        for card in state.waste[-1:]:
            moves |= {Move(WASTE, target): 0 for target in self._targets(state, card)}
        if state.stock or not self._rules.tap_refusal(state):
            moves[TAP] = 1
        return moves

    # The rules

    def _turn_first(self, glance: _Glance) -> Ruling:
        state = glance.state
        depths = {move: _hidden_under(state, move) for move in glance.obvious}
        deepest = max(depths.values(), default=0)
        if not deepest:
            return NOTHING_TO_SAY
        keeping = [move for move, depth in depths.items() if depth == deepest]
        others = (move for move in depths if move not in keeping)
        return Ruling(keeping, [move for move in others if not _is_low_card_home(state, move)])

    def _split_run(self, glance: _Glance) -> Ruling:
        state, splits = glance.state, []
        for name in self._rules.column_names:
            run = state.face_up(name)
            for size in range(1, len(run)):
                if self._rules.goes_home(state, run[-size - 1]):
                    splits += [Move(name, to, size) for to in self._places(state, run[-size])]
        return Ruling(splits, [TAP]) if splits else NOTHING_TO_SAY

    def _with_purpose(self, glance: _Glance) -> Ruling:
        state = glance.state
        if len(glance.obvious) < 2 or not any(state.hidden):
            return NOTHING_TO_SAY
        in_reach = self._in_reach(state)
        if UNKNOWN not in state.stock and not self._has_helper(state, in_reach):
            return NOTHING_TO_SAY
        idle = [move for move in glance.obvious if not self._has_purpose(state, move, in_reach)]
        return Ruling([move for move in glance.obvious if move not in idle], idle)

    def _bring_down(self, glance: _Glance) -> Ruling:
        """A card that lies on nothing, or on the waste, gets such help only after an idle pass."""
        state = glance.state
        waiting = _feet(state)
        if glance.is_idle:
            waiting |= {*(column[0] for column in state.columns if column), *state.waste[-1:]}
        moves = [
            Move(suit, target)
            for suit, height in zip(SUITS, state.home, strict=True)
            if height > 1 and _CHILDREN[card := state.face_up(suit)[-1]] & waiting
            for target in self._places(state, card)
        ]
        return Ruling(moves, [TAP]) if moves else NOTHING_TO_SAY

    def _king_ready(self, glance: _Glance) -> Ruling:
        state = glance.state
        emptying = [move for move in glance.obvious if _empties(state, move)]
        if not emptying:
            return NOTHING_TO_SAY
        if all(state.columns) and any(map(is_king, _feet(state) | self._in_reach(state))):
            return NOTHING_TO_SAY
        return Ruling([move for move in glance.obvious if move not in emptying], emptying)

    def _shift_threes(self, glance: _Glance) -> Ruling:
        state = glance.state
        taking = [move for move in glance.obvious if move.source == WASTE]
        if not taking or glance.is_idle or UNKNOWN in state.stock or not any(state.hidden):
            return NOTHING_TO_SAY
        in_reach, top = self._in_reach(state), state.waste[-1]
        if self._helps(state, top, in_reach):
            return NOTHING_TO_SAY
        shifters = {card for card in in_reach if self._brings_a_helper(state, card, in_reach)}
        if not shifters:
            return NOTHING_TO_SAY
        return Ruling(taking, [TAP]) if top in shifters else Ruling([TAP], taking)

    # What they look at

    def _places(self, state: ColumnState, card: Card) -> list[str]:
        """Name the columns that take a card."""
        columns = zip(self._rules.column_names, state.columns, strict=True)
        if is_king(card):
            return [name for name, column in columns if not column]
        parents = PARENTS[card]
        return [name for name, column in columns if column and column[-1] in parents]

    def _targets(self, state: ColumnState, card: Card) -> list[str]:
        return [HOME] * self._rules.goes_home(state, card) + self._places(state, card)

    def _in_reach(self, state: ColumnState) -> set[Card]:
        """Return the cards that drawing alone is known to bring to the top of the waste."""
        if self._rules.draw == 1:
            return {*state.waste, *state.stock} - {UNKNOWN}
        coming = (card for _, card in self._rules.coming_cards(state))
        return {*state.waste[-1:], *coming} - {UNKNOWN}

    def _has_purpose(self, state: ColumnState, move: Move, in_reach: set[Card]) -> bool:
        if move == TAP or state.uncovers(move) or _is_low_card_home(state, move):
            return True
        if move.target == HOME:
            return _lets_a_foot_go_home(state, state.lead(move), in_reach)
        if move.source == WASTE:
            return _makes_a_place(state.lead(move), _feet(state), in_reach)
        return all(state.columns) and any(map(is_king, _feet(state)))

    def _helps(self, state: ColumnState, card: Card, in_reach: set[Card]) -> bool:
        """Whether playing this stock card now would lead to turning up a card."""
        if self._rules.goes_home(state, card) and _lets_a_foot_go_home(state, card, in_reach):
            return True
        return bool(self._places(state, card)) and _makes_a_place(card, _feet(state), in_reach)

    def _has_helper(self, state: ColumnState, in_reach: set[Card]) -> bool:
        return any(self._helps(state, card, in_reach) for card in in_reach)

    def _brings_a_helper(self, state: ColumnState, card: Card, in_reach: set[Card]) -> bool:
        """Whether taking this stock card shifts the threes so that a helpful card comes up."""
        talon = state.waste + state.stock
        drawn = talon.index(card) + 1
        for target in self._targets(state, card)[:1]:
            on_top = state._replace(waste=talon[:drawn], stock=talon[drawn:])
            after = on_top.transfer(Move(WASTE, target))
            shifted = self._in_reach(after)
            return any(self._helps(after, other, shifted) for other in shifted - in_reach)
        return False


def _feet(state: ColumnState) -> set[Card]:
    """Return the feet that lie on face-down cards."""
    return {
        column[hidden] for column, hidden in zip(state.columns, state.hidden, strict=True) if hidden
    }


def _hidden_under(state: ColumnState, move: Move) -> int:
    return state.hidden[COLUMN_INDEX[move.source]] if state.uncovers(move) else 0


def _empties(state: ColumnState, move: Move) -> bool:
    index = COLUMN_INDEX.get(move.source)
    return index is not None and move.target != HOME and move.size == len(state.columns[index])


def _is_low_card_home(state: ColumnState, move: Move) -> bool:
    return move.target == HOME and rank_of(state.lead(move)) <= 2


def _makes_a_place(
    card: Card, feet: set[Card], in_reach: set[Card], further: int = _FURTHER_CARDS
) -> bool:
    """Whether a foot could go on this card, at once or after further cards from the stock."""
    if _CHILDREN[card] & feet:
        return True
    children = _CHILDREN[card] & in_reach if further else ()
    return any(_makes_a_place(child, feet, in_reach, further - 1) for child in children)


def _lets_a_foot_go_home(state: ColumnState, card: Card, in_reach: set[Card]) -> bool:
    """Whether a foot could follow this card home, at once or after further cards of its suit."""
    tops, feet = {column[-1] for column in state.columns if column}, _feet(state)
    for following in DECK[card + len(SUITS) :: len(SUITS)][: _FURTHER_CARDS + 1]:
        if following in tops and following in feet:
            return True
        if following not in tops and following not in in_reach:
            break
    return False

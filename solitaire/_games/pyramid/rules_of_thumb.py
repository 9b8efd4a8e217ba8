"""Casual play in Pyramid, and the rules of thumb that improve on it."""

from solitaire._core.cards import KING, SUITS, UNKNOWN, rank_of
from solitaire._core.state import HOME, STOCK, TAP, WASTE, Move, Sight
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._games.pyramid.rules import IN_THE_WAY, SHAPE, Pyramid, PyramidState, piles_of
from solitaire._parts.rules_of_thumb import (
    NOTHING_TO_SAY,
    Glance,
    RuleOfThumb,
    RulesOfThumb,
    Ruling,
    most,
    never,
)

_RULES = Pyramid()
_STOCK_WITH_WASTE = _RULES.pair(STOCK, WASTE)


def _pairs(glance: Glance[PyramidState]) -> list[Move]:
    return [move for move in glance.obvious if move != TAP and move.target != HOME]


def _places_of(state: PyramidState, rank: int) -> list[int]:
    return [
        at for at, card in enumerate(state.places) if card is not None and rank_of(card) == rank
    ]


def _spares(sight: Sight[PyramidState], rank: int) -> int:
    """How many cards of a rank the stock and the waste may still hold."""
    state = sight.state
    outside = state.stock + state.waste
    if UNKNOWN not in outside:
        return sum(rank_of(card) == rank for card in outside)
    gone = sum(rank_of(card) == rank for card in sight.gone)
    return len(SUITS) - gone - len(_places_of(state, rank))


def _takes_last_partner(sight: Sight[PyramidState], pile: str, other: str) -> bool:
    """Whether a pile's top card is the only partner that some place besides `other` has."""
    state = sight.state
    rank = rank_of(state.cards_at(pile)[-1])
    spares, places = _spares(sight, rank), _places_of(state, rank)
    for needy in _places_of(state, KING - rank):
        partners = [at for at in places if not IN_THE_WAY[needy] >> at & 1]
        is_partner = pile not in PLACE_INDEX or PLACE_INDEX[pile] in partners
        if needy != PLACE_INDEX.get(other) and is_partner and spares + len(partners) == 1:
            return True
    return False


def _save_for_pyramid(glance: Glance[PyramidState]) -> Ruling:
    if _STOCK_WITH_WASTE not in glance.obvious:
        return NOTHING_TO_SAY
    state = glance.state
    is_wanted = any(_places_of(state, rank_of(card)) for card in (state.stock[0], state.waste[-1]))
    return never([_STOCK_WITH_WASTE] if is_wanted else [], glance.obvious)


def _last_partner(glance: Glance[PyramidState]) -> Ruling:
    stranding = [
        move
        for move in _pairs(glance)
        if _takes_last_partner(glance.sight, move.source, move.target)
        or _takes_last_partner(glance.sight, move.target, move.source)
    ]
    return never(stranding, glance.obvious)


def _uncover_most(glance: Glance[PyramidState]) -> Ruling:
    def uncovered(move: Move) -> int:
        taken = sum(1 << PLACE_INDEX[pile] for pile in piles_of(move) if pile in PLACE_INDEX)
        return SHAPE.freed_by(taken, glance.state.filled)

    return most({move: uncovered(move) for move in _pairs(glance)}, glance.obvious)


class PyramidRulesOfThumb(RulesOfThumb[PyramidState]):
    course = (
        RuleOfThumb("save_for_pyramid", _save_for_pyramid, 8),
        RuleOfThumb("last_partner", _last_partner, 18),
        RuleOfThumb("uncover_most", _uncover_most, 4),
    )

    def obvious_moves(self, state: PyramidState) -> dict[Move, int]:
        return {move: int(move == TAP) for move in _RULES.legal_moves(state)}

"""A score for Spider's table from a few plain terms, whose weights count against it.

A wide search finds the noise in a learned evaluation, so this guides the advice instead.
"""

from typing import TypeAlias

from solitaire._core.cards import KING
from solitaire._games.spider.coach.steps import (
    CARD,
    CARD_BITS,
    ONE_CARD,
    RUN,
    RUN_BITS,
    Scene,
    top_ranks_of,
)
from solitaire._parts.playbook import Wide, cached_sum

Terms: TypeAlias = tuple[int, ...]  # what each of these weighs

(
    COLUMN,  # that is not empty
    ANY_CARD,  # so this is what a finished run sheds
    FACE_DOWN,
    ANY_FACE_DOWN,  # once for a column
    TURNED,  # a card that is about to show
    ALL_RUNS,  # of a column without end. Each costs a quarter less, so that mess gathers
    PAIR_IN_RUN,  # any two cards of a run, so that one long run beats two short ones
    MIXED_LINK,  # a card on the next rank of another suit
    MIXED_RANK,  # more for each rank of that card above the 7
    LOOSE_LINK,  # more, with no gap above it
    GAP,  # a card on any other rank
    ON_LOWER,  # more, if that rank is lower
    KING_ON_CARD,  # more again for a King
    ACE_ON_TOP,
    FIRST_SPACE,
    SECOND_SPACE,
    FIT,  # each per cent of the unseen cards that could go on some column
    ROOM_AT_TURN,  # an empty column, just when a card shows
) = range(18)

_LAST_RESORT = 20_000  # a deal comes only when no card can be turned
_TO_A_SCORE = 10


def score_of(terms: Terms, scene: Scene) -> int:
    """Score a scene by the terms for turning a card or, if it is dealing, those for a deal."""
    weight = spaces = 0
    for column in scene.columns:
        if column:
            weight += _column_weight(terms, column)
        else:
            spaces += 1
    weight += terms[FIT] * _per_cent_fitting(scene.unseen_ranks, top_ranks_of(scene))
    weight += terms[FIRST_SPACE] * (spaces > 0) + terms[SECOND_SPACE] * (spaces > 1)
    weight += terms[ROOM_AT_TURN] * scene.has_room
    return -(weight + _LAST_RESORT * (scene.dealing > 0)) // _TO_A_SCORE


@cached_sum
def _per_cent_fitting(unseen_ranks: int, top_ranks: int) -> int:
    fitting = unseen = 0
    for rank in range(KING):
        count = unseen_ranks >> 4 * rank & 15
        unseen += count
        fitting += count * (top_ranks >> rank + 1 & 1)
    return 100 * fitting // max(unseen, 1)


@cached_sum
def _column_weight(terms: Terms, column: Wide) -> int:
    weight = terms[COLUMN]
    if column < ONE_CARD:
        hidden = (column & CARD) - 1
        weight += terms[TURNED] + terms[ANY_CARD]
    else:
        weight += terms[ALL_RUNS] + terms[ACE_ON_TOP] * (column & CARD < 4)
        to_come, loose, gaps = terms[ALL_RUNS], 0, 0
        while column >= ONE_CARD:
            run, column = column & RUN, column >> RUN_BITS
            length, to_come = run >> CARD_BITS, to_come * 3 // 4
            lead, below = ((run & CARD) >> 2) + length, ((column & CARD) >> 2) + 1
            weight += terms[ANY_CARD] * length + terms[PAIR_IN_RUN] * (length * (length - 1) // 2)
            if column >= ONE_CARD and below == lead + 1:
                weight += terms[MIXED_LINK] + terms[MIXED_RANK] * (lead - 7)
                loose += gaps == 0
            elif column >= ONE_CARD:
                weight += terms[GAP] + terms[ON_LOWER] * (lead > below)
                weight += terms[KING_ON_CARD] * (lead == KING)
                gaps += 1
        hidden = column & CARD
        weight += terms[LOOSE_LINK] * min(loose, 3) - to_come
    weight += (terms[ANY_CARD] + terms[FACE_DOWN]) * hidden
    return weight + terms[ANY_FACE_DOWN] * (hidden > 0)

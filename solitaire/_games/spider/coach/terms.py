"""What the Spider coach minds, and how much. A weight below 0 is a credit."""

from typing import NamedTuple


class Terms(NamedTuple):
    column: int  # one that is not empty
    card: int  # any on the table, so this is what a finished run sheds
    face_down: int
    any_face_down: int  # once for a column
    turned: int  # a card that the line has turned, in place of its column's face-up cards
    all_runs: int  # what the runs of one column would come to, if there were no end of them
    pair_in_run: int  # any two cards of a run, so that one long run beats two short ones
    mixed_link: int  # a card on the next rank of another suit
    mixed_rank: int  # more for each rank of that card above the 7, and less for each below
    mixed_link_on_top: int  # more, with no gap above it
    gap: int  # a card on any other rank
    on_lower: int  # more, if that rank is lower
    king_on_card: int  # more again for a King
    ace_on_top: int
    first_space: int
    second_space: int
    fit: int  # each per cent of the unseen cards that could go on some column
    space_at_turn: int  # a space in hand at the moment when the first card turns
    fit_at_turn: int  # the same for each per cent of fit
    move: int


# A gap weighs less than a mixed link here: a card should not take up a place in another suit
# unless that leads somewhere. No move makes a gap, so none is made for the credit.
TURNING = Terms(
    column=649,
    card=145,
    face_down=393,
    any_face_down=-59,
    turned=-276,
    all_runs=753,
    pair_in_run=-31,
    mixed_link=307,
    mixed_rank=-14,
    mixed_link_on_top=59,
    gap=-132,
    on_lower=143,
    king_on_card=202,
    ace_on_top=287,
    first_space=-405,
    second_space=-313,
    fit=-21,
    space_at_turn=-428,
    fit_at_turn=-7,
    move=19,
)

DEALING = Terms(
    column=180,
    card=197,
    face_down=337,
    any_face_down=-337,
    turned=158,
    all_runs=632,
    pair_in_run=-32,
    mixed_link=419,
    mixed_rank=1,
    mixed_link_on_top=0,
    gap=214,
    on_lower=127,
    king_on_card=72,
    ace_on_top=90,
    first_space=-177,
    second_space=-382,
    fit=-17,
    space_at_turn=0,
    fit_at_turn=0,
    move=17,
)

WINNING = DEALING._replace(card=2 * DEALING.card)  # by now no run is worth keeping on the table

"""Which game, with which options, a board belongs to, as far as its text says."""

from functools import partial

from solitaire._core.errors import BoardError, OtherGamesBoard
from solitaire._games import variants
from solitaire._notation.board import read_board, read_sheet, with_example
from solitaire._parts.game import Variant


def variants_for(text: str, likeliest: Variant) -> list[Variant]:
    """Raises `BoardError` if it is no game's."""
    agreements, faults = {}, []
    candidates = [each for each in variants() if each is likeliest or not each.is_rare]
    for variant in sorted(candidates, key=partial(_telling_order, likeliest)):
        try:
            read_board(variant, text)
            agreements[variant] = variant.notation.agreement(read_sheet(variant, text))
        except BoardError as error:
            faults.append((variant, error))
    if not agreements:
        raise with_example(*min(faults, key=lambda fault: isinstance(fault[1], OtherGamesBoard)))
    best = max(agreements.values())
    fits = [variant for variant in variants() if agreements.get(variant) == best]
    return sorted(fits, key=lambda variant: bool(variant.house_rules))


def _telling_order(likeliest: Variant, variant: Variant) -> tuple[bool, bool, int]:
    """Rank whose error to report. A count that is too high goes to the variant allowing most."""
    leeway = sum(tally.opening for tally in variant.notation.tallies)
    return variant is not likeliest, variant.game is not likeliest.game, -leeway

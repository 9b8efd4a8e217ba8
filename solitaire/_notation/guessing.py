"""Which game, with which options, a board belongs to, as far as its text says."""

from functools import partial

from solitaire._core.errors import BoardError, reason_for
from solitaire._core.game import Variant
from solitaire._core.messages import Value
from solitaire._games import variants
from solitaire._notation.board import read_board, stated_lines

# These say only that it is not this game's board, so another game's fault tells more.
_WRONG_GAME = {
    "board.foreign_label",
    "board.column_count",
    "board.no_face_down",
    "board.too_many_reserves",
    "board.foreign_cards",
}


def variants_for(text: str, likeliest: Variant) -> list[Variant]:
    """Raises `BoardError` if it is no game's."""
    agreements, faults = {}, []
    for variant in sorted(variants(), key=partial(_telling_order, likeliest)):
        try:
            read_board(variant, text)
            agreements[variant] = _agreement(variant, text)
        except BoardError as error:
            faults.append(error)
    if not agreements:
        raise min(faults, key=lambda error: _is_wrong_game(reason_for(error)))
    best = max(agreements.values())
    fits = [variant for variant in variants() if agreements.get(variant) == best]
    # House rules are offered only if the text needs them, or the player is using them.
    fewest = min(len(variant.house_rules) for variant in fits)
    return [
        variant
        for variant in fits
        if len(variant.house_rules) == fewest or variant.house_rules == likeliest.house_rules
    ]


def _telling_order(likeliest: Variant, variant: Variant) -> tuple[bool, bool, int]:
    """Whose fault is told: a count that is too high is best refused by the one that allows most."""
    leeway = sum(tally.opening for tally in variant.rules.tallies)
    return variant is not likeliest, variant.game is not likeliest.game, -leeway


def _is_wrong_game(fault: Value) -> bool:
    if isinstance(fault, list):
        return any(map(_is_wrong_game, fault))
    return isinstance(fault, dict) and (
        fault["code"] in _WRONG_GAME or any(map(_is_wrong_game, fault["values"].values()))
    )


def _agreement(variant: Variant, text: str) -> tuple[bool, bool]:
    """Whether the text lists as many reserves as the variant has, and all of its lines."""
    rules = variant.rules
    stated = stated_lines(rules, text)
    lists_reserves = stated.get("Freecells", -1) == rules.reserve_count
    return lists_reserves, lists_reserves and all(tally.label in stated for tally in rules.tallies)

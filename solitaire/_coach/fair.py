"""The coaches that do not peek, each made once. The page supplies weights after it starts."""

from typing import TYPE_CHECKING

from solitaire._parts.game import Variant

if TYPE_CHECKING:
    from solitaire._coach.learner.grader import Grader

_coaches: "dict[Variant, Grader]" = {}


def lacks_weights(variant: Variant) -> bool:
    return variant.learner_setup is not None and variant not in _coaches


def supply_weights(variant: Variant, weights: bytes) -> None:
    from solitaire._coach.learner.grader import Grader  # not needed until the table is playable

    if variant.learner_setup:
        _coaches[variant] = Grader(variant, variant.learner_setup, weights)


def fair_coach(variant: Variant) -> "Grader | None":
    """None in a game that hides nothing, and while weights are lacking."""
    return _coaches.get(variant)

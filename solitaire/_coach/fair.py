"""The coaches that do not peek, each made once. The page supplies weights after it starts."""

from functools import partial
from typing import Any

from solitaire._core.advice import FairCoach
from solitaire._core.game import Variant
from solitaire._core.hints import MistakeTest
from solitaire._core.sight import Sight

_coaches: dict[Variant, FairCoach] = {}


def lacks_weights(variant: Variant) -> bool:
    return bool(variant.fair_play and variant.fair_play.weights) and variant not in _coaches


def supply_weights(variant: Variant, weights: bytes) -> None:
    if variant.fair_play:
        _coaches[variant] = variant.fair_play.make(weights)


def fair_coach(variant: Variant) -> FairCoach | None:
    """None in a game that hides nothing, and while weights are lacking."""
    if variant not in _coaches and not lacks_weights(variant):
        supply_weights(variant, b"")
    return _coaches.get(variant)


def mistake_test(variant: Variant, sight: Sight[Any]) -> MistakeTest | None:
    """For Hint, which must be instant: so only from a coach that has been made already."""
    if variant in _coaches and (grader := _coaches[variant].grader):
        return partial(grader.is_mistake, sight)
    return None

"""Weights and positions from the package's own files. The page gets them as downloads instead."""

from functools import cache
from pathlib import Path

from solitaire._coach.advice.coach import Coach, new_coach
from solitaire._parts.game import Variant

_PACKAGE = Path(__file__).parents[1]


def positions_file(variant: Variant) -> Path:
    return _PACKAGE / "positions" / f"{variant.key.replace('/', '-')}.json"


def weights_file(variant: Variant) -> Path | None:
    name = variant.learner_setup and variant.learner_setup.weights
    return _PACKAGE / name if name else None


@cache
def loaded_coach(variant: Variant) -> Coach:
    """A coach that never has to wait."""
    coach, path = new_coach(variant), weights_file(variant)
    coach.take_weights(path.read_bytes() if path else None)
    return coach

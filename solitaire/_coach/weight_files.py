"""Weights from the package's own files. The page gets them as downloads instead."""

from pathlib import Path

from solitaire._coach.fair import lacks_weights, supply_weights
from solitaire._parts.game import Variant

_PACKAGE = Path(__file__).parents[1]


def weights_file(variant: Variant) -> Path | None:
    name = variant.learner_setup and variant.learner_setup.weights
    return _PACKAGE / name if name else None


def load_weights(variant: Variant) -> None:
    if lacks_weights(variant) and (path := weights_file(variant)):
        supply_weights(variant, path.read_bytes())

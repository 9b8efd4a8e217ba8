"""Compile the plain Python of a game's steps and patterns, as it stands."""

import sys
from functools import cache
from inspect import isfunction, unwrap
from types import FunctionType, ModuleType

from numba import njit
from numba.cpython.unsafe.tuple import tuple_setitem

from tools.trainer.scenes import fingerprint_in_any_order
from tools.trainer.wide import widened

compiled = njit(error_model="numpy")

_STAND_INS = {"frozenset": fingerprint_in_any_order, "replaced": tuple_setitem, "widened": widened}


def compiled_copy(module: ModuleType, **given: object) -> ModuleType:
    """The module with its functions compiled, without their caches, and some names given anew."""
    copy = ModuleType(module.__name__)
    names = vars(copy)
    names.update(vars(module))
    for name, value in vars(module).items():
        function = unwrap(value) if callable(value) else None
        if not isfunction(function):
            continue
        if function.__module__ == module.__name__:
            names[name] = compiled(FunctionType(function.__code__, names))
        elif function.__module__.startswith("solitaire."):
            names[name] = getattr(shared_copy(sys.modules[function.__module__]), function.__name__)
    names.update(_STAND_INS, **given)
    return copy


shared_copy = cache(compiled_copy)

"""Scenes in compiled code: how they get there, and how a search tells them apart."""

from itertools import count
from typing import get_args, get_type_hints

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import unpack_tuple
from numba.extending import intrinsic

from solitaire._parts.playbook import Wide
from tools.trainer.wide import WIDE, WIDE_BITS

_WORD = ir.IntType(64)
_MIXER = 0x2545F4914F6CDD1D  # any odd number with its bits well spread


def as_array(scenes) -> np.ndarray:
    """A row for each scene, with every number in it at full width."""
    numbers = (
        number
        for scene in scenes
        for field in scene
        for number in (field if isinstance(field, tuple) else (field,))
    )
    data = b"".join(number.to_bytes(WIDE_BITS // 8, "little", signed=True) for number in numbers)
    return np.frombuffer(bytearray(data), np.uint8).reshape(len(scenes), -1)


def type_of(sample):
    fields, hints = [], get_type_hints(type(sample), include_extras=True).values()
    for value, hint in zip(sample, hints, strict=True):
        number = WIDE if hint == Wide or Wide in get_args(hint) else types.int64
        fields.append(types.UniTuple(number, len(value)) if isinstance(value, tuple) else number)
    return types.BaseTuple.from_types(fields, type(sample))


def maker_of(scene_type):
    """Stands in for a scene's class, so that all scenes have one type whatever they are given."""

    def generate(context, builder, signature, args):
        fields = zip(unpack_tuple(builder, args[0]), signature.args[0], scene_type, strict=True)
        values = [context.cast(builder, *field) for field in fields]
        return context.make_tuple(builder, scene_type, values)

    @intrinsic
    def make_scene(_context, *fields):
        return scene_type(types.StarArgTuple.from_types(fields)), generate

    return make_scene


def reader_of(scene_type):
    """A compiled function from a row of `as_array` to a scene."""

    def generate(context, builder, signature, args):
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        numbers, places = builder.bitcast(data, ir.IntType(WIDE_BITS).as_pointer()), count()

        def read(kind):
            if isinstance(kind, types.BaseTuple):
                return context.make_tuple(builder, kind, [read(part) for part in kind])
            number = builder.load(builder.gep(numbers, [_WORD(next(places))]), align=1)
            return number if kind == WIDE else builder.trunc(number, _WORD)

        return read(scene_type)

    @intrinsic
    def read_scene(_context, row):
        return scene_type(row), generate

    return read_scene


def _mixed(builder, kind, value):
    if isinstance(kind, types.BaseTuple):
        words = [
            _mixed(builder, part, builder.extract_value(value, at)) for at, part in enumerate(kind)
        ]
    elif kind == WIDE:
        shifted = (builder.lshr(value, value.type(bits)) for bits in range(0, WIDE_BITS, 64))
        words = [builder.trunc(word, _WORD) for word in shifted]
    else:
        return value
    mixed = _WORD(1)
    for word in words:
        mixed = builder.mul(builder.add(mixed, word), _WORD(_MIXER))
        mixed = builder.xor(mixed, builder.lshr(mixed, _WORD(29)))
    return mixed


@intrinsic
def fingerprint(_context, key):
    """A key as one integer. Two keys that share one only make a practice game a little worse."""
    return types.int64(key), lambda _, builder, __, args: _mixed(builder, key, args[0])


@intrinsic
def fingerprint_in_any_order(_context, items):
    """Stands in for `frozenset` in a key."""

    def generate(_, builder, __, args):
        total = _WORD(0)
        for at, kind in enumerate(items):
            total = builder.add(total, _mixed(builder, kind, builder.extract_value(args[0], at)))
        return total

    return types.int64(items), generate

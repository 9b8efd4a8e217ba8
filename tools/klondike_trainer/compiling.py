"""Teach numba the plain Python of the solver's sets, the coach's patterns and the game."""

from inspect import isfunction, unwrap
from types import FunctionType, ModuleType
from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, overload_method

from solitaire._games.klondike.coach import patterns
from solitaire._games.klondike.coach.weights import LANES
from solitaire._games.klondike.solver import bits
from tools.klondike_trainer import game

compiled = njit(error_model="numpy")


@intrinsic
def _count_ones(_context, number):
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def _count_leading_zeros(_context, number):
    def generate(context, builder, _, args):
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


@overload_method(types.Integer, "bit_count")
def _bit_count(number):
    return lambda number: _count_ones(number)


@overload_method(types.Integer, "bit_length")
def _bit_length(number):
    return lambda number: 64 - _count_leading_zeros(number)


@intrinsic
def add_row(_context, target, target_row, source, source_row, scale):
    """`target[target_row] += scale * source[source_row]`, as one vector addition."""

    def generate(context, builder, signature, args):
        vector = ir.VectorType(ir.FloatType(), LANES)

        def address(arg):
            array = context.make_array(signature.args[arg])(context, builder, args[arg])
            return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [args[arg + 1]])

        scales = vector(None)
        for lane in range(LANES):
            scales = builder.insert_element(scales, args[4], ir.IntType(32)(lane))
        added = builder.fmul(builder.load(address(2), align=4), scales)
        builder.store(builder.fadd(builder.load(address(0), align=4), added), address(0), align=4)

    return types.void(target, types.int64, source, types.int64, types.float32), generate


def _compiled_copy(module: ModuleType, *imported: Any) -> Any:
    """The module with its functions compiled, without their caches, and calling one another."""
    copy = ModuleType(module.__name__)
    names = vars(copy)
    names.update(vars(module))
    for name, value in vars(module).items():
        function = unwrap(value) if callable(value) else None
        if not isfunction(function):
            continue
        if function.__module__ == module.__name__:
            names[name] = compiled(FunctionType(function.__code__, names))
        for other in imported:
            if function.__module__ == other.__name__:
                names[name] = getattr(other, name)
    return copy


_bits = _compiled_copy(bits)
fast_patterns = _compiled_copy(patterns, _bits)
fast_game = _compiled_copy(game, _bits)

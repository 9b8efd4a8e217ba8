"""Teach numba the integers of scenes: counting their bits, and `Wide` ones."""

import operator

from llvmlite import ir
from numba import types
from numba.core.typeconv import Conversion
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_cast,
    models,
    overload_method,
    register_model,
    type_callable,
)

WIDE_BITS = 256
_WIDE_INTEGER = ir.IntType(WIDE_BITS)


class _WideType(types.Type):
    def unify(self, _context, other):
        return self if isinstance(other, types.Integer) else None

    def can_convert_from(self, _context, other):
        return Conversion.safe if isinstance(other, types.Integer) else None


WIDE = _WideType("wide")


@register_model(_WideType)
class _WideModel(models.PrimitiveModel):
    def __init__(self, manager, numba_type):
        super().__init__(manager, numba_type, _WIDE_INTEGER)


@lower_cast(types.Integer, _WideType)
def _widen(_context, builder, _source, _target, value):
    return builder.sext(value, _WIDE_INTEGER)


def _teach(operations, instruction, result_of):
    def typer(left, right):
        is_whole = all(each == WIDE or isinstance(each, types.Integer) for each in (left, right))
        return result_of(left, right) if is_whole and WIDE in (left, right) else None

    def lower(context, builder, signature, args):
        pairs = zip(args, signature.args, strict=True)
        value = instruction(builder, *(context.cast(builder, *pair, WIDE) for pair in pairs))
        is_narrow = signature.return_type == types.int64
        return builder.trunc(value, ir.IntType(64)) if is_narrow else value

    for operation in operations:
        type_callable(operation)(lambda _: typer)
        for pair in ((_WideType,) * 2, (_WideType, types.Integer), (types.Integer, _WideType)):
            lower_builtin(operation, *pair)(lower)


for _name, _instruction in {
    "add": ir.IRBuilder.add,
    "sub": ir.IRBuilder.sub,
    "or": ir.IRBuilder.or_,
    "xor": ir.IRBuilder.xor,
    "lshift": ir.IRBuilder.shl,
    "rshift": ir.IRBuilder.lshr,
}.items():
    _both = getattr(operator, f"__{_name}__"), getattr(operator, f"__i{_name}__")
    _teach(_both, _instruction, lambda *_: WIDE)
_teach([operator.and_], ir.IRBuilder.and_, lambda a, b: WIDE if a == b else types.int64)
for _name, _sign in {"lt": "<", "le": "<=", "eq": "==", "ne": "!=", "gt": ">", "ge": ">="}.items():
    _teach(
        [getattr(operator, _name)],
        lambda builder, left, right, sign=_sign: builder.icmp_signed(sign, left, right),
        lambda *_: types.boolean,
    )
for _test, _sign in ((bool, "!="), (operator.not_, "==")):
    type_callable(_test)(lambda _: lambda number: types.boolean if number == WIDE else None)
    lower_builtin(_test, _WideType)(
        lambda _, builder, __, args, sign=_sign: builder.icmp_signed(sign, *args, _WIDE_INTEGER(0))
    )


@intrinsic
def widened(_context, number):
    return WIDE(WIDE), lambda _, __, ___, args: args[0]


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

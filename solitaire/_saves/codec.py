"""Records to JSON values and back. A record is a NamedTuple, and its types say what is valid."""

from collections.abc import Callable
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._games import variant_at
from solitaire._parts.game import Variant

_LARGEST = 2**53 - 1  # the page must be able to hold a number
_MAY_BE_ABSENT = object()

_Value = TypeVar("_Value")
_Reader: TypeAlias = Callable[[Any, str], Any]  # from a JSON value and the name of its field


def is_date(text: object) -> bool:
    """Whether this is a day written as 2026-12-25."""
    try:
        return isinstance(text, str) and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _LARGEST


def _is_score(value: object) -> bool:
    return type(value) is int and abs(value) <= _LARGEST


# A plain `int` is never negative.
Score: TypeAlias = Annotated[int, _is_score]
Day: TypeAlias = Annotated[str, is_date]
# Such a field is not written at its default, so it can also be added without a new format.
OmittedIfDefault: TypeAlias = Annotated[_Value, _MAY_BE_ABSENT]


def require(name: str, is_sound: bool) -> None:
    if not is_sound:
        raise SolitaireError(say("saves.bad_field", name=name))


def encode(value: Any) -> Any:
    if isinstance(value, tuple):
        record: Any = value
        shape: Any = type(record)
        omissible = _omissible_fields(shape)
        return {
            name: encode(field)
            for name, field in record._asdict().items()
            if name not in omissible or field != record._field_defaults[name]
        }
    if isinstance(value, list):
        return list(map(encode, value))
    if isinstance(value, dict):
        return {name: encode(item) for name, item in value.items()}
    return value.key if isinstance(value, Variant) else value


def decode(shape: Any, fields: dict[str, Any]) -> Any:
    """Raises `SolitaireError`, which names the field at fault."""
    return _reader(shape)(fields, "")


@cache
def _reader(shape: Any) -> _Reader:
    origin, parts = get_origin(shape), get_args(shape)
    if shape is object:
        return lambda value, _: value
    if shape is int:
        return _tested(_is_count)
    if shape in (str, bool):
        return _tested(lambda value: type(value) is shape)
    if shape is Variant:
        return lambda value, name: variant_at(_reader(str)(value, name))
    if origin is Literal:
        return _tested(lambda value: isinstance(value, str) and value in parts)
    if origin is Annotated:
        return _reader(parts[0]) if parts[1] is _MAY_BE_ABSENT else _tested(parts[1])
    if origin in (Union, UnionType):
        (read,) = (_reader(part) for part in parts if part is not NoneType)
        return lambda value, name: None if value is None else read(value, name)
    if origin is list:
        return _list_reader(_reader(parts[0]))
    if origin is dict:
        return _dict_reader(_reader(parts[1]))
    return _record_reader(shape)


def _tested(is_sound: Callable[[Any], bool]) -> _Reader:
    def read(value: Any, name: str) -> Any:
        require(name, is_sound(value))
        return value

    return read


def _list_reader(read_item: _Reader) -> _Reader:
    def read(value: Any, name: str) -> list[Any]:
        require(name, type(value) is list)
        return [read_item(item, name) for item in value]

    return read


def _dict_reader(read_item: _Reader) -> _Reader:
    def read(value: Any, name: str) -> dict[str, Any]:
        require(name, type(value) is dict)
        return {key: read_item(item, name) for key, item in value.items()}

    return read


@cache
def _omissible_fields(shape: Any) -> set[str]:
    hints = shape.__annotations__
    return {field for field, hint in hints.items() if _MAY_BE_ABSENT in get_args(hint)}


def _record_reader(shape: Any) -> _Reader:
    readers = {field: _reader(hint) for field, hint in shape.__annotations__.items()}
    omissible = _omissible_fields(shape)

    def read(value: Any, name: str) -> Any:
        require(name, type(value) is dict)
        fields = {
            field: read_field(value.get(field), field)
            for field, read_field in readers.items()
            if field not in omissible or value.get(field) is not None
        }
        return shape(**fields)

    return read

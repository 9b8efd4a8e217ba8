"""A stored value: one JSON object with a format version, read field by field."""

import json
import re
from datetime import date
from typing import Any, TypeVar

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say

VERSION = 2
LARGEST_NUMBER = 2**53 - 1  # the page must be able to hold it

_DEEPEST = 12  # a backup goes 5 deep. Deep nesting would overflow the browser's stack.
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]'
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}

_Value = TypeVar("_Value")


class NewerFormat(SolitaireError):
    """Written by a later release, so it must be left as it is."""


class Document:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise SolitaireError(say("saves.wrong_shape"))
        self.fields: dict[str, Any] = fields

    @classmethod
    def parse(cls, text: str, newest: int = VERSION) -> "Document":
        if _is_too_deep(text):
            raise SolitaireError(say("saves.wrong_shape"))
        try:
            document = cls(json.loads(text))
        except SolitaireError:
            raise
        except ValueError:
            raise SolitaireError(say("saves.not_json")) from None
        version = document.get("version", int)
        if version > newest:
            raise NewerFormat(say("saves.newer_format"))
        document.check("version", version >= 1)
        return document

    def check(self, name: str, is_sound: bool) -> None:
        if not is_sound:
            raise _bad(name)

    def get(self, name: str, kind: type[_Value]) -> _Value:
        value = self.fields.get(name)
        if type(value) is not kind:
            raise _bad(name)
        if isinstance(value, int):
            self.check(name, 0 <= value <= LARGEST_NUMBER)
        return value

    def optional(self, name: str, kind: type[_Value]) -> _Value | None:
        return None if self.fields.get(name) is None else self.get(name, kind)

    def score(self, name: str) -> int | None:
        """Unlike other numbers, a score may be negative."""
        value = self.fields.get(name)
        self.check(name, value is None or (type(value) is int and abs(value) <= LARGEST_NUMBER))
        return value

    def one_of(self, name: str, choices: tuple[_Value, ...]) -> _Value:
        for choice in choices:
            if choice == self.fields.get(name):
                return choice
        raise _bad(name)

    def date(self, name: str) -> str | None:
        text = self.optional(name, str)
        self.check(name, text is None or is_date(text))
        return text

    def part(self, name: str) -> "Document | None":
        return None if self.fields.get(name) is None else Document(self.get(name, dict))

    def parts(self, name: str) -> "list[Document]":
        return [Document(fields) for fields in self.get(name, list)]


def _bad(name: str) -> SolitaireError:
    return SolitaireError(say("saves.bad_field", name=name))


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        if depth > _DEEPEST:
            return True
    return False


def write(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def is_date(text: object) -> bool:
    """Whether this is a day written as 2026-12-25."""
    try:
        return isinstance(text, str) and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False

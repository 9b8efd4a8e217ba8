"""A stored value: one JSON object with a format version, read field by field."""

import json
from typing import Any, TypeVar

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say

VERSION = 1
LARGEST_NUMBER = 2**53 - 1  # the page must be able to hold it
# A full backup has about 320. Deep nesting would overflow the browser's stack, killing Python.
_MOST_BRACKETS = 600

_Value = TypeVar("_Value")


class NewerFormat(SolitaireError):
    """Written by a later release, so it must be left as it is."""


class Document:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise SolitaireError(say("saves.wrong_shape"))
        self.fields: dict[str, Any] = fields

    @classmethod
    def parse(cls, text: str) -> "Document":
        if text.count("[") + text.count("{") > _MOST_BRACKETS:
            raise SolitaireError(say("saves.wrong_shape"))
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise SolitaireError(say("saves.not_json")) from None
        return cls(fields).versioned()

    def versioned(self) -> "Document":
        version = self.get("version", int)
        if version > VERSION:
            raise NewerFormat(say("saves.newer_format"))
        if version < 1:
            raise self.bad("version")
        return self

    def bad(self, name: str) -> SolitaireError:
        return SolitaireError(say("saves.bad_field", name=name))

    def get(self, name: str, kind: type[_Value]) -> _Value:
        value = self.fields.get(name)
        if type(value) is int and not 0 <= value <= LARGEST_NUMBER:
            raise self.bad(name)
        if type(value) is not kind:
            raise self.bad(name)
        return value

    def optional(self, name: str, kind: type[_Value]) -> _Value | None:
        return None if self.fields.get(name) is None else self.get(name, kind)


def write(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def is_date(text: object) -> bool:
    """Whether this has the form 2026-12-25."""
    if not isinstance(text, str) or not text.isascii():
        return False
    parts = text.split("-")
    return [len(part) for part in parts if part.isdigit()] == [4, 2, 2] and len(parts) == 3

"""A stored value as text: one JSON object with a format version."""

import json
import re
from typing import Any

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._saves.codec import require

VERSION = 2

_DEEPEST = 12  # a backup goes 5 deep. Deep nesting would overflow the browser's stack.
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]'
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


class NewerFormat(SolitaireError):
    """Written by a later release, so it must stay as it is."""


def parse(text: str, newest: int = VERSION) -> dict[str, Any]:
    """The object's fields, without its version."""
    if _is_too_deep(text):
        raise SolitaireError(say("saves.wrong_shape"))
    try:
        fields = json.loads(text)
    except ValueError:
        raise SolitaireError(say("saves.not_json")) from None
    if not isinstance(fields, dict):
        raise SolitaireError(say("saves.wrong_shape"))
    version = fields.pop("version", None)
    require("version", type(version) is int and version >= 1)
    if version > newest:
        raise NewerFormat(say("saves.newer_format"))
    return fields


def write(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        if depth > _DEEPEST:
            return True
    return False

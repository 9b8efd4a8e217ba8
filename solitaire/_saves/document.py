"""A stored value as text: one JSON object with a format version."""

import json
from typing import Any

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._core.text import is_too_deep
from solitaire._saves.codec import require

VERSION = 3


class NewerFormat(SolitaireError):
    """The value is in a format that came later, so it must stay as it is."""


def parse(text: str, newest: int = VERSION) -> dict[str, Any]:
    """The object's fields, without its version."""
    if is_too_deep(text):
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

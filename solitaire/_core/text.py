"""Text as people save it: any common encoding, line ending or stray mark."""

import json
import re

_MARKS = "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a"
# Word processors and phones swap these in; none of them carries a meaning here. The lone
# surrogates are what `decode` makes of Windows-1252's dashes and non-breaking space.
_PLAIN = str.maketrans(
    dict.fromkeys(_MARKS)
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\udc96\udc97", "-")
    | dict.fromkeys(",;\udca0", " ")
    | {"\uff1a": ":"}
)
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]'
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_DEEPEST = 12  # a backup goes 6 deep


def decode(data: bytes) -> str:
    """Raises `UnicodeError` for UTF-16 or UTF-32 that is cut short."""
    return data.decode(json.detect_encoding(data), "surrogateescape")


def plain_lines(text: str) -> list[str]:
    return [line.strip() for line in text.translate(_PLAIN).splitlines()]


def without_marks(text: str) -> str:
    """Return the text without invisible marks, and with plain spaces."""
    return text.translate(str.maketrans("\xa0\udca0", "  ", _MARKS))


def unfenced(text: str) -> str:
    """Return the text inside a Markdown fence, on the same lines, or all if there is none."""
    fence = re.search(r"(?ms)^[ \t]*```[^\n`]*$(.*?)```", text)
    return "\n" * text.count("\n", 0, fence.start()) + fence[1] if fence else text


def is_too_deep(json_text: str) -> bool:
    """Say whether parsing this JSON would overflow the browser's stack."""
    if json_text.count("[") + json_text.count("{") <= _DEEPEST:
        return False
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, json_text):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        if depth > _DEEPEST:
            return True
    return False

"""Messages in English, for errors and the command line. The page formats its own.

This reads the part of ICU MessageFormat that the English catalogue uses, since the package may
need nothing beyond the standard library. A test holds it equal to the page's formatter.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from solitaire._core.messages import Message, Value, say

LOCALES = Path(__file__).parents[1] / "locales"


@cache
def catalogue() -> dict[str, str]:
    sentences: dict[str, str] = json.loads((LOCALES / "en.json").read_bytes())
    return sentences


def english(message: Message, form: str = "") -> str:
    pattern = catalogue()[message["code"] + (f":{form}" if form else "")]
    return _filled(pattern, message["values"])


def line(code: str, /, **values: Value) -> str:
    return english(say(code, **values))


def placeholders(pattern: str) -> set[str]:
    """The names of the values that a pattern uses."""
    names = set()
    for _, argument in _split(pattern):
        name, _, body = _parts(argument)
        names.add(name.partition("_")[0])
        for _, branch in _split(body) if body else ():
            names |= placeholders(branch)
    return names - {""}


def _parts(argument: str) -> list[str]:
    """Split a placeholder into its name, its kind and its branches."""
    return [part.strip(", ") for part in f"{argument},,".split(",", 2)]


def _split(pattern: str) -> Iterator[tuple[str, str]]:
    """Each stretch of text, with what the braces after it hold."""
    depth = start = opened = 0
    for brace in re.finditer("[{}]", pattern):
        depth += 1 if brace[0] == "{" else -1
        if depth == 1 and brace[0] == "{":
            opened = brace.start()
        elif depth == 0:
            yield pattern[start:opened], pattern[opened + 1 : brace.start()]
            start = brace.end()
    yield pattern[start:], ""


def _filled(pattern: str, values: dict[str, Value], count: str = "#") -> str:
    return "".join(
        text.replace("#", count) + (argument and _argument(argument, values))
        for text, argument in _split(pattern)
    )


def _argument(argument: str, values: dict[str, Value]) -> str:
    name, kind, body = _parts(argument)
    value = _value(name, values)
    if not kind:
        return str(value)
    if kind == "number":
        return f"{value:,}"
    branches = {key.strip(): branch for key, branch in _split(body)}
    if kind == "select":
        return _filled(branches.get(str(value), branches["other"]), values)
    keys = (f"={value}", "one", "other") if value == 1 else (f"={value}", "other")
    key = next(key for key in keys if key in branches)
    return _filled(branches[key], values, f"{value:,}")


def _value(name: str, values: dict[str, Value]) -> str | int:
    """`pile_title` is the `title` form of the message given as `pile`."""
    name, _, form = name.partition("_")
    value = values[name]
    if isinstance(value, list):
        return " ".join(map(english, value))
    return english(value, form) if isinstance(value, dict) else value

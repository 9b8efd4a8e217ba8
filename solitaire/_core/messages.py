"""What is said to a player, as a code and its values. `locales/` holds the sentences."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypedDict

from solitaire._core.cards import NAMES, Card

_LONGEST_QUOTE = 24


class Message(TypedDict):
    code: str
    values: "dict[str, Value]"


# A list is several sentences, one after another.
Value: TypeAlias = str | int | Message | list[Message]


def say(code: str, /, **values: Value) -> Message:
    return {"code": code, "values": values}


def together(sentences: Iterable[Message]) -> Message:
    return say("text", text=list(sentences))


def card_name(card: Card) -> Message:
    return say("card", rank=NAMES[card][0], suit=NAMES[card][1])


def listed(items: Sequence[Value]) -> Value:
    return say("list", others=listed(items[:-1]), last=items[-1]) if items[1:] else items[0]


def either(choices: Iterable[object]) -> Value:
    *others, last = map(str, choices)
    return say("either", others=listed(others), last=last) if others else last


def quoted(value: object) -> str:
    """Outside text made fit for a one-line message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:99])
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}…'"

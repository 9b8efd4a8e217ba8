"""A game's named options. An option's name is its flag, its link field and its keyword."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import either, quoted, say

Choice: TypeAlias = int | str | None
Options: TypeAlias = Mapping[str, Choice]

_Choice = TypeVar("_Choice", bound=Choice, covariant=True)


class Option(NamedTuple, Generic[_Choice]):
    name: str
    values: tuple[_Choice, ...]
    default: _Choice
    is_house_rule: bool = False  # kept out of a newcomer's way
    is_rare: bool = False  # A pasted board is taken to follow it only if it is already chosen.

    def chosen(self, options: Mapping[str, object]) -> _Choice:
        """Return this option's value among those given, or its default if none is given."""
        given = options.get(self.name)
        if given is None:
            return self.default
        for value in self.values:
            if type(value) is type(given) and value == given:
                return value
        allowed = either(value for value in self.values if value is not None)
        raise SolitaireError(
            say("input.bad_option", name=self.name, allowed=allowed, value=quoted(given))
        )

    def parse(self, text: str) -> _Choice:
        """The value that a link or a flag spells."""
        spelled = {str(value): value for value in self.values if value is not None}
        return self.chosen({self.name: spelled.get(text.lower(), text)})

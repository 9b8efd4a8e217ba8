"""What a command is. Each feature lists its own, and the page's lists are made from them."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from solitaire._app.app import App
from solitaire._app.protocol import Outcome
from solitaire._app.table import Table

Trait: TypeAlias = Literal[
    "moves cards",  # the page notes it until it is answered, so that a closed tab loses no move
    "slow",  # it may replay long saved games
    "goes back",  # it works while a card is awaited, too
]

_State = TypeVar("_State", bound=Table)


class Command(NamedTuple):
    state: type[Table]  # The command is not run in any other state.
    run: Callable[[App, Any, Any], Outcome]
    traits: tuple[Trait, ...]

    def applies_to(self, table: Table) -> bool:
        return isinstance(table, self.state)


def needs(
    state: type[_State], run: Callable[[App, _State, Any], Outcome], *traits: Trait
) -> Command:
    """mypy checks here that a command asks no more of the table than its state has."""
    return Command(state, run, traits)

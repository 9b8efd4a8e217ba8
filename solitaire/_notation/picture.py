"""A position as a table of text, laid out as the cards lie."""

from itertools import zip_longest

from solitaire._core.cards import name_of
from solitaire._core.rules import Rules
from solitaire._core.state import State
from solitaire._notation.board import write_board


def picture(rules: Rules, state: State) -> str:
    labelled = [line for line in write_board(rules, state).splitlines() if not line.startswith(":")]
    columns = (
        [name, *["##"] * hidden, *map(name_of, column[hidden:])]
        for name, column, hidden in zip(
            rules.column_names, state.columns, state.hidden, strict=True
        )
    )
    rows = (
        "  ".join(f"{cell:>2}" for cell in row).rstrip()
        for row in zip_longest(*columns, fillvalue="")
    )
    return "\n".join([*labelled, *rows])

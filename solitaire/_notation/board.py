"""Reading board text."""

from functools import cache

from solitaire._core.cards import SUITS
from solitaire._core.errors import BoardError, OtherGamesBoard
from solitaire._core.messages import quoted, say
from solitaire._core.sheet import SUIT_LETTERS, Sheet, TextLine
from solitaire._core.state import State
from solitaire._core.text import plain_lines, unfenced
from solitaire._games import variants
from solitaire._parts.game import Variant

MAX_BOARD_BYTES = 64 * 1024

_SAY_NOTHING = {"-", *(f"{suit}-0" for suit in SUITS)}  # so any game may have a line of these


def read_board(variant: Variant, text: str) -> State:
    state: State = variant.notation.read_board(read_sheet(variant, text), variant.game.title)
    return state


def read_new_board(variant: Variant, text: str) -> State:
    """Read what a player gives. A stored board need not pass this, since it must always open."""
    state = read_board(variant, text)
    check_reachable(variant, state)
    return state


def check_reachable(variant: Variant, state: State) -> None:
    if cause := variant.rules.why_unreachable(state):
        raise BoardError(cause)


def read_sheet(variant: Variant, text: str) -> Sheet:
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise BoardError(say("board.too_large"))
    own, sheet = _labels_of(variant), Sheet({}, [], [])
    text = variant.notation.in_own_form(unfenced(text)).upper().translate(SUIT_LETTERS)
    for number, raw in enumerate(plain_lines(text), 1):
        head, colon, rest = raw.partition(":")
        line, spelled = TextLine(number, (rest if colon else head).split()), "".join(head.split())
        if not raw:
            sheet.blanks.append(line)
        elif not (colon and head):
            sheet.rows.append(line)
        elif (label := own.get(spelled) or _all_labels().get(spelled)) is None:
            raise line.fault(say("board.unknown_label", label=quoted(head)))
        elif label in sheet.labelled:
            raise line.fault(say("board.repeated_label", label=label))
        elif spelled in own:
            sheet.labelled[label] = line
        elif set(line.words) - _SAY_NOTHING:
            raise line.fault(say("board.foreign_label", label=label), OtherGamesBoard)
    if not sheet.rows and not sheet.labelled:
        raise BoardError(say("board.empty"))
    return sheet


def _labels_of(variant: Variant) -> dict[str, str]:
    """Map each spelling of a variant's labels, in capitals, to its label."""
    notation = variant.notation
    labels = [*notation.labels, *(tally.label for tally in notation.tallies)]
    spellings = {label: label for label in labels} | dict(notation.other_spellings)
    return {spelled.upper(): label for spelled, label in spellings.items() if label in labels}


@cache
def _all_labels() -> dict[str, str]:
    """Return every game's labels, to tell another game's line from a misspelt one."""
    return {spelled: label for each in variants() for spelled, label in _labels_of(each).items()}

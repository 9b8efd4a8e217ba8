"""Reading board text."""

from functools import cache

from solitaire._core.cards import SUITS
from solitaire._core.errors import BoardError, OtherGamesBoard, reason_for
from solitaire._core.messages import quoted, say, together
from solitaire._core.sheet import CARD_NAMED, SUIT_LETTERS, Sheet, TextLine
from solitaire._core.state import State
from solitaire._core.text import plain_lines, unfenced
from solitaire._games import variants
from solitaire._notation.suits import give_suits
from solitaire._parts.game import Variant

MAX_BOARD_BYTES = 64 * 1024

_SAY_NOTHING = {"-", *(f"{suit}-0" for suit in SUITS)}  # so any game may have a line of these
_OF_ANOTHER_FORM = (
    "board.unknown_card",
    "board.unknown_label",
    "board.column_count",
    "board.bad_json",
    "board.json_field",
    "board.digit_count",
    "peaks.deck_size",
    "peaks.row_count",
)


def read_board(variant: Variant, text: str) -> State:
    state: State = variant.notation.read_board(read_sheet(variant, text), variant.game.title)
    return state


def read_new_board(variant: Variant, text: str) -> State:
    """Read what a player gives. A stored board need not pass this, since it must always open."""
    try:
        state = read_board(variant, text)
    except BoardError as error:
        raise with_example(variant, error) from None
    check_reachable(variant, state)
    return state


def with_example(variant: Variant, error: BoardError) -> BoardError:
    """Add the start of a board that can be read, if the text may be in some other form."""
    reason = reason_for(error)
    fault = reason["values"].get("fault", reason)
    if not (isinstance(fault, dict) and fault["code"] in _OF_ANOTHER_FORM):
        return error
    lines = map(str.split, variant.notation.write_board(variant.rules.deal(1)).splitlines())
    with_cards = [words for words in lines if CARD_NAMED.keys() & {w.strip("<>") for w in words}]
    starts = (words if len(words) <= 4 else [*words[:4], "..."] for words in with_cards[:4])
    example = " / ".join([*map(" ".join, starts), "..."])
    return type(error)(together([reason, say("board.example", example=example)]))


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
    if variant.rules.ignores_suits:
        piles = [sheet.line(label) for label in ("Talon", "Waste")]
        give_suits([*sheet.rows, *piles], variant.rules.deck)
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

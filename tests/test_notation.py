"""Boards, moves and links as people write them, and as fuzzers do."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire
from solitaire import BoardError, MoveError, SolitaireError, deal, read_board
from solitaire._core.cards import DECK, NAMES, SUITS, rank_of, shuffled, suit_of
from solitaire._core.text import decode
from solitaire._games import variant_with
from solitaire._games.columns.notation import ColumnNotation
from solitaire._games.columns.rules import ColumnRules
from solitaire._notation.guessing import variants_for
from solitaire._notation.links import board_link, deal_link, read_link
from tests.helpers import VARIANTS, nearly_won

FREECELL = deal("freecell", 7).board
KLONDIKE = deal("klondike", 7).board


@pytest.mark.parametrize(
    "change",
    [
        str.lower,
        str.rstrip,
        lambda text: text.replace(" T", " 10"),
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace(" ", " \t "),
        lambda text: text.replace("\n: ", "\n"),
        lambda text: text.replace("Foundations", "Founds").replace("Freecells", "FC"),
        lambda text: (
            text.replace("S", "♠\ufe0f").replace("H", "♥").replace("D", "♦").replace("C", "♣")
        ),
        lambda text: text.split("\n", 2)[2],
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_boards_are_read_as_people_save_them(change, encoding):
    assert read_board("freecell", decode(change(FREECELL).encode(encoding))).board == FREECELL


def test_a_windows_1252_board_reads_with_its_spaces_and_dashes():
    text = (
        FREECELL.replace(" ", "\N{NO-BREAK SPACE}")
        .replace("H-", "H\N{EN DASH}")
        .replace("-", "\N{EM DASH}")
    )
    assert read_board("freecell", decode(text.encode("cp1252"))).board == FREECELL


@pytest.mark.parametrize("columns", ["KS QH\n\n\n\n\n\n\nKH QS\n", "\nKS QH\nKH QS\n\n\n\n\n\n\n"])
def test_blank_lines_are_empty_columns_when_that_fits(columns):
    lines = read_board("freecell", "Founds: H-J S-J C-K D-K\n" + columns).board.splitlines()[2:]
    assert [line[2:] for line in lines] == columns.split("\n")[:8]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("freecell", "", "empty"),
        ("freecell", FREECELL.replace("AS", "AH"), "Doubled: AH. Missing: AS."),
        ("freecell", FREECELL.replace("AS", "1S"), "'1S' is not a card"),
        ("freecell", FREECELL + ":\n", "8 columns, but this board has 9"),
        ("freecell", FREECELL.replace("AS", "<AS>"), "no face-down"),
        ("freecell", FREECELL.replace("H-0", "H-X"), "Line 1: 'H-X'"),
        ("freecell", "Talon: AS\n" + FREECELL, "no “Talon:”"),
        ("freecell", "FC: -\n" + FREECELL, "“Freecells:” is given twice"),
        ("freecell", " " * 70_000, "64 KB"),
        ("ember", "Charges: 5\n" + FREECELL, "5 charges"),
        ("ember", "Charges: -1\n" + FREECELL, "not a number of charges"),
        ("klondike", KLONDIKE.replace("<", "", 1).replace(">", "", 1), "not a run"),
        ("klondike", nearly_won("klondike").replace("KS QH", "KS <QH>"), "lies on a face-up"),
        ("klondike", nearly_won("klondike").replace("KS QH", "<KS> <QH>"), "cannot be face down"),
        ("spider", nearly_won("spider").replace("AS", "AH"), "Not in this game's deck: AH"),
        ("spider", nearly_won("spider").replace("AS", ""), "Missing: AS"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_board_is_refused_with_its_cause(game, text, cause):
    with pytest.raises(BoardError, match=cause):
        read_board(game, text)


def test_run_lengths_are_hexadecimal_and_may_repeat_what_is_implied():
    start = read_board("spider", nearly_won("spider"))
    assert start.play("21v5") == start.play("21")
    assert "14vc" in start.play("21").legal_moves()
    with pytest.raises(MoveError, match="Move 2, '21v4'"):
        start.play("34 21v4")


def test_links_round_trip():
    for variant in VARIANTS:
        assert read_link(deal_link(variant, 24)).deal == 24
        link = read_link(board_link(variant, variant.rules.deal(5)))
        assert (link.variant, link.board) == (variant, variant.rules.deal(5))


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=1", "names no game"),
        ("#game=poker", "no game 'poker'"),
        ("#game=klondike&draw=2", "1 or 3"),
        ("#game=klondike&suits=2", "no setting 'suits'"),
        ("#game=ember&deal=0", "whole number"),
        ("#game=ember&deal=1&deal=2", "twice"),
        ("#game=ember&deal=1&board=x", "just one"),
        ("#game=ember&board=" + "x" * 20_000, "16 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_with_its_cause(fragment, cause):
    with pytest.raises(SolitaireError, match=cause):
        read_link(fragment)


def damaged(text):
    pieces = st.text(max_size=4) | st.text("AKT1029CDHS<>:-&=%v \n", max_size=6)
    edits = st.tuples(st.integers(0, len(text)), st.integers(0, 8), pieces)
    return edits.map(lambda edit: text[: edit[0]] + edit[2] + text[edit[0] + edit[1] :])


@settings(max_examples=600)
@given(st.sampled_from(VARIANTS), st.data())
def test_fuzzed_text_is_a_valid_game_or_one_clear_line(variant, data):
    start = deal(variant.game.name, 3, variant.option)
    try:
        text = data.draw(damaged(start.board) | st.binary().map(lambda data: decode(b"AS" + data)))
        position = read_board(variant.game.name, text, variant.option)
        assert read_board(variant.game.name, position.board, variant.option) == position
    except BoardError as error:
        assert str(error).isprintable()
    try:
        start.play(data.draw(st.text("1234567890abcdhswCDHSv ", max_size=12) | st.text()))
    except MoveError as error:
        assert str(error).isprintable()


@settings(max_examples=300)
@given(
    damaged("#game=ember&reserves=2&deal=17")
    | damaged(board_link(VARIANTS[0], VARIANTS[0].rules.deal(1)))
)
def test_a_fuzzed_link_is_valid_or_refused(fragment):
    with suppress(SolitaireError):
        link = read_link(fragment)
        assert link.variant in VARIANTS and link.variant.rules.deal(link.deal or 1)


def foreign_forms():
    start = deal("klondike", 7)
    state, piles = start._state, start.piles
    by_rows = [column[row] for row in range(7) for column in state.columns[row:]]
    plain = {
        name: [
            re.sub("<(.)(.)>", lambda card: card[1] + card[2].lower(), card).replace("T", "10")
            for card in cards
        ]
        for name, cards in piles.items()
    }
    columns = [line.split()[1:] for line in FREECELL.splitlines()[2:]]
    rows = "\n".join(
        " ".join(column[row] for column in columns if column[row:]) for row in range(7)
    )
    return [
        ("klondike", re.sub("Talon:(.*)", r"Talon: ==>\1 <==", KLONDIKE)),
        (
            "klondike",
            "".join(f"{rank_of(card):02}{suit_of(card) + 1}" for card in (*by_rows, *state.stock)),
        ),
        (
            "klondike",
            json.dumps(
                {
                    "tableau piles": [plain[name] for name in "1234567"],
                    "stock": plain["s"],
                    "foundation": [[]] * 4,
                },
                indent=1,
            ),
        ),
        ("freecell", rows),
    ]


@pytest.mark.parametrize(
    ("game", "text"), foreign_forms(), ids=["arrows", "digits", "JSON", "rows"]
)
@pytest.mark.parametrize("frame", ["{}", "\n{}", "{}\n\n", "\ufeff \r\n{}\r\n"], ids=repr)
def test_other_peoples_boards_read_as_our_own(game, text, frame):
    assert read_board(game, frame.format(text)) == deal(game, 7)


@settings(max_examples=300)
@given(st.sampled_from(foreign_forms()), st.data())
def test_a_damaged_foreign_board_is_valid_or_one_clear_line(form, data):
    try:
        position = read_board(form[0], data.draw(damaged(form[1])))
        assert read_board(form[0], position.board) == position
    except BoardError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("game", ["klondike", "spider"])
def test_unknown_cards_can_be_advised_on_but_not_turned_or_solved(game):
    known = deal(game, 7)
    position = read_board(game, re.sub("<..>", "??", known.board))
    assert read_board(game, position.board) == position and "<??>" in position.piles["7"]
    advice = solitaire.advise(position)
    assert advice == solitaire.advise(known)
    with pytest.raises(MoveError, match="not known"):
        position.play(advice.moves)
    with pytest.raises(SolitaireError, match="unknown cards"):
        solitaire.solve(position)
    with pytest.raises(BoardError, match="unknown cards"):
        read_board(game, position.board.replace("<??>", "", 1))


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (FREECELL, ["freecell"]),
        (deal("ember", 7, 2).board, ["ember/2"]),
        (deal("ember", 7, 4).board, ["ember/4"]),
        (deal("spider", 7, 2).board, ["spider/2"]),
        (KLONDIKE, ["klondike/1", "klondike/3"]),
        (foreign_forms()[3][1], ["ember/2", "ember/3", "ember/4", "freecell"]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_board_says_what_it_can_of_its_game(text, keys):
    assert [each.key for each in variants_for(text, VARIANTS[0]) if not each.house_rules] == keys
    with pytest.raises(BoardError, match=r"Doubled: AH\. Missing: AS"):
        variants_for(FREECELL.replace("AS", "AH"), VARIANTS[0])


class Yukon(ColumnRules):
    """A trial game, in which any face-up card moves with whatever lies on it."""

    column_count, side_piles = 7, SUITS

    def __init__(self, decks):
        super().__init__()
        self.deck = DECK * decks

    def deal(self, number):
        cards = shuffled(self.deck, number)
        return self.bare_table()._replace(columns=(*(cards[at::6] for at in range(6)), ()))

    def binds(self, card, below):
        return True

    def legal_moves(self, state):
        return list(self._column_moves(state, self.column_names))

    def result(self, state, move):
        return state.transfer(move)


@pytest.mark.parametrize("decks", [1, 2])
def test_every_legal_move_is_read_as_it_was_written_where_runs_are_in_no_order(decks):
    rules = Yukon(decks)
    notation = ColumnNotation(rules)
    for state in map(rules.deal, range(1, 11)):
        moves = rules.legal_moves(state)
        assert any(move.size > 2 and move.target != "7" for move in moves)
        words = [notation.write_move(state, move) for move in moves]
        assert [notation.read_move(state, word) for word in words] == moves


@pytest.mark.parametrize(
    ("column", "cause"), [("8H 7S", "spider.not_a_run"), ("8H KS 2S", "spider.no_fit")]
)
def test_a_move_without_a_length_is_refused_for_the_cards_that_it_seems_to_mean(column, cause):
    variant = variant_with("spider", 2)
    columns = [tuple(map(NAMES.index, cards.split())) for cards in (column, "9S", *[""] * 8)]
    with pytest.raises(MoveError) as refused:
        variant.notation.read_move(variant.rules.bare_table()._replace(columns=columns), "12")
    assert cause in repr(refused.value.args)

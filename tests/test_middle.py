"""A game entered in the middle: cards that nobody can name, and boards that no game reaches."""

import pytest

import solitaire
from benchmarks.middle import as_entered, followed
from benchmarks.players import played
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.cards import UNKNOWN
from solitaire._core.state import STOCK, TAP, WASTE
from solitaire._games import variant_at
from solitaire._notation.board import read_board
from solitaire._notation.links import board_link
from solitaire._play.draft import Draft
from solitaire._saves.game import game_slot, new_game
from tests.bridge_client import Client
from tests.helpers import finish

PYRAMID, TRIPEAKS = variant_at("pyramid"), variant_at("tripeaks")


def pyramid(talon, waste, redeals, *rows):
    rows = [*rows, *("-- " * length for length in range(len(rows) + 1, 8))]
    return "\n".join([f"Talon: {talon}", f"Waste: {waste}", f"Redeals: {redeals}", *rows])


def test_tripeaks_does_not_count_on_cards_that_have_gone():
    board = "Talon: ?? ??\nWaste: 9C\n?? ?? ??\n-- 8D 2H 2C KH --\n" + "-- " * 9 + "\n" + "-- " * 10
    position = solitaire.read_board("tripeaks", board)
    assert TRIPEAKS.rules.sight(position._state).unnamed == 42
    advice = solitaire.advise(position)
    assert advice.moves == "8D" and 0 < advice.chance < 0.3


@pytest.mark.parametrize("redeals", [0, 1, 2])
def test_a_buried_card_may_be_the_partner(redeals):
    text = pyramid("", "?? 4C", redeals, "JD", "9H --")
    advice = solitaire.advise(solitaire.read_board("pyramid", text))
    assert advice.moves == "9H+4C" and advice.chance > 0.9


def test_pyramid_is_not_given_up_after_the_waste_is_turned():
    line = played(PYRAMID, 800_004, "all the rules")
    line.seek(next(at for at, state in enumerate(line.states) if state.redeals == 1) - 2)
    entered = as_entered(PYRAMID, line.state)
    assert entered.sight.buried == len(line.state.waste) - 1
    assert followed(entered, line.state)[1:] == (True, False)


def test_pyramids_form_needs_the_count_of_the_waste():
    state = solitaire.deal("pyramid", 3).play("s s s")._state
    draft = Draft.of(PYRAMID, state)
    draft = draft._replace(piles=draft.piles | {WASTE: state.waste[-1:], STOCK: state.stock[:1]})
    assert draft.board().waste == (UNKNOWN, UNKNOWN, state.waste[-1])
    with pytest.raises(solitaire.BoardError, match="how many cards lie under"):
        draft._replace(under_waste=None).board()


def test_a_short_klondike_stock_is_guessed_to_hold_fewer_cards_that_fit():
    variant = variant_at("klondike/3")
    line = played(variant, 800_002, "all the rules")
    line.seek(
        next(at for at, state in enumerate(line.states) if len(state.stock + state.waste) < 20)
    )
    assert not (line.sight.passed_over or variant.rules.board_sight(line.sight.state).passed_over)
    entered = as_entered(variant, line.state)
    sight, coach = entered.sight, loaded_coach(variant)
    unaware = sight._replace(passed_over=frozenset())
    assert finish(coach.outlook(sight)).chance < finish(coach.outlook(unaware)).chance
    entered.play(TAP)
    assert entered.sight.passed_over == sight.passed_over


UNREACHABLE = [
    ("spider/1", "Talon: " + "?? " * 80 + "\n" + "?? ?? 5S\n" * 4 + "?? 6S\n" * 6, "80 cards"),
    ("klondike/1", "Talon: " + "?? " * 45 + "\n2C\n3C\n4C\n5C\n6C\n7C\n8C", "45 cards"),
    ("pyramid", pyramid("3C" + " ??" * 23, "4C", 2, "JD", "9H 2H"), "25 cards"),
    ("pyramid", pyramid("3C ??", "4C", 2, "JD", "8H 7H"), "Kings and pairs"),
]


@pytest.mark.parametrize(("key", "text", "cause"), UNREACHABLE, ids=range(len(UNREACHABLE)))
def test_a_board_that_no_game_reaches_is_refused_and_if_stored_has_no_chance(key, text, cause):
    variant = variant_at(key)
    with pytest.raises(solitaire.BoardError, match=cause):
        solitaire.read_board(variant.game.name, text, **variant.options)
    sight = variant.rules.board_sight(read_board(variant, text))
    assert finish(loaded_coach(variant).outlook(sight)) is None


def test_the_page_opens_such_a_board_only_if_it_is_stored():
    key, text, _ = UNREACHABLE[-1]
    variant = variant_at(key)
    board = read_board(variant, text)
    fresh = Client(board_link(variant, board))
    assert fresh.line.state != board and "Kings and pairs" in str(fresh.notices)
    game = new_game(variant, board)._replace(place="beside", entered=True)
    client = Client(board_link(variant, board), {game.key: game_slot(game.key).written(game)})
    assert client.line.states[0].places == board.places
    assert client.mode["coach"]["chance"] is None

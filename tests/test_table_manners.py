"""What Python does so that the table does what the hand meant."""

import pytest

from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import board, nearly_won, winning_moves

RUN = "2C 9H 8S 7H 6S 5H"


def tap(client, source, card, **fields):
    cards = next(pile["cards"] for pile in client.view["piles"] if pile["name"] == source)
    return client.send("move", source=source, index=cards.index(card), card=card, **fields)["said"]


def test_a_tap_on_the_last_card_moves_the_run_that_fits_or_says_why_not():
    client = Client(
        link("freecell", board=board("freecell", [RUN, "9D", "TS"], rest=5, Freecells="AC"))
    )
    assert "cannot go on" in tap(client, "1", "5H", target="2")
    assert "5 cards, and only 4" in tap(client, "1", "5H", target="3", byTap=True)
    assert "8 of spades and the rest of its run" in tap(client, "1", "5H", target="2", byTap=True)


def test_a_second_tap_says_why_a_run_is_too_long_and_wastes_no_move_on_a_king():
    text = board("freecell", [RUN, "KH", "", "TD TH TS TC 3D"], rest=4, Freecells="AC AD AH")
    client = Client(link("freecell", board=text))
    assert "5 cards, and only 2" in tap(client, "1", "9H")
    client.open(link("klondike", board=board("klondike", ["KH", ""], rest=5)))
    assert "already heads a column" in tap(client, "1", "KH")
    assert (client.view["moveCount"], client.mode["moves"]["1:1"]["best"]) == (0, None)


def test_undo_announces_every_move_and_all_that_comes_back():
    columns = ["<2S> <AS> 9H", "TS", "<AC> <AD> <AH> KS"]
    client = Client(link("klondike", board=board("klondike", columns, rest=4, Waste="4D 9D")))
    client.send("set", name="safeCardsHome", value=True)
    client.play("w2")
    assert client.send("undo")["said"].endswith("The waste shows the 9 of diamonds.")
    client.play("12")
    assert client.send("undo")["said"].count("Undone") == 3
    client.open(link("ember", deal=1)).play("1a")
    assert client.send("undo")["said"].endswith("4 charges left.")


def test_finish_and_a_wins_figures_are_announced_and_a_won_game_stays_won():
    client = Client(link("klondike", board=nearly_won("klondike")))
    assert ["Finish" in client.play(move)["said"] for move in ("1h", "2h")] == [True, False]
    assert client.send("finish", ms=62_000)["said"].endswith(
        "1 minute 2 seconds, 4 moves. Score 40. You won!"
    )
    assert "is won" in client.play("S1")["said"] and client.view["state"] == "won"


def test_deal_again_keeps_the_options_and_counts_on_from_a_number():
    client = Client(link("spider", 2, deal=1))
    client.play(winning_moves("spider", 1, 2))
    assert client.mode["win"] == {
        "streak": 1,
        "isBeforeLoss": False,
        "nextDeal": 2,
        "gameWaits": False,
    }
    client.send("again")
    assert (client.view["variant"], client.view["deal"]) == ("spider/2", 2)


def test_choosing_a_difficulty_turns_solvable_deals_on():
    client = Client()
    client.send("set", name="ember.band", value="hard")
    assert client.view["settings"]["ember.solvable"]
    client.send("set", name="ember.solvable", value=False)
    assert client.view["settings"]["ember.band"] == "any"


def test_a_lesson_survives_a_reload_and_starts_afresh_from_its_link():
    fragment = "#game=ember&lesson=two-routes"
    client = Client(fragment)
    client.play("3a 3b 3h")
    client = Client(fragment, client.storage)
    lesson = client.mode
    assert (client.view["moveCount"], lesson["isOver"], lesson["nextLesson"]) == (
        3,
        True,
        "#game=ember&lesson=reserve-charge",
    )
    assert [bool(route["outcome"]) for route in lesson["routes"]] == [True, False]
    assert client.open(fragment).view["moveCount"] == 0


def test_a_review_offers_no_second_try_where_the_game_is_won():
    client = Client(link("ember", board=nearly_won("ember")))
    client.send("finish")
    client.send("review")
    client.send("review-try")
    assert (client.mode["name"], client.mode["canTry"]) == ("review", False)
    client.send("review-seek", played=1)
    client.send("review-try")
    assert client.mode["name"] == "practice"


def safe_cards_on(game, text, option=None):
    client = Client(link(game, option, board=text))
    client.send("set", name="safeCardsHome", value=True)
    return client


def test_redo_brings_back_the_cards_that_went_home_by_themselves():
    client = safe_cards_on("freecell", board("freecell", ["2S AS 9H", "TS", "AC AD AH KS"], rest=4))
    client.play("12")
    assert [client.send(op)["view"]["moveCount"] for op in ("undo", "redo")] == [0, 3]


def test_no_card_goes_home_by_itself_after_one_is_brought_back_or_on_the_coachs_line():
    client = safe_cards_on("klondike", nearly_won("klondike"))
    client.play("S1")
    assert client.line.words == ["S1"]
    client = safe_cards_on("freecell", nearly_won("freecell"))
    client.send("verdict")
    mark = client.mode["coach"]["next"]["mark"]
    client.play(mark["source"] + "h")
    assert client.view["moveCount"] == 1


@pytest.mark.parametrize(
    ("game", "option", "columns", "lines", "goes"),
    [
        ("freecell", None, ["3S 9H", "TS", "2H 2D KC"], {"Foundations": "S-2 H-A D-A"}, False),
        ("freecell", None, ["3S 9H", "TS", "3H 3D KC"], {"Foundations": "S-2 H-2 D-2"}, True),
        ("klondike", 1, ["9H", "TS", "<AC> <AD> <AH> KC"], {"Waste": "AS"}, True),
        ("klondike", 3, ["9H", "TS", "<AC> <AD> <AH> KC"], {"Waste": "AS"}, False),
    ],
)
def test_only_a_card_that_cannot_be_missed_goes_home_by_itself(game, option, columns, lines, goes):
    client = safe_cards_on(game, board(game, columns, option, rest=4, **lines), option)
    client.play("12")
    assert (("+wh" if "Waste" in lines else "+1h") in client.line.words) == goes


def test_a_finished_run_is_announced():
    client = Client(link("spider", board=nearly_won("spider")))
    assert "run is finished" not in client.play("21")["said"]
    assert "run is finished" in client.play("31")["said"]

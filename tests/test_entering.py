"""Solve my game: entering a board, and playing one whose hidden cards are unknown."""

import json
from random import Random

import pytest

from solitaire._app.entry import _view
from solitaire._core.cards import NAMES
from solitaire._games import variant_at
from solitaire._play.draft import Draft
from solitaire._play.line import Line
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import VARIANTS, random_walk, variant_id
from tests.test_saves import SAMPLES


def dealt(key, number):
    """The form of someone who has just dealt the cards."""
    variant = variant_at(key)
    return _view(Draft.of(variant, variant.rules.sight(variant.rules.deal(number)).state))


def solved(client, draft):
    client.send("open", link=client.send("draft-solve", **draft)["link"])
    return client


def entered(key, number, client=None):
    return solved(client or Client(), dealt(key, number))


def with_two_cards_drawn():
    client = entered("klondike/1", 1)
    for _ in range(2):
        client.send("move", source="s")
        client.send("card-answer", card=true_card(client, 1))
    return client


def true_card(client, number):
    """What someone holding the real cards would answer."""
    game = client.line
    state = Line(game.variant, number, game.attempt).state
    pile, index = game.awaited[0]
    return NAMES[(state.face_down(pile) + state.face_up(pile))[index]]


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
def test_a_form_holds_all_that_shows_of_any_position(variant):
    rules, start = variant.rules, variant.rules.deal(3)
    for _, state in list(random_walk(variant, start, Random(1), 60))[::6]:
        seen = rules.board_sight(state).state
        board = Draft.of(variant, seen).board()
        assert rules.counted(board) == rules.counted(seen)
        for pile in set(rules.pile_names) - set("abcd"):  # parked cards close up
            assert board.face_down(pile) + board.face_up(pile) == seen.face_down(
                pile
            ) + seen.face_up(pile)


def test_the_answer_is_a_list_of_steps_that_goes_either_way_and_outlasts_a_reload():
    client = entered("freecell", 617)
    assert client.line.state == variant_at("freecell").rules.deal(617)
    listed = client.mode["steps"]
    assert (client.mode["coach"]["verdict"], listed["endsInWin"]) == ("winnable", True)
    for done in (10, 3, 4, 0, 20):
        client.send("coach-seek", played=done)
        assert client.mode["steps"] == listed | {"done": done}
    client = Client(client.view["link"], client.storage)
    assert client.mode["steps"] == listed | {"done": 20}
    client.send("coach-seek", played=len(client.mode["steps"]["steps"]))
    assert client.view["state"] == "won"


def test_a_deal_is_solved_by_its_number():
    client = Client()
    assert "link" not in client.send("entry-deal", variant="freecell", number="none")
    client.open(client.send("entry-deal", variant="freecell", number=" #617")["link"])
    assert client.line.state == variant_at("freecell").rules.deal(617)
    assert client.mode["isEntered"] and client.mode["steps"]["endsInWin"]


@pytest.mark.parametrize("number", range(2, 6))
def test_no_stock_card_is_asked_for_while_a_move_turns_one_up_on_the_table(number):
    client = entered("klondike/3", number)
    while True:
        state = client.line.state
        client.send("coach-step")
        if client.line.state.waste:
            break
        if client.line.awaited:
            client.send("card-answer", card=true_card(client, number))
    assert not any(map(state.uncovers, client.line.rules.legal_moves(state)[1:]))


def test_one_of_our_links_is_pasted_into_the_form():
    client, board = Client(), entered("freecell", 617).view["link"]
    deal = client.send("draft-paste", board="https://example.org/#game=freecell&deal=7")["link"]
    assert client.open(deal).view["deal"] == 7
    client.open(client.send("draft-paste", board=f"http://example.org/solver/{board}")["link"])
    assert client.mode["steps"]["endsInWin"]


def test_with_the_stocks_order_a_pyramid_gets_its_verdict():
    variant = variant_at("pyramid")
    client = solved(Client(), _view(Draft.of(variant, variant.rules.deal(1))))
    assert client.mode["coach"]["verdict"] in ("winnable", "unwinnable")


def test_what_the_stock_does_not_hold_lies_under_the_waste():
    draft = dealt("klondike/3", 1)
    client = solved(Client(), draft | {"stockSize": 15, "piles": draft["piles"] | {"w": ["4H"]}})
    assert (len(client.line.state.stock), len(client.line.state.waste)) == (15, 9)


@pytest.mark.parametrize(
    ("key", "piles", "said"),
    [
        ("klondike/1", {"2": ["??"]}, "Column 2 needs its top card."),
        ("klondike/1", {"w": ["??"] * 25 + ["4H"]}, "more face-down cards than cards left"),
        ("freecell", {"1": ["JD", "KD", "2S", "4C", "3S"]}, "6 of diamonds, 6 of spades."),
        ("freecell", {"1": []}, "7 cards are not placed."),
        ("pyramid", {"s": []}, "Stock needs its top card."),
        ("tripeaks", {"w": []}, "Waste needs its top card."),
    ],
)
def test_what_a_form_lacks_is_said_in_its_own_terms(key, piles, said):
    draft = dealt(key, 1)
    assert said in Client().send("draft-solve", **draft | {"piles": draft["piles"] | piles})["said"]


@pytest.mark.parametrize(
    ("key", "piles", "said", "spots"),
    [
        ("klondike/1", {"1": ["QH", "JC", "9H"]}, "not a run", ["1/1", "1/2"]),
        ("klondike/1", {"2": ["??", "??", "9H"]}, "more face-down cards", ["2/2"]),
        ("klondike/1", {"2": ["??", "QH"]}, "placed already", ["1/0", "2/1"]),
        ("spider/1", {"2": ["KS"], "3": ["KS"]}, "60 cards", ["2/0", "3/0"]),
        ("freecell", {"1": ["JD", "KD", "2S", "4C", "3S", "6D"]}, "6 of spades", ["1/5"]),
    ],
)
def test_the_rules_point_to_a_fault_and_the_form_does_not_go_on(key, piles, said, spots):
    client, draft = Client(has_weights=False), dealt(key, 1)
    assert client.send("draft-check", **draft)["faults"] == []
    reply = client.send("draft-solve", **draft | {"piles": draft["piles"] | piles})
    assert said in reply["said"] and "link" not in reply
    assert [f"{pile}/{at}" for fault in reply["faults"] for pile, at in fault["spots"]] == spots


def test_mending_an_opening_card_keeps_the_moves_and_the_answers():
    client = with_two_cards_drawn()
    answers, draft = client.mode["answers"], client.send("draft-mend")["draft"]
    solved(client, draft | {"piles": draft["piles"] | {"1": ["QD"]}})
    assert (client.mode["answers"], client.view["moveCount"]) == (answers, 2)
    assert len(client.history()) == 1


@pytest.mark.parametrize(("changed", "moves", "games"), [(1, 2, 1), (2, 2, 1), (3, 0, 2)])
def test_a_board_that_differs_in_over_two_cards_is_another_game(changed, moves, games):
    client = with_two_cards_drawn()
    draft = client.send("draft-mend")["draft"]
    for column, card in list(zip("123", ("QD", "9S", "6C"), strict=True))[:changed]:
        draft["piles"][column][-1] = card
    solved(client, draft)
    assert (client.view["moveCount"], len(client.history())) == (moves, games)


def test_a_mend_asks_again_for_an_answer_that_the_board_now_holds():
    client = with_two_cards_drawn()  # The answers are 4H and AC.
    draft = client.send("draft-mend")["draft"]
    solved(client, draft | {"piles": draft["piles"] | {"1": ["4H"]}})
    assert (client.mode["name"], client.mode["answers"]) == ("awaiting", ["AC"])
    client.send("card-answer", card="QH")
    assert (client.view["piles"][1]["cards"], client.notices) == (["QH", "AC"], [])


def test_a_game_with_every_card_known_is_mended_and_carried_on_like_any_other():
    client = entered("freecell", 617, entered("spider/1", 1))
    client.play("83 8a")
    draft = client.send("draft-mend")["draft"]
    first, second = draft["piles"]["1"], draft["piles"]["2"]
    first[0], second[0] = second[0], first[0]
    assert solved(client, draft).line.words == ["83", "8a"]
    client.send("switch", game="ember")
    client.open(client.send("entry-unfinished")["link"])
    assert (client.view["piles"][8]["cards"][0], client.view["moveCount"]) == ("AD", 2)


def test_forty_entered_games_are_kept_whichever_kind_they_are():
    client = Client(has_weights=False)
    client.send("set", name="teaching", value=False)
    for number in range(1, 43):
        client.send(
            "draft-solve", wait=False, **dealt(("freecell", "spider/1")[number % 2], number)
        )
    kept = [game["variant"] for game in client.history()]
    assert kept == ["freecell", "spider/1"] * 20


def test_a_mend_that_undoes_a_move_says_so_and_keeps_the_game_as_it_was():
    client = with_two_cards_drawn()
    client.play("7h")
    draft = client.send("draft-mend")["draft"]
    draft["piles"]["7"][-1] = "9S"
    solved(client, draft)
    assert "Move 3 is no longer possible" in client.notices[-1]
    assert [game["moves"] for game in client.history()] == [2, 3]


def test_another_board_leaves_the_first_in_the_history_and_the_backup():
    client, other = with_two_cards_drawn(), Client()
    entered("freecell", 1, entered("klondike/1", 2, client)).open(link("freecell", deal=5))
    other.send("restore", text=client.send("backup")["backup"])
    for each in (client, other):
        games = each.history()
        assert [game["variant"] for game in games] == ["freecell", "klondike/1", "klondike/1"]
        each.send("resume", key=games[-1]["key"])
        assert each.mode["answers"] == ["4H", "AC"]


def test_a_reload_while_an_answer_is_being_changed_keeps_the_later_moves():
    client = with_two_cards_drawn()
    client.send("card-change", card="4H")
    client = Client(client.view["link"], client.storage)
    client.send("card-answer", card="4D")
    assert client.view["piles"][1]["cards"] == ["4D", "AC"]


@pytest.mark.parametrize("key", ["klondike/1", "klondike/3", "spider/1", "pyramid", "tripeaks"])
def test_the_coach_leads_through_an_unknown_deal_to_a_verdict_and_a_true_win(key):
    for number in range(1, 8):
        client = entered(key, number)
        while client.view["state"] != "won":
            if client.mode["name"] == "awaiting":
                client.send("card-answer", card=true_card(client, number))
            elif client.mode["coach"]["next"]:
                assert (client.mode["coach"]["verdict"] is None) or not client.line.has_unknown
                client.send("coach-step")
            else:
                break
        else:
            real = Line(client.line.variant, number, client.line.attempt)
            assert real.is_won
            assert client.counts()[0] == 0
            return
    pytest.fail("no deal was won")


def test_answers_outlast_undo_and_a_reload_and_a_wrong_one_can_be_changed():
    client = entered("klondike/1", 1)
    client.send("move", source="s")
    assert client.send("move", source="s")["said"] == "First say which card turned up."
    assert "seen already" in client.send("card-answer", card="AS")["said"]
    wrong, second, right = client.mode["unseen"][:3]
    client.send("card-answer", card=wrong)
    client.send("move", source="s")
    client.send("card-answer", card=second)
    client.send("undo")
    client = Client(client.view["link"], client.storage)
    client.send("move", source="s")
    assert (client.mode["name"], client.view["piles"][1]["cards"]) == ("entered", [wrong, second])
    client.send("card-change", card=wrong)
    assert (client.mode["name"], client.view["moveCount"]) == ("awaiting", 1)
    client.send("card-answer", card=right)
    assert client.view["piles"][1]["cards"] == [right, second]


@pytest.mark.parametrize(("op", "moves_left"), [("undo", 1), ("restart", 0)])
def test_undo_and_restart_work_while_a_card_is_awaited(op, moves_left):
    client = entered("klondike/1", 1)
    client.send("move", source="s")
    client.send("card-answer", card=true_card(client, 1))
    client.send("move", source="s")
    client.send(op)
    assert (client.mode["name"], client.view["moveCount"]) == ("entered", moves_left)


def test_nothing_gives_a_verdict_on_unknown_cards_and_the_players_game_waits():
    client = Client(link("klondike", deal=5))
    client.send("move", source="s")
    entered("klondike/1", 1, client)
    assert "45 cards are still unknown" in client.send("verdict")["said"]
    client.send("hint")
    assert (client.mode["coach"]["verdict"], client.mode["canFinish"]) == (None, False)
    client.send("move", source="s")
    client.send("card-answer", card=true_card(client, 1))
    assert "once all its cards are known" in client.send("review")["said"]
    client.send("restart")
    client.send("move", source="s")
    client.send("move", source="s")
    client.send("new")
    assert (client.view["deal"], client.view["moveCount"], client.counts()[0]) == (5, 1, 0)
    client.send("open", link=client.send("entry-unfinished")["link"])
    assert (client.mode["name"], client.view["moveCount"]) == ("awaiting", 2)


def test_the_one_entered_game_that_format_2_began_with_opens_whole():
    client = Client(storage=json.loads((SAMPLES / "entry-2.json").read_text()))
    client.send("open", link=client.send("entry-unfinished")["link"])
    assert (client.mode["name"], client.notices) == ("awaiting", [])
    assert client.view["piles"][1]["cards"] == ["4H", "AC", ""]


def test_damaged_answers_are_set_aside():
    client = entered("klondike/1", 1)
    key = client.game.key
    saved = json.loads(client.storage[key]) | {"answers": [{"unknown": 1, "card": "AS"}]}
    again = Client(client.view["link"], client.storage | {key: json.dumps(saved)})
    assert (len(again.notices), again.mode["answers"]) == (1, [])


def test_an_entered_games_clock_carries_on_after_a_look_at_another_game():
    client = entered("klondike/1", 1)
    client.send("move", source="s")
    client.send("card-answer", card=true_card(client, 1))
    fragment = client.view["link"]
    client.send("switch", game="ember", ms=7000)
    assert client.open(fragment).view["ms"] == 7000
    assert Client(storage=client.storage).view["ms"] == 7000

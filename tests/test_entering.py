"""Solve my game: entering a board, and playing one whose hidden cards are unknown."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire._core.cards import NAMES
from solitaire._core.errors import BoardError
from solitaire._games import variant_at
from solitaire._play.draft import Draft
from solitaire._play.line import Line
from solitaire._saves.unranked import SavedDraft, draft_slot
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import VARIANTS
from tests.test_saves import SAMPLES


def face_up(key, number):
    rules = variant_at(key).rules
    return [NAMES[card] for name in rules.column_names for card in rules.deal(number).face_up(name)]


def place(client, key, cards):
    return [client.send("draft-place", variant=key, card=card) for card in cards][-1]


def entered(key, number, client=None):
    client = client or Client()
    place(client, key, face_up(key, number))
    client.send("open", link=client.send("draft-solve", variant=key)["link"])
    return client.with_weights() if client.view["wantsWeights"] else client


def true_card(client, number):
    """What someone holding the real cards would answer."""
    game = client.line
    state = Line(game.variant, number, game.attempt).state
    pile, index = game.awaited[0]
    return NAMES[(state.face_down(pile) + state.face_up(pile))[index]]


def test_a_freecell_deal_takes_51_taps_survives_a_reload_and_gets_its_verdict():
    client, cards = Client(), face_up("freecell", 617)
    place(client, "freecell", cards[:20])
    client = Client(storage=client.storage)
    assert len(client.send("draft")["draft"]["unplaced"]) == 32
    assert place(client, "freecell", cards[20:51])["draft"]["unplaced"] == []
    client.send("draft-solve", variant="freecell")
    assert client.line.state == variant_at("freecell").rules.deal(617)
    assert client.mode["coach"]["verdict"] == "winnable"


def test_two_cards_in_each_others_places_are_mended_in_two_taps():
    client, cards = Client(), face_up("freecell", 1)
    place(client, "freecell", [cards[1], cards[0], *cards[2:51]])
    client.send("draft-select", variant="freecell", pile="1", index=0)
    assert place(client, "freecell", cards[:1])["draft"]["piles"][0]["places"] == cards[:7]


def test_what_is_wrong_with_a_draft_is_named_and_costs_nothing():
    client = Client()
    assert place(client, "klondike/1", ["5H", "5H"])["said"] == "The 5 of hearts is placed already."
    assert (
        client.send("draft-solve", variant="klondike/1")["said"] == "Column 2 needs its top card."
    )
    client.send("draft-select", variant="klondike/1", pile="h", index=0)
    assert "5 of hearts is placed" in place(client, "klondike/1", ["6H"])["said"]
    assert "Ace of spades is placed" in place(client, "klondike/1", ["2S", "4S"])["said"]
    assert client.send("draft", variant="klondike/3")["draft"]["piles"][0]["places"] == ["5H"]


@pytest.mark.parametrize("key", ["klondike/1", "klondike/3", "spider/1"])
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
            assert real.is_won and client.line.origin == real.states[0]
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
    client.send("open", link=client.send("draft")["link"])
    assert (client.mode["name"], client.view["moveCount"]) == ("awaiting", 2)


def test_a_stored_draft_and_entered_game_open_whole():
    client = Client(storage=json.loads((SAMPLES / "entry-2.json").read_text()))
    opened = client.send("draft")
    assert [pile["places"][-1] for pile in opened["draft"]["piles"][:7]] == face_up("klondike/3", 1)
    client.send("open", link=opened["link"])
    assert (client.mode["name"], client.notices) == ("awaiting", [])
    assert client.view["piles"][1]["cards"] == ["4H", "AC", ""]


def test_damaged_answers_are_set_aside():
    client = entered("klondike/1", 1)
    saved = json.loads(client.storage["2/entered"]) | {"answers": [{"unknown": 1, "card": "AS"}]}
    again = Client(client.view["link"], client.storage | {"2/entered": json.dumps(saved)})
    assert (len(again.notices), again.mode["answers"]) == (1, [])


EDITS = st.one_of(
    st.tuples(st.just("place"), st.integers(0, 51)),
    st.tuples(st.just("select"), st.sampled_from("127awh"), st.integers(0, 9)),
    st.tuples(st.sampled_from(["hide", "remove", "board", "change_options"])),
)


@given(st.sampled_from([each for each in VARIANTS if each.form]), st.lists(EDITS, max_size=40))
def test_no_edits_double_a_card_or_make_a_draft_that_cannot_be_stored(variant, edits):
    draft = Draft(variant)
    for name, *arguments in edits:
        if name == "change_options":
            others = list(variant.game.variants())
            arguments = [others[others.index(draft.variant) - 1]]
        with suppress(BoardError):
            getattr(draft, name)(*arguments)
        placed = [card for name in draft.piles.keys() - {"h"} for card in draft.piles[name]]
        deck = draft.variant.rules.deck
        assert all(placed.count(card) <= deck.count(card) for card in range(52))
    slot = draft_slot(variant.game)
    opened = slot.read(slot.written(SavedDraft.of(draft, 0))).opened()
    assert (opened.piles, opened.tallies, opened.cursor) == (
        draft.piles,
        draft.tallies,
        draft.cursor,
    )


def test_an_entered_games_clock_carries_on_after_a_look_at_another_game():
    client = entered("klondike/1", 1)
    client.send("move", source="s")
    client.send("card-answer", card=true_card(client, 1))
    fragment = client.view["link"]
    client.send("switch", game="ember", ms=7000)
    assert client.open(fragment).view["ms"] == 7000

"""The house rules of Pyramid and Spider, which games from other apps may follow."""

from random import Random

import pytest

import solitaire
from solitaire._coach.advice.search import Search
from solitaire._core.cards import DECK, KING, card_of, rank_of, shuffled
from solitaire._games import GAMES, variant_at
from solitaire._games.columns.rules import ColumnState
from solitaire._games.peaks.rules import PLACE_COUNT
from tests.bridge_client import Client
from tests.helpers import peak_board, variant_id
from tests.plain_search import plain_search

COVERED = peak_board("pyramid", "8C", "5D", Redeals=0)


def test_the_usual_rules_keep_their_keys():
    assert GAMES["pyramid"].variant().key == "pyramid"
    assert GAMES["pyramid"].variant({"passes": "any"}).key == "pyramid/passes=any"
    assert GAMES["spider"].variant({"dealing": "free"}).key == "spider/1/dealing=free"


def test_a_card_pairs_with_its_only_cover():
    assert solitaire.read_board("pyramid", COVERED).legal_moves() == []
    assert solitaire.read_board("pyramid", COVERED, pairing="cover").play("5D+8C").won
    twice = peak_board("pyramid", "8C", "5D KS")
    assert solitaire.read_board("pyramid", twice, pairing="cover").legal_moves() == ["KS"]


def test_a_face_down_stock_plays_from_the_waste():
    start = solitaire.read_board("pyramid", peak_board("pyramid", "8C", Talon="5D"), stock="down")
    assert start.piles["s"] == ("<5D>",) and start.legal_moves() == ["s"]
    assert start.play("s 8C+5D").won


def test_full_clearance_and_unlimited_passes():
    text = peak_board("pyramid", "KC", Talon="5D 8C")
    start = solitaire.read_board("pyramid", text, clear="all", passes="any")
    assert not start.play("KC").won
    assert start.play("KC" + " s" * 16 + " 5D+8C").won


def small_pyramid(rules, random):
    """Pairs and a King, dealt to the top rows and a short talon."""
    deck, cards = list(shuffled(DECK, random.randrange(1, 10**6))), [card_of(KING, 0)]
    for _ in range(random.randint(5, 7)):
        cards.append(first := next(card for card in deck if rank_of(card) < 5))
        cards.append(second := next(c for c in deck if rank_of(c) + rank_of(first) == KING))
        deck = [card for card in deck if card not in (first, second)]
    random.shuffle(cards)
    placed = random.choice((6, 8, 10))
    drawn = random.randint(placed, len(cards))
    places = (*cards[:placed], *[None] * (PLACE_COUNT - placed))
    return rules.kind(
        places, tuple(cards[drawn:]), tuple(cards[placed:drawn]), random.randint(0, 1)
    )


@pytest.mark.parametrize("variant", GAMES["pyramid"].variants(), ids=variant_id)
def test_pyramids_solver_agrees_with_a_plain_search(variant):
    random, verdicts = Random(1), set()
    for _ in range(30):
        state = small_pyramid(variant.rules, random)
        truth, _ = plain_search(variant, state, most_positions=5000)
        assert Search(variant, state).run(10**5) == truth, variant.notation.write_board(state)
        verdicts.add(truth)
    assert verdicts == {"winnable", "unwinnable"}


def test_spiders_solver_agrees_with_a_plain_search_on_a_deal_onto_gaps():
    free, random = variant_at("spider/1/dealing=free"), Random(1)
    for _ in range(3):
        run = [card_of(rank, 3) for rank in range(KING, 0, -1)]
        stock = (run[3], *random.sample(run[4:], 9))
        state = ColumnState((tuple(run[:3]), *[()] * 9), (0,) * 10, (0, 0, 0, 91), stock=stock)
        assert Search(free, state).run(10**5) == plain_search(free, state, 50_000)[0] == "winnable"


def test_spider_deals_onto_an_empty_column_only_by_the_house_rule():
    text = "Talon: " + "?? " * 10 + "\n" + ("?? " * 8 + "5S\n") * 7 + ("?? " * 8 + "9S\n") * 2 + ":"
    assert "s" not in solitaire.read_board("spider", text).legal_moves()
    assert "s" in solitaire.read_board("spider", text, dealing="free").legal_moves()


@pytest.mark.parametrize(
    ("game", "options"), [("spider", {"dealing": "free"}), ("pyramid", {"stock": "down"})]
)
def test_advice_has_no_chance_under_rules_that_it_was_not_measured_for(game, options):
    start = solitaire.deal(game, 1, **options)
    advice = solitaire.advise(start)
    assert advice.moves and advice.chance is None
    assert {move.chance for move in solitaire.review(start, advice.moves)} == {None}


def test_an_answer_names_its_rules_and_they_can_be_changed():
    client = Client("#game=pyramid")
    draft = client.send("draft-paste", board=COVERED, variant="pyramid")["draft"]
    client.send("draft-solve", **draft)
    reply = client.send("entry-rules", variant="pyramid/pairing=cover")
    assert "pairing=cover&board=" in reply["link"]
    assert "pyramid.pairing:assumed" in str(reply["view"]["mode"]["steps"]["rules"])

"""Advice and review: in the public API, and as the page asks for them."""

import re
from random import Random
from statistics import mean

import pytest

import solitaire
from solitaire._app.cards_view import per_cent
from solitaire._coach.advice.outlook import Judgement
from solitaire._coach.review.grading import Review
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.english import english
from solitaire._games import variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.board import read_board
from solitaire._notation.moves import replay
from tests.bridge_client import Client
from tests.browser.player import link, saved_game
from tests.helpers import board, hinted_moves, winning_moves

PUZZLE = LESSONS["reserve-charge"].board
BLAMELESS = ("lucky", "unlucky", "find")


def reshuffled(position, seed):
    words = position.board.replace("\n", " \n ").split(" ")
    down = [word for word in words if word.startswith("<")]
    Random(seed).shuffle(down)
    text = " ".join(down.pop() if word.startswith("<") else word for word in words)
    return solitaire.read_board(position.game, text, position.option)


def without_its_stock(position):
    text = re.sub("Talon:.*", "Talon:" + " ??" * 24, position.board)
    return solitaire.read_board(position.game, text, position.option)


@pytest.mark.parametrize(("game", "option"), [("klondike", 1), ("klondike", 3), ("spider", 2)])
def test_advice_ends_at_the_next_card_and_does_not_depend_on_it(game, option):
    position = solitaire.deal(game, 5, option)
    for turn in range(5):
        advice = solitaire.advise(position)
        assert advice == solitaire.advise(reshuffled(position, turn))
        assert 0 < advice.chance < 1
        before = position.play(advice.moves.rpartition(" ")[0])
        assert before.board.count("<") == position.board.count("<")
        position = position.play(advice.moves)
        assert position.board.count("<") < before.board.count("<") or advice.moves.endswith("s")


def test_with_nothing_hidden_the_advice_is_the_whole_win_or_nothing():
    start = solitaire.read_board("ember", PUZZLE, 2)
    assert start.play(solitaire.advise(start).moves).won and solitaire.advise(start).chance == 1
    assert solitaire.advise(start.play("3a")) == solitaire.Advice("", 0, None)


def test_an_open_game_is_reviewed_by_its_verdicts():
    start = solitaire.read_board("ember", PUZZLE, 2)
    first, second = solitaire.review(start, "3a")[0], solitaire.review(start, "2a 2h")
    assert (
        first[:3] == ("3a", 0, "blunder")
        and solitaire.solve(start.play(first.better)).verdict == "winnable"
    )
    assert second == [(move, 1, "fine", None, 0, None, None) for move in ("2a", "2h")]
    with pytest.raises(solitaire.MoveError, match="Move 2"):
        solitaire.review(start, "2a 2a")


def test_under_vegas_scoring_the_advice_and_the_costs_are_in_score():
    start = solitaire.deal("klondike", 3, 3, passes=3, scoring="vegas")
    moves, chance, _ = advice = solitaire.advise(start)
    assert -52 < advice.expected < 208 and 0 < chance < 0.5 and moves
    assert solitaire.advise(solitaire.deal("klondike", 3, 3)).expected is None
    graded = solitaire.review(start, " ".join("s" * 26))
    assert all((move.cost >= 5) == (move.grade != "fine") for move in graded)
    assert max(move.cost for move in graded) >= 5


def test_the_coach_gathers_taps_into_one_step_and_stays_while_it_is_followed():
    client = Client(link("klondike", 1, deal=2))
    client.send("advise")
    assert client.mode["assisted"] and client.mode["coach"]["verdict"] is None
    while ", then the " not in (said := english(client.mode["coach"]["next"]["text"])):
        assert client.mode["coach"]["detail"] and client.mode["coach"]["chance"]
        client.send("coach-step")
    before = client.view["moveCount"]
    client.send("coach-step")
    draws = sum(map(int, re.findall(r"Draw (\d+) times", said.replace("once", "1 times"))))
    assert draws + said.count("Turn the waste over") + 1 == client.view["moveCount"] - before
    client.send("undo")
    assert (client.view["moveCount"], client.mode["coach"]) == (before, None)


def test_the_coach_waits_for_its_weights_and_asks_again_if_they_failed():
    client = Client(link("klondike", 3, deal=2), has_weights=False)
    client.send("advise")
    assert client.view["wantsWeights"] and client.mode["coach"]["thinking"]
    client.send("weights", variant="klondike/3", base64=None)
    assert "could not be downloaded" in english(client.mode["coach"]["answer"])
    assert not (client.view["wantsWeights"] or client.mode["assisted"])
    client.send("advise")
    assert client.view["wantsWeights"] == "klondike/3"
    client.has_weights = True
    client.send("sync")
    assert client.mode["coach"]["chance"] > 0


def test_without_weights_a_review_says_so_and_other_games_are_still_analysed():
    client = Client(link("ember", deal=3), has_weights=False)
    client.send("set", name="teaching", value=False)
    client.play(winning_moves("ember", 3))
    client.open(link("tripeaks", deal=1)).play("s")
    client.open(link("tripeaks", deal=2)).play("s")
    client.send("set", name="teaching", value=True)
    client.send("review", agreed=True)
    client.send("weights", variant="tripeaks", base64=None)
    assert "could not be downloaded" in english(client.mode["overview"]["lines"][-1])
    assert [game["accuracy"] for game in client.history()] == [None, None, 100]


@pytest.mark.parametrize("shows", ["verdict", "chance"])
def test_closing_the_panel_leaves_the_setting_on(shows):
    client = Client(link("ember", deal=1), {"settings": '{"version":1,"coachAlways":true}'})
    assert client.mode["coach"]["question"] == "verdict"
    client.send("set", name="coachShows", value=shows)
    assert "Settings" in client.send("coach-close")["said"]
    client.play("1a")
    assert client.mode["coach"] is None and client.view["settings"]["coachAlways"]
    client.send("new")
    assert client.mode["coach"]["question"] == shows


def test_a_deal_marked_solvable_is_known_to_be_without_a_search(monkeypatch):
    client = Client("#game=freecell")
    client.send("set", name="freecell.solvable", value=True)
    client.send("new")
    monkeypatch.setattr("solitaire._coach.advice.verdicts.Search", None)
    client = Client(storage=client.storage)
    client.send("verdict")
    assert client.mode["coach"]["verdict"] == "winnable" and client.mode["coach"]["next"]


def test_a_dead_end_is_noticed_unasked_and_is_no_assistance():
    game = hinted_moves(variant_with("klondike", 3), 6, with_coach=True)
    client = Client(storage=saved_game(game.variant, 6, game.words))
    assert (client.mode["isStuck"], client.mode["assisted"], client.view["state"]) == (
        True,
        False,
        "playing",
    )
    client.send("move", source="s", wait=False)
    assert client.mode["isStuck"]
    client.send("restart")
    assert not client.mode["isStuck"]


def test_a_review_warns_marks_mistakes_apart_from_luck_and_never_changes_the_game():
    variant, kinds = variant_with("klondike", 3), set()
    for deal in range(1, 9):
        game = hinted_moves(variant, deal)
        client = Client(storage=saved_game(variant, deal, game.words))
        is_stuck = client.mode["isStuck"]  # then its panel has said what a review means
        assert client.send("review").get("wouldAssist", False) != is_stuck
        if not is_stuck:
            assert not client.mode["assisted"]
            client.send("review", agreed=True)
        stored, review = dict(client.storage), client.mode
        assert review["isDone"] and len(review["chances"]) == game.count + 1
        for moment in review["moments"]:
            client.send("review-seek", played=moment["before"])
            assert client.mode["better"] or moment["kind"] in BLAMELESS
            kinds.add(moment["kind"])
            if moment["kind"] in ("lucky", "unlucky"):
                assert "luck · chance" in english(moment["text"])
        assert "a review" in client.send("undo")["said"]
        client.send("review-try")
        client.send("move", source="s")
        assert client.mode["name"] == "practice"
        client.send("review-close")
        assert (client.storage, client.view["moveCount"], client.mode["assisted"]) == (
            stored,
            game.count,
            True,
        )
    assert {"mistake", "lucky", "unlucky"} <= kinds


def test_a_won_game_is_reviewed_by_its_winning_moves_and_leaves_the_table_as_it_was():
    client = Client(link("ember", deal=3))
    client.play(winning_moves("ember", 3))
    client.send("restart")
    client.open(link("spider", deal=1)).send("review", key=client.history()[-1]["key"])
    assert client.mode["length"] == len(winning_moves("ember", 3).split())
    client.send("review-close")
    assert (client.view["game"], client.counts("ember/4")) == ("spider", (1, 1, 1))


def test_the_chance_that_is_stated_is_the_one_that_comes_true():
    """The coach wins about half of its draw-3 deals, so that is what it must say of fresh ones."""
    deals = [solitaire.deal("klondike", number, 3) for number in range(1, 41)]
    stated = [solitaire.advise(start).chance for start in deals]
    assert 0.45 < mean(stated) < 0.57
    reviewed = [solitaire.review(start, "s")[0].chance for start in deals]
    assert 0.45 < mean(reviewed) < 0.57
    client = Client(link("klondike", 3, deal=1))
    client.send("advise")
    unseen = solitaire.advise(without_its_stock(deals[0]))
    assert abs(client.mode["coach"]["chance"] - 100 * unseen.chance) <= 0.5


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (1, 1), (4949, 49), (4950, 50), (9999, 99), (10_000, 100)]
)
def test_a_chance_is_shown_to_the_nearest_per_cent_and_as_sure_only_if_it_is(chance, shown):
    assert per_cent(chance) == shown


@pytest.mark.parametrize(
    ("cost", "grade"),
    [(499, "fine"), (500, "inaccuracy"), (999, "inaccuracy"), (1000, "mistake"), (2500, "blunder")],
)
def test_a_cost_has_its_grade(cost, grade):
    review = Review(loaded_coach(variant_with("klondike")), [], [])
    review.judgements = [Judgement(cost)]
    assert review.grade(0) == grade


@pytest.mark.parametrize(
    ("first", "plan", "reason"),
    [
        ("<2C> <3C> 9H", "12", "It turns up a card, with one more beneath it."),
        ("9H", "12", "It empties a column."),
        ("<2C> 2H", "w2 32", "It makes a place for the 8 of spades."),
        ("<2C> 9H", "w2 32", "The next move turns up the card under the 8 of spades."),
        ("<2C> TC 9H", "12 14", "It frees the 10 of clubs."),
    ],
)
def test_a_reason_says_what_the_step_does(first, plan, reason):
    variant = variant_with("klondike")
    text = board("klondike", [first, "TS", "<4C> 8S", "JH"], rest=3, Waste="9D")
    start = read_board(variant, text)
    moves = [move for move, _ in replay(variant, start, plan.split())]
    assert english(variant.narrator.reason(start, moves, 1)) == reason


@pytest.mark.parametrize(("column", "chance"), [("<KS> QH", 99), ("KS QH", 100)])
def test_a_win_is_shown_as_certain_only_with_every_card_in_sight(column, chance):
    text = board("klondike", [column, "KH QS"], Foundations="H-J S-J C-K D-K")
    client = Client(link("klondike", board=text))
    client.send("advise")
    assert client.mode["coach"]["chance"] == chance


def test_on_an_untouched_deal_it_says_to_look_through_the_stock_and_why():
    client = Client(link("klondike", 3, deal=8))
    client.send("advise")
    while (coach := client.mode["coach"])["next"]["mark"]["source"] != "s":
        client.send("coach-step")
    assert english(coach["next"]["text"]) == "Draw from the stock."
    assert "depends on what it holds" in english(coach["detail"])


def test_it_plays_on_until_a_loss_is_proved_and_then_says_so():
    client = Client(link("klondike", 3, deal=23))
    client.send("advise")
    while client.mode["coach"]["next"]:
        assert client.mode["coach"]["chance"] and not client.mode["coach"]["isLost"]
        client.send("coach-step")
    coach = client.mode["coach"]
    assert client.view["moveCount"] >= 8  # it has seen the stock
    assert (coach["isLost"], coach["chance"], client.mode["isStuck"]) == (True, 0, False)
    assert english(coach["answer"]) == "This game can no longer be won."
    assert client.send("hint")["mark"]


def test_under_vegas_scoring_it_plays_on_for_the_score_that_it_expects():
    client = Client("#game=klondike&draw=3&passes=3&scoring=vegas&deal=23")
    client.send("advise")
    while client.mode["coach"]["next"]:
        client.send("coach-step")
    score = client.line.state.score
    assert score > -52 and english(client.mode["coach"]["answer"]) == f"Score to expect: {score}"

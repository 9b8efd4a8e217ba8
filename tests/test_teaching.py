"""Accuracy, habits and puzzles: what is worked out, what is kept, and what it may not cost."""

import json
from itertools import count

import pytest

import solitaire
from benchmarks.players import at_a_glance, played, reviewed, with_the_habit
from solitaire._coach.progress.accuracy import slips_in
from solitaire._coach.progress.habits import habits_in
from solitaire._core.english import english
from solitaire._games import variant_at, variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.links import board_link, puzzle_link
from solitaire._notation.moves import write_moves
from solitaire._saves import coaching
from solitaire._saves.coaching import Insight, Insights, Puzzle, PuzzleBook, Slip
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import STANDARD, finish, variant_id, winning_moves

PYRAMID, EMBER = variant_with("pyramid"), variant_with("ember", 2)
PUZZLE = puzzle_link(EMBER, LESSONS["reserve-charge"].board, "3a")


def words(variant, number, lapses):
    _, moves = played(variant, number, (lapses, at_a_glance))
    return write_moves(variant, variant.rules.deal(number), moves)


def after_careless_games(games=10, storage=None):
    client = Client("#game=pyramid", storage)
    for number in range(1, games + 1):
        client.send("numbered", number=str(number))
        client.play(words(PYRAMID, number, 1) or "s")
    client.send("numbered", number="99")
    return client


def progress_of(client, key="pyramid"):
    return next(each for each in client.send("progress")["progress"] if each["variant"] == key)


@pytest.mark.parametrize(
    ("key", "number"), [("klondike/3", 5006), ("klondike/1", 5003), ("tripeaks", 1), ("pyramid", 1)]
)
def test_following_the_coach_is_never_blamed_and_scores_95(key, number):
    variant = variant_at(key)
    start, moves = (
        solitaire.deal(variant.game.name, number, **variant.options),
        words(variant, number, 0),
    )
    assert solitaire.accuracy(start, moves) >= 95
    assert {move.why for move in solitaire.review(start, moves)} == {None}


def test_careless_play_scores_less_and_a_few_moves_score_nothing():
    deals = [
        (solitaire.deal("tripeaks", n), words(variant_at("tripeaks"), n, 1)) for n in range(1, 9)
    ]
    assert sum(solitaire.accuracy(*deal) for deal in deals) < 8 * 92
    assert solitaire.accuracy(deals[0][0], " ".join(deals[0][1].split()[:3])) is None


def test_a_mistake_has_a_theme_and_a_sentence_about_its_cards():
    start = solitaire.read_board("ember", LESSONS["reserve-charge"].board, 2)
    (move,) = solitaire.review(start, "3a")
    assert move.theme not in (None, "general") and "Queen of spades" in move.why


def test_a_left_game_gets_its_accuracy_which_is_no_assistance():
    client = after_careless_games(4)
    rows = {row["deal"]: row for row in client.history()}
    for number in range(1, 5):
        start = solitaire.deal("pyramid", number)
        assert rows[number]["accuracy"] == solitaire.accuracy(start, words(PYRAMID, number, 1))
    assert client.record()["assisted"] == 0


def test_progress_says_how_many_games_it_needs_and_then_names_a_habit():
    assert (
        progress_of(Client("#game=pyramid")).items()
        >= {"level": None, "habits": [], "neededForLevel": 3, "neededForHabits": 5}.items()
    )
    client = after_careless_games(16)
    progress = progress_of(client)
    assert (
        progress["level"]
        and progress["average"] < 90
        and progress["winsByTheCards"] > progress["won"]
    )
    habit = progress["habits"][0]
    key, move = habit["example"]
    client.send("review", key=key, played=move, agreed=True)
    assert client.mode["tip"] == f"why.{habit['theme']}"


def test_one_switch_stops_the_analysis_and_it_catches_up_later():
    client = after_careless_games(3, {"settings": '{"version":1,"teaching":false}'})
    assert not any(key.startswith(coaching.COACHING_FOLDER) for key in client.storage)
    client.send("set", name="teaching", value=True)
    assert any(row["accuracy"] is not None for row in client.history())


def test_a_reviewed_loss_keeps_the_accuracy_of_the_moves_that_stood():
    client = Client(link("pyramid", deal=2))
    client.play(moves := words(PYRAMID, 2, 1))
    client.send("review", agreed=True)
    client.send("review-close")
    client.send("restart")
    client.play(words(PYRAMID, 2, 0))
    client.send("new")
    (row,) = (row for row in client.history() if row["deal"] == 2)
    assert row["accuracy"] == solitaire.accuracy(solitaire.deal("pyramid", 2), moves) < 90


def test_a_win_says_its_hints_and_undos():
    client = Client(link("ember", deal=3))
    client.play("1a")
    for op in ("hint", "hint", "undo", "hint"):
        client.send(op)
    client.play(winning_moves("ember", 3))
    assert (client.mode["hints"], client.mode["undos"]) == (2, 1)
    assert client.mode["insight"] == {"accuracy": 100, "mistakes": 0}


def test_it_is_all_in_the_backup():
    client, other = after_careless_games(), Client("#game=pyramid")
    other.send("restore", text=client.send("backup")["backup"])
    assert progress_of(other) == progress_of(client)
    assert other.storage[coaching.PUZZLES.key] == client.storage[coaching.PUZZLES.key]


def test_it_takes_at_most_300_kb():
    spider, vegas = variant_with("spider", 4), variant_at("klondike/3/passes=3/scoring=vegas")
    slips = [Slip("shifted_threes", 100, 199)] * coaching.MOST_SLIPS
    insight = Insight(vegas, 2**31 - 1, f"200/{2**41}", 2**41, False, False, 100, 100, slips)
    board = spider.notation.write_board(spider.rules.deal(1))
    puzzle = Puzzle(spider, board, "12v3", "dealt_untidy", 2**31 - 1, "2027-01-01", 3)
    texts = (
        coaching.INSIGHTS.written(Insights([insight] * coaching.MOST_INSIGHTS)),
        coaching.PUZZLES.written(PuzzleBook([puzzle] * coaching.MOST_PUZZLES)),
    )
    assert sum(map(len, texts)) <= 300_000


def test_errors_too_small_to_blame_count_towards_a_habit():
    variant = variant_with("klondike", 3)
    review = reviewed(variant, *played(variant, 5009, (0.5, with_the_habit("could_wait"))))
    small = [slip for slip in finish(slips_in(review)) if slip[2] not in review.whys]
    assert "could_wait" in [slip.theme for slip in small]
    assert not any(slip.is_blamed for slip in small)
    assert (
        habits_in([[Slip("no_king", 2, 0, False)]] * 7)
        == []
        != habits_in([[Slip("no_king", 2, 0, False)]] * 8)
    )


def test_a_habit_must_recur_and_its_trend_must_be_more_than_chance():
    once, often = (
        [[Slip("covered", 90, 0)]] + [[]] * 19,
        [[Slip("no_king", 10, 0)]] * 10 + [[]] * 10,
    )
    assert habits_in(once) == habits_in(often[:4]) == []
    assert habits_in(often) == [("no_king", 10, "falling")]
    assert habits_in(often[::2] * 2)[0].trend == "unclear"


def test_a_puzzle_is_answered_at_once_and_only_its_first_try_counts():
    client = Client(PUZZLE)
    assert client.mode["task"]["answer"] == "open"
    client.play("3a")
    assert client.mode["task"]["answer"] == "wrong" and english(client.mode["task"]["why"])
    assert client.send("review-show")["frames"]
    client.send("undo")
    client.play("2a")
    assert (client.mode["task"]["answer"], client.mode["solved"]) == ("right", 0)
    assert client.history() == []


def test_a_missed_puzzle_comes_back_at_longer_gaps_until_it_is_learned():
    storage, dues = {}, []
    Client(PUZZLE, storage, today="2027-01-10").play("3a")
    while book := json.loads(storage[coaching.PUZZLES.key])["puzzles"]:
        dues.append(book[0]["due"])
        client = Client("#game=ember", storage, today=dues[-1])
        client.send("puzzle")
        assert client.view["link"] == PUZZLE
        client.play("2a")
    assert dues == ["2027-01-11", "2027-01-14", "2027-01-21", "2027-02-11"]


def test_ones_own_mistake_comes_first_and_makes_its_game_assisted():
    client = after_careless_games()
    client.send("puzzle")
    assert client.mode["isOwn"]
    assert sum('"assisted":true' in text for text in client.storage.values()) == 1


@pytest.mark.parametrize(
    "variant", [each for each in STANDARD if each is each.game.variant()], ids=variant_id
)
def test_a_newcomer_has_a_puzzle_in_every_game_and_can_share_it(variant, monkeypatch):
    monkeypatch.setattr("solitaire._app.puzzles.puzzling.random_deals", count(1).__iter__)
    client = Client(f"#game={variant.game.name}")
    client.send("puzzle")
    task, friend = client._bridge.app.table.try_at_task.task, Client(client.view["link"])
    assert friend.view["piles"] == client.view["piles"]
    friend.play(write_moves(variant, task.sight.state, [task.trap]))
    client.play(write_moves(variant, task.sight.state, variant.judge.first_step(task.better)))
    assert [each.mode["task"]["answer"] for each in (client, friend)] == ["right", "wrong"]


def test_hint_in_a_puzzle_shows_the_answer_even_after_a_wrong_try_and_spends_the_try():
    client = Client(PUZZLE)
    assert client.send("hint")["mark"]["source"] == "2"
    client.play("3a")
    assert client.send("hint")["mark"]["source"] == "2"
    assert (client.view["moveCount"], client.mode["task"]["answer"]) == (0, "open")
    client.play("2a")
    assert (client.mode["task"]["answer"], client.mode["solved"]) == ("right", 0)
    assert "mark" not in client.send("hint") and client.mode["coach"] is None


def test_a_puzzle_leads_back_to_the_entered_game_that_it_interrupted():
    variant = variant_with("tripeaks")
    seen = variant.rules.sight(variant.rules.deal(1)).state
    client = Client(board_link(variant, seen))
    client.play("s")
    asked = client.mode
    assert (asked["name"], asked["pile"]) == ("awaiting", "w")
    client.open(PUZZLE).send("review-close")
    assert client.mode == asked


def test_show_me_calls_only_the_first_move_of_a_line_better():
    labels = [
        frame["move"]["label"]["code"]
        for frame in Client(PUZZLE).send("review-show")["frames"]
        if frame["move"] and frame["isBetter"]
    ]
    assert labels[0] == "review.better" and set(labels[1:]) == {"review.then"}

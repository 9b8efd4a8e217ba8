"""A game's books, and the review that is read from them."""

from statistics import mean

import pytest

import solitaire
from benchmarks.players import played, reviewed
from solitaire._coach.advice.outlook import Judgement
from solitaire._coach.review.account import Account, Error
from solitaire._coach.review.findings import findings_in
from solitaire._core.english import english
from solitaire._games import variant_at, variant_with
from solitaire._games.ember.lessons import LESSONS
from tests.bridge_client import Client
from tests.browser.player import saved_game


def game_of(key, number, rung="casual"):
    variant = variant_at(key)
    start = solitaire.deal(variant.game.name, number, **variant.options)
    return start, played(variant, number, rung).attempt.moves


def reviewing(key, number, moves=None):
    moves = game_of(key, number)[1] if moves is None else moves
    variant = variant_at(key)
    client = Client(f"#game={variant.game.name}", saved_game(variant, number, moves.split()))
    client.send("review", agreed=True)
    return client


@pytest.mark.parametrize("key", ["klondike/1", "klondike/3", "pyramid", "tripeaks", "ember/2"])
def test_the_books_add_up_to_the_result(key):
    start, moves = game_of(key, 7)
    dealt, luck, errors, left, revised = solitaire.account(start, moves)
    assert dealt + luck - sum(errors.values()) - left - revised == pytest.approx(
        int(start.play(moves).won)
    )
    assert 0 <= dealt <= 1 and left >= 0 and all(cost >= 0 for cost in errors.values())


def test_luck_averages_nothing_and_is_good_in_the_games_that_are_won():
    games = [game_of("tripeaks", number) for number in range(1, 41)]
    luck = [(start.play(moves).won, solitaire.account(start, moves).luck) for start, moves in games]
    assert abs(mean(each for _, each in luck)) < 0.12
    assert mean(each for is_won, each in luck if is_won) > 0.2
    assert mean(each for is_won, each in luck if not is_won) < -0.1


def test_with_nothing_hidden_one_blunder_is_the_whole_account():
    start = solitaire.read_board("ember", LESSONS["reserve-charge"].board, 2)
    (move,) = solitaire.review(start, "3a")
    assert move.theme not in (None, "general") and "Queen of spades" in move.why
    assert solitaire.account(start, "3a") == (1, 0, {move.theme: 1}, 0, 0)


def test_giving_up_is_in_the_books_and_is_a_finding():
    books = solitaire.account(solitaire.deal("klondike", 2), "s")
    assert books.left > 0.5
    client = reviewing("klondike/1", 2, "s")
    assert english(client.mode["summary"]) == "It can still be won."
    assert client.mode["moments"][-1]["kind"] == "stopped"
    assert "No mistakes" not in " ".join(map(english, client.mode["overview"]["lines"]))


def test_a_loss_that_the_cards_prove_is_nothing_at_once_and_no_luck_follows():
    reviews = (reviewed(played(variant_with("pyramid"), n, "casual")) for n in range(1, 9))
    lost_early = [review for review in reviews if 0 in review.chances[:-10]]
    assert lost_early
    for review in lost_early:
        first = review.chances.index(0)
        assert set(review.chances[first:]) == {0}
        assert set(review.judgements[first:]) == {Judgement()}


@pytest.mark.parametrize("key", ["pyramid", "tripeaks", "ember/2"])
def test_could_i_have_won_is_answered_as_a_search_of_its_own_confirms(key):
    answers = set()
    for number in range(1, 7):
        start, moves = game_of(key, number)
        if start.play(moves).won:
            continue
        fields = reviewing(key, number).mode["summary"]["values"]
        answers.add(answer := fields["answer"])
        words, last = moves.split(), fields["number"]
        verdicts = [
            solitaire.solve(start.play(" ".join(words[:count])), positions=10**6).verdict
            for count in ((last - 1, last) if answer == "until" else (0,))
        ]
        assert verdicts == (["winnable", "unwinnable"] if answer == "until" else ["unwinnable"])
    assert "until" in answers


def test_the_way_back_leads_to_a_win():
    client = reviewing("ember/2", 2)
    assert client.mode["overview"]["wayBack"]
    client.send("review-win")
    while client.view["state"] != "won":
        assert client.mode["coach"]["verdict"] == "winnable"
        client.send("coach-step")


def test_try_again_never_starts_at_a_dead_end():
    client = reviewing("klondike/3", 110)
    length = client.mode["length"]
    client.send("review-try")
    assert client.view["moveCount"] < length and not client.mode["isStuck"]
    assert client.send("hint")["mark"]


def test_the_coachs_own_game_can_be_watched_and_left():
    client = reviewing("pyramid", 2)
    length = client.mode["length"]
    client.send("review-coach")
    assert client.mode["isCoachsGame"] and client.line.moves == (
        played(variant_with("pyramid"), 2, "coach").moves
    )
    client.send("review-overview")
    assert (client.mode["isCoachsGame"], client.mode["length"]) == (False, length)


def test_many_small_errors_of_one_kind_are_one_finding_and_the_costliest_is_first():
    review = reviewed(played(variant_with("klondike", 3), 110, "casual"))
    small = [index for index, each in enumerate(review.judgements) if each.loss and not each.cost]
    told = [index for index in small if review.why(index).theme != "general"]
    errors = [Error(index, "with_purpose", 200) for index in told[:2]]
    errors += [Error(index, "turn_first", 400) for index in told[:2]]
    findings = findings_in(review, Account(0, 0, errors, 0, 0))
    assert [(each.theme, each.cost) for each in findings] == [
        ("turn_first", 800),
        ("with_purpose", 400),
    ]
    assert findings_in(review, Account(0, 0, errors[:1], 0, 0)) == []


@pytest.mark.parametrize(
    ("key", "number"), [("klondike/3", 5006), ("klondike/1", 5003), ("tripeaks", 1), ("pyramid", 1)]
)
def test_following_the_coach_is_never_blamed_and_scores_95(key, number):
    start, moves = game_of(key, number, "coach")
    assert solitaire.accuracy(start, moves) >= 95
    assert {move.why for move in solitaire.review(start, moves)} == {None}


def test_accuracy_puts_the_rungs_in_order_and_a_few_moves_score_nothing():
    means = [
        mean(solitaire.accuracy(*game_of("pyramid", number, rung)) or 0 for number in range(1, 9))
        for rung in ("random", "casual", "all the rules")
    ]
    assert means == sorted(means) and means[0] < 30
    assert solitaire.accuracy(solitaire.deal("klondike", 1), "") is None


def test_moving_cards_to_and_fro_at_random_scores_little():
    assert solitaire.accuracy(*game_of("klondike/3", 840002, "random")) < 50


def test_idle_moves_earn_nothing():
    start, moves = game_of("klondike/3", 110)
    assert solitaire.accuracy(start, moves + " s" * 40) <= solitaire.accuracy(start, moves)

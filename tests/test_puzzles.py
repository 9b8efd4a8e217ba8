"""Puzzles: whether they are fair, when they come back, and what they may not cost."""

import json
from functools import cache

import pytest

from solitaire._coach.practice.course import taught_variants
from solitaire._coach.practice.goals import read_goal
from solitaire._coach.practice.puzzles import (
    disguised,
    fair_goal,
    is_in_plain_sight,
    obvious_line,
    puzzle_task,
)
from solitaire._coach.review.hauls import hauls_after
from solitaire._coach.weight_files import positions_file
from solitaire._core.english import english
from solitaire._core.state import TAP
from solitaire._games import GAMES, variant_at, variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.board import read_board
from solitaire._notation.links import board_link, puzzle_link
from solitaire._notation.moves import write_moves
from solitaire._saves.coaching import PUZZLES
from tests.bridge_client import Client
from tests.helpers import finish, variant_id
from tests.test_books import reviewing
from tests.test_progress import after_games

EMBER, TRIPEAKS = variant_with("ember", 2), variant_with("tripeaks")
TAUGHT = [variant for game in GAMES.values() for variant in taught_variants(game)]
RELEASED = puzzle_link(EMBER, LESSONS["reserve-charge"].board, "3a")


@cache
def positions(variant):
    return json.loads(positions_file(variant).read_text())


def peaks(row):
    """The 5 of hearts is on the waste, and only the bottom row of the layout is given."""
    text = TRIPEAKS.notation.write_board(TRIPEAKS.rules.sight(TRIPEAKS.rules.deal(1)).state)
    kept = [line for line in text.splitlines()[:-1] if not line.startswith("Waste")]
    return "\n".join(["Waste: 5H", *kept, row])


# The obvious 4 of clubs ends the run. The 6 of clubs leads on to three more.
FORK = peaks("4C KC 6C KD 7C KH 8C KS 9C QC")
PUZZLE = puzzle_link(TRIPEAKS, FORK, "clear:4")


def answer(client):
    return client.mode["task"]["answer"]


def words_of(client, line):
    task = client._bridge.app.table.try_at_task.task
    return write_moves(task.variant, task.sight.state, getattr(task.reason, line))


def solve(client):
    client.play(words_of(client, "better"))


def test_a_puzzle_is_fair_only_if_the_obvious_line_loses_it_and_guessing_does_not_solve_it():
    def goal_at(board):
        return finish(fair_goal(TRIPEAKS, read_board(TRIPEAKS, board)))

    goal, board = positions(TRIPEAKS)["puzzles"][0]
    assert str(goal_at(board)) == goal
    assert goal_at(FORK) is None  # Of two cards that fit, either is as obvious as the other.
    # Here the obvious player only overlooks the way, which is no trap.
    klondike = variant_with("klondike")
    for _, board in positions(klondike)["lessons"]["split_run"]:
        assert finish(fair_goal(klondike, read_board(klondike, board))) is None


def test_a_solution_may_use_no_card_that_is_buried_in_the_waste():
    pyramid = variant_with("pyramid")
    states = pyramid.rules.played(pyramid.rules.deal(1), [TAP] * 6)
    seen = pyramid.rules.sights(states)[-1].state
    lines = [haul.moves for haul in finish(hauls_after(pyramid.explainer, seen, (), 200))]
    digs = [sum("w" in move[:2] for move in line) > 1 for line in lines]
    assert [not is_in_plain_sight(pyramid, seen, line) for line in lines] == digs and any(digs)


@pytest.mark.parametrize("variant", TAUGHT, ids=variant_id)
def test_the_puzzles_that_ship_are_solved_by_the_rules_and_go_from_easy_to_hard(variant):
    shipped, steps = positions(variant), []
    for text, board in shipped["puzzles"][:5] + shipped["dailies"][:2]:
        start, goal = read_board(variant, board), read_goal(variant, text)
        task = finish(puzzle_task(variant, start, goal))
        solved = variant.rules.played(start, task.reason.better)
        obvious = variant.rules.played(start, obvious_line(variant, task.sight))
        assert goal.is_met_by(variant.explainer.gains(start, solved[-1]))
        assert not any(goal.is_met_by(variant.explainer.gains(start, each)) for each in obvious)
        steps.append(task.steps)
    assert 3 <= steps[0] < steps[4]


def test_the_goal_is_stated_and_must_be_played_through():
    client = Client(PUZZLE)
    goal = "Clear 4 cards from the layout. Take no new card from the stock."
    assert english(client.mode["task"]["goal"]) == goal
    for word in ("6C", "7C", "8C"):
        client.play(word)
        assert answer(client) == "open"
    client.play("9C")
    assert (answer(client), client.mode["solved"], client.history()) == ("right", 1, [])


def test_known_stock_cards_may_be_drawn_after_a_card_has_turned_up():
    columns = ["<??> 9H", "TS", "<??> 5H", "7D", "KS", "KH", "KD"]
    text = "Talon: 6S\n" + "".join(f": {column}\n" for column in columns)
    text = text.replace(": KD", ": " + "<??> " * 42 + "KD")
    client = Client(puzzle_link(variant_with("klondike"), text, "turn:2"))
    client.play("12 s w4 34")
    assert answer(client) == "right"


def test_any_line_that_reaches_the_goal_is_right():
    board = peaks("4C KC 6C KD 7C KH 8C KS 7D QC")
    for line in ("6C 7C 8C 7D", "6C 7D 8C 7C"):
        client = Client(puzzle_link(TRIPEAKS, board, "clear:4"))
        client.play(line)
        assert answer(client) == "right"


@pytest.mark.parametrize("move", ["4C", "s"])
def test_a_wrong_try_is_told_at_once_and_only_the_first_try_counts(move):
    client = Client(PUZZLE)
    client.play(move)
    assert answer(client) == "wrong" and english(client.mode["task"]["why"])
    assert client.send("review-show")["frames"]
    client.send("restart")
    solve(client)
    assert (answer(client), client.mode["solved"]) == ("right", 0)


def test_the_first_hint_nudges_for_nothing_and_the_next_says_beforehand_what_it_costs():
    client = Client(PUZZLE)
    assert "free" in english(client.mode["hintCost"])
    reply = client.send("hint")
    assert "mark" not in reply and "4 moves" in reply["said"] and "6 of" not in reply["said"]
    assert "miss" in english(client.mode["hintCost"]) and PUZZLES.key not in client.storage
    client.play("6C")
    assert client.send("hint")["mark"]["card"] == "7C"
    client.play("7C 8C 9C")
    assert (answer(client), client.mode["solved"]) == ("right", 0)


def test_a_missed_puzzle_comes_back_at_longer_gaps_until_it_is_learned():
    storage, dues = {}, []
    Client(PUZZLE, storage, today="2027-01-10").play("4C")
    while book := json.loads(storage[PUZZLES.key])["puzzles"]:
        dues.append(book[0]["due"])
        client = Client("#game=tripeaks", storage, today=dues[-1])
        client.send("puzzle")
        assert client.view["link"] == PUZZLE
        solve(client)
    assert dues == ["2027-01-11", "2027-01-14", "2027-01-21", "2027-02-11"]


def test_a_missed_puzzle_comes_back_ahead_of_older_ones():
    storage = {}
    Client(PUZZLE, storage).play("4C")
    book = json.loads(storage[PUZZLES.key])
    older = [
        book["puzzles"][0] | {"goal": goal, "board": board, "due": "2027-01-02", "gaps": 0}
        for goal, board in positions(TRIPEAKS)["dailies"][:6]
    ]
    storage[PUZZLES.key] = json.dumps(
        book | {"puzzles": [*older[:3], *book["puzzles"], *older[3:]]}
    )
    client = Client("#game=tripeaks", storage, today="2027-01-11")
    client.send("puzzle")
    assert client.view["link"] == PUZZLE


def test_a_day_has_five_and_the_next_day_has_others():
    storage, links = {}, []
    for today in ("2027-01-10", "2027-01-11"):
        client = Client("#game=tripeaks", storage, today=today)
        for number in range(1, 6):
            client.send("puzzle-next" if number > 1 else "puzzle")
            assert client.mode["number"] == number
            links.append(client.view["link"])
            solve(client)
    assert len(set(links)) == 10 and client.mode["solved"] == 5


def test_the_puzzle_of_the_day_is_the_same_for_all_and_is_shared_without_its_answer():
    link = "#game=klondike&draw=3&puzzle=daily"
    own, other, later = Client(link), Client(link), Client(link, today="2027-01-11")
    assert own.view["piles"] == other.view["piles"] != later.view["piles"]
    assert own.mode["isDaily"] and own.view["link"] == link
    goal, board = own.mode["toShare"].partition("puzzle=")[2].split("%0A", 1)
    friend = Client(own.mode["toShare"], today="2027-03-01")
    assert friend.view["piles"] == own.view["piles"] and goal.startswith("turn")
    assert words_of(own, "better").replace(" ", "%20") not in board


@pytest.mark.parametrize(
    ("link", "used"), [("klondike&draw=3&passes=1", "klondike/3"), ("spider&suits=4", "spider/2")]
)
def test_a_variant_with_no_puzzles_of_its_own_uses_its_games(link, used):
    client = Client(f"#game={link}")
    client.send("puzzle")
    assert (client.mode["name"], client.view["variant"]) == ("puzzle", used)


def test_ones_own_mistake_is_disguised_and_changes_no_games_standing():
    client = after_games(14, game="tripeaks")
    games = {key: text for key, text in client.storage.items() if "/games/" in key}
    client.send("puzzle")
    assert client.mode["isOwn"] and client.view["deal"] is None
    solve(client)
    assert games.items() <= client.storage.items()
    assert not any('"assisted":true' in text for text in client.storage.values())


@pytest.mark.parametrize("key", ["klondike/3", "spider/1", "spider/2", "freecell", "pyramid"])
def test_a_disguise_changes_the_look_of_a_position_and_none_of_its_moves(key):
    variant = variant_at(key)
    board = variant.rules.board_sight(variant.rules.deal(5)).state
    other = disguised(variant, board)
    assert other != board
    assert len(variant.rules.legal_moves(other)) == len(variant.rules.legal_moves(board))


def test_a_restore_keeps_the_puzzles_of_a_game_with_no_deal_played_and_the_days_count():
    client, other = Client(PUZZLE), Client()
    client.play("4C")
    other.send("restore", text=client.send("backup")["backup"])
    assert other.storage[PUZZLES.key] == client.storage[PUZZLES.key]


@pytest.mark.parametrize("goal", ["clear:27", "home:5H", "clear:", "clear:<b>"])
def test_a_link_whose_goal_cannot_be_reached_says_so(goal):
    client = Client(puzzle_link(TRIPEAKS, FORK, goal))
    assert client.mode["name"] == "playing" and client.history() == []


def test_without_its_download_the_player_is_told_and_is_back_at_the_game():
    client = Client("#game=tripeaks&deal=2")
    client._ask({"op": "puzzle"})
    client._ask({"op": "work"})
    client._ask({"op": "positions", "variant": "tripeaks", "base64": None})
    assert "could not be downloaded" in client._ask({"op": "work"})["said"]
    assert (client.mode["name"], client.view["deal"]) == ("playing", 2)


def test_try_again_asks_for_the_payoff_and_not_for_the_move_that_was_shown():
    goals = 0
    for number in range(1, 7):
        client = reviewing("tripeaks", number)
        for moment in client.mode["moments"]:
            client.send("review-seek", played=moment["before"])
            client.send("review-try")
            if client.mode["name"] == "practice" and client.mode["task"]:
                first, *rest = words_of(client, "better").split()
                client.play(first)
                assert answer(client) == "open"
                client.play(" ".join(rest))
                assert answer(client) == "right"
                goals += 1
            client.send("review-again")
    assert goals


def test_a_released_link_still_asks_for_the_best_move():
    client = Client(RELEASED)
    assert english(client.mode["task"]["goal"]) == "Find the best move."
    client.play("3a")
    assert answer(client) == "wrong" and english(client.mode["task"]["why"])
    assert client.send("hint")["mark"]["source"] == "2"
    client.play("2a")
    assert (answer(client), client.mode["solved"], client.view["link"]) == ("right", 0, RELEASED)


def test_a_puzzle_leads_back_to_the_entered_game_that_it_interrupted():
    seen = TRIPEAKS.rules.sight(TRIPEAKS.rules.deal(1)).state
    client = Client(board_link(TRIPEAKS, seen))
    client.play("s")
    asked = client.mode
    assert (asked["name"], asked["pile"]) == ("awaiting", "w")
    client.open(RELEASED).send("review-close")
    assert client.mode == asked


def test_show_me_calls_only_the_first_move_of_a_line_better():
    frames = Client(PUZZLE).send("review-show")["frames"]
    labels = [each["move"]["label"]["code"] for each in frames if each["move"] and each["isBetter"]]
    assert labels == ["review.better", *["review.then"] * 3]

"""Learn: each rule's lesson can be played through, and the course keeps its place."""

import pytest

from solitaire._coach.practice.course import lessons_of
from solitaire._coach.practice.goals import read_goal
from solitaire._core.english import english
from solitaire._notation.board import read_board
from tests.bridge_client import Client
from tests.helpers import variant_id
from tests.test_progress import after_games, progress_of
from tests.test_puzzles import TAUGHT, answer, positions, solve, words_of


def take(client, link):
    client.open(link)
    while client.mode["next"]:
        client.send("exercise-step")
    for number in range(1, 4):
        assert answer(client) == "right"
        client.send("exercise-next")
        assert (client.mode["number"], client.mode["next"], answer(client)) == (
            number,
            None,
            "open",
        )
        solve(client)
    assert answer(client) == "right"


@pytest.mark.parametrize("variant", TAUGHT, ids=variant_id)
def test_in_every_position_the_rule_reaches_the_goal_and_play_without_it_does_not(variant):
    assert list(positions(variant)["lessons"]) == [each.rule.name for each in lessons_of(variant)]
    for lesson in lessons_of(variant):
        for goal, board in positions(variant)["lessons"][lesson.rule.name]:
            assert lesson.goal_at(read_board(variant, board)) == read_goal(variant, goal)


@pytest.mark.parametrize("variant", TAUGHT, ids=variant_id)
def test_a_whole_course_can_be_taken_from_its_links(variant):
    client = Client(f"#game={variant.game.name}")
    for lesson in lessons_of(variant):
        take(client, f"#game={variant.game.name}&lesson={lesson.key}")
        assert client.view["variant"] == variant.key
    done = [each["key"] for each in client.send("learn")["lessons"] if each["isDone"]]
    assert done == [lesson.key for lesson in lessons_of(variant)]
    assert client.history() == [] and client.mode["nextLesson"] is None


def test_draw_3_has_a_course_of_its_own_that_shows_the_threes():
    one, three = (Client(f"#game=klondike&draw={draw}").send("learn")["lessons"] for draw in (1, 3))
    assert {each["key"] for each in one}.isdisjoint(each["key"] for each in three)
    client = Client(three[-1]["link"])
    (strip,) = client.mode["task"]["stock"]
    assert len(strip["threes"][0]) == 3 and "in simulated play" in english(client.mode["remark"])


def test_embers_worked_positions_are_in_its_course():
    client = Client("#game=ember")
    first, second, third, _ = client.send("learn")["lessons"]
    assert first["link"] == "#game=ember&lesson=two-routes"
    client.open(second["link"])
    for route in (0, 1):
        client.send("lesson-route", route=route)
        client.send("lesson-step")
    assert client.mode["nextLesson"].startswith(third["link"])
    assert [each["isDone"] for each in client.send("learn")["lessons"]] == [
        False,
        True,
        False,
        False,
    ]


def test_a_move_against_the_rule_is_pointed_out():
    client = Client("#game=tripeaks&lesson=lowest-row")
    client.send("exercise-next")
    assert client.mode["remark"] is None
    client.play(words_of(client, "worse").split()[0])
    assert english(client.mode["remark"]) == "That goes against the rule."


def test_progress_says_which_lesson_is_next_and_the_course_is_in_the_backup():
    client = after_games(8)
    progress = progress_of(client)
    habit = next(each for each in progress["habits"] if each["lesson"])
    assert progress["nextLesson"]["link"] == habit["lesson"]
    take(client, habit["lesson"])
    other = Client("#game=pyramid")
    other.send("restore", text=client.send("backup")["backup"])
    assert progress_of(other)["nextLesson"]["link"] != habit["lesson"]
    assert [each["link"] for each in other.send("learn")["lessons"] if each["isDone"]] == [
        habit["lesson"]
    ]

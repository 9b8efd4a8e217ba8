"""Every claim that a lesson makes, proved by the rules and the solver."""

import re

import pytest

import solitaire
from solitaire._core.english import line
from solitaire._games.ember.lessons import LESSONS

ROUTES = [(name, route) for name, lesson in LESSONS.items() for route in lesson.routes]


def start(name):
    return solitaire.read_board("ember", LESSONS[name].board, **LESSONS[name].options)


def verdict(position):
    return solitaire.solve(position, positions=10**6).verdict


def resources(position):
    _, reserves, charges, *_ = position.board.splitlines()
    return int(charges.split()[1]), reserves.count("-")


def column(position, number):
    return position.board.splitlines()[2 + number][2:]


@pytest.mark.parametrize(("name", "route"), ROUTES)
def test_each_outcome_is_as_stated(name, route):
    end = start(name).play(" ".join(route.steps))
    stated = re.fullmatch(r"(\d) charges?, (\d|no) free reserve: (\w+)", line(route.outcome))
    assert resources(end) == (int(stated[1]), int(stated[2].replace("no", "0")))
    assert verdict(end) == {"lost": "unwinnable", "winnable": "winnable"}[stated[3]]


@pytest.mark.parametrize("name", LESSONS)
def test_a_wrong_start_spends_a_charge(name):
    charges = resources(start(name))[0]
    for after in map(start(name).play, start(name).legal_moves()):
        assert verdict(after) == "winnable" or resources(after)[0] == charges - 1


def test_two_routes_free_the_same_ace_at_different_costs():
    position = start("two-routes")
    assert (column(position, 3), column(position, 7)) == ("KH AS JD TS", "QS 8S")
    steps = ["", "3a", "3a 3b", "7a", "7a 37"]
    assert [resources(position.play(moves))[0] for moves in steps] == [2, 1, 0, 1, 1]
    assert column(position.play("3a 3b"), 3) == column(position.play("7a 37"), 3) == "KH AS"
    assert not [move for move in position.play("3a 3b 3h").legal_moves() if move[1] in "ab"]


def test_the_puzzle_has_one_answer_and_only_it_frees_a_foundation_card():
    position = start("reserve-charge")
    moves = position.legal_moves()
    assert resources(position)[0] == 1
    assert {move[1] for move in moves} == {"a", "b"}
    freeing = [m for m in moves if any(x[1] == "h" for x in position.play(m).legal_moves())]
    assert freeing == [m for m in moves if verdict(position.play(m)) == "winnable"] == ["2a", "2b"]
    assert (column(position, 2), column(position, 3)) == ("JD 8C 8S", "7S TD QS")
    assert position.board.startswith("Foundations: H-7 C-7 D-8 S-6")  # so the 7 is the lowest


def test_after_the_tempting_try_the_seven_stays_buried():
    seen, waiting = set(), [start("reserve-charge").play("3a")]
    while waiting:
        position = waiting.pop()
        if position not in seen:
            seen.add(position)
            assert column(position, 3).startswith("7S TD")
            waiting += map(position.play, position.legal_moves())

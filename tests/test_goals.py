"""Solving for a score, for few moves, or for the cards of one rank."""

import json
from random import Random

import pytest

import solitaire
from solitaire._cli import main
from solitaire._core.cards import rank_of
from tests.bridge_client import Client
from tests.helpers import PEAKS, board, peak_board, variant_id
from tests.plain_search import small_position


def every_position(rules, start):
    """Map each position that can be reached to the fewest moves that reach it."""
    fewest, waiting = {start: 0}, [start]
    for state in waiting:
        for move in rules.legal_moves(state):
            if (after := rules.result(state, move)) not in fewest:
                fewest[after] = fewest[state] + 1
                waiting.append(after)
    return fewest


def left_in(rules, state, rank=None):
    return sum(rank in (None, rank_of(card)) for card, _ in rules.to_clear(state))


@pytest.mark.parametrize("variant", PEAKS, ids=variant_id)
@pytest.mark.parametrize("seed", range(8))
def test_a_line_that_is_proved_best_is_the_best_of_all(variant, seed):
    rules, state = variant.rules, small_position(variant, Random(seed))
    state = state._replace(stock=state.stock[:6], waste=state.waste[-2:], tally=seed % 2)
    start, fewest = solitaire.Position(variant, state), every_position(rules, state)
    merits = {
        "score": lambda end, moves: end.score,
        "moves": lambda end, moves: (rules.is_won(end) or -left_in(rules, end) - 1, -moves),
        "rank=5": lambda end, moves: (-left_in(rules, end, 5), -moves),
    }
    for goal, merit in merits.items():
        found = solitaire.solve(start, positions=10**6, goal=goal)
        reached = merit(start.play(found.moves)._state, len(found.moves.split()))
        assert found.best and reached == max(merit(*each) for each in fewest.items())
        assert (found.verdict == "winnable") == any(map(rules.is_won, fewest))


def test_a_search_that_is_cut_short_keeps_its_line_and_claims_no_proof():
    start = solitaire.deal("freecell", 24)
    verdict, moves, *_ = found = solitaire.solve(start, positions=3000, goal="moves")
    assert verdict == "winnable" and start.play(moves).won and not found.best


def test_a_rank_is_sent_home_soonest():
    text = board("freecell", ["KS QH", "KH QS"], Foundations="H-J S-J C-K D-K")
    found = solitaire.solve(solitaire.read_board("freecell", text), goal="rank=q")
    assert sorted(found.moves.split()) == ["1h", "2h"] and found.best


def test_a_goal_that_the_game_lacks_is_refused():
    with pytest.raises(solitaire.SolitaireError, match="win, moves or rank=Q"):
        solitaire.solve(solitaire.deal("freecell", 1), goal="score")


LOST = peak_board("tripeaks", "3S 4H 9D", Waste="2C")


def test_the_command_line_gives_the_best_line_of_a_lost_board(tmp_path, capsys):
    (path := tmp_path / "board").write_text(LOST)
    assert main(["solve", "tripeaks", "--goal", "score", "--json", str(path)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["verdict"], found["moves"], found["best"]) == ("unwinnable", "3S 4H", True)


def test_the_page_keeps_to_the_line_for_its_goal():
    client = Client("#game=tripeaks")
    draft = client.send("draft-paste", board=LOST, variant="tripeaks")["draft"]
    client.send("draft-solve", **draft)
    client.send("coach-goal", goal="score")
    for done in range(2):
        steps = client.mode["steps"]
        assert (steps["done"], len(steps["steps"])) == (done, 2)
        assert client.mode["coach"]["answer"]["values"] == {"score": 1900}
        client.send("coach-step")

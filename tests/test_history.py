"""A long history: folding, its size, and what is read and written."""

import json
from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire._games import GAMES, variant_with
from solitaire._play.line import MAX_MOVES
from solitaire._saves import history as history_module
from solitaire._saves.dailies import Calendar
from solitaire._saves.game import Win, new_game
from solitaire._saves.history import History
from solitaire._saves.store import Store
from solitaire._saves.summary import Row
from solitaire._saves.totals import Totals, totals_slot
from tests.bridge_client import Client
from tests.browser.player import link, saved_game
from tests.helpers import VARIANTS, board

KLONDIKE = variant_with("klondike")
MANNERS = {"w": "unaided", "a": "assisted"}


def play(history, variant, deal, letter, moves="s"):
    """Comes to a deal, and wins it (w), wins it assisted (a) or only moves (l)."""
    history.now += 1000
    game = new_game(variant, deal)._replace(moves=moves)
    game = history.put_on_table(history.find(game.key) or game)._replace(touched=True)
    if letter in MANNERS and not game.win:
        game = game._replace(win=Win(MANNERS[letter], None, 1000 * deal, 5, None))
    history.save(game)


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.sampled_from("wwwal"), st.sampled_from([None] * 12 + [0, 1, 2])),
        min_size=20,
        max_size=40,
    )
)
def test_streaks_stay_exact_as_games_are_folded_round_older_ones(steps):
    history, results, own = History(Store()), {}, None
    limits = history_module.KEPT_GAMES, history_module.KEPT_UNFINISHED
    history_module.KEPT_GAMES, history_module.KEPT_UNFINISHED = 2, 3
    try:
        for letter, back in steps:
            unfinished = [
                deal
                for deal in results
                if results[deal] == "l" and history.has(new_game(KLONDIKE, deal).key)
            ]
            own = (
                unfinished[back % len(unfinished)]
                if unfinished and back is not None
                else len(results) + 1
            )
            play(history, KLONDIKE, own, letter)
            results[own] = letter
    finally:
        history_module.KEPT_GAMES, history_module.KEPT_UNFINISHED = limits
    counted = "".join(letter for deal, letter in results.items() if (deal, letter) != (own, "l"))
    runs, totals = counted.replace("a", "").split("l"), history.totals(KLONDIKE)
    assert (totals.played, totals.won, totals.assisted) == (len(counted), *map(counted.count, "wa"))
    assert (totals.streaks.tail, totals.streaks.best) == (len(runs[-1]), max(map(len, runs)))
    assert len(history.rows()) <= 6 and len(history.folded(KLONDIKE).stretches) <= 7


def test_ten_years_stay_small_and_a_start_or_a_move_touches_only_its_own_game():
    history, moves = History(Store()), " ".join(["s"] * 450)  # as long as 300 ordinary moves
    history.now = 1_700_000_000_000
    days = [(date(2017, 1, 1) + timedelta(day)).isoformat() for day in range(3653)]
    for game in GAMES.values():
        history.mark_days(game, Calendar(dict.fromkeys(days, "won")))
    sizes = []
    for deal in range(1, 401):
        play(history, KLONDIKE, 2_000_000_000 + deal, "l" if deal < 30 else "w", moves)
        sizes.append(sum(len(key + text) for key, text in history.store.texts.items()))
    # Once games are being folded the size stands still, so it is the same after 73,000.
    assert sizes[-1] - sizes[300] < 200
    totals = len(history.store.texts[totals_slot(KLONDIKE).key]) * len(VARIANTS)
    assert 2 * (sizes[-1] + totals) < 1_000_000  # a browser may take two bytes a character

    client = Client(storage={**history.store.texts, "settings": '{"version":1,"teaching":false}'})
    assert client.games_read == [client.game.key]
    standings = [game["standing"] for game in client.history()]
    assert (standings.count("won"), standings.count("left"), client.counts()) == (
        201,
        20,
        (400, 371, 371),
    )
    client.send("new")
    client.writes.clear()
    client.play("s s")
    assert {key for key, _ in client.writes} == {client.game.key}


def test_a_lost_or_damaged_summary_is_made_again_from_the_games():
    client = Client(link("klondike", deal=1))
    for deal in (2, 3):
        client.play("s")
        client.open(link("klondike", deal=deal))
    rows = json.loads(client.storage["3/summary"])["rows"]
    for summary in (None, "{", json.dumps({"version": 3, "rows": [rows[0], rows[1][:-1], 7]})):
        storage = {
            key: text for key, text in (client.storage | {"3/summary": summary}).items() if text
        }
        again = Client(storage=storage)
        assert (again.history(), again.view["deal"]) == (client.history(), 3)


def test_a_share_is_all_or_nothing_only_if_it_is():
    counts = (200, 199), (200, 200), (300, 1), (3, 0), (0, 0)
    shares = [Totals(played, won).share_won for played, won in counts]
    assert shares == [99, 100, 1, 0, None]


def test_the_longest_game_takes_no_more_moves_and_its_save_equals_the_table():
    columns = ["<2S> <AS> 9H", "TS", "<AC> <AD> <AH> KS"]
    start = Client(
        link("klondike", board=board("klondike", columns, rest=4, Talon="KD"))
    ).line.origin
    client = Client(storage=saved_game(KLONDIKE, start, ["s"] * (MAX_MOVES - 1), "beside"))
    client.send("set", name="safeCardsHome", value=True)
    client.play("12")
    assert "25,000 moves at most" in client.play("s")["said"]
    reloaded = Client(storage=client.storage).view
    assert (reloaded["moveCount"], reloaded["piles"]) == (MAX_MOVES, client.view["piles"])


def test_the_bests_are_the_best_of_kept_and_folded_wins_alike():
    def win(order, ms, moves, score):
        return Row("", "left", "unaided", True, order, order, ms, moves, score, None, None)

    rows = [win(1, 90, 70, 5), win(2, 60, 99, 1), win(3, 70, 80, 9), win(4, 99, 75, 2)]
    for folded in range(len(rows) + 1):
        totals = Totals().including(rows[:folded]).including(rows[folded:])
        assert (totals.best_ms, totals.fewest_moves, totals.best_score) == (60, 70, 9)


@given(st.permutations(["late", "assisted", "won"]))
def test_a_day_keeps_its_best_mark(marks):
    calendar = Calendar()
    for mark in marks:
        calendar.mark("2027-01-01", mark)
    assert calendar.saved().opened() == {"2027-01-01": "won"}

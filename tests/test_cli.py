"""The command line, run as a bare checkout runs it: with the standard library alone."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from solitaire._core.version import VERSION
from solitaire._site.tools import ROOT

COMMAND = [sys.executable, "-S", "-m", "solitaire"]


def run(line, *paths, stdin=""):
    command = [*COMMAND, *line.split(), *paths]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=ROOT)


@pytest.fixture
def dealt(tmp_path):
    def write(line):
        path = tmp_path / "board"
        path.write_text(run(f"deal {line}").stdout, encoding="utf-16")
        return path

    return write


@pytest.mark.parametrize("game", ["klondike --draw 3", "ember --reserves 2", "spider", "freecell"])
def test_deal_solve_and_replay_agree(game, dealt):
    board = dealt(f"{game} 1")
    solution = json.loads(run(f"solve {game} --seconds 500 --json", board).stdout)
    assert list(solution) == ["verdict", "moves", "states", "seconds"]
    assert solution["moves"].split()[0] in run(f"moves {game}", board).stdout.split()
    result = json.loads(run(f"replay {game} --json", board, "-", stdin=solution["moves"]).stdout)
    assert result["won"] and (result["score"] is None) == game.startswith(("ember", "freecell"))


def test_advise_and_review_speak_json_or_words(dealt):
    board, game = dealt("klondike 2 --draw 3"), "klondike --draw 3"
    advice = json.loads(run(f"advise {game} --json", board).stdout)
    assert list(advice) == ["moves", "chance"] and 0 < advice["chance"] < 1
    lines = run(f"review {game} --json", board, "-", stdin=advice["moves"]).stdout.splitlines()
    assert [json.loads(line)["move"] for line in lines] == advice["moves"].split()
    assert list(json.loads(lines[0])) == [
        "move",
        "chance",
        "grade",
        "better",
        "cost",
        "theme",
        "why",
    ]
    assert f"Chance of winning: {advice['chance']:.0%}\n" in run(f"advise {game}", board).stdout
    assert run(f"review {game}", board, "-", stdin="s").stdout.startswith(
        "1. Draw from the stock. (fine, "
    )


def test_jobs_keep_the_order_and_end_with_a_share():
    alone, shared = (run(f"solve ember --deals 1-6 --json --jobs {jobs}") for jobs in (1, 3))
    moves = [
        [json.loads(line)["moves"] for line in done.stdout.splitlines()] for done in (alone, shared)
    ]
    assert moves[0] == moves[1] and len(moves[0]) == 6
    assert "100.0% winnable (95% confidence interval 61.0% to 100.0%)" in shared.stderr


@pytest.mark.skipif(os.name == "nt", reason="it needs a terminal and process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_what_was_printed_and_a_terminal_shows_progress(jobs):
    terminal, screen = os.openpty()
    command = [*COMMAND, "solve", "ember", "--deals", "1-1000000", "--jobs", jobs]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=screen,
        text=True,
        cwd=ROOT,
        start_new_session=True,
        # A suite started in the background ignores SIGINT, and its children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        lines = [process.stdout.readline() for _ in range(3)]
        os.killpg(process.pid, signal.SIGINT)
        rest = process.stdout.read()
    shown = os.read(terminal, 1 << 16).decode()
    assert (process.returncode, lines[2][:16]) == (130, "deal 3: winnable")
    assert "confidence interval" in rest and "/1000000" in shown and "Traceback" not in shown


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("deal ember 0", "", "whole number"),
        ("moves ember -", "AS\nXX", "Line 2: 'XX' is not a card"),
        ("moves ember -", "x" * 70_000, "64 KB"),
        ("moves ember -", "A\0S\0\n", "cut short"),
        ("moves ember no-such-file", "", "No such file"),
        ("solve ember --deals 5-2", "", "backwards"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_gets_one_line(line, stdin, cause):
    done = run(line, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_an_illegal_move_is_named_with_its_number(dealt):
    done = run("replay ember", dealt("ember 1"), "-", stdin="1a 2a")
    assert (done.returncode, done.stderr) == (
        1,
        "solitaire: Move 2, '2a': A reserve holds one card.\n",
    )


@pytest.mark.parametrize(
    "line",
    [
        "",
        "deal poker 1",
        "deal ember 1 --draw 3",
        "deal spider 1 --suits 3",
        "solve ember",
        "solve ember --deals 1 --seconds nan",
        "replay ember - -",
    ],
)
def test_a_wrong_call_exits_with_two(line):
    assert run(line).returncode == 2


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Debian's freecell-solver-bin")
@pytest.mark.parametrize("number", [1, 24, 617, 1941])
def test_freecell_solver_reads_our_deals_and_we_replay_its_output(number, dealt):
    text = run(f"deal freecell {number}").stdout
    command = ["fc-solve", "-l", "lg", "-m", "-snx"]
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    assert json.loads(
        run("replay freecell --json", dealt(f"freecell {number}"), "-", stdin=output).stdout
    )["won"]


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Debian's freecell-solver-bin")
@pytest.mark.parametrize("number", [1, 24, 617, 1941])
def test_moves_without_run_lengths_replay_or_get_the_remedy(number, dealt):
    board = dealt(f"freecell {number}")
    text = run(f"deal freecell {number}").stdout
    output = subprocess.check_output(["fc-solve", "-l", "lg", "-m", "-sn"], input=text, text=True)
    done = run("replay freecell", board, "-", stdin=output)
    assert done.stdout.endswith("\nWon.\n") or "use -snx" in done.stderr


def test_solve_takes_a_deals_number_explains_and_sums_up():
    lines = run("solve klondike --draw 3 1,000 --explain").stdout.splitlines()
    assert lines[0].startswith("deal 1,000: winnable") and any(
        " times, then the " in line for line in lines
    )
    assert run("solve freecell --deals 1-3 --summary").stdout.startswith("3 of 3 deals winnable")
    assert json.loads(run("solve freecell 617 --summary --json").stdout)["winnable"] == 1
    assert run("--version").stdout == f"solitaire {VERSION}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize(
    ("shell", "cause"),
    [
        ("{} deal ember 1 >/dev/full", "No space left"),
        ("{} deal ember 1 >&-", "Bad file descriptor"),
        ("{} moves ember - <&-", "Bad file descriptor"),
        ("PYTHONIOENCODING=ascii {} solve ember {board}", "cannot hold"),
    ],
)
def test_a_stream_that_fails_gets_one_line(shell, cause, tmp_path):
    board = tmp_path / "café"
    board.write_text(run("deal ember 1").stdout)
    done = subprocess.run(
        shell.format(shlex.join(COMMAND), board=board),
        shell=True,
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and cause in done.stderr

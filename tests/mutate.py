"""Breaks the code in small ways with mutmut, and prints each change that no test notices.

tests/run mutate [AREA]           rules (the default) or saves
tests/run mutate SOURCES TESTS    files or folders under solitaire/, and test files under tests/

mutmut does not change constants or properties, so those need a look by eye. It says "no tests"
of a function that no test calls, and also of one that runs only on import.
"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRATCH = ROOT / ".mutation"
# The tests read these, so the copy that mutmut makes and mutates needs them too.
COPIED = ("solitaire", "tests", "benchmarks", "tools", "web", "docs", "README.md")
# Generated and long play is slow, and each survivor would wait for all of it.
SLOW = (
    "nothing_fair_reads_the_undrawn",
    "year_of_dailies",
    "TwoTabs",
    "longest_game",
    "coach_leads",
)
QUICK_ONLY = ("-m", "not hypothesis", "-k", " and ".join(f"not {name}" for name in SLOW))
PYTEST_OPTIONS = (
    *("-pno:xdist", "-pno:cacheprovider", "--assert=plain", "--tb=line"),
    # Its garbage collections would take two thirds of the time of each mutant.
    "-pno:unraisableexception",
    # A second run in one process would escape some ids twice, and then not find their tests.
    *("-o", "disable_test_id_escaping_and_forfeit_all_rights_to_community_support=true"),
)
AREAS = {
    "rules": (
        "solitaire/_games/**/rules.py",
        "solitaire/_games/**/notation.py",
        "tests/test_rules.py",
        "tests/test_peaks.py",
        "tests/test_house_rules.py",
        "tests/test_notation.py",
        "tests/test_api.py",
    ),
    "saves": (
        "solitaire/_saves/**/*.py",
        "tests/test_saves.py",
        "tests/test_migration.py",
        "tests/test_history.py",
        "tests/test_records.py",
        "tests/test_holding_records.py",
        "tests/test_dailies.py",
        "tests/test_entering.py",
    ),
}


def files_named(arguments):
    """The source files and the test files, as paths from the project's root."""
    found = set()
    for argument in arguments:
        path = (ROOT / argument).resolve()
        if argument in AREAS:
            found.update(file for pattern in AREAS[argument] for file in ROOT.glob(pattern))
        elif path.exists() and path.is_relative_to(ROOT):
            found.update(path.rglob("*.py") if path.is_dir() else [path])
        else:
            sys.exit(f"{argument} is neither an area nor a path in the project.\n\n{__doc__}")
    names = sorted(path.relative_to(ROOT).as_posix() for path in found)
    sources = [name for name in names if re.fullmatch(r"solitaire/.*\.py", name)]
    tests = [name for name in names if re.fullmatch(r"tests/test_\w+\.py", name)]
    if not (sources and tests):
        sys.exit(f"Name at least one source file and one test file.\n\n{__doc__}")
    return sources, tests


def prepare(sources, tests):
    """It starts afresh, since mutmut would keep its verdicts after a test has changed."""
    shutil.rmtree(SCRATCH, ignore_errors=True)
    SCRATCH.mkdir()
    for name in COPIED:
        (SCRATCH / name).symlink_to(ROOT / name)
    settings = {
        "source_paths": ["solitaire"],
        "only_mutate": sources,
        "also_copy": COPIED[1:],
        "pytest_add_cli_args_test_selection": [*tests, *QUICK_ONLY],
        "pytest_add_cli_args": PYTEST_OPTIONS,
        "timeout_multiplier": 3,
        "use_git_change_detection": False,
    }
    lines = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    project = (ROOT / "pyproject.toml").read_text()
    (SCRATCH / "pyproject.toml").write_text(f"{project}\n[tool.mutmut]\n{lines}")


def line_of(source, mutant, diff):
    """The line in the file. mutmut's diffs count from the top of the function."""
    from mutmut.utils.format_utils import orig_function_and_class_names_from_key

    function, owner = orig_function_and_class_names_from_key(mutant)
    text = (ROOT / source).read_text()
    node = ast.parse(text)
    for name in filter(None, (owner, function)):
        node = next(child for child in node.body if getattr(child, "name", None) == name)
    old = [line for line in diff[1:] if not line.startswith("+")]
    change = next((at for at, line in enumerate(old) if line.startswith("-")), 0)
    wanted = [line[1:].strip() for line in old[: change + 1]]
    lines = [line.strip() for line in text.splitlines()]
    # The diff may begin with the comments and decorators above the function.
    ends = range(node.lineno, node.end_lineno + 1)
    return next((end for end in ends if lines[end - len(wanted) : end] == wanted), node.lineno)


def report(sources):
    from mutmut.mutation.data import SourceFileMutationData
    from mutmut.mutation.diff_apply import get_diff_for_mutant
    from mutmut.stats import status_by_exit_code

    counts = Counter()
    for source in sources:
        results = SourceFileMutationData(path=Path(source))
        results.load()
        for mutant, code in results.exit_code_by_key.items():
            counts[status := status_by_exit_code[code]] += 1
            if status in ("killed", "timeout", "not checked"):
                continue
            diff = get_diff_for_mutant(mutant, path=source).splitlines()[2:]
            print(f"{source}:{line_of(source, mutant, diff)}: {status}")
            print(*(line for line in diff if line.startswith(("-", "+"))), "", sep="\n")
    print(f"{counts.total()} mutants:", ", ".join(f"{n} {s}" for s, n in counts.most_common()))


def main(arguments):
    sources, tests = files_named(arguments or ["rules"])
    prepare(sources, tests)
    os.chdir(SCRATCH)
    command = [sys.executable, "-m", "mutmut", "run", "--max-children", "1"]
    if failure := subprocess.call(command, stdout=sys.stderr):
        return failure
    report(sources)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

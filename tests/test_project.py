"""The docs' examples, and the shape that docs/architecture.md promises."""

import ast
import doctest
import re

import pytest

import solitaire
from solitaire._core.layout import SCORE
from solitaire._games import GAMES
from solitaire._site.tools import ROOT
from tests.helpers import VARIANTS

LAYERS = [
    {"_core"},
    {"_games"},
    {"_notation"},
    {"_coach", "_saves"},
    {"_api"},
    {"_app"},
    {"_site"},
    {"_cli"},
    {"__init__", "__main__"},
]
SOURCES = sorted((ROOT / "solitaire").rglob("*.py"))


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_examples_in_the_docs_run(name):
    results = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 2) == (0, True)


def test_everything_public_is_documented():
    text = (ROOT / "docs" / "api.md").read_text()
    assert [name for name in dir(solitaire) if name[0] != "_"] == sorted(solitaire.__all__)
    assert [name for name in solitaire.__all__ if f"`{name}" not in text] == []


def test_every_pruning_rule_has_its_reason():
    text = (ROOT / "docs" / "solver.md").read_text()
    assert [
        name for variant in VARIANTS for name in variant.solver().pruning if f"`{name}`" not in text
    ] == []


def test_imports_run_one_way():
    level = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    for path in (ROOT / "solitaire").rglob("*.py"):
        own = path.relative_to(ROOT / "solitaire").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("solitaire."):
                used = node.module.split(".")[1]
                assert used == own or level[used] < level[own], f"{path} imports {used}"


def test_shared_python_and_the_page_name_no_game_and_no_games_counter():
    counters = {c.name for variant in VARIANTS for c in variant.layout.counters if c is not SCORE}
    names = "|".join(name.removesuffix("s") for name in (*GAMES, *counters))
    # The package's own name, another program's, and a label of that program's board format.
    others = "ember-solitaire|Freecell Solver|Freecells|FREECELLS"
    games = ROOT / "solitaire" / "_games"
    own = [games / "__init__.py", *(path for name in GAMES for path in (games / name).rglob("*"))]
    page = [path for path in (ROOT / "web").rglob("*.*") if path.parent.name != "generated"]
    leaks = [
        (str(path.relative_to(ROOT)), found)
        for path in [*SOURCES, *page]
        if path not in own and path.suffix != ".jpg"
        for found in re.findall(f"(?i)(?<![a-z])(?:{names})", re.sub(others, "", path.read_text()))
    ]
    assert leaks == []


def test_games_are_joined_by_types_and_not_by_strings():
    lookups = re.compile(r"\b(hasattr|import_module|__import__)\b")
    assert [
        p.name for p in SOURCES if "_site" not in p.parts and lookups.search(p.read_text())
    ] == []

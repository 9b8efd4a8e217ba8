"""The docs' examples, and the shape that docs/architecture.md promises."""

import ast
import doctest
import re

import solitaire
from solitaire._games import GAMES
from solitaire._site.tools import ROOT
from solitaire._solver import pruning_rules
from tests.helpers import VARIANTS

LAYERS = [
    {"_cards", "_errors"},
    {"_words"},
    {"_games"},
    {"_notation", "_solver", "_hints"},
    {"_play", "_rating", "_coach", "_lessons", "_api"},
    {"_dealer", "_storage"},
    {"_bridge"},
    {"_site"},
    {"_cli"},
    {"__init__", "__main__"},
]


def test_the_examples_in_the_docs_run():
    results = doctest.testfile(
        str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8"
    )
    assert (results.failed, results.attempted > 5) == (0, True)


def test_everything_public_is_documented():
    text = (ROOT / "docs" / "api.md").read_text()
    assert [name for name in dir(solitaire) if name[0] != "_"] == sorted(solitaire.__all__)
    assert [name for name in solitaire.__all__ if f"`{name}" not in text] == []


def test_every_pruning_rule_has_its_reason():
    text = (ROOT / "docs" / "solver.md").read_text()
    assert [
        name for rules in VARIANTS for name in pruning_rules(rules) if f"`{name}`" not in text
    ] == []


def test_imports_run_one_way():
    level = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    for path in (ROOT / "solitaire").rglob("*.py"):
        own = path.relative_to(ROOT / "solitaire").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("solitaire."):
                used = node.module.split(".")[1]
                assert used == own or level[used] < level[own], f"{path} imports {used}"


def test_page_bridge_and_command_line_know_no_game_by_name():
    folders = ("web/js", "solitaire/_bridge", "solitaire/_cli", "solitaire/_storage")
    quoted_name = re.compile(f"""["']({"|".join(GAMES)})["']""")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.[pj][ys]")]
    assert [
        p.name for p in paths if quoted_name.search(p.read_text().replace('"flame", "ember"', ""))
    ] == []

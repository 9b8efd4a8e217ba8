"""The docs' examples, and the shape that docs/architecture.md promises."""

import ast
import doctest
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

import solitaire
from solitaire._app.table import Table
from solitaire._games import GAMES
from solitaire._parts.layout import SCORE
from solitaire._site.tools import ROOT
from tests.helpers import VARIANTS

LAYERS = [
    {"_core"},
    {"_parts"},
    {"_games"},
    {"_notation"},
    {"_play"},
    {"_saves"},
    {"_coach"},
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


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in SOURCES}


def imported_by(module, source=None):
    """The package's own modules that it imports, in any of the ways to write that."""
    path, found = MODULES[module], set()
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    tree = ast.parse(source or re.sub(r"if TYPE_CHECKING:\n(    .*\n)+", "", path.read_text()))
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{base}.{alias.name}" for alias in node.names)
            found |= {name if name in MODULES else base for name in names}
    return found & MODULES.keys()


def layer_of(module):
    return (*module.split("."), "__init__")[1]


@pytest.mark.parametrize(
    "line",
    [
        "import solitaire._app.app",
        "import json, solitaire._app.app as app",
        "from solitaire._app import app",
        "from .._app.app import App",
        "def late():\n    from solitaire._app.app import App",
    ],
)
def test_no_way_of_writing_an_import_goes_unseen(line):
    assert imported_by("solitaire._core.cards", line) == {"solitaire._app.app"}


def test_imports_run_down_the_layers():
    level = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    upwards = [
        (module, used)
        for module in MODULES
        for used in imported_by(module, MODULES[module].read_text() or "pass")
        if layer_of(used) != layer_of(module) and level[layer_of(used)] >= level[layer_of(module)]
    ]
    assert upwards == []


def test_no_imports_run_in_a_circle():
    order = TopologicalSorter({module: imported_by(module) for module in MODULES}).static_order()
    assert len(list(order)) == len(MODULES)


def test_shared_code_reaches_a_game_only_through_the_list_of_games():
    shared = [module for module in MODULES if layer_of(module) != "_games"]
    reached = {used for module in shared for used in imported_by(module)}
    assert {used for used in reached if layer_of(used) == "_games"} == {"solitaire._games"}


def test_nothing_asks_a_table_which_state_it_is_in():
    asking = [p.name for p in SOURCES if re.search(r"isinstance\([\w.]*table\b", p.read_text())]
    assert asking == ["command.py"]


def test_the_tables_states_inherit_three_deep_at_most_and_from_one_parent():
    children = Table.__subclasses__()
    grandchildren = [state for child in children for state in child.__subclasses__()]
    assert len(grandchildren) > 5 and not any(state.__subclasses__() for state in grandchildren)
    assert {len(state.__bases__) for state in children + grandchildren} == {1}


def test_each_name_in_the_glossary_is_of_one_thing():
    glossary = (ROOT / "docs" / "architecture.md").read_text().partition("## Glossary")[2]
    names = set(re.findall(r"`([A-Z][a-z]\w+)`", glossary.partition("\n## ")[0]))
    text = "".join(path.read_text() for path in SOURCES)
    defined = Counter(re.findall(r"(?m)^(?:class )?([A-Z]\w+)(?:[(:]\S|:$|: TypeAlias)", text))
    assert len(names) > 10 and {name: defined[name] for name in names} == dict.fromkeys(names, 1)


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
        if path not in own and path.suffix not in (".jpg", ".bin")
        for found in re.findall(f"(?i)(?<![a-z])(?:{names})", re.sub(others, "", path.read_text()))
    ]
    assert leaks == []


def test_games_are_joined_by_types_and_not_by_strings():
    lookups = re.compile(r"\b(hasattr|import_module|__import__)\b")
    assert [
        p.name for p in SOURCES if "_site" not in p.parts and lookups.search(p.read_text())
    ] == []

"""What can be checked of the page without a browser."""

import json
import shutil
import subprocess

import pytest

from solitaire._site.tools import NODE_MODULES, ROOT


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests" / "page").glob("*.test.js")), ids=lambda path: path.name
)
def test_the_pages_own_logic(path):
    done = subprocess.run(["node", "--test", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_tsc_refuses_a_field_a_command_or_a_sentence_that_python_does_not_have(tmp_path):
    shutil.copytree(ROOT / "web" / "js", tmp_path / "js")
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    settings = json.loads((ROOT / "web" / "tsconfig.json").read_text())
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    mistakes = [
        "view.moveCont",
        'send({ op: "mvoe" })',
        'send({ op: "switch", gmae: "x" })',
        't("header.deal", { nubmer: 1 })',
    ]
    (tmp_path / "js" / "wrong.js").write_text(
        'import { t } from "./words.js";\n'
        '/** @param {import("./types.js").View} view @param {import("./types.js").Send} send */\n'
        "export function wrong(view, send) {\n" + ";\n".join(mistakes) + ";\n}\n"
    )
    done = subprocess.run(
        [NODE_MODULES / ".bin" / "tsc", "-p", tmp_path], capture_output=True, text=True
    )
    assert done.stdout.count("error TS") == done.stdout.count("wrong.js(") == len(mistakes)

"""The catalogue: every code that is used is in it, and Python and the page read it alike."""

import ast
import json
import subprocess

from solitaire._core.english import catalogue, english, placeholders
from solitaire._core.messages import card_name, say
from solitaire._site.catalog import catalog
from solitaire._site.tools import ROOT

FORMAT = """import { readFileSync } from "node:fs";
import { formatterFor } from "./web/js/formatter.js";
const [catalogue, messages] = JSON.parse(readFileSync(0, "utf8"));
const format = formatterFor(catalogue, process.argv[1]);
console.log(JSON.stringify(messages.map((message) => format(message))));"""
ACTIONS = ("draw", "turn", "row", "card", "card_on", "run", "run_on")


def in_the_page(sentences, messages, language="en"):
    command = ["node", "--input-type=module", "-e", FORMAT, language]
    given = json.dumps([sentences, messages])
    return json.loads(subprocess.check_output(command, input=given.encode(), cwd=ROOT))


def test_every_message_in_the_source_is_in_the_catalogue_with_its_values():
    checked = 0
    for path in (ROOT / "solitaire").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("say" | "line"), [ast.Constant(code)], keywords):
                    given = {keyword.arg for keyword in keywords}
                    assert None in given or placeholders(catalogue()[code]) == given, (path, code)
                    checked += 1
                case ast.Constant(str(code)) if code.partition(".")[0] in {
                    "refusal",
                    "coach",
                    "hint",
                    "move",
                    "board",
                }:
                    assert code in catalogue() or not code.partition(".")[2], (path, code)
    assert checked > 100


def test_every_games_help_has_its_sentences():
    for game in catalog()["games"].values():
        for section in game["help"]:
            answers = [f"{question}:answer" for question in section["questions"]]
            labels = [label for label, _ in section["links"]]
            codes = {section["heading"], *section["text"], *section["points"], *answers, *labels}
            assert codes - catalogue().keys() == set()


def test_python_and_the_page_word_every_message_alike():
    nested = {
        "pile": say("pile.foundation", suit="H"),
        "card": card_name(37),
        "text": [say("close"), say("none")],
    }
    messages = [
        say(
            code,
            **{
                name: nested.get(name, action if name == "action" else number)
                for name in placeholders(pattern)
            },
        )
        for code, pattern in catalogue().items()
        for number, action in zip((0, 1, 2, 25_000, 1, 1, 1), ACTIONS, strict=True)
    ]
    assert in_the_page(catalogue(), messages) == list(map(english, messages))


def test_the_catalogue_can_carry_gender_case_and_more_plurals():
    polish = {
        "card": "{rank, select, Q {dama} other {król}}",
        "card:gender": "{rank, select, Q {f} other {m}}",
        "left": "{card} {card_gender, select, f {została} other {został}}",
        "cards": "{count, plural, one {# karta} few {# karty} other {# kart}}",
    }
    messages = [say("left", card=say("card", rank=rank)) for rank in "QK"]
    messages += [say("cards", count=count) for count in (1, 3, 5)]
    assert in_the_page(polish, messages, "pl") == [
        "dama została",
        "król został",
        "1 karta",
        "3 karty",
        "5 kart",
    ]

"""The page's types and its lists of commands, made from Python's into web/js/generated/."""

import json
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from solitaire._app.command import Trait
from solitaire._app.commands import COMMANDS
from solitaire._app.protocol import Envelope, Reply
from solitaire._core.english import placeholders
from solitaire._saves.coaching import COACHING_FOLDER
from solitaire._saves.game import GAMES_FOLDER
from solitaire._saves.migration import MIGRATED
from solitaire._site.catalog import Catalog, page_sentences
from solitaire._site.tools import ROOT

GENERATED = ROOT / "web" / "js" / "generated"

_HEADING = "// Made by solitaire/_site/page_types.py.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class _Declarations(dict[str, str]):
    """An interface for each TypedDict that has been met."""

    def type_of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._declare(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        names = [self.type_of(part) for part in parts]
        if origin in (Union, UnionType, NotRequired):
            return " | ".join(names)
        if origin is list:
            return f"Array<{names[0]}>"
        if origin is tuple:
            return f"[{', '.join(names)}]"
        if origin is dict:
            return f"Record<{names[0]}, {names[1]}>"
        return _PLAIN[hint]

    def _declare(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self:
            self[name] = ""  # it may contain itself
            fields = []
            for field, hint in get_type_hints(shape).items():
                mark = "?" if field in shape.__optional_keys__ else ""
                fields.append(f"  {field}{mark}: {self.type_of(hint)};\n")
            self[name] = f"export interface {name} {{\n{''.join(fields)}}}\n"
        return name


def _types() -> str:
    found = _Declarations()
    for shape in (Envelope, Reply, Catalog):
        found.type_of(shape)
    commands = []
    for op, command in COMMANDS.items():
        *_, request, _ = get_type_hints(command.run).values()
        commands.append(f'\n  | ({{ op: "{op}" }} & {found.type_of(request)})')
    sentences = (
        f'  "{code}": {" | ".join(map(json.dumps, sorted(placeholders(text)))) or "never"};\n'
        for code, text in page_sentences().items()
    )
    return (
        f"{''.join(found.values())}export type Command ={''.join(commands)};\n"
        f"/** The names of each sentence's values. */\n"
        f"export interface Sentences {{\n{''.join(sentences)}}}\n"
    )


def _lists() -> str:
    lines = [
        f"export const READ_ON_DEMAND = {json.dumps(GAMES_FOLDER)};\n",
        f"export const MIGRATED = {json.dumps(MIGRATED)};\n",
        f"export const EXPENDABLE = {json.dumps(COACHING_FOLDER)};\n",
    ]
    for trait in get_args(Trait):
        ops = [op for op, command in COMMANDS.items() if trait in command.traits]
        name = trait.upper().replace(" ", "_")
        lines.append(f"export const {name} = new Set({json.dumps(ops)});\n")
    return "".join(lines)


def write_page_types() -> None:
    GENERATED.mkdir(exist_ok=True)
    for name, text in (("protocol.d.ts", _types()), ("commands.js", _lists())):
        path, data = GENERATED / name, (_HEADING + text).encode()
        if not path.exists() or path.read_bytes() != data:  # another build may be reading it
            path.write_bytes(data)

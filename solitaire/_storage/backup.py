"""Everything that a player keeps, as one file."""

import json

from solitaire._errors import SolitaireError
from solitaire._storage.document import Document, NewerFormat, write
from solitaire._storage.shelf import KINDS, Shelf
from solitaire._words import quoted, say

MAX_BACKUP_BYTES = 2 * 1024 * 1024
_MARK = "ember-solitaire backup"


def make_backup(shelf: Shelf) -> str:
    values = {key: json.loads(value.dump()) for key in KINDS if (value := shelf.get(key))}
    return write({"kind": _MARK, "values": values})


def restore_backup(shelf: Shelf, text: str) -> None:
    """Nothing changes unless all of the file can be read. What it lacks is kept."""
    if len(text) > MAX_BACKUP_BYTES:
        raise SolitaireError(say("backup_too_large"))
    try:
        backup = Document.parse(text.removeprefix("\ufeff"))
    except NewerFormat:
        raise
    except SolitaireError:
        raise SolitaireError(say("not_a_backup")) from None
    if backup.fields.get("kind") != _MARK:
        raise SolitaireError(say("not_a_backup"))
    values = {}
    for key, fields in backup.get("values", dict).items():
        if key not in KINDS:
            raise SolitaireError(say("backup_unknown_part", name=quoted(key)))
        kind = KINDS[key]
        try:
            values[key] = kind.load(Document(fields).versioned())
        except SolitaireError as error:
            what = say(kind.message, kind.game)
            raise SolitaireError(say("backup_part_damaged", what=what, why=error)) from None
    for key, value in values.items():
        shelf.put(key, value)

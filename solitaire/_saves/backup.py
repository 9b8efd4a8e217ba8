"""Everything that a player keeps, as one file."""

import json

from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import quoted, say
from solitaire._saves.document import Document, NewerFormat, write
from solitaire._saves.shelf import KINDS, Shelf, Stored

MAX_BACKUP_BYTES = 2 * 1024 * 1024
_MARK = "ember-solitaire backup"


def make_backup(shelf: Shelf) -> str:
    values = {key: json.loads(value.dump()) for key in KINDS if (value := shelf.get(key))}
    return write({"kind": _MARK, "values": values})


def read_backup(text: str) -> dict[str, Stored]:
    """Every value in a backup. One that cannot be read refuses the whole file."""
    if len(text) > MAX_BACKUP_BYTES:
        raise SolitaireError(say("saves.backup_too_large"))
    try:
        backup = Document.parse(text.removeprefix("\ufeff"))
    except NewerFormat:
        raise
    except SolitaireError:
        raise SolitaireError(say("saves.not_a_backup")) from None
    if backup.fields.get("kind") != _MARK:
        raise SolitaireError(say("saves.not_a_backup"))
    values = {}
    for key, fields in backup.get("values", dict).items():
        if key not in KINDS:
            raise SolitaireError(say("saves.backup_unknown_part", name=quoted(key)))
        kind = KINDS[key]
        try:
            values[key] = kind.load(Document(fields).versioned())
        except SolitaireError as error:
            raise SolitaireError(
                say(
                    "saves.backup_part_damaged",
                    what=kind.what,
                    game=kind.game,
                    why=reason_for(error),
                )
            ) from None
    return values

"""What the page needs before Python is up. The build writes it into the page."""

from solitaire._bridge.table_view import Json
from solitaire._bridge.view import bare_view
from solitaire._cards import NAMES
from solitaire._games import GAMES, variants
from solitaire._games.rules import Rules
from solitaire._notation.board import MAX_BOARD_BYTES
from solitaire._storage.backup import MAX_BACKUP_BYTES
from solitaire._storage.settings import CHOICES, Settings
from solitaire._words import card_name, game_words, say


def _entry(game: type[Rules]) -> Json:
    words = game_words(game.name)
    return {
        "title": words.TITLE,
        "summary": words.SUMMARY,
        "introduction": words.INTRODUCTION,
        "help": words.HELP,
        "optionTitle": words.OPTION_TITLE,
        "options": [
            {"value": each.option, "title": words.OPTIONS.get(each.option, ""), "bands": each.bands}
            for each in variants()
            if each.name == game.name
        ],
        "sendsSafeCards": game.sends_safe_cards,
        "bareView": bare_view(game(), "loading") | {"settings": Settings()},
    }


def catalog() -> Json:
    return {
        "games": {name: _entry(game) for name, game in GAMES.items()},
        "cardNames": {name: card_name(card) for card, name in enumerate(NAMES)},
        "choices": CHOICES,
        "limits": {
            "backup": {"size": MAX_BACKUP_BYTES, "refusal": say("backup_too_large")},
            "board": {"size": MAX_BOARD_BYTES, "refusal": say("board_too_large")},
        },
    }

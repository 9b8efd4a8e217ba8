"""The settings, and the values that each may take. The first value is the default."""

from typing import TypeAlias

from solitaire._core.game import BANDS, Game
from solitaire._core.messages import quoted
from solitaire._games import GAMES
from solitaire._saves.document import Document, write

Setting: TypeAlias = str | int | bool | None

_OFF_ON = (False, True)


def option_setting(game: Game, option: str) -> str:
    return f"{game.name}.{'option' if option == game.options[0].name else option}"


CHOICES: dict[str, tuple[Setting, ...]] = {
    "game": tuple(GAMES),  # the one last played
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("red", "blue", "teal", "black"),
    "fourColours": _OFF_ON,
    "leftHanded": _OFF_ON,
    "oneTap": _OFF_ON,
    "hideCounters": _OFF_ON,
    "sound": _OFF_ON,
    "safeCardsHome": _OFF_ON,
    "coachAlways": _OFF_ON,
    "shortcuts": (True, False),
}
for _name, _game in GAMES.items():
    CHOICES[f"{_name}.option"] = (None,)
    for _option in _game.options:
        CHOICES[option_setting(_game, _option.name)] = (_option.default, *_option.values)
    CHOICES[f"{_name}.solvable"] = _OFF_ON
    CHOICES[f"{_name}.band"] = ("any", *BANDS)
    CHOICES[f"{_name}.introduced"] = _OFF_ON


def is_allowed(name: str, value: object) -> bool:
    return any(type(value) is type(choice) and value == choice for choice in CHOICES.get(name, ()))


class Settings(dict[str, Setting]):
    def __init__(self) -> None:
        super().__init__((name, choices[0]) for name, choices in CHOICES.items())

    def dump(self) -> str:
        return write(self)


def load_settings(saved: Document) -> Settings:
    """A setting that is absent takes its default, and one that is unknown is kept."""
    settings = Settings()
    for name, value in saved.fields.items():
        is_plain = value is None or isinstance(value, str | int)
        if not (is_allowed(name, value) if name in CHOICES else is_plain):
            raise saved.bad(name if name in CHOICES else quoted(name))
        if name != "version":
            settings[name] = value
    return settings

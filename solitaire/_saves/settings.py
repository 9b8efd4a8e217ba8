"""The settings, and the values that each may take. The first value is the default."""

from typing import TypeAlias

from solitaire._core.game import BANDS, Game
from solitaire._core.messages import quoted, say
from solitaire._games import GAMES
from solitaire._saves.document import Document, write
from solitaire._saves.store import Slot, Store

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
    "largePrint": _OFF_ON,
    "stockBelow": _OFF_ON,
    "leftHanded": _OFF_ON,
    "oneTap": _OFF_ON,
    "hideCounters": _OFF_ON,
    "sound": _OFF_ON,
    "safeCardsHome": _OFF_ON,
    "coachAlways": _OFF_ON,
    "coachShows": ("verdict", "chance"),
    "shortcuts": (True, False),
}
for _name, _game in GAMES.items():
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
        self.unusable: list[str] = []  # the names of stored ones that fell back to their default

    def dump(self) -> str:
        return write(self)


def load_settings(saved: Document) -> Settings:
    """One that is absent or bad takes its default. One that is unknown is kept, if it is plain."""
    settings = Settings()
    for name, value in saved.fields.items():
        is_plain = value is None or isinstance(value, str | int)
        if is_allowed(name, value) if name in CHOICES else is_plain and name != "version":
            settings[name] = value
        elif name in CHOICES:
            settings.unusable.append(name)
    return settings


SETTINGS = Slot("2/settings", load_settings, "settings")


def report_unusable(store: Store, settings: Settings) -> None:
    store.notices += (say("saves.bad_setting", name=quoted(name)) for name in settings.unusable)
    settings.unusable = []


def settings_in(store: Store) -> Settings:
    settings = store.get(SETTINGS)
    if settings is None:
        store.remember(SETTINGS, settings := Settings())
    elif settings.unusable:
        report_unusable(store, settings)
        store.put(SETTINGS, settings)
    return settings

"""The settings, and the values that each may take. The first value is the default."""

from functools import cache
from typing import Any, TypeAlias

from solitaire._core.messages import quoted, say
from solitaire._games import GAMES
from solitaire._parts.game import BANDS, Game
from solitaire._saves.store import Slot, Store

Setting: TypeAlias = str | int | bool | None

LAST_GAME = "lastGame"

_OFF_ON = (False, True)


def option_setting(game: Game, option: str) -> str:
    return f"{game.name}.{'option' if option == game.main_option else option}"


_GENERAL: dict[str, tuple[Setting, ...]] = {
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
    "teaching": (True, False),
    "shortcuts": (True, False),
    "welcomed": _OFF_ON,
}


def choices() -> dict[str, tuple[Setting, ...]]:
    """Each setting, with its values."""
    return _choices_for(tuple(GAMES.values()))


@cache
def _choices_for(games: tuple[Game, ...]) -> dict[str, tuple[Setting, ...]]:
    last_played = tuple(game.name for game in games)
    found = {LAST_GAME: last_played, **_GENERAL}
    for game in games:
        for option in game.options:
            found[option_setting(game, option.name)] = (option.default, *option.values)
        found[f"{game.name}.solvable"] = _OFF_ON
        found[f"{game.name}.band"] = ("any", *BANDS)
        found[f"{game.name}.introduced"] = _OFF_ON
    return found


def is_allowed(name: str, value: object) -> bool:
    return any(
        type(value) is type(choice) and value == choice for choice in choices().get(name, ())
    )


class Settings(dict[str, Setting]):
    def __init__(self) -> None:
        super().__init__((name, values[0]) for name, values in choices().items())
        self.unusable: list[str] = []  # the names of stored ones that fell back to their default


def _checked(saved: dict[str, Any]) -> Settings:
    """A setting that is absent or bad takes its default. An unknown one is kept if it is plain."""
    settings, known = Settings(), choices()
    for name, value in saved.items():
        is_plain = value is None or isinstance(value, str | int)
        if is_allowed(name, value) if name in known else is_plain:
            settings[name] = value
        elif name in known:
            settings.unusable.append(name)
    return settings


SETTINGS = Slot("3/settings", dict[str, object], "settings", check=_checked)


def keep_settings(store: Store, settings: Settings) -> None:
    """The player hears once of each stored setting that could not be used."""
    store.notices += (say("saves.bad_setting", name=quoted(name)) for name in settings.unusable)
    settings.unusable = []
    store.put(SETTINGS, settings)


def settings_in(store: Store) -> Settings:
    settings = store.get(SETTINGS)
    if settings is None:
        store.remember(SETTINGS, settings := Settings())
    elif settings.unusable:
        keep_settings(store, settings)
    return settings

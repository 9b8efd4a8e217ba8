"""What every feature shares: the saves, the settings, the jobs and the table."""

from collections.abc import Iterator

from solitaire._app.deals.dealer import Dealer
from solitaire._app.jobs import NEWS, Jobs
from solitaire._app.progress.analyst import Analyst
from solitaire._app.protocol import Envelope, Outcome
from solitaire._app.shelf import Shelf
from solitaire._app.table import Empty, Table
from solitaire._coach.advice.coach import Coach, new_coach
from solitaire._games import GAMES, variants
from solitaire._parts.game import Band, Game, Variant
from solitaire._saves.backup import Backup
from solitaire._saves.dailies import calendar_slot
from solitaire._saves.history import History
from solitaire._saves.migration import migrate
from solitaire._saves.notebook import Notebook
from solitaire._saves.settings import SETTINGS, Setting, Settings, option_setting, settings_in
from solitaire._saves.store import Store


class App:
    def __init__(self) -> None:
        self.store = Store()
        self.history = History(self.store)
        self.notebook = Notebook(self.history)
        self._coaches: dict[Variant, Coach] = {}
        self.shelf = Shelf()
        self.jobs = Jobs()
        self.analyst = Analyst(self)
        self.dealer = Dealer(self.jobs)
        self.table: Table = Empty(self, next(iter(GAMES.values())).variant())
        self.checked_backup: tuple[str, Backup] | None = None  # its text, and what it holds
        self._is_behind_storage = True
        self._has_started = False

    # Settings

    @property
    def settings(self) -> Settings:
        return settings_in(self.store)

    def change_setting(self, name: str, value: Setting) -> None:
        if self.settings[name] != value:
            self.settings[name] = value
            self.store.put(SETTINGS, self.settings)

    def chosen_variant(self, game: Game) -> Variant:
        names = (option.name for option in game.options)
        return game.variant({name: self.settings[option_setting(game, name)] for name in names})

    def daily_variant(self, game: Game) -> Variant:
        chosen = self.chosen_variant(game)
        return game.variant(
            {
                name: value
                for name, value in chosen.options.items()
                if name not in chosen.house_rules
            }
        )

    def choose_variant(self, variant: Variant) -> None:
        for name, value in variant.options.items():
            self.change_setting(option_setting(variant.game, name), value)

    def chosen_band(self, variant: Variant) -> Band | None:
        chosen = self.settings[f"{variant.game.name}.band"]
        return next((band for band in variant.bands if band == chosen), None)

    def wants_solvable(self, game: Game) -> bool:
        return bool(self.settings[f"{game.name}.solvable"])

    def look_ahead(self) -> None:
        variant = self.chosen_variant(self.table.variant.game)
        if self.wants_solvable(variant.game):
            self.dealer.look_ahead(variant, self.chosen_band(variant))

    # Coaches

    def coach_of(self, variant: Variant) -> Coach:
        if variant not in self._coaches:
            self._coaches[variant] = new_coach(variant)
        return self._coaches[variant]

    @property
    def wanted_weights(self) -> str | None:
        """Names a variant whose weights the page should fetch. The table's come first."""
        coaches = self.coach_of(self.table.variant), *self._coaches.values()
        return next((coach.variant.key for coach in coaches if coach.wants_weights), None)

    # The table

    def enter(self, table: Table) -> None:
        """Change the table's state, which nothing else may do. The old state's work ends."""
        self.jobs.cancel("task")
        self.jobs.cancel("table")
        self.jobs.cancel("dead end")
        self.table.end()
        self.table = table
        table.begin()

    def catch_up(self, request: Envelope) -> Outcome:
        """Take in the time and other tabs' writes. It says something only if the table changed."""
        self.history.now, self.history.today = request["now"], request["today"]
        if not self._is_behind_storage:  # or this is a request again, whose time has been noted
            self.table.note_time(request["at"], request["ms"])
        self.store.absorb(request["storage"], request["unread"])
        if request["storage"] or request["unread"]:
            self._is_behind_storage = True
        if not self._is_behind_storage:
            return {}
        if not self._has_started:
            migrate(self.history)
        self.history.refresh()
        if not self._has_started:
            self.jobs.add_chore(self._audit())
        self._is_behind_storage, self._has_started = False, True
        return self.table.follow_history()

    def _audit(self) -> Iterator[int]:
        """Read the stored figures, so that the player hears of damage now and not some day."""
        for variant in variants():
            self.history.folded(variant)
            self.store.get(calendar_slot(variant.game))
            yield NEWS if self.store.notices else 0

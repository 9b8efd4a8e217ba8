"""What is on the table now, and how it changes from one state to another."""

from collections.abc import Iterator

from solitaire._app.dealing import Dealer, waiting
from solitaire._app.jobs import NEWS, Jobs
from solitaire._app.protocol import Outcome, Setting, telling
from solitaire._app.tables import Dealing, Empty, InLesson, Playing, Table, WithCards
from solitaire._coach.dealer import random_deals
from solitaire._core.game import Game, Variant
from solitaire._core.messages import Message, say
from solitaire._games import GAMES
from solitaire._saves import seat
from solitaire._saves.game import SavedGame
from solitaire._saves.settings import option_setting
from solitaire._saves.shelf import KINDS, SETTINGS, Shelf, game_key


class App:
    def __init__(self) -> None:
        self.shelf = Shelf()
        self.jobs = Jobs()
        self.dealer = Dealer(self.jobs)
        self.table: Table = Empty(next(iter(GAMES.values())).variant())

    # Settings

    def change_setting(self, name: str, value: Setting) -> None:
        settings = self.shelf.settings
        if settings[name] != value:
            settings[name] = value
            self.shelf.put(SETTINGS, settings)

    def chosen_variant(self, game: Game) -> Variant:
        settings = self.shelf.settings
        names = (option.name for option in game.options)
        return game.variant({name: settings[option_setting(game, name)] for name in names})

    def _chosen_band(self, variant: Variant) -> str | None:
        band = str(self.shelf.settings[f"{variant.game.name}.band"])
        return band if band in variant.bands else None

    def look_ahead(self) -> None:
        variant = self.chosen_variant(self.table.variant.game)
        if self.shelf.settings[f"{variant.game.name}.solvable"]:
            self.dealer.look_ahead(variant, self._chosen_band(variant))

    # Changing state

    def enter(self, table: Table) -> None:
        """The only way that the state changes. The old state's work ends with it."""
        self.keep_clock()
        self.jobs.cancel("table")
        if isinstance(self.table, WithCards):
            self.jobs.add_chore(self.table.coaching.verdicts.rest())
        self.table = table
        if isinstance(table, WithCards):
            self.refresh_coach(table)
            self.look_ahead()

    def resume(self, game: SavedGame) -> Outcome:
        self.change_setting("game", game.variant.game.name)
        self.enter(Playing(game, self.jobs))
        return {}

    def begin(self, game: SavedGame, notice: Message | None = None) -> Outcome:
        """Start a game in place of the one of its kind in progress."""
        self.keep_clock()
        can_go_back = seat.replace_game(self.shelf, game)
        self.resume(game)
        news = say("deal.new_game", game=game.variant.game.title)
        told = telling(notice) if notice else telling(news, "quiet")
        return told | {"dealt": True, "canGoBack": can_go_back}

    def new_game(self, variant: Variant) -> Outcome:
        if self.shelf.settings[f"{variant.game.name}.solvable"]:
            return self.wait_for(self.dealer.order(variant, self._chosen_band(variant)))
        return self.deal_at_random(variant)

    def deal_at_random(self, variant: Variant, notice: Message | None = None) -> Outcome:
        return self.begin(SavedGame(variant, next(random_deals())), notice)

    def wait_for(self, table: Dealing) -> Outcome:
        if table.is_over:
            return self.hand_over(table)
        self.enter(table)
        self.jobs.start("table", waiting(table))
        return {}

    def hand_over(self, table: Dealing) -> Outcome:
        if table.found is None:
            return self.deal_at_random(table.variant, say("deal.no_deal_in_time"))
        game = SavedGame(table.variant, table.found)
        game.solvable, game.band, game.daily = True, table.band, table.daily
        return self.begin(game)

    def switch_to(self, game: Game) -> Outcome:
        saved = self.shelf.get(game_key(game.name))
        return self.resume(saved) if saved else self.new_game(self.chosen_variant(game))

    # Keeping the game

    def keep_clock(self) -> None:
        """Save the time and marks of the game on the table, unless another has taken its place."""
        table = self.table
        key = game_key(table.variant.game.name)
        if isinstance(table, Playing) and self.shelf.get(key) is table.game:
            seat.save(self.shelf, table.game)

    def cards_moved(self, table: WithCards) -> None:
        game = table.game
        game.revision += 1
        if isinstance(table, Playing):
            if game.is_won:
                seat.count_win(self.shelf, game)
            seat.save(self.shelf, game)
        self.refresh_coach(table)

    def refresh_coach(self, table: WithCards) -> None:
        in_lesson = isinstance(table, InLesson)
        table.coaching.table_changed(bool(self.shelf.settings["coachAlways"]) and not in_lesson)
        if in_lesson:  # its comments rest on the solver's verdict
            table.coaching.think(finds_losing_move=False)

    def follow_other_tabs(self, changes: dict[str, str | None]) -> Outcome:
        """Take in their writes. It has something to say only if they changed the table."""
        self.shelf.absorb(changes)
        key = game_key(self.table.variant.game.name)
        if key not in changes or not isinstance(self.table, Playing):
            return {}
        mine = self.table.game
        theirs: SavedGame | None = self.shelf.get(key)
        if theirs is None:
            self.shelf.put(key, mine)
        elif (theirs.at, theirs.words) == (mine.at, mine.words):
            mine.assisted |= theirs.assisted
            mine.milliseconds = max(mine.milliseconds, theirs.milliseconds)
            self.shelf.remember(key, mine)
        else:
            self.enter(Playing(theirs, self.jobs))
            can_go_back = theirs.id != mine.id and mine.touched and not mine.is_won
            return telling(say("saves.other_tab")) | {"canGoBack": can_go_back}
        return {}

    def audit(self) -> Iterator[int]:
        """Read every stored value, so that the player hears of damage now and not some day."""
        for key in KINDS:
            self.shelf.get(key)
            yield NEWS if self.shelf.notices else 0

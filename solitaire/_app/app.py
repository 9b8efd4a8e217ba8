"""What is on the table now, and how it changes from one state to another."""

from collections.abc import Iterator

from solitaire._app.dealing import Dealer, waiting
from solitaire._app.jobs import NEWS, Jobs
from solitaire._app.protocol import Envelope, Outcome, Question, Setting, telling
from solitaire._app.tables import (
    AwaitingCard,
    Dealing,
    Empty,
    Entered,
    InLesson,
    Playing,
    Practising,
    Reviewing,
    Table,
    WithCards,
)
from solitaire._coach.dealer import random_deals
from solitaire._core.game import Game, Variant
from solitaire._core.messages import Message, say
from solitaire._core.state import State
from solitaire._games import GAMES, variants
from solitaire._notation.moves import write_moves
from solitaire._saves.dailies import calendar_slot
from solitaire._saves.entered import ENTERED, EnteredGame
from solitaire._saves.game import SavedGame, game_slot, key_of
from solitaire._saves.history import History
from solitaire._saves.lesson import LESSON, LessonProgress
from solitaire._saves.settings import SETTINGS, Settings, option_setting, settings_in
from solitaire._saves.store import Store
from solitaire._saves.taken import take_in_format_1


class App:
    def __init__(self) -> None:
        self.store = Store()
        self.history = History(self.store)
        self.jobs = Jobs()
        self.dealer = Dealer(self.jobs)
        self.table: Table = Empty(next(iter(GAMES.values())).variant())
        self.checked_backup: tuple[str, History] | None = None  # its text, and what it holds
        self.weights_failed = False  # to arrive; the coach asks for them again when it is asked
        self._is_behind_storage = True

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

    def _chosen_band(self, variant: Variant) -> str | None:
        band = str(self.settings[f"{variant.game.name}.band"])
        return band if band in variant.bands else None

    def look_ahead(self) -> None:
        variant = self.chosen_variant(self.table.variant.game)
        if self.settings[f"{variant.game.name}.solvable"]:
            self.dealer.look_ahead(variant, self._chosen_band(variant))

    # Changing state

    def enter(self, table: Table) -> None:
        """The only way that the state changes. The old state's work ends with it."""
        self.keep_clock()
        self.jobs.cancel("table")
        self.jobs.cancel("dead end")
        if isinstance(self.table, WithCards):
            self.jobs.add_chore(self.table.coaching.verdicts.rest())
        self.table = table
        if isinstance(table, WithCards):
            self.refresh_coach(table)
            self.look_ahead()

    def show(self, game: SavedGame) -> Outcome:
        """Show a game that already has its place."""
        self.change_setting("game", game.variant.game.name)
        self.enter(Playing(game, self.jobs))
        return {}

    def show_entered(self, game: EnteredGame) -> Outcome:
        game.revision += 1
        self.store.put(ENTERED, game)
        self.enter(AwaitingCard(game) if game.awaited else Entered(game, self.jobs))
        return {}

    def game_at(self, variant: Variant, origin: int | State) -> SavedGame:
        """Coming to a deal again, by any road, is coming to the same game."""
        return self.history.find(key_of(variant, origin)) or SavedGame(variant, origin)

    def play(self, game: SavedGame, notice: Message | None = None) -> Outcome:
        """Put a game on the table, in place of the one of its kind or beside it."""
        before = self.history.shown(game.variant.game)
        is_new = not self.history.holds(game)
        self.keep_clock()
        self.history.put_on_table(game)
        outcome = self.show(game)
        if is_new:
            outcome = telling(say("deal.new_game", game=game.variant.game.title), "quiet")
        elif game is not before and game.count and not game.is_won:
            outcome = telling(say("deal.resumed" if game.deal else "deal.position_resumed"))
        left_one = before and before is not game and before.touched and not before.is_won
        return (telling(notice) if notice else outcome) | {
            "dealt": is_new,
            "canGoBack": bool(left_one),
        }

    def new_game(self, variant: Variant) -> Outcome:
        if self.settings[f"{variant.game.name}.solvable"]:
            return self.wait_for(self.dealer.order(variant, self._chosen_band(variant)))
        return self.deal_at_random(variant)

    def deal_at_random(self, variant: Variant, notice: Message | None = None) -> Outcome:
        unplayed = (
            number for number in random_deals() if not self.history.has(key_of(variant, number))
        )
        return self.play(SavedGame(variant, next(unplayed)), notice)

    def wait_for(self, table: Dealing) -> Outcome:
        if table.is_over:
            return self.hand_over(table)
        self.enter(table)
        self.jobs.start("table", waiting(table))
        return {}

    def hand_over(self, table: Dealing) -> Outcome:
        if table.found is None:
            return self.deal_at_random(table.variant, say("deal.no_deal_in_time"))
        game = self.game_at(table.variant, table.found.number)
        game.known_win = " ".join(write_moves(game.rules, game.states[0], table.found.win))
        game.solvable, game.band, game.daily = True, table.band, table.daily
        return self.play(game)

    def game_behind(self, table: Table) -> Game:
        """The game that the player was in, which a review of another has not changed."""
        table = table.reviewing if isinstance(table, Practising) else table
        return table.came_from if isinstance(table, Reviewing) else table.variant.game

    def switch_to(self, game: Game) -> Outcome:
        saved = self.history.shown(game)
        return self.show(saved) if saved else self.new_game(self.chosen_variant(game))

    # Keeping the game

    def keep_clock(self) -> None:
        """Save the time and marks of the game on the table, unless another has taken its place."""
        if isinstance(self.table, Playing) and self.history.holds(self.table.game):
            self.history.save(self.table.game)

    def keep_lesson(self, table: InLesson) -> None:
        tutor = table.tutor
        self.store.put(
            LESSON, LessonProgress(tutor.link, table.game.attempt, sorted(tutor.finished))
        )

    def mark_assisted(self, game: SavedGame) -> None:
        """It is so for good, unless it has been won already."""
        if not (game.assisted or game.win):
            game.assisted = True
            if self.history.holds(game):
                self.history.save(game)

    def cards_moved(self, table: WithCards) -> None:
        game = table.game
        table.revision = game.revision = game.revision + 1
        if isinstance(table, Playing):
            game.played_at = self.history.now
            if game.is_won:
                game.record_win("unaided", self.history.today)
            self.history.save(game)
        elif isinstance(table, InLesson):
            table.tutor.note(game.state)
            self.keep_lesson(table)
        elif isinstance(table, Entered):
            self.store.put(ENTERED, table.game)
            if table.game.awaited:
                self.enter(AwaitingCard(table.game))
                return
        self.refresh_coach(table)

    def refresh_coach(self, table: WithCards) -> None:
        in_lesson = isinstance(table, InLesson)
        question: Question = "chance" if self.settings["coachShows"] == "chance" else "verdict"
        if isinstance(table, Entered):
            table.coaching.table_changed("verdict")
        else:
            table.coaching.table_changed(
                question if self.settings["coachAlways"] and not in_lesson else None
            )
        table.watch.table_changed()
        if in_lesson and not table.coaching.answer:  # its comments rest on the solver's verdict
            table.coaching.think_unseen()

    def catch_up(self, request: Envelope) -> Outcome:
        """Take in the time and other tabs' writes. It says something only if the table changed."""
        self.history.now, self.history.today = request["now"], request["today"]
        if (
            isinstance(table := self.table, WithCards)
            and request["at"] == table.game.at
            and table.game.clock_runs
        ):
            table.game.milliseconds = max(table.game.milliseconds, request["ms"])
        self.store.absorb(request["storage"], request["unread"])
        self._is_behind_storage |= bool(request["storage"] or request["unread"])
        if not self._is_behind_storage:
            return {}
        self.history.refresh()
        take_in_format_1(self.history)
        self._is_behind_storage = False
        return self._follow(table) if isinstance(table, Playing) else {}

    def _follow(self, table: Playing) -> Outcome:
        mine, theirs = table.game, self.history.shown(table.variant.game)
        if theirs is None:
            self.history.put_on_table(mine)
        elif theirs is mine and table.revision == mine.revision:
            pass
        elif theirs is not mine and (theirs.at, theirs.attempt) == (mine.at, mine.attempt):
            mine.take_marks_from(theirs)
            self.store.remember(game_slot(mine.key), mine)
        else:
            self.enter(Playing(theirs, self.jobs))
            can_go_back = theirs.key != mine.key and mine.touched and not mine.is_won
            return telling(say("saves.other_tab")) | {"canGoBack": can_go_back}
        return {}

    def audit(self) -> Iterator[int]:
        """Read the stored figures, so that the player hears of damage now and not some day."""
        for variant in variants():
            self.history.folded(variant)
            self.store.get(calendar_slot(variant.game))
            yield NEWS if self.store.notices else 0

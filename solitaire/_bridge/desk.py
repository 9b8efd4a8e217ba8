"""What is on the table now, and how it changes from one game to another."""

from collections.abc import Iterator

from solitaire._bridge.coaching import Coaching
from solitaire._bridge.dealing import Dealing
from solitaire._bridge.jobs import NEWS, Jobs
from solitaire._bridge.table_view import Json
from solitaire._dealer import random_deals
from solitaire._games import GAMES, rules_for
from solitaire._games.rules import Rules
from solitaire._games.state import State
from solitaire._hints import Hinter
from solitaire._lessons import Lesson
from solitaire._notation.links import Link
from solitaire._storage import seat
from solitaire._storage.game import Game
from solitaire._storage.settings import Setting
from solitaire._storage.shelf import KINDS, SETTINGS, Shelf, game_key, left_key
from solitaire._words import say


class Desk:
    def __init__(self) -> None:
        self.shelf = Shelf()
        self.jobs = Jobs()
        self.dealing = Dealing(self.jobs, self.begin)
        self.lesson: Lesson | None = None
        self.reply: Json = {}  # what the present request has to say, besides the view
        self.game = Game(rules_for(next(iter(GAMES))), 1)  # stands in until one is opened
        self.is_seated = False
        self.hinter = Hinter(self.game.rules)
        self.coaching = Coaching(self.game, self.jobs)

    def tell(self, text: str, tone: str = "info") -> None:
        """`tone` is "info", "refusal", or "quiet" for what only a screen reader needs."""
        self.reply["message"] = {"text": text, "tone": tone}

    # Settings

    def change_setting(self, name: str, value: Setting) -> None:
        settings = self.shelf.settings
        if settings[name] != value:
            settings[name] = value
            self.shelf.put(SETTINGS, settings)

    def chosen_rules(self, name: str) -> Rules:
        option = self.shelf.settings[f"{name}.option"]
        return rules_for(name, option if isinstance(option, int) else None)

    def _chosen_band(self, rules: Rules) -> str | None:
        band = str(self.shelf.settings[f"{rules.name}.band"])
        return band if band in rules.bands else None

    def look_ahead(self) -> None:
        rules = self.chosen_rules(self.game.rules.name)
        if self.shelf.settings[f"{rules.name}.solvable"]:
            self.dealing.look_ahead(rules, self._chosen_band(rules))

    # Changing games

    def sit(self, game: Game, lesson: Lesson | None = None) -> None:
        """Put a game on the table. Storage is left as it is."""
        self.dealing.cancel()
        self.jobs.add_chore(self.coaching.coach.rest())
        self.game, self.lesson, self.is_seated = game, lesson, True
        self.hinter = Hinter(game.rules)
        self.coaching = Coaching(game, self.jobs)
        self.refresh_coach()
        self.look_ahead()

    def resume(self, game: Game) -> None:
        self.keep_clock()
        self.change_setting("game", game.rules.name)
        self.sit(game)

    def begin(self, game: Game, notice: str = "") -> None:
        """Start a game in place of the one of its kind in progress."""
        self.keep_clock()
        self.reply["canGoBack"] = seat.replace_game(self.shelf, game)
        self.reply["dealt"] = True
        self.resume(game)
        self.tell(notice or say("new_game", game=game.rules.name), "info" if notice else "quiet")

    def new_game(self, rules: Rules) -> None:
        if self.shelf.settings[f"{rules.name}.solvable"]:
            self.dealing.start(rules, self._chosen_band(rules))
        else:
            self.begin(Game(rules, next(random_deals())))

    def switch_to(self, name: str) -> None:
        if saved := self.shelf.get(game_key(name)):
            self.resume(saved)
        else:
            self.new_game(self.chosen_rules(name))

    def open_origin(self, rules: Rules, origin: int | State) -> None:
        """Opening the same deal or position again carries on with the game that it started."""

        def matches(game: Game | None) -> bool:
            return bool(game and game.rules.option == rules.option and game.origin == origin)

        if matches(self.shelf.get(game_key(rules.name))):
            self.switch_to(rules.name)
        elif matches(self.shelf.get(left_key(rules.name))):
            self.go_back(rules.name)
        else:
            self.begin(Game(rules, origin))

    def go_back(self, name: str) -> None:
        self.keep_clock()
        if game := seat.return_to_left(self.shelf, name):
            self.resume(game)

    def follow(self, link: Link) -> None:
        rules, origin = link.rules, link.deal or link.board
        saved: Game | None = self.shelf.get(game_key(rules.name))
        if link.lesson is not None:
            lesson = Lesson(rules.name, link.lesson)
            self.keep_clock()
            self.sit(Game(lesson.rules, lesson.start), lesson)
        elif origin:
            self.open_origin(rules, origin)
        elif link.names_option and not (saved and saved.rules.option == rules.option):
            self.new_game(rules)
        else:
            self.switch_to(rules.name)

    # Keeping the game

    def keep_clock(self) -> None:
        """Save the time and marks of the game on the table, unless another has taken its place."""
        if self.is_seated and self.shelf.get(game_key(self.game.rules.name)) is self.game:
            seat.save(self.shelf, self.game)

    def table_changed(self) -> None:
        game = self.game
        game.revision += 1
        if not self.lesson:
            if game.state.won:
                seat.count_win(self.shelf, game)
            seat.save(self.shelf, game)
        self.refresh_coach()

    def refresh_coach(self) -> None:
        self.coaching.table_changed(bool(self.shelf.settings["coachAlways"]) and not self.lesson)
        if self.lesson:  # its comments rest on the solver's verdict
            self.coaching.think(finds_losing_move=False)

    def absorb(self, changes: dict[str, str | None]) -> bool:
        """Take in another tab's writes. Says whether they changed the table."""
        self.shelf.absorb(changes)
        key, mine = game_key(self.game.rules.name), self.game
        if key not in changes or not self.is_seated or self.lesson:
            return False
        theirs: Game | None = self.shelf.get(key)
        if theirs is None:
            self.shelf.put(key, mine)
        elif (theirs.id, theirs.revision, theirs.words) == (mine.id, mine.revision, mine.words):
            mine.assisted |= theirs.assisted
            mine.milliseconds = max(mine.milliseconds, theirs.milliseconds)
            self.shelf.remember(key, mine)
        else:
            self.sit(theirs)
            self.reply["canGoBack"] = theirs.id != mine.id and mine.touched and not mine.state.won
            self.tell(say("other_tab"))
            return True
        return False

    def audit(self) -> Iterator[int]:
        """Read every stored value, so that the player hears of damage now and not some day."""
        for key in KINDS:
            self.shelf.get(key)
            yield NEWS if self.shelf.notices else 0

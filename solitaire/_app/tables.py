"""The states that the table can be in. Each holds only what makes sense in it."""

from collections.abc import Generator, Iterator

from solitaire._app.coaching import Coaching
from solitaire._app.jobs import Jobs
from solitaire._app.protocol import Mode
from solitaire._app.watching import DeadEndWatch
from solitaire._coach.dealer import Confirmed
from solitaire._coach.hints import Hinter
from solitaire._coach.lessons import Tutor
from solitaire._coach.review import Review
from solitaire._core.game import Game, Variant
from solitaire._saves.entered import EnteredGame
from solitaire._saves.game import SavedGame
from solitaire._saves.play import Attempt


class Table:
    mode: Mode
    variant: Variant


class Empty(Table):
    """Nothing has been opened yet."""

    mode = "empty"

    def __init__(self, variant: Variant) -> None:
        self.variant = variant


class Dealing(Table):
    """The solver is looking for a deal. There is no game here for a command to act on."""

    mode = "dealing"

    def __init__(
        self,
        variant: Variant,
        search: Generator[int, None, Confirmed],
        band: str | None = None,
        daily: str | None = None,
    ) -> None:
        self.variant = variant
        self.search = search
        self.band = band
        self.daily = daily
        self.share_of_wait = 0.0
        self.is_over = False
        self.found: Confirmed | None = None


class WithCards(Table):
    """Any state in which cards can be moved."""

    def __init__(self, game: SavedGame, jobs: Jobs) -> None:
        self.variant = game.variant
        self.game = game
        self.revision = game.revision  # the game's, when this table last changed it
        self.hinter = Hinter(game.variant.judge)
        self.offers_finish = False  # as far as a screen reader has been told
        self.hinted_at: int | None = None  # the revision of the last hint
        self.coaching = Coaching(game, jobs)
        self.watch = DeadEndWatch(game, jobs)


class Playing(WithCards):
    """A game that is saved: the player's own, or a position or a practice beside it."""

    mode = "playing"


class InLesson(WithCards):
    """The player's own game waits in storage."""

    mode = "lesson"

    def __init__(self, tutor: Tutor, jobs: Jobs) -> None:
        super().__init__(SavedGame(tutor.variant, tutor.start), jobs)
        self.tutor = tutor


class Reviewing(Table):
    """A copy of a game's moves, to look through. The game itself cannot be reached from here."""

    mode = "review"

    def __init__(self, reviewed: SavedGame, came_from: Game) -> None:
        self.variant = reviewed.variant
        self.came_from = came_from
        moves, played = reviewed.counting_attempt
        self.copy = SavedGame(
            self.variant, reviewed.origin, Attempt(" ".join(moves.split()[:played]), played)
        )
        self.copy.solvable = reviewed.solvable
        self.review = Review(self.variant, self.copy.states, self.copy.moves)
        self.running: Iterator[int] = self.review.run()


class Practising(WithCards):
    """Trying again from a point of a review. Nothing is saved."""

    mode = "practice"

    def __init__(self, reviewing: Reviewing, jobs: Jobs) -> None:
        copy = reviewing.copy
        attempt = Attempt(" ".join(copy.words[: copy.count]), copy.count)
        super().__init__(SavedGame(copy.variant, copy.origin, attempt), jobs)
        self.reviewing = reviewing


class Entered(WithCards):
    """A game from elsewhere, with cards that may be unknown. The player's own game waits."""

    mode = "entered"
    game: EnteredGame


class AwaitingCard(Table):
    """An unknown card of an entered game has turned up, and nothing moves until it is named."""

    mode = "awaiting"

    def __init__(self, game: EnteredGame) -> None:
        self.variant = game.variant
        self.game = game

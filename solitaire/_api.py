"""The public API. `solitaire` exports it; everything with a leading underscore is private."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, TypeVar

from solitaire._coach.advice.goals import WIN, GoalSearch, goal_named
from solitaire._coach.advice.outlook import Grade, Outlook
from solitaire._coach.advice.search import HOST_CAPACITY, Search
from solitaire._coach.advice.verdicts import Budget
from solitaire._core.cards import name_of
from solitaire._core.errors import BoardError, MoveError, SolitaireError
from solitaire._core.messages import quoted, say
from solitaire._core.state import Move, State
from solitaire._core.work import Verdict, run_to_end
from solitaire._games import deal_number, variant_with
from solitaire._notation import board as board_text
from solitaire._notation.moves import replay, split_moves, write_moves
from solitaire._parts.game import Variant
from solitaire._parts.playbook import CERTAIN
from solitaire._parts.rules import Rules

if TYPE_CHECKING:
    from solitaire._coach.review.grading import Review

DEFAULT_SECONDS = 10.0

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _in_english(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Errors leave the package as text, not as a message's code."""

    @wraps(function)
    def call(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        try:
            return function(*arguments, **named)
        except SolitaireError as error:
            error.args = (str(error),)
            raise

    return call


class Position:
    """A position of one game. It never changes. Get one from `deal` or `read_board`."""

    __slots__ = ("_state", "_variant")

    def __init__(self, _variant: Variant, _state: State) -> None:
        self._variant = _variant
        self._state = _state

    @property
    def _rules(self) -> Rules[Any]:
        return self._variant.rules

    @property
    def game(self) -> str:
        return self._variant.game.name

    @property
    def option(self) -> int | None:
        """The draw, the number of reserves or the number of suits."""
        return self._variant.option

    @property
    def board(self) -> str:
        return self._variant.notation.write_board(self._state)

    @property
    def won(self) -> bool:
        return self._rules.is_won(self._state)

    @property
    def score(self) -> int | None:
        """The score is None in a game that keeps none."""
        return self._rules.score(self._state)

    @property
    def piles(self) -> dict[str, tuple[str, ...]]:
        """Each pile by its name in moves, with its top card last. A face-down card is as "<7H>"."""
        state, piles = self._state, {}
        for pile in self._rules.pile_names:
            piles[pile] = (
                *(f"<{name_of(card)}>" for card in state.face_down(pile)),
                *map(name_of, state.face_up(pile)),
            )
        return piles

    def legal_moves(self) -> list[str]:
        moves = self._rules.legal_moves(self._state)
        return [self._variant.notation.write_move(self._state, move) for move in moves]

    @_in_english
    def play(self, moves: str) -> "Position":
        """The position after one or more moves. Raises `MoveError` for one that is not legal."""
        last = self._state
        for _, state in self._replay(moves):
            last = state
        return Position(self._variant, last)

    def _replay(self, moves: str) -> Iterator[tuple[Move, State]]:
        if not isinstance(moves, str):
            raise MoveError(say("input.not_text", value=quoted(moves)))
        return replay(self._variant, self._state, split_moves(moves))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return self._variant.notation.picture(self._state)

    def __repr__(self) -> str:
        return f"<Position of {self.game}: {self.board!r}>"

    def _identity(self) -> tuple[object, ...]:
        return self._variant, self._state


class Solution(NamedTuple):
    verdict: Verdict
    moves: str  # the line for the goal; by default a win, if the verdict is "winnable"
    states: int  # positions expanded
    seconds: float
    best: bool = False  # whether the line is proved best for the goal


class Advice(NamedTuple):
    moves: str  # up to the next card turned up; none if nothing helps
    chance: float | None
    expected: float | None = None  # the final score, in a game that is played for it


class ReviewedMove(NamedTuple):
    move: str
    chance: float | None  # after it
    grade: Grade
    better: str | None
    cost: float | None = None  # of the chance, or of the score in a game that is played for it
    theme: str | None = None  # a short fixed name for the kind of mistake
    why: str | None = None


class Account(NamedTuple):
    """Its figures are shares of a win, or score in a game that is played for that."""

    dealt: float  # the chance at the deal
    luck: float
    errors: dict[str, float]  # by theme
    left: float  # what was given up by stopping
    revised: float  # what the coach can put down to neither luck nor play


class Habit(NamedTuple):
    theme: str
    price: int  # in wins per hundred
    times: int


class Progress(NamedTuple):
    strength: int | None  # in wins per hundred
    level: str | None
    habits: list[Habit]  # the costliest first


@_in_english
def deal(game: str, number: int, option: int | None = None, **options: object) -> Position:
    variant = variant_with(game, option, **options)
    return Position(variant, variant.rules.deal(deal_number(number)))


@_in_english
def read_board(game: str, text: str, option: int | None = None, **options: object) -> Position:
    """Raises `BoardError` for text that is not a position of the game."""
    variant = variant_with(game, option, **options)
    if not isinstance(text, str):
        raise BoardError(say("input.not_text", value=quoted(text)))
    return Position(variant, board_text.read_new_board(variant, text))


@_in_english
def solve(
    position: Position,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    goal: str = "win",
) -> Solution:
    """Search until either budget is spent: 10 seconds if neither is given.

    With a budget of positions alone, the answer is the same on every device. `goal` is "win",
    "moves", "score" or one like "rank=Q".
    """
    for name, budget in (("seconds", seconds), ("positions", positions)):
        if budget is not None and not (isinstance(budget, int | float) and budget > 0):
            raise SolitaireError(say("input.bad_budget", name=name, value=quoted(budget)))
    if seconds is None and positions is None:
        seconds = DEFAULT_SECONDS
    if position._rules.has_unknown(position._state):
        raise SolitaireError(say("input.unknown_cards"))
    started = perf_counter()
    variant, state = position._variant, position._state
    search: Search | GoalSearch
    if (wanted := goal_named(variant.rules, goal)) == WIN:
        search = Search(variant, state, HOST_CAPACITY)
        is_best = search.run(positions, seconds) == "winnable"
    else:
        search = GoalSearch(variant, state, wanted, HOST_CAPACITY)
        for _ in search.steps(Budget(positions, seconds)):
            pass
        is_best = search.is_best
    moves = write_moves(variant, state, search.line)
    return Solution(search.verdict, moves, search.positions, perf_counter() - started, is_best)


def advise(position: Position) -> Advice:
    """What to play, without reading a face-down card. It is the same on every device."""
    from solitaire._coach.weight_files import loaded_coach  # It is slow to import.

    variant, state, expected = position._variant, position._state, None
    moves, outlook, _ = run_to_end(loaded_coach(variant).advise(variant.rules.entered_sight(state)))
    if outlook and variant.stakes.is_score:
        expected = round(variant.stakes.least + _amount(variant, outlook.worth), 1)
    return Advice(write_moves(variant, state, moves), _chance(outlook), expected)


@_in_english
def review(position: Position, moves: str) -> list[ReviewedMove]:
    """Grades each move played from a position. Raises `MoveError` for one that is not legal."""
    from solitaire._coach.review.payoff import reason_for_move
    from solitaire._core.english import english

    variant, (states, found) = position._variant, _reviewed(position, moves)
    graded = []
    for index, judgement in enumerate(found.judgements):
        cost, better, why = judgement.cost, found.better_step(index), None
        if better:
            sight, move = found.sights[index], found.moves[index]
            why = run_to_end(reason_for_move(variant, sight, move, judgement.better))
        reviewed = ReviewedMove(
            variant.notation.write_move(states[index], found.moves[index]),
            _chance(found.outlooks[index + 1]),
            found.grade(index),
            write_moves(variant, states[index], better) if better else None,
            None if cost is None else _amount(variant, cost),
            found.theme(index) if why else None,
            english(why.text) if why else None,
        )
        graded.append(reviewed)
    return graded


@_in_english
def accuracy(position: Position, moves: str) -> int | None:
    """How well these moves were played, from 0 to 100, luck apart; None with too few choices."""
    from solitaire._coach.progress.notes import note_on

    return run_to_end(note_on(_reviewed(position, moves)[1])).accuracy


@_in_english
def account(position: Position, moves: str) -> Account:
    """A game's books: where its chance came from, and where it went."""
    from solitaire._coach.review.account import account_of

    books = run_to_end(account_of(_reviewed(position, moves)[1]))
    least, most, is_score = position._variant.stakes
    unit = (most - least if is_score else 1) / CERTAIN
    errors: dict[str, float] = {}
    for _, theme, cost in books.errors:
        errors[theme] = errors.get(theme, 0) + cost * unit
    dealt, luck, left = least + books.dealt * unit, books.luck * unit, books.left * unit
    end = position.play(moves)
    result = position._rules.board_score(end._state) if is_score else end.won
    return Account(dealt, luck, errors, left, dealt + luck - sum(errors.values()) - left - result)


@_in_english
def progress(games: Iterable[tuple[Position, str]]) -> Progress:
    """What the latest 20 of these games, all of one variant, say of their player."""
    from solitaire._coach.progress.habits import habits_in
    from solitaire._coach.progress.notes import note_on
    from solitaire._coach.progress.strength import WINDOW, level_of, strength_in

    games = list(games)
    variants = {position._variant for position, _ in games}
    if len(variants) > 1:
        raise SolitaireError(say("input.mixed_variants"))
    for variant in variants:
        notes = [run_to_end(note_on(_reviewed(*game)[1])) for game in games[-WINDOW:]]
        strength, yardstick = strength_in(variant, notes), variant.yardstick
        level = level_of(yardstick, strength) if yardstick and strength is not None else None
        habits = [
            Habit(each.theme, each.price, sum(each.times)) for each in habits_in(variant, notes)
        ]
        return Progress(strength, level, habits)
    return Progress(None, None, [])


def _reviewed(position: Position, moves: str) -> "tuple[list[State], Review]":
    from solitaire._coach.review.grading import Review
    from solitaire._coach.weight_files import loaded_coach

    variant, played = position._variant, list(position._replay(moves))
    states = [position._state, *(state for _, state in played)]
    found = Review(
        loaded_coach(variant), variant.rules.sights(states), [move for move, _ in played]
    )
    run_to_end(found.run())
    return states, found


def _chance(outlook: Outlook | None) -> float | None:
    return None if outlook is None else outlook.chance / CERTAIN


def _amount(variant: Variant, worth: int) -> float:
    """Convert a worth to the API's unit: a score to one decimal, or else a share of a win."""
    least, most, is_score = variant.stakes
    return round((most - least) * worth / CERTAIN, 1) if is_score else worth / CERTAIN

"""The record that joins a game's parts. Each folder in `_games/` makes one."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import product
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import Message, Value, listed, quoted, say
from solitaire._core.state import Sight, State
from solitaire._core.work import Solver
from solitaire._parts.explainer import Explainer
from solitaire._parts.form import Form
from solitaire._parts.handling import Handling
from solitaire._parts.judge import Judge
from solitaire._parts.layout import Layout
from solitaire._parts.lesson import Lesson
from solitaire._parts.narrator import Narrator
from solitaire._parts.notation import Notation
from solitaire._parts.options import Choice, Option, Options
from solitaire._parts.playbook import LearnerSetup, Stakes
from solitaire._parts.rules_of_thumb import RulesOfThumb

Band: TypeAlias = Literal["easy", "medium", "hard"]
BANDS: tuple[Band, ...] = get_args(Band)


class Rating(NamedTuple):
    """How a simulated casual player sorts deals by difficulty."""

    misjudgement: int  # how far it misjudges a move's merit
    medium: int  # the fewest games that it wins of a medium deal
    easy: int


class Yardstick(NamedTuple):
    """Measured figures that a player's strength is set against, all in a hundred."""

    casual: int  # the wins of the ladder's casual player
    coach: int  # the coach's wins
    dealt: int  # the mean chance that the coach states at the deal


class DealSearch(NamedTuple):
    """How a solvable deal is looked for."""

    positions: int = 2000  # the search that a deal gets before it is passed over
    seconds: float = 5.0  # the wait for a solvable deal before a random one is dealt
    ahead: bool = False  # whether to find the next solvable deal during this game
    rating: Rating | None = None


class Game(NamedTuple):
    name: str
    options: tuple[Option[Choice], ...]  # the first is the `option` of the public API
    build: "Callable[[Options], Variant]"
    lessons: Mapping[str, Lesson] = {}  # by the name in each one's link
    # Given the options before and after a choice in the page, returns others to change with it
    propose: Callable[[Options, Options], Options] | None = None

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def title(self) -> Message:
        return say(f"{self.name}.title")

    @property
    def main_option(self) -> str | None:
        """Name the option that every variant states: the first, unless it is a house rule."""
        return next((each.name for each in self.options[:1] if not each.is_house_rule), None)

    def variant(self, given: Mapping[str, object] | None = None) -> "Variant":
        """Return the variant with these options. The same options give the same object."""
        given = given or {}
        for name in given.keys() - {option.name for option in self.options}:
            raise SolitaireError(say("input.unknown_option", game=self.title, name=quoted(name)))
        options = {option.name: option.chosen(given) for option in self.options}
        key = self.name, *options.values()
        if key not in _variants:
            _variants[key] = self.build(options)
        return _variants[key]

    def variants(self) -> "list[Variant]":
        names = [option.name for option in self.options]
        choices = product(*(option.values for option in self.options))
        return [self.variant(dict(zip(names, values, strict=True))) for values in choices]


class Variant:
    """A game with its options chosen."""

    def __init__(
        self,
        game: Game,
        options: Options,
        *,
        judge: Judge[Any],  # the judge carries the rules
        notation: Notation[Any],
        layout: Layout,
        solver: Callable[[], Solver],  # imports on first use
        rules_of_thumb: Callable[[], RulesOfThumb[Any]] = RulesOfThumb,  # imports on first use
        narrator: type[Narrator[Any]] = Narrator,
        handling: type[Handling[Any]] = Handling,
        explainer: type[Explainer[Any]] = Explainer,
        form: Form[Any] | None = None,  # without one, its boards can only be pasted
        deal_search: DealSearch | None = None,
        yardstick: Yardstick | None = None,  # without one, Progress states no strength
        learner_setup: LearnerSetup | None = None,  # only a game that hides cards needs one
        # Fills in a sight by a numbered guess, where the solver is quick enough to try many
        guessed: Callable[[Sight[Any], int], State] | None = None,
    ) -> None:
        self.game = game
        self.options = options
        self.rules = judge.rules
        self.judge = judge
        self.notation = notation
        self.layout = layout
        self.solver = solver
        self._rules_of_thumb = rules_of_thumb
        self.narrator = narrator(self.rules, layout)
        self.handling = handling(judge)
        self.explainer = explainer(judge)
        self.form = form
        self.yardstick = yardstick
        self.deal_search = deal_search or DealSearch()
        self.learner_setup = learner_setup
        self.guessed = guessed
        self.stakes = (learner_setup and learner_setup.scores) or Stakes()

    @cached_property
    def rules_of_thumb(self) -> RulesOfThumb[Any]:
        return self._rules_of_thumb()

    @property
    def themes(self) -> set[str]:
        return {*(rule.name for rule in self.rules_of_thumb.course), *self.explainer.theme_names}

    def theme_name(self, theme: str) -> Message:
        """A theme is a rule of thumb that was broken, or one of the explainer's."""
        is_rule = any(rule.name == theme for rule in self.rules_of_thumb.course)
        return say(f"{'rule' if is_rule else 'why'}.{theme}:name")

    @property
    def option(self) -> int | None:
        first = next(iter(self.options.values()), None)
        return first if isinstance(first, int) else None

    @property
    def stated_options(self) -> Options:
        """The main option, and any other that is not at its default."""
        return {
            option.name: self.options[option.name]
            for option in self.game.options
            if option.name == self.game.main_option or self.options[option.name] != option.default
        }

    @property
    def house_rules(self) -> Options:
        names = {option.name for option in self.game.options if option.is_house_rule}
        return {name: value for name, value in self.stated_options.items() if name in names}

    @property
    def assumed_rules(self) -> Message | None:
        """Name every rule that another app may have differently."""
        labels: list[Value] = [
            say(f"{self.game.name}.{name}:assumed", value="none" if value is None else value)
            for name, value in self.options.items()
        ]
        return say("entry.rules", rules=listed(labels)) if labels else None

    @property
    def is_rare(self) -> bool:
        return any(each.is_rare and each.name in self.house_rules for each in self.game.options)

    @property
    def key(self) -> str:
        """A key is like "name/3/other=1". Saves use it, so a new option must not change it."""
        parts = (
            str(value) if name == self.game.main_option else f"{name}={value}"
            for name, value in self.stated_options.items()
        )
        return "/".join((self.game.name, *parts))

    @property
    def bands(self) -> tuple[Band, ...]:
        """The difficulties on offer."""
        return BANDS if self.deal_search.rating else ()

    def __reduce__(self) -> tuple[object, ...]:
        return Game.variant, (self.game, self.options)


_variants: dict[tuple[Choice, ...], Variant] = {}

"""A variant's course: a lesson for each rule of thumb, whose positions show the rule paying off."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire._coach.practice.goals import Goal, goals_met_by
from solitaire._coach.practice.puzzles import is_in_plain_sight, obvious_line
from solitaire._coach.practice.tasks import GoalTask
from solitaire._coach.review.hauls import hauls_along
from solitaire._core.state import State
from solitaire._notation.links import lesson_link
from solitaire._parts.game import Game, Variant
from solitaire._parts.rules_of_thumb import RuleOfThumb
from solitaire._play.ladder import Rung

POSITIONS_A_LESSON = 4  # one that is shown, and three to try
_MOST_STEPS = 6


def taught_variants(game: Game) -> list[Variant]:
    """List the variants that have lessons and puzzles of their own."""
    standard = (variant for variant in game.variants() if not variant.house_rules)
    return [variant for variant in standard if variant.rules_of_thumb.is_measured]


def taught_as(variant: Variant) -> Variant:
    """A variant with no lessons or puzzles of its own uses the nearest of its game's."""
    taught = taught_variants(variant.game)
    return min(taught, key=lambda other: abs((other.option or 0) - (variant.option or 0)))


class RuleLesson(NamedTuple):
    variant: Variant
    rule: RuleOfThumb

    @property
    def key(self) -> str:
        """It is unique within the game, so that a link need name no option."""
        is_default = self.variant is self.variant.game.variant()
        return self.rule.name.replace("_", "-") + ("" if is_default else f"-{self.variant.option}")

    @property
    def link(self) -> str:
        return lesson_link(self.variant.game.name, self.key)

    @property
    def _players(self) -> tuple[Rung, Rung]:
        """A simulated player who knows only the earlier rules, and one who knows this too."""
        course = self.variant.rules_of_thumb.course
        place = course.index(self.rule)
        return Rung(course[:place]), Rung(course[: place + 1])

    def task(self, board: State, goal: Goal) -> GoalTask:
        variant, sight = self.variant, self.variant.rules.board_sight(board)
        without, with_it = (obvious_line(variant, sight, each) for each in self._players)
        return GoalTask(variant, sight, goal, with_it, without)

    def goal_at(self, board: State) -> Goal | None:
        """Find a goal that is reached by keeping the rule to the letter, and not without it."""
        variant, (without, with_it) = self.variant, self._players
        explainer, sight = variant.explainer, variant.rules.board_sight(board)
        missed = hauls_along(explainer, sight.state, obvious_line(variant, sight, without))
        for haul in hauls_along(explainer, sight.state, obvious_line(variant, sight, with_it)):
            if haul.steps > _MOST_STEPS or not is_in_plain_sight(variant, sight.state, haul.moves):
                break
            for goal in goals_met_by(explainer, haul.gains):
                if not goal.is_met_by_any(missed):
                    return goal
        return None


def lessons_of(variant: Variant) -> list[RuleLesson]:
    """List them in the order in which their rules were measured."""
    names, taught = {rule.name for rule in variant.rules_of_thumb.course}, taught_as(variant)
    return [RuleLesson(taught, rule) for rule in taught.rules_of_thumb.course if rule.name in names]


def all_lessons_of(game: Game) -> Iterator[RuleLesson]:
    return (lesson for variant in taught_variants(game) for lesson in lessons_of(variant))


def link_to_lesson(variant: Variant, theme: str | None) -> str | None:
    return next((each.link for each in lessons_of(variant) if each.rule.name == theme), None)

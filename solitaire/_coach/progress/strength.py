"""How many games in a hundred a player would win on random deals. See docs/coach.md."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from solitaire._parts.game import Variant, Yardstick
from solitaire._saves.coaching import GameNote

Level: TypeAlias = Literal["beginner", "casual", "steady", "strong", "expert"]

WINDOW = 20  # Progress is of so many games, the latest.
GAMES_FOR_STRENGTH = 5
_STRETCHES = (0.25, 0.55, 0.85)  # of the way from the casual player to the coach
_PULL_OF_THE_RULES = 0.4
_MOST_PULL = 4.5  # wins in a hundred


def strength_in(variant: Variant, notes: Sequence[GameNote]) -> int | None:
    """The games must be on random deals, and played without looking ahead by Undo."""
    yardstick = variant.yardstick
    if yardstick is None or len(notes) < GAMES_FOR_STRENGTH:
        return None
    wins = 100 * sum(note.is_won for note in notes) / len(notes)
    if variant.rules.hides_cards:
        luck = sum(note.dealt - yardstick.dealt + note.luck for note in notes) / len(notes)
        # Luck is in the coach's chances, and a weaker player makes less of it. Whatever share is
        # taken out, the mean stays right, since luck averages nothing.
        ability = min(max(wins - luck / 2, 0) / yardstick.coach, 1)
        wins -= luck * ability**0.5
    if variant.rules_of_thumb.is_measured:
        # A player far from what the rules foretell is no simulated one, so they pull only so far.
        pull = _PULL_OF_THE_RULES * (_by_the_rules(variant, yardstick, notes) - wins)
        wins += min(max(pull, -_MOST_PULL), _MOST_PULL)
    return round(min(max(wins, 0), 100))


def _by_the_rules(variant: Variant, yardstick: Yardstick, notes: Sequence[GameNote]) -> float:
    """A few results say little. How the rules of thumb were kept steadies them."""
    wins = float(yardstick.casual)
    for rule in variant.rules_of_thumb.course:
        counts = [note.themes[rule.name] for note in notes if rule.name in note.themes]
        breaches, risk = sum(count.times for count in counts), sum(count.weight for count in counts)
        wins += rule.worth * max(1 - 100 * breaches / max(risk, 1), 0)
    return wins


def levels_of(yardstick: Yardstick) -> dict[Level, int]:
    """Give the strength at which each level begins."""
    casual, gap = max(yardstick.casual, 3), yardstick.coach - yardstick.casual
    starts = (0, max(casual * 2 // 3, 3), *(round(casual + gap * part) for part in _STRETCHES))
    return dict(zip(get_args(Level), starts, strict=True))


def level_of(yardstick: Yardstick, strength: int) -> Level:
    return [level for level, start in levels_of(yardstick).items() if strength >= start][-1]

"""Going over a game: the chance after each move, and which moves were to blame."""

from collections.abc import Generator, Iterator, Sequence

from solitaire._coach.advising import CHANCE_OF
from solitaire._coach.fair import fair_coach
from solitaire._coach.verdicts import Budget, Verdicts
from solitaire._core.advice import CERTAIN, Grade, Grader, Judgement, Method
from solitaire._core.game import Variant
from solitaire._core.state import Move, State

_LEAST_COST: dict[Grade, int] = {"blunder": 2500, "mistake": 1000, "inaccuracy": 500, "fine": 0}
_BUDGETS = {"verdicts": Budget(positions=30_000), "hindsight": Budget(positions=8000)}


class Review:
    """It fills in as `run` goes. The variant's weights must be loaded by then."""

    def __init__(self, variant: Variant, states: Sequence[State], moves: Sequence[Move]) -> None:
        self.variant = variant
        self.states = states
        self.moves = moves
        self.method: Method = "hindsight" if variant.rules.hides_cards else "verdicts"
        self.chances: list[int | None] = []  # before each move, and after the last
        self.judgements: list[Judgement] = []
        self.is_done = False

    def run(self) -> Generator[int, None, None]:
        coach = fair_coach(self.variant)
        if coach and coach.grader:
            self.method = "chances"
            yield from self._by_chances(coach.grader)
        else:
            yield from self._by_verdicts()
        self.is_done = True

    def grade(self, index: int) -> Grade:
        """Hindsight blames nobody."""
        before, (after, cost, _, _) = self.chances[index], self.judgements[index]
        if (
            self.method != "chances"
            and before != 0
            and after != CERTAIN
            and (self.method == "hindsight" or not cost)
        ):
            return "unknown"
        return next(grade for grade, least in _LEAST_COST.items() if cost >= least)

    def _by_chances(self, grader: Grader) -> Iterator[int]:
        sights = self.variant.rules.sights(self.states)
        self.chances.append((yield from grader.chance(sights[0])))
        for index in range(len(self.moves)):
            judgement = yield from grader.judge(sights, self.moves, index)
            self.judgements.append(judgement)
            self.chances.append(judgement.chance)
            yield 0

    def _by_verdicts(self) -> Iterator[int]:
        """A game is winnable up to some move and lost from then on, so a few searches tell all."""
        states, verdicts, budget = self.states, Verdicts(self.variant), _BUDGETS[self.method]
        winnable: int | None = len(self.moves)
        lost = len(states)
        if (yield from verdicts.decide(states[-1], budget)) != "winnable":
            winnable, lost = yield from verdicts.crossroads(states, budget)
        yield from verdicts.rest()
        known = -1 if winnable is None else winnable
        self.chances = [
            CHANCE_OF[
                "winnable" if index <= known else "unwinnable" if index >= lost else "unknown"
            ]
            for index in range(len(states))
        ]
        self.judgements = [Judgement(chance, 0, 0, ()) for chance in self.chances[1:]]
        if 0 <= known == lost - 1 < len(self.moves):
            better = self.variant.judge.first_step(verdicts.line(states[known]))
            self.judgements[known] = Judgement(0, CERTAIN, 0, better)

"""A game's books: where its chance came from, and where it went. See docs/coach.md.

The review's findings, accuracy, strength and habits are all read from this one account.
"""

from typing import NamedTuple

from solitaire._coach.review.grading import Review
from solitaire._core.state import State
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant
from solitaire._parts.playbook import CERTAIN


class Error(NamedTuple):
    move: int  # how many came before it
    theme: str
    cost: int


class Account(NamedTuple):
    """In worth. The deal's chance plus luck, less errors, `left` and `revised`, is the result."""

    dealt: int
    luck: int
    errors: list[Error]
    left: int  # what was given up by stopping
    result: int

    @property
    def lost_by_errors(self) -> int:
        return sum(error.cost for error in self.errors)

    @property
    def revised(self) -> int:
        """What the coach can put down to neither luck nor play."""
        return self.dealt + self.luck - self.lost_by_errors - self.left - self.result


def account_of(review: Review) -> Thinking[Account]:
    variant, last = review.variant, review.sights[-1].state
    worths = [found.worth for found in review.outlooks if found] or [0]
    result = CERTAIN if variant.rules.is_won(last) else _banked(variant, last)
    end = review.outlooks[-1]
    left = max(end.worth - result, 0) if end else 0
    luck = sum(judgement.luck for judgement in review.judgements)
    errors = []
    for index, judgement in enumerate(review.judgements):
        if judgement.loss:
            is_exact = not variant.rules.has_unknown(review.sights[index].state)
            cost = (
                judgement.loss
                if is_exact
                else (yield from review.coach.likely_cost(judgement.loss))
            )
            errors.append(Error(index, review.theme(index), cost))
            yield 0
    fall = worths[0] + luck - left - result
    return Account(worths[0], luck, _reconciled(errors, fall), left, result)


def _banked(variant: Variant, state: State) -> int:
    """In a game that is played for its score, a loss is still worth what it has scored."""
    stakes = variant.stakes
    return stakes.worth(variant.rules.board_score(state) - stakes.least) if stakes.is_score else 0


def _reconciled(errors: list[Error], fall: int) -> list[Error]:
    """The errors' sum and the fall of the chance, luck apart, are two rough measures of one thing.

    Their mean is nearer the truth than either. No error is more than doubled or cut to nothing.
    """
    total = sum(error.cost for error in errors)
    wanted = min(max((total + fall) // 2, total // 4), 2 * total)
    return [error._replace(cost=error.cost * wanted // total) for error in errors if error.cost]

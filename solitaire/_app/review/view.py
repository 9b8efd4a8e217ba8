"""A review as the page shows it."""

from typing import Literal

from solitaire._app.cards_view import per_cent, shown_step
from solitaire._app.protocol import Moment, ReviewMode
from solitaire._coach.fair import lacks_weights
from solitaire._coach.review import Review
from solitaire._core.advice import CERTAIN
from solitaire._core.messages import Message, say, together
from solitaire._play.line import Line

_NOTABLE = 10  # points


def _moment(review: Review, index: int) -> Moment | None:
    cost, luck, _ = review.judgements[index]
    grade, number, points = review.grade(index), index + 1, review.variant.stakes.points
    if cost and review.method == "verdicts":
        return {"before": index, "kind": "lost", "text": say("coach.lost_at", lost=number)}
    if cost and grade not in ("fine", "unknown"):
        text = say("review.blamed", number=number, grade=grade, points=points(cost))
        return {"before": index, "kind": grade, "text": text}
    if points(luck) >= _NOTABLE:
        kind: Literal["lucky", "unlucky"] = "lucky" if luck > 0 else "unlucky"
        text = say(f"review.{kind}", number=number, points=points(luck))
        return {"before": index, "kind": kind, "text": text}
    before, after = review.outlooks[index : index + 2]
    fall = before.worth + luck - after.worth if before and after else 0
    if fall > 0 and points(fall) >= _NOTABLE:
        text = say("review.revised", number=number, points=points(fall))
        return {"before": index, "kind": "revised", "text": text}
    return None


def _summary_of_chances(review: Review) -> Message:
    stakes = review.variant.stakes
    blamed = {index: cost for index, (cost, _, _) in enumerate(review.judgements) if cost}
    costs = [cost for index, cost in blamed.items() if review.grade(index) != "inaccuracy"]
    if costs:
        first = say("review.mistakes", count=len(costs), points=sum(map(stakes.points, costs)))
    elif blamed:
        first = say("review.inaccuracies", count=len(blamed))
    else:
        first = say("review.faultless")
    start, now = review.outlooks[0], review.outlooks[-1]
    if start is None or now is None:
        return first
    if stakes.is_score:
        levels = {"start": stakes.level(start.worth), "now": stakes.level(now.worth)}
        return together([first, say("review.ending_score", **levels)])
    is_won = review.variant.rules.is_won(review.sights[-1].state)
    ending = say(
        "review.ending",
        ending="won" if is_won else "open" if now.chance else "lost",
        blame="some" if blamed else "none",
        start=per_cent(start.chance) or 0,
        now=per_cent(now.chance) or 0,
    )
    return together([first, ending])


def _summary_of_verdicts(review: Review) -> Message:
    winnable, lost = review.chances.count(CERTAIN), review.chances.count(0)
    first_lost = len(review.chances) - lost
    if winnable == len(review.chances):
        return say("review.always_winnable")
    if not first_lost:
        return say("review.never_winnable")
    if winnable == first_lost:
        return say("review.winnable_until", lost=first_lost)
    if lost:
        return say("review.lost_somewhere", first=max(1, winnable), lost=first_lost)
    return say("review.known_until", last=winnable - 1) if winnable else say("review.undecided")


def _standing(review: Review, played: int) -> Message:
    found = review.outlooks[played] if played < len(review.outlooks) else None
    if found and review.variant.stakes.is_score:
        score = review.variant.stakes.level(found.worth)
        return say("review.standing_score", played=played, length=len(review.moves), score=score)
    chance = per_cent(found.chance) if found else None
    if chance is None:
        known = "unknown"
    elif review.method == "chances":
        known = "chance"
    else:
        known = "winnable" if chance else "lost"
    return say(
        "review.standing", played=played, length=len(review.moves), known=known, chance=chance or 0
    )


def _note(review: Review, is_solvable: bool) -> Message | None:
    if review.method == "verdicts":
        return None
    return together([say("coach.fair"), *([say("coach.solvable_deal")] if is_solvable else [])])


def _summary(review: Review, weights_failed: bool) -> Message:
    if not review.is_done:
        has_failed = weights_failed and lacks_weights(review.variant)
        return say("coach.no_weights" if has_failed else "review.working")
    if review.method == "chances":
        return _summary_of_chances(review)
    return _summary_of_verdicts(review)


def review_mode(review: Review, line: Line, is_solvable: bool, weights_failed: bool) -> ReviewMode:
    """`line` is at the move that the player is looking at."""
    variant, index = review.variant, line.count
    state, rest = line.state, review.moves[index : index + 1]
    better = review.judgements[index].better if index < len(review.judgements) else ()
    moments = (_moment(review, at) for at in range(len(review.judgements)))
    return {
        "name": "review",
        "method": review.method,
        "length": len(review.moves),
        "chances": [per_cent(found.worth) if found else None for found in review.outlooks],
        "moments": [moment for moment in moments if moment],
        "isDone": review.is_done,
        "canTry": not line.is_won,
        "summary": _summary(review, weights_failed),
        "note": _note(review, is_solvable),
        "standing": _standing(review, index),
        "played": shown_step(variant, state, rest, "review.played") if rest else None,
        "better": shown_step(variant, state, variant.judge.first_step(better), "review.better")
        if better
        else None,
    }

"""A review as the page shows it."""

from solitaire._app.cards_view import per_cent, shown_step
from solitaire._app.protocol import Moment, ReviewMode
from solitaire._coach.fair import lacks_weights
from solitaire._coach.review import Review
from solitaire._core.advice import CERTAIN
from solitaire._core.messages import Message, say, together
from solitaire._play.line import Line

_NOTABLE_LUCK = 1000


def _points(chance: int) -> int:
    return round(100 * chance / CERTAIN)


def _moment(review: Review, index: int) -> Moment | None:
    _, cost, luck, _ = review.judgements[index]
    grade, number = review.grade(index), index + 1
    if cost and review.method != "chances":
        code = "coach.lost_in_hindsight" if review.method == "hindsight" else "coach.lost_at"
        return {"before": index, "kind": "lost", "text": say(code, lost=number)}
    if grade not in ("fine", "unknown"):
        text = say("review.blamed", number=number, grade=grade, points=_points(cost))
        return {"before": index, "kind": grade, "text": text}
    if abs(luck) >= _NOTABLE_LUCK:
        text = say(
            "review.lucky" if luck > 0 else "review.unlucky",
            number=number,
            points=_points(abs(luck)),
        )
        return {"before": index, "kind": "lucky" if luck > 0 else "unlucky", "text": text}
    return None


def _summary_of_chances(review: Review) -> Message:
    blamed = [
        judgement
        for index, judgement in enumerate(review.judgements)
        if review.grade(index) != "fine"
    ]
    costs = [
        judgement.cost
        for index, judgement in enumerate(review.judgements)
        if review.grade(index) in ("mistake", "blunder")
    ]
    is_won = review.variant.rules.is_won(review.states[-1])
    ending = "won" if is_won else "open" if review.chances[-1] else "lost"
    if costs:
        first = say("review.mistakes", count=len(costs), points=sum(map(_points, costs)))
    elif blamed:
        first = say("review.inaccuracies", count=len(blamed))
    else:
        first = say("review.faultless")
    start, now = (per_cent(review.chances[index]) or 0 for index in (0, -1))
    return together(
        [
            first,
            say(
                "review.ending",
                ending=ending,
                blame="some" if blamed else "none",
                start=start,
                now=now,
            ),
        ]
    )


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
    chance = per_cent(review.chances[played]) if played < len(review.chances) else None
    if chance is None:
        known = "unknown"
    elif review.method == "chances":
        known = "chance"
    else:
        known = "winnable" if chance else "lost"
    return say(
        "review.standing", played=played, length=len(review.moves), known=known, chance=chance or 0
    )


def _note(review: Review, line: Line, is_solvable: bool) -> Message | None:
    if review.method == "chances":
        known = review.variant.narrator.what_is_known(line.sight)
        return together([known, say("coach.solvable_deal")] if is_solvable else [known])
    return say("review.hindsight") if review.method == "hindsight" and review.is_done else None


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
        "chances": [per_cent(chance) for chance in review.chances],
        "moments": [moment for moment in moments if moment],
        "isDone": review.is_done,
        "canTry": not line.is_won,
        "summary": _summary(review, weights_failed),
        "note": _note(review, line, is_solvable),
        "standing": _standing(review, index),
        "played": shown_step(variant, state, rest, "review.played") if rest else None,
        "better": shown_step(variant, state, variant.judge.first_step(better), "review.better")
        if better
        else None,
    }

"""A review as the page shows it."""

from solitaire._app.cards_view import cards_in, per_cent, shown_step, stock_strip
from solitaire._app.protocol import Moment, MomentKind, ReviewMode, ShownMove
from solitaire._coach.review.credit import Find
from solitaire._coach.review.grading import Review
from solitaire._core.cards import NAMES
from solitaire._core.messages import Message, say, together
from solitaire._core.state import HOME, TAP, Move, State
from solitaire._parts.playbook import CERTAIN
from solitaire._play.line import Line

_NOTABLE = 10  # points
_OF_THE_STOCK = ("shifted_threes", "out_of_order", "could_wait")  # themes


class ReviewView:
    def __init__(self, review: Review, line: Line, is_solvable: bool) -> None:
        """`line` is at the move that the player is looking at."""
        self._review, self._line, self._is_solvable = review, line, is_solvable
        self._variant, self._stakes = review.variant, review.variant.stakes
        self.has_failed = False
        self.find: Find | None = None
        self.solvers_length: int | None = None
        steps = zip(line.states, line.moves, strict=False)
        self._moves = [_in_brief(state, move) for state, move in steps]

    def mode(self, is_graded: bool) -> ReviewMode:
        review, at = self._review, self._line.count
        why, rest = review.whys.get(at), review.moves[at : at + 1]
        seen = review.sights[at].state
        moments = map(self._moment, range(len(review.outlooks) - 1))
        return {
            "name": "review",
            "method": review.method,
            "isGraded": is_graded,
            "length": len(review.moves),
            "moveList": self._moves,
            "chances": [per_cent(found.worth) if found else None for found in review.outlooks],
            "scale": [self._stakes.least, self._stakes.most] if self._stakes.is_score else None,
            "moments": [moment for moment in moments if moment],
            "isDone": review.is_done or not is_graded,
            "canTry": is_graded and not self._line.is_won,
            "summary": self._summary() if is_graded else say("review.watch"),
            "note": self._note() if is_graded else None,
            "standing": self._standing(is_graded),
            "played": shown_step(self._variant, seen, rest, "review.played") if rest else None,
            "better": self._better(),
            "tempting": self._tempting(),
            "tip": f"why.{why.theme}" if why else None,
            "stock": stock_strip(self._variant, seen, why)
            if why and why.theme in _OF_THE_STOCK
            else [],
        }

    def _better(self) -> ShownMove | None:
        review, at = self._review, self._line.count
        if at not in review.whys:
            return None
        step = self._variant.judge.first_step(review.judgements[at].better)
        return shown_step(self._variant, review.sights[at].state, step, "review.better")

    def _tempting(self) -> ShownMove | None:
        if self.find is None or self.find.after != self._line.count:
            return None
        return shown_step(self._variant, self._line.state, [self.find.tempting], "review.tempting")

    def _moment(self, index: int) -> Moment | None:
        review, points = self._review, self._stakes.points
        cost, luck, _, _ = review.judgements[index]
        before, after = review.outlooks[index : index + 2]
        grade, why = review.grade(index), review.whys.get(index)
        if why and cost and review.method == "verdicts":
            lost = say("coach.lost_at", lost=index + 1)
            return {"before": index, "kind": "lost", "text": lost, "why": why.text}
        if before is None or after is None:
            return None
        if why and grade not in ("fine", "unknown"):
            return self._told(index, grade, before.worth, -(cost or 0), why.text)
        if self.find and self.find.after == index:
            return self._told(index, "find", before.worth, 0, say("review.find"))
        fall = before.worth + luck - after.worth
        revised = [say("review.revised")] if fall > 0 and points(fall) >= _NOTABLE else []
        if points(luck) >= _NOTABLE:
            kind: MomentKind = "lucky" if luck > 0 else "unlucky"
            reasons = together([say("review.luck"), *revised])
            return self._told(index, kind, after.worth - luck, luck, reasons)
        return self._told(index, "revised", before.worth, -fall, *revised) if revised else None

    def _told(self, index: int, kind: MomentKind, worth: int, change: int, why: Message) -> Moment:
        text = say("review.moment", kind=kind, number=index + 1)
        if change:
            unit = "score" if self._stakes.is_score else "chance"
            before, after = self._figure(worth), self._figure(max(worth + change, 0))
            text = say(
                "review.headline",
                what=text,
                change=say("review.change", unit=unit, before=before, after=after),
            )
        return {"before": index, "kind": kind, "text": text, "why": why}

    def _figure(self, worth: int) -> int:
        return self._stakes.level(worth) if self._stakes.is_score else per_cent(worth) or 0

    def _summary(self) -> Message:
        review = self._review
        if not review.is_done:
            return say("coach.no_weights" if self.has_failed else "review.working")
        if self.solvers_length:
            return say("review.beside_solver", count=len(review.moves), best=self.solvers_length)
        if review.method == "verdicts":
            return _summary_of_verdicts(review)
        slips = sum(review.grade(index) == "inaccuracy" for index in review.whys)
        return say("review.count", mistakes=len(review.whys) - slips, slips=slips)

    def _standing(self, is_graded: bool) -> Message:
        review, played = self._review, self._line.count
        place = {"played": played, "length": len(review.moves)}
        found = review.outlooks[played] if played < len(review.outlooks) else None
        if not is_graded:
            return say("review.place", **place)
        if found and self._stakes.is_score:
            return say("review.standing_score", **place, score=self._figure(found.worth))
        known = (
            "chance"
            if review.method == "chances"
            else "winnable"
            if found and found.chance
            else "lost"
        )
        chance = self._figure(found.worth) if found else 0
        return say("review.standing", **place, known=known if found else "unknown", chance=chance)

    def _note(self) -> Message | None:
        review = self._review
        if review.method == "verdicts":
            return None
        if review.is_done and self._line.count == len(review.moves) and (ending := self._ending()):
            return ending
        return together(
            [say("coach.fair"), *([say("coach.solvable_deal")] if self._is_solvable else [])]
        )

    def _ending(self) -> Message | None:
        start, now = self._review.outlooks[0], self._review.outlooks[-1]
        if start is None or now is None:
            return None
        figures = {"start": self._figure(start.worth), "now": self._figure(now.worth)}
        if self._stakes.is_score:
            return say("review.ending_score", **figures)
        ending = "won" if self._line.is_won else "open" if now.chance else "lost"
        return say("review.ending", ending=ending, **figures)


def _in_brief(state: State, move: Move) -> str:
    """The card that moves and any that it goes to; nothing for a tap."""
    if move == TAP:
        return ""
    onto = cards_in(state, move.target)[-1:] if move.target != HOME else []
    return " ".join([NAMES[state.lead(move)], *onto])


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

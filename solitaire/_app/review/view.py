"""A review as the page shows it: a line on the whole game, an overview, and a page a move."""

from solitaire._app.cards_view import (
    cards_in,
    concerns_the_stock,
    per_cent,
    shown_step,
    stock_strips,
)
from solitaire._app.protocol import Moment, MomentKind, Overview, ReviewMode, ShownMove
from solitaire._app.review.going_over import GoingOver
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.practice.course import link_to_lesson
from solitaire._coach.progress.notes import accuracy
from solitaire._coach.review.account import Account
from solitaire._coach.review.findings import Finding
from solitaire._coach.review.payoff import Reason
from solitaire._core.cards import NAMES
from solitaire._core.messages import Message, say, together
from solitaire._core.state import HOME, TAP, Move, State
from solitaire._play.line import Line

_NOTABLE_LUCK = 15  # points
_CLEAN_ACCURACY = 90


class ReviewView:
    def __init__(self, found: GoingOver, line: Line, is_solvable: bool) -> None:
        """`line` is at the move that the player is looking at."""
        self.is_at_overview = True
        self.habit = ""  # If one is named, the review stops only at its moves.
        self._found, self._review, self._line = found, found.review, line
        self._variant, self._stakes = line.variant, line.variant.stakes
        self._is_solvable = is_solvable
        steps = zip(line.states, line.moves, strict=False)
        self._moves = [_in_brief(state, move) for state, move in steps]

    def mode(self, is_graded: bool, is_coachs_game: bool) -> ReviewMode:
        found, review, at = self._found, self._review, self._line.count
        moments = self._moments()
        seen, rest = review.sights[at].state, review.moves[at : at + 1]
        reason = self._reason_among(moments)
        kind = moments[at]["kind"] if at in moments else None
        rule = self._broken_rule(at) if reason else None
        has_strips = reason and concerns_the_stock(self._variant, reason)
        watching = say("review.coachs_game" if is_coachs_game else "review.watch")
        return {
            "name": "review",
            "method": review.method,
            "isGraded": is_graded,
            "isCoachsGame": is_coachs_game,
            "length": len(review.moves),
            "moveList": self._moves,
            "chances": [per_cent(each.worth) if each else None for each in review.outlooks],
            "scale": [self._stakes.least, self._stakes.most] if self._stakes.is_score else None,
            "moments": [moments[index] for index in sorted(moments)],
            "isDone": found.account is not None or found.has_failed or not is_graded,
            "canTry": is_graded and not self._line.is_won,
            "summary": self._summary() if is_graded else watching,
            "overview": self._overview(moments) if is_graded and self.is_at_overview else None,
            "standing": self._standing(is_graded),
            "why": reason.text if reason else self._why(kind),
            "tip": say(f"rule.{rule}") if rule else None,
            "lesson": link_to_lesson(self._variant, rule) if rule else None,
            "note": self._note() if is_graded and not kind else None,
            "played": shown_step(self._variant, seen, rest, "review.played") if rest else None,
            "better": self._better(reason),
            "tempting": self._tempting(),
            "stock": stock_strips(self._variant, seen, reason.why, rest[0])
            if reason and has_strips
            else [],
        }

    # The whole game

    def _summary(self) -> Message:
        found = self._found
        if found.solvers_length:
            return say("review.beside_solver", count=len(self._moves), best=found.solvers_length)
        if found.is_won:
            return say("review.won", count=len(self._moves))
        if found.hindsight is None:
            return say("review.working")
        answer, last = found.hindsight
        if answer == "at_least" and not last:
            return say("review.could_win", answer="dealt", number=0)
        return say("review.could_win", answer=answer, number=(last or 0) + 1)

    def _overview(self, moments: dict[int, Moment]) -> Overview:
        found, lines, way_back = self._found, [], None
        if found.hindsight and found.hindsight.last_winnable is not None:
            way_back = say(
                "review.way_on" if found.hindsight.answer == "still" else "coach.go_back"
            )
        if (
            found.hindsight
            and found.hindsight.answer != "unknown"
            and self._review.method == "chances"
        ):
            lines.append(say("review.hindsight", answer=found.hindsight.answer))
        if found.account:
            lines.append(self._play_in_brief(found.account))
        else:
            lines.append(say("coach.no_weights" if found.has_failed else "review.grading"))
        if game := found.coachs_game:
            lines.append(say("review.coach_wins" if game.is_won else "review.coach_loses"))
        will_play = game.count if game else found.has_coachs_game
        stops = found.stops
        stops += (index for index, moment in moments.items() if moment["isStop"])
        return {
            "lines": lines,
            "wayBack": way_back,
            "canWatchCoach": bool(game) if will_play else None,
            "firstStop": stops[0] if stops else None,
        }

    def _play_in_brief(self, account: Account) -> Message:
        review, points = self._review, self._stakes.points
        mistakes = sum(review.grade(index) != "inaccuracy" for index in review.blamed)
        lesser = sum(len(finding.errors) for finding in self._found.findings) - mistakes
        parts = [say("review.count", mistakes=mistakes, slips=lesser)] if mistakes or lesser else []
        if self._has_given_up(account):
            parts.append(self._stopped(account))
        if parts:
            return together(parts)
        lost = account.lost_by_errors + account.left + max(account.revised, 0)
        is_small = points(lost) < LEAST_POINTS["inaccuracy"]
        is_clean = is_small and (accuracy(review, account) or 100) >= _CLEAN_ACCURACY
        return say("review.no_mistakes" if is_clean else "review.no_clear_mistake")

    def _has_given_up(self, account: Account) -> bool:
        return self._stakes.points(account.left) >= LEAST_POINTS["mistake"]

    def _stopped(self, account: Account) -> Message:
        unit = "score" if self._stakes.is_score else self._review.method
        return say("review.stopped", unit=unit, figure=self._figure(account.left + account.result))

    # Its moments

    def _moments(self) -> dict[int, Moment]:
        """Where a move has several, the one that is added last is the one that is told."""
        found, moments = self._found, dict[int, Moment]()

        def add(
            index: int, kind: MomentKind, text: Message, is_stop: bool, theme: str = ""
        ) -> None:
            is_stop = theme == self.habit if self.habit else is_stop
            is_stop |= bool(self.habit) and index in moments and moments[index]["isStop"]
            moments[index] = {"before": index, "kind": kind, "text": text, "isStop": is_stop}

        for index in range(len(self._review.outlooks) - 1):
            if luck := self._notable_luck(index):
                add(index, luck, self._headline(index, luck), True)
        for rule, occasions in found.occasions.items():
            for index in (each.move for each in occasions if not each.is_kept):
                add(
                    index,
                    "rule",
                    say("review.named", number=index + 1, name=say(f"rule.{rule}:name")),
                    False,
                    rule,
                )
        if found.find:
            add(
                found.find.after,
                "find",
                say("review.moment", kind="find", number=found.find.after + 1),
                True,
            )
        stops = found.stops
        for finding in found.findings:
            for index, *_ in finding.errors:
                grade = self._review.grade(index)
                kind: MomentKind = "slip" if grade in ("fine", "unknown") else grade
                add(
                    index,
                    kind,
                    self._finding(finding, index, kind),
                    index in stops,
                    finding.theme,
                )
        if found.account and self._has_given_up(found.account):
            add(len(self._moves), "stopped", self._stopped(found.account), True)
        return moments

    def _notable_luck(self, index: int) -> MomentKind | None:
        """Luck is marked only where the graph shows it."""
        before, after = self._review.outlooks[index : index + 2]
        luck = self._review.judgements[index].luck
        change = after.worth - before.worth if before and after else 0
        if luck * change <= 0 or self._stakes.points(min(abs(luck), abs(change))) < _NOTABLE_LUCK:
            return None
        return "lucky" if luck > 0 else "unlucky"

    def _finding(self, finding: Finding, index: int, kind: MomentKind) -> Message:
        if len(finding.errors) == 1:
            return self._headline(index, kind)
        name, points = self._variant.theme_name(finding.theme), self._stakes.points(finding.cost)
        if index != finding.example:
            return say("review.named", number=index + 1, name=name)
        return say("review.group", name=name, count=len(finding.errors), points=max(points, 1))

    def _headline(self, index: int, kind: MomentKind) -> Message:
        """Its figures are the graph's. A mistake that also showed a card gives only its cost."""
        text, judgement = (
            say("review.moment", kind=kind, number=index + 1),
            self._review.judgements[index],
        )
        before, after = self._review.outlooks[index : index + 2]
        if self._review.method == "verdicts":
            return say("coach.lost_at", lost=index + 1)
        if judgement.cost and judgement.luck:
            change = say("review.cost", points=self._stakes.points(judgement.cost))
        elif before and after:
            figures = {"before": self._figure(before.worth), "after": self._figure(after.worth)}
            change = say(
                "review.change", unit="score" if self._stakes.is_score else "chance", **figures
            )
        else:
            return text
        return say("review.headline", what=text, change=change)

    # The move on the table

    def _broken_rule(self, at: int) -> str | None:
        broken = [
            rule
            for rule, occasions in self._found.occasions.items()
            if any(each.move == at and not each.is_kept for each in occasions)
        ]
        if self.habit in broken:
            return self.habit
        return (
            self._review.broken_rule(at)
            if at in self._found.reasons
            else next(reversed(broken), None)
        )

    def _why(self, kind: MomentKind | None) -> Message | None:
        codes = {"find": "review.find", "lucky": "review.luck", "unlucky": "review.luck"}
        return say(codes[kind]) if kind in codes else None

    def reason(self) -> Reason | None:
        return self._reason_among(self._moments())

    def _reason_among(self, moments: dict[int, Moment]) -> Reason | None:
        """A move that broke a rule, and was not blamed, is set beside one that keeps the rule."""
        review, at = self._review, self._line.count
        is_only_a_breach = at in moments and moments[at]["kind"] == "rule"
        if not (is_only_a_breach and (rule := self._broken_rule(at))):
            return self._found.reasons.get(at)
        keeping = review.way_to_keep(at, rule)
        return (
            Reason(say(f"rule.{rule}:because"), keeping, (review.moves[at],)) if keeping else None
        )

    def _better(self, reason: Reason | None) -> ShownMove | None:
        at = self._line.count
        line = reason.better if reason else self._found.way_on if at == len(self._moves) else ()
        if step := self._variant.judge.first_step(line):
            label = (
                "review.by_the_rule"
                if reason and at not in self._found.reasons
                else "review.better"
            )
            return shown_step(self._variant, self._review.sights[at].state, step, label)
        return None

    def _tempting(self) -> ShownMove | None:
        find = self._found.find
        if find is None or find.after != self._line.count or find.after in self._found.reasons:
            return None
        return shown_step(self._variant, self._line.state, [find.tempting], "review.tempting")

    def _figure(self, worth: int) -> int:
        return self._stakes.level(worth) if self._stakes.is_score else per_cent(worth) or 0

    def _standing(self, is_graded: bool) -> Message:
        review, played = self._review, self._line.count
        place = {"played": played, "length": len(review.moves)}
        found = review.outlooks[played] if played < len(review.outlooks) else None
        if not (is_graded and found):
            return say("review.place", **place)
        if self._stakes.is_score:
            return say("review.standing_score", **place, score=self._figure(found.worth))
        known = "chance" if review.method == "chances" else "winnable" if found.chance else "lost"
        return say("review.standing", **place, known=known, chance=self._figure(found.worth))

    def _note(self) -> Message | None:
        if self._review.method == "verdicts":
            return None
        return say("coach.solvable_deal" if self._is_solvable else "coach.fair")


def _in_brief(state: State, move: Move) -> str:
    """Name the card that moves and any that it goes to. A tap has no name."""
    if move == TAP:
        return ""
    onto = cards_in(state, move.target)[-1:] if move.target != HOME else []
    return " ".join([NAMES[state.lead(move)], *onto])

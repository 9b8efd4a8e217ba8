"""The coach's panel: what was asked about the table, and the answer so far."""

from collections.abc import Iterator

from solitaire._bridge.jobs import NEWS, Jobs
from solitaire._bridge.narration import describe
from solitaire._bridge.table_view import Json, marked
from solitaire._coach import Coach, Crossroads
from solitaire._solver.work import Verdict
from solitaire._storage.game import Game
from solitaire._words import say

_FIRST_SECONDS = 4.0
_SECONDS_A_PROBE = 1.0
_LONGER = 3  # each "search longer" multiplies the time by this


class Coaching:
    def __init__(self, game: Game, jobs: Jobs) -> None:
        self.game = game
        self.coach = Coach(game.rules)
        self.is_open = False
        self._jobs = jobs
        self._thinking = False
        self._patience = 1
        self._crossroads: Crossroads | None = None

    @property
    def verdict(self) -> Verdict:
        return self.coach.known(self.game.state)

    def ask(self, longer: bool = False) -> None:
        self.is_open = True
        self._patience = self._patience * _LONGER if longer else 1
        self.think(finds_losing_move=True)

    def close(self) -> None:
        self.is_open = self._thinking = False
        self._crossroads = None
        self._jobs.cancel("coach")
        if self.coach.holds_search:  # any job costs the page another request
            self._jobs.start("coach", self.coach.rest())

    def table_changed(self, always: bool) -> None:
        """An old answer goes at once. The panel stays while the player follows a known line."""
        follows = self.is_open and self.coach.next_move(self.game.state) is not None
        self._patience = 1
        if (always or follows) and not self.game.state.won:
            self.is_open = True
            self.think(finds_losing_move=False)
        else:
            self.close()

    def think(self, finds_losing_move: bool) -> None:
        self._thinking, self._crossroads = True, None
        self._jobs.start("coach", self._thoughts(finds_losing_move))

    def _thoughts(self, finds_losing_move: bool) -> Iterator[int]:
        game, coach = self.game, self.coach
        verdict = yield from coach.decide(game.state, _FIRST_SECONDS * self._patience)
        if verdict == "winnable":
            yield NEWS
            yield from coach.prepare_line(game.state)
        elif verdict == "unwinnable" and finds_losing_move:
            yield NEWS
            history = game.states[: game.count + 1]
            self._crossroads = yield from coach.crossroads(
                history, _SECONDS_A_PROBE * self._patience
            )
        self._thinking = False
        yield NEWS
        if verdict != "unknown":
            yield from coach.rest()

    def go_back(self) -> bool:
        """Undo to the last position known to be winnable."""
        if self._crossroads is None or self._crossroads.last_winnable is None:
            return False
        self.game.count = self._crossroads.last_winnable
        return True

    def view(self) -> Json | None:
        if not self.is_open:
            return None
        rules, state, verdict = self.game.rules, self.game.state, self.verdict
        undecided = verdict == "unknown"
        panel: Json = {
            "verdict": None if undecided and self._thinking else verdict,
            "thinking": self._thinking,
            "answer": say("coach_thinking" if undecided and self._thinking else f"coach_{verdict}"),
            "detail": "",
            "note": say("coach_peeks") if rules.hides_cards else "",
            "canSearchLonger": undecided and not self._thinking and self.coach.can_search_longer,
        }
        if move := self.coach.next_move(state):
            panel["next"] = marked(state, move) | {
                "text": say("coach_next", move=describe(rules, state, move))
            }
        elif verdict == "unwinnable" and self._crossroads:
            panel |= self._crossroads_view(self._crossroads)
        elif verdict == "unwinnable":
            panel["detail"] = say("coach_looking_back") if self._thinking else ""
            panel["canLookBack"] = not self._thinking
        elif undecided and not self._thinking and not self.coach.can_search_longer:
            panel["detail"] = say("coach_at_cap")
        return panel

    def _crossroads_view(self, crossroads: Crossroads) -> Json:
        game, (winnable, lost) = self.game, crossroads
        if lost == 0:
            return {"detail": say("coach_never" if game.deal else "coach_never_position")}
        if winnable is None:
            return {"detail": say("coach_lost_by", lost=lost), "canSearchLonger": True}
        state, exact = game.states[winnable], lost == winnable + 1
        choices = [("coach_played", game.moves[winnable])] if exact else []
        if better := self.coach.next_move(state):
            choices.append(("coach_better", better))
        return {
            "detail": say("coach_lost_at", lost=lost)
            if exact
            else say(
                "coach_last_known" if winnable else "coach_deal_last_known",
                winnable=winnable,
                lost=lost,
            ),
            "choices": [
                marked(state, move)
                | {"label": say(label), "text": describe(game.rules, state, move)}
                for label, move in choices
            ],
            "canGoBack": True,
            "canSearchLonger": not exact,
        }

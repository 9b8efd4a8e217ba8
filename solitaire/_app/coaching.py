"""The coach's panel: what was asked about the table, and the answer so far."""

from collections.abc import Iterator

from solitaire._app.jobs import NEWS, Jobs
from solitaire._app.narration import describe
from solitaire._app.protocol import CoachView, ShownMove
from solitaire._app.table_view import marked
from solitaire._coach.verdicts import Crossroads, Verdicts
from solitaire._core.messages import say
from solitaire._core.state import Move, State
from solitaire._core.work import Verdict
from solitaire._saves.game import SavedGame

_FIRST_SECONDS = 4.0
_SECONDS_A_PROBE = 1.0
_LONGER = 3  # each "search longer" multiplies the time by this


class Coaching:
    def __init__(self, game: SavedGame, jobs: Jobs) -> None:
        self.game = game
        self.verdicts = Verdicts(game.variant)
        self.is_open = False
        self._jobs = jobs
        self._thinking = False
        self._patience = 1
        self._crossroads: Crossroads | None = None

    @property
    def verdict(self) -> Verdict:
        return self.verdicts.known(self.game.state)

    @property
    def shows_answer(self) -> bool:
        return self.is_open and self.verdict != "unknown"

    def ask(self, longer: bool = False) -> None:
        self.is_open = True
        self._patience = self._patience * _LONGER if longer else 1
        self.think(finds_losing_move=True)

    def close(self) -> None:
        self.is_open = self._thinking = False
        self._crossroads = None
        self._jobs.cancel("table")
        if self.verdicts.holds_search:  # any job costs the page another request
            self._jobs.start("table", self.verdicts.rest())

    def table_changed(self, always: bool) -> None:
        """An old answer goes at once. The panel stays while the player follows a known line."""
        follows = self.is_open and self.verdicts.next_move(self.game.state) is not None
        self._patience = 1
        if (always or follows) and not self.game.is_won:
            self.is_open = True
            self.think(finds_losing_move=False)
        else:
            self.close()

    def think(self, finds_losing_move: bool) -> None:
        self._thinking, self._crossroads = True, None
        self._jobs.start("table", self._thoughts(finds_losing_move))

    def _thoughts(self, finds_losing_move: bool) -> Iterator[int]:
        game, verdicts = self.game, self.verdicts
        verdict = yield from verdicts.decide(game.state, _FIRST_SECONDS * self._patience)
        if verdict == "winnable":
            yield NEWS
            yield from verdicts.prepare_line(game.state)
        elif verdict == "unwinnable" and finds_losing_move:
            yield NEWS
            history = game.states[: game.count + 1]
            self._crossroads = yield from verdicts.crossroads(
                history, _SECONDS_A_PROBE * self._patience
            )
        self._thinking = False
        yield NEWS
        if verdict != "unknown":
            yield from verdicts.rest()

    def go_back(self) -> bool:
        """Undo to the last position known to be winnable."""
        if self._crossroads is None or self._crossroads.last_winnable is None:
            return False
        self.game.count = self._crossroads.last_winnable
        return True

    def _shown(self, code: str, state: State, move: Move) -> ShownMove:
        return {"mark": marked(state, move), "text": describe(code, self.game.variant, state, move)}

    def view(self) -> CoachView | None:
        if not self.is_open:
            return None
        state, verdict, thinking = self.game.state, self.verdict, self._thinking
        gave_up = verdict == "unknown" and not thinking
        is_pending = verdict == "unknown" and thinking
        panel: CoachView = {
            "verdict": None if is_pending else verdict,
            "thinking": thinking,
            "answer": say("coach.thinking") if is_pending else say(f"coach.{verdict}"),
            "detail": None,
            "note": say("coach.peeks") if self.game.rules.hides_cards else None,
            "next": None,
            "choices": [],
            "canSearchLonger": gave_up and self.verdicts.can_search_longer,
            "canLookBack": False,
            "canGoBack": False,
        }
        if move := self.verdicts.next_move(state):
            panel["next"] = self._shown("coach.next", state, move)
        elif verdict == "unwinnable" and self._crossroads:
            self._add_crossroads(panel, self._crossroads)
        elif verdict == "unwinnable":
            panel["detail"] = say("coach.looking_back") if thinking else None
            panel["canLookBack"] = not thinking
        elif gave_up and not self.verdicts.can_search_longer:
            panel["detail"] = say("coach.at_cap")
        return panel

    def _add_crossroads(self, panel: CoachView, crossroads: Crossroads) -> None:
        game, (winnable, lost) = self.game, crossroads
        panel["canSearchLonger"] = lost > 0 and winnable != lost - 1
        if lost == 0:
            panel["detail"] = say("coach.never") if game.deal else say("coach.never_position")
            return
        if winnable is None:
            panel["detail"] = say("coach.lost_by", lost=lost)
            return
        state = game.states[winnable]
        if winnable == lost - 1:
            panel["detail"] = say("coach.lost_at", lost=lost)
            panel["choices"].append(self._shown("coach.played", state, game.moves[winnable]))
        elif winnable:
            panel["detail"] = say("coach.last_known", winnable=winnable, lost=lost)
        else:
            panel["detail"] = say("coach.deal_last_known", lost=lost)
        if better := self.verdicts.next_move(state):
            panel["choices"].append(self._shown("coach.better", state, better))
        panel["canGoBack"] = True

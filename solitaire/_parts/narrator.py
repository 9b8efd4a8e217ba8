"""How a game's moves are told, for hints, the coach, the command line and screen readers."""

from collections.abc import Sequence
from typing import Generic

from solitaire._core.messages import Message, Value, card_name, listed, say, together
from solitaire._core.state import HOME, STOCK, TAP, WASTE, GameState, Move
from solitaire._parts.layout import Layout
from solitaire._parts.rules import Rules


class Narrator(Generic[GameState]):
    """By default a narrator tells of cards that go from pile to pile, and of draws."""

    finished = "move.finished"  # the code of the sentence that says what Finish did
    dead_end = "stuck.text"  # the code of the sentence that describes a dead end

    def __init__(self, rules: Rules[GameState], layout: Layout) -> None:
        self.rules = rules
        self.layout = layout

    def label(self, pile: str) -> Message:
        return say("pile.home") if pile == HOME else self.layout.pile(pile).label

    def sentence_values(self, state: GameState, move: Move) -> dict[str, Value]:
        """Return the values for a sentence about a move. `action` picks the sentence's form."""
        if move == TAP:
            return {"action": "draw" if state.face_down(STOCK) + state.face_up(STOCK) else "turn"}
        return {
            "action": "card" if move.size == 1 else "run",
            "card": card_name(state.lead(move)),
            "pile": self.label(move.target),
        }

    # What to play

    def instruction(self, state: GameState, step: Sequence[Move]) -> Message:
        """Word one move, or the taps that bring up a card and then its move."""
        *taps, move = step
        states = [state]
        for tap in taps:
            states.append(self.rules.result(states[-1], tap))
        for at, (before, tap) in enumerate(zip(states, step, strict=True)):
            if taps and tap == TAP and self.sentence_values(before, tap)["action"] == "turn":
                parts = (
                    (state, step[:at]),
                    (before, [TAP]),
                    (self.rules.result(before, TAP), step[at + 1 :]),
                )
                return together(self.instruction(*part) for part in parts if part[1])
        if move != TAP:
            return self.card_instruction(states[-1], move, len(taps))
        if taps:
            return say("step.draws", taps=len(step))
        tap_text, turns = (
            say("step.tap", **self.sentence_values(state, move)),
            self.layout.pile(STOCK).turns,
        )
        left = turns(self.rules.result(state, TAP))
        return (
            tap_text
            if left is None or left == turns(state)
            else together([tap_text, say("move.turns_left", count=left)])
        )

    def card_instruction(self, state: GameState, move: Move, taps: int) -> Message:
        """Word the move of a card. `state` is the position after the taps that bring it up."""
        values = self.sentence_values(state, move)
        values["goal"] = "home" if move.target == HOME else self.layout.pile(move.target).kind
        if taps:
            return say("step.drawn", taps=taps, **values)
        return say("step.move", source=self.label(move.source), **values)

    def reason(self, start: GameState, plan: Sequence[Move], step: int) -> Message:
        """Say what a plan's first `step` moves are for, without reading a card that turns up."""
        return say("reason.deal" if plan[step - 1] == TAP else "reason.best")

    # What has been played

    def report(self, before: GameState, move: Move, after: GameState) -> list[Message]:
        """Tell of a move that has been made, and of all that it brought to light."""
        if self.rules.unknown_in_sight(before, after):
            return []
        return [
            *(self.tapped(before, after) if move == TAP else [self.made(before, move)]),
            *self.brought_into_play(before, after),
            *self.side_effects(before, move, after),
            *self._counter_news(before, after),
        ]

    def made(self, before: GameState, move: Move) -> Message:
        return say("move.made", **self.sentence_values(before, move))

    def tapped(self, before: GameState, after: GameState) -> list[Message]:
        if waste := after.face_up(WASTE):
            count = len(after.face_down(STOCK) + after.face_up(STOCK))
            drew = say("move.drew", card=card_name(waste[-1]), count=count)
            under = [card_name(card) for card in waste[len(before.face_up(WASTE)) : -1]]
            return [drew, say("move.drew_under", cards=listed(under[::-1]))] if under else [drew]
        turns = self.layout.pile(STOCK).turns(after)
        if turns is None:
            return [say("move.turned_over")]
        return [say("move.turned_over"), say("move.turns_left", count=turns)]

    def side_effects(self, before: GameState, move: Move, after: GameState) -> list[Message]:
        if move != TAP and len(after.face_up(WASTE)) < len(before.face_up(WASTE)):
            return self._waste_news(before, after)
        return []

    def report_undoing(self, states: Sequence[GameState], moves: Sequence[Move]) -> list[Message]:
        """Tell of moves that were taken back, the last first, and of what that brought back."""
        now, was = states[0], states[-1]
        undone = [self.undone(state, move) for state, move in zip(states, moves, strict=False)]
        return [*reversed(undone), *self._waste_news(was, now), *self._counter_news(was, now)]

    def undone(self, before: GameState, move: Move) -> Message:
        return say("move.undone", **self.sentence_values(before, move))

    def question(self, before: GameState, after: GameState, pile: str, index: int) -> Message:
        """Asks which card has turned up at this spot."""
        drawn = len(before.face_down(STOCK)) - len(after.face_down(STOCK))
        if pile != WASTE or drawn <= 0:
            where = "pile"
        elif drawn == 1:
            where = "stock"
        else:
            number = index - len(before.face_up(WASTE)) + 1
            where = "top" if number == drawn else f"under{number}"
        return say("entry.awaited", where=where, pile=self.label(pile))

    def brought_into_play(self, before: GameState, after: GameState) -> list[Message]:
        return [
            say("move.turned_up", card=card_name(after.face_up(pile)[0]))
            for pile in self.rules.pile_names
            if len(after.face_down(pile)) < len(before.face_down(pile)) and after.face_up(pile)
        ]

    def _waste_news(self, before: GameState, after: GameState) -> list[Message]:
        top = after.face_up(WASTE)[-1:]
        if top and top != before.face_up(WASTE)[-1:]:
            return [say("move.waste_shows", card=card_name(top[0]))]
        return []

    def _counter_news(self, before: GameState, after: GameState) -> list[Message]:
        return [
            say(counter.news, count=counter.read(after))
            for counter in self.layout.counters
            if counter.news and counter.read(after) != counter.read(before)
        ]

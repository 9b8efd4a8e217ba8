"""Moves as messages, for hints, the coach, the command line and screen readers."""

from collections.abc import Sequence

from solitaire._core.game import Variant
from solitaire._core.messages import Message, Value, card_name, listed, say
from solitaire._core.state import COLUMN_INDEX, HOME, STOCK, TAP, WASTE, Move, State


def describe(code: str, variant: Variant, state: State, move: Move, **values: Value) -> Message:
    """A sentence about a move. Its `action` picks the form: draw, turn, row, card or run."""
    if move == TAP:
        drawing = "draw" if state.stock else "turn"
        return say(code, action=drawing if variant.layout.pile(WASTE) else "row", **values)
    pile = variant.layout.pile(move.target)
    action = "card" if move.size == 1 else "run"
    values |= {
        "card": card_name(state.lead(move)),
        "pile": pile.label if pile else say("pile.home"),
    }
    if move.target in COLUMN_INDEX and (below := state.face_up(move.target)):
        return say(code, action=f"{action}_on", below=card_name(below[-1]), **values)
    return say(code, action=action, **values)


def instruction(variant: Variant, state: State, step: Sequence[Move]) -> Message:
    """One move, or the taps that bring up a card and its move: the card, its place and its goal."""
    *taps, move = step
    if move == TAP:
        return (
            say("step.draws", taps=len(step))
            if taps
            else describe("step.tap", variant, state, move)
        )
    for tap in taps:
        state = variant.rules.result(state, tap)
    if taps:
        return describe("step.drawn", variant, state, move, taps=len(taps))
    source = variant.layout.pile(move.source)
    return describe("step.move", variant, state, move, source=source.label if source else "")


def report(variant: Variant, before: State, move: Move, after: State) -> list[Message]:
    """A move that has been made, with all that it brought to light."""
    if after.unknown_in_sight(before):
        return []
    if move != TAP:
        sentences = [describe("move.made", variant, before, move)]
    elif after.waste:
        sentences = [say("move.drew", card=card_name(after.waste[-1]), count=len(after.stock))]
    elif before.stock:
        row = before.stock[: variant.rules.column_count]
        sentences = [say("move.dealt_row", cards=listed([card_name(card) for card in row]))]
    else:
        sentences = [say("move.turned_over")]
        if (stock := variant.layout.pile(STOCK)) and (turns := stock.turns(after)) is not None:
            sentences.append(say("move.turns_left", count=turns))
    for column, hidden, was_hidden in zip(after.columns, after.hidden, before.hidden, strict=True):
        if hidden < was_hidden and column:
            sentences.append(say("move.turned_up", card=card_name(column[hidden])))
    if move != TAP and len(after.waste) < len(before.waste) and after.waste:
        sentences.append(say("move.waste_shows", card=card_name(after.waste[-1])))
    if move.target != HOME and sum(after.home) > sum(before.home):
        sentences.append(say("move.run_finished"))
    return sentences + _counter_news(variant, before, after)


def report_undoing(
    variant: Variant, states: Sequence[State], moves: Sequence[Move]
) -> list[Message]:
    """Moves that have been taken back, the last first, and what that brought back."""
    now, was = states[0], states[-1]
    undone = reversed(list(zip(states, moves, strict=False)))
    sentences = [describe("move.undone", variant, state, move) for state, move in undone]
    if now.waste and now.waste[-1:] != was.waste[-1:]:
        sentences.append(say("move.waste_shows", card=card_name(now.waste[-1])))
    return sentences + _counter_news(variant, was, now)


def _counter_news(variant: Variant, before: State, after: State) -> list[Message]:
    return [
        say(counter.news, count=counter.read(after))
        for counter in variant.layout.counters
        if counter.news and counter.read(after) != counter.read(before)
    ]

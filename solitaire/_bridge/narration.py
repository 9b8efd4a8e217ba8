"""Moves in words, for hints, the coach and screen readers."""

from solitaire._games.rules import Rules
from solitaire._games.state import COLUMN_INDEX, HOME, TAP, Move, State
from solitaire._words import card_name, pile_name, say


def describe(rules: Rules, state: State, move: Move) -> str:
    """A move that is yet to be made, such as "move the Ace of hearts to its foundation"."""
    if move == TAP:
        return say("tap" if state.stock else "turn_over", game=rules.name)
    return _tell("move", rules, state, move)


def _tell(key: str, rules: Rules, state: State, move: Move) -> str:
    below = state.face_up(move.target) if move.target in COLUMN_INDEX else ()
    place = pile_name(rules.name, move.target)
    if below:
        place = say("on_card", card=card_name(below[-1]), pile=place)
    return say(key, card=card_name(state.lead(move)), count=move.size, place=place)


def report(rules: Rules, before: State, move: Move, after: State) -> str:
    """A move that has been made, with all that it brought to light."""
    if move != TAP:
        sentences = [_tell("moved", rules, before, move)]
    elif after.waste:
        sentences = [say("drew", card=card_name(after.waste[-1]), count=len(after.stock))]
    elif before.stock:
        row = before.stock[: rules.column_count]
        sentences = [say("dealt_row", cards=", ".join(map(card_name, row)))]
    else:
        sentences = [say("turned_over")]
    for column, hidden, was_hidden in zip(after.columns, after.hidden, before.hidden, strict=True):
        if hidden < was_hidden and column:
            sentences.append(say("turned_up", card=card_name(column[hidden])))
    if move != TAP and len(after.waste) < len(before.waste) and after.waste:
        sentences.append(say("waste_shows", card=card_name(after.waste[-1])))
    if move.target != HOME and sum(after.home) > sum(before.home):
        sentences.append(say("run_finished"))
    if after.charges != before.charges:
        sentences.append(say("charges_left", count=after.charges))
    return " ".join(sentences)

"""A position as the page draws it. A face-down card is an empty string."""

from collections.abc import Sequence

from solitaire._app.protocol import CounterView, Destinations, Mark, PileView, ShownMove
from solitaire._coach.hints import second_tap
from solitaire._coach.narration import instruction
from solitaire._core.advice import CERTAIN
from solitaire._core.cards import NAMES, SUITS, suit_of
from solitaire._core.game import Variant
from solitaire._core.messages import say
from solitaire._core.state import HOME, STOCK, TAP, Move, State


def cards_in(state: State, pile: str) -> list[str]:
    if pile == STOCK:
        return [""] * len(state.stock)
    shown = [NAMES[card] if card >= 0 else "" for card in state.face_up(pile)]
    return [""] * len(state.face_down(pile)) + shown


def piles(variant: Variant, state: State) -> list[PileView]:
    rules = variant.rules
    return [
        {
            "name": name,
            "kind": kind,
            "label": label,
            "cards": cards_in(state, name),
            "run": rules.run_length(state.face_up(name)[0 if kind == "column" else -1 :]),
            "shades": shades,
            "fan": fan,
            "packet": packet,
            "turns": turns(state),
        }
        for name, kind, label, fan, packet, shades, turns in variant.layout.piles
    ]


def counters(variant: Variant, state: State) -> list[CounterView]:
    return [
        {
            "name": name,
            "label": label,
            "value": read(state),
            "hideable": hideable,
            "icon": icon,
            "most": most,
        }
        for name, label, read, hideable, icon, most, _ in variant.layout.counters
    ]


def total_counter(value: int) -> CounterView:
    return {
        "name": "total",
        "label": "counter.total",
        "value": value,
        "hideable": True,
        "icon": "",
        "most": 0,
    }


def _landing(state: State, move: Move) -> str:
    return SUITS[suit_of(state.lead(move))] if move.target == HOME else move.target


def marked(state: State, move: Move) -> Mark:
    card = "" if move == TAP else NAMES[state.lead(move)]
    return {"source": move.source, "size": move.size, "target": _landing(state, move), "card": card}


def shown_step(variant: Variant, state: State, step: Sequence[Move], label: str = "") -> ShownMove:
    """Taps and the move that they lead to are marked as the stock and that card's goal."""
    mark, drawn = marked(state, step[0]), state
    for move in step[:-1]:
        drawn = variant.rules.result(drawn, move)
    last = marked(drawn, step[-1])
    mark["target"], mark["card"] = last["target"], last["card"]
    return {
        "mark": mark,
        "label": say(label) if label else None,
        "text": instruction(variant, state, step),
    }


def per_cent(chance: int | None) -> int | None:
    """It is 0 or 100 only if it is."""
    if chance is None or chance in (0, CERTAIN):
        return chance and 100
    return max(1, min(99, (200 * chance + CERTAIN) // (2 * CERTAIN)))


def destinations(variant: Variant, state: State) -> dict[str, Destinations]:
    """For each "pile:size" that can move: where it lands when aimed at a pile, and by itself."""
    by_lift: dict[str, list[Move]] = {}
    for move in variant.rules.legal_moves(state):
        by_lift.setdefault(f"{move.source}:{move.size}", []).append(move)
    return {
        lift: {
            "to": {
                aim: _landing(state, move)
                for move in moves
                for aim in (SUITS if move.target == HOME else move.target)
            },
            "best": _landing(state, best)
            if (best := second_tap(variant.judge, state, moves))
            else None,
        }
        for lift, moves in by_lift.items()
    }

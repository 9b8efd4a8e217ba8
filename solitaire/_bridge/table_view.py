"""A position as the page draws it. A face-down card is an empty string."""

from typing import Any, TypeAlias

from solitaire._cards import KING, NAMES, SUITS, card_of, suit_of
from solitaire._games.rules import Pile, Rules
from solitaire._games.state import HOME, STOCK, TAP, Move, State
from solitaire._hints import second_tap
from solitaire._words import pile_title

Json: TypeAlias = dict[str, Any]


def cards_in(rules: Rules, state: State, pile: str) -> list[str]:
    if pile == STOCK:
        return [""] * len(state.stock)
    if pile == HOME:
        runs = [suit for suit, count in enumerate(state.home) for _ in range(count // KING)]
        return [NAMES[card_of(rank + 1, suit)] for suit in runs for rank in range(KING)]
    hidden = state.hidden[rules.column_names.index(pile)] if pile in rules.column_names else 0
    return [""] * hidden + [NAMES[card] for card in state.face_up(pile)]


def piles(rules: Rules, state: State) -> list[Json]:
    found = []
    for pile in (*rules.side_piles(), *(Pile(name, "column") for name in rules.column_names)):
        face_up = state.face_up(pile.name)
        found.append(
            pile._asdict()
            | {
                "title": pile_title(rules.name, pile.name),
                "cards": cards_in(rules, state, pile.name),
                "run": rules.run_length(face_up if pile.kind == "column" else face_up[-1:]),
                "shades": rules.shades_stuck_cards and pile.kind == "column",
            }
        )
    return found


def _landing(state: State, move: Move) -> str:
    return SUITS[suit_of(state.lead(move))] if move.target == HOME else move.target


def marked(state: State, move: Move) -> Json:
    """A move for the page to point out."""
    card = "" if move == TAP else NAMES[state.lead(move)]
    return {"source": move.source, "size": move.size, "target": _landing(state, move), "card": card}


def destinations(rules: Rules, state: State) -> Json:
    """For each "pile:size" that can move: where it lands when aimed at a pile, and by itself."""
    by_lift: dict[str, list[Move]] = {}
    for move in rules.legal_moves(state):
        by_lift.setdefault(f"{move.source}:{move.size}", []).append(move)
    return {
        lift: {
            "to": {
                aim: _landing(state, move)
                for move in moves
                for aim in (SUITS if move.target == HOME else move.target)
            },
            "best": _landing(state, second_tap(rules, state, moves) if moves[1:] else moves[0]),
        }
        for lift, moves in by_lift.items()
    }


def bare_table(rules: Rules) -> State:
    """The table before any card is dealt."""
    return State(
        columns=((),) * rules.column_count,
        hidden=(0,) * rules.column_count,
        reserves=(None,) * rules.reserve_count,
        charges=rules.full_charges,
        score=rules.opening_score or 0,
    )

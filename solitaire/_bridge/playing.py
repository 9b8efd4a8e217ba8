"""Commands that act on the cards."""

from solitaire._bridge.desk import Desk
from solitaire._bridge.narration import describe, report
from solitaire._bridge.table_view import Json, cards_in, marked
from solitaire._cards import SUITS
from solitaire._errors import MoveError
from solitaire._games.state import HOME, RESERVES, STOCK, TAP, Move
from solitaire._hints import second_tap
from solitaire._words import card_name, say


def _play(desk: Desk, move: Move, automatic: bool = False) -> str:
    game = desk.game
    before = game.state
    game.play(move, automatic)
    game.touched = True
    desk.coaching.coach.note_move(before, game.state)
    return report(game.rules, before, move, game.state)


def _announce(desk: Desk, text: str) -> None:
    desk.table_changed()
    desk.tell(f"{text} {say('won')}" if desk.game.state.won else text, "quiet")


def _intended(desk: Desk, request: Json) -> Move:
    """The move for a card and the pile that it was aimed at; with no pile, a second tap's."""
    rules, state = desk.game.rules, desk.game.state
    source, target, index = request["source"], request.get("target"), request.get("index", 0)
    if source == STOCK:
        return TAP
    cards = cards_in(rules, state, source) if source in rules.pile_names() else []
    if cards[index : index + 1] != [request["card"]]:
        raise MoveError(say("card_has_moved"))
    if not request["card"]:
        raise MoveError(say("face_down"))
    size = len(cards) - index
    if target is not None:
        return Move(source, HOME if target in SUITS else target, size)
    moves = [
        move for move in rules.legal_moves(state) if (move.source, move.size) == (source, size)
    ]
    if moves:
        return second_tap(rules, state, moves)
    raise MoveError(_why_stuck(desk, source, size))


def _why_stuck(desk: Desk, source: str, size: int) -> str:
    """The nearest that a card comes to having a move."""
    rules, state = desk.game.rules, desk.game.state
    if reason := rules.lift_refusal(state, source, size):
        return reason
    card = state.face_up(source)[-size]
    tops = {name: state.face_up(name)[-1:] for name in rules.column_names if name != source}
    places = [name for name, top in tops.items() if top and rules.builds(card, top[0])]
    if size == 1 and source in rules.column_names and None in state.reserves:
        places.append(RESERVES[state.reserves.index(None)])
    reasons = (rules.refusal(state, Move(source, place, size)) for place in places)
    return next(filter(None, reasons), say("nowhere_to_go", card=card_name(card)))


def move(desk: Desk, request: Json) -> None:
    game, chosen = desk.game, _intended(desk, request)
    # Sending cards home would spoil the coach's line, or undo a card just brought back.
    is_deliberate = chosen == desk.coaching.coach.next_move(game.state) or chosen.source in SUITS
    sentences = [_play(desk, chosen)]
    if desk.shelf.settings["safeCardsHome"] and not is_deliberate:
        while safe := game.rules.safe_move(game.state):
            sentences.append(_play(desk, safe, automatic=True))
    _announce(desk, " ".join(sentences))


def undo(desk: Desk, _: Json) -> None:
    game = desk.game
    if not game.count:
        raise MoveError(say("nothing_to_undo"))
    game.undo()
    _announce(desk, say("undid", move=describe(game.rules, game.state, game.moves[game.count])))


def redo(desk: Desk, _: Json) -> None:
    game = desk.game
    if not game.can_redo:
        raise MoveError(say("nothing_to_redo"))
    first = game.count
    game.redo()
    steps = zip(
        game.states[first:], game.moves[first : game.count], game.states[first + 1 :], strict=False
    )
    _announce(desk, " ".join(report(game.rules, *step) for step in steps))


def finish(desk: Desk, _: Json) -> None:
    line = desk.game.rules.finishing_line(desk.game.state)
    if not line:
        raise MoveError(say("cannot_finish"))
    try:
        for step in line:
            _play(desk, step)
    finally:
        _announce(desk, say("finished"))


def hint(desk: Desk, _: Json) -> None:
    game = desk.game
    if game.state.won:
        desk.tell(say("won"))
        return
    plan = desk.hinter.plan(game.state, game.previous)
    if not plan.moves:
        desk.tell(
            say("nothing_left" if plan.exhaustive else "nothing_in_sight", game=game.rules.name)
        )
        return
    first = plan.moves[0]
    desk.reply["mark"] = marked(game.state, first)
    desk.tell(say("hint", move=describe(game.rules, game.state, first)))


def ask_coach(desk: Desk, request: Json) -> None:
    if desk.game.state.won:
        desk.tell(say("won"))
    else:
        desk.coaching.ask(longer=request.get("longer", False))


def close_coach(desk: Desk, _: Json) -> None:
    desk.change_setting("coachAlways", False)
    desk.coaching.close()


def coach_step(desk: Desk, _: Json) -> None:
    if desk.coaching.is_open and (step := desk.coaching.coach.next_move(desk.game.state)):
        _announce(desk, _play(desk, step))


def coach_go_back(desk: Desk, _: Json) -> None:
    game = desk.game
    if desk.coaching.go_back():
        desk.table_changed()
        if better := desk.coaching.coach.next_move(game.state):
            desk.reply["mark"] = marked(game.state, better)
            desk.tell(say("went_back", move=describe(game.rules, game.state, better)))


def lesson_route(desk: Desk, request: Json) -> None:
    if desk.lesson:
        desk.lesson.chosen, desk.game.count = request["route"], 0
        lesson_step(desk, request)


def lesson_step(desk: Desk, _: Json) -> None:
    if desk.lesson and (step := desk.lesson.next_move(desk.game.state)):
        _announce(desk, _play(desk, step))

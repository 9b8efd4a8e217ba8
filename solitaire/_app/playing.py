"""Commands that act on the cards."""

from solitaire._app.app import App
from solitaire._app.protocol import MoveRequest, Outcome, Plain, RouteRequest, telling
from solitaire._app.table_view import cards_in, marked
from solitaire._app.tables import InLesson, WithCards
from solitaire._coach.fair import mistake_test
from solitaire._coach.hints import second_tap
from solitaire._coach.narration import instruction, report, report_undoing
from solitaire._core.cards import SUITS
from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, card_name, say, together
from solitaire._core.rules import Rules
from solitaire._core.state import HOME, RESERVES, STOCK, TAP, Move, State
from solitaire._saves.game import SavedGame
from solitaire._saves.play import check_length


def play_move(table: WithCards, move: Move, automatic: bool = False) -> list[Message]:
    game = table.game
    before = game.state
    game.play(move, automatic)
    game.touched = True
    table.coaching.note_move(before, move, game.state)
    table.watch.note_move(before, game.state)
    return report(game.variant, before, move, game.state)


def announce(app: App, table: WithCards, sentences: list[Message]) -> Outcome:
    app.cards_moved(table)
    game = table.game
    if game.is_won:
        sentences = [*sentences, *_figures(game), say("win.title")]
    elif (offers := bool(game.finishing_line)) != table.offers_finish:
        table.offers_finish = offers
        sentences = [*sentences, *[say("move.can_finish")] * offers]
    return telling(together(sentences), "quiet")


def _figures(game: SavedGame) -> list[Message]:
    minutes, seconds = divmod(game.milliseconds // 1000, 60)
    score = game.rules.score(game.state)
    figures = [say("win.figures", minutes=minutes, seconds=seconds, moves=game.count)]
    return figures if score is None else [*figures, say("win.score", score=score)]


def _intended(table: WithCards, request: MoveRequest) -> Move:
    """The move for a card and the pile that it was aimed at; with no pile, a second tap's."""
    rules, state = table.game.rules, table.game.state
    source, target, index = request["source"], request.get("target"), request.get("index", 0)
    if table.game.is_won:
        raise MoveError(say("refusal.game_is_won"))
    if source == STOCK:
        return TAP
    cards = cards_in(state, source) if source in rules.pile_names else []
    if cards[index : index + 1] != [request.get("card")]:
        raise MoveError(say("refusal.card_has_moved"))
    if not cards[index]:
        raise MoveError(say("refusal.face_down"))
    size = len(cards) - index
    if target is not None:
        if request.get("byTap") and table.variant.layout.tap_takes_run:
            size = _size_that_fits(rules, state, source, target, size)
        return Move(source, HOME if target in SUITS else target, size)
    moves = [
        move for move in rules.legal_moves(state) if (move.source, move.size) == (source, size)
    ]
    if best := second_tap(table.variant.judge, state, moves):
        return best
    if moves:
        raise MoveError(say("refusal.heads_a_column"))
    raise MoveError(_why_stuck(rules, state, source, size))


def _size_that_fits(rules: Rules, state: State, source: str, target: str, picked: int) -> int:
    """The picked cards, or as much more of their run as it takes to build on a column."""
    if source not in rules.column_names or target not in rules.column_names:
        return picked
    cards, below = state.face_up(source), state.face_up(target)
    sizes = range(picked, rules.run_length(cards) + 1)
    return next((size for size in sizes if below and rules.builds(cards[-size], below[-1])), picked)


def _why_stuck(rules: Rules, state: State, source: str, size: int) -> Message:
    """The nearest that a card comes to having a move."""
    if reason := rules.lift_refusal(state, source, size):
        return reason
    card = state.face_up(source)[-size]
    tops = {name: state.face_up(name)[-1:] for name in rules.column_names if name != source}
    places = [name for name, top in tops.items() if top and rules.builds(card, top[0])]
    if size > 1 and rules.reserve_count:  # an empty column refuses a run only for its length
        places += (name for name, top in tops.items() if not top)
    if size == 1 and source in rules.column_names and None in state.reserves:
        places.append(RESERVES[state.reserves.index(None)])
    reasons = (rules.refusal(state, Move(source, place, size)) for place in places)
    return next(filter(None, reasons), say("refusal.nowhere_to_go", card=card_name(card)))


def move(app: App, table: WithCards, request: MoveRequest) -> Outcome:
    game, chosen = table.game, _intended(table, request)
    # Sending cards home would spoil the coach's line, or undo a card just brought back.
    is_deliberate = (chosen,) == table.coaching.next_step[:1] or chosen.source in SUITS
    sentences = play_move(table, chosen)
    if app.settings["safeCardsHome"] and not is_deliberate:
        while game.has_room and (safe := table.variant.judge.safe_move(game.state)):
            sentences += play_move(table, safe, automatic=True)
    return announce(app, table, sentences)


def undo(app: App, table: WithCards, _: Plain) -> Outcome:
    game = table.game
    if not game.count:
        raise MoveError(say("refusal.nothing_to_undo"))
    last = game.count
    game.undo()
    undone = game.states[game.count : last + 1], game.moves[game.count : last]
    return announce(app, table, report_undoing(game.variant, *undone))


def redo(app: App, table: WithCards, _: Plain) -> Outcome:
    game = table.game
    if not game.can_redo:
        raise MoveError(say("refusal.nothing_to_redo"))
    first = game.count
    game.redo()
    sentences = []
    for index in range(first, game.count):
        sentences += report(
            game.variant, game.states[index], game.moves[index], game.states[index + 1]
        )
    return announce(app, table, sentences)


def finish(app: App, table: WithCards, _: Plain) -> Outcome:
    line = table.game.finishing_line
    if not line:
        raise MoveError(say("refusal.cannot_finish"))
    check_length(table.game.count + len(line))
    for step in line:
        play_move(table, step)
    return announce(app, table, [say("move.finished")])


def hint(_: App, table: WithCards, __: Plain) -> Outcome:
    game, variant = table.game, table.variant
    if game.is_won:
        return telling(say("win.title"))
    if game.state.has_unknown:  # Hint looks through the stock, and the coach can do without
        table.coaching.ask("chance")
        return {}
    if table.hinted_at == game.revision:
        plan = table.hinter.next_choice(game.state)
    else:
        plan = table.hinter.plan(game.state, game.previous, mistake_test(variant))
    table.hinted_at = game.revision
    if not plan.moves:
        return telling(
            say(variant.judge.nothing_left if plan.exhaustive else "hint.nothing_in_sight")
        )
    text = together([say("hint.label"), instruction(variant, game.state, plan.moves[:1])])
    return telling(text) | {"mark": marked(game.state, plan.moves[0])}


def lesson_route(app: App, table: InLesson, request: RouteRequest) -> Outcome:
    table.tutor.chosen, table.game.count = request["route"], 0
    return lesson_step(app, table, {})


def lesson_step(app: App, table: InLesson, _: Plain) -> Outcome:
    step = table.tutor.next_move(table.game.state)
    return announce(app, table, play_move(table, step)) if step else {}

"""What to play next, the same on every device, and why in a player's terms."""

from collections.abc import Generator, Sequence

from solitaire._coach.fair import fair_coach
from solitaire._coach.hints import Hinter
from solitaire._coach.verdicts import Budget, Verdicts
from solitaire._core.advice import CERTAIN, Advice
from solitaire._core.game import Variant
from solitaire._core.messages import Message, card_name, say
from solitaire._core.rules import Rules
from solitaire._core.state import COLUMN_INDEX, HOME, TAP, WASTE, Move, State
from solitaire._core.work import Verdict

CHANCE_OF: dict[Verdict, int | None] = {"winnable": CERTAIN, "unwinnable": 0, "unknown": None}

_OPEN_TABLE = Budget(positions=200_000)


def advise(variant: Variant, state: State) -> Generator[int, None, Advice]:
    """The variant's weights must be loaded."""
    if coach := fair_coach(variant):
        return (yield from coach.player.advise(variant.rules.sight(state)))
    if variant.rules.hides_cards:  # no coach is made for these rules, so Hint's plan stands in
        seen = variant.rules.sight(state).as_state()
        return Advice(Hinter(variant.judge).plan(seen).moves, None)
    verdicts = Verdicts(variant)
    verdict = yield from verdicts.decide(state, _OPEN_TABLE)
    yield from verdicts.prepare_line(state)
    return Advice(verdicts.line(state), CHANCE_OF[verdict])


def first_step(rules: Rules, moves: Sequence[Move]) -> tuple[Move, ...]:
    """One move, with the taps that bring its card to the waste."""
    taps = next((index for index, move in enumerate(moves) if move != TAP), len(moves))
    if WASTE not in rules.side_piles or not (taps == len(moves) or moves[taps].source == WASTE):
        taps = 0
    return tuple(moves[: taps + 1])


def reason(variant: Variant, start: State, plan: Sequence[Move]) -> Message:
    """What the first step of a plan is for. It reads no card that the plan turns up."""
    rules, states = variant.rules, [start]
    for move in plan:
        states.append(rules.result(states[-1], move))
    index = len(first_step(rules, plan)) - 1
    move, before, after = plan[index], states[index], states[index + 1]
    if move == TAP:
        return say("reason.deal")
    if move.target != HOME and sum(after.home) > sum(before.home):
        return say("reason.finishes_run")
    if before.uncovers(move):
        return say("reason.turns", count=before.hidden[COLUMN_INDEX[move.source]] - 1)
    later = [(plan[at], states[at]) for at in range(index + 1, len(plan)) if plan[at] != TAP]
    return _what_it_allows(move, before, after, later) or _what_it_leads_to(
        variant, plan, states, len(later)
    )


def _what_it_allows(
    move: Move, before: State, after: State, later: list[tuple[Move, State]]
) -> Message | None:
    if move.source in COLUMN_INDEX and not after.face_up(move.source):
        return say("reason.empties")
    card, freed = before.lead(move), after.face_up(move.source)[-1:]
    for following, state in later[:3]:
        lead = state.lead(following)
        if following.target in COLUMN_INDEX and state.face_up(following.target)[-1:] == (card,):
            return say("reason.place_for", card=card_name(lead))
        if following.source == move.source and (lead,) == freed:
            return say("reason.frees", card=card_name(lead))
    return None


def _what_it_leads_to(
    variant: Variant, plan: Sequence[Move], states: list[State], steps: int
) -> Message:
    if variant.rules.is_won(states[-1]):
        return say("reason.wins", count=steps)
    if states[-2].uncovers(plan[-1]) and (pile := variant.layout.pile(plan[-1].source)):
        return say("reason.towards_turn", pile=pile.label, count=steps)
    if plan[-1].target == HOME:
        return say("reason.brings_home", card=card_name(states[-2].lead(plan[-1])))
    if plan[-1].source == WASTE:
        return say("reason.from_waste")
    return say("reason.tidies") if plan[-1] == TAP else say("reason.towards_run")

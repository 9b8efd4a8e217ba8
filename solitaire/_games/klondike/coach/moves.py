"""From a plan to moves that look like sensible play.

The solver's steps send every card home that could come back, and bring it down when it is needed.
A person leaves it where it is until it is safe or in the way.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solitaire._core.state import TAP, Move
from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.coach import steps
from solitaire._games.klondike.coach.scenes import scene_of
from solitaire._games.klondike.coach.steps import DRAW, Scene
from solitaire._games.klondike.play import KlondikeJudge
from solitaire._games.klondike.solver.bits import (
    BIT,
    CARD,
    KINGS,
    NEXT_IN_SUIT,
    each,
    open_pairs,
    set_of,
    settled,
    wanted_after,
)
from solitaire._games.klondike.solver.model import SAFE_AFTER, CardStep
from solitaire._games.klondike.solver.moves import Playout

_Play: TypeAlias = tuple[int, bool]  # one card, and whether it goes home or on to a column


def moves_of(
    judge: KlondikeJudge, state: ColumnState, plan: Sequence[CardStep]
) -> tuple[Move, ...]:
    """Turn a plan from the state's settled scene into moves, taking each card when it can."""
    scene, table = scene_of(judge.rules, state), Playout(judge.rules, state)
    plays, end = _plays(scene, plan)
    if steps.due(end):
        plays = _without_early_homing(scene, plays)
    if not (scene.talon or scene.undrawn):
        plays = _with_safe_cards_on_the_way(scene, plays, state)
    for card, goes_home in plays:
        (table.send_home if goes_home else table.put_on_table)(CARD[card])
    if DRAW in plan:
        table.play(TAP)
    return (*table.line, *(judge.finishing_line(table.state) if steps.is_won(end) else ()))


def _plays(scene: Scene, plan: Sequence[CardStep]) -> tuple[list[_Play], Scene]:
    """Spell the steps out card by card until a card is turned, and give their last scene."""
    home = scene.home
    table, settled_home = settled(scene.table, scene.feet, home)
    scene = scene._replace(table=table, home=settled_home)
    plays: list[_Play] = []
    for step in plan:
        brought, card, goes_home = step
        plays += [(loose, True) for loose in each(scene.home & ~home)]
        plays += [(spare, False) for spare in reversed(list(each(brought)))]
        home = scene.home & ~brought
        if card and goes_home:
            in_turn = set_of(range(CARD[card] % 4, CARD[card] + 1, 4)) & ~home
            plays += [(following, True) for following in each(in_turn)]
            home |= in_turn
        elif card:
            plays.append((card, False))
        scene = steps.after(scene, step)
    if not steps.due(scene):
        plays += [(loose, True) for loose in each(scene.home & ~home)]
    return plays, scene


def _after(scene: Scene, plays: list[_Play]) -> tuple[int, int, int] | None:
    """Table, feet and home after these plays, or None if one of them cannot be made."""
    table, feet, home = scene[:3]
    for card, goes_home in plays:
        bare = open_pairs(table, feet)
        if goes_home:
            allowed = wanted_after(home) & (bare | ~table)
            table, home = table & ~card, home | card
        else:
            has_space = (feet | table & KINGS).bit_count() < 7
            allowed = 0 if NEXT_IN_SUIT[card] & home else bare >> 4 | KINGS * has_space
            table, home = table | card, home & ~card
        if not card & allowed:
            return None
        feet &= ~card
    return table, feet, home


def _is_safe(card: int, home: int) -> bool:
    return not SAFE_AFTER[card] & ~home


def _without_early_homing(scene: Scene, plays: list[_Play]) -> list[_Play]:
    """Keep cards from going home early. One that stays may give another a place, so repeat."""
    while True:
        before = plays
        for index in reversed(range(len(plays))):
            plays = _with_card_kept_down(scene, plays, index)
        if plays == before:
            return plays


def _with_card_kept_down(scene: Scene, plays: list[_Play], index: int) -> list[_Play]:
    """Keep the card of one play from going home, if it is not safe there and need not go."""
    card, goes_home = plays[index]
    before = _after(scene, plays[:index]) if goes_home else None
    if before is None:
        return plays
    table, feet, home = before
    later = plays[index + 1 :]
    can_stay = card & table & ~feet
    if (card, False) in later:
        later.remove((card, False))
    elif not (card & table or scene.talon):
        can_stay = card  # at draw 1 it is not worth a trip through the stock
    elif _is_safe(card, home):
        return plays
    calmer = plays[:index] + ([] if can_stay else [(card, False)]) + later
    return calmer if _after(scene, calmer) else plays


def _with_safe_cards_on_the_way(
    scene: Scene, plays: list[_Play], state: ColumnState
) -> list[_Play]:
    """At draw 1, send home each safe card that the draws pass, as a person would."""
    talon = [BIT[card] for card in state.waste + state.stock]
    top = max(0, len(state.waste) - 1)
    index = 0
    while index < len(plays):
        if plays[index][0] in talon and (before := _after(scene, plays[:index])):
            _, _, home = before
            coming = talon[top:] + talon[:top]
            for card in coming[: coming.index(plays[index][0])]:
                later = [play for play in plays[index:] if play != (card, True)]
                sooner = [*plays[:index], (card, True), *later]
                is_spare = _is_safe(card, home) and (card, False) not in later
                if is_spare and _after(scene, sooner):
                    plays = sooner
                    break
            top = max(0, talon.index(plays[index][0]) - 1)
            talon.remove(plays[index][0])
        index += 1
    return plays

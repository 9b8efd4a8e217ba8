"""Each reason and each theme makes a claim. Here it is checked by playing the cards."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from solitaire._coach.advice.planning import find_plan
from solitaire._coach.review.payoff import reason_for_move
from solitaire._core.cards import KING, NAMES, SUITS, rank_of, suit_of
from solitaire._core.english import english
from solitaire._core.state import HOME, STOCK, TAP, WASTE
from solitaire._games import variant_at
from solitaire._games.columns.rules import COLUMN_INDEX, RESERVES
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._parts.explainer import GENERAL
from solitaire._site.catalog import page_sentences
from tests.helpers import fallible_game, finish

GAMES = {
    "klondike/1": 5,
    "klondike/3": 12,
    "ember/2": 5,
    "ember/4": 2,
    "freecell": 4,
    "spider/2": 4,
    "tripeaks": 15,
    "pyramid": 15,
}
PEAK_GAMES = ("pyramid", "tripeaks")


class Case(NamedTuple):
    """A position as it is seen, a move, and a plan that begins with another."""

    rules: object
    seen: object
    played: object
    better: tuple
    gone: frozenset = frozenset()

    @property
    def after(self):
        return self.rules.result(self.seen, self.played)

    @property
    def line(self):
        """Each move of the plan, with the position before it."""
        return list(zip(self.rules.played(self.seen, self.better), self.better, strict=False))

    def landings(self, state, card):
        return [m for m in self.rules.legal_moves(state) if m != TAP and state.lead(m) == card]

    def plan_moves(self, card):
        return [(at, m) for at, m in self.line if m != TAP and at.lead(m) == card]

    def comes_up(self, state, card):
        for _ in range(60):
            if state.waste[-1:] == (card,):
                return True
            if self.rules.refusal(state, TAP):
                break
            state = self.rules.result(state, TAP)
        return False


def onto(state, move):
    """The card that it lands on; "space" in an empty column."""
    if move.target not in COLUMN_INDEX:
        return None
    return (state.face_up(move.target) or ["space"])[-1]


def column_of(state, card):
    return next(column for column in state.columns if card in column)


def hidden_under(state, card):
    return {n for col, n in zip(state.columns, state.hidden, strict=True) if col[n:][:1] == (card,)}


def turns_a_card(c, card):
    moves = c.plan_moves(card)
    return any(sum(c.rules.result(at, move).hidden) < sum(at.hidden) for at, move in moves)


def runs(c, state, card):
    """The positions that each run of cards in sight passes through, from this card."""
    for move in c.landings(state, card):
        after = c.rules.result(state, move)
        yield [after]
        for following in c.rules.legal_moves(after):
            if following != TAP:
                yield from ([after, *rest] for rest in runs(c, after, after.lead(following)))


def longest_run(c, card):
    return max(map(len, runs(c, c.seen, card)))


def most_uncovered(c, card):
    def face_down(state):
        return sum(len(state.face_down(place)) for place in PLACE_INDEX)

    return max(face_down(c.seen) - face_down(run[-1]) for run in runs(c, c.seen, card))


def outs(c, move):
    """For each longest run from a move, the unseen cards that would let play go on if drawn."""
    ends = [[c.seen]] if move == TAP else list(runs(c, c.seen, c.seen.lead(move)))
    unseen = set(range(52)) - {*c.seen.places, *c.seen.waste}
    return {
        sum(bool(c.rules.legal_moves(run[-1]._replace(stock=(), waste=(card,)))) for card in unseen)
        for run in ends
        if len(run) == max(map(len, ends))
    }


def newly_in_play(c, move):
    after = c.rules.result(c.seen, move)
    piles = set(c.rules.in_play(after)) - set(c.rules.in_play(c.seen))
    return {after.cards_at(pile)[0] for pile in piles if pile in PLACE_INDEX}


def partners(c, card):
    """The cards that have not left, and are neither over nor under this one."""
    points = c.rules.shape.points
    x, row = points[c.seen.places.index(card)]
    in_line = {
        other
        for other, (other_x, other_row) in zip(c.seen.places, points, strict=True)
        if abs(other_x - x) <= abs(other_row - row)
    }
    left = c.rules.counted(c.seen)
    if -1 in left:
        left = set(range(52)) - c.gone
    return {other for other in left if adds_up(card, other)} - in_line


def is_short_of_partners(c, card, numbers):
    rivals = [o for o in c.after.places if o is not None and rank_of(o) == rank_of(card)]
    left = set().union(*(partners(c, rival) for rival in rivals)) - taken(c)
    return numbers == (len(rivals), len(left)) and len(rivals) > len(left)


def in_the_way_of(c, card):
    if card not in c.seen.places:
        return 0
    points = c.rules.shape.points
    x, row = points[c.seen.places.index(card)]
    return sum(0 < row - other_row >= abs(other_x - x) for other_x, other_row in points)


def taken(c):
    cards = c.rules.counted(c.seen) - c.rules.counted(c.after)
    return {card for card in cards if card >= 0}


def adds_up(one, other):
    return rank_of(one) + rank_of(other) == KING


def is_stranded(c, card):
    """No card that could ever be in play beside it is known to pair with it."""
    points, after = c.rules.shape.points, c.after
    x, row = points[after.places.index(card)]
    apart = [
        other
        for other, (other_x, other_row) in zip(after.places, points, strict=True)
        if other is not None and abs(other_x - x) > abs(other_row - row)
    ]
    return not any(adds_up(card, o) for o in (*apart, *after.stock, *after.waste) if o >= 0)


# By theme: what its sentence says, of a case, the card played, the card wanted and its two numbers
THEMES = {
    "passed_by": lambda c, card, wanted, _: (
        c.played == TAP and c.better[0] != TAP and c.landings(c.seen, wanted)
    ),
    "filled_space": lambda c, card, wanted, _: (
        onto(c.seen, c.played) == "space"
        and any(onto(at, move) == "space" for at, move in c.plan_moves(wanted))
    ),
    "home_too_soon": lambda c, card, wanted, _: (
        c.played.target == HOME
        and (wanted is None or (c.rules.builds(wanted, card) and not c.seen.is_home(wanted)))
    ),
    "covered": lambda c, card, wanted, _: (
        wanted in c.seen.face_up(c.played.target)
        and (c.plan_moves(wanted) or any(onto(at, m) == wanted for at, m in c.line if m != TAP))
    ),
    "shallower": lambda c, card, wanted, numbers: (
        numbers[0] > numbers[1]
        and any(numbers[0] in hidden_under(at, wanted) for at in (c.seen, *dict(c.line)))
        and numbers[1] in hidden_under(c.seen, card) | {0}
    ),
    "took_place": lambda c, card, wanted, _: (
        sum(c.after.hidden) == sum(c.seen.hidden) and onto(c.seen, c.played) is not None
        if wanted is None
        else rank_of(wanted) == KING
        if onto(c.seen, c.played) == "space"
        else c.rules.builds(wanted, onto(c.seen, c.played))
    ),
    "shifted_threes": lambda c, card, wanted, _: (
        c.played.source == WASTE and c.comes_up(c.seen, wanted) and not c.comes_up(c.after, wanted)
    ),
    "out_of_order": lambda c, card, wanted, _: (
        c.played.source == WASTE and any(m.source == WASTE for _, m in c.plan_moves(wanted))
    ),
    "could_wait": lambda c, card, *_: (
        c.played.source == WASTE and c.comes_up(c.rules.result(c.seen, TAP), card)
    ),
    "unseen_threes": lambda c, *_: c.played.source == WASTE and -1 in c.seen.stock,
    "too_early": lambda c, card, wanted, _: (
        c.after.hidden == c.seen.hidden
        and (
            turns_a_card(c, wanted)
            if wanted is not None
            else -1 in c.seen.stock and c.better[0] == TAP
        )
    ),
    "missed_turn": lambda c, card, wanted, _: (
        (c.after.hidden == c.seen.hidden or c.after.home != c.seen.home) and turns_a_card(c, wanted)
    ),
    "no_king": lambda c, card, *_: (
        not c.after.face_up(c.played.source)
        and not any(
            c.comes_up(c.after, king) or hidden_under(c.after, king) - {0} for king in range(48, 52)
        )
    ),
    "bring_down": lambda c, card, wanted, _: any(
        move.source in SUITS for _, move in c.plan_moves(wanted)
    ),
    "dealt_early": lambda c, card, wanted, _: c.played == TAP and turns_a_card(c, wanted),
    "dealt_untidy": lambda c, card, wanted, _: (
        c.played == TAP and any(onto(at, m) == wanted + 4 for at, m in c.plan_moves(wanted))
    ),
    "off_suit": lambda c, card, wanted, _: (
        wanted == card + 4 != onto(c.seen, c.played)
        and any(onto(c.seen, move) == wanted for move in c.landings(c.seen, card))
    ),
    "blocked": lambda c, card, wanted, _: (
        onto(c.seen, c.played) == wanted and suit_of(card) != suit_of(wanted)
    ),
    "spent_space": lambda c, *_: c.after.columns.count(()) < c.seen.columns.count(()),
    "spent_charge": lambda c, card, wanted, _: (
        c.after.tallies < c.seen.tallies
        and any(move.target in RESERVES for _, move in c.plan_moves(wanted))
    ),
    "wasted_refund": lambda c, card, wanted, _: (
        c.played.target == HOME
        and c.after.tallies == c.seen.tallies == c.rules.deal(1).tallies
        and any(move.target in RESERVES for _, move in c.plan_moves(wanted))
    ),
    "spent_cell": lambda c, card, wanted, _: card in c.after.reserves and c.plan_moves(wanted),
    "last_reserve": lambda c, card, *_: (
        card in c.after.reserves
        and not any(
            move.target in RESERVES and move.source not in RESERVES
            for move in c.rules.legal_moves(c.after)
        )
    ),
    "buried_low": lambda c, card, wanted, _: (
        wanted in c.seen.face_up(c.played.target) and rank_of(wanted) < rank_of(card)
    ),
    "shorter_run": lambda c, card, wanted, numbers: (
        numbers == (longest_run(c, wanted), longest_run(c, card))
    ),
    "fewer_turned": lambda c, card, wanted, numbers: (
        numbers == (most_uncovered(c, wanted), most_uncovered(c, card))
    ),
    "holds_fewer": lambda c, card, wanted, numbers: (
        numbers == (in_the_way_of(c, wanted), in_the_way_of(c, card))
    ),
    "lost_link": lambda c, card, wanted, _: (
        wanted in c.after.places and (rank_of(card) - rank_of(wanted)) % KING in (1, KING - 1)
    ),
    "fewer_outs": lambda c, card, wanted, numbers: (
        numbers[0] in outs(c, c.better[0]) and numbers[1] in outs(c, c.played)
    ),
    "last_partner": lambda c, card, wanted, numbers: (
        card in taken(c)
        and adds_up(card, wanted)
        and (is_short_of_partners(c, wanted, numbers) if numbers else is_stranded(c, wanted))
    ),
    "other_partner": lambda c, card, wanted, numbers: (
        card in taken(c) & partners(c, wanted)
        and numbers == (len(partners(c, wanted)), len(partners(c, wanted) - taken(c)))
    ),
    "stock_pair": lambda c, *claim: (
        c.after.places == c.seen.places and THEMES["other_partner"](c, *claim)
    ),
    "fewer_freed": lambda c, card, wanted, numbers: (
        numbers == (len(newly_in_play(c, c.better[0])), len(newly_in_play(c, c.played)))
    ),
}


@cache
def cases(key):
    variant, random, found = variant_at(key), Random(key), []
    rules = variant.rules
    for number in range(1, GAMES[key] + 1):
        for sight in rules.sights(fallible_game(variant, number)[0])[:120]:
            plan = find_plan(variant.judge, sight.state, 5, lambda: 300 * random.random(), 25).moves
            if better := plan[: len(rules.foresight(sight, plan))]:
                others = [move for move in rules.legal_moves(sight.state) if move != better[0]]
                found += [
                    (sight, Case(rules, sight.state, move, better, sight.gone))
                    for move in random.sample(others, min(3, len(others)))
                ]
    return found


@cache
def themes_found(key):
    explainer = variant_at(key).explainer
    return [
        (why, case)
        for sight, case in cases(key)
        for why in explainer.themes(sight, case.played, case.better)
    ]


@pytest.mark.parametrize("key", GAMES)
def test_every_theme_is_true_of_its_cards(key):
    false = Counter()
    for why, case in themes_found(key):
        is_its_card = (
            why.card is None or why.card == case.seen.lead(case.played) or key == "pyramid"
        )
        assert all(card is None or card >= 0 for card in (why.card, why.wanted))
        is_ordered = not why.numbers or why.numbers[0] > why.numbers[1]
        assert why.theme in variant_at(key).explainer.theme_names
        if not (is_its_card and is_ordered and THEMES[why.theme](case, *why[1:4])):
            false[why.theme] += 1
    assert not false and len(cases(key)) > 200


def test_every_theme_has_a_claim_here():
    sentences = {code[4:] for code in page_sentences() if code.startswith("why.")}
    assert {name for name in sentences if ":" not in name} == {*THEMES, GENERAL}


def card_in(message):
    """The card that a message names, with or without its column."""
    if message["code"] == "card.twin":
        return card_in(message["values"]["card"])
    return NAMES.index("".join(message["values"].values()))


def cards_in(value):
    if isinstance(value, list):
        return [card for each in value for card in cards_in(each)]
    if not isinstance(value, dict):
        return []
    return [card_in(value)] if value["code"] == "card" else cards_in([*value["values"].values()])


def gained(kind, c, moves):
    """How much of a kind a line gains, by playing it."""
    start, end = c.seen, c.rules.played(c.seen, moves)[-1]

    def measure(state):
        if kind == "clear":
            return state.places.count(None)
        if kind == "turn" and hasattr(state, "places"):
            return -sum(len(state.face_down(place)) for place in PLACE_INDEX)
        pairs = (pair for column in state.columns for pair in pairwise(column))
        return {
            "turn": -sum(state.hidden),
            "empty": state.columns.count(()),
            "run": sum(state.home) // KING,
            "stock": -len(state.stock + state.waste),
            "join": sum(card >= 0 and below == card + 4 for below, card in pairs),
        }[kind]

    return max(0, measure(end) - measure(start))


def has_left(state, card):
    return card not in state.places if hasattr(state, "places") else state.is_home(card)


def can_leave(c, card, most_positions=300):
    seen, stack = {c.after}, [c.after]
    while stack and len(seen) < most_positions:
        state = stack.pop()
        if has_left(state, card):
            return True
        following = {c.rules.result(state, m).unscored() for m in c.rules.legal_moves(state)} - seen
        seen |= following
        stack += following
    return False


def is_true_payoff(code, values, c, reason, first):
    """`first` is the reason's first sentence, on which the second may lean."""
    kind, _, form = code.partition(":")
    line, cards = c._replace(better=reason.better), cards_in([*values.values()])
    end = c.rules.played(c.seen, reason.better)[-1]
    match kind:
        case "turn" if form:
            return turns_a_card(line, cards[-1])
        case "home" | "clear" if form:
            return has_left(end, cards[-1]) and not has_left(c.after, cards[-1])
        case "turn" | "clear" | "empty" | "run" | "join" | "stock":
            return values["count"] == gained(kind, c, reason.better) > gained(kind, c, reason.worse)
        case "fewer" | "drew" | "dealt":
            what = first["code"].removeprefix("payoff.").partition(":")[0]
            is_tap = c.played == TAP
            return is_tap == (kind != "fewer") and values["count"] == gained(what, c, reason.worse)
        case "no_win":  # The review gives it only for a move that the solver has proved to lose.
            return not c.rules.has_unknown(c.seen)
        case "never" | "no_way":
            return has_left(end, cards[0]) and not can_leave(c, cards[0])
        case "digs":
            return any(
                values["count"] in hidden_under(at, cards[0]) for at, _ in c.plan_moves(cards[0])
            )
        case "frees":
            left = (c.rules.result(at, m).face_up(m.source) for at, m in c.plan_moves(cards[0]))
            return any(each[-1:] == (cards[1],) for each in left)
        case "goes_on":
            return c.rules.builds(*cards)
        case "goes_up":
            is_planned = any(move.target == HOME for _, move in c.plan_moves(cards[0]))
            return is_planned or c.after.home[suit_of(cards[0])] >= rank_of(cards[0]) - 1
        case "takes":
            return c.rules.builds(cards[1], cards[0]) and hidden_under(c.seen, cards[1]) - {0}
        case "stranded":
            return partners(c, reason.why.wanted) <= taken(c)
        case "buried":
            return c.seen.waste[-1] == cards[0] != c.after.face_up(WASTE)[-1:]
    raise AssertionError(f"no claim for {code}")


@pytest.mark.parametrize("key", GAMES)
def test_every_payoff_is_true_of_its_two_lines(key):
    variant, checked = variant_at(key), 0
    sample = Random(key).sample(cases(key), 150 if key in PEAK_GAMES else 25)
    if not variant.rules.hides_cards:
        # A move that leaves little room is the likeliest to put a card out of reach.
        homing = [each for each in cases(key) if any(m.target == HOME for m in each[1].better)]
        homing.sort(key=lambda each: len(variant.rules.legal_moves(each[1].after)))
        sample = {"ember/2": sample[:8], "freecell": homing[22:32]}.get(key, homing[:15])
    for sight, case in sample:
        reason = finish(reason_for_move(variant, sight, case.played, case.better))
        sentences = reason.text["values"].get("text", [reason.text])
        assert len(sentences) <= 2 and english(reason.text)
        assert set(cards_in(reason.text)) <= set(case.rules.counted(case.seen))
        assert reason.worse[0] == case.played and reason.better[0] == case.better[0]
        for sentence in sentences:
            if (code := sentence["code"]).startswith("payoff."):
                claim = code.removeprefix("payoff."), sentence["values"], case, reason, sentences[0]
                assert is_true_payoff(*claim), english(reason.text)
                checked += 1
    assert checked


def later(c):
    return [(at, move) for at, move in c.line[1:] if move != TAP]


def makes_a_place(c, card, _):
    had_one = any(column and c.rules.builds(card, column[-1]) for column in c.seen.columns)
    return not had_one and any(
        column and column[-1] >= 0 and c.rules.builds(card, column[-1])
        for column in c.after.columns
    )


def leads_to_a_turn(c, card, count):
    at, move = later(c)[count - 1]
    return at.lead(move) == card and sum(c.rules.result(at, move).hidden) < sum(at.hidden)


def held_by(c):
    """The places that lie under those that a move clears."""
    points = c.rules.shape.points
    cleared = [points[PLACE_INDEX[pile]] for pile in c.played[:2] if pile in PLACE_INDEX]
    return {(u, v) for u, v in points for x, y in cleared if 0 < y - v >= abs(u - x)}


# By reason: what it says of a case whose move is its plan's first, with the card and count named
REASONS = {
    "finishes_run": lambda c, *_: sum(c.after.home) == sum(c.seen.home) + KING,
    "turns": lambda c, _, count: (
        len(c.after.face_down(c.played.source))
        == count
        == len(c.seen.face_down(c.played.source)) - 1
    ),
    "empties": lambda c, *_: c.after.columns.count(()) > c.seen.columns.count(()),
    "place_for": makes_a_place,
    "frees": lambda c, card, _: (
        c.after.face_up(c.played.source)[-1:] == (card,) and c.plan_moves(card)
    ),
    "frees_twin": lambda c, card, _: (
        c.after.face_up(c.played.source)[-1] == card == c.seen.lead(c.played)
    ),
    "bares": lambda c, card, _: c.after.face_up(c.played.source)[-1] == card,
    "next": lambda c, card, _: later(c)[0][0].lead(later(c)[0][1]) == card,
    "goes_up": lambda c, *_: sum(c.after.home) == sum(c.seen.home) + 1,
    "unparks": lambda c, *_: c.after.parked < c.seen.parked,
    "best": lambda c, *_: not later(c),
    "nothing_fits": lambda c, *_: c.rules.legal_moves(c.seen) == [TAP],
    "holds_back": lambda c, *_: c.played == TAP and len(c.rules.legal_moves(c.seen)) > 1,
    "run": lambda c, _, count: gained("clear", c, c.better[:count]) == count,
    "uncovers": lambda c, _, count: gained("turn", c, [c.played]) == count,
    "clears": lambda c, _, count: count == len(held_by(c)),
    "frees_cards": lambda c, card, _: card in newly_in_play(c, c.played),
    "king": lambda c, *_: [rank_of(card) for card in taken(c)] == [KING],
    "thins": lambda c, *_: len(taken(c)) == 2 and c.after.places == c.seen.places,
    "wins": lambda c, _, count: c.rules.wins(c.seen, c.better) and len(later(c)) == count,
    "towards_turn": leads_to_a_turn,
    "from_waste": lambda c, *_: len(c.after.waste) < len(c.seen.waste),
    "before_draw": lambda c, *_: c.better[-1] == TAP,
    "before_deal": lambda c, *_: c.better[-1] == TAP,
    "deal": lambda c, *_: c.played.source == STOCK,
    "digs": lambda c, card, _: (
        column_of(c.seen, card)[-1] != card
        and any(move.target == HOME for _, move in c.plan_moves(card))
    ),
    "in_suit": lambda c, *_: onto(c.seen, c.played) == c.seen.lead(c.played) + 4,
    "fills": lambda c, *_: c.rules.refusal(c.seen, TAP) and onto(c.seen, c.played) == "space",
}


@pytest.mark.parametrize("key", GAMES)
def test_every_reason_is_true_of_its_plan(key):
    narrator, kinds = variant_at(key).narrator, set()
    for rules, seen, _, plan, _ in {case._replace(played=None) for _, case in cases(key)}:
        for at, state in enumerate(rules.played(seen, plan)[:-1]):
            reason = narrator.reason(state, plan[at:], 1)
            kind, case = (
                reason["code"].removeprefix("reason."),
                Case(rules, state, plan[at], plan[at:]),
            )
            for card in cards_in(reason) or [None]:
                assert REASONS[kind](case, card, reason["values"].get("count")), english(reason)
            if kind == "run":
                run = plan[at:][: reason["values"]["count"]]
                assert gained("turn", case, run) == reason["values"]["turned"]
            kinds.add(kind)
    assert len(kinds) >= 2


@pytest.mark.parametrize("key", ["klondike/3/passes=3", "klondike/1"])
def test_a_count_of_draws_never_hides_a_turn_of_the_waste(key):
    variant = variant_at(key)
    states = variant.rules.played(variant.rules.deal(1), [TAP] * (24 // variant.rules.draw + 3))
    turn = next(at for at, (before, _) in enumerate(pairwise(states)) if not before.stock)
    said = english(variant.narrator.instruction(states[turn - 2], [TAP] * 5))
    assert said.startswith("Draw 2 times. Turn the waste over") and said.endswith("Draw 2 times.")

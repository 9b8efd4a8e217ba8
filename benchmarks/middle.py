"""Games entered in the middle, from what a screenshot shows, and followed on the true deal."""

from random import Random
from statistics import mean

from benchmarks.figures import chosen, heading, row, sample, title, with_error
from benchmarks.players import THUMB_RUNGS, played, without_the_collector
from solitaire._coach.advice.search import Search
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.state import STOCK, WASTE
from solitaire._parts.playbook import CERTAIN
from solitaire._play.draft import Draft
from solitaire._play.entered import EnteredLine
from solitaire._play.ladder import LONGEST_GAME
from solitaire._play.line import Attempt
from tests.helpers import finish

GAMES = {"tripeaks": 400, "pyramid": 300, "klondike/1": 150, "klondike/3": 150, "spider/1": 12}


def as_entered(variant, state):
    """Fill in the form with the cards in sight, and the sizes of the stock and the waste."""
    draft = Draft.of(variant, variant.rules.sight(state).state)
    piles = draft.piles | {STOCK: state.face_up(STOCK)}
    if WASTE in piles:
        piles[WASTE] = state.waste[-variant.options.get("draw", 1) :]
    return EnteredLine(variant, draft._replace(piles=piles).board(), {}, Attempt())


def followed(line, truth):
    """Return the first chance, whether the advice won, and whether it ever gave up falsely."""
    variant, chances = line.variant, []
    while not line.is_won and line.count < LONGEST_GAME:
        moves, outlook, _ = finish(loaded_coach(variant).advise_elsewhere(line.sight))
        chances.append(outlook.chance / CERTAIN if outlook else None)
        if chances[-1] == 0:
            return chances[0], False, Search(variant, truth).run(20_000) == "winnable"
        if not moves:
            break
        for move in moves:
            line.play(move)
            truth = variant.rules.play(truth, move)
            while line.awaited:
                pile, index = line.awaited[0]
                from_top = index - len(line.state.face_down(pile) + line.state.face_up(pile))
                line.answer((truth.face_down(pile) + truth.face_up(pile))[from_top])
    return chances[0], line.is_won, False


def _trial(variant, number):
    line = played(variant, number, THUMB_RUNGS[number % len(THUMB_RUNGS)])
    line.seek(Random(number).randrange(line.count))
    entered = as_entered(variant, line.state)
    forgets_nothing = entered.sight.state.unscored() == line.sight.state.unscored()
    chance, won, is_false = followed(entered, line.state)
    return chance, won, is_false, won if forgets_nothing else followed(line, line.state)[1]


def report(options):
    without_the_collector()
    columns = "False losses", "Mean chance", "Won", "Won with full memory", "Difference"
    heading("Games entered in the middle", "Game", "Games", *columns)
    for variant in chosen(options, GAMES):
        trials = [_trial(variant, number) for number in sample(options, GAMES[variant.key])]
        chances, wins, false_losses, remembering = zip(*trials, strict=True)
        row(
            title(variant),
            len(trials),
            sum(false_losses),
            f"{100 * mean(chance for chance in chances if chance is not None):.1f}",
            with_error(wins),
            with_error(remembering),
            with_error([won - other for won, other in zip(wins, remembering, strict=True)]),
        )

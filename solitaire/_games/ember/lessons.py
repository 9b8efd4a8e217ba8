"""Ember's lessons. The tests prove their claims."""

from solitaire._games.columns.rules import ColumnState
from solitaire._parts.lesson import Lesson, Route


def _likeness(state: ColumnState) -> ColumnState:
    """Treat positions as alike if they differ only in which reserve holds which card."""
    return state._replace(reserves=tuple(sorted(state.reserves, key=str)))


LESSONS = {
    "two-routes": Lesson(
        title="ember.two_routes",
        options={"reserves": 2},
        board="""
            Foundations: H-T C-T D-9 S-0
            : JH QD 5S
            : 3S 9S JS
            : KH AS JD TS
            : KD QH 2S
            : JC TD KS
            : QC 7S KC
            : QS 8S
            : 6S 4S
        """,
        intro="ember.two_routes.intro",
        routes=(
            Route(
                "ember.two_routes.park",
                {
                    "3a": "ember.two_routes.park.1",
                    "3b": "ember.two_routes.park.2",
                    "3h": "ember.two_routes.park.3",
                },
                "ember.two_routes.park.outcome",
            ),
            Route(
                "ember.two_routes.run",
                {
                    "7a": "ember.two_routes.run.1",
                    "37": "ember.two_routes.run.2",
                    "3h": "ember.two_routes.run.3",
                },
                "ember.two_routes.run.outcome",
            ),
        ),
        wrong_start="ember.two_routes.wrong_start",
        won="ember.two_routes.won",
        likeness=_likeness,
    ),
    "reserve-charge": Lesson(
        title="ember.puzzle",
        options={"reserves": 2},
        board="""
            Foundations: H-7 C-7 D-8 S-6
            Charges: 1
            : 8H KS 9S
            : JD 8C 8S
            : 7S TD QS
            : JH QH QC
            : JC JS TC
            : 9D TH TS
            : KH KD 9C
            : 9H KC QD
        """,
        intro="ember.puzzle.intro",
        routes=(
            Route(
                "ember.puzzle.tempting",
                {"3a": "ember.puzzle.tempting.1"},
                "ember.puzzle.tempting.outcome",
            ),
            Route(
                "ember.puzzle.solution",
                {"2a": "ember.puzzle.solution.1", "2h": "ember.puzzle.solution.2"},
                "ember.puzzle.solution.outcome",
            ),
        ),
        wrong_start="ember.puzzle.wrong_start",
        won="ember.puzzle.won",
        likeness=_likeness,
    ),
}

"""FreeCell's words."""

from solitaire._words.shared_help import MOVING, QUESTIONS

TITLE = "FreeCell"
SUMMARY = "Nearly always winnable"
INTRODUCTION = ""
OPTION_TITLE = ""
OPTIONS: dict[int, str] = {}
MESSAGES = {
    "pile_reserve": "cell {number}",
    "reserve_to_reserve": "A card cannot move from one cell to another.",
    "reserve_holds_one": "A cell holds one card.",
}
LESSONS: dict[str, object] = {}

HELP = (
    {
        "heading": "How to play",
        "text": (
            "Every card is face up. Build each suit up from Ace to King on the four foundations, "
            "where cards then stay.",
            "In the columns, build down in alternating colours. Any card may fill an empty column, "
            "and each of the four cells holds one card.",
            "A run moves as one if it could be moved card by card: one card more than you have "
            "empty cells, doubled for each empty column other than the one that it goes to.",
            MOVING,
        ),
    },
    {
        "heading": "Tips",
        "points": (
            "Find the Aces and twos, and plan how to reach them before you move.",
            "Keep cells free: each one that you fill shortens the runs that you can move.",
            "An empty column is worth more than an empty cell.",
        ),
    },
    {
        "heading": "Questions",
        "questions": (
            (
                "Can every deal be won?",
                "Nearly. The deal numbers are those of Microsoft FreeCell, where number 11982 is "
                "the famous exception.",
            ),
            ("What does Hint do?", "It marks the move that looks most useful. It promises no win."),
            *QUESTIONS,
        ),
    },
    {"heading": "Ready for a twist?", "links": (("Play Ember", "#game=ember"),)},
)

"""Spider's words."""

from solitaire._words.shared_help import MOVING, QUESTIONS

TITLE = "Spider"
SUMMARY = "Two decks, ten columns"
INTRODUCTION = ""
OPTION_TITLE = "Suits"
OPTIONS = {1: "1 suit", 2: "2 suits", 4: "4 suits"}
MESSAGES = {
    "pile_h": "the finished runs",
    "not_a_run": "Cards move together only if they run down in one suit.",
    "no_fit": "The {card} cannot go on the {below}: it needs a card one rank higher.",
    "tap": "deal a new row from the stock",
}
LESSONS: dict[str, object] = {}

HELP = (
    {
        "heading": "How to play",
        "text": (
            "Build eight runs from King down to Ace, each in one suit. A finished run leaves the "
            "table by itself.",
            "A card goes on any card one rank higher, or into an empty column. Only a run in one "
            "suit moves as one; cards that cannot move yet are shaded.",
            "Tap the stock to deal a card to every column. It shows how many deals are left, and "
            "will not deal while a column is empty, unless fewer than ten cards are on the table.",
            MOVING,
        ),
    },
    {
        "heading": "Scoring",
        "text": (
            "You start with 500. Each move costs 1 and each finished run earns 100. The score "
            "never drops below 0.",
        ),
    },
    {
        "heading": "Tips",
        "points": (
            "Build in one suit where you can, and move high cards before low ones.",
            "Work towards an empty column: it lets you sort mixed runs.",
            "Tidy all that you can before you deal.",
        ),
    },
    {
        "heading": "Questions",
        "questions": (
            (
                "What does Hint do?",
                "It marks a useful move, or says to deal. It never looks at a face-down card and "
                "promises no win.",
            ),
            (
                "Why does a solvable four-suit deal take a while?",
                "It is a long search. You can stop waiting at any time, and the next deal is found "
                "while you play this one.",
            ),
            *QUESTIONS,
        ),
    },
)

"""Ember's words."""

from solitaire._words.ember_lessons import LESSONS as LESSONS
from solitaire._words.shared_help import MOVING, QUESTIONS

TITLE = "Ember"
SUMMARY = "Parking costs a charge"
INTRODUCTION = (
    "Each ember is a charge. Parking a card in a reserve spends one, and every card that "
    "reaches a foundation earns one back."
)
OPTION_TITLE = "Reserves"
OPTIONS = {2: "2 reserves", 3: "3 reserves", 4: "4 reserves"}
MESSAGES: dict[str, str] = {}

HELP = (
    {
        "heading": "How to play",
        "text": (
            "Every card is face up. Build each suit up from Ace to King on the four foundations.",
            "In the columns, build down in alternating colours. A run of any length moves as one, "
            "and any card or run may fill an empty column.",
            "A reserve holds one card. Parking a card there spends a charge, shown as an ember; "
            "with none left, nothing can be parked. Each card that reaches a foundation restores "
            "one, up to the number of reserves.",
            MOVING,
        ),
    },
    {
        "heading": "Lessons",
        "text": ("Two short positions on the real table. Your own game waits for you.",),
        "links": tuple(
            (lesson["title"], f"#game=ember&lesson={name}") for name, lesson in LESSONS.items()
        ),
    },
    {
        "heading": "Strategy",
        "points": (
            "A free reserve and a charge are two resources. Parking needs both.",
            "Before you park a card, find the foundation card that it frees.",
            "With one charge left, park only a card that can come back or leads to a foundation.",
            "Full reserves and no charge can end a game with every card in sight.",
            "An empty column takes any run, and costs no charge.",
            "At full charges a refund is wasted: it can pay to park first, then go home.",
        ),
    },
    {
        "heading": "Questions",
        "questions": (
            (
                "Does emptying a reserve restore a charge?",
                "Not by itself. Only a card that reaches a foundation restores one.",
            ),
            ("Can a foundation card come back?", "No, except through Undo."),
            ("Where is the stock?", "There is none. All 52 cards are dealt at the start."),
            ("What does Hint do?", "It marks the move that looks most useful. It promises no win."),
            *QUESTIONS,
        ),
    },
    {
        "heading": "Prefer hidden cards and a stock?",
        "links": (("Play Klondike", "#game=klondike"), ("Play Spider", "#game=spider")),
    },
)

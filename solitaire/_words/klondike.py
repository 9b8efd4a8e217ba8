"""Klondike's words."""

from solitaire._words.shared_help import MOVING, QUESTIONS

TITLE = "Klondike"
SUMMARY = "The classic"
INTRODUCTION = ""
OPTION_TITLE = "Draw"
OPTIONS = {1: "Draw 1", 3: "Draw 3"}
MESSAGES = {
    "nothing_left": (
        "Nothing left to try: no move helps, on the table or in a whole pass through the stock."
    ),
}
LESSONS: dict[str, object] = {}

HELP = (
    {
        "heading": "How to play",
        "text": (
            "Build each suit up from Ace to King on the four foundations.",
            "In the columns, build down in alternating colours. Any face-up card moves with the "
            "cards on it, and only a King may enter an empty column. A face-down card turns up "
            "once it is uncovered. The top card of a foundation may come back down.",
            "Tap the stock to draw one card or three; only the top one plays. When the stock is "
            "empty, tap it to turn the waste over, as often as you like.",
            MOVING,
        ),
    },
    {
        "heading": "Scoring",
        "points": (
            "+10 for a card to a foundation",
            "+5 for a card from the waste to a column",
            "+5 for a card uncovered",
            "\N{MINUS SIGN}15 for a card from a foundation to a column",
            "\N{MINUS SIGN}20 for turning the waste over",
            "The score never drops below 0.",
        ),
    },
    {
        "heading": "Tips",
        "points": (
            "Uncover face-down cards first, starting with the deepest column.",
            "Empty a column only when a King is ready to fill it.",
            "Send Aces and twos up at once. Higher cards may still be needed below.",
            "Look over the table before you draw.",
        ),
    },
    {
        "heading": "Questions",
        "questions": (
            (
                "Can every deal be won?",
                "No. Even with every card known, about 9 in 10 can be won at draw 1 and 8 in 10 "
                "at draw 3. Turn on Always-solvable deals in Settings to play only those.",
            ),
            (
                "Draw 1 or draw 3?",
                "At draw 1 every stock card comes within reach. At draw 3 only every third does, "
                "and each card that you take changes which, so it needs more planning. Their "
                "best times are kept apart.",
            ),
            (
                "What does Hint do?",
                "It marks a useful move: a card for a foundation first, then one that uncovers a "
                "card. It says when to draw, and when nothing is left. It never looks under a "
                "column's cards and promises no win.",
            ),
            *QUESTIONS,
        ),
    },
)

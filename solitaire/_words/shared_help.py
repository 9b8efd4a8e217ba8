"""Parts of the help that are true of every game."""

MOVING = (
    "Drag a card where it should go, or tap it and then tap its place. Tap it a second time and "
    "it finds a place by itself. A finger works just like a mouse."
)

QUESTIONS = (
    (
        "How far can I undo?",
        "All the way to the deal, even after you close the page. Cards, counters and the number "
        "of moves go back exactly; the clock runs on.",
    ),
    (
        "What is “Can I still win?”",
        "A solver on your device answers yes, no, or that it could not tell in time. After a yes "
        "it can show the win; after a no, the move that lost. A win that used it is marked as "
        "assisted and sets no best time. Undo and Hint never count as assistance.",
    ),
    (
        "Is an always-solvable deal an easy one?",
        "No. It means that your device found a way to win before dealing, and skipped any deal "
        "that it could not confirm. You can still go wrong. If the search runs out of time, you "
        "are told and get a random deal.",
    ),
    (
        "What is saved, and where?",
        "Each game in progress, your settings and your statistics, in this browser only. Nothing "
        "is sent anywhere. Clearing this site's data erases it all, so use Back up in Settings "
        "to keep a copy or to change device.",
    ),
)

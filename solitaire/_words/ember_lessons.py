"""Ember's lessons. docs/adding-a-game.md has the format; the tests prove the claims."""

from typing import Any

LESSONS: dict[str, dict[str, Any]] = {
    "two-routes": {
        "title": "Two routes to uncover an Ace",
        "option": 2,
        "board": """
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
        "intro": (
            "The Ace of spades lies under two cards in column 3, and you have two charges. "
            "Step through both routes to it, or try them yourself."
        ),
        "routes": [
            {
                "name": "Park both",
                "steps": {
                    "3a": "The 10 of spades is parked. One charge is left.",
                    "3b": "The Jack of diamonds is parked. The Ace is free, but no charge is left.",
                    "3h": (
                        "The Ace earns one charge back, but both reserves are full, so it cannot "
                        "be spent. From here the game cannot be won."
                    ),
                },
                "outcome": "1 charge, no free reserve: lost",
            },
            {
                "name": "Move the run",
                "steps": {
                    "7a": "Parking the 8 of spades uncovers a black Queen. One charge is left.",
                    "37": "The Jack and the 10 are a run, so they move to the Queen for no charge.",
                    "3h": (
                        "The Ace repays the one charge spent, and a reserve is still free. "
                        "That is why this route is better: the game can be won. Play on!"
                    ),
                },
                "outcome": "2 charges, 1 free reserve: winnable",
            },
        ],
        "wrong_start": "That spends a charge, and the game can no longer be won. Take it back.",
        "won": "Won. Before you park a card, look for a place where its whole run can go.",
    },
    "reserve-charge": {
        "title": "The reserve-charge puzzle",
        "option": 2,
        "board": """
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
        "intro": (
            "One charge is left, and nothing can move unless you park a card. "
            "Only one choice wins. Which card do you park?"
        ),
        "routes": [
            {
                "name": "The tempting try",
                "steps": {
                    "3a": (
                        "The Queen covered the 7 of spades, the lowest card here. But so does the "
                        "10, and with no charge left the 7 stays buried. This loses: take it back."
                    ),
                },
                "outcome": "0 charges, 1 free reserve: lost",
            },
            {
                "name": "The solution",
                "steps": {
                    "2a": "The last charge parks the 8 of spades, and frees the 8 of clubs.",
                    "2h": "The 8 of clubs earns the charge back. Now you can win: play on!",
                },
                "outcome": "1 charge, 1 free reserve: winnable",
            },
        ],
        "wrong_start": (
            "That spends the last charge and frees no foundation card to earn it back. "
            "This loses: take it back."
        ),
        "won": "Won. Spend your last charge only where it earns itself back.",
    },
}

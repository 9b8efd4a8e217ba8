"""Klondike's help."""

from solitaire._parts.teaching import MOVING, QUESTIONS, Section, Teaching

_HELP = (
    Section(
        "help.how_to_play",
        text=(
            "klondike.help.goal",
            "klondike.help.columns",
            "klondike.help.stock",
            MOVING,
        ),
    ),
    Section(
        "help.scoring",
        points=(
            "klondike.help.score_home",
            "klondike.help.score_waste",
            "klondike.help.score_uncover",
            "klondike.help.score_back",
            "klondike.help.score_turn",
            "klondike.help.score_floor",
        ),
    ),
    Section(
        "settings.house_rules",
        text=("klondike.help.house_rules", "klondike.help.passes", "klondike.help.vegas"),
    ),
    Section(
        "help.tips",
        points=(
            "klondike.help.uncover",
            "klondike.help.empty",
            "klondike.help.aces",
            "klondike.help.look",
        ),
    ),
    Section(
        "help.questions",
        questions=(
            "klondike.help.winnable",
            "klondike.help.draw",
            "klondike.help.hint",
            *QUESTIONS,
        ),
    ),
)

TEACHING = Teaching(_HELP)

"""FreeCell's help."""

from solitaire._parts.teaching import MOVING, QUESTIONS, Section, Teaching

_HELP = (
    Section(
        "help.how_to_play",
        text=(
            "freecell.help.goal",
            "freecell.help.columns",
            "freecell.help.runs",
            MOVING,
        ),
    ),
    Section(
        "help.tips",
        points=(
            "freecell.help.aces",
            "freecell.help.cells",
            "freecell.help.empty",
        ),
    ),
    Section(
        "help.questions", questions=("freecell.help.winnable", "freecell.help.hint", *QUESTIONS)
    ),
    Section("freecell.help.others", links=(("freecell.help.ember", "#game=ember"),)),
)

TEACHING = Teaching(_HELP)

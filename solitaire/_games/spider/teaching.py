"""Spider's help."""

from solitaire._parts.teaching import MOVING, QUESTIONS, Section, Teaching

_HELP = (
    Section(
        "help.how_to_play",
        text=(
            "spider.help.goal",
            "spider.help.columns",
            "spider.help.stock",
            MOVING,
        ),
    ),
    Section("help.scoring", text=("spider.help.score",)),
    Section(
        "help.tips",
        points=(
            "spider.help.one_suit",
            "spider.help.empty",
            "spider.help.tidy",
        ),
    ),
    Section("help.questions", questions=("spider.help.hint", "spider.help.wait", *QUESTIONS)),
)

TEACHING = Teaching(_HELP)

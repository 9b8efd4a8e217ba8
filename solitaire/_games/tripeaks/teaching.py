"""The help of TriPeaks."""

from solitaire._games.peaks.teaching import QUESTIONS
from solitaire._parts.teaching import Section, Teaching

_HELP = (
    Section("help.how_to_play", text=("tripeaks.help.goal", "tripeaks.help.stock")),
    Section("help.scoring", text=("tripeaks.help.score",)),
    Section("help.tips", points=("tripeaks.help.run", "tripeaks.help.uncover")),
    Section("help.questions", questions=("tripeaks.help.winnable", *QUESTIONS)),
)

TEACHING = Teaching(_HELP, introduction="tripeaks.introduction", first_moves="")

"""Pyramid's help."""

from solitaire._games.peaks.teaching import QUESTIONS
from solitaire._parts.teaching import Section, Teaching

_HELP = (
    Section(
        "help.how_to_play",
        text=("pyramid.help.goal", "pyramid.help.stock", "pyramid.help.moving"),
    ),
    Section("help.scoring", text=("pyramid.help.score",)),
    Section(
        "help.tips",
        points=("pyramid.help.kings", "pyramid.help.pyramid_first", "pyramid.help.count"),
    ),
    Section("help.questions", questions=("pyramid.help.winnable", *QUESTIONS)),
)

TEACHING = Teaching(_HELP, introduction="pyramid.introduction", first_moves="")

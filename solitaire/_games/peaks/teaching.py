"""The questions that these games' help shares."""

QUESTIONS = (
    "peaks.help.hint",
    "help.undo",
    "help.coach",
    "help.progress",
    "help.verdict",
    "help.solvable",
    "help.counts",
    "help.saves",
)

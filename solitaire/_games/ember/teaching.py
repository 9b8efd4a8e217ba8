"""Ember's help."""

from solitaire._games.ember.lessons import LESSONS
from solitaire._parts.teaching import MOVING, QUESTIONS, Section, Teaching

_HELP = (
    Section(
        "help.how_to_play",
        text=(
            "ember.help.goal",
            "ember.help.columns",
            "ember.help.reserves",
            MOVING,
        ),
    ),
    Section(
        "ember.help.lessons",
        text=("ember.help.lessons_intro",),
        links=tuple(
            (lesson.title, f"#game=ember&lesson={name}") for name, lesson in LESSONS.items()
        ),
    ),
    Section(
        "ember.help.strategy",
        points=(
            "ember.help.resources",
            "ember.help.park_first",
            "ember.help.last_charge",
            "ember.help.full",
            "ember.help.empty",
            "ember.help.refund",
        ),
    ),
    Section(
        "help.questions",
        questions=(
            "ember.help.emptying",
            "ember.help.come_back",
            "ember.help.stock",
            "ember.help.hint",
            *QUESTIONS,
        ),
    ),
    Section(
        "ember.help.others",
        links=(
            ("ember.help.klondike", "#game=klondike"),
            ("ember.help.spider", "#game=spider"),
        ),
    ),
)

TEACHING = Teaching(_HELP, LESSONS, introduction="ember.introduction")

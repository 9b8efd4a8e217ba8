"""A variant's lessons in their order, and which of them is next."""

from itertools import dropwhile, islice
from typing import TYPE_CHECKING

from solitaire._app.protocol import LessonEntry
from solitaire._coach.practice.course import lessons_of
from solitaire._core.messages import say
from solitaire._notation.links import lesson_link
from solitaire._parts.game import Variant

if TYPE_CHECKING:
    from solitaire._app.app import App


def syllabus(app: "App", variant: Variant) -> list[LessonEntry]:
    """The game's worked positions come first, as they teach how it is played at all."""
    game, course = variant.game, app.notebook.course
    worked: list[LessonEntry] = [
        {
            "key": key,
            "link": lesson_link(game.name, key),
            "title": say(lesson.title),
            "worth": None,
            "isDone": course.has_lesson(game, key),
        }
        for key, lesson in game.lessons.items()
    ]
    return worked + [
        {
            "key": lesson.key,
            "link": lesson.link,
            "title": lesson.rule.sentence,
            "worth": lesson.rule.worth if lesson.variant is variant else None,
            "isDone": course.has_lesson(game, lesson.key),
        }
        for lesson in lessons_of(variant)
    ]


def next_lessons_link(app: "App", variant: Variant, after: str) -> str | None:
    later = dropwhile(lambda lesson: lesson["key"] != after, syllabus(app, variant))
    return next((lesson["link"] for lesson in islice(later, 1, None)), None)

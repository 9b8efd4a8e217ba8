"""The record of the lesson that is under way."""

from typing import NamedTuple

from solitaire._saves.store import Slot


class SavedLesson(NamedTuple):
    link: str
    moves: str
    played: int
    finished: list[int]  # the routes seen to their end


LESSON: Slot[SavedLesson] = Slot("2/lesson", SavedLesson, "lesson")

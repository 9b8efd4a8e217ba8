"""How far the player has got in a lesson, so that a reload does not start it over."""

from typing import NamedTuple

from solitaire._saves.document import Document, write
from solitaire._saves.game import read_attempt
from solitaire._saves.play import Attempt
from solitaire._saves.store import Slot


class LessonProgress(NamedTuple):
    link: str
    attempt: Attempt
    finished: list[int]  # the routes seen to their end

    def dump(self) -> str:
        moves, played = self.attempt
        return write(
            {"link": self.link, "moves": moves, "played": played, "finished": self.finished}
        )


def _load(saved: Document) -> LessonProgress:
    finished = [route for route in saved.get("finished", list) if type(route) is int]
    return LessonProgress(saved.get("link", str), read_attempt(saved), finished)


LESSON = Slot("2/lesson", _load, "lesson")

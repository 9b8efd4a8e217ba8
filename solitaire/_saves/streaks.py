"""All that streaks need to know of a stretch of games, so that the games can be forgotten."""

from typing import NamedTuple

from solitaire._saves.summary import Result


class Stretch(NamedTuple):
    head: int = 0  # the wins before its first loss
    tail: int = 0  # those after its last
    best: int = 0
    has_loss: bool = False

    def then(self, later: "Stretch") -> "Stretch":
        return Stretch(
            self.head if self.has_loss else self.head + later.head,
            later.tail if later.has_loss else self.tail + later.tail,
            max(self.best, later.best, self.tail + later.head),
            self.has_loss or later.has_loss,
        )


STRETCH_OF: dict[Result, Stretch] = {
    "won": Stretch(1, 1, 1),
    "lost": Stretch(has_loss=True),
    "assisted": Stretch(),
}

"""What can be wrong with input. Each message is one line that names the cause."""

from solitaire._core.messages import Message, say


class SolitaireError(ValueError):
    """Input that cannot be used. It is raised with a `Message`, or with plain text."""

    def __str__(self) -> str:
        if not (self.args and isinstance(self.args[0], dict)):
            return super().__str__()
        from solitaire._core.english import english  # the page never loads it

        return english(reason_for(self))


class BoardError(SolitaireError):
    """Board text that is not a position of the game."""


class OtherGamesBoard(BoardError):
    """The text is not this game's board, so another game's error may say more."""


class MoveError(SolitaireError):
    """A move that cannot be read, or that the rules refuse."""


def reason_for(error: SolitaireError) -> Message:
    reason: Message | str = error.args[0]
    return say("text", text=reason) if isinstance(reason, str) else reason

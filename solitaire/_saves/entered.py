"""A game from elsewhere, whose hidden cards the player names as they turn up."""

from collections import Counter
from contextlib import suppress
from itertools import count

from solitaire._core.cards import NAMES, UNKNOWN, Card, Cards
from solitaire._core.errors import MoveError
from solitaire._core.game import Variant
from solitaire._core.messages import card_name, say
from solitaire._core.state import Move, State
from solitaire._games import variant_at
from solitaire._notation.board import read_board, write_board
from solitaire._notation.moves import read_move
from solitaire._saves.document import Document, write
from solitaire._saves.game import SavedGame, read_attempt
from solitaire._saves.play import AUTOMATIC, Attempt
from solitaire._saves.store import Slot


def _filled(board: State, answers: dict[Card, Card], rest: Card | None = None) -> State:
    """Each unknown card gets a negative number of its own, by which an answer finds it."""
    numbers = count(UNKNOWN - 1, -1)

    def known(card: Card) -> Card:
        if card != UNKNOWN:
            return card
        number = next(numbers)
        return answers.get(number, number if rest is None else rest)

    def pile(cards: Cards) -> Cards:
        return tuple(map(known, cards))

    return board._replace(
        columns=tuple(map(pile, board.columns)), stock=pile(board.stock), waste=pile(board.waste)
    )


class EnteredGame(SavedGame):
    """Its origin is the board with every answer written in, so Undo forgets none."""

    def __init__(
        self, variant: Variant, board: State, answers: dict[Card, Card], attempt: Attempt
    ) -> None:
        super().__init__(variant, board)
        self.board = board
        self.answers = answers  # in the order given
        self._cut_short: Attempt | None = None  # by going back to change an answer
        self._play_through(attempt)

    @property
    def unseen(self) -> Counter[Card]:
        return Counter(self.rules.deck) - _filled(self.board, self.answers).counted()

    @property
    def awaited(self) -> list[tuple[str, int]]:
        return self.state.unknown_in_sight(self.previous or self.state)

    @property
    def has_room(self) -> bool:
        return super().has_room and not self.awaited

    def play(self, move: Move, automatic: bool = False) -> None:
        if self.awaited:
            raise MoveError(say("entry.answer_first"))
        super().play(move, automatic)

    def answer(self, card: Card) -> None:
        if card not in self.unseen:
            raise MoveError(say("entry.not_left", card=card_name(card)))
        pile, index = self.awaited[0]
        cards = self.state.face_down(pile) + self.state.face_up(pile)
        self.answers[cards[index]] = card
        attempt, self._cut_short = self._cut_short or self.attempt, None
        self._play_through(attempt)

    def forget(self, card: Card) -> None:
        """Go back to where this answer was given. Later moves return, if they are still legal."""
        given = [number for number, answer in self.answers.items() if answer == card]
        if given:
            del self.answers[given[-1]]
            self._cut_short = self._cut_short or self.attempt
            self._play_through(self.attempt)
            if not self.awaited:
                self._cut_short = None

    def take_back(self) -> None:
        self._cut_short = None
        self.undo()

    def _play_through(self, attempt: Attempt) -> None:
        kinds = list(self.unseen)
        self.origin = _filled(self.board, self.answers, kinds[0] if len(kinds) == 1 else None)
        self.take_up(Attempt())
        with suppress(MoveError):
            for word in attempt.moves.split():
                move = read_move(self.rules, self.state, word.removeprefix(AUTOMATIC))
                self.play(move, word.startswith(AUTOMATIC))
        self.count = min(self.count, attempt.played)

    def dump(self) -> str:
        moves, played = self.attempt
        return write(
            {
                "variant": self.variant.key,
                "board": write_board(self.rules, self.board),
                "answers": [
                    {"unknown": UNKNOWN - number, "card": NAMES[card]}
                    for number, card in self.answers.items()
                ],
                "moves": moves,
                "played": played,
            }
        )


def _load(saved: Document) -> EnteredGame:
    variant = variant_at(saved.get("variant", str))
    board = read_board(variant, saved.get("board", str))
    answers = {
        UNKNOWN - answer.get("unknown", int): NAMES.index(answer.one_of("card", tuple(NAMES)))
        for answer in saved.parts("answers")
    }
    extra = _filled(board, answers).counted() - Counter(variant.rules.deck)
    saved.check("answers", max(extra, default=UNKNOWN) < 0)
    return EnteredGame(variant, board, answers, read_attempt(saved))


ENTERED = Slot("2/entered", _load, "entry")

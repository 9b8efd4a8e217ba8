"""An easier game, in which any card of the talon is in play. What is lost there is lost."""

from collections.abc import Generator, Iterator

from solitaire._core.cards import KING
from solitaire._core.work import PAUSE_EVERY, Workspace
from solitaire._games.peaks.shape import ALL_PLACES, bits
from solitaire._games.pyramid.deck import Deck


class OpenTalon:
    """Order is no matter here, so the talon's cards of a rank are always its first few."""

    def __init__(self, deck: Deck, workspace: Workspace) -> None:
        self._deck = deck
        self._known, self._reordered = workspace.table(), workspace.table()
        self._expanded = 0

    def can_clear(self, cards: int) -> Generator[int, None, bool]:
        known, start = self._known, cards & ALL_PLACES | self._in_order(cards & ~ALL_PLACES)
        path = [] if start in known else [(start, self._following(start))]
        while path:
            here, following = path[-1]
            after = next(following, None)
            if after is None:
                known[here] = False
                path.pop()
            elif not after & ALL_PLACES or known.get(after):
                known.update((passed, True) for passed, _ in path)
                break
            elif after not in known:
                path.append((after, self._following(after)))
                self._expanded += 1
                if self._expanded % PAUSE_EVERY == 0:
                    yield PAUSE_EVERY
        return bool(known[start])

    def _in_order(self, talon: int) -> int:
        found: int | None = self._reordered.get(talon)
        if found is None:
            found = 0
            for of_rank in self._deck.of_rank[1:KING]:
                count = (talon & of_rank).bit_count()
                found |= sum(list(bits(of_rank & ~ALL_PLACES))[:count])
            self._reordered[talon] = found
        return found

    def _following(self, cards: int) -> Iterator[int]:
        deck, pyramid, talon = self._deck, cards & ALL_PLACES, cards & ~ALL_PLACES
        _, uncovered = deck.settled(pyramid)
        for card in bits(uncovered):
            for partner in bits(deck.partners[card] & uncovered & card - 1):
                yield deck.settled(pyramid ^ card ^ partner)[0] | talon
        for card in bits(uncovered):
            if spare := deck.partners[card] & talon:
                yield deck.settled(pyramid ^ card)[0] | talon ^ 1 << spare.bit_length() - 1

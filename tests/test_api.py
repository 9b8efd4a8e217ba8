"""The public API as released. It may grow; nothing here may change."""

import inspect
import pickle

import pytest

import solitaire

SIGNATURES = {
    "deal": "game, number, option=None",
    "read_board": "game, text, option=None",
    "solve": "position, *, seconds=None, positions=None",
}


@pytest.mark.parametrize(("name", "released"), SIGNATURES.items())
def test_functions_keep_their_arguments(name, released):
    signature = inspect.signature(getattr(solitaire, name))
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    assert str(inspect.Signature(bare)).startswith(f"({released}")


def test_a_position_keeps_its_members():
    position = solitaire.deal("klondike", 24, option=3)
    assert (position.game, position.option, position.won, position.score) == (
        "klondike",
        3,
        False,
        0,
    )
    assert position.play(moves="s wh").board.startswith("Foundations: H-0 C-0 D-A S-0\nTalon: ")
    assert "s" in position.legal_moves() and solitaire.deal("freecell", 1).option is None
    assert (
        len({position, pickle.loads(pickle.dumps(position)), solitaire.deal("klondike", 24)}) == 2
    )
    assert solitaire.Solution._fields == ("verdict", "moves", "states", "seconds", "best")


def test_errors_keep_their_family_and_their_text():
    assert issubclass(solitaire.SolitaireError, ValueError)
    assert str(solitaire.SolitaireError("my own")) == "my own"
    for kind, call, text in (
        (
            solitaire.SolitaireError,
            lambda: solitaire.deal("freecell", 1, 2),
            "FreeCell has no option.",
        ),
        (
            solitaire.SolitaireError,
            lambda: solitaire.deal("spider", 1, 3),
            "The suits must be 1, 2 or 4, not '3'.",
        ),
        (
            solitaire.BoardError,
            lambda: solitaire.read_board("ember", ""),
            "The board text is empty.",
        ),
        (
            solitaire.MoveError,
            lambda: solitaire.deal("ember", 1).play("ab"),
            "Move 1, 'ab': There is no card there to move.",
        ),
    ):
        with pytest.raises(solitaire.SolitaireError) as caught:
            call()
        assert (type(caught.value), caught.value.args, str(caught.value)) == (kind, (text,), text)


def test_the_records_keep_all_their_fields():
    advice = solitaire.Advice("s", 0.5, expected=-7.0)
    assert repr(advice) == "Advice(moves='s', chance=0.5, expected=-7.0)"
    assert advice._replace(moves="").expected == -7.0 and advice != solitaire.Advice("s", 0.5)
    graded = solitaire.ReviewedMove("1a", 0, "blunder", "2a", 1, "covered", "Because.")
    assert graded._replace(move="1b")[4:] == (1, "covered", "Because.")

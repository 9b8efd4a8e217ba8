"""A game may have several named options, and may share a name with another game's."""

import pytest

import solitaire
from solitaire._cli import main
from solitaire._games import GAMES, variant_at, variant_with
from solitaire._notation.links import deal_link, read_link
from solitaire._parts.game import Game, Variant
from solitaire._parts.options import Option


@pytest.fixture(autouse=True)
def cousin(monkeypatch):
    def build(options):
        parts = vars(variant_with("klondike", 3))
        shared = {name: parts[name] for name in ("judge", "notation", "layout", "solver")}
        return Variant(game, options, **shared)

    options = (
        Option("draw", (2, 3), 3),
        Option("turns", (None, 1), None),
        Option("pay", ("no", "yes"), "no"),
    )
    game = Game("cousin", options, build)
    monkeypatch.setitem(GAMES, game.name, game)


def test_links_and_keys_state_the_first_option_and_any_other_that_is_not_the_default():
    plain, paid = variant_with("cousin"), variant_with("cousin", 2, pay="yes")
    assert (plain.key, paid.key) == ("cousin/3", "cousin/2/pay=yes")
    assert deal_link(paid, 5) == "#game=cousin&draw=2&pay=yes&deal=5"
    assert read_link(deal_link(paid, 5)).variant is variant_at(paid.key) is paid
    assert solitaire.deal("cousin", 1, turns=1) != solitaire.deal("cousin", 1)


def test_each_game_checks_a_shared_flag_against_its_own_values(capsys):
    assert main(["deal", "cousin", "1", "--draw", "2", "--turns", "1", "--pay", "yes"]) == 0
    for wrong, cause in ((["--draw", "2"], "must be 1 or 3"), (["--turns", "1"], "has no --turns")):
        with pytest.raises(SystemExit, match="2"):
            main(["deal", "klondike", "1", *wrong])
        assert cause in capsys.readouterr().err

from argparse import ArgumentParser
from pathlib import Path

from solitaire._games.klondike import coach
from tools.klondike_trainer.calibration import calibrate
from tools.klondike_trainer.export import weights_file
from tools.klondike_trainer.network import keep_to_bytes, untrained
from tools.klondike_trainer.self_play import practise, seed_deals

ROUNDS = 50
FIRST_RATE = {3: 0.0015, 1: 0.0009}  # by the draw: a longer training can afford smaller steps
CALIBRATION_GAMES = 2000


def train(draw: int, games: int, seed: int) -> bytes:
    network = untrained(seed)
    seed_deals(seed)
    for done in range(ROUNDS):
        rate = FIRST_RATE[draw] * (1 - done / ROUNDS) ** 2
        wins = practise(network, draw, games // ROUNDS, rate)
        keep_to_bytes(network)
        print(f"Draw {draw}, round {done + 1}: {wins * ROUNDS / games:.1%} won", flush=True)
    return weights_file(network, *calibrate(network, draw, CALIBRATION_GAMES))


parser = ArgumentParser(prog="python -m tools.klondike_trainer")
parser.add_argument("--draw3", type=int, metavar="GAMES", help="to learn draw 3 from")
parser.add_argument("--draw1", type=int, metavar="GAMES", help="to learn draw 1 from")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--out", type=Path, default=Path(coach.__file__).parent, help="a folder")
options = parser.parse_args()
for draw, games in ((3, options.draw3), (1, options.draw1)):
    if games:
        (options.out / f"weights-draw{draw}.bin").write_bytes(train(draw, games, options.seed))

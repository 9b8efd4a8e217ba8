"""python -m tools.reader: draws the pictures, trains both networks, and writes their file."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from tools.reader import MODEL
from tools.reader.networks import FINDER, NAMER, Network
from tools.reader.scenes import samples

_HELD_OUT = 500  # samples


def _finder_loss(found: Tensor, wanted: Tensor) -> Tensor:
    heat, near = wanted[:, :2], (wanted[:, :2].amax(1, keepdim=True) > 0.2).float()
    misses = binary_cross_entropy_with_logits(found[:, :2], heat, reduction="none")
    focused = misses * (found[:, :2].sigmoid() - heat).abs()
    return (4 * focused.sum() + ((found[:, 2:] - wanted[:, 2:]).abs() * near).sum()) / near.sum()


def _namer_loss(found: Tensor, cards: Tensor) -> Tensor:
    ranks, suits = found.flatten(1).split((13, 4), 1)
    return cross_entropy(ranks, cards.long() // 4, label_smoothing=0.01) + cross_entropy(
        suits, cards.long() % 4, label_smoothing=0.01
    )


def _as_input(pictures: np.ndarray) -> Tensor:
    return torch.from_numpy(pictures).permute(0, 3, 1, 2) / 255 - 0.5


def train(
    network: Network,
    pairs: list,
    loss_of: Callable[[Tensor, Tensor], Tensor],
    batch: int,
    passes: int,
) -> None:
    pictures, answers = (np.stack(part) for part in zip(*pairs, strict=True))
    steps, random = passes * len(pairs) // batch, np.random.default_rng(1)
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=steps, pct_start=0.15
    )
    for step in range(1, steps + 1):
        chosen = random.integers(_HELD_OUT, len(pairs), batch)
        contrast, light = (
            0.8 + 0.35 * torch.rand(batch, 1, 1, 1),
            0.025 * torch.randn(batch, 3, 1, 1),
        )
        # Twice as quick, but the gradients of the finder's dilated layers would be NaN.
        with torch.autocast("cpu", torch.bfloat16, enabled=network.pools):
            found = network(_as_input(pictures[chosen]) * contrast + light)
        loss_of(found.float(), torch.from_numpy(answers[chosen]).float()).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % (steps // 10) == 0:
            with torch.no_grad():
                found = network.eval()(_as_input(pictures[:_HELD_OUT]))
            loss = loss_of(found, torch.from_numpy(answers[:_HELD_OUT]).float())
            print(f"step {step} of {steps}: loss {loss:.3f} on samples held out", flush=True)
            network.train()


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.reader")
    parser.add_argument("--scenes", type=int, default=15_000)
    parser.add_argument("--out", type=Path, default=MODEL)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    drawn = [samples(seed) for seed in range(options.scenes)]
    finder, namer = Network(FINDER, pools=False), Network(NAMER, pools=True)
    train(finder, [patch for patch, _ in drawn], _finder_loss, batch=16, passes=5)
    train(
        namer, [index for _, indices in drawn for index in indices], _namer_loss, batch=64, passes=6
    )
    options.out.write_bytes(finder.packed() + namer.packed())


if __name__ == "__main__":
    main()

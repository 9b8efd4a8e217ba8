"""The finder marks cards' corners, and the namer reads an index. Both are only convolutions."""

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

# Each layer: channels out, kernel, stride, dilation
FINDER = ((12, 5, 2, 1), (24, 3, 2, 1), (24, 3, 1, 1), (24, 3, 1, 2), (24, 3, 1, 3), (5, 1, 1, 1))
# Its last layer works on the greatest value of each channel, and gives 13 ranks and 4 suits.
NAMER = (
    (16, 5, 2, 1),
    (32, 3, 2, 1),
    (40, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 1, 1),
    (128, 1, 1, 1),
    (17, 1, 1, 1),
)


class Network(nn.Module):
    def __init__(self, layers: tuple[tuple[int, int, int, int], ...], pools: bool) -> None:
        super().__init__()
        inputs, self.pools = (3, *(layer[0] for layer in layers)), pools
        self.convolutions = nn.ModuleList(
            nn.Conv2d(count, out, kernel, stride, dilation * (kernel // 2), dilation)
            for count, (out, kernel, stride, dilation) in zip(inputs, layers, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(count) for count in inputs[1:-1])

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        for convolution, norm in zip(self.convolutions, self.norms, strict=False):
            pixels = norm(convolution(pixels)).relu()
        return self.convolutions[-1](pixels.amax((2, 3), keepdim=True) if self.pools else pixels)

    def packed(self) -> bytes:
        """A count of layers. Each has five sizes, float scales and biases, and byte weights."""
        self.eval()
        *hidden, last = self.convolutions
        parts = [bytes([len(self.convolutions)])]
        for layer in [*map(fuse_conv_bn_eval, hidden, self.norms), last]:
            weights = layer.weight.detach().numpy()
            scales = np.abs(weights).max((1, 2, 3)) / 127
            sizes = layer.kernel_size[0], layer.stride[0], layer.dilation[0]
            parts += [
                bytes([layer.in_channels, layer.out_channels, *sizes]),
                np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4").tobytes(),
                (weights.transpose(2, 3, 1, 0) / scales).round().astype(np.int8).tobytes(),
            ]
        return b"".join(parts)

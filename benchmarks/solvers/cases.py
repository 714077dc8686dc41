"""The convolutions that are priced: each layer of a network, in every type, layout and pass."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple


class Layer(NamedTuple):
    channels: int
    size: int
    filters: int
    window: int
    stride: int
    repeats: int
    groups: int = 1


# fmt: off
RESNET50 = [Layer(*row) for row in [
    (3, 224, 64, 7, 2, 1), (64, 56, 64, 1, 1, 1), (64, 56, 64, 3, 1, 3), (64, 56, 256, 1, 1, 4),
    (256, 56, 64, 1, 1, 2), (256, 56, 128, 1, 1, 1), (128, 56, 128, 3, 2, 1), (256, 56, 512, 1, 2, 1),
    (128, 28, 512, 1, 1, 4), (512, 28, 128, 1, 1, 3), (128, 28, 128, 3, 1, 3), (512, 28, 256, 1, 1, 1),
    (256, 28, 256, 3, 2, 1), (512, 28, 1024, 1, 2, 1), (256, 14, 1024, 1, 1, 6), (1024, 14, 256, 1, 1, 5),
    (256, 14, 256, 3, 1, 5), (1024, 14, 512, 1, 1, 1), (512, 14, 512, 3, 2, 1), (1024, 14, 2048, 1, 2, 1),
    (512, 7, 2048, 1, 1, 3), (2048, 7, 512, 1, 1, 2), (512, 7, 512, 3, 1, 2),
]]
MOBILENET_V2_DEPTHWISE = [
    Layer(channels, size, channels, 3, stride, repeats, groups=channels)
    for channels, size, stride, repeats in [
        (32, 112, 1, 1), (96, 112, 2, 1), (144, 56, 1, 1), (144, 56, 2, 1), (192, 28, 1, 2),
        (192, 28, 2, 1), (384, 14, 1, 4), (576, 14, 1, 2), (576, 14, 2, 1), (960, 7, 1, 3),
    ]
]
# fmt: on
BATCH = 64
NETWORKS = {"resnet50": RESNET50, "depthwise": MOBILENET_V2_DEPTHWISE}
# The compute units of an MI300X, and of an MI210 or one die of an MI250.
GPUS = {"gfx942": 304, "gfx90a": 104}
# Each with its spelling in MIOpen's database.
TYPES = {"float": "FP32", "half": "FP16", "bfloat16": "BF16"}
LAYOUTS = {"NCHW": "NCHW", "NHWC": "NHWC-NHWC-NHWC"}
PASSES = {"forward": "F", "data": "B", "filter": "W"}
# How networks.cu chooses its algorithm.
WAYS = ["v7", "find", "algo0", "algo1"]
AXES: list[Collection[str]] = [NETWORKS, GPUS, TYPES, LAYOUTS, PASSES, WAYS]


class Row(NamedTuple):
    """One pass over all layers of a network."""

    network: str
    gpu: str
    type: str
    layout: str
    direction: str
    way: str

    @property
    def is_deterministic(self) -> bool:
        return self.way == "algo1" and self.direction != "forward"


@dataclass(frozen=True)
class Case:
    row: Row
    layer: Layer

    @property
    def line(self) -> str:
        """As layer.h reads it."""
        row, layer = self.row, self.layer
        lengths = [BATCH, layer.channels, layer.size, layer.filters, layer.window, layer.stride, layer.groups]
        return " ".join([*map(str, lengths), row.type, row.layout, row.direction])

    @property
    def key(self) -> str:
        """As MIOpen's database names it."""
        row, layer = self.row, self.layer
        output = (layer.size - 1) // layer.stride + 1
        x, y = f"{layer.channels}-{layer.size}-{layer.size}", f"{layer.filters}-{output}-{output}"
        first, second = (x, y) if row.direction == "forward" else (y, x)
        window, pad, stride = (f"{n}x{n}" for n in (layer.window, layer.window // 2, layer.stride))
        form = f"{LAYOUTS[row.layout]}-{TYPES[row.type]}-{PASSES[row.direction]}"
        groups = f"_g{layer.groups}" if layer.groups > 1 else ""
        return f"{first}-{window}-{second}-{BATCH}-{pad}-{stride}-1x1-0-{form}{groups}"


def cases_of(words: Collection[str]) -> list[Case]:
    """An axis of which no word is named is taken whole."""
    chosen = [[word for word in axis if word in words] or list(axis) for axis in AXES]
    rows = [Row(*labels) for labels in product(*chosen)]
    return [Case(row, layer) for row in rows for layer in NETWORKS[row.network]]

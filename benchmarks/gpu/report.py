"""Makes Markdown tables of the rows that driver/main.cu prints."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

# Calls that touch each element once, and so could run at the speed of a copy.
STREAMING = re.compile(
    "ReLU (for|back)ward|sigmoid|swish|(Add|Op|Scale|Set|Transform)Tensor|(log )?softmax|dropout"
    "|batch norm inference"
)
# By how their calls' names start.
FAMILIES = {
    "Activation": "ReLU (for|back)ward|sigmoid|swish",
    "Add, Op, Scale, Set and Transform": "(Add|Op|Scale|Set|Transform)Tensor",
    "Reductions and bias gradients": "ReduceTensor|ConvolutionBackwardBias",
    "Softmax": "(log )?softmax",
    "Dropout": "dropout",
    "Batch norm": "batch norm",
    "Pooling": ".*pool",
    "LRN": "LRN",
    "Spatial transformer": "sampler|grid",
    "Convolutions in double": "convolution",
    "CTC loss": "CTC",
    "RNNs, step by step": ".*(LSTM|GRU|RNN)",
    "Attention": "attention",
    "Graphs of attention": "graph of .*attention",
    "Other graphs": "graph of (?!.*attention)",
}
LARGE_BYTES = 50e6
LONG_MICROSECONDS = 50
SLOWEST_LISTED = 12
TOLERANCE_BY_ELEMENT_BYTES = {2: 1e-2, 4: 2e-4, 8: 1e-10}
TOLERANCE_OF_RANDOM_NORMS = 5e-2
# cuDNN's gradient of a CTC loss over hundreds of steps is less exact than its other results.
CTC_SLACK = 5


@dataclass(frozen=True)
class Result:
    call: str
    shape: str
    variant: str
    element_bytes: int
    is_random: bool
    in_plain_step: int
    in_fused_step: int
    device: str
    bytes_per_us: float
    bytes: float
    launches: int
    uses_miopen: bool
    bridge_us: float
    cudnn_us: float
    difference: float
    small_difference: float
    repeats: bool

    @property
    def name(self) -> str:
        return f"{self.call}, {self.shape}, {self.variant}"

    @property
    def ratio(self) -> float:
        return self.bridge_us / self.cudnn_us

    @property
    def worst_difference(self) -> float:
        return max(self.difference, self.small_difference)

    @property
    def agrees(self) -> bool:
        exact = TOLERANCE_BY_ELEMENT_BYTES[self.element_bytes] * (CTC_SLACK if "CTC" in self.call else 1)
        return self.worst_difference <= (TOLERANCE_OF_RANDOM_NORMS if self.is_random else exact)

    @property
    def is_double_convolution(self) -> bool:
        return self.call.startswith("convolution") and self.element_bytes == 8

    def share_of_limit(self, microseconds: float) -> float:
        return self.bytes / self.bytes_per_us / microseconds


def read(path: Path) -> list[Result]:
    return [Result(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def median_ratio(results: list[Result]) -> str:
    return f"{median(result.ratio for result in results):.2f}, of {len(results)} cases"


def worst_ratio(results: list[Result]) -> str:
    worst = max(results, key=lambda result: result.ratio)
    return f"{worst.ratio:.2f}: {worst.name}"


def median_share(results: list[Result]) -> str:
    ours = median(result.share_of_limit(result.bridge_us) for result in results)
    theirs = median(result.share_of_limit(result.cudnn_us) for result in results)
    return f"{ours:.0%}, of {len(results)} cases; cuDNN has {theirs:.0%}"


def step_ratio(calls: list[Result]) -> str:
    ours, theirs = sum(call.bridge_us for call in calls), sum(call.cudnn_us for call in calls)
    return f"{ours / theirs:.2f}: {ours / 1000:.1f} ms against {theirs / 1000:.1f}, in {len(calls)} calls"


def measures(results: list[Result]) -> str:
    own = [result for result in results if not result.uses_miopen]
    long = [result for result in own if result.bridge_us > LONG_MICROSECONDS]
    launching = [result for result in results if result.launches]
    in_float = [result for result in launching if result.variant == "float NCHW"]
    rows: list[tuple[str, Callable[[list[Result]], str], list[Result], str]] = [
        ("Median ratio of the cases on own kernels", median_ratio, own, "1.0"),
        (
            "Worst ratio, where the bridge takes over 50 µs",
            worst_ratio,
            [result for result in long if not result.is_double_convolution],
            "3",
        ),
        (
            "The same for convolutions in double",
            worst_ratio,
            [result for result in long if result.is_double_convolution],
            "6",
        ),
        (
            "Element-wise, transform and softmax cases over 50 MB: median share of the limit",
            median_share,
            [result for result in own if STREAMING.match(result.call) and result.bytes > LARGE_BYTES],
            "70%",
        ),
        (
            "ResNet-50's step without convolutions, float NCHW",
            step_ratio,
            [result for result in in_float for _ in range(result.in_plain_step)],
            "1.0",
        ),
        (
            "The same in half NHWC with the fused calls",
            step_ratio,
            [result for result in launching for _ in range(result.in_fused_step)],
            "1.3",
        ),
    ]
    cells = (
        [name, describe(cases) if cases else "not run", target] for name, describe, cases, target in rows
    )
    return table(["Measure", "Result", "Target"], cells)


def families_table(results: list[Result]) -> str:
    rows = []
    for family, calls in FAMILIES.items():
        ratios = [
            result.ratio for result in results if re.match(calls, result.call) and not result.uses_miopen
        ]
        if ratios:
            rows.append([family, str(len(ratios)), f"{median(ratios):.2f}", f"{max(ratios):.2f}"])
    return table(["Family", "Cases", "Median ratio", "Worst ratio"], rows)


def case_cells(result: Result) -> list[str]:
    case, cudnn = [result.call, result.shape, result.variant], f"{result.cudnn_us:.1f}"
    if not result.launches:
        return [*case, "MIOpen", "0", "", cudnn, "", "", "", "", ""]
    launches, bridge, ratio = str(result.launches), f"{result.bridge_us:.1f}", f"{result.ratio:.2f}"
    if result.uses_miopen:
        return [*case, "both", launches, f">{bridge}", cudnn, f">{ratio}", "", "", "", ""]
    shares = [f"{result.share_of_limit(time):.0%}" for time in (result.bridge_us, result.cudnn_us)]
    checks = [f"{result.worst_difference:.0e}", "yes" if result.repeats else "no"]
    return [*case, "own", launches, bridge, cudnn, ratio, *shares, *checks]


def cases_table(results: Iterable[Result]) -> str:
    header = ["Call", "Shape", "Variant", "Who", "Own launches", "Bridge µs", "cuDNN µs", "Ratio"]
    header += ["Bridge, of limit", "cuDNN, of limit", "Difference", "Same bits twice"]
    return table(header, map(case_cells, results))


def summary(results: list[Result]) -> str:
    if not results:
        return "No case ran.\n"
    device = f"{results[0].device}. A copy moves {results[0].bytes_per_us / 1000:.0f} GB/s."
    slowest = sorted(results, key=lambda result: -result.ratio)[:SLOWEST_LISTED]
    overview = f"{measures(results)}\n{families_table(results)}"
    return f"{device}\n\n{overview}\nThe worst ratios:\n\n{cases_table(slowest)}"


def page(results: list[Result]) -> str:
    return f"{summary(results)}\nAll cases:\n\n{cases_table(sorted(results, key=lambda result: result.call))}"

"""Times whole processes side by side: python -m benchmarks.translator [PART...]"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

from hipify_dnn._core.languages import language_of
from hipify_dnn._syntax.lexer import lex
from hipify_dnn._translate.gate import words_in
from tests.support import toolchain
from tests.support.programs import PROJECT, SYNTHETIC
from tests.translate.pathological import INPUTS

TOOL = Path(sys.executable).with_name("hipify-dnn")
_SOURCES = (".c", ".cpp", ".cu", ".h")
_MEGABYTE = 1_000_000
_RUNS = 7
_TURNS = 5
_DENSE_FILE = (
    b"#include <cudnn.h>\n"
    + b"""
void layer(cudnnHandle_t h, float* x, float* y) {
    cudnnTensorDescriptor_t xd, yd;
    CHECK(cudnnCreateTensorDescriptor(&xd));
    CHECK(cudnnCreateTensorDescriptor(&yd));
    CHECK(cudnnSetTensor4dDescriptor(xd, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, 28, 28));
    CHECK(cudnnSetTensor4dDescriptor(yd, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, 28, 28));
    CHECK(cudnnSoftmaxForward(h, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, &one, xd, x, &zero, yd, y));
    cudaMemcpy(out, y, bytes, cudaMemcpyDeviceToHost);
    CHECK(cudnnDestroyTensorDescriptor(xd));
}
"""
    * 10
)

Row = tuple[str, str, str]
"""The cells under a part's heading."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """Of the largest process."""


def measure(*command: object, runs: int = _RUNS, before: Callable[[], object] = lambda: None) -> Cost:
    """The median of several runs. A child's peak memory starts at its parent's, so GNU time reads it."""
    costs = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        done = subprocess.run(["time", "-f%M", *map(str, command)], capture_output=True, errors="replace")
        seconds = time.perf_counter() - start
        if done.returncode > 1:
            raise SystemExit(f"{command[0]} failed: {done.stderr}")
        costs.append(Cost(seconds, int(done.stderr.split()[-1]) * 1024 / _MEGABYTE))
    return median_low(costs)


def cudnn_files(*roots: Path) -> list[bytes]:
    paths = sorted(path for root in roots for path in root.rglob("*") if path.suffix in _SOURCES)
    return [data for path in paths if path.is_file() and b"cudnn" in (data := path.read_bytes())]


def write_tree(name: str, texts: Sequence[bytes], count: int) -> Path:
    """No two files are alike, so no cache of results could help."""
    for number, text in enumerate(islice(cycle(texts), count)):
        path = Path(name, str(number // 50), f"{number}.cu")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"// File %d\n%s" % (number, text))
    return Path(name)


def translate(source: Path, *flags: str, runs: int = _RUNS) -> Cost:
    command = TOOL, "translate", source, "-o", "out", *flags
    return measure(*command, runs=runs, before=lambda: shutil.rmtree("out", True))


def hipify_seconds(texts: Sequence[bytes], *flags: str) -> float:
    files = sorted(write_tree("sample", texts, len(texts)).rglob("*.cu"))
    seconds = measure("perl", toolchain.hipify_perl(), "-miopen", *flags, "-inplace", *files, runs=1).seconds
    shutil.rmtree("sample")
    return seconds


def thousand_files() -> dict[str, list[bytes]]:
    real = [toolchain.debian_source(name) for name in ("darknet", "dlib", "opencv")]
    trees = {"synthetic": cudnn_files(SYNTHETIC), "real": cudnn_files(*real), "dense": [_DENSE_FILE]}
    return {name: list(islice(cycle(originals), 1000)) for name, originals in trees.items()}


def against_hipify() -> Iterator[Row]:
    for name, texts in thousand_files().items():
        size = sum(map(len, texts))
        tree = write_tree(name, texts, len(texts))
        # In turns, so that both meet the same load on a shared machine.
        start_up, times, quiet = hipify_seconds([b""], "-quiet-warnings"), [], 0.0
        for turn in range(_TURNS):
            times += (translate(tree, runs=1).seconds for _ in range(2))
            quiet += hipify_seconds(texts[turn::_TURNS], "-quiet-warnings") - start_up
        ours = median_low(times)
        yield f"translate 1,000 {name} files, {size / _MEGABYTE:.1f} MB", f"{ours:.2f} s", ""
        yield (
            "… hipify-perl `-quiet-warnings`",
            f"{quiet:.0f} s: {quiet / ours:.0f} times as long",
            "at least 30 times",
        )
        # With its warnings it would take hours, so it gets one file and is scaled by size.
        sample = sorted(texts, key=len)[len(texts) // 2]
        usual = (hipify_seconds([sample]) - start_up) * size / len(sample)
        yield "… hipify-perl, scaled from one file", f"{usual:,.0f} s: {usual / ours:,.0f} times as long", ""


def against_grep() -> Iterator[Row]:
    tree = toolchain.debian_source("opencv")
    ours, theirs = measure(TOOL, "check", tree).seconds, measure("grep", "-rIi", "-c", "cudnn", tree).seconds
    yield "check OpenCV", f"{ours:.2f} s, grep {theirs:.2f} s: {ours / theirs:.1f} times as long", "10 times"


def floor() -> Iterator[Row]:
    """The work that comes before any rule, in CPU time."""

    def row(task: str, work: Callable[[Any], object], inputs: Sequence[object]) -> Row:
        seconds = timeit.timeit(lambda: deque(map(work, inputs), 0), number=1, timer=time.process_time)
        return task, f"{seconds:.2f} s on one core", ""

    for name, texts in thousand_files().items():
        yield row(f"only lex and index 1,000 {name} files", lambda text: lex(text).by_text, texts)
    paths = toolchain.debian_source("opencv").rglob("*")
    sources = [path for path in paths if language_of(path.name) == "c" and path.is_file()]
    yield row(
        "only read OpenCV's sources and split them into words", lambda it: words_in(it.read_bytes()), sources
    )


def start_up() -> Iterator[Row]:
    python = measure(sys.executable, "-c", "pass", runs=20).seconds
    ours = measure(TOOL, "check", SYNTHETIC / "lenet/lenet.cu", runs=20).seconds
    yield "check one small file", f"{ours * 1000:.0f} ms", f"{(5 * python + 0.4) * 1000:.0f} ms"


def scaling() -> Iterator[Row]:
    texts = cudnn_files(SYNTHETIC)
    trees = [write_tree(f"tree{count}", texts, count) for count in (1000, 10_000)]
    files = [Path("short.cu"), Path("long.cu")]
    whole = b"".join(texts)
    for path, size in zip(files, (_MEGABYTE // 2, 5 * _MEGABYTE), strict=True):
        path.write_bytes((whole * (size // len(whole) + 1))[:size])
    for name, inputs in (("10,000 files, against 1,000", trees), ("one file of 5 MB, against 0.5 MB", files)):
        small, large = (translate(path, runs=3) for path in inputs)
        figures = f"{large.seconds / small.seconds:.1f} times as long; "
        yield name, figures + f"{large.megabytes:.0f} MB, against {small.megabytes:.0f}", "11 times"


def bad_input() -> Iterator[Row]:
    for name, make in INPUTS.items():
        Path("bad.cu").write_bytes(make(1))
        costs = (translate(Path("bad.cu"), *flags, runs=1) for flags in ([], ["--plain"]))
        usual, plain = (f"{cost.seconds:.1f} s; {cost.megabytes:,.0f} MB" for cost in costs)
        yield name, usual, plain


PARTS = {part.__name__: part for part in (against_hipify, against_grep, floor, start_up, scaling, bad_input)}


def main() -> None:
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        raise SystemExit(f"{min(unknown)} is not one of {', '.join(PARTS)}")
    toolchain.debian.install_missing({"time": "time"})
    # As an installer would.
    compileall.compile_dir(PROJECT / "hipify_dnn", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or PARTS:
            heading = "Input | Usual | `--plain`" if name == "bad_input" else "Task | Measured | Target"
            print(f"\n| {heading} |\n|---|---|---|")
            for row in PARTS[name]():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

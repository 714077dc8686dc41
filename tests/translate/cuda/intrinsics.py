"""Evaluates CUDA's exact device functions on awkward values.

`python intrinsics.py OLD > NEW`, on a machine with nvcc and a GPU, records the calls that OLD lists.
"""

import itertools
import math
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

RECORDING = Path(__file__).with_name("recordings") / "intrinsics.txt"
HARNESS = Path(__file__).with_name("sources") / "intrinsics.h"

# Functions of several arguments take only the first values, in every combination.
COUNTS = {1: None, 2: 9, 3: 5}
REALS = [math.nan, 0.3, -1.7, 0.0, math.inf, -0.0, 1.0, -math.inf, 3e-5, 2.5, -2.5, 3.5, 2.75, -0.25, 300.7]
REALS += [-40000.0, 65504.0]
WIDE_REALS = [*REALS, 65519.0, 65520.0, -7e4, 3e9, -3e9, 5e9, 1e19, -1e19, 3e38, 1e-8, -1e-40, 1 + 2**-11]
WIDE_REALS += [1 + 2**-11 + 2**-40, 1 + 2**-8 + 2**-40, 1 + 2**-8 - 2**-40]
INTEGERS = [0, -1, 5, 0x89ABCDEF, 33, 2**31 - 1, -(2**31), 0x7531, 32, 2049, 2051, -2051, 257, -259, 65519]
INTEGERS += [65520, -70000, 2**24 + 2**16 + 1, 2**62 + 2**54 + 1, 2**63 - 1, 2**63, 2**53 + 1]


def _bits(format, values):
    return [int.from_bytes(struct.pack(format, value), "little") for value in values]


def _pairs(values):
    return [low | high << 16 for low, high in zip(values, [*values[2:5], *values], strict=False)]


HALVES, BFLOATS = _bits("<e", REALS), [bits >> 16 for bits in _bits("<f", WIDE_REALS)]
VALUES = {
    "float": _bits("<f", WIDE_REALS),
    "double": _bits("<d", WIDE_REALS),
    "__half": HALVES,
    "__half2": _pairs(HALVES),
    "__nv_bfloat16": BFLOATS,
    "__nv_bfloat162": _pairs(BFLOATS),
}


def read(path):
    """The results by call. In `__hne(a, b) with __half, __half`, the types are those of a, b and c."""
    return {
        call: results.split() for call, results in (it.split(":") for it in path.read_text().splitlines())
    }


def types_of(call):
    return call.partition(" with ")[2].split(", ")


def arguments_of(call):
    types = types_of(call)
    columns = (VALUES.get(type, [it % 2**64 for it in INTEGERS])[: COUNTS[len(types)]] for type in types)
    return list(itertools.product(*columns))


def source(calls):
    cases = []
    for number, call in enumerate(calls):
        names = (f"auto {it} = as<{type}>(r.{it});" for it, type in zip("abc", types_of(call), strict=False))
        cases.append(f"case {number}: {{ {' '.join(names)} return shown({call.partition(' with ')[0]}); }}\n")
    body = f"switch (r.call) {{\n{''.join(cases)}}}\nreturn 0;"
    return f"{HARNESS.read_text()}\n__device__ Bits result(const Request& r) {{\n{body}\n}}\n"


def evaluate(program, calls):
    rows = ((number, *it, 0, 0)[:4] for number, call in enumerate(calls) for it in arguments_of(call))
    requests = "".join("{} {} {} {}\n".format(*row) for row in rows)
    results = iter(subprocess.check_output([program], input=requests, text=True).split())
    return {call: [next(results) for _ in arguments_of(call)] for call in calls}


def record(calls):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.cu").write_text(source(calls))
        subprocess.check_call(["nvcc", "-arch=native", "main.cu", "-o", "main"], cwd=folder)
        for call, results in evaluate(Path(folder, "main"), calls).items():
            print(f"{call}:", *results)


if __name__ == "__main__":
    record(list(read(Path(sys.argv[1]))))

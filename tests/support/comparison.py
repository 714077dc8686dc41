"""Compares what a program printed with its recording. synthetic/common/results.h writes the lines."""

import math
from collections import Counter
from dataclasses import dataclass

# The error allowed, relative to the largest finite value of the recorded line.
TOLERANCES = {"double": 1e-9, "float": 1e-4, "half": 1e-2, "bfloat16": 4e-2}
EXACT = "exact"
SHOWN_VALUES = 8


@dataclass(frozen=True)
class Line:
    label: str
    precision: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text):
        """Any other line than "label: precision values..." is all label, so it must match as it is."""
        label, _, rest = text.rpartition(": ")
        precision, *values = rest.split() or [""]
        if label and (precision == EXACT or precision in TOLERANCES):
            return cls(label, precision, tuple(values))
        return cls(text, EXACT, ())


def _error(recorded, printed):
    if math.isfinite(recorded) and math.isfinite(printed):
        return abs(recorded - printed)
    return 0 if recorded == printed or (math.isnan(recorded) and math.isnan(printed)) else math.inf


def _canonical(word):
    """The sign of a zero or a NaN says nothing."""
    return word.lstrip("-") if word in ("-0", "-nan") else word


def _mismatches(recorded, printed):
    """The indices of values that are off, and a remark on how far."""
    if recorded.precision == EXACT:
        pairs = zip(recorded.values, printed.values, strict=True)
        return [index for index, (a, b) in enumerate(pairs) if _canonical(a) != _canonical(b)], ""
    wanted, got = ([float(word) for word in line.values] for line in (recorded, printed))
    limit = TOLERANCES[recorded.precision] * max(map(abs, filter(math.isfinite, wanted)), default=0)
    errors = list(map(_error, wanted, got))
    wrong = [index for index, error in enumerate(errors) if error > limit]
    return wrong, f", by up to {max(errors, default=0):.3g} where {limit:.3g} is allowed"


def _difference(recorded, printed):
    shapes = [f"{len(line.values)} {line.precision} values" for line in (recorded, printed)]
    if shapes[0] != shapes[1]:
        return f"{recorded.label}: cuDNN printed {shapes[0]}, this run {shapes[1]}"
    wrong, remark = _mismatches(recorded, printed)
    if not wrong:
        return None
    shown = wrong[:SHOWN_VALUES]
    rows = {
        "index": [str(index) for index in shown],
        "cuDNN": [recorded.values[index] for index in shown],
        "here": [printed.values[index] for index in shown],
    }
    table = "".join(f"\n  {name:5}" + "".join(f" {cell:>13}" for cell in row) for name, row in rows.items())
    return f"{recorded.label}: {len(wrong)} of {len(recorded.values)} values differ{remark}{table}"


def _read(text, who):
    """The lines by label, and what is wrong with the text on its own."""
    texts = [line for line in text.splitlines() if line.strip()]
    faults = [f"{who} printed {line}" for line in texts if line.startswith("FAILED")]
    lines = [Line.parse(line) for line in texts if not line.startswith("FAILED")]
    # A label that comes again is told apart by its count.
    seen, by_label = Counter(), {}
    for line in lines:
        seen[line.label] += 1
        by_label[line.label, seen[line.label]] = line
    return by_label, faults if lines else [*faults, f"{who} printed no result"]


def differences(recording, output):
    """One readable message for each fault. There is none if the output matches."""
    recorded, faults = _read(recording, "cuDNN")
    printed, own_faults = _read(output, "this run")
    faults += own_faults
    for key, line in recorded.items():
        faults.append(_difference(line, printed[key]) if key in printed else f"{line.label}: not printed")
    faults += [f"{line.label}: not in the recording" for key, line in printed.items() if key not in recorded]
    return list(filter(None, faults))

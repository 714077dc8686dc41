"""A recording or a cached object is out of date exactly when what it came from has changed."""

import pytest

from tests.support.fingerprint import fingerprint
from tests.support.programs import Program
from tests.support.record import source_hash

PROGRAM = """#include "own.h"
#include "../common/shared.h"
int main() { return puts("a // b" " c") + 1'000; }
"""
BRIDGE = """#define HIPIFY_DNN_MAJOR 9
#define HIPIFY_DNN_MINOR 20
#define HIPIFY_DNN_VERSION (HIPIFY_DNN_MAJOR * 10000)
#define HIPIFY_DNN_DATA_FLOAT 0
typedef int hipifyDnnMode_t;
int hipifyDnnUsed(
    int a);
int hipifyDnnUnused(int b);
"""


def write_tree(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def edited(files, old, new):
    assert any(old in text for text in files.values())
    return {name: text.replace(old, new) for name, text in files.items()}


@pytest.mark.parametrize(
    ("old", "new", "is_stale"),
    [
        ("{ return", "{  // why\n    /* it's so */ return", False),
        ('"a // b" " c"', '"a // b c"', False),
        (
            '#include "own.h"\n#include "../common/shared.h"',
            '#include "../common/shared.h"\n#include "own.h"',
            False,
        ),
        ("int shared", "long shared", False),
        ("int own", "long own", True),
        ("a // b", "a // x", True),
        ('" c"', '"c"', True),
        ("1'000", "1'001", True),
    ],
)
def test_recording(tmp_path, old, new, is_stale):
    files = {"family/x.cu": PROGRAM, "family/own.h": "int own;", "common/shared.h": "int shared;"}
    program = Program(tmp_path / "family/x.cu")
    write_tree(tmp_path, files)
    assert program.recording_fault() == "it has no recording"
    write_tree(tmp_path, {"family/x.expected": f"# format: 1\n# source: {source_hash(program.path)}\n"})
    write_tree(tmp_path, edited(files, old, new))
    assert program.recording_fault() == ("it has changed since it was recorded" if is_stale else None)


@pytest.mark.parametrize(
    ("old", "new", "is_stale"),
    [
        ("int b", "long b", False),
        ("int hipifyDnnUnused", "int hipifyDnnNew(void);\nint hipifyDnnUnused", False),
        ("MINOR 20", "MINOR 6", False),
        ("int a", "long a", True),
        ("MAJOR 9", "MAJOR 7", True),
        ("FLOAT 0", "FLOAT 1", True),
        ("typedef int", "typedef long", True),
        ("int inner", "long inner", True),
    ],
)
def test_object(tmp_path, old, new, is_stale):
    files = {
        "src/x.cpp": '#include "inner.h"\nint y = hipifyDnnUsed(HIPIFY_DNN_VERSION);',
        "src/inner.h": "#include <hipify_dnn_bridge.h>\n#define TYPE(T) HIPIFY_DNN_DATA_##T\nint inner;",
        "include/hipify_dnn_bridge.h": BRIDGE,
    }
    write_tree(tmp_path / "before", files)
    write_tree(tmp_path / "after", edited(files, old, new))
    before, after = (
        fingerprint(root / "src/x.cpp", [f"-I{root}/include"])
        for root in (tmp_path / "before", tmp_path / "after")
    )
    assert (before != after) == is_stale

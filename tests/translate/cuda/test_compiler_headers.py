import pytest

from tests.translate.cuda.helpers import Project

BOTH = '#include "cuda_side.h"\n#include "hip_side.h"\n'
FILES = {
    "cuda_side.h": "namespace a {\n#ifdef __CUDACC__\n__device__ void f() { return; }\n#endif\n}\n",
    "hip_side.h": "#ifdef __HIPCC__\n__device__ void f() { return; }\n#endif\n",
}
CUDA_BUILD = {"Makefile": "a: a.cu\n\tnvcc a.cu\n"}


def hidden(text):
    lines = text.splitlines()
    return [lines[number + 1] for number, line in enumerate(lines) if line.startswith("#if 0")]


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        (CUDA_BUILD, ['#include "hip_side.h"']),
        ({"config.h": "#define USE_ROCM 1"}, ['#include "cuda_side.h"']),
        ({**CUDA_BUILD, "hip_side.h": FILES["hip_side.h"] + "int shared;"}, []),
        ({**CUDA_BUILD, "a.cu": '#include "cuda_side.h"\n#if AMD\n#include "hip_side.h"\n#endif\n'}, []),
    ],
)
def test_only_the_header_of_the_side_that_is_built_stays(tmp_path, others, expected):
    assert hidden(Project(tmp_path, {**FILES, "a.cu": BOTH, **others})["a.cu"]) == expected

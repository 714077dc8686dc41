import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hipify_dnn import translate_source
from tests.translate.pieces import CUDA, SYNTAX

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map(b"".join)


@seeded
@example(b"k<< <cub::WarpReduce<cub::WarpReduce<>> >(", "a.cu", False)
@example(b"k<< <cub::WarpReduce<cub::WarpReduce<>> >(>> >(", "a.cu", False)
@example(b"// cudnnCreate", "a.cu", False)
@example(b"cub::WarpReduce<4)4)\n#include <cudnn.h>\n", "a.cu", False)
@example(b"#include <thrust/sort.h>\n__shfl_down_sync(m, ", "a.c", False)
@example(b"CUDNN_VERSION::cudnnCreate(&h); warpSize'__global__ cudnnCreate", "a.cu", True)
@example(b"#ifdef CUDNN_VERSION\n#else\ncudnnMakeFusedOpsPlan(d);\n#endif", "a.h", True)
@example(b"CUDNN_MAJOR cudnnActivationForward(h, a, &one, x, p, &zero, y, q){", "a.cu", True)
@example(b"::cudnnSetTensor4dDescriptor(d, ", "a.cu", True)
@example(b"__shfl_down_sync(m, cub::WarpReduce<>4) cub::WarpReduce<k<< <>> >(>> >(", "a.h", True)
@given(texts(SYNTAX + CUDA), st.sampled_from(["a.cu", "a.c", "a.h"]), st.booleans())
def test_only_edits_change_bytes_and_a_second_run_changes_nothing(source, name, plain):
    options = {"plain": plain, "annotate": plain}
    result = translate_source(source, name, **options)
    kept, position = [], 0
    for edit in result.edits:
        assert position <= edit.start <= edit.end
        kept += (source[position : edit.start], edit.replacement)
        position = edit.end
    assert b"".join(kept) + source[position:] == result.output
    assert translate_source(result.output, name, **options).output == result.output


@seeded
@given(texts(SYNTAX) | st.binary().filter(lambda data: not re.search(rb"(?i)cu|nv|__|max|min|\0", data)))
def test_input_without_cuda_comes_back_identical(rest):
    """The name at the start shows that the file was lexed."""
    result = translate_source(b"cudnnHandle_t h;\n" + rest, "a.cpp")
    assert (result.output, result.findings) == (b"miopenHandle_t h;\n" + rest, ())


@seeded
@given(texts([piece for piece in CUDA if not re.search(rb'[\n"/]', piece)] + [b" ", b"\xe9", b"(", b"#"]))
def test_comments_and_strings_are_kept(text):
    quoted = b'/* %s */ // %s\n"%s"; R"x(%s)x";' % (text, text, text, text)
    assert translate_source(quoted + b"cudnnHandle_t h;").output == quoted + b"miopenHandle_t h;"

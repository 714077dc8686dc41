"""Inputs that would take a careless translator quadratic time. Each is made at a scale, 1 being full size."""

CALL = b"cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, "


def _repeating(count, opening, middle=b"", closing=b"", head=b"", tail=b""):
    return lambda scale: head + opening * int(count * scale) + middle + closing * int(count * scale) + tail


def _numbered(count, line, head=b""):
    return lambda scale: head + b"".join(line.replace(b"@", b"%d" % n) for n in range(int(count * scale)))


INPUTS = {
    "200,000 nested brackets": _repeating(200_000, b"(", b"1", b")", head=CALL, tail=b");"),
    "50,000 nested calls": _repeating(50_000, CALL, b"1", b")"),
    "50,000 calls that never close": _repeating(50_000, CALL + b"\n"),
    "50,000 nested `#if`": _repeating(
        50_000, b"#if CUDNN_MAJOR > 7\ncudnnMakeFusedOpsPlan(d);\n", closing=b"#endif\n"
    ),
    "50,000 `#elif`": _numbered(50_000, b"#elif CUDNN_VERSION == @\ncudnnMakeFusedOpsPlan(d);\n", b"#if A\n"),
    "a condition of 200,000 `!(`": _repeating(
        200_000, b"!(", b"CUDNN_MAJOR", b")", head=b"#if ", tail=b"\ncudnnMakeFusedOpsPlan(d);\n#endif\n"
    ),
    "one line of 5 MB": _repeating(62_000, CALL + b"4); "),
    "5 MB of one-byte tokens": _repeating(5_000_000, b";", head=b"cudnnCreate(&h);"),
    "5 MB of open brackets": _repeating(5_000_000, b"(", head=CALL),
    "5 MB of `<`": _repeating(5_000_000, b"<", head=b"cudnnCreate(&h);"),
    "30,000 findings on a line": _repeating(30_000, "cudnnMakeFusedOpsPlan(é); ".encode()),
    "30,000 pasting macros": _numbered(30_000, b"#define M@(x) cudnn##x\nM@(Create)(&h);\n"),
    "100,000 line splices": _repeating(100_000, b"\\\nn", head=b"cudnnCreate(&h); cud"),
    "a long name after 2,000 splices": _repeating(2000, b"\\\n", closing=b"cudnn" * 20),
    "a name of 2 MB": _repeating(130_000, b"dlopen__global__"),
    "a comment of 50,000 device functions": _repeating(
        50_000, b'extern "C" __device__ void f() { ', head=b"/*"
    ),
    "100,000 comments in a call": _repeating(100_000, b"/* cudnn # */", b"4);", head=CALL),
    "50,000 includes": _repeating(50_000, b"#include <cudnn.h>\n#include <cuda_fp16.h>\n"),
    "30,000 suppressions": _repeating(30_000, b"/* hipify-dnn: ignore[DNN001] */\n", b"cudnnCreate(&h);"),
    "30,000 shuffles that never close": _repeating(
        30_000, b"__global__ void k() { __shfl_down_sync(warpSize, "
    ),
    "5 MB of 290,000 calls": _repeating(290_000, b"cudnnCreate(&h);\n"),
    "5 MB of 1,000,000 names": _repeating(1_000_000, b"cub::"),
    "5 MB of 830,000 open `#if`": _repeating(830_000, b"#if 1\n", head=b"#include <cudnn.h>\n"),
    "5 MB of 500,000 findings": _repeating(500_000, b"cudnnA(); "),
}

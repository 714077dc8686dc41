"""Writes headers that stand in for NVIDIA's. They are only ever parsed.

cuDNN's is exact. For the other libraries the tables hold names only, so a function takes any arguments and a
type is an integer, unless it is listed here or declared in `libraries/`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._tables import CUDNN, Entry, Tables
from hipify_dnn._tables.declarations import declare_function, declare_macro, declare_type, macros_of, types_of

EVERY_VERSION = "HIPIFY_DNN_EVERY_VERSION"
"""With this macro, cuDNN's stand-in also declares what the chosen version lacks, as the bridge does."""

_HANDWRITTEN = Path(__file__).with_name("libraries")
_RUNTIME_HEADER = "cuda_runtime.h"
_GIVES_TEXT = re.compile(r"(?!cu[A-Z])\w+Get(Error|Status)(String|Name)")
# Host code uses these C++ libraries' classes, and an empty stand-in would only hide why it does not parse.
_WITHOUT_STAND_IN = ("cuda/", "thrust/", "cub/", "cudnn_frontend")


@dataclass(frozen=True)
class _Library:
    header: str
    """The one that declares everything. The library's other headers include it."""
    status: str = "int"
    enums: Mapping[str, str] = field(default_factory=dict)
    """Those that programs overload on. A key is the tag and its aliases; a value matches the members."""


_LIBRARIES = (
    _Library(
        _RUNTIME_HEADER,
        "cudaError_t",
        {
            "cudaError cudaError_t": "cudaSuccess|cudaError[A-Z]",
            "cudaMemcpyKind": "cudaMemcpy(HostTo|DeviceTo|Default)",
            "cudaDataType_t cudaDataType": r"CUDA_[RC]_\d",
        },
    ),
    _Library("cuda.h", "CUresult", {"cudaError_enum CUresult": "CUDA_SUCCESS|CUDA_ERROR_"}),
    _Library("cuda_fp16.h"),
    _Library("cooperative_groups.h"),
    _Library(
        "cublas_v2.h",
        "cublasStatus_t",
        {"cublasStatus_t": "CUBLAS_STATUS_", "cublasOperation_t": "CUBLAS_OP_"},
    ),
    _Library("cublasLt.h", "cublasStatus_t"),
    _Library("curand.h", "curandStatus_t", {"curandStatus curandStatus_t": "CURAND_STATUS_"}),
    _Library("cusolverDn.h", "cusolverStatus_t", {"cusolverStatus_t": "CUSOLVER_STATUS_"}),
    _Library("cusparse.h", "cusparseStatus_t", {"cusparseStatus_t": "CUSPARSE_STATUS_"}),
    _Library(
        "cufft.h",
        "cufftResult",
        {"cufftResult_t cufftResult": r"CUFFT_(SUCC|IN(VAL|COM)|UNAL|NOT?_|\w+_(FAILED|ERROR))"},
    ),
    _Library("nccl.h", "ncclResult_t"),
    _Library("nvrtc.h", "nvrtcResult", {"nvrtcResult": "NVRTC_(SUCCESS|ERROR_)"}),
    _Library("nvToolsExt.h"),
)


def write_stand_ins(folder: Path, tables: Tables, version: CudnnVersion) -> None:
    cudnn = [
        it for it in tables.values() if it.library == CUDNN and not it.name.startswith(_WITHOUT_STAND_IN)
    ]
    _write_headers(folder, "cudnn.h", cudnn, _cudnn(cudnn, tables, version))
    for library in _LIBRARIES:
        family = tables[library.header].family
        entries = [entry for entry in tables.values() if entry.family == family and entry.library != CUDNN]
        _write_headers(folder, library.header, entries, _loosely_typed(library, entries))


def _write_headers(folder: Path, main: str, entries: Sequence[Entry], lines: Iterator[str]) -> None:
    for entry in entries:
        if entry.category == "header" and not entry.name.startswith(_WITHOUT_STAND_IN):
            (folder / entry.name).parent.mkdir(exist_ok=True)
            (folder / entry.name).write_text(f"#include <{main}>\n")
    (folder / main).write_text("\n".join(["#pragma once", *lines, ""]).replace("@", ""))


def _cudnn(entries: Sequence[Entry], tables: Tables, version: CudnnVersion) -> Iterator[str]:
    def by_version(entry: Entry, declaration: str) -> str:
        return (
            declaration
            if version.major in entry.versions
            else f"#ifdef {EVERY_VERSION}\n{declaration}\n#endif"
        )

    yield f"#include <{_RUNTIME_HEADER}>\n#include <stdint.h>"
    yield from (by_version(entry, declare_macro(entry, version)) for entry in macros_of(entries))
    yield from (by_version(entry, declare_type(entry, tables)) for entry in types_of(entries))
    yield '#ifdef __cplusplus\nextern "C" {\n#endif'
    yield from (
        by_version(entry, declare_function(entry)) for entry in entries if entry.category == "function"
    )
    yield "#ifdef __cplusplus\n}\n#endif"


def _loosely_typed(library: _Library, entries: Sequence[Entry]) -> Iterator[str]:
    file = _HANDWRITTEN / library.header
    handwritten = file.read_text() if file.exists() else ""
    declared = set(re.findall(r"\w+", " ".join([handwritten, *library.enums])))
    if library.header != _RUNTIME_HEADER:
        yield f"#include <{_RUNTIME_HEADER}>"
    yield "#include <hipify_dnn_macros.h>"
    yield handwritten
    for names, pattern in library.enums.items():
        members = [it.name for it in entries if it.category == "constant" and re.match(pattern, it.name)]
        declared.update(members)
        yield f"typedef enum {names.split()[0]} {{ {', '.join(members)} }} {', '.join(names.split())};"
    rest = [entry for entry in entries if entry.name not in declared and entry.category != "header"]
    yield from (_loose_declaration(entry, library.status, number) for number, entry in enumerate(rest, 1))


def _loose_declaration(entry: Entry, status: str, number: int) -> str:
    name = entry.name
    if entry.value:
        return f"#define {name} {entry.value}"
    if entry.category == "type":
        return f"struct {name};" if name.endswith("_st") else f"typedef int {name};"
    if not name.lower().startswith(("cu", "nccl", "nv")):
        return ""
    if entry.category == "function":
        return f"{'const char*' if _GIVES_TEXT.fullmatch(name) else status} {name}(HIPIFY_DNN_ANY);"
    # Each has a number of its own, for `case` labels.
    return f"enum {{ {name} = {number} }};"

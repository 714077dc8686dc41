"""Fuzzes the build-file rewriters: `python -m tools.fuzz.build_files make|cmake|other -max_total_time=60`.

It needs atheris. tests/build_files/test_properties.py checks the same properties on seeded input.
"""

import sys
from collections.abc import Callable
from functools import partial

FILE_NAMES = {"make": "Makefile", "cmake": "CMakeLists.txt", "other": "build.sh"}
_SHARED = [
    "nvcc", "/usr/local/cuda/bin/nvcc", "-lcudnn", "-lcublas", "-lcudart", "cudnn", "-lnppc",
    "-I/usr/local/cuda/include", "-I", "-L", "/opt/cuda/lib64", "-gencode", "arch=compute_70,code=sm_70",
    "-arch=sm_70", "-Xcompiler", "-Xcompiler=", "-fPIC,-Ofast", "-dc", "-G", "-dlink", "-x", "cu",
    "-std=c++11", "--version", "a.cu", "b.o", "# hipify-dnn: off\n", "# hipify-dnn: on\n",
    "# hipify-dnn: ignore[BLD]", "#", "\"", "'", "\\", "(", ")", ")", ")\n", ";", ",", " ", " ", " ", " ",
    "\n", "\r\n", "\t", "\u00e9", "-DA=", "cudaStream_t", "a.c", "hipcc", "-DUSE_HIP",
    "-lMIOpen", "libcudnn.so",
]  # fmt: skip
_MAKE = [
    "A = ", "LIBS += ", "NVCC := ", "a: b\n\t", "$(NVCC)", "$(", "${", "}", "$(shell ", "$(if ",
    "$(addprefix ", "\\\n", "g++ -c", "ifeq (", "endif\n", "define x\n", "endef\n", "$^",
    "$(CUDA_PATH)/include/cudnn.h", "echo", ":", "=", "-l", "-l$(A)", "$(A)", "cublas", "$(foreach x,",
    "$(x)", "$(A:%=-l%)", "$(patsubst %,", "$(call A,", "$1", "/lib", ".so",
]  # fmt: skip
_CMAKE = [
    "set(", "set(CMAKE_CUDA_FLAGS ", "list(APPEND LIBS ", "project(a ", "CUDA", "find_package(",
    "find_library(", "find_path(", "cudnn.h", "target_link_libraries(a ", "target_compile_options(a ",
    "$<$<COMPILE_LANGUAGE:CUDA>:", ">", "${", "}", "CUDA::cublas", "set_target_properties(a PROPERTIES ",
    "CUDA_ARCHITECTURES", "cuda_add_library(", "[[", "]]", "if(", "execute_process(COMMAND ",
    "file(GLOB_RECURSE a *.cpp", "function(", "check_include_file(", "CACHE", "foreach(x ", "${x}",
    "try_compile(", "pkg_check_modules(",
]  # fmt: skip
PIECES = {"make": _SHARED + _MAKE, "cmake": _SHARED + _CMAKE, "other": _SHARED}


def check(kind: str, source: bytes, only_cudnn: bool = False) -> None:
    from hipify_dnn import translate_source
    from hipify_dnn._build_files.cmake.syntax import read_commands

    name = FILE_NAMES[kind]
    result = translate_source(source, name, only="cudnn" if only_cudnn else None)

    rebuilt = source
    for edit in reversed(result.edits):
        assert 0 <= edit.start <= edit.end <= len(source)
        rebuilt = rebuilt[: edit.start] + edit.replacement + rebuilt[edit.end :]
    assert rebuilt == result.output, "bytes outside the edits changed"
    again = translate_source(result.output, name, only="cudnn" if only_cudnn else None)
    assert again.output == result.output, "a second run changed it"
    if kind == "cmake" and result.output != source:
        read_commands(result.output)


def _source_from(kind: str, data: bytes) -> bytes:
    """Half of the byte values stand for words of the language, which random bytes would seldom spell."""
    pieces = PIECES[kind]
    return b"".join(
        pieces[(byte - 128) % len(pieces)].encode("latin-1") if byte >= 128 else bytes([byte])
        for byte in data
    )


def _fuzz_one(kind: str, data: bytes) -> None:
    check(kind, _source_from(kind, data[1:]), only_cudnn=data[:1] == b"\0")


def main() -> None:
    import atheris

    kind = sys.argv.pop(1)
    with atheris.instrument_imports(include=["hipify_dnn._build_files"]):
        import hipify_dnn._build_files.cmake.porting
        import hipify_dnn._build_files.make.porting
        import hipify_dnn._build_files.others  # noqa: F401
    target: Callable[[bytes], None] = partial(_fuzz_one, kind)
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()

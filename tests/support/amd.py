"""Compiles and links for real AMD GPUs, against ROCm's real headers and libMIOpen. Nothing is run."""

import re
import shlex
from pathlib import Path

from . import cache, toolchain
from .commands import execute
from .fingerprint import fingerprint, included_texts, system_headers

TARGET = "gfx90a"  # For the builds where one is enough.
TARGETS = (TARGET, "gfx1100")
NEWEST_TARGET = "gfx942"
ROCM_HEADERS = ("hip/hip_runtime.h", "miopen/miopen.h")
STANDARD_HEADERS = ("memory", "string", "vector")
# The libraries that ROCm's own libraries load are not installed.
ALLOW_UNDEFINED = "-Wl,--allow-shlib-undefined"
STAND_IN_HIPCC = """\
#!/bin/sh
# Like hipcc, picks the language of each source by its name, and leaves it set for what follows.
for word; do
    shift
    case "$word" in
    *.cu | *.cpp | *.cxx | *.cc | *.hip) set -- "$@" -x hip "$word" ;;
    *.c) set -- "$@" -x c "$word" ;;
    *) set -- "$@" "$word" ;;
    esac
done
exec {clang} "$@"
"""
# Debian's hipcc needs the newer C library that it came with, and that library its own loader.
REAL_HIPCC = """\
#!/bin/sh
exec env {settings} {libraries}/ld-linux-x86-64.so.2 --library-path {libraries} {hipcc} "$@"
"""
REAL_HIP_LANG = """\
include("{libraries}/cmake/hip-lang/hip-lang-config.cmake")
target_link_options(hip-lang::device INTERFACE "$<$<LINK_LANGUAGE:HIP>:-resource-dir={resources}>")
"""


def rocm_flags():
    """Where clang finds ROCm."""
    return [
        f"--rocm-path={toolchain.rocm_root()}",
        f"--rocm-device-lib-path={toolchain.rocm_device_libraries()}",
    ]


def c_flags():
    return ["-D__HIP_PLATFORM_AMD__", "-isystem", str(toolchain.rocm_include())]


def _stand_in_hipcc():
    clang = [str(toolchain.clang()), "--driver-mode=g++", "-Wno-unused-command-line-argument", *rocm_flags()]
    return STAND_IN_HIPCC.format(clang=shlex.join([*clang, "-D__HIP_PLATFORM_AMD__", ALLOW_UNDEFINED]))


def _real_hipcc():
    own_root = '"$(dirname "$(dirname "$(realpath "$0")")")"'
    settings = [
        f"ROCM_PATH={own_root} HIP_PATH={own_root} HIP_PLATFORM=amd",
        f'HIPCC_LINK_FLAGS_APPEND="{ALLOW_UNDEFINED} -L"{own_root}/lib',
        shlex.quote(f"HIP_CLANG_PATH={toolchain.clang().resolve().parent}"),
        shlex.quote(f"HIP_DEVICE_LIB_PATH={toolchain.rocm_device_libraries()}"),
    ]
    return REAL_HIPCC.format(
        settings=" ".join(settings),
        libraries=shlex.quote(str(toolchain.rocm_libraries())),
        hipcc=shlex.quote(str(toolchain.rocm_root() / "bin/hipcc")),
    )


def _real_hip_lang():
    """ROCm's CMake package for the HIP language. It links clang's runtime library, which is only unpacked."""
    return REAL_HIP_LANG.format(libraries=toolchain.rocm_libraries(), resources=toolchain.clang_resources())


def rocm_path():
    """A folder laid out as /opt/rocm, for projects' own build files. Before ROCm 7, clang is its hipcc."""
    hipcc = _real_hipcc() if toolchain.has_own_compiler() else _stand_in_hipcc()
    hip_lang = _real_hip_lang() if toolchain.has_own_compiler() else ""

    def make(root):
        for folder in ("bin", "lib/cmake/hip-lang"):
            (root / folder).mkdir(parents=True)
        for folder in ("include", "share"):
            (root / folder).symlink_to(toolchain.rocm_root() / folder)
        # Not the newer C and C++ libraries beside them, which would replace the system's.
        for library in toolchain.rocm_libraries().glob("lib*.so.?"):
            if library.name.startswith(("libMIOpen", "libamdhip", "libhip")):
                (root / "lib" / library.stem).symlink_to(library)
        (root / "lib/cmake/hip-lang/hip-lang-config.cmake").write_text(hip_lang)
        (root / "bin/hipcc").write_text(hipcc)
        (root / "bin/hipcc").chmod(0o755)

    return cache.cached(f"toolchain/opt-rocm-{cache.digest(hipcc, hip_lang)}", make)


def _precompiled_headers(source, flags, targets):
    """Flags that load common headers in each pass. Of ROCm's, only those that the source includes."""
    read = "".join(included_texts(source, flags).values())
    names = [*(name for name in ROCM_HEADERS if f"#include <{name}>" in read), *STANDARD_HEADERS]
    text = "".join(f"#include <{name}>\n" for name in names)
    header = cache.cached(f"precompiled/{cache.digest(text)}.h", lambda path: path.write_text(text))
    flags = [flag for flag in flags if not flag.startswith("-I")]
    passes = {target: ["--cuda-device-only", f"--offload-arch={target}"] for target in targets}

    def precompile(selection):
        # A package may be upgraded while the tests run, which changes its headers' times.
        emit = ["-fpch-instantiate-templates", "-S", "-Xclang", "-emit-pch", "-Xclang", "-fno-pch-timestamp"]
        command = [toolchain.clang(), *flags, *selection, *emit, header]
        name = f"precompiled/{cache.digest([str(word) for word in command], system_headers())}.pch"
        return cache.cached(name, lambda path: execute(*command, "-o", path))

    for name, selection in {**passes, "host": ["--cuda-host-only"]}.items():
        yield from (f"-Xarch_{name}", f"-Wp,-include-pch,{precompile(selection)}")


def compile_source(source, flags=(), targets=TARGETS, precompiled=False):
    """The cached object of a .c file as C, or of any other as HIP."""
    source, is_c = Path(source), Path(source).suffix == ".c"
    language = [] if is_c else ["-x", "hip", "-std=c++17", *rocm_flags()]
    flags = [*language, *c_flags(), *map(str, flags)]

    def make(output):
        passes = [] if is_c else [f"--offload-arch={target}" for target in targets]
        if precompiled and not is_c:
            passes += _precompiled_headers(source, flags, targets)
        execute(toolchain.clang(), *flags, *passes, "-c", source, "-o", output)

    key = cache.digest(fingerprint(source, flags), targets, precompiled)
    return cache.cached(f"objects/amd/{source.stem}-{key}.o", make)


def has_gpu_code(file, target):
    return f"amdgcn-amd-amdhsa--{target}".encode() in file.read_bytes()


def needed_libraries(file):
    """The names, as after -l, of the shared libraries that a program loads."""
    return set(re.findall(r"NEEDED +lib(\w+)", execute("objdump", "--private-headers", file)))


def link(executable, objects, flags=()):
    libraries = [f"-L{toolchain.rocm_libraries()}", "-lMIOpen", "-lamdhip64", "-pthread"]
    command = [toolchain.clang(), "--driver-mode=g++", "-fuse-ld=lld", *objects, *flags, *libraries]
    execute(*command, ALLOW_UNDEFINED, "-o", executable)
    return executable

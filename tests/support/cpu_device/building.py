import functools
import re
from pathlib import Path

from .. import cache, toolchain
from ..commands import execute
from ..fingerprint import fingerprint
from . import launches

HERE = Path(__file__).parent
INCLUDE = HERE / "include"
_REPLACED_LIBRARY = re.compile(r"NEEDED +(lib(?:amd|hip|roc)\S+)")
# As under hipcc, these words need no header, and the rest of HIP needs hip_runtime.h.
KEYWORDS = ["-D__global__=", "-D__device__=", "-D__host__="]
PRECOMPILED_HEADER = "cpu_device/precompiled.h"


def _base_flags():
    flags = ["-O1", "-fno-strict-aliasing", "-Qunused-arguments", "-D__HIP_PLATFORM_AMD__"]
    return [*flags, f"-I{INCLUDE}", "-isystem", str(toolchain.rocm_include())]


def _precompiled(prefix, flags):
    """Flags that stand for the preprocessed text `prefix`."""
    code_flags = [flag for flag in flags if flag.startswith(("-O", "-f", "-g", "-m", "-std", "-pthread"))]
    name = f"precompiled/{cache.digest(prefix, code_flags)}"
    header = cache.cached(f"{name}.ii", lambda path: path.write_text(prefix))
    command = [toolchain.clang(), "-w", *code_flags, "-fpch-instantiate-templates", "-x", "c++-header"]
    compiled = cache.cached(f"{name}.pch", lambda path: execute(*command, header, "-o", path))
    return ["-Xclang", "-include-pch", "-Xclang", compiled]


def _compile_hip(source, flags, output):
    """kernel<<<config>>>(arguments) is not C++, so the source is preprocessed and its launches respelt."""
    text = execute(toolchain.clang(), "-x", "c++", *flags, "-E", source)
    if PRECOMPILED_HEADER in flags:
        prefix, _, rest = text.partition(f'# 1 "{source}" 2\n')
        # The prefix names this source and this checkout only in line markers.
        prefix = prefix.partition("\n")[2].replace(str(INCLUDE), "include")
        flags, text = [*flags, *_precompiled(prefix, flags)], f'# 1 "{source}"\n{rest}'
    command = [toolchain.clang(), "-x", "c++-cpp-output", *flags, "-c", "-", "-o", output]
    execute(*command, text=launches.respell(text))


def compile_source(source, flags=(), precompiled=False):
    """The cached object of a .c file as C, or of any other as HIP.

    `precompiled` is quicker, but puts common headers before the source, so a missing include goes unseen.
    """
    source, is_c = Path(source), Path(source).suffix == ".c"
    flags = [flag for flag in map(str, flags) if not flag.startswith("-Wl,")]
    flags = [flag for flag in flags if not flag.startswith("-std=") or ("++" in flag) != is_c]
    if not any(flag.startswith("-W") for flag in flags):
        flags.append("-w")
    if not is_c:
        flags = ["-std=c++17", *KEYWORDS, *flags, *(["-include", PRECOMPILED_HEADER] if precompiled else [])]
    flags = [*_base_flags(), *flags]

    def make(output):
        if is_c:
            execute(toolchain.clang(), *flags, "-c", source, "-o", output)
        else:
            _compile_hip(source, flags, output)

    key = cache.digest(fingerprint(source, flags), HERE / "launches.py")
    return cache.cached(f"objects/cpu/{source.stem}-{key}.o", make)


def runtime_folder():
    """Holds our runtime, libMIOpen and all that they load."""
    return _runtime_beside(toolchain.rocm_libraries())


@functools.cache
def _runtime_beside(libraries):
    sources, versions = sorted(HERE.glob("runtime/*.cpp")), HERE / "runtime/versions.map"
    objects = [compile_source(source, ["-O2", "-fPIC"]) for source in sources]

    def make(root):
        # libMIOpen looks for what it needs in ../lib, and nowhere that we could name.
        folder = root / "lib"
        folder.mkdir(parents=True)
        names = _REPLACED_LIBRARY.findall(execute("objdump", "--private-headers", libraries / "libMIOpen.so"))
        (runtime,) = (name for name in names if name.startswith("libamdhip64"))
        flags = ["-shared", f"-Wl,--version-script={versions}", f"-Wl,-soname,{runtime}"]
        execute(toolchain.clang(), "--driver-mode=g++", *flags, *objects, "-o", folder / runtime)
        for alias in {*names, "libamdhip64.so"} - {runtime}:
            (folder / alias).symlink_to(runtime)
        for library in libraries.glob("*.so.*"):
            if not (folder / library.name).exists():
                (folder / library.name).symlink_to(library)
        (folder / "libMIOpen.so").symlink_to("libMIOpen.so.1")

    return cache.cached(f"runtime/{cache.digest([path.name for path in objects], versions)}", make) / "lib"


def link(executable, objects, flags=()):
    runtime = runtime_folder()
    flags = [str(flag) for flag in flags]
    if any(flag.startswith("-fsanitize") for flag in flags):
        flags += ["-resource-dir", toolchain.sanitizer_resources()]
    # libMIOpen needs the newer C library that it came with, and that library its own loader.
    loading = [f"--dynamic-linker={runtime}/ld-linux-x86-64.so.2", f"-rpath={runtime}"]
    loading += ["--disable-new-dtags", "--allow-shlib-undefined"]
    command = [toolchain.clang(), "--driver-mode=g++", "-w", "-fuse-ld=lld", *objects, *flags]
    command += [f"-L{runtime}", "-lamdhip64", "-lMIOpen", "-pthread", *(f"-Wl,{flag}" for flag in loading)]
    execute(*command, "-o", executable)
    return executable


def build(executable, sources, flags=()):
    """`flags` go to both the compiler and the linker."""
    return link(executable, [compile_source(source, flags) for source in sources], flags)

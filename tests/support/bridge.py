"""Builds translated programs with the bridge."""

import functools
import random
import re

from . import amd, cache, cpu_device
from .commands import CommandError, execute

# The programs are tiny, so compiling takes far longer than running.
QUICK_TO_COMPILE = "-O0"


def sources(bridge):
    return sorted(bridge.glob("src/*.cpp"))


def _flags(bridge):
    return [QUICK_TO_COMPILE, f"-I{bridge / 'include'}"]


def _compile_all(compile_one, files, *arguments):
    """In random order, so that processes which need the same objects share the work and seldom wait."""
    return sorted(compile_one(file, *arguments) for file in random.sample(files, len(files)))


def _compile_for_cpu(source, bridge, flags):
    return cpu_device.compile_source(source, [*_flags(bridge), *flags], precompiled=True)


@functools.cache
def _symbols(object_file):
    return re.findall(
        r"^[\w ]{16} (\w) (.*)", execute("nm", "--demangle", "--extern-only", object_file), re.M
    )


def _missing_names(objects):
    """The bridge's functions that these objects call and do not define, less their namespaces."""
    symbols = [symbol for object_file in objects for symbol in _symbols(object_file)]
    defined = {symbol for kind, symbol in symbols if kind != "U"}
    missing = "\n".join(symbol for _, symbol in symbols if symbol not in defined)
    return set(re.findall(r"^(?:hipify_dnn::(?:[a-z_]+::)*|(?=hipifyDnn))([\w:~]+)", missing, re.M))


def _text_of_parts(source):
    return "\n".join(part.read_text() for part in source.with_suffix("").glob("*.ipp"))


def _needed_objects(objects, bridge, flags):
    """A guess at what a linker would take from the whole bridge, made without compiling the rest."""
    objects = list(objects)
    # Only definitions start a line.
    definition = re.compile(r"^(?=\w)[^(\n]*?([\w:~]+)\(", re.M)
    unused = {source: set(definition.findall(_text_of_parts(source))) for source in sources(bridge)}
    while True:
        missing = _missing_names(objects)
        needed = [source for source, names in unused.items() if names & missing]
        if not needed:
            return objects
        objects += _compile_all(_compile_for_cpu, needed, bridge, flags)
        unused = {source: names for source, names in unused.items() if source not in needed}


def link_for_cpu(executable, objects, bridge, flags=()):
    """Links objects with the bridge in the folder `bridge`, compiled with `flags`."""
    needed = _needed_objects(objects, bridge, flags)
    try:
        return cpu_device.link(executable, needed, flags)
    except CommandError:
        members = _compile_all(_compile_for_cpu, sources(bridge), bridge, flags)
        archive = cache.cached(
            f"archives/{cache.digest(members)}.a", lambda path: execute("ar", "rcs", path, *members)
        )
        return cpu_device.link(executable, [*objects, archive], flags)


def build_for_cpu(translation, flags=()):
    program = _compile_for_cpu(translation.source, translation.bridge, flags)
    return link_for_cpu(translation.source.with_suffix(".cpu"), [program], translation.bridge, flags)


def _compile_for_amd(source, bridge):
    return amd.compile_source(source, _flags(bridge), precompiled=True)


def _other_libraries(translation):
    return ["-lhipblas"] if "hipblasCreate" in translation.source.read_text() else []


def build_for_amd(translation):
    """As a user would: every source of the bridge is compiled and linked."""
    files = [translation.source, *sources(translation.bridge)]
    objects = _compile_all(_compile_for_amd, files, translation.bridge)
    return amd.link(translation.source.with_suffix(".amd"), objects, _other_libraries(translation))


def build_with_hipcc(translation):
    """With the bridge's Makefile fragment and ROCm's own driver. A warning in the bridge is an error."""
    rocm, target = amd.rocm_path(), f"--offload-arch={amd.NEWEST_TARGET}"
    flags = f"HIPIFY_DNN_HIPFLAGS={QUICK_TO_COMPILE} -Wall -Werror {target}"
    files = sorted(path for path in translation.bridge.rglob("*") if path.is_file())

    def make(folder):
        fragment = translation.bridge / "hipify_dnn_bridge.mk"
        settings = [f"ROCM_PATH={rocm}", f"HIPIFY_DNN_BUILD_DIR={folder}", flags]
        execute("make", "--file", fragment, *settings, folder / "libhipify_dnn_bridge.a")

    library = cache.cached(f"archives/hipcc-{cache.digest(str(rocm), flags, *files)}", make)
    executable = translation.source.with_suffix(".amd")
    command = [rocm / "bin/hipcc", target, *_flags(translation.bridge), *amd.c_flags()]
    libraries = [f"-L{library}", "-lhipify_dnn", *_other_libraries(translation)]
    execute(*command, translation.source, *libraries, "-o", executable)
    return executable

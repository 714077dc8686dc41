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


def _compile_all(compile_one, files):
    """In random order, so that processes which need the same objects share the work and seldom wait."""
    return sorted(map(compile_one, random.sample(files, len(files))))


def _compile_for_cpu(source, bridge, flags):
    flags = [QUICK_TO_COMPILE, f"-I{bridge / 'include'}", *flags]
    return cpu_device.compile_source(source, flags, precompiled=True)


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


def _needed_objects(objects, bridge, flags):
    """A guess at what a linker would take from the whole bridge, made without compiling the rest."""
    objects = list(objects)
    # Only definitions start a line.
    definition = re.compile(r"^(?=\w)[^(\n]*?([\w:~]+)\(", re.M)
    unused = {source: set(definition.findall(source.read_text())) for source in sources(bridge)}
    while True:
        missing = _missing_names(objects)
        needed = [source for source, names in unused.items() if names & missing]
        if not needed:
            return objects
        objects += _compile_all(functools.partial(_compile_for_cpu, bridge=bridge, flags=flags), needed)
        unused = {source: names for source, names in unused.items() if source not in needed}


def link_for_cpu(executable, objects, bridge, flags=()):
    """Links objects with the bridge in the folder `bridge`, compiled with `flags`."""
    needed = _needed_objects(objects, bridge, flags)
    try:
        return cpu_device.link(executable, needed, flags)
    except CommandError:
        members = _compile_all(
            functools.partial(_compile_for_cpu, bridge=bridge, flags=flags), sources(bridge)
        )
        archive = cache.cached(
            f"archives/{cache.digest(members)}.a", lambda path: execute("ar", "rcs", path, *members)
        )
        return cpu_device.link(executable, [*objects, archive], flags)


def build_for_cpu(translation, flags=()):
    program = _compile_for_cpu(translation.source, translation.bridge, flags)
    return link_for_cpu(translation.source.with_suffix(".cpu"), [program], translation.bridge, flags)


def compile_for_amd(source, bridge):
    return amd.compile_source(source, [QUICK_TO_COMPILE, f"-I{bridge / 'include'}"], precompiled=True)


def build_for_amd(translation):
    """As a user would: every source of the bridge is compiled and linked."""
    files = [translation.source, *sources(translation.bridge)]
    objects = _compile_all(functools.partial(compile_for_amd, bridge=translation.bridge), files)
    return amd.link(translation.source.with_suffix(".amd"), objects)

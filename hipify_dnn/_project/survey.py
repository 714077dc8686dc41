"""Learns, before anything is written, how a project's files include each other and what they pass on."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

from hipify_dnn._core.encoding import detect_encoding
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import read_bytes
from hipify_dnn._core.graphs import reachable
from hipify_dnn._core.languages import build_system_of, is_cuda_source, language_of
from hipify_dnn._core.limits import require_size
from hipify_dnn._core.translation import Source
from hipify_dnn._project.frontend import frontend_extras
from hipify_dnn._project.pool import spread
from hipify_dnn._syntax.branches import OWN_SWITCH
from hipify_dnn._translate.engine import Engine

# Lexing every file for its includes would take ten times as long as the whole check of a large project.
_INCLUDE = re.compile(rb'include[ \t]*[<"]([^<>"\r\n\0]{1,300})[>"]')
_DIRECTIVE_START = re.compile(rb"[ \t]*#[ \t]*")
_DEFINES_OWN_SWITCH = re.compile(rb"define(?:01)?[ \t]+(?:%s)\b" % OWN_SWITCH)
_NAMES_OWN_SWITCH = re.compile(rb"_(?:ROCM|HIP|MIOPEN)(?:_ENABLED|_*)(?!\w)")
_BUILDS_CUDA = re.compile(rb"(?i)nvcc|cuda|cudnn|rocm\.(?:mk|cmake)")
_MIOPEN_HEADERS = frozenset(("miopen/miopen.h", "hipify_dnn_bridge.h"))

_FILES_WORTH_A_PROCESS = 600

_Graph = Mapping[str, Iterable[str]]


class _Scan(NamedTuple):
    includes: list[str]
    defines_switch: bool = False
    hides_cudnn: bool = False


@dataclass
class Survey:
    includes: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """For each file, the project's files that each of its includes may find."""
    included: dict[str, set[str]] = field(default_factory=dict)
    """The same, without the names."""
    passed_on: dict[str, set[Hashable]] = field(default_factory=dict)
    """The facts that a file gives to those that include it: its own, and those that it was given."""
    compiled_by_nvcc: set[str] = field(default_factory=set)
    found_sources: set[str] = field(default_factory=set)
    """Files whose names do not show them to be sources, and which a source includes."""
    sets_own_switch: bool = True
    unused: set[str] = field(default_factory=set)
    """Files that came with a library and that the project does not build. Their findings do not count."""

    def inherited_by(self, path: str) -> dict[str, set[Hashable]]:
        includes = self.includes.get(path, {}).items()
        given = (
            (name, {fact for it in files for fact in self.passed_on.get(it, ())}) for name, files in includes
        )
        return {name: facts for name, facts in given if facts}


def survey(
    engine: Engine, sources: Sequence[str], unknown: Iterable[str], excluded: Iterable[str], jobs: int
) -> Survey:
    """`unknown` are the files that are not sources by their names, and `excluded` may be files or folders."""
    found, others, left_out = Survey(), set(unknown), set(_files_under(excluded))
    pending = [path for path in sources if language_of(path) in ("c", None)]
    finder = _Finder({*pending, *others, *left_out})
    defines_switch = hides_cudnn = shows_cudnn = uses_miopen = has_miopen_side = False
    while pending:
        scans = list(spread(partial(_scan, engine), pending, jobs, _FILES_WORTH_A_PROCESS))
        for path, scan in zip(pending, scans, strict=True):
            uses_miopen |= not _MIOPEN_HEADERS.isdisjoint(scan.includes)
            defines_switch |= scan.defines_switch
            hides_cudnn |= scan.hides_cudnn
            shows_cudnn |= "cudnn.h" in scan.includes and not scan.hides_cudnn
            has_miopen_side |= "miopen/miopen.h" in scan.includes
            found.includes[path] = {
                name: files for name in scan.includes if (files := finder.find(path, name))
            }
        reached = {file for path in pending for files in found.includes[path].values() for file in files}
        pending = sorted(reached - found.includes.keys())

    _drop_inner_namesakes(found.includes.values())
    included = found.included = {
        path: {it for files in names.values() for it in files} for path, names in found.includes.items()
    }
    translated = {path: files - left_out for path, files in included.items()}
    found.found_sources = others & reachable(sources, translated)
    found.compiled_by_nvcc = reachable(filter(is_cuda_source, sources), included)
    if extras := set(frontend_extras(sources, read_source)):
        found.unused = extras - reachable(set(sources) - extras, included)
    # A HIP side that does without cuDNN is not the configuration that the user wants ported. Nor is one that
    # has files for MIOpen in place of those for cuDNN: these are translated, and need the rest of their side.
    lacks_cudnn = (hides_cudnn and not uses_miopen) or (shows_cudnn and has_miopen_side)
    found.sets_own_switch = not lacks_cudnn and (defines_switch or _may_build_own_rocm_side(sources))
    _pass_on_facts(found, engine, included, included.keys() - found.found_sources - set(sources), jobs)
    return found


def _drop_inner_namesakes(includes: Collection[dict[str, list[str]]]) -> None:
    """`sort.h` is not the `kernel/sort.h` that other files include by that name, if one lies above it."""
    by_folder = {it for names in includes for name, files in names.items() if "/" in name for it in files}
    for names in includes:
        for name, files in names.items():
            if len(files) > 1 and "/" not in name:
                inner = (it for it in files if it in by_folder)
                hidden = {
                    it for it in inner if os.path.join(os.path.dirname(os.path.dirname(it)), name) in files
                }
                files[:] = [it for it in files if it not in hidden]


def _scan(engine: Engine, path: str) -> _Scan:
    data = read_source(path)
    names = list(_includes(data))
    if not _names_own_switch(data):
        return _Scan(names)
    hides_cudnn = "cudnn.h" in names and engine.own_switch_hides_cudnn(Source(path, data))
    return _Scan(names, bool(_DEFINES_OWN_SWITCH.search(data)), hides_cudnn)


def _pass_on_facts(
    found: Survey, engine: Engine, included: _Graph, untranslated: set[str], jobs: int
) -> None:
    includers = defaultdict(list)
    for path, files in included.items():
        for file in files:
            includers[file].append(path)
    # What is wrong with a file that is not translated is reported where a translated one includes it.
    untranslated_includers = {file: untranslated.intersection(paths) for file, paths in includers.items()}
    work = partial(_facts_of, engine, untranslated, found.compiled_by_nvcc, found.sets_own_switch)
    own_facts = list(spread(work, list(includers), jobs, _FILES_WORTH_A_PROCESS))
    for header, facts in zip(includers, own_facts, strict=True):
        graph = untranslated_includers if header in untranslated else includers
        for path in reachable([header], graph) if facts else ():
            found.passed_on.setdefault(path, set()).update(facts)


def _facts_of(
    engine: Engine, untranslated: set[str], for_nvcc: set[str], sets_own_switch: bool, header: str
) -> set[Hashable]:
    source = Source(header, read_source(header), sets_own_switch=sets_own_switch)
    if header in untranslated:
        return engine.survey_untranslated(source)
    return engine.survey(replace(source, is_compiled_by_nvcc=header in for_nvcc))


class _Finder:
    """The include folders are not known, so a name finds the nearest file, or else all that end in it."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in sorted(paths):
            self._by_name[os.path.basename(path)].append(path)

    def find(self, includer: str, name: str) -> list[str]:
        name = _as_path(name)
        namesakes = [it for it in self._by_name.get(os.path.basename(name), ()) if it != includer]
        beside = os.path.normpath(os.path.join(os.path.dirname(includer), name)) if namesakes else ""
        if beside in namesakes:
            return [beside]
        # A file named `vector` or `version` somewhere in the project is not the standard header.
        ending = os.sep + name.replace(f"..{os.sep}", "")
        found = [it for it in namesakes if (os.sep + it).endswith(ending) and (os.sep in name or "." in name)]
        # Each back end of a project may have a `kernel/sort.h` of its own.
        above = [it for it in found if os.sep in name and includer.startswith(it[: 1 - len(ending)])]
        return [max(above, key=len)] if above else found


@lru_cache(maxsize=4096)
def _as_path(name: str) -> str:
    return os.path.normpath(os.fsdecode(name.encode("latin-1")))


def _includes(data: bytes) -> Iterator[str]:
    for match in _INCLUDE.finditer(data):
        line_start = data.rfind(b"\n", max(0, match.start() - 100), match.start()) + 1
        if _DIRECTIVE_START.fullmatch(data, line_start, match.start()):
            yield match[1].decode("latin-1")


def _names_own_switch(data: bytes) -> bool:
    return _NAMES_OWN_SWITCH.search(data) is not None


def _may_build_own_rocm_side(sources: Iterable[str]) -> bool:
    """Not if the project is built by files that we port, and none of them names a switch such as USE_ROCM."""
    builds = [(build_system_of(path), read_source(path)) for path in sources if language_of(path) == "build"]
    is_ported = any(system in ("make", "cmake") and _BUILDS_CUDA.search(data) for system, data in builds)
    return not is_ported or any(_names_own_switch(data) for _, data in builds)


def _files_under(paths: Iterable[str]) -> Iterator[str]:
    for path in paths:
        if os.path.isfile(path):
            yield path
        for folder, _, names in os.walk(path):
            yield from (os.path.join(folder, name) for name in names)


def read_source(path: str) -> bytes:
    """Empty if it cannot be read as text, which is reported when it is translated."""
    with suppress(OSError, HipifyError):
        raw = read_bytes(path) if os.path.isfile(path) else b""
        require_size(path, len(raw))
        if encoding := detect_encoding(raw):
            return encoding.narrow(raw, path)
    return b""

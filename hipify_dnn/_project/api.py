"""The library's functions. They print nothing, never exit, and may be called from several threads."""

import os
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, AnyStr

from hipify_dnn._build_files import Place, translate_build_file
from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.encoding import decode_text, detect_encoding, encode_text
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import naming_failures
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.limits import require_size
from hipify_dnn._core.positions import Cursor
from hipify_dnn._core.results import Edit, Result, SourceResult
from hipify_dnn._core.settings import Options, Settings, StrPath
from hipify_dnn._project.job import Destination
from hipify_dnn._project.run import Progress, run, typed_facts
from hipify_dnn._project.worker import own_header_test
from hipify_dnn._translate.engine import Engine, Source
from hipify_dnn._translate.settling import Facts
from hipify_dnn._typecheck.facts import TypedFacts

if TYPE_CHECKING:
    from typing_extensions import Unpack


def translate_source(
    source: AnyStr, filename: StrPath = "<source>", **options: "Unpack[Options]"
) -> SourceResult[AnyStr]:
    """Translates one file's text. `filename` names it in findings, and tells its language and its folder."""
    engine, path = Engine(Settings.checked(options)), os.fspath(filename)
    require_size(path, len(source))
    if isinstance(source, str):
        mark = "\ufeff" if source.startswith("\ufeff") else ""
        return _translate(engine, path, mark, encode_text(source[len(mark) :]), decode_text)
    encoding = detect_encoding(source)
    if encoding is None:
        return SourceResult(source, (), (), {})
    return _translate(engine, path, encoding.mark, encoding.narrow(source, path), encoding.widen)


def translate_paths(
    paths: StrPath | Iterable[StrPath],
    output: StrPath | None = None,
    *,
    in_place: bool = False,
    diff: bool = False,
    bridge_dir: StrPath | None = None,
    force: bool = False,
    sources_only: bool = False,
    jobs: int = 1,
    progress: Progress | None = None,
    **options: "Unpack[Options]",
) -> Result:
    """Translates files and folders into `output`, or in place, or only as far as each file's `diff`."""
    if (output is not None) + in_place + diff != 1:
        raise HipifyError("give exactly one of output, in_place and diff")
    to = Destination(_optional_path(output), in_place, diff, _optional_path(bridge_dir), force, sources_only)
    return run(_path_list(paths), Settings.checked(options), to, jobs, progress)


def check_paths(
    paths: StrPath | Iterable[StrPath],
    *,
    jobs: int = 1,
    progress: Progress | None = None,
    **options: "Unpack[Options]",
) -> Result:
    """Finds what a translation would report, and writes nothing."""
    return run(_path_list(paths), Settings.checked(options), Destination(), jobs, progress)


def _translate(
    engine: Engine, path: str, mark: AnyStr, data: bytes, restore: Callable[[bytes], AnyStr]
) -> SourceResult[AnyStr]:
    source = Source(path, data, own_header_test(path))
    if language_of(path) == "build":
        translation = translate_build_file(
            source, engine.settings, Place.beside_bridge(path, engine.settings)
        )
    else:
        translation = engine.translate(source._replace(typed=_typed(engine, path, data)))
    return SourceResult(
        mark + restore(translation.output),
        engine.settle(translation.drafts, translation.facts or Facts()),
        tuple(_edits(data, translation.replacements, len(mark), restore)),
        dict(Counter(translation.uses)),
    )


def _typed(engine: Engine, path: str, data: bytes) -> TypedFacts | None:
    """The AST is that of the file on disk, so it serves only a source that is the same."""
    if engine.settings.compile_commands is None or not os.path.isfile(path):
        return None
    with naming_failures(path):
        if Path(path).read_bytes().removeprefix(BOM_UTF8) != data:
            return TypedFacts(parse_failure="the source is not the same as the file")
    return typed_facts([path], engine.settings, jobs=1).get(os.path.realpath(path))


def _edits(
    data: bytes, replacements: Sequence[Replacement], position: int, restore: Callable[[bytes], AnyStr]
) -> Iterator[Edit[AnyStr]]:
    """With offsets in the units of the caller's source."""
    cursor, offset = Cursor(data), 0
    for start, end, text in replacements:
        first = position + len(restore(data[offset:start]))
        position, offset = first + len(restore(data[start:end])), end
        line, column = cursor.move_to(start)
        yield Edit(first, position, line, column, restore(text))


def _path_list(paths: StrPath | Iterable[StrPath]) -> list[str]:
    return [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [os.fspath(path) for path in paths]


def _optional_path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)

"""The library's functions. They print nothing, never exit, and may be called from several threads."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, AnyStr

from hipify_dnn._build_files import Place
from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.encoding import decode_text, detect_encoding, encode_text
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.limits import require_size
from hipify_dnn._core.results import Edit, Result, SourceResult
from hipify_dnn._core.settings import Options, Settings, StrPath
from hipify_dnn._core.text import Text
from hipify_dnn._core.translation import Source
from hipify_dnn._project.bridge import support_folder_name
from hipify_dnn._project.destination import Destination
from hipify_dnn._project.output import OnRemoval
from hipify_dnn._project.run import Progress, Run
from hipify_dnn._project.worker import own_header_test, translate_file
from hipify_dnn._translate.engine import Engine
from hipify_dnn._typecheck import check_source

if TYPE_CHECKING:
    from typing_extensions import Unpack


def translate_source(
    source: AnyStr, filename: StrPath = "<source>", **options: "Unpack[Options]"
) -> SourceResult[AnyStr]:
    """Translates one file's text. `filename` names it in findings, and tells its language and its folder."""
    engine, path = Engine(Settings(**options)), os.fspath(filename)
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
    protected: Iterable[StrPath] = (),
    jobs: int = 1,
    progress: Progress | None = None,
    on_removal: OnRemoval | None = None,
    **options: "Unpack[Options]",
) -> Result:
    """Translates files and folders into `output`, or in place, or only as far as each file's `diff`."""
    if (output is not None) + in_place + diff != 1:
        raise HipifyError("give exactly one of output, in_place and diff")
    to = Destination(
        _optional_path(output),
        in_place,
        diff,
        _optional_path(bridge_dir),
        force,
        sources_only,
        _path_list(protected),
    )
    return Run(_path_list(paths), Settings(**options), to, jobs, progress, on_removal).execute()


def check_paths(
    paths: StrPath | Iterable[StrPath],
    *,
    jobs: int = 1,
    progress: Progress | None = None,
    **options: "Unpack[Options]",
) -> Result:
    """Finds what a translation would report, and writes nothing."""
    return Run(_path_list(paths), Settings(**options), Destination(), jobs, progress).execute()


def _translate(
    engine: Engine, path: str, mark: AnyStr, data: bytes, restore: Callable[[bytes], AnyStr]
) -> SourceResult[AnyStr]:
    source = Source(path, data, own_header_test(path), check_source(path, data, engine.settings))
    place = Place(path, os.path.join(os.path.dirname(path), support_folder_name(engine.settings.plain)))
    translation, context = translate_file(engine, source, place)
    return SourceResult(
        mark + restore(translation.output),
        engine.settle(translation.findings, {path: context} if context else {}),
        tuple(_edits(Text(path, data), translation.replacements, len(mark), restore)),
        translation.uses,
    )


def _edits(
    source: Text, replacements: Sequence[Replacement], position: int, restore: Callable[[bytes], AnyStr]
) -> Iterator[Edit[AnyStr]]:
    """With offsets in the units of the caller's source."""
    data, offset = source.data, 0
    for start, end, text in replacements:
        first = position + len(restore(data[offset:start]))
        position, offset = first + len(restore(data[start:end])), end
        line, column = source.line_of(start), source.column_of(start)
        yield Edit(first, position, line, column, restore(text))


def _path_list(paths: StrPath | Iterable[StrPath]) -> list[str]:
    return [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [os.fspath(path) for path in paths]


def _optional_path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)

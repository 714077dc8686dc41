"""The library's function. Like the others, it prints nothing and never exits."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.settings import Options, Settings, StrPath
from hipify_dnn._project.pool import available_cores
from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.comparison import Expectation
from hipify_dnn._verify.request import DEFAULT_TIMEOUT, DEFAULT_TOLERANCE, Request
from hipify_dnn._verify.results import Verification
from hipify_dnn._verify.toolchain import Toolchain
from hipify_dnn._verify.verifier import Verifier
from hipify_dnn._verify.workspace import work_folder

if TYPE_CHECKING:
    from typing_extensions import Unpack


def verify(
    path: StrPath,
    *,
    build: str | None = None,
    run: str | None = None,
    expect: StrPath | None = None,
    tolerance: float = DEFAULT_TOLERANCE,
    ignore_lines: Sequence[str] = (),
    self_check: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    keep: StrPath | None = None,
    jobs: int = 0,
    on_step: Callable[[str], None] | None = None,
    **options: "Unpack[Options]",
) -> Verification:
    """Translates a project into a work folder, builds it for AMD and runs it. It never downloads."""
    settings, path = Settings(**options), os.fspath(path)
    if isinstance(ignore_lines, str):
        raise HipifyError("ignore_lines: expected a list")
    expectation = None if expect is None else Expectation(os.fspath(expect), tolerance, ignore_lines)
    request = Request(path, build, run, expectation, self_check, timeout, jobs or available_cores())
    request.check(settings.plain)
    if not os.path.exists(path):
        raise HipifyError(f"{path}: No such file or directory")
    cache = Cache.of_user()
    verifier = Verifier(request, settings, cache, Toolchain.find(cache), on_step or (lambda step: None))
    with work_folder(cache, keep, path) as folder:
        return verifier.verify(folder)

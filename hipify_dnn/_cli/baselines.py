"""The flags --baseline and --update-baseline."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import click

from hipify_dnn import HipifyError, Result
from hipify_dnn._cli.flags import Flags
from hipify_dnn._cli.options import is_given
from hipify_dnn._core.paths import is_within, real, repository_of
from hipify_dnn._reports.baseline import beyond_baseline, updated_baseline
from hipify_dnn._reports.saving import Saver
from hipify_dnn._reports.text import tally

_Result = TypeVar("_Result", bound=Result)


class Baseline:
    """Made before a run, so that a file which cannot be written is refused at once."""

    def __init__(self, flags: Flags) -> None:
        self._path = path = flags.baseline
        if flags.update_baseline and not path:
            raise click.UsageError("--update-baseline needs --baseline FILE.")
        self._saver = _baseline_saver(flags, path) if flags.update_baseline and path else None

    def applied(self, result: _Result, paths: Sequence[str]) -> tuple[_Result, str]:
        """The result without the accepted findings, and a tally of it."""
        path, found = self._path, len(result.findings)
        # After a failure the findings are incomplete, and would drop accepted ones.
        if self._saver and path and not result.failures:
            self._saver.save(path, updated_baseline(path, result.findings, paths))
        if path and (path.exists() or not self._saver):
            result = replace(result, findings=beyond_baseline(path, result.findings))
        accepted = f" ({found - len(result.findings)} in the baseline)" if path else ""
        return result, tally(result.findings) + accepted


def _baseline_saver(flags: Flags, baseline: Path) -> Saver:
    """A configuration may come with someone else's repository, so it names no place outside that."""
    if flags.config and not is_given("baseline"):
        folder = real(flags.config.parent)
        project = repository_of(folder) or folder
        if not is_within(baseline, project):
            raise HipifyError(f"{flags.config}: {baseline} lies outside {project}; name it with --baseline")
    saver = replace(flags, baseline=None).saver
    saver.check(baseline)
    return saver

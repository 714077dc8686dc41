"""What `verify` returns."""

from dataclasses import dataclass, field
from typing import Literal

from hipify_dnn._core.results import Result
from hipify_dnn._core.verification_kinds import OBSTACLES

Verdict = Literal["verified", "failed", "undecided"]
Device = Literal["gpu", "cpu"]


@dataclass(frozen=True)
class Verification(Result):
    """The findings are the translation's, and then those of the build and the run."""

    shown: tuple[str, ...] = ()
    not_shown: tuple[str, ...] = ()
    device: Device | None = None
    """Where the program ran, if it did."""
    output: str = field(default="", repr=False)
    """What it printed."""
    log: tuple[str, ...] = ()
    """The last lines of a command that failed."""
    outcome: Verdict = "verified"
    """How the commands went. No baseline or suppression changes it."""

    @property
    def verdict(self) -> Verdict:
        if self.outcome == "failed" or any(finding.severity == "error" for finding in self.findings):
            return "failed"
        is_hindered = self.failures or any(finding.code in OBSTACLES for finding in self.findings)
        return "undecided" if is_hindered else self.outcome

    @property
    def ok(self) -> bool:
        return self.verdict == "verified"

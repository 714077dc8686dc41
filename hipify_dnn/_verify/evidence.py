"""What a verification has found so far."""

from dataclasses import dataclass, field

from hipify_dnn._core.findings import Finding
from hipify_dnn._verify.results import Device, Verdict


@dataclass
class Evidence:
    findings: list[Finding] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    not_shown: list[str] = field(default_factory=list)
    device: Device | None = None
    output: str = ""
    log: tuple[str, ...] = ()
    outcome: Verdict = "verified"

    def cannot_tell(self, what: str, log: tuple[str, ...] = ()) -> None:
        self.not_shown.append(what)
        self.outcome, self.log = "failed" if self.outcome == "failed" else "undecided", log or self.log

    def fails(self, findings: list[Finding], log: tuple[str, ...] = ()) -> None:
        self.findings += findings
        self.outcome, self.log = "failed", log or self.log


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"

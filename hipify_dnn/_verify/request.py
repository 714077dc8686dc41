"""What a verification is asked to show."""

import math
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._verify.comparison import Expectation

DEFAULT_TOLERANCE = 1e-4
DEFAULT_TIMEOUT = 1800


class Request(NamedTuple):
    path: str
    build: str | None
    run: str | None
    expectation: Expectation | None
    self_check: bool
    timeout: float
    jobs: int

    @property
    def runs(self) -> bool:
        return bool(self.run or self.expectation)

    def check(self, is_plain: bool) -> None:
        for name, command in (("build", self.build), ("run", self.run)):
            if command is not None and not command.strip():
                raise HipifyError(f"--{name}: the command is empty")
        if self.build and self.expectation and not self.run:
            raise HipifyError("--expect with --build needs --run, to say how the program is started")
        if self.self_check and not self.runs:
            raise HipifyError("--self-check needs --run or --expect")
        if self.self_check and is_plain:
            raise HipifyError("--self-check is made by the bridge, which --plain leaves out")
        if not 0 < self.timeout < math.inf:
            raise HipifyError(f"--timeout: expected a number of seconds above 0, not {self.timeout}")

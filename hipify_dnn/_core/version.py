"""The cuDNN version that a translated program believes it is built against."""

import re
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError

MAJOR_VERSIONS = (7, 8, 9)
DEFAULT_CUDNN_VERSION = "9.20"
_NEWEST_MINOR = {7: 6, 8: 9, 9: 20}


class CudnnVersion(NamedTuple):
    major: int
    minor: int
    patch: int

    @classmethod
    def parse(cls, text: str) -> "CudnnVersion":
        match = re.fullmatch(r"([789])(?:\.([0-9]{1,2})(?:\.([0-9]{1,2}))?)?", text)
        if not match:
            raise HipifyError(f"{text!r} is not a version of cuDNN 7, 8 or 9, such as 7.6 or 9.20.0")
        major = int(match[1])
        return cls(major, int(match[2] or _NEWEST_MINOR[major]), int(match[3] or 0))

    @property
    def number(self) -> int:
        """The value of the version macro, whose scale changed with cuDNN 9."""
        return self.major * (10000 if self.major >= 9 else 1000) + self.minor * 100 + self.patch

    def fill(self, template: str) -> str:
        """Replace a table value's `$major`, `$minor`, `$patch` and `$version`."""
        if "$" not in template:
            return template
        numbers = {**self._asdict(), "version": self.number}
        return re.sub(r"\$(major|minor|patch|version)\b", lambda match: str(numbers[match[1]]), template)

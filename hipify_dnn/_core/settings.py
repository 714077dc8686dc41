"""The options of a run."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.version import DEFAULT_CUDNN_VERSION, CudnnVersion

StrPath = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """The fields of `Settings` as keyword arguments, which only a TypedDict can give types."""

    cudnn_version: str
    only: Literal["cudnn"] | None
    plain: bool
    annotate: bool
    compile_commands: StrPath | None
    mappings: Sequence[StrPath]
    select: Sequence[str]
    ignore: Sequence[str]
    exclude: Sequence[str]
    force_exclude: bool
    respect_gitignore: bool


@dataclass(frozen=True)
class Settings:
    """docs/commands.md explains them."""

    cudnn_version: str = DEFAULT_CUDNN_VERSION
    only: Literal["cudnn"] | None = None
    plain: bool = False
    annotate: bool = False
    compile_commands: StrPath | None = None
    mappings: Sequence[StrPath] = ()
    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    exclude: Sequence[str] = ()
    force_exclude: bool = False
    respect_gitignore: bool = True

    def __post_init__(self) -> None:
        CudnnVersion.parse(self.cudnn_version)
        if self.only not in (None, "cudnn"):
            raise HipifyError(f"only: expected 'cudnn', not {self.only!r}")
        for key in ("mappings", "select", "ignore", "exclude"):
            if isinstance(getattr(self, key), str | os.PathLike):
                raise HipifyError(f"{key}: expected a list")

    @property
    def version(self) -> CudnnVersion:
        return CudnnVersion.parse(self.cudnn_version)

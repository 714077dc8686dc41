"""Builds HIP programs for the CPU and runs them on the real MIOpen. See docs/development/testing.md."""

from .building import build, compile_source, link
from .running import environment, run

__all__ = ["build", "compile_source", "environment", "link", "run"]

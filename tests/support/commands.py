"""Runs the tools, so that a failure shows the command and what it printed."""

from hipify_dnn._verify.tools import CommandError, execute

__all__ = ["CommandError", "execute"]

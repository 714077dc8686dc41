"""Paths as CI systems want them."""

import os


def from_working_directory(path: str) -> str:
    """With forward slashes; absolute only if the file lies elsewhere."""
    absolute = os.path.abspath(path)
    return absolute.removeprefix(os.path.join(os.getcwd(), "")).replace(os.sep, "/")

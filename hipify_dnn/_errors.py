"""The one exception that the library raises on purpose."""


class HipifyError(Exception):
    """Bad usage or bad input. The message names the file and the cause."""

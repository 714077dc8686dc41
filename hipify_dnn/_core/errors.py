"""The one exception that the library raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches


class HipifyError(Exception):
    """Bad usage or bad input. The message names the file and the cause."""


def with_suggestion(message: str, word: str, known: Iterable[str]) -> str:
    by_lower_case = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower()[:200], by_lower_case, n=1)
    return f"{message}; did you mean {by_lower_case[nearest[0]]}?" if nearest else message

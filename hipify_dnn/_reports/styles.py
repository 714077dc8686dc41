"""Colour for a terminal."""

import re

RED, YELLOW, CYAN = "\x1b[31m", "\x1b[33m", "\x1b[36m"
_STYLE = re.compile(r"\x1b\[\d+m")


def bold(text: str, colour: str = "") -> str:
    return f"{colour}\x1b[1m{text}\x1b[0m"


def unstyled(text: str) -> str:
    return _STYLE.sub("", text)

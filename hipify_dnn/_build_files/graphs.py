"""Follows which variables are made from which."""

from collections.abc import Iterable, Mapping


def reachable(start: Iterable[bytes], edges: Mapping[bytes, set[bytes]]) -> set[bytes]:
    found = set(start)
    pending = list(found)
    while pending:
        new = edges.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return found

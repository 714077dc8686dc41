"""Follows edges: which variables are made from which, or which files include which."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

_Node = TypeVar("_Node")


def reachable(start: Iterable[_Node], edges: Mapping[_Node, Iterable[_Node]]) -> set[_Node]:
    found = set(start)
    pending = list(found)
    while pending:
        new = set(edges.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return found

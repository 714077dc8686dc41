"""The terms that the tables' claims are made of. docs/mappings.md explains them."""

import re

TERM = re.compile(r"(?P<test>\w+)\((?P<operands>[^()]*)\)|(?P<star>\*)?(?P<name>[A-Za-z_][\w.]*)")
TESTS = ("same", "apart", "found", "contained", "zeroed", "unset", "fresh", "given", "masked")

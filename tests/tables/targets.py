"""Checks a table's target, a name or an expression, against what ROCm declares."""

import re

from tests.tables.declarations import parameters, required_count

_NAME = re.compile(r"/\*.*?\*/|(?<![\w.])([A-Za-z_]\w*)(\s*\()?")
_VENDOR_NAME = re.compile(r"(?i)miopen|hip|roc|__|atomic|ihip|_hip|make_|texture")
_COMPILER_NAME = re.compile(r"__builtin_|__attribute__|void$")


def _argument_count(text):
    """`text` starts after a call's opening bracket."""
    depth, commas = 0, 0
    for offset, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            return commas + 1 if text[:offset].strip() else 0
        commas += character == "," and depth == 0
    raise AssertionError(f"unclosed call: {text}")


def target_problems(target, declared, own_names=()):
    for match in _NAME.finditer(target):
        name, is_call = match.groups()
        if not name or name in own_names or _COMPILER_NAME.match(name):
            continue
        if name not in declared.names:
            if name == target or _VENDOR_NAME.match(name):
                yield f"ROCm does not declare {name}"
        elif is_call and (overloads := declared.overloads(name)):
            count = _argument_count(target[match.end() :])
            if not any(required_count(f) <= count <= len(parameters(f)) for f in overloads):
                yield f"{name} does not take {count} arguments"

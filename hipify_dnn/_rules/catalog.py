"""Every kind of finding, gathered from the modules that report them."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module

import hipify_dnn
from hipify_dnn._changes import Rule
from hipify_dnn._errors import HipifyError, with_suggestion

_NOT_RULES = tuple(f"hipify_dnn.{name}" for name in ("__main__", "_cli", "_reports", "_tables", "_typed"))


@cache
def all_rules() -> tuple[Rule, ...]:
    import pkgutil

    names = (module.name for module in pkgutil.walk_packages(hipify_dnn.__path__, "hipify_dnn."))
    modules = [import_module(name) for name in names if not name.startswith(_NOT_RULES)]
    rules = {value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    return tuple(sorted(rules, key=lambda rule: rule.code))


def codes_selected_by(selectors: Iterable[str]) -> frozenset[str]:
    """A selector is a code, the start of one, a name, or ALL."""
    codes: set[str] = set()
    for selector in selectors:
        rules = all_rules()
        matching = {
            rule.code for rule in rules if selector in ("ALL", rule.name) or rule.code.startswith(selector)
        }
        if not matching or not selector:
            known = (word for rule in rules for word in (rule.code, rule.name))
            raise HipifyError(with_suggestion(f"unknown code {selector!r}", selector, known))
        codes |= matching
    return frozenset(codes)

"""The cuDNN calls of a file, with their arguments by name."""

from dataclasses import dataclass

from hipify_dnn._syntax.calls import Call, has_whole_arguments
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._tables.plain_model import PlainDetails
from hipify_dnn._translate.unit import Unit

NO_CODE = range(0)
_BEFORE_CALLS = (b";", b"{", b"(", b"=")


@dataclass(frozen=True, eq=False)
class Site:
    token: int
    entry: Entry
    call: Call | None
    """None if the name is not called, or if its arguments cannot be told apart."""

    @property
    def details(self) -> PlainDetails:
        return self.entry.plain_details

    def argument(self, name: str) -> range:
        names = self.entry.param_names
        return self.call.arguments[names.index(name)] if self.call and name in names else NO_CODE

    def param_at(self, token: int) -> str | None:
        """The parameter whose argument holds the token."""
        pairs = zip(self.entry.param_names, self.call.arguments if self.call else (), strict=False)
        return next((name for name, argument in pairs if token in argument), None)

    def type_of(self, param: str) -> str:
        return (self.entry.params or ())[self.entry.param_names.index(param)].rpartition(" ")[0]

    def is_output(self, param: str) -> bool:
        return self.type_of(param).endswith("*") and not self.type_of(param).startswith("const ")

    def params_of_type(self, *endings: str) -> list[str]:
        """Those that are passed by value, or as an array that is only read."""
        inputs = (name for name in self.entry.param_names if not self.is_output(name))
        return [name for name in inputs if self.type_of(name).removesuffix("*").endswith(endings)]


def site_at(unit: Unit, token: int) -> Site | None:
    entry = unit.entry_at(token)
    if entry is None or entry.library != CUDNN or entry.category != "function":
        return None
    if unit.tokens.starts[token] in unit.untouched:
        return None
    call = None if is_own(unit, token) else unit.calls.split(token, entry.argument_counts)
    is_whole = (
        call and has_whole_arguments(unit.tokens, call) and len(call.arguments) in entry.argument_counts
    )
    return Site(token, entry, call if is_whole else None)


def is_own(unit: Unit, name: int) -> bool:
    """Whether the project declares a function or a macro of that name here, or calls a member."""
    before = unit.entry_at(name - 1)
    if unit.tokens.text(name - 1) in _BEFORE_CALLS or (before and before.value):
        return False
    declaration = unit.declarations.at(name)
    if declaration and declaration.kind == "function":
        # After a macro that stands for a statement, a call looks like a declaration.
        has_parameters = unit.tokens.is_name(name + 2) and unit.tokens.is_name(name + 3)
        return has_parameters or unit.declarations.has_body(name)
    return declaration is not None or unit.declarations.is_qualified(name)

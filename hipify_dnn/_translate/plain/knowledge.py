"""What one file shows about its cuDNN calls."""

from functools import cache, cached_property, partial

from hipify_dnn._core.languages import may_be_c
from hipify_dnn._translate.plain.descriptors import Descriptors
from hipify_dnn._translate.plain.flow import Flow
from hipify_dnn._translate.plain.foreign import ForeignCode
from hipify_dnn._translate.plain.searches import Searches
from hipify_dnn._translate.plain.sites import site_at
from hipify_dnn._translate.plain.values import Values
from hipify_dnn._translate.plain.variables import Variables
from hipify_dnn._translate.unit import Unit, per_unit

_CPP_WORDS = (b"::", b"template", b"namespace")


class Knowledge:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.site_at = cache(partial(site_at, unit))
        self.flow = Flow(unit)
        self.foreign = ForeignCode(unit, self.flow)
        self.variables = Variables(unit, self.flow, self.foreign, self.site_at)
        self.values = Values(unit, self.flow, self.variables)
        self.descriptors = Descriptors(unit, self.variables, self.values)
        self.searches = Searches(unit, self.variables, self.values, self.descriptors)

    @cached_property
    def is_cpp(self) -> bool:
        """A header may be either, and shows it by its words."""
        path = self.unit.path
        return not may_be_c(path) or (not path.endswith(".c") and self.unit.tokens.has_any(_CPP_WORDS))


@per_unit
def knowledge_of(unit: Unit) -> Knowledge:
    return Knowledge(unit)

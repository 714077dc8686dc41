"""What one file shows about its cuDNN calls. Each part is worked out when it is first asked for."""

from functools import cached_property

from hipify_dnn._core.languages import may_be_c
from hipify_dnn._translate.plain.descriptors import Descriptors
from hipify_dnn._translate.plain.outline import Outline
from hipify_dnn._translate.plain.sites import Site, find_sites
from hipify_dnn._translate.plain.values import Values
from hipify_dnn._translate.plain.variables import Variables
from hipify_dnn._translate.plain.writes import Writes
from hipify_dnn._translate.unit import Scan

_CPP_WORDS = frozenset((b"::", b"template", b"namespace"))


class Knowledge:
    def __init__(self, scan: Scan) -> None:
        self.scan = scan

    @cached_property
    def is_cpp(self) -> bool:
        """A header may be either, and shows it by its words."""
        name = self.scan.filename
        return not may_be_c(name) or (
            not name.endswith(".c") and not _CPP_WORDS.isdisjoint(self.outline.words)
        )

    @cached_property
    def sites(self) -> dict[int, Site]:
        return find_sites(self.scan)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.scan)

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.outline)

    @cached_property
    def writes(self) -> Writes:
        return Writes(self.outline, self.variables)

    @cached_property
    def values(self) -> Values:
        return Values(self.outline, self.variables, self.writes)

    @cached_property
    def descriptors(self) -> Descriptors:
        return Descriptors(self.outline, self.variables, self.writes, self.values, self.sites)

    @cached_property
    def searches(self) -> dict[object, list[Site]]:
        """The calls that search for an algorithm, by the key of what takes their result."""
        searches: dict[object, list[Site]] = {}
        for site in self.sites.values():
            if site.call and site.detail("finds") and self.outline.is_live(site.token):
                key = self.descriptors.key(site.argument(site.detail("finds")["into"]))
                searches.setdefault(key, []).append(site)
        return searches

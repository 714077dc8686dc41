"""What one file shows about its cuDNN calls. Each part is worked out when it is first asked for."""

from functools import cached_property

from hipify_dnn._plain.descriptors import Descriptors
from hipify_dnn._plain.outline import Outline
from hipify_dnn._plain.sites import Site, find_sites
from hipify_dnn._plain.values import Values
from hipify_dnn._plain.variables import Variables
from hipify_dnn._scan import Scan


class Knowledge:
    def __init__(self, scan: Scan) -> None:
        self.scan = scan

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
    def values(self) -> Values:
        return Values(self.outline, self.variables)

    @cached_property
    def descriptors(self) -> Descriptors:
        return Descriptors(self.outline, self.variables, self.values, self.sites)

    @cached_property
    def searches(self) -> dict[object, list[Site]]:
        """The calls that search for an algorithm, by the key of what takes their result."""
        searches: dict[object, list[Site]] = {}
        for site in self.sites.values():
            if site.call and site.detail("finds") and self.outline.is_live(site.token):
                key = self.descriptors.key(site.argument(site.detail("finds")["into"]))
                searches.setdefault(key, []).append(site)
        return searches

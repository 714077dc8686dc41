"""A checkout of NVIDIA's cudnn_frontend inside a project also holds samples, tests and Python bindings."""

import os
import re
from collections.abc import Callable, Iterator, Sequence

_OWN_PROJECT = re.compile(rb"(?im)^project ?\(cudnn_frontend\b")
_MAIN_HEADER = os.path.join("include", "cudnn_frontend.h")
_PARTS_IN_USE = ("include" + os.sep, "cmake" + os.sep, "CMakeLists.txt")


def frontend_extras(sources: Sequence[str], read: Callable[[str], bytes]) -> Iterator[str]:
    """None if the checkout is all that is translated: then its samples are what the user ports."""
    for root in (path.removesuffix(_MAIN_HEADER) for path in sources if path.endswith(os.sep + _MAIN_HEADER)):
        inside = [path for path in sources if path.startswith(root)]
        if len(inside) < len(sources) and _OWN_PROJECT.search(read(root + "CMakeLists.txt")):
            yield from (path for path in inside if not path.removeprefix(root).startswith(_PARTS_IN_USE))

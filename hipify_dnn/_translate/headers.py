"""Which of the tables' headers a name in an `#include` stands for."""

import re

from hipify_dnn._syntax.directives import HeaderName
from hipify_dnn._tables import Entry
from hipify_dnn._translate.unit import Unit, per_unit

_INSTALL_FOLDER = re.compile(r"^.*\b(?:cuda|cudnn)[\w.-]*/(?:include/)?(?=cu[\w.]+$)")
_COPIED_FAMILY = "CUDA samples"  # A project's copy of one of these is translated with it.
_SECOND_CUBLAS_API = ("cublasHandle_t", "cublasCreate", "CUBLAS_OP_")


def header_entry(unit: Unit, header: HeaderName) -> Entry | None:
    """None for the project's own header, and where nothing is translated."""
    find = unit.vocabulary.header
    entry = find(header.text) or find(_INSTALL_FOLDER.sub("", header.text))
    if entry is None or header.start in unit.untouched:
        return None
    may_be_own = header.is_quoted or entry.name != header.text or entry.family == _COPIED_FAMILY
    if may_be_own and unit.source.is_own_header(header.text):
        return None
    return find("cublas_v2.h") if entry.name == "cublas.h" and _names_second_cublas_api(unit) else entry


@per_unit
def _names_second_cublas_api(unit: Unit) -> bool:
    """Before CUDA 12 a file could include both headers, and its calls were then those of the second."""
    includes_it = any(header.text.endswith("cublas_v2.h") for _, header in unit.directives.includes)
    return includes_it or any(entry.name.startswith(_SECOND_CUBLAS_API) for entry in unit.entries)

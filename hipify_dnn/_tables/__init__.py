"""The mapping tables: the only place that knows API names."""

from hipify_dnn._tables.load import load_tables, mappings_folder
from hipify_dnn._tables.model import (
    BRIDGE_HEADER,
    CUDNN,
    STATUS_TYPE,
    VERSION_MACROS,
    Condition,
    Entry,
    Tables,
    bridge_spelling,
    unsupported_texts,
)

__all__ = [
    "BRIDGE_HEADER",
    "CUDNN",
    "STATUS_TYPE",
    "VERSION_MACROS",
    "Condition",
    "Entry",
    "Tables",
    "bridge_spelling",
    "load_tables",
    "mappings_folder",
    "unsupported_texts",
]

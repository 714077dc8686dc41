"""The bridge's tables of descriptors and attributes, against the mapping tables."""

import re

from hipify_dnn._tables import load_tables
from tests.support.programs import PROJECT

FOLDER = PROJECT / "hipify_dnn/bridge/src/graph"
ATTRIBUTES = (FOLDER / "attributes.ipp").read_text()
KINDS = re.findall(r"\{KIND\((\w+)\),\s+(\d+),\s+(\d+)([^}]*)", (FOLDER / "kinds.ipp").read_text())


def members(enum):
    tables = load_tables()
    return [tables[name] for name in tables[enum].members]


def test_each_attribute_has_a_row_and_one_owner():
    attributes = members("cudnnBackendAttributeName_t")
    rows = [f"CUDNN_ATTR_{name}" for name in re.findall(r"NAMED\(([A-Z]\w+)\)", ATTRIBUTES)]
    assert rows == [entry.name for entry in attributes]
    for entry in attributes:
        assert sum(int(first) <= int(entry.value) <= int(last) for _, first, last, _ in KINDS) == 1


def test_an_operation_is_reported_exactly_if_it_is_refused():
    refused = {f"CUDNN_BACKEND_{name}_DESCRIPTOR": "Refused" in role for name, _, _, role in KINDS}
    assert refused == {entry.name: bool(entry.refused) for entry in members("cudnnBackendDescriptorType_t")}


def test_a_refused_attribute_is_reported():
    refused = re.findall(r"refused\(\w+\(NAMED\((\w+)", ATTRIBUTES)
    assert refused
    assert [name for name in refused if not load_tables()[f"CUDNN_ATTR_{name}"].refused] == []

import pytest

from hipify_dnn import HipifyError, translate_source
from hipify_dnn._tables import load_tables
from tests.translate.rules.helpers import output


def test_own_table_is_laid_over_ours_for_that_run_only(tmp_path):
    table = tmp_path / "own.yaml"
    table.write_text("version: 1\nfunctions:\n  cudnnFusedOpsExecute: myExecute\n  cudnnDestroy: myDestroy\n")
    source = "cudnnFusedOpsExecute(h); cudnnDestroy(h); cudnnCreate(&h);"
    assert output(source, mappings=[table]) == "myExecute(h); myDestroy(h); hipifyDnnCreate(&h);"
    assert "myDestroy" not in translate_source(source).output


def test_an_alias_repeats_a_key_or_a_value(tmp_path):
    table = tmp_path / "own.yaml"
    table.write_text(
        "version: 1\nfunctions:\n  &name f: &entry {hip: g}\n  h: *entry\n  k: {hip: m, differs: *name}\n"
    )
    assert output("f(); h();", mappings=[table]) == "g(); g();"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "own.yaml: the file is empty"),
        ("- a", "own.yaml:1: top level: expected keys and values"),
        ("functions: {}", "own.yaml:1: top level: `version: 1` is missing"),
        ("version: 2", "own.yaml:1: version: this release reads only version 1"),
        ("version: 1\nfunctions: [", "own.yaml:3: not valid YAML"),
        (
            "version: 1\nfunctions:\n  f:\n    miopn: g",
            "own.yaml:4: functions.f.miopn: unknown key; did you mean miopen?",
        ),
        ("version: 1\nfunctions:\n  f: g\n  f: h", "own.yaml:4: functions.f: given twice"),
        ("version: 1\nfunctions:\n  f:", "own.yaml:3: functions.f: expected text"),
        ("version: 1\nfunctions:\n  f-g: h", "own.yaml:3: functions.f-g: 'f-g' is not a C name"),
        ("version: 1\nfunctions:\n  f: {differs: x}", "own.yaml:3: functions.f: needs `miopen`"),
        (
            "version: 1\nfunctions:\n  f: g(a)",
            "own.yaml:3: functions.f: a target that is written as a call needs",
        ),
        (
            "version: 1\nfunctions:\n  f:\n    params: [a]\n    hip: g(a",
            "own.yaml:5: functions.f.hip: the brackets",
        ),
        (
            "version: 1\nfunctions:\n  f:\n    params: [a]\n    hip: g(a)\n    exact_when: {b: X}",
            "own.yaml:6: functions.f.exact_when.b: unknown key",
        ),
        ("version: 1\nfunctions:\n  f: *g", "own.yaml:3: functions.f: no anchor &g comes before this"),
        ("version: 1\nfunctions: &f\n  g: *f", "own.yaml:3: functions.g: no anchor &f comes before this"),
        ("version: 1\nfunctions:\n  [f]: g", "own.yaml:3: functions: expected text"),
        ("version: 1\n---\nversion: 1", "own.yaml: the file holds several documents"),
        pytest.param("[" * 60 + "]" * 60, "own.yaml: nested more than 50 deep", id="deep"),
    ],
)
def test_error_names_file_line_and_key(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(HipifyError) as raised:
        translate_source("", mappings=[tmp_path / "own.yaml"])
    assert message in str(raised.value)


def test_an_object_is_created_and_destroyed_through_the_same_library():
    tables = load_tables()
    pairs = [
        (entry, tables.get(name.replace("Create", "Destroy")))
        for name, entry in tables.items()
        if "cudnnCreate" in name
    ]
    kinds = {create.name: (create.kind, destroy.kind) for create, destroy in pairs if destroy}
    assert len(kinds) > 15
    assert [name for name, (one, other) in kinds.items() if one != other] == []

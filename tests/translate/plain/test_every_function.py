"""Each function that has a plain form, called with arguments that show nothing, on both backends."""

import re

import pytest

from hipify_dnn import lookup, translate_source
from hipify_dnn._tables import CUDNN, load_tables
from tests.support import amd, nvidia, toolchain
from tests.support.commands import execute

TABLES = load_tables()
FUNCTIONS = [
    entry
    for entry in TABLES.of_library(CUDNN)
    if entry.category == "function" and lookup(entry.name).plain and not entry.plain_details.instead
]
RELEASES = {7: "7.6", 8: "8.9", 9: "9.20"}


def caller(entry):
    """Once as it is, and once with a call in each argument, as the argument of a macro."""
    params, returns = ", ".join(entry.params) or "void", entry.returns or "cudnnStatus_t"
    plainly = f"{entry.name}({', '.join(entry.param_names)})"
    with_effects = f"{entry.name}({', '.join(f'(touch(), {name})' for name in entry.param_names)})"
    return (
        f"{returns} call_{entry.name[5:]}({params}) {{\n    ONE({with_effects});\n    return {plainly};\n}}\n"
    )


def source_for(major):
    callers = (caller(entry) for entry in FUNCTIONS if major in entry.versions)
    return "#include <cudnn.h>\n#define ONE(call) (void)(call)\nvoid touch(void);\n" + "".join(callers)


def test_at_least_110_functions_become_miopen_calls():
    forms = [lookup(entry.name).plain for entry in FUNCTIONS]
    assert len([form for form in forms if re.search(r"miopen(?!Status)[A-Z]\w+(\(|$)", form)]) >= 110
    called = set(re.findall(r"miopen\w+", " ".join(forms)))
    assert {"miopenSetRNNDescriptor_V2", "miopenGetRNNDescriptor_V2"} <= called
    assert {"miopenSetCTCLossDescriptor", "miopenGetCTCLossDescriptor"} <= called


@pytest.mark.parametrize("suffix", [".c", ".cpp"])
@pytest.mark.parametrize("major", RELEASES)
def test_compiles_on_both_backends(tmp_path, major, suffix):
    original, translated = tmp_path / f"original{suffix}", tmp_path / f"translated{suffix}"
    original.write_text(source_for(major))
    wanted = {entry.name for entry in FUNCTIONS if major in entry.versions}
    assert nvidia.called_cudnn_functions(original, RELEASES[major]) == wanted

    options = {"plain": True, "annotate": True, "cudnn_version": RELEASES[major]}
    output = translate_source(original.read_text(), original, **options).output
    assert translate_source(output, original, **options).output == output
    assert re.findall(r"#include (.*)", output) == ["<miopen/miopen.h>"]
    assert re.findall(r"(?:cudnn|CUDNN|hipify)\w*", re.sub(r"/\*.*?\*/", "", output)) == []
    translated.write_text(output)
    strict = ["-std=c11" if suffix == ".c" else "-std=c++11", "-Wall", "-Wpedantic", "-Wshadow", "-Werror"]
    execute(toolchain.clang(), *amd.c_flags(), *strict, "-fsyntax-only", translated)


@pytest.mark.parametrize("major", RELEASES)
def test_each_argument_is_evaluated_once(major):
    source = source_for(major)
    output = translate_source(source, "a.c", plain=True, cudnn_version=RELEASES[major]).output
    pairs = zip(source.split("\n}\n"), output.split("\n}\n"), strict=True)
    # Of a conditional expression's two calls only one runs.
    first_call_only = re.compile(r"\? (miopen\w+\(.*?\)) : miopenSetNd.*")
    evaluations = (
        (new, first_call_only.sub(r"\1", new).count("touch()"), old.count("touch()")) for old, new in pairs
    )
    assert [function for function, now, before in evaluations if now != before] == []

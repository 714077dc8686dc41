"""mappings/cudnn/ against the real headers of cuDNN 7, 8 and 9, and of MIOpen."""

import functools
import re

import pytest
from clang.cindex import CursorKind, TypeKind

from hipify_dnn._tables import CUDNN, load_tables
from hipify_dnn._tables.plain_model import Form, PlainDetails
from tests.support import toolchain
from tests.tables.declarations import enumerators, parameters, parsed_once, read_declarations, shape
from tests.tables.faults import with_faults
from tests.tables.targets import target_problems

RELEASES = {7: "7.6", 8: "8.9", 9: "9.20"}
# Include guards of the inner headers, and the namespace of a library on top of cuDNN.
NO_API = re.compile(r"CUDNN_\w+_H_")
NO_TWIN_NEEDED = re.compile(r"int|unsigned|void|\d+")


@parsed_once
def read_cudnn(major, after=""):
    folders = [toolchain.cudnn_include(RELEASES[major]), toolchain.cuda_include()]
    return read_declarations(["cudnn.h"], folders, after=after)


@functools.cache
def declared_names(major):
    return {name for name in read_cudnn(major).names if name.startswith(("cudnn", "CUDNN"))}


def newest_version(name):
    return max((major for major in RELEASES if name in declared_names(major)), default=None)


@parsed_once
def read_miopen():
    return read_declarations(["miopen/miopen.h"], [toolchain.rocm_include()], ["-D__HIP_PLATFORM_AMD__"])


def version_problems(tables):
    listed = {entry.name: entry for entry in tables.of_library(CUDNN) if entry.category != "header"}
    for name in sorted({*listed, *(name for major in RELEASES for name in declared_names(major))}):
        versions = tuple(major for major in RELEASES if name in declared_names(major))
        if NO_API.fullmatch(name):
            continue
        if name not in listed:
            yield f"{name}: has no entry"
        elif not versions:
            yield f"{name}: no cuDNN declares it"
        elif listed[name].versions != versions and not listed[name].tag_of:
            yield f"{name}: is in versions {versions}"


def restated(entry):
    """The entry as a C++ declaration, for the compiler to resolve beside the real one."""
    if entry.category == "function":
        return f"{entry.returns or 'cudnnStatus_t'} table_{entry.name}({', '.join(entry.params)});"
    if entry.fields:
        return f"struct table_{entry.name} {{ {'; '.join(entry.fields)}; }};"
    if entry.alias:
        return f"using table_{entry.name} = {entry.alias};"
    if entry.tag:
        return f"using table_{entry.name} = struct {entry.tag}*;"
    if entry.value and "$" not in entry.value and not entry.enum and entry.params is None:
        return f"enum : long long {{ table_{entry.name} = (long long)(({entry.value}) == ({entry.name})) }};"
    return ""


def fields(type_):
    """Those of a nested union too, since its name differs with the struct's."""
    types = {field.spelling: field.type.get_canonical() for field in type_.get_fields()}
    return [(name, fields(it) if it.kind == TypeKind.RECORD else it.spelling) for name, it in types.items()]


def declaration_problem(entry, cudnn):
    name, restated_name = entry.name, f"table_{entry.name}"
    if entry.category == "function":
        ours, real = cudnn.functions[restated_name][0], cudnn.functions[name][0]
        if shape(ours.result_type) != shape(real.result_type):
            return f"returns {real.result_type.spelling}"
        if [shape(p.type) for p in parameters(ours)] != [shape(p.type) for p in parameters(real)]:
            return f"takes {real.type.spelling}"
    elif entry.enum:
        if (real := cudnn.enumerators[name].enum_value) != int(entry.value, 0):
            return f"has the value {real}"
    elif restated_name in cudnn.enumerators:
        if not cudnn.enumerators[restated_name].enum_value:
            return f"has the value {' '.join(cudnn.macro_body(name))}"
    elif entry.fields:
        if fields(cudnn.tags[restated_name].type) != fields(cudnn.typedefs[name].type.get_canonical()):
            return "has other fields"
    elif restated_name in cudnn.typedefs and not entry.unsupported:
        real = cudnn.type_of(name)
        return None if shape(cudnn.type_of(restated_name)) == shape(real) else f"is {real.spelling}"
    return None


def declaration_problems(tables):
    """Each entry follows the newest cuDNN that declares its name."""
    for major in RELEASES:
        entries = [entry for entry in tables.of_library(CUDNN) if newest_version(entry.name) == major]
        cudnn = read_cudnn(major, "\n".join(map(restated, entries)))
        for entry in entries:
            if problem := declaration_problem(entry, cudnn):
                yield f"{entry.name}: {problem}"


def member_problems(tables):
    for major in RELEASES:
        for name, typedef in read_cudnn(major).typedefs.items():
            enum = typedef.type.get_canonical().get_declaration()
            if name in declared_names(major) and name in tables and enum.kind == CursorKind.ENUM_DECL:
                members = tables.get(tables[name].alias, tables[name]).members
                for member in (cursor.spelling for cursor in enumerators(enum)):
                    if newest_version(member) == major and member not in members:
                        yield f"{member}: is a member of {name}"


def targets(entry):
    """With all the statements of its plain forms."""
    details = entry.plain_details
    forms = (Form(entry.plain, details.before, details.after), *details.forms)
    statements = (text for form in forms for text in form.statements)
    return [text for text in (entry.target, *statements) if text and not NO_TWIN_NEEDED.fullmatch(text)]


def twin_problems(tables):
    for entry in tables.of_library(CUDNN):
        for target in targets(entry):
            if entry.category != "header":
                problems = target_problems(target, read_miopen(), entry.param_names)
                yield from (f"{entry.name}: {problem}" for problem in problems)
            elif not (toolchain.rocm_include() / target).exists() and not target.startswith("hipify_dnn"):
                yield f"{entry.name}: ROCm has no {target}"


def enum_twin_problems(tables):
    """A member's twin is in the enum's twin, and `renumbered` says whether any has another number."""
    miopen = read_miopen()
    for entry in tables.of_library(CUDNN):
        if entry.members and entry.target and entry.name != "cudnnStatus_t":
            real = {
                it.spelling: it.enum_value
                for it in enumerators(miopen.type_of(entry.target).get_declaration())
            }
            twins = {name: targets(tables[name])[0] for name in entry.members if targets(tables[name])}
            yield from (
                f"{name}: {twin} is not in {entry.target}" for name, twin in twins.items() if twin not in real
            )
            differs = any(real.get(twin) != int(tables[name].value) for name, twin in twins.items())
            if differs != entry.renumbered:
                yield f"{entry.name}: renumbered is {str(differs).lower()}"


CHECKS = [version_problems, declaration_problems, member_problems, twin_problems, enum_twin_problems]


@pytest.mark.parametrize("check", CHECKS)
def test_tables_agree_with_the_headers(check):
    assert list(check(load_tables())) == []


FAULTS = {
    "cudnnSoftmaxForward": (None, "has no entry"),
    "CUDNN_POOLING_MIN": (
        {"library": CUDNN, "family": "Pooling", "category": "constant"},
        "no cuDNN declares it",
    ),
    "cudnnGetConvolutionForwardAlgorithm": ({"versions": (7, 8)}, "is in versions (7,)"),
    "cudnnSetStream": (
        {"params": ("cudaStream_t stream", "cudnnHandle_t handle")},
        "takes cudnnStatus_t (cudnnHandle_t, cudaStream_t)",
    ),
    "cudnnGetVersion": ({"returns": "int"}, "returns size_t"),
    "CUDNN_DATA_HALF": ({"value": "0"}, "has the value 2"),
    "CUDNN_DIM_MAX": ({"value": "5"}, "has the value 8"),
    "cudnnFraction_t": ({"fields": ("int64_t numerator", "int denominator")}, "has other fields"),
    "cudnnCreateFilterDescriptor": (
        {"target": "miopenCreateFilterDescriptor"},
        "ROCm does not declare miopenCreateFilterDescriptor",
    ),
    "cudnnPoolingMode_t": ({"renumbered": False}, "renumbered is true"),
    "CUDNN_LSTM": ({"target": "miopenRNNskip"}, "miopenRNNskip is not in miopenRNNMode_t"),
    "cudnnAddTensor": (
        {
            "plain_details": PlainDetails(
                forms=(Form("miopenStatusSuccess", after=("miopenSetTensor(handle)",)),)
            )
        },
        "miopenSetTensor does not take 1 arguments",
    ),
    "cudnnDestroy": ({"target": "miopenDestroy(handle, f(1, 2))"}, "miopenDestroy does not take 2 arguments"),
}


@pytest.fixture(scope="module")
def problems_of_faulty_tables():
    faults = {name: change for name, (change, _) in FAULTS.items()}
    tables = with_faults(
        load_tables(), faults | {"cudnnNanPropagation_t": {"members": ("CUDNN_PROPAGATE_NAN",)}}
    )
    return [problem for check in CHECKS for problem in check(tables)]


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found(name, problems_of_faulty_tables):
    assert f"{name}: {FAULTS[name][1]}" in problems_of_faulty_tables


def test_a_member_outside_its_enum_is_found(problems_of_faulty_tables):
    assert "CUDNN_NOT_PROPAGATE_NAN: is a member of cudnnNanPropagation_t" in problems_of_faulty_tables

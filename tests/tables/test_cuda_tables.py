"""mappings/cuda/ against the real headers of CUDA 11, 12 and 13 and of ROCm."""

import functools
import re
from pathlib import Path

import pytest
from clang.cindex import TypeKind

from hipify_dnn._tables import load_tables
from tests.support import toolchain
from tests.tables import vendors
from tests.tables.declarations import enumerators, parameters, required_count
from tests.tables.faults import with_faults
from tests.tables.signatures import Signatures, type_difference
from tests.tables.targets import target_problems
from tests.tables.vendors import CUDA_RELEASES, read_cuda, read_rocm

# Set by a compiler or by the user, so no header defines them.
PREDEFINED = {
    *("__CUDACC__", "__NVCC__", "__CUDACC_RTC__", "__HIPCC_RTC__"),
    *("__CUDA_ARCH__", "__HIP_DEVICE_COMPILE__", "HIPIFY_DNN_CUDA_ARCH"),
    *("__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__", "__CUDACC_VER_BUILD__"),
    *("__CUDA_NO_HALF_OPERATORS__", "__HIP_NO_HALF_OPERATORS__"),
    *("__CUDA_NO_HALF_CONVERSIONS__", "__HIP_NO_HALF_CONVERSIONS__"),
    *("CUDA_API_PER_THREAD_DEFAULT_STREAM", "HIP_API_PER_THREAD_DEFAULT_STREAM"),
}
NAMESPACES = {"cub", "hipcub", "nvcuda"}
# libclang cannot read the headers that hold these, so they are looked up in the text.
CUB_MACRO = re.compile(r"(HIP)?CUB_|(Hipcub|Cub)Debug")
INTEGER_MATH = re.compile(r"(u|ll|ull)(min|max)$")
PUBLIC_NAME = re.compile(
    r"(make_)?cu(da|blas|rand|solver|sparse|fft)?[A-Z]|CU[A-Za-z_]|nvrtc|NVRTC|nccl|NCCL|__v[a-z]+[234_]"
)
STATUS_TYPE = re.compile(r"Error|Status|[rR]esult(_t)?$")
ONLY_IN_ROCM_7 = "ROCm 7.2 has this, and 6.4 does not."
INTERNAL_HEADER = re.compile(r"cuda_device_runtime_api|curand_")
# A rule reports the names of these headers that the tables lack.
PARTLY_PORTED_HEADER = "cublasLt.h"


def entries(tables, *categories):
    return [entry for entry in tables.of_library("cuda") if entry.category in categories]


def release_of(name):
    return next((release for release in CUDA_RELEASES if name in read_cuda(release).names), None)


def forms(entry):
    """Each way to write the entry, with the parameter names that it may use."""
    for target in filter(None, (entry.target, entry.plain, entry.defined)):
        yield target, entry.param_names
    for overload in entry.overloads:
        yield overload.target, overload.params


def words_in(headers, pattern):
    return {word for path in headers for word in re.findall(r"\w+", path.read_text()) if pattern.match(word)}


def source_problems(tables):
    cuda = toolchain.cuda_include()
    known = PREDEFINED | NAMESPACES | words_in((cuda / "cccl/cub").glob("*.cuh"), CUB_MACRO)
    known |= words_in([cuda / "crt/math_functions.h"], INTEGER_MATH)
    known |= words_in([toolchain.cuda_library_include("npp") / "nppdefs.h"], re.compile("NPP_"))
    known.add("cutensorHandle_t")  # cuTENSOR's headers come only with its large libraries.
    for entry in entries(tables, "function", "type", "constant"):
        if entry.name not in known and not release_of(entry.name):
            yield f"{entry.name}: NVIDIA does not declare it"


def missing_problems(tables):
    """Whatever a program can call or name is translated or reported."""
    for release in CUDA_RELEASES:
        cuda = read_cuda(release)
        functions = {name: overloads[0] for name, overloads in cuda.functions.items()}
        for name, cursor in (functions | cuda.typedefs | cuda.enumerators).items():
            is_missing = PUBLIC_NAME.match(name) and name not in tables and name not in read_rocm().names
            header = Path(cursor.location.file.name).name if is_missing else ""
            if is_missing and not INTERNAL_HEADER.match(header) and header != PARTLY_PORTED_HEADER:
                yield f"{name}: has no entry"


def twin_problems(tables):
    known = PREDEFINED | NAMESPACES | words_in((toolchain.rocm_include() / "hipcub").glob("*.hpp"), CUB_MACRO)
    for entry in entries(tables, "function", "type", "constant"):
        if entry.warning not in ("", ONLY_IN_ROCM_7) and entry.target == entry.name:
            continue  # It keeps its name, and the warning says which release it needs.
        if entry.plain == "void" and entry.target == entry.name:
            continue  # A handle's struct, which the bridge's header declares.
        for target, names in forms(entry):
            problems = target_problems(target, read_rocm(), {*names, *known})
            yield from (f"{entry.name}: {problem}" for problem in problems)


def header_problems(tables):
    nvidia = [*vendors.nvidia_folders(), *vendors.old_runtime_folders(), toolchain.cuda_include() / "nvtx3"]
    for entry in entries(tables, "header", "function", "type", "constant"):
        targets = [entry.needs]
        if entry.category == "header":
            targets += [entry.target, entry.plain]
            is_fetched = entry.family not in ("Other NVIDIA libraries", "CUDA samples")
            if is_fetched and not any((folder / entry.name).is_file() for folder in nvidia):
                yield f"{entry.name}: NVIDIA has no such header"
        for target in filter(None, targets):
            if not any((folder / target).is_file() for folder in vendors.rocm_folders()):
                yield f"{entry.name}: ROCm has no {target}"


def plain_problems(tables):
    for entry in entries(tables, "header", "function", "type", "constant"):
        is_reported = entry.family in ("cuBLASLt", "NVTX") or entry.name.startswith("cooperative_groups/")
        if not is_reported and re.search("(?i)hipify", entry.plain or entry.target or ""):
            yield f"{entry.name}: needs the bridge's header under --plain"


def signature_problems(tables):
    types = {entry.name: entry.target for entry in entries(tables, "type") if entry.target}
    signatures = functools.cache(lambda release: Signatures(read_cuda(release), read_rocm(), types))
    for entry in entries(tables, "function"):
        release = release_of(entry.name)
        if entry.unsupported or not release:
            continue
        old = read_cuda(release).overloads(entry.name)
        if not old and entry.name in read_cuda(release).macros:
            continue
        if entry.params is not None:
            if not any(required_count(f) <= len(entry.params) <= len(parameters(f)) for f in old):
                yield f"{entry.name}: does not take {len(entry.params)} arguments"
        elif not entry.differs and (new := read_rocm().overloads(entry.target)):
            rewritten = {len(overload.params) for overload in entry.overloads}
            renamed = [f for f in old if len(parameters(f)) not in rewritten]
            if signatures(release).unmatched(renamed, new):
                yield f"{entry.name}: {entry.target} takes other parameters"


def type_problems(tables):
    for entry in entries(tables, "type"):
        release = release_of(entry.name)
        if not entry.target or not release:
            continue
        difference = type_difference(read_cuda(release), entry.name, read_rocm(), entry.target) or ""
        if difference.startswith("lacks "):
            is_recorded = set(difference.removeprefix("lacks ").split(", ")) <= set(entry.lacks)
        else:
            is_recorded = not difference or entry.warning not in ("", ONLY_IN_ROCM_7) or entry.differs
        if not is_recorded:
            yield f"{entry.name}: {entry.target} {difference}"


def members_with_twins(tables, entry):
    release = release_of(entry.name)
    type_ = entry.target and release and read_cuda(release).type_of(entry.name)
    if type_ and type_.kind == TypeKind.ENUM:
        for member in enumerators(type_.get_declaration()):
            target = member.spelling in tables and tables[member.spelling].target
            if twin := target and read_rocm().enumerators.get(read_rocm().resolve(target)):
                yield member, twin


def numbering_problems(tables):
    """An enum whose numbers change says so, so that an integer cast to it is reported."""
    for entry in entries(tables, "type"):
        if not entry.renumbered and not STATUS_TYPE.search(entry.name):
            for member, twin in members_with_twins(tables, entry):
                if twin.enum_value != member.enum_value:
                    yield f"{entry.name}: {member.spelling} changes its number"


def renumbering_problems(tables):
    """What a renumbered enum says of its members and of zero is so."""
    constants = [entry.name for entry in entries(tables, "constant") if entry.target]
    for entry in entries(tables, "type"):
        pairs = list(members_with_twins(tables, entry)) if entry.renumbered else []
        keeps_zero = all((member.enum_value == 0) == (twin.enum_value == 0) for member, twin in pairs)
        if (entry.keeps_zero or entry.result_of) and not keeps_zero:
            yield f"{entry.name}: does not keep zero"
        matched = {name for name in constants if entry.members_match and re.match(entry.members_match, name)}
        if matched and not matched.issuperset(member.spelling for member, _ in pairs):
            yield f"{entry.name}: members_match misses a member"


def argument_problems(tables):
    """The functions that an enum's patterns match take it at those positions."""
    for enum in entries(tables, "type"):
        for pattern, positions in enum.argument_of.items():
            for entry in (
                it for it in entries(tables, "function") if it.target and re.match(pattern, it.name)
            ):
                overloads = [parameters(it) for it in read_cuda("13").overloads(entry.name)]
                for at in positions if overloads else ():
                    if all(it[at].type.spelling.removeprefix("enum ") != enum.name for it in overloads):
                        yield f"{enum.name}: {entry.name} takes another type there"


def unlisted_argument_problems(tables):
    """Every parameter of a renumbered type is listed, since C lets a number stand for it."""
    enums = {it.name: it for it in entries(tables, "type") if it.renumbered}
    for entry in (it for it in entries(tables, "function") if it.target):
        for function in read_cuda("13").overloads(entry.name):
            for position, parameter in enumerate(parameters(function)):
                enum = enums.get(parameter.type.spelling.split()[-1])
                patterns = (it for it, at in enum.argument_of.items() if position in at) if enum else ()
                if enum and not any(re.match(it, entry.name) for it in patterns):
                    yield f"{enum.name}: argument_of lacks {entry.name}"


def member_problems(tables):
    """A member's twin belongs to the twin of its enum; HIP has look-alikes in other enums."""
    for entry in entries(tables, "type"):
        twin_enum = entry.target and read_rocm().type_of(entry.target)
        for member, twin in members_with_twins(tables, entry):
            if twin.semantic_parent.type.get_canonical() != twin_enum:
                yield f"{member.spelling}: {twin.spelling} is no {entry.target}"


def status_problems(tables):
    """Programs switch over every status, so no two of one enum may have one twin."""
    for enum in (
        "cudaError_t",
        "CUresult",
        "cublasStatus_t",
        "curandStatus_t",
        "cusolverStatus_t",
        "cusparseStatus_t",
    ):
        seen = {}
        for member in read_cuda("13").type_of(enum).get_declaration().get_children():
            target = tables[member.spelling].target
            twin = read_rocm().enumerators.get(target)
            number = twin.enum_value if twin else int(re.search(r"\d+$", target)[0])
            if (other := seen.setdefault(number, member)).enum_value != member.enum_value:
                yield f"{member.spelling}: collides with {other.spelling}"


CHECKS = [
    argument_problems,
    unlisted_argument_problems,
    *(source_problems, missing_problems, twin_problems, header_problems, plain_problems),
    *(
        signature_problems,
        type_problems,
        numbering_problems,
        renumbering_problems,
        member_problems,
        status_problems,
    ),
]


def names_of_rocm_7(tables):
    return [entry.name for entry in tables.of_library("cuda") if ONLY_IN_ROCM_7 in entry.warning]


@pytest.mark.parametrize("check", CHECKS)
def test_tables_agree_with_the_headers(check, newer_rocm):
    assert list(check(load_tables())) == []


@pytest.mark.parametrize("check", CHECKS)
def test_the_older_rocm_lacks_only_what_has_a_warning(check):
    tables = load_tables()
    refused = {"target": None, "unsupported": ONLY_IN_ROCM_7}
    assert list(check(with_faults(tables, dict.fromkeys(names_of_rocm_7(tables), refused)))) == []


NEW = {"library": "cuda", "family": "CUDA runtime", "exact_when": {}}
FAULTS = {
    "cudaMallocFast": (NEW | {"category": "function", "target": "hipMalloc"}, "NVIDIA does not declare it"),
    "cudaFree": (None, "has no entry"),
    "ncclCommGrow": (None, "has no entry"),
    "CubDebug": ({"target": "HipcubDebugLog"}, "ROCm does not declare HipcubDebugLog"),
    "cudaMemset": ({"target": "hipMemSet"}, "ROCm does not declare hipMemSet"),
    "cudaMemcpy": ({"target": "hipMemset"}, "hipMemset takes other parameters"),
    "cudaEventCreate": ({"overloads": ()}, "hipEventCreate takes other parameters"),
    "cublasSgemm": ({"target": "hipblasDgemm"}, "hipblasDgemm takes other parameters"),
    "cudaMallocHost": ({"target": "hipHostMalloc(ptr)"}, "hipHostMalloc does not take 1 arguments"),
    "cudaFuncSetAttribute": ({"params": ("kernel",)}, "does not take 1 arguments"),
    "cuda_fp16.h": ({"target": "hip/fp16.h"}, "ROCm has no hip/fp16.h"),
    "cuda_fp12.h": (NEW | {"category": "header", "target": "hip/hip_fp16.h"}, "NVIDIA has no such header"),
    "CUDART_VERSION": ({"plain": None}, "needs the bridge's header under --plain"),
    "cudaGraphExec_t": ({"target": "hipGraphExec"}, "hipGraphExec is another kind of type"),
    "cudaExtent": ({"target": "hipPos"}, "hipPos lacks depth, height, width"),
    "cublasOperation_t": ({"renumbered": False}, "CUBLAS_OP_N changes its number"),
    "cublasDiagType_t": ({"argument_of": {"cublasSgemv$": (1,)}}, "cublasSgemv takes another type there"),
    "cusolverEigType_t": ({"argument_of": {}}, "argument_of lacks cusolverDnSsygvd"),
    "cublasSideMode_t": ({"keeps_zero": True}, "does not keep zero"),
    "cublasFillMode_t": ({"members_match": "CUBLAS_FILL_MODE_U"}, "members_match misses a member"),
    "CUDA_ERROR_INVALID_VALUE": (
        {"target": "HIP_ERROR_INVALID_VALUE"},
        "HIP_ERROR_INVALID_VALUE is no hipError_t",
    ),
    "cudaErrorUnknown": ({"target": "hipErrorInvalidValue"}, "collides with cudaErrorInvalidValue"),
}


@pytest.fixture(scope="module")
def problems_of_faulty_tables():
    tables = with_faults(load_tables(), {name: change for name, (change, _) in FAULTS.items()})
    return [problem for check in CHECKS for problem in check(tables)]


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found(name, problems_of_faulty_tables):
    assert f"{name}: {FAULTS[name][1]}" in problems_of_faulty_tables

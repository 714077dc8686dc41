"""The names that build files have for CUDA's libraries, folders and tools."""

import re
from collections.abc import Iterator

from hipify_dnn._build_files.findings import NOT_REWRITTEN, NVIDIA_LIBRARY
from hipify_dnn._build_files.revision import Revision, Word

MIOPEN = b"MIOpen"
RUNTIME = b"amdhip64"
ROCTX = b"roctx64"
BLAS_LT = b"blas_lt"
"""No library of ROCm: it stands for the bridge, or for hipBLAS where there is no bridge."""

# The parts of a library that ROCm does not split, and CUDA's internal libraries, go to the whole.
ROCM_LIBRARIES = {
    b"cudnn": MIOPEN,
    b"cuda": RUNTIME,
    b"cuda_driver": RUNTIME,
    b"cudart": RUNTIME,
    b"cudadevrt": RUNTIME,
    b"culibos": RUNTIME,
    b"toolkit": RUNTIME,
    b"cublas": b"hipblas",
    b"cublas_device": b"hipblas",
    b"cublaslt": BLAS_LT,
    b"curand": b"hiprand",
    b"cufft": b"hipfft",
    b"cusolver": b"hipsolver",
    b"cusparse": b"hipsparse",
    b"nvrtc": b"hiprtc",
    b"nccl": b"rccl",
    b"nvtoolsext": ROCTX,
    b"nvtx3": ROCTX,
}
_NOT_ON_ROCM = {
    b"npp": "AMD's image primitives are RPP, which has another API.",
    b"nvinfer": "AMD's inference engine is MIGraphX, which has another API.",
    b"nvonnxparser": "AMD's inference engine is MIGraphX, which has another API.",
    b"nvparsers": "AMD's inference engine is MIGraphX, which has another API.",
    b"nvidia-ml": "AMD's management library is AMD SMI (-lamd_smi), which has another API.",
    b"nvml": "AMD's management library is AMD SMI (-lamd_smi), which has another API.",
    b"cupti": "AMD's profiling library is ROCprofiler-SDK, which has another API.",
    b"nvjpeg": "AMD's JPEG decoder is rocJPEG, which has another API.",
    b"nvcuvid": "AMD's video decoder is rocDecode, which has another API.",
    b"cutensor": "AMD's tensor library is hipTensor (-lhiptensor).",
    b"cufile": "Read into host memory and copy.",
    b"nvjitlink": "hipRTC links at run time (-lhiprtc).",
    b"tensorrt": "AMD's inference engine is MIGraphX, which has another API.",
    b"nvgraph": "ROCm has nothing like it.",
    b"afcuda": "ArrayFire runs on AMD GPUs through its OpenCL back end.",
}
_VARIANT = re.compile(
    rb"(?:(?<=^cudnn)_(?:ops|cnn|adv|graph|heuristic|engines)[a-z_]*|(?:_static)?(?:_nocallback)?)"
    rb"(?:(?:64_)?\d{1,3})?$"
)
_NPP = re.compile(rb"npp(?:c|s|i[a-z]{0,3})")
_LIBRARY_FILE = re.compile(rb"lib([\w-]+)\.(?:so[.\d?]*|a|dylib)|([\w-]+)\.lib")
_LIBRARY_MENTION = re.compile(
    rb"(?<![\w.-])lib(?P<name>(?:cu|nv|npp|nccl)[\w-]{0,40})(?P<suffix>\.(?:so|a)\b|\.?\*)?(?![\w/])"
)
_HEADER = re.compile(
    rb"(?<![\w.-])(?:cudnn(?:_(?:version|backend|graph|(?:ops|cnn|adv)(?:_infer|_train)?))?(?:_v\d)?\*?"
    rb"|cuda(?:_runtime(?:_api)?|_fp16|_bf16|_profiler_api)?|cublas(?:_v2|_api|Lt)?|curand(?:_kernel)?|cufft"
    rb"|cusparse(?:_v2)?|cusolver(?:Dn|Sp|_common)|nccl|nvrtc|nvToolsExt)\.h\b"
)
_DEVICE = re.compile(rb"/(?:proc/driver|dev|sys/module)/nvidia|^[\"']?(?i:nvidia)[\"']?$")
_IN_PROJECT = re.compile(
    rb"(?i)^[\"']?(?![/$\"'])|(?:source|list|binary|src|build|obj|out(?:put)?)_?dir|curdir|pwd"
)
ROOT_VARIABLE = re.compile(rb"CUD(?:A|NN)_(?:TOOLKIT_|INSTALL_)?(?:ROOT(?:_DIR)?|HOME|PATH|DIR)")

INSTALLED = re.compile(
    rb"(?:(?<![\w./)}-])|(?<=-[IL]))/(?:usr/(?:local|lib)|opt(?:/nvidia)?|Developer/NVIDIA)/(?i:cuda|cudnn)"
    rb"(?:-?[\d.]{1,10}|-\$[({]\w+[)}])?"
    rb"(?![\w-])(?:/targets/[\w-]{1,30})?(?P<lib>/lib(?:64)?(?:/stubs)?(?![\w-]))?"
)
"""CUDA's usual places. `lib` is the library folder in it."""
_FOLDER = re.compile(
    rb"(?i)\$(?:ENV)?[({]\w{0,40}cud(?:a|nn)\w{0,20}(?:path|home|root|dir|inc|lib|toolkit|prefix)\w{0,20}[)}]"
    rb"|^\$(?:ENV)?[({]cud(?:a|nn)[)}]/|^/(?:[^/]{1,80}/){0,9}cud(?:a|nn)(?:-[^/]{1,60})?/(?:include|lib|targets)"
)
_OWN_FOLDER = re.compile(rb"(?i)sample|sdk|common|helper|src|source|frontend|obj|build|kernel")
_NVCC = re.compile(rb"""["']?(?:[^\s=]*/)?nvcc(?:\.exe)?["']?""")
_GPU_TOOL = re.compile(
    rb"(?:^|[/\s\"'`])(?:nvidia-smi|__nvcc_device_query|cuobjdump|nvdisasm|nvprune|deviceQuery)\b|--list-gpu-"
)


def _base_name(library: bytes) -> bytes:
    return _VARIANT.sub(b"", library.lower(), count=1) if len(library) < 50 else b""


def rocm_library(library: bytes) -> bytes | None:
    """Takes and gives a name as it stands after `-l`."""
    return ROCM_LIBRARIES.get(library.lower()) or ROCM_LIBRARIES.get(_base_name(library))


def is_spelt_as_library(text: bytes) -> bool:
    """Not as a target or an option might be, such as `cuDNN` or `CUDA`."""
    return text.islower() or text.startswith((b"cublasLt", b"nvToolsExt", b"nvJitLink"))


def is_ported(revision: Revision, equivalent: bytes) -> bool:
    return revision.ports_cuda or equivalent == MIOPEN


def with_rocm_folders(text: bytes, rocm_path: bytes) -> bytes:
    return INSTALLED.sub(lambda match: rocm_path + (b"/lib" if match["lib"] else b""), text)


def _advice_if_not_on_rocm(library: bytes) -> str | None:
    name = _base_name(library).removesuffix(b"_plugin")
    return _NOT_ON_ROCM.get(b"npp" if _NPP.fullmatch(name) else name)


def is_nvidia_library(revision: Revision, library: bytes) -> bool:
    """Only of those that this run ports or reports."""
    if equivalent := rocm_library(library):
        return is_ported(revision, equivalent) and library.lower() != b"toolkit"
    return revision.ports_cuda and _advice_if_not_on_rocm(library) is not None


def report_if_not_on_rocm(revision: Revision, word: Word, library: bytes) -> None:
    if (instead := _advice_if_not_on_rocm(library)) and revision.ports_cuda:
        help = f"Remove it, and port the code that calls it. {instead}"
        revision.report(word, NVIDIA_LIBRARY, "{} has no equivalent on ROCm.", help)


def library_of_package(revision: Revision, package: bytes) -> bytes | None:
    """ROCm's library for a module of pkg-config."""
    equivalent = rocm_library(re.split(rb"[-<>=]", package.strip(b'"'), maxsplit=1)[0])
    return equivalent if equivalent and is_ported(revision, equivalent) else None


def report_if_pkg_config_package(revision: Revision, word: Word, help: str) -> None:
    """`{}` in the help stands for the library on ROCm."""
    if equivalent := library_of_package(revision, word.text):
        help = help.replace("{}", "hipify_dnn" if equivalent == BLAS_LT else equivalent.decode())
        revision.report(word, NOT_REWRITTEN, "pkg-config will not find {}.", help)


def library_of_file(name: bytes) -> bytes | None:
    match = _LIBRARY_FILE.fullmatch(name)
    return (match[1] or match[2]) if match else None


def is_in_project(path: bytes) -> bool:
    """As far as its spelling tells."""
    return _IN_PROJECT.search(path) is not None


def is_nvidia_header(revision: Revision, name: bytes) -> bool:
    name = name.rpartition(b"/")[2]
    return bool(_HEADER.fullmatch(name)) and (revision.ports_cuda or name.startswith(b"cudnn"))


def nvidia_headers_in(revision: Revision, word: Word) -> Iterator[Word]:
    for match in _HEADER.finditer(word.text):
        is_own = revision.is_own_header(match[0].decode()) and not is_toolkit_folder(word.text)
        if is_nvidia_header(revision, match[0]) and not is_own:
            yield word.part(match)


def nvidia_libraries_in(revision: Revision, word: Word, needs_suffix: bool = True) -> Iterator[Word]:
    """The names of their files. A project may well build a libcuda.a of its own."""
    for match in _LIBRARY_MENTION.finditer(word.text):
        name = match["name"].rstrip(b"_")
        is_own = match[0] == b"libcuda.a" or (name == b"cuda" and name in revision.project.own_targets)
        if (match["suffix"] or not needs_suffix) and not is_own and is_nvidia_library(revision, name):
            yield word.part(match)


def nvidia_devices_in(revision: Revision, word: Word) -> Iterator[Word]:
    return (word.part(match) for match in _DEVICE.finditer(word.text) if revision.ports_cuda)


def is_installed_file(revision: Revision, path: bytes) -> bool:
    """Whether this is a header or a library of NVIDIA's, outside the project, that ROCm can stand in for."""
    path = path.strip(b"\"'")
    name = path.rpartition(b"/")[2]
    if name == path or (is_in_project(path) and not is_toolkit_folder(path)):
        return False
    if library := _LIBRARY_MENTION.match(name):
        equivalent = rocm_library(library["name"].rstrip(b"_")) if library["suffix"] else None
        return equivalent is not None and is_ported(revision, equivalent)
    return is_nvidia_header(revision, name) and any(nvidia_headers_in(revision, Word(0, len(path), path)))


def linked_library(text: bytes) -> bytes | None:
    """The library that `-lname`, `-l:libname.so` or the path of a library stands for."""
    text = text.strip(b"\"'")
    if text.startswith(b"-l") and not text.startswith(b"-l:"):
        return text[2:].lstrip(b"=\"'")
    folder, _, name = text.removeprefix(b"-l:").rpartition(b"/")
    is_installed = text.startswith((b"-l:", b"/")) or is_toolkit_folder(folder + b"/")
    return library_of_file(name) if is_installed else None


def is_toolkit_folder(path: bytes) -> bool:
    """Whether this is a folder of an installed CUDA or cuDNN, as far as its spelling tells."""
    path = path.strip(b"\"'")
    return bool(INSTALLED.match(path) or _FOLDER.search(path)) and not _OWN_FOLDER.search(path)


def is_nvcc(text: bytes) -> bool:
    return b"nvcc" in text[-10:] and _NVCC.fullmatch(text) is not None


def is_gpu_tool(text: bytes) -> bool:
    return _GPU_TOOL.search(text) is not None

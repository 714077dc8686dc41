"""The names that build files have for CUDA's libraries, folders and tools."""

import re

from hipify_dnn._build_files.findings import NOT_REWRITTEN, NVIDIA_LIBRARY
from hipify_dnn._build_files.revision import Revision, Word

MIOPEN = b"MIOpen"
RUNTIME = b"amdhip64"
ROCTX = b"roctx64"

# The parts of a library that ROCm does not split, and CUDA's internal libraries, go to the whole.
_TWINS = {
    b"cudnn": MIOPEN,
    b"cuda": RUNTIME,
    b"cuda_driver": RUNTIME,
    b"cudart": RUNTIME,
    b"cudadevrt": RUNTIME,
    b"culibos": RUNTIME,
    b"toolkit": RUNTIME,
    b"cublas": b"hipblas",
    b"cublas_device": b"hipblas",
    b"cublaslt": b"hipblas",
    b"curand": b"hiprand",
    b"cufft": b"hipfft",
    b"cusolver": b"hipsolver",
    b"cusparse": b"hipsparse",
    b"nvrtc": b"hiprtc",
    b"nccl": b"rccl",
    b"nvtoolsext": ROCTX,
    b"nvtx3": ROCTX,
}
_WITHOUT_TWIN = {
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
}
_VARIANT = re.compile(
    rb"(?:(?<=^cudnn)_(?:ops|cnn|adv|graph|heuristic|engines)[a-z_]*|(?:_static)?(?:_nocallback)?)"
    rb"(?:(?:64_)?\d{1,3})?$"
)
_NPP = re.compile(rb"npp(?:c|s|i[a-z]{0,3})")
_LIBRARY_FILE = re.compile(rb"lib([\w-]+)\.(?:so[.\d]*|a|dylib)|([\w-]+)\.lib")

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
_VERSION_HEADER = re.compile(rb"/(?:(cudnn)(?:_version)?(?:_v\d)?|cuda|cuda_runtime_api)\.h[\"']?$")
_NVCC = re.compile(rb"""["']?(?:[^\s=]*/)?nvcc(?:\.exe)?["']?""")
_GPU_TOOL = re.compile(rb"(?:^|[/\s\"'`])(?:nvidia-smi|__nvcc_device_query|cuobjdump|nvdisasm|nvprune)\b")


def _base_name(library: bytes) -> bytes:
    return _VARIANT.sub(b"", library.lower(), count=1) if len(library) < 50 else b""


def twin_of(library: bytes) -> bytes | None:
    """Takes and gives a name as it stands after `-l`."""
    return _TWINS.get(library.lower()) or _TWINS.get(_base_name(library))


def is_spelt_as_library(text: bytes) -> bool:
    """Not as a target or an option might be, such as `cuDNN` or `CUDA`."""
    return text.islower() or text.startswith((b"cublasLt", b"nvToolsExt", b"nvJitLink"))


def is_ported(revision: Revision, twin: bytes) -> bool:
    return revision.ports_cuda or twin == MIOPEN


def with_rocm_folders(text: bytes, rocm_path: bytes) -> bytes:
    return INSTALLED.sub(lambda match: rocm_path + (b"/lib" if match["lib"] else b""), text)


def _advice_without_twin(library: bytes) -> str | None:
    name = _base_name(library).removesuffix(b"_plugin")
    return _WITHOUT_TWIN.get(b"npp" if _NPP.fullmatch(name) else name)


def is_nvidia_library(revision: Revision, library: bytes) -> bool:
    """Only of those that this run ports or reports."""
    if twin := twin_of(library):
        return is_ported(revision, twin) and library.lower() != b"toolkit"
    return revision.ports_cuda and _advice_without_twin(library) is not None


def report_if_without_twin(revision: Revision, word: Word, library: bytes) -> None:
    if (instead := _advice_without_twin(library)) and revision.ports_cuda:
        help = f"Remove it, and port the code that calls it. {instead}"
        revision.report(word, NVIDIA_LIBRARY, "{} has no twin on ROCm.", help)


def report_if_pkg_config_package(revision: Revision, word: Word, help: str) -> None:
    """`{}` in the help stands for the library on ROCm."""
    twin = twin_of(re.split(rb"[-<>=]", word.text.strip(b'"'), maxsplit=1)[0])
    if twin and is_ported(revision, twin):
        revision.report(
            word, NOT_REWRITTEN, "pkg-config will not find {}.", help.replace("{}", twin.decode())
        )


def linked_library(text: bytes) -> bytes | None:
    """The library that `-lname`, `-l:libname.so` or the path of a library stands for."""
    text = text.strip(b"\"'")
    if text.startswith(b"-l") and not text.startswith(b"-l:"):
        return text[2:].lstrip(b"=\"'")
    folder, _, name = text.removeprefix(b"-l:").rpartition(b"/")
    match = _LIBRARY_FILE.fullmatch(name)
    is_installed = text.startswith((b"-l:", b"/")) or is_toolkit_folder(folder + b"/")
    return (match[1] or match[2]) if match and is_installed else None


def is_toolkit_folder(path: bytes) -> bool:
    """Whether this is a folder of an installed CUDA or cuDNN, as far as its spelling tells."""
    path = path.strip(b"\"'")
    return bool(INSTALLED.match(path) or _FOLDER.search(path)) and not _OWN_FOLDER.search(path)


def is_version_header(revision: Revision, path: bytes) -> bool:
    """Whether this is one of NVIDIA's headers from which builds read a version."""
    match = _VERSION_HEADER.search(path[-30:])
    if match is None or not (match[1] or revision.ports_cuda):
        return False
    return path.lstrip(b"\"'").startswith(b"/usr/") or is_toolkit_folder(path)


def is_nvcc(text: bytes) -> bool:
    return b"nvcc" in text[-10:] and _NVCC.fullmatch(text) is not None


def is_gpu_tool(text: bytes) -> bool:
    return _GPU_TOOL.search(text) is not None

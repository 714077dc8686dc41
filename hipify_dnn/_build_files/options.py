"""nvcc's options, and what HIP's compiler takes in their place."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hipify_dnn._build_files.findings import NVCC_OPTION
from hipify_dnn._build_files.revision import Revision, Word

SEPARATE_DEVICE_CODE = b"-fgpu-rdc"

Spelling = Callable[[bytes], list[bytes]]


class Option(NamedTuple):
    spell: Spelling
    """From the value to the new words."""
    takes_value: bool = False
    refusal: str = ""
    is_ambiguous: bool = False
    """Other programs have such an option too."""


class Change(NamedTuple):
    first: int
    stop: int
    words: list[bytes]


def _becomes(*words: bytes) -> Spelling:
    return lambda value: list(words)


def _if_value(wanted: bytes, word: bytes) -> Spelling:
    return lambda value: [word] if value == wanted else []


def _joined(prefix: bytes) -> Spelling:
    return lambda value: [prefix + item for item in _items(value)]


def _after(option: bytes) -> Spelling:
    return lambda value: [option, value]


_ITEM = re.compile(rb"-W[lpa],[^\s]*|(?:\$[({][^(){}]*[)}]|\\,|[^\s,])+")
# nvcc gives these to the host compiler alone. In kernels they would change how NaN and infinity behave.
_FOR_HOST_ALONE = {
    b"-Ofast": [b"-O3", b"-Xarch_host", b"-ffast-math"],
    b"-ffast-math": [b"-Xarch_host", b"-ffast-math"],
    b"-ffinite-math-only": [b"-Xarch_host", b"-ffinite-math-only"],
    b"-funsafe-math-optimizations": [b"-Xarch_host", b"-funsafe-math-optimizations"],
}


def unquoted(value: bytes) -> bytes:
    for quote in (b'\\"', b'"', b"'"):
        if len(value) >= 2 * len(quote) and value.startswith(quote) and value.endswith(quote):
            return value[len(quote) : -len(quote)]
    return value


def _items(value: bytes) -> list[bytes]:
    """nvcc splits a value at commas and spaces."""
    text = re.sub(rb"\\\r?\n", b" ", unquoted(unquoted(value)))
    return [item.replace(b"\\,", b",") for item in _ITEM.findall(text)]


def _host_options(value: bytes) -> list[bytes]:
    return [word for item in _items(value) for word in _FOR_HOST_ALONE.get(item, [item])]


def _linker_options(value: bytes) -> list[bytes]:
    return [b"-Wl," + b",".join(items)] if (items := _items(value)) else []


def _gnu_dialect(value: bytes) -> list[bytes]:
    """nvcc takes GNU's extensions, such as `typeof`, under every standard. rocThrust needs C++17."""
    value = re.sub(rb"^c(?=\+\+)", b"gnu", value)
    return [b"-std=" + re.sub(rb"^gnu\+\+(?:11|0x|14|1y)\b", b"gnu++17", value)]


_DROP = _becomes()
_ARCHITECTURE = Option(_DROP, takes_value=True)
_DEVICE_OUTPUT = "Use `--genco`, and load the result with hipModuleLoad."
_OPTIONS_BY_NAMES = {
    "-gencode --generate-code --gpu-architecture --gpu-code": _ARCHITECTURE,
    "-arch -code -t --threads -odir --output-directory": Option(_DROP, True, is_ambiguous=True),
    "-ccbin --compiler-bindir -Xptxas --ptxas-options -Xcudafe -Xnvlink --nvlink-options -Xfatbin "
    "--fatbin-options -Xcicc -maxrregcount --maxrregcount -cudart --cudart -cudadevrt --cudadevrt "
    "-diag-suppress --diag-suppress --diag_suppress -diag-warn --diag-warn -diag-error --diag-error "
    "-prec-div --prec-div -prec-sqrt --prec-sqrt -keep-dir --keep-dir -split-compile --split-compile "
    "-compress-mode --compress-mode -static-global-template-stub --static-global-template-stub "
    "-dopt --dopt -target-dir --target-directory": Option(_DROP, takes_value=True),
    "-expt-relaxed-constexpr --expt-relaxed-constexpr -expt-extended-lambda --expt-extended-lambda "
    "-extended-lambda --extended-lambda -Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets "
    "-allow-unsupported-compiler --allow-unsupported-compiler -forward-unknown-to-host-compiler "
    "--forward-unknown-to-host-compiler -forward-unknown-to-host-linker --forward-unknown-to-host-linker "
    "-forward-unknown-opts --forward-unknown-opts -res-usage --resource-usage -src-in-ptx --source-in-ptx "
    "-extra-device-vectorization --extra-device-vectorization -use-local-env --use-local-env -dlto "
    "--dlink-time-opt -err-no --display-error-number -no-compress --no-compress "
    "-Wext-lambda-captures-this": Option(_DROP),
    "-link --link -keep --keep -restrict --restrict": Option(_DROP, is_ambiguous=True),
    "-Xcompiler --compiler-options": Option(_host_options, takes_value=True),
    "--linker-options": Option(_linker_options, takes_value=True),
    "-Xlinker": Option(_linker_options, takes_value=True, is_ambiguous=True),
    # Not -ffast-math, which also assumes that there is no NaN or infinity.
    "-use_fast_math --use_fast_math": Option(_becomes(b"-fgpu-flush-denormals-to-zero")),
    "-ftz --ftz": Option(_if_value(b"true", b"-fgpu-flush-denormals-to-zero"), takes_value=True),
    "-fmad --fmad": Option(_if_value(b"false", b"-ffp-contract=off"), takes_value=True),
    "-default-stream --default-stream": Option(
        _if_value(b"per-thread", b"-fgpu-default-stream=per-thread"), takes_value=True
    ),
    "-rdc --relocatable-device-code": Option(_if_value(b"true", SEPARATE_DEVICE_CODE), takes_value=True),
    "--device-c": Option(_becomes(SEPARATE_DEVICE_CODE, b"-c")),
    "-dc": Option(_becomes(SEPARATE_DEVICE_CODE, b"-c"), is_ambiguous=True),
    "-dw --device-w --compile": Option(_becomes(b"-c"), is_ambiguous=True),
    "-lineinfo --generate-line-info": Option(_becomes(b"-gline-tables-only")),
    "-G --device-debug --debug": Option(_becomes(b"-g"), is_ambiguous=True),
    "--shared": Option(_becomes(b"-shared"), is_ambiguous=True),
    "--disable-warnings": Option(_becomes(b"-w"), is_ambiguous=True),
    "--generate-dependencies": Option(_becomes(b"-M")),
    "--generate-nonsystem-dependencies": Option(_becomes(b"-MM")),
    "--generate-dependencies-with-compile": Option(_becomes(b"-MD")),
    "--Werror": Option(_DROP, takes_value=True, is_ambiguous=True),
    "-std --std": Option(_gnu_dialect, takes_value=True, is_ambiguous=True),
    "--machine": Option(_joined(b"-m"), takes_value=True, is_ambiguous=True),
    "--optimize": Option(_joined(b"-O"), takes_value=True, is_ambiguous=True),
    "--include-path": Option(_joined(b"-I"), takes_value=True, is_ambiguous=True),
    "--library-path": Option(_joined(b"-L"), takes_value=True, is_ambiguous=True),
    "--pre-include": Option(_after(b"-include"), takes_value=True),
    "--output-file": Option(_after(b"-o"), takes_value=True, is_ambiguous=True),
    "-dlink --device-link": Option(
        _DROP, refusal="Remove this step, and link the program with `hipcc -fgpu-rdc --hip-link`."
    ),
    "-ptx --ptx -cubin --cubin -fatbin --fatbin -optix-ir --optix-ir": Option(_DROP, refusal=_DEVICE_OUTPUT),
    "-lib --lib": Option(
        _DROP, refusal="Compile with -c, and pack the objects with `ar rcs`.", is_ambiguous=True
    ),
    "--library": Option(_DROP, refusal="Write -l before each name, and translate again.", is_ambiguous=True),
    "-run --run": Option(_DROP, refusal="Build the program, then run it.", is_ambiguous=True),
    "-optf --options-file": Option(_DROP, refusal="Port the options in that file, and pass it as @FILE."),
}
_OPTIONS = {name.encode(): option for names, option in _OPTIONS_BY_NAMES.items() for name in names.split()}
_NVIDIA_GPU = re.compile(rb"""["'\\]*(?:sm_|compute_|lto_|native\b|all\b)""")
_GENCODE_VALUE = re.compile(rb"arch=compute_")
_WARNING_KINDS = re.compile(
    rb"all-warnings|cross-execution-space-call|reorder|default-stream-launch|missing-launch-bounds"
    rb"|ext-lambda-captures-this|deprecated-declarations"
)


def is_only_for_nvcc(text: bytes) -> bool:
    name, _, value = text.partition(b"=")
    option = _OPTIONS.get(name)
    return option is not None and (not option.is_ambiguous or _names_gpu(name, value))


def is_translated(text: bytes) -> bool:
    return is_only_for_nvcc(text) and not _OPTIONS[text.partition(b"=")[0]].refusal


def _names_gpu(name: bytes, value: bytes) -> bool:
    return name in (b"-arch", b"-code") and _NVIDIA_GPU.match(value) is not None


def translate_options(revision: Revision, words: Sequence[Word], is_for_nvcc: bool) -> Iterator[Change]:
    """A value that is not among the words, as in `$(addprefix -Xcompiler ,...)`, counts as empty."""
    is_for_nvcc = is_for_nvcc or any(is_only_for_nvcc(word.text) for word in words)
    stop = 0
    for index, word in enumerate(words):
        if index >= stop and _GENCODE_VALUE.match(word.text):
            yield Change(index, index + 1, [])
        if index < stop or not word.text.startswith(b"-"):
            continue
        following = words[index + 1].text if index + 1 < len(words) else b""
        name, equals, value = word.text.partition(b"=")
        option = _OPTIONS.get(name)
        if is_for_nvcc and (change := _respell_shared_option(index, word.text, following)):
            stop = change.stop
            yield change
        elif option and (is_for_nvcc or _names_gpu(name, following)):
            takes_next = option.takes_value and not equals and bool(following)
            stop, value = index + 1 + takes_next, following if takes_next else value
            if option.refusal:
                revision.report(word, NVCC_OPTION, "HIP's compiler has no {}.", option.refusal)
            elif not _is_understood(name, value, takes_next):
                yield Change(index, stop, option.spell(value))


def _respell_shared_option(index: int, text: bytes, following: bytes) -> Change | None:
    """Options that clang has too, but with other values."""
    if text in (b"-x", b"--x") and following == b"cu":
        return Change(index, index + 2, [b"-x", b"hip"])
    if text in (b"-x=cu", b"--x=cu", b"-xcu"):
        return Change(index, index + 1, [b"-x", b"hip"])
    if text == b"-Werror" and _WARNING_KINDS.match(following):
        return Change(index, index + 2, [])
    if text.startswith((b"-Werror=all-warnings", b"-Werror=cross-execution-space-call")):
        return Change(index, index + 1, [])
    if text.startswith((b"-isystem=", b"-I=", b"-L=", b"-D=")):
        return Change(index, index + 1, [text.replace(b"=", b"", 1)])
    return None


def _is_understood(name: bytes, value: bytes, is_separate: bool) -> bool:
    if name == b"-Xlinker":
        return not value or (is_separate and len(_items(value)) == 1)
    return name == b"-arch" and value in (b"x86_64", b"i386", b"arm64")


def removal(words: Sequence[Word], change: Change, is_at_front: bool) -> tuple[int, int]:
    """The span of the words and the separator before them, or after them if nothing stays in front."""
    start, end = words[change.first].start, words[change.stop - 1].end
    if not is_at_front:
        return words[change.first - 1].end, end
    return start, words[change.stop].start if change.stop < len(words) else end

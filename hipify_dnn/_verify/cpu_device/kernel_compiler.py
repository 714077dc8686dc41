"""Compiles the kernels that libMIOpen asks for, for the CPU. The runtime starts this as a script.

`prepare ARGS` takes the place of MIOpen's compiler. It saves the source, OpenCL as LLVM IR and HIP
preprocessed, and writes a code object that only names that file. `compile SOURCE KERNEL` turns one kernel
into a shared library beside it.
"""

import fcntl
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

INCLUDE = Path(__file__).parent / "include"
OPENCL = ["-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "-w"]
CXX = ["-x", "c++", "-std=c++17", "-w", "-Wno-invalid-constexpr"]
TO_IR = ["-O1", "-fPIC", "-fno-strict-aliasing", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o-"]
NO_AMD_INSTRUCTIONS = [
    "-DCK_USE_AMD_BUFFER_ADDRESSING=0",
    "-DCK_BLOCK_SYNC_LDS_WITHOUT_SYNC_VMEM=0",
    "-DCK_USE_AMD_INLINE_ASM=0",
    "-DCK_INNER_PRODUCT_HPP",
]
ENTRY_PREFIX = "cpuDeviceEntry_"
ARGUMENT_BYTES = {"ptr": 8, "i64": 8, "double": 8, "i32": 4, "float": 4, "i16": 2, "half": 2, "i8": 1}


def clang(*arguments: str | Path, text: str | None = None) -> str:
    command = [os.environ["CPU_DEVICE_CLANG"], *arguments]
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="latin-1")
    if done.returncode:
        sys.exit("cpu-device: this kernel does not build for the CPU")
    return done.stdout


def make_once(path: Path, write: Callable[[Path], object]) -> None:
    """Other processes wait for the file, and never see half of it."""
    with open(f"{path}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            partial = Path(f"{path}.partial")
            write(partial)
            partial.replace(path)


def opencl_ir(source: Path, flags: list[str]) -> str:
    """Starting clang is most of the cost, so there is no preprocessing step."""
    flags = [*OPENCL, *TO_IR, "-fwrapv", *flags, "-include", "cpu_device/opencl_builtins.h"]
    return clang(*flags, "-", text=source.read_text(encoding="latin-1")).replace("spir_kernel ", "")


def preprocessed_hip(source: Path, flags: list[str]) -> str:
    flags = [*CXX, *flags, *NO_AMD_INSTRUCTIONS, "-DCPU_DEVICE_MIOPEN_KERNEL"]
    flags += ["-include", "hip/hip_runtime.h", "-include", "hip/hip_fp16.h"]
    return clang("-E", "-P", f"-fmacro-prefix-map={INCLUDE}=.", *flags, str(source))


def prepare(arguments: list[str]) -> None:
    output_flag = arguments.index("-o")
    source, code_object = Path(arguments[output_flag - 1]), Path(arguments[output_flag + 1])
    defines = re.findall(r"(?:^| )-D ?(\S+)", " ".join(arguments))
    flags = [f"-D{define}" for define in defines if not define.startswith("__AMD")]
    flags += [f"-I{folder}" for folder in (".", INCLUDE, os.environ["CPU_DEVICE_ROCM_INCLUDE"])]
    text = (opencl_ir if source.suffix == ".cl" else preprocessed_hip)(source, flags)
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    saved = Path(os.environ["CPU_DEVICE_KERNELS"], f"{source.stem}-{digest}{source.suffix}")
    make_once(saved, lambda partial: partial.write_text(text, encoding="latin-1"))
    code_object.write_text(f"{saved}\n")


def opencl_entry(ir: str, kernel: str) -> str:
    """LLVM IR for a function that unpacks a kernarg segment and calls the kernel."""
    parameters = re.findall(rf"^define .*@{kernel}\((.*?)\) [^()]*#\d", ir, re.M)[0]
    lines, arguments, offset = [f"define void @{ENTRY_PREFIX}{kernel}(ptr %segment) {{"], [], 0
    for index, parameter in enumerate(parameters.split(", ")):
        kind = parameter.split()[0]
        offset += -offset % ARGUMENT_BYTES[kind]
        lines.append(f"%address{index} = getelementptr i8, ptr %segment, i64 {offset}")
        lines.append(f"%argument{index} = load {kind}, ptr %address{index}")
        arguments.append(f"{kind} %argument{index}")
        offset += ARGUMENT_BYTES[kind]
    return "\n".join([*lines, f"call void @{kernel}({', '.join(arguments)})", "ret void", "}", ""])


def hip_ir(source: Path) -> str:
    """IR with an entry for every kernel, kept because parsing is most of the cost."""

    def write(partial: Path) -> None:
        text = source.read_text(encoding="latin-1")
        kernels = re.findall(r'extern\s+"C"[^;{}]*?__attribute__\(\(used\)\)[^;{}]*?(\w+)\s*\((?!\()', text)
        for kernel in dict.fromkeys(kernels):
            text += f'extern "C" void {ENTRY_PREFIX}{kernel}(void* at) {{ cpuDeviceCall({kernel}, at); }}\n'
        # No -fwrapv here: the softmax kernel needs the optimiser to treat null + offset as null.
        partial.write_text(clang(*CXX, *TO_IR, "-", text=text.replace("__attribute__((used))", "")))

    kept = Path(f"{source}.ll")
    make_once(kept, write)
    return kept.read_text()


def adapt_to_cpu(ir: str, kernel: str) -> str:
    # Work-items share local memory through a barrier, which the optimiser must not see past.
    ir = ir.replace(" noalias", "").replace(" norecurse", "").replace("= internal global", "= hidden global")
    # MIOpen reads float4 at any address, which a GPU allows and x86's aligned moves do not.
    ir = re.sub(r"^(  (?:\S+ = load|store) .*, align) \d+", r"\1 1", ir, flags=re.M)
    # With only the entry exported, the source's other kernels are dropped before they are optimised.
    keeps_linkage = rf"internal|linkonce|weak|available_externally|void @{ENTRY_PREFIX}{kernel}\("
    return re.sub(rf"^define (?!{keeps_linkage})", "define internal ", ir, flags=re.M)


def compile_kernel(source: Path, kernel: str) -> None:
    def write(partial: Path) -> None:
        if source.suffix == ".cl":
            ir = source.read_text(encoding="latin-1")
            ir += opencl_entry(ir, kernel)
        else:
            ir = hip_ir(source)
        if f"@{ENTRY_PREFIX}{kernel}(" not in ir:
            sys.exit(f"cpu-device: {source} defines no kernel {kernel}")
        compiled = Path(f"{partial}.o")
        clang("-x", "ir", "-O1", "-w", "-fPIC", "-c", "-o", compiled, "-", text=adapt_to_cpu(ir, kernel))
        # The process has the C library loaded already, and linking without it or the driver is quicker.
        subprocess.run(["ld", "-shared", "-Bsymbolic", compiled, "-o", partial], check=True)
        compiled.unlink()

    make_once(Path(f"{source}.{kernel}.so"), write)


if __name__ == "__main__":
    if sys.argv[1] == "prepare":
        prepare(sys.argv[2:])
    else:
        compile_kernel(Path(sys.argv[2]), sys.argv[3])

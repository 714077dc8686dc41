import shlex

from hipify_dnn import translate_source
from tests.support import amd, toolchain
from tests.support.commands import execute

BUILD_FIRST = "include $(HIPIFY_DNN_DIR)/build_first.mk\n"


def ported(text, filename, **options):
    """The translation less the line that includes rocm.mk or rocm.cmake. A second run changes nothing."""
    result = translate_source(text, filename, **options)
    assert translate_source(result.output, filename, **options).output == result.output
    assert (result.output != text) == ("/rocm." in result.output)
    return "".join(line for line in result.output.splitlines(keepends=True) if "/rocm." not in line)


def reported(text, filename, **options):
    findings = translate_source(text, filename, **options).findings
    return [(finding.line, finding.code, finding.symbol) for finding in findings]


def configure_for_amd(source, build, *flags):
    link_flags = [f"-L{amd.rocm_path()}/lib", amd.ALLOW_UNDEFINED]
    settings = {
        "ROCM_PATH": amd.rocm_path(),
        "CMAKE_HIP_COMPILER": toolchain.clang().with_name(f"clang++-{toolchain.llvm_version()}"),
        "CMAKE_HIP_COMPILER_ROCM_ROOT": amd.rocm_path(),
        "CMAKE_HIP_ARCHITECTURES": amd.TARGET,
        "CMAKE_HIP_FLAGS": shlex.join([*amd.rocm_flags(), *link_flags, "-Qunused-arguments"]),
        "CMAKE_EXE_LINKER_FLAGS": amd.ALLOW_UNDEFINED,
    }
    execute(
        "cmake", "-S", source, "-B", build, *(f"-D{key}={value}" for key, value in settings.items()), *flags
    )


def assert_is_for_amd(program, target=amd.TARGET):
    assert amd.has_gpu_code(program, target)
    assert "amdhip64" in amd.needed_libraries(program)

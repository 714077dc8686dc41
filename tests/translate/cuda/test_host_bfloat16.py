from tests.support import amd, toolchain
from tests.support.commands import execute
from tests.support.programs import PROJECT

# Ties, a double just past a tie, a double that a float would round up to a tie, overflow and NaN.
FLOATS = {"1": "3f80", "0x1.01p0": "3f80", "0x1.03p0": "3f82", "-0x1.011p0": "bf81", "0x1.ffp127": "7f80"}
DOUBLES = {"0x1.0100000001p0": "3f81", "0x1.02ffffffffp0": "3f81", "1e300": "7f80", "-1e-300": "8000"}
PROGRAM = """\
#include <hipify_dnn_bf16.h>
#include <cstdio>
template <class T>
void print(volatile T value) {{ std::printf("%x ", __hip_bfloat16_raw(__hip_bfloat16(T(value))).x); }}
int main() {{ {} }}
"""


def test_host_code_rounds_to_bfloat16_with_an_older_libgcc(tmp_path, newer_rocm):
    calls = [f"print<float>({it});" for it in FLOATS] + [f"print<double>({it});" for it in DOUBLES]
    source, program = tmp_path / "a.hip", tmp_path / "a"
    source.write_text(PROGRAM.format(" ".join([*calls, "print<float>(NAN);"])))
    flags = [*amd.rocm_flags(), *amd.c_flags(), f"-I{PROJECT}/hipify_dnn/bridge/include"]
    execute(toolchain.clang(), *flags, "--cuda-host-only", "-c", source, "-o", tmp_path / "a.o")
    execute("g++", tmp_path / "a.o", "-o", program)
    assert execute(program).split() == [*FLOATS.values(), *DOUBLES.values(), "7fc0"]

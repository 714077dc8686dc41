from tests.support import amd
from tests.support.commands import execute
from tests.support.programs import PROJECT
from tests.translate.cuda.helpers import findings, translate

PROGRAM = """\
#include <cuComplex.h>
#include <cuda_fp16.h>
#include <cstdio>
int main() {
    cuComplex z = make_cuComplex(1, 2);
    auto& [real, imaginary] = z;
    imaginary += real;
    const auto [a, b] = make_cuDoubleComplex(4, 5);
    half h = 0, rounded(2049);
    h = 7u;
    printf("%g %g %g %g %g", z.y, a, b, float(h), float(rounded));
}
"""


def test_a_host_compiler_binds_hips_vectors_and_makes_halves_of_integers(tmp_path):
    (tmp_path / "a.cpp").write_text(translate(PROGRAM, "a.cpp").output)
    flags = ["-std=c++17", *amd.c_flags(), "-I", PROJECT / "hipify_dnn/bridge/include"]
    execute("g++", *flags, tmp_path / "a.cpp", "-o", tmp_path / "a")
    assert execute(tmp_path / "a") == "3 4 5 7 2048"


def test_under_plain_it_is_an_error():
    code = "void f(float2 v) { auto [x, y] = v; auto [key, value] = pair; }"
    assert findings(code, filename="a.cu", plain=True) == [("hip-vector", "error")]

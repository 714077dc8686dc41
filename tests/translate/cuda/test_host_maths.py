import pytest

from tests.support import amd, toolchain
from tests.support.commands import execute
from tests.translate.cuda.helpers import translate

HOST_CODE = """
#include <type_traits>
static_assert(std::is_same<decltype(::sqrt(1.f)), float>::value, "");
bool is_missing(float x) { return ::isnan(x); }
"""


@pytest.mark.parametrize("header", ["cuComplex.h", "cublas_v2.h"])
def test_host_code_keeps_the_maths_that_came_with_a_header(header):
    source = f"#include <{header}>{HOST_CODE}"
    cuda = [f"-I{toolchain.cuda_include()}", f"-I{toolchain.cuda_library_include('cublas')}"]
    execute("g++", "-fsyntax-only", "-xc++", *cuda, "-", text=source)
    output = translate(source, "a.cpp", plain=True).output
    execute("g++", "-fsyntax-only", "-xc++", *amd.c_flags(), "-", text=output)


@pytest.mark.parametrize("header", ["cufft.h", "cusolverDn.h", "cusparse.h"])
def test_the_other_libraries_bring_it_too(header):
    assert "#include <math.h>" in translate(f"#include <{header}>\n", "a.cpp").output

import pytest

from tests.support import toolchain
from tests.support.commands import execute
from tests.translate.cuda.helpers import Project, body, translate

# GCC counts as nvcc does, so it gives the expected numbers.
PROGRAM = """\
#include <cstdio>
struct Array { float* data; };
struct Buffer { void* data; void* at() const { return data; } };
void* after(void* p, int n) { return (char*)p + n; }
int kind(const void*) { return 1; }
int kind(const char*) { return 2; }
int main() {
    float numbers[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    Array array{numbers};
    void *first = numbers, *p = numbers;
    const void* const fixed = numbers;
    p = p + 2 * sizeof(float);
    if (p) p += 8;
    p++, --p;
    p -= 4;
    printf("%g %d %d\\n", *static_cast<float*>(p + 4), int((char*)(p - 4) - (char*)first), kind(fixed + 1));
    printf("%g %g\\n", *(const float*)(4 + fixed), *(float*)((void*)array.data + 20));
    Buffer all[] = {{numbers}};
    Buffer* one = all;
    one->data += 4;
    printf("%g %g ", *(float*)(all[0].data + 4), *(float*)(one->at() + 8));
    printf("%g %g\\n", *(float*)(after(numbers, 8) + 8), *(array.data + 1));
}
"""


def printed(compiler, source, file):
    file.write_text(source)
    execute(*compiler, "-w", file, "-o", file.with_suffix(""))
    return execute(file.with_suffix(""))


def test_clang_counts_as_gcc_does(tmp_path):
    translation = body(translate(PROGRAM, "a.cu")).replace("#include <hip/hip_runtime.h>", "")
    expected = printed(["g++"], PROGRAM, tmp_path / "original.cpp")
    assert printed([toolchain.clang(), "--driver-mode=g++"], translation, tmp_path / "a.cpp") == expected
    assert expected == "4 8 1\n1 5\n2 3 4 1\n"


@pytest.mark.parametrize(
    "code",
    [
        "void f(void* p) { g((float*)p + 1, &p + 1, sizeof p + 1); }",
        "void f(void** p, void* q[]) { g(p + 1, q + 1); }",
        "void* at(int); float* at(float); float* f() { return at(1.f) + 1; }",
        "struct A { void* data; }; void f(B b, A a) { g(b.data + 1, a.inner.data + 1); }",
        "void f(void* p) {} void g(int p) { h(p + 1); }",
        "void* f(int n) { return g(n + 1, (float*)(void*)q + n); }",
    ],
)
def test_other_arithmetic_is_left_alone(code):
    assert body(translate(code, "a.cu")).endswith(code)


def test_a_member_may_come_from_a_header(tmp_path):
    files = {
        "a.h": "typedef struct { void* data; } A;",
        "a.cu": '#include "a.h"\nvoid f(A* a) { g(a->data + 4); }',
    }
    assert Project(tmp_path, files)["a.cu"].endswith("g((void*)(static_cast<char*>(a->data) + 4)); }")

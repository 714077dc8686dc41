import pytest

from tests.translate.cuda.helpers import body, translate


@pytest.mark.parametrize(
    "code",
    [
        "__device__ float @atomicMax(float* p, float v);",
        "namespace app { static __device__ double @atomicMin(double* p, double v) { return v; } }",
        "template <class T> __device__ T @max(T a, T b) { return max(a, b); }",
        "template <> __device__ half max(half a, half b); __device__ Box min(Box a, Box b);",
        "inline __host__ __device__ float3& @operator+=(float3& a, float3 b) { return a; }",
        "__host__ __device__ float3 operator*(float3 a, float3 b); inline A operator+(A a, A b);",
        "template <class T> Mat max(const Mat_<T>& a, T b); inline V operator*(V a, float3 b);",
        "__device__ half @__hmax(half a, half b); __device__ __half f(__half2 a) { return __half(0.f); }",
        "struct S { __device__ float atomicMax(float v); __device__ S operator*(float2 v); };",
        "__device__ void f(float* p) { float old = atomicMax(p, 1); x * atomicAdd(p, 1); }",
    ],
)
def test_the_attribute_goes_on_what_may_clash_with_hip(code):
    before = code.replace("@", "")
    assert body(translate(before)) == code.replace("@", "HIPIFY_DNN_OWN ")
    assert translate(before, plain=True).output.count("__attribute__") == code.count("@")


def test_operators_of_an_own_class_named_half_still_match_their_friend_declarations():
    code = (
        "namespace own { class half { friend __device__ bool operator==(half, half); short bits; };\n"
        "inline __device__ bool operator==(half x, half y) { return x.bits == y.bits; } }"
    )
    assert "HIPIFY_DNN_OWN" not in translate(code).output
    assert "HIPIFY_DNN_OWN" in translate(code.replace("class half", "class other")).output

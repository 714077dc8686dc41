// The program's own operators are the ones called. It returns how many results are wrong.
#include <cuComplex.h>

namespace maths {

using Complex = cuFloatComplex;

#define BINARY(OP, function) \
    __host__ __device__ inline Complex operator OP(Complex a, Complex b) { return function(a, b); }
BINARY(*, cuCmulf)
BINARY(/, cuCdivf)

inline Complex operator+(Complex a, float b) { return make_cuFloatComplex(a.x + b, a.y); }
inline Complex operator/(float a, Complex b) { return make_cuFloatComplex(a, 0) / b; }

#ifdef __CUDACC__
__device__ inline Complex operator-(Complex a, float b) { return make_cuFloatComplex(a.x - b, a.y); }
__global__ void decrement(Complex* z) { *z = *z * *z - 1; }
#endif

int differs(Complex z, float real, float imaginary) { return z.x != real || z.y != imaginary; }

int count_wrong() {
    const Complex z = make_cuFloatComplex(1, 2), i = make_cuFloatComplex(0, 1);
    return differs(z * i, -2, 1) + differs(z / i, 2, -1) + differs(z + 1, 2, 2) + differs(z + .5, 1.5, 2) +
           differs(2 / i, 0, -2);
}

}  // namespace maths

int main() { return maths::count_wrong(); }

// The matrix products that MIOpen and the bridge call, as plain loops that sum in double.
#include <hip/hip_bfloat16.h>
#include <rocblas/rocblas.h>

#include <algorithm>
#include <vector>

#include "runtime.h"

using namespace cpu_device;

struct _rocblas_handle {
    hipStream_t stream = nullptr;
};

namespace {

template <class Action>
auto withElementType(rocblas_datatype type, Action action) {
    switch (type) {
        case rocblas_datatype_f64_r:
            return action(double{});
        case rocblas_datatype_f32_r:
            return action(float{});
        case rocblas_datatype_f16_r:
            return action(_Float16{});
        case rocblas_datatype_bf16_r:
            return action(hip_bfloat16{});
        case rocblas_datatype_i32_r:
            return action(int32_t{});
        case rocblas_datatype_i8_r:
            return action(int8_t{});
        default:
            fail("rocBLAS type " + std::to_string(type) + " is not modelled");
    }
}

double load(const void* data, rocblas_datatype type, size_t index = 0) {
    return withElementType(
        type, [&](auto element) { return double(static_cast<const decltype(element)*>(data)[index]); });
}

// A batch of column-major matrices.
struct Matrices {
    const void* data;
    rocblas_datatype type;
    int leading;
    rocblas_stride batchStride;
    rocblas_operation operation = rocblas_operation_none;
    bool isListOfAddresses = false;

    void* start(size_t batch) const {
        return isListOfAddresses ? static_cast<void* const*>(data)[batch] : const_cast<void*>(data);
    }

    size_t index(size_t batch, size_t row, size_t column) const {
        const bool transposed = operation != rocblas_operation_none;
        return batch * batchStride + (transposed ? column + row * leading : row + column * leading);
    }

    // rocBLAS refuses a leading dimension that is shorter than a stored column.
    bool holds(int rows, int columns) const {
        return leading >= (operation == rocblas_operation_none ? rows : columns);
    }

    double get(size_t batch, size_t row, size_t column) const {
        return load(start(batch), type, index(batch, row, column));
    }

    void set(size_t batch, size_t row, size_t column, double value) const {
        withElementType(type, [&](auto element) {
            using Element = decltype(element);
            static_cast<Element*>(start(batch))[index(batch, row, column)] = Element(value);
        });
    }
};

struct Shape {
    int batches, rows, columns, depth;
};

// d = alpha a b + beta c, where c is not read if beta is 0.
rocblas_status multiply(rocblas_handle handle, Shape shape, double alpha, Matrices a, Matrices b, double beta,
                        Matrices c, Matrices d) {
    if (!a.holds(shape.rows, shape.depth) || !b.holds(shape.depth, shape.columns) ||
        !d.holds(shape.rows, shape.columns))
        return rocblas_status_invalid_size;
    if (!submitWork(&CpuDeviceCounts::launches, handle->stream)) return rocblas_status_success;
    const size_t rows = std::max(shape.rows, 0);
    // Widened once, so that the innermost loop is one that the compiler vectorises.
    std::vector<double> left(rows * std::max(shape.depth, 0)), sums(rows);
    for (int batch = 0; batch < shape.batches; ++batch) {
        for (size_t i = 0; i < left.size(); ++i) left[i] = a.get(batch, i % rows, i / rows);
        for (int column = 0; column < shape.columns; ++column) {
            std::fill(sums.begin(), sums.end(), 0);
            for (int k = 0; k < shape.depth; ++k) {
                const double right = b.get(batch, k, column);
                for (size_t row = 0; row < rows; ++row) sums[row] += left[k * rows + row] * right;
            }
            for (size_t row = 0; row < rows; ++row) {
                d.set(batch, row, column, alpha * sums[row] + (beta ? beta * c.get(batch, row, column) : 0));
            }
        }
    }
    return rocblas_status_success;
}

}  // namespace

rocblas_status rocblas_create_handle(rocblas_handle* handle) {
    *handle = new _rocblas_handle;
    return rocblas_status_success;
}

rocblas_status rocblas_destroy_handle(rocblas_handle handle) {
    delete handle;
    return rocblas_status_success;
}

rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream) {
    handle->stream = stream;
    return rocblas_status_success;
}

rocblas_status rocblas_set_workspace(rocblas_handle, void* workspace, size_t bytes) {
    return overruns(workspace, bytes) ? rocblas_status_invalid_pointer : rocblas_status_success;
}

rocblas_status rocblas_get_atomics_mode(rocblas_handle, rocblas_atomics_mode* mode) {
    *mode = rocblas_atomics_allowed;
    return rocblas_status_success;
}

rocblas_status rocblas_set_atomics_mode(rocblas_handle, rocblas_atomics_mode) {
    return rocblas_status_success;
}

// The parentheses keep rocBLAS's macros of the same names from expanding.
rocblas_status(rocblas_gemm_strided_batched_ex)(
    rocblas_handle handle, rocblas_operation aOperation, rocblas_operation bOperation, int m, int n, int k,
    const void* alpha, const void* a, rocblas_datatype aType, int lda, rocblas_stride aStride, const void* b,
    rocblas_datatype bType, int ldb, rocblas_stride bStride, const void* beta, const void* c,
    rocblas_datatype cType, int ldc, rocblas_stride cStride, void* d, rocblas_datatype dType, int ldd,
    rocblas_stride dStride, int batches, rocblas_datatype computeType, rocblas_gemm_algo, int32_t, uint32_t) {
    return multiply(handle, {batches, m, n, k}, load(alpha, computeType),
                    {a, aType, lda, aStride, aOperation}, {b, bType, ldb, bStride, bOperation},
                    load(beta, computeType), {c, cType, ldc, cStride}, {d, dType, ldd, dStride});
}

rocblas_status(rocblas_gemm_batched_ex)(rocblas_handle handle, rocblas_operation aOperation,
                                        rocblas_operation bOperation, int m, int n, int k, const void* alpha,
                                        const void* a, rocblas_datatype aType, int lda, const void* b,
                                        rocblas_datatype bType, int ldb, const void* beta, const void* c,
                                        rocblas_datatype cType, int ldc, void* d, rocblas_datatype dType,
                                        int ldd, int batches, rocblas_datatype computeType, rocblas_gemm_algo,
                                        int32_t, uint32_t) {
    constexpr auto kAsItIs = rocblas_operation_none;
    return multiply(handle, {batches, m, n, k}, load(alpha, computeType),
                    {a, aType, lda, 0, aOperation, true}, {b, bType, ldb, 0, bOperation, true},
                    load(beta, computeType), {c, cType, ldc, 0, kAsItIs, true},
                    {d, dType, ldd, 0, kAsItIs, true});
}

rocblas_status(rocblas_gemm_ex)(rocblas_handle handle, rocblas_operation aOperation,
                                rocblas_operation bOperation, int m, int n, int k, const void* alpha,
                                const void* a, rocblas_datatype aType, int lda, const void* b,
                                rocblas_datatype bType, int ldb, const void* beta, const void* c,
                                rocblas_datatype cType, int ldc, void* d, rocblas_datatype dType, int ldd,
                                rocblas_datatype computeType, rocblas_gemm_algo algo, int32_t, uint32_t) {
    return (rocblas_gemm_strided_batched_ex)(handle, aOperation, bOperation, m, n, k, alpha, a, aType, lda, 0,
                                             b, bType, ldb, 0, beta, c, cType, ldc, 0, d, dType, ldd, 0, 1,
                                             computeType, algo, 0, 0);
}

rocblas_status rocblas_dgemm_strided_batched(rocblas_handle handle, rocblas_operation aOperation,
                                             rocblas_operation bOperation, int m, int n, int k,
                                             const double* alpha, const double* a, int lda,
                                             rocblas_stride aStride, const double* b, int ldb,
                                             rocblas_stride bStride, const double* beta, double* c, int ldc,
                                             rocblas_stride cStride, int batches) {
    constexpr auto kDouble = rocblas_datatype_f64_r;
    const Matrices result{c, kDouble, ldc, cStride};
    return multiply(handle, {batches, m, n, k}, *alpha, {a, kDouble, lda, aStride, aOperation},
                    {b, kDouble, ldb, bStride, bOperation}, *beta, result, result);
}

rocblas_status rocblas_sgemv(rocblas_handle handle, rocblas_operation operation, int m, int n,
                             const float* alpha, const float* a, int lda, const float* x, int xStride,
                             const float* beta, float* y, int yStride) {
    constexpr auto kFloat = rocblas_datatype_f32_r;
    const Shape shape = operation == rocblas_operation_none ? Shape{1, m, 1, n} : Shape{1, n, 1, m};
    // A strided vector is the transpose of a one-row matrix.
    const Matrices input{x, kFloat, xStride, 0, rocblas_operation_transpose};
    const Matrices output{y, kFloat, yStride, 0, rocblas_operation_transpose};
    return multiply(handle, shape, *alpha, {a, kFloat, lda, 0, operation}, input, *beta, output, output);
}

// The fp8 entry points exist only so that libMIOpen loads.
rocblas_status refuseFp8() __asm__("rocblas_gemm_ex3");
rocblas_status refuseFp8() { return rocblas_status_not_implemented; }
rocblas_status refuseBatchedFp8() __asm__("rocblas_gemm_strided_batched_ex3");
rocblas_status refuseBatchedFp8() { return rocblas_status_not_implemented; }

// A product as one GEMM of rocBLAS, whose matrices are column-major.
#include <algorithm>
#include <climits>

#include "../kernels/kernels.h"
#include "../kernels/staging.h"
#include "product.h"
#include "rocblas_library.h"

namespace hipify_dnn::matrix {
namespace {

void checkRocblas(rocblas::Status status) {
    if (status == rocblas::kSuccess) return;
    fail(status == rocblas::kMemoryError ? miopenStatusAllocFailed : miopenStatusUnknownError,
         "rocBLAS returned status " + std::to_string(status));
}

// rocBLAS may split long sums, and needs a copy of c for each part. It takes a kernel that fits what it gets.
size_t workspaceBytesFor(const TensorView& c) {
    constexpr size_t kMostParts = 32, kRocblasDefault = size_t{32} << 20;
    return std::min(kMostParts * c.count() * std::max(sizeOf(c.type), sizeof(float)), kRocblasDefault);
}

class RocblasHandle {
  public:
    RocblasHandle() : handle_(nullptr, rocblas::library().destroyHandle) {
        rocblas::Handle created = nullptr;
        checkRocblas(rocblas::library().createHandle(&created));
        handle_.reset(created);
        checkRocblas(rocblas::library().setAtomicsMode(created, rocblas::kNoAtomics));
    }

    // rocBLAS's own workspace would be shared by all streams and captured graphs.
    rocblas::Handle preparedFor(Call& call, size_t workspaceBytes) const {
        const rocblas::Library& library = rocblas::library();
        checkRocblas(library.setStream(handle_.get(), call.stream));
        if (library.setWorkspace)
            checkRocblas(library.setWorkspace(handle_.get(), call.scratch(workspaceBytes), workspaceBytes));
        return handle_.get();
    }

  private:
    std::unique_ptr<rocblas::OpaqueHandle, rocblas::Function<rocblas::Handle>> handle_;
};

// The distance between the columns, or 0 if rocBLAS cannot read the matrix column by column.
int leadingDimension(const TensorView& m) {
    if (m.strides[kBatch] < 0 || (m.dims[kRows] > 1 && m.strides[kRows] != 1)) return 0;
    const int64_t distance = m.dims[kColumns] > 1 ? m.strides[kColumns] : m.dims[kRows];
    return distance >= m.dims[kRows] && distance <= INT_MAX ? int(distance) : 0;
}

bool isUsableAs(const TensorView& m, miopenDataType_t type) {
    return m.type == type && (leadingDimension(m) || leadingDimension(transposed(m)));
}

// The narrowest type that holds both inputs, and is no narrower than a result of doubles.
miopenDataType_t inputTypeOf(const Product& p) {
    if (p.a.type == miopenDouble || p.b.type == miopenDouble || p.c.type == miopenDouble) return miopenDouble;
    return p.a.type == p.b.type ? p.a.type : miopenFloat;
}

rocblas::Type toRocblas(miopenDataType_t type) {
    return type == miopenHalf ? rocblas::kHalf : type == miopenFloat ? rocblas::kFloat : rocblas::kBFloat16;
}

struct Factor {
    explicit Factor(const TensorView& m)
        : operation(leadingDimension(m) ? rocblas::kAsItIs : rocblas::kTranspose),
          leading(leadingDimension(operation == rocblas::kAsItIs ? m : transposed(m))) {}

    rocblas::Operation operation;
    int leading;
};

void gemm(Call& call, const TensorView& a, const TensorView& b, const TensorView& c, Scaling scaling) {
    const int leading = leadingDimension(c);
    if (!leading) return gemm(call, transposed(b), transposed(a), transposed(c), scaling);

    const rocblas::Handle handle = call.slot<RocblasHandle>().preparedFor(call, workspaceBytesFor(c));
    const Factor left(a), right(b);
    const int size = int(c.dims[kBatch]), m = int(c.dims[kRows]), n = int(c.dims[kColumns]),
              k = int(a.dims[kColumns]);
    if (c.type == miopenDouble) {
        return checkRocblas(rocblas::library().dgemm(handle, left.operation, right.operation, m, n, k,
                                                     &scaling.alpha, a.data, left.leading, a.strides[kBatch],
                                                     b.data, right.leading, b.strides[kBatch], &scaling.beta,
                                                     c.data, leading, c.strides[kBatch], size));
    }
    const float alpha = float(scaling.alpha), beta = float(scaling.beta);
    const rocblas::Type in = toRocblas(a.type), out = toRocblas(c.type);
    checkRocblas(rocblas::library().gemm(
        handle, left.operation, right.operation, m, n, k, &alpha, a.data, in, left.leading, a.strides[kBatch],
        b.data, in, right.leading, b.strides[kBatch], &beta, c.data, out, leading, c.strides[kBatch], c.data,
        out, leading, c.strides[kBatch], size, rocblas::kFloat, 0, 0, 0));
}

}  // namespace

const char* whyNotRocblas(const Product& p) {
    const rocblas::Library& library = rocblas::library();
    const bool hasGemm = inputTypeOf(p) == miopenDouble ? bool(library.dgemm) : bool(library.gemm);
    if (!hasGemm) return "rocBLAS was not found in the program, so a plain kernel multiplies the matrices";
    if (std::max({p.c.dims[kBatch], p.c.dims[kRows], p.c.dims[kColumns], p.a.dims[kColumns]}) > INT_MAX)
        return "a matrix is too long for rocBLAS";
    return nullptr;
}

void byRocblas(Call& call, const Product& p) {
    const miopenDataType_t in = inputTypeOf(p), out = sizeOf(in) == 2 && p.c.type != in ? miopenFloat : in;
    const auto input = [&](const TensorView& m) { return isUsableAs(m, in) ? m : stagedInput(call, m, in); };
    const TensorView a = input(p.a), b = input(p.b);
    if (isUsableAs(p.c, out)) return gemm(call, a, b, p.c, p.scaling);
    // The sums stay in float until they are scaled.
    const StagedOutput sums(call, p.c, p.scaling, in == miopenDouble ? in : miopenFloat);
    gemm(call, a, b, sums.view, {});
    sums.commit();
}

const char* whyNotAddresses(const Nest& nest) {
    const Product& p = nest.first;
    const miopenDataType_t in = p.a.type;
    const bool fits = in != miopenDouble && isUsableAs(p.a, in) && isUsableAs(p.b, in) &&
                      (isUsableAs(p.c, in) || isUsableAs(p.c, miopenFloat));
    // Listing the addresses takes a launch too.
    const bool pays = nest.count > 2 && nest.count * p.c.dims[kBatch] <= INT_MAX;
    return fits && pays && rocblas::library().gemmByAddresses ? whyNotRocblas(p) : kOtherCase;
}

void byAddresses(Call& call, const Nest& nest) {
    const Product& p = nest.first;
    const int64_t size = nest.count * p.c.dims[kBatch], inBytes = sizeOf(p.a.type),
                  outBytes = sizeOf(p.c.type);
    char** const addresses = static_cast<char**>(call.scratch(3 * size * sizeof(char*)));
    forEachIndex(call, size, [=] __device__(int64_t index) {
        const auto& [a, b, c, scaling] = nest.first;
        const Nest::Level outer = nest.offsetsOf(index / c.dims[kBatch]);
        const int64_t inner = index % c.dims[kBatch];
        addresses[index] = static_cast<char*>(a.data) + (outer.a + inner * a.strides[kBatch]) * inBytes;
        addresses[size + index] =
            static_cast<char*>(b.data) + (outer.b + inner * b.strides[kBatch]) * inBytes;
        addresses[2 * size + index] =
            static_cast<char*>(c.data) + (outer.c + inner * c.strides[kBatch]) * outBytes;
    });

    const bool isRowMajor = !leadingDimension(p.c);
    const TensorView c = isRowMajor ? transposed(p.c) : p.c;
    const Factor left(isRowMajor ? transposed(p.b) : p.a), right(isRowMajor ? transposed(p.a) : p.b);
    char **const lefts = addresses + size * isRowMajor, **const rights = addresses + size * !isRowMajor,
                 **const results = addresses + 2 * size;
    const float alpha = float(p.scaling.alpha), beta = float(p.scaling.beta);
    const rocblas::Type in = toRocblas(p.a.type), out = toRocblas(c.type);
    const int leading = leadingDimension(c);
    checkRocblas(rocblas::library().gemmByAddresses(
        call.slot<RocblasHandle>().preparedFor(call, workspaceBytesFor(c)), left.operation, right.operation,
        int(c.dims[kRows]), int(c.dims[kColumns]), int(p.a.dims[kColumns]), &alpha, lefts, in, left.leading,
        rights, in, right.leading, &beta, results, out, leading, results, out, leading, int(size),
        rocblas::kFloat, 0, 0, 0));
}

}  // namespace hipify_dnn::matrix

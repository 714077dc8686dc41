// Products on rocBLAS and on the plain kernel, against the definition.
#include <cpu_device.h>

#include "matrix_product/matrix_product.h"
#include "oracle.h"

namespace {

enum Storage { kRows, kColumns, kPaddedRows, kInterleaved, kGaps, kShared };
const char* const kStorageNames[] = {"rows", "columns", "padded", "interleaved", "gaps", "shared"};

constexpr int64_t kBatch = 3;

struct Operand {
    Operand(miopenDataType_t type, int64_t rows, int64_t columns, Storage storage)
        : memory(type, {1, 1, 1, 2 * kBatch * rows * (columns + 1)}),
          view(denseView(type, {storage == kShared ? 1 : kBatch, rows, columns}, memory.data)) {
        if (storage == kColumns) view.strides[1] = 1, view.strides[2] = rows;
        if (storage == kPaddedRows) view.strides[0] = rows * (columns + 1), view.strides[1] = columns + 1;
        if (storage == kInterleaved) view.strides[0] = columns, view.strides[1] = kBatch * columns;
        for (int64_t& stride : view.strides) stride *= storage == kGaps ? 2 : 1;
    }

    int64_t offset(int64_t batch, int64_t row, int64_t column) const {
        return batch % view.dims[0] * view.strides[0] + row * view.strides[1] + column * view.strides[2];
    }

    const Tensor memory;
    TensorView view;
};

// All of c's memory, gaps included.
Values byDefinition(const Operand& a, const Operand& b, const Operand& c, Scaling scaling) {
    const Values left = a.memory.read(), right = b.memory.read();
    Values result = c.memory.read();
    for (int64_t index = 0; index < c.view.count(); ++index) {
        const int64_t batch = index / c.view.count(1), row = index / c.view.dims[2] % c.view.dims[1],
                      column = index % c.view.dims[2];
        double sum = 0;
        for (int64_t i = 0; i < a.view.dims[2]; ++i)
            sum += left[a.offset(batch, row, i)] * right[b.offset(batch, i, column)];
        double& element = result[c.offset(batch, row, column)];
        element = scaling.alpha * sum + (scaling.beta == 0 ? 0 : scaling.beta * element);
    }
    return result;
}

struct Case {
    miopenDataType_t types[3] = {miopenFloat, miopenFloat, miopenFloat};
    Storage storages[3] = {kRows, kRows, kRows};
    int64_t m = 4, n = 5, k = 7;
    Scaling scaling = {0.5, 2};
};

// `launches` counts those of rocBLAS's route, which ends with the GEMM unless c is staged.
void compare(const Case& t, long launches) {
    std::string name = std::to_string(t.m) + "x" + std::to_string(t.n) + "x" + std::to_string(t.k);
    for (int i = 0; i < 3; ++i)
        name += ", type " + std::to_string(t.types[i]) + " " + kStorageNames[t.storages[i]];
    for (const bool plain : {false, true}) {
        const Operand a(t.types[0], t.m, t.k, t.storages[0]), b(t.types[1], t.k, t.n, t.storages[1]),
            c(t.types[2], t.m, t.n, t.storages[2]);
        if (t.scaling.beta == 0) c.memory.fill(NAN);
        const Values wanted = byDefinition(a, b, c, t.scaling);
        setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", plain ? "miopen" : "", 1);
        cpuDeviceResetCounts();
        cpuDeviceLastKernel = nullptr;
        const miopenStatus_t status = guarded(
            "multiply", handle, [&](Call& call) { multiply(call, a.view, b.view, c.view, t.scaling); });
        expect(name + (plain ? " on the plain kernel" : " on rocBLAS"),
               status == miopenStatusSuccess && agree(c.memory.read(), wanted, t.types[2], 2));
        if (!plain)
            expect(name + " has its launches",
                   cpuDeviceCounts().launches == launches && bool(cpuDeviceLastKernel) == (launches > 1));
    }
}

}  // namespace

int main() {
    for (Storage a : {kRows, kColumns, kPaddedRows, kInterleaved, kGaps, kShared}) {
        for (Storage b : {kRows, kColumns, kGaps, kShared}) {
            for (Storage c : {kRows, kColumns, kInterleaved, kGaps})
                compare({.storages = {a, b, c}}, 1 + (a == kGaps) + (b == kGaps) + (c == kGaps));
        }
    }
    for (Storage all : {kRows, kColumns, kPaddedRows}) {
        for (int lengths = 0; lengths < 8; ++lengths)
            compare({.storages = {all, all, all},
                     .m = lengths & 1 ? 1 : 4,
                     .n = lengths & 2 ? 1 : 5,
                     .k = lengths & 4 ? 1 : 7},
                    1);
    }
    for (miopenDataType_t type : {miopenFloat, miopenHalf, miopenBFloat16, miopenDouble}) {
        compare({.types = {type, type, type}, .storages = {kColumns, kPaddedRows, kRows}}, 1);
        compare({.types = {type, type, type}, .scaling = {}}, 1);
        compare({.types = {type, type, type}, .storages = {kRows, kRows, kGaps}}, 2);
    }
    compare({.types = {miopenHalf, miopenHalf, miopenFloat}}, 1);
    compare({.types = {miopenFloat, miopenFloat, miopenHalf}}, 2);
    compare({.types = {miopenHalf, miopenHalf, miopenBFloat16}}, 2);
    compare({.types = {miopenHalf, miopenBFloat16, miopenFloat}}, 3);
    compare({.types = {miopenFloat, miopenDouble, miopenFloat}}, 3);
}

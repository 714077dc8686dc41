// The kernel that interprets a formula. A thread takes a few neighbours in a row, which share the cost of
// decoding each instruction, and keeps them in registers.
#pragma once

#include "../dropout/generator.h"
#include "../kernels/divisor.h"
#include "../kernels/element.h"
#include "../kernels/shuffles.h"
#include "functions.h"

namespace hipify_dnn::graph::execution {

// The axes outside a row.
constexpr int kOuterAxes = 4;

enum class Access : uint8_t { Number, Index, Random, Elements, Packs };

template <class Real>
struct Port {
    Access access;
    miopenDataType_t type;
    Real number;
    void* data;
    int64_t offset, step;
    // Innermost first.
    int64_t strides[kOuterAxes];
};

template <class Real>
struct Launch {
    int instructionCount, outerAxes;
    uint32_t rows, rowLength;
    Divisor threadsOfRow, outerLengths[kOuterAxes];
    Instruction instructions[kMostInstructions];
    Factors<Real> factors[kMostParameters];
    Port<Real> ports[kMostOperands];
};

template <class Real>
class Machine {
  public:
    __device__ explicit Machine(const Launch<Real>& launch) : launch_(launch) {
        const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
        uint32_t row = thread / launch.threadsOfRow;
        column_ = thread % launch.threadsOfRow * N;
        const int left = row < launch.rows ? int(launch.rowLength - column_) : 0;
        count_ = left < 0 ? 0 : left < N ? left : N;
#pragma unroll
        for (int axis = 0; axis < kOuterAxes; ++axis) {
            if (axis >= launch.outerAxes) break;
            coordinates_[axis] = row % launch.outerLengths[axis];
            row = row / launch.outerLengths[axis];
        }
    }

    __device__ bool isIdle() const { return count_ == 0; }

    __device__ __forceinline__ void execute(const Instruction instruction) {
        // Idle threads only help to reduce rows.
        if (isIdle() && !reducesRow(instruction.code)) return;
        if (instruction.code == Code::Store) {
            store(launch_.ports[instruction.source - kSlots]);
        } else {
            Numbers b = fetch(instruction.source);
            if (instruction.isSwapped) {
                const Numbers x = x_;
                x_ = b, b = x;
            }
            compute(instruction, b);
        }
        if (instruction.keptIn == kNoSource) return;
#pragma unroll
        for (int slot = 0; slot < kSlots; ++slot) {
            if (instruction.keptIn == slot) slots_[slot] = x_;
        }
    }

  private:
    static constexpr int N = kElementsOfThread;
    using Numbers = Pack<Real, N>;

    template <class Function>
    __device__ __forceinline__ static Numbers generated(Function function) {
        Numbers numbers;
#pragma unroll
        for (int i = 0; i < N; ++i) numbers[i] = function(i);
        return numbers;
    }

    __device__ __forceinline__ int64_t offsetIn(const Port<Real>& port) const {
        int64_t offset = port.offset + column_ * port.step;
#pragma unroll
        for (int axis = 0; axis < kOuterAxes; ++axis) {
            if (axis >= launch_.outerAxes) break;
            offset += coordinates_[axis] * port.strides[axis];
        }
        return offset;
    }

    template <class T>
    __device__ __forceinline__ Numbers load(const Port<Real>& port, int64_t offset) const {
        const T* const from = static_cast<const T*>(port.data) + offset;
        if (port.access == Access::Packs && count_ == N) return converted<Real>(loadPack<N>(from));
        return generated([&](int i) { return Real(float(from[i < count_ ? i * port.step : 0])); });
    }

    template <class T>
    __device__ __forceinline__ void store(const Port<Real>& port, int64_t offset) const {
        T* const to = static_cast<T*>(port.data) + offset;
        const Pack<T, N> elements = converted<T>(x_);
        if (port.access == Access::Packs && count_ == N) return storePack(to, elements);
#pragma unroll
        for (int i = 0; i < N; ++i) {
            if (i < count_) to[i * port.step] = elements[i];
        }
    }

    // Registers cannot be indexed, so a loop that is not unrolled moves them on by one in each turn.
    __device__ __forceinline__ static void rotate(Numbers& numbers, Real last) {
#pragma unroll
        for (int i = 1; i < N; ++i) numbers[i - 1] = numbers[i];
        numbers[N - 1] = last;
    }

    __device__ __forceinline__ Numbers fetch(int source) const {
        static_assert(kSlots == 4);
        switch (source) {
            case kNoSource:
                return x_;
            case 0:
                return slots_[0];
            case 1:
                return slots_[1];
            case 2:
                return slots_[2];
            case 3:
                return slots_[3];
        }
        const Port<Real>& port = launch_.ports[source - kSlots];
        if (port.access == Access::Number) return repeated<N>(port.number);
        const int64_t offset = offsetIn(port);
        if (port.access == Access::Index) {
            const Real first = Real(int(offset)), step = Real(int(port.step));
            return generated([&](int i) { return first + i * step; });
        }
        if (port.access == Access::Random) {
            const uint64_t key = *static_cast<const uint64_t*>(port.data);
            return generated([&](int i) {
                return Real(uint32_t(splitMix(key, offset + i * port.step) >> 40)) * Real(0x1p-24);
            });
        }
        if (port.step == 0) return repeated<N>(Element{port.data, offset, port.type}.load<Real>());
        if (port.type == miopenFloat) return load<float>(port, offset);
        if (port.type == miopenHalf) return load<Half>(port, offset);
        if (port.type == miopenBFloat16) return load<BFloat16>(port, offset);
        Numbers numbers = {};
#pragma unroll 1
        for (int i = 0; i < N; ++i)
            rotate(numbers,
                   i < count_ ? Element{port.data, offset + i * port.step, port.type}.load<Real>() : 0);
        return numbers;
    }

    __device__ __forceinline__ void store(const Port<Real>& port) const {
        const int64_t offset = offsetIn(port);
        if (port.step != 0 && port.type == miopenFloat) return store<float>(port, offset);
        if (port.step != 0 && port.type == miopenHalf) return store<Half>(port, offset);
        if (port.step != 0 && port.type == miopenBFloat16) return store<BFloat16>(port, offset);
        // A row's first thread writes what is the same along it.
        const int count = port.step != 0 ? count_ : column_ == 0;
        Numbers numbers = x_;
#pragma unroll 1
        for (int i = 0; i < count; ++i) {
            Element{port.data, offset + i * port.step, port.type}.store(numbers[0]);
            rotate(numbers, 0);
        }
    }

    __device__ static Real rounded(Real x, miopenDataType_t type) {
        if (type == miopenHalf) return float(Half(float(x)));
        if (type == miopenBFloat16) return float(BFloat16(float(x)));
        const Real bound = type == miopenInt8 ? 0x1p7 : type == miopenInt32 ? 0x1p31 : 0x1p63;
        return x != x ? 0 : x < -bound ? -bound : x > bound - 1 ? bound - 1 : std::rint(x);
    }

    // These functions are too many and too long to unroll.
    __device__ __forceinline__ void computeOneByOne(const Instruction instruction, Numbers b) {
        const Factors<Real> factors = launch_.factors[instruction.parameters];
#pragma unroll 1
        for (int i = 0; i < N; ++i) {
            const Real result = instruction.code == Code::Round
                                    ? rounded(x_[0], miopenDataType_t(instruction.mode))
                                    : otherFunction(instruction.mode, x_[0], b[0], factors);
            if (instruction.isSameAlongRow) {
                x_ = repeated<N>(result);
                return;
            }
            rotate(x_, result), rotate(b, 0);
        }
    }

    template <class Combine>
    __device__ __forceinline__ void reduceRow(Real neutral, Combine combine) {
        Real result = neutral;
#pragma unroll
        for (int i = 0; i < N; ++i) result = i < count_ ? combine(result, x_[i]) : result;
        x_ = repeated<N>(teamReduce(result, launch_.threadsOfRow.value(), combine));
    }

    __device__ __forceinline__ void compute(const Instruction instruction, const Numbers& b) {
        switch (instruction.code) {
            case Code::Load:
                x_ = b;
                return;
            case Code::Add:
                x_ = generated([&](int i) { return x_[i] + b[i]; });
                return;
            case Code::Subtract:
                x_ = generated([&](int i) { return x_[i] - b[i]; });
                return;
            case Code::Multiply:
                x_ = generated([&](int i) { return x_[i] * b[i]; });
                return;
            case Code::Divide:
                x_ = generated([&](int i) { return x_[i] / b[i]; });
                return;
            case Code::AtLeast:
                x_ = generated([&](int i) { return Real(x_[i] >= b[i]); });
                return;
            case Code::Less:
                x_ = generated([&](int i) { return Real(x_[i] < b[i]); });
                return;
            case Code::And:
                x_ = generated([&](int i) { return Real(x_[i] != 0 && b[i] != 0); });
                return;
            case Code::Exp:
                x_ = generated([&](int i) { return std::exp(x_[i]); });
                return;
            case Code::Relu: {
                const Factors<Real> factors = launch_.factors[instruction.parameters];
                x_ = generated([&](int i) { return relu(x_[i], factors); });
                return;
            }
            case Code::Test:
                condition_ = x_;
                return;
            case Code::Select:
                x_ = generated([&](int i) { return condition_[i] != 0 ? x_[i] : b[i]; });
                return;
            case Code::RowSum:
                return reduceRow(0, [](Real first, Real second) { return first + second; });
            case Code::RowMax:
                return reduceRow(-INFINITY, [](Real first, Real second) { return larger(first, second); });
            default:
                return computeOneByOne(instruction, b);
        }
    }

    const Launch<Real>& launch_;
    uint32_t coordinates_[kOuterAxes] = {}, column_;
    // How many of its elements exist.
    int count_;
    Numbers x_ = {}, condition_ = {}, slots_[kSlots] = {};
};

}  // namespace hipify_dnn::graph::execution

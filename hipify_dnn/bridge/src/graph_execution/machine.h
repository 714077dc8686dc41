// The kernel that interprets a formula. A thread takes a few neighbours in a row, which share the cost of
// decoding each instruction, and keeps them in registers.
#pragma once

#include <cfloat>
#include <limits>

#include "../dropout/generator.h"
#include "../kernels/divisor.h"
#include "../kernels/element.h"
#include "../kernels/shuffles.h"
#include "functions.h"

namespace hipify_dnn::graph::execution {

// The axes outside a row.
constexpr int kOuterAxes = 4;

// From a slice's first element. Only the kernel in double takes long ones.
template <class Real>
using Distance = std::conditional_t<std::is_same_v<Real, float>, uint32_t, int64_t>;

template <class Real>
struct Port {
    miopenDataType_t type;
    // Each thread's elements are contiguous and aligned.
    bool hasPacks;
    Real number;
    void* data;
    int64_t offset;
    // Along the row, and then along the outer axes from the innermost on.
    Distance<Real> step, strides[kOuterAxes];
};

template <class Real>
struct Launch {
    int instructionCount;
    // A bit for each of an outline's instructions that is to run.
    uint32_t chosen;
    uint32_t rows, rowLength;
    Divisor threadsOfRow, outerLengths[kOuterAxes - 1];
    Instruction instructions[kMostInstructions];
    Factors<Real> factors[kMostParameters];
    Port<Real> ports[kMostOperands];
};

// A thread takes N elements.
template <class Real, int N>
class Machine {
  public:
    HIPIFY_DNN_FOLDED explicit Machine(const Launch<Real>& launch) {
        const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
        uint32_t row = thread / launch.threadsOfRow;
        column_ = thread % launch.threadsOfRow * N;
        left_ = row < launch.rows ? int(launch.rowLength - column_) : 0;

#pragma unroll
        for (int axis = 0; axis < kOuterAxes - 1; ++axis) {
            coordinates_[axis] = row % launch.outerLengths[axis];
            row = row / launch.outerLengths[axis];
        }
        coordinates_[kOuterAxes - 1] = row;
    }

    // A thread beyond the data may only help to reduce rows.
    __device__ bool isIdle() const { return left_ <= 0; }

    // What an outline fixes comes from `form`, and the rest from `instruction`.
    template <bool kUnrollsAll>
    HIPIFY_DNN_FOLDED void execute(const Launch<Real>& launch, const Instruction form,
                                   const Instruction instruction) {
        const Port<Real>& port = launch.ports[instruction.source < kSlots ? 0 : instruction.source - kSlots];
        if (form.code == Code::Keep) return keep(form.access);
        if (form.code == Code::Store) return store(form.access, instruction.access, port);
        Numbers b = fetch(form.access, instruction.access, port);
        if (form.isSwapped) {
            const Numbers x = x_;
            x_ = b, b = x;
        }
        const Factors<Real>& factors = launch.factors[instruction.parameters];
        if (reducesRow(form.code)) return reduceRow(form.code, launch.threadsOfRow.value());
        if (form.code == Code::Round) return round(miopenDataType_t(instruction.mode));
        if (form.code != Code::Other) return compute(form.code, b, factors);
        if (!kUnrollsAll || form.isSameAlongRow) return computeOneByOne(form, b, factors);
        x_ = generated([&](int i) { return otherFunction(form.mode, x_[i], b[i], factors); });
    }

  private:
    using Numbers = Pack<Real, N>;

    template <class Function>
    HIPIFY_DNN_FOLDED static Numbers generated(Function function) {
        Numbers numbers;
#pragma unroll
        for (int i = 0; i < N; ++i) numbers[i] = function(i);
        return numbers;
    }

    // Registers cannot be indexed, so a loop that is not unrolled moves them on by one in each turn.
    HIPIFY_DNN_FOLDED static void rotate(Numbers& numbers, Real last) {
#pragma unroll
        for (int i = 1; i < N; ++i) numbers[i - 1] = numbers[i];
        numbers[N - 1] = last;
    }

    HIPIFY_DNN_FOLDED int64_t offsetIn(const Port<Real>& port) const {
        Distance<Real> distance = column_ * port.step;
#pragma unroll
        for (int axis = 0; axis < kOuterAxes; ++axis) distance += coordinates_[axis] * port.strides[axis];
        return port.offset + distance;
    }

    // A call would cost every thread a stack.
    [[gnu::flatten]] HIPIFY_DNN_FOLDED static Real loadOne(const Port<Real>& port, int64_t offset) {
        return Element{port.data, offset, port.type}.load<Real>();
    }

    [[gnu::flatten]] HIPIFY_DNN_FOLDED static void storeOne(const Port<Real>& port, int64_t offset,
                                                            Real number) {
        Element{port.data, offset, port.type}.store(number);
    }

    template <class T>
    HIPIFY_DNN_FOLDED Numbers loadAll(const Port<Real>& port) const {
        const T* from = static_cast<const T*>(port.data) + offsetIn(port);
        if (port.hasPacks && left_ >= N) return converted<Real>(loadPack<N>(from));
        return generated([&](int i) { return Real(float(*(from += i > 0 && i < left_ ? port.step : 0))); });
    }

    template <class T>
    HIPIFY_DNN_FOLDED void storeAll(const Port<Real>& port) const {
        T* const to = static_cast<T*>(port.data) + offsetIn(port);
        const Pack<T, N> elements = converted<T>(x_);
        if (port.hasPacks && left_ >= N) return storePack(to, elements);
#pragma unroll
        for (int i = 0; i < N; ++i) {
            if (i < left_) to[i * port.step] = elements[i];
        }
    }

    // Whether to take the code for this access, of which the form may say more than the instruction.
    HIPIFY_DNN_FOLDED static bool is(Access access, Access form, Access actual) {
        return form == Access::Usual ? actual == access : form == access;
    }

    HIPIFY_DNN_FOLDED Numbers fetch(Access form, Access actual, const Port<Real>& port) const {
        if (form == Access::None) return x_;
        if (is(Access::Number, form, actual)) return repeated<N>(port.number);
        if (form <= Access::Slot3) {
            return generated([&](int i) {
                const Real first = slot0_[i], second = slot1_[i], third = slot2_[i], fourth = slot3_[i];
                return form == Access::Slot0   ? first
                       : form == Access::Slot1 ? second
                       : form == Access::Slot2 ? third
                                               : fourth;
            });
        }
        if (is(Access::Floats, form, actual)) return loadAll<float>(port);
        if (is(Access::Shorts, form, actual))
            return port.type == miopenHalf ? loadAll<Half>(port) : loadAll<BFloat16>(port);
        const int64_t offset = offsetIn(port);
        if (form == Access::Repeated || form == Access::Usual) return repeated<N>(loadOne(port, offset));
        if (form == Access::Index) {
            const Real first = Real(int(offset)), step = Real(int(port.step));
            return generated([&](int i) { return first + i * step; });
        }
        if (form == Access::Random) {
            const uint64_t key = *static_cast<const uint64_t*>(port.data);
            return generated([&](int i) {
                return Real(uint32_t(splitMix(key, offset + i * port.step) >> 40)) * Real(0x1p-24);
            });
        }
        Numbers numbers = {};
#pragma unroll 1
        for (int i = 0; i < N; ++i) rotate(numbers, i < left_ ? loadOne(port, offset + i * port.step) : 0);
        return numbers;
    }

    HIPIFY_DNN_FOLDED void keep(Access slot) {
        static_assert(kSlots == 4);
        slot0_ = generated([&](int i) { return slot == Access::Slot0 ? +x_[i] : +slot0_[i]; });
        slot1_ = generated([&](int i) { return slot == Access::Slot1 ? +x_[i] : +slot1_[i]; });
        slot2_ = generated([&](int i) { return slot == Access::Slot2 ? +x_[i] : +slot2_[i]; });
        slot3_ = generated([&](int i) { return slot == Access::Slot3 ? +x_[i] : +slot3_[i]; });
    }

    HIPIFY_DNN_FOLDED void store(Access form, Access actual, const Port<Real>& port) const {
        if (is(Access::Floats, form, actual)) return storeAll<float>(port);
        if (is(Access::Shorts, form, actual))
            return port.type == miopenHalf ? storeAll<Half>(port) : storeAll<BFloat16>(port);
        const int64_t offset = offsetIn(port);
        if (form != Access::Elements) {
            if (column_ == 0) storeOne(port, offset, x_[0]);
            return;
        }
        Numbers numbers = x_;
#pragma unroll 1
        for (int i = 0; i < N && i < left_; ++i) {
            storeOne(port, offset + i * port.step, numbers[0]);
            rotate(numbers, 0);
        }
    }

    HIPIFY_DNN_FOLDED void round(miopenDataType_t type) {
        x_ = type == miopenHalf ? converted<Real>(converted<Half>(x_))
                                : converted<Real>(converted<BFloat16>(x_));
    }

    // These functions are too many and too long to unroll.
    HIPIFY_DNN_FOLDED void computeOneByOne(const Instruction form, Numbers b, const Factors<Real>& factors) {
#pragma unroll 1
        for (int i = 0; i < N; ++i) {
            const Real result = otherFunction(form.mode, x_[0], b[0], factors);
            if (form.isSameAlongRow) {
                x_ = repeated<N>(result);
                return;
            }
            rotate(x_, result), rotate(b, 0);
        }
    }

    template <class Combine>
    HIPIFY_DNN_FOLDED void reduceRow(int team, Real start, Combine combine) {
        if (left_ < N) x_ = generated([&](int i) { return i < left_ ? +x_[i] : start; });
        Real result = start;
#pragma unroll
        for (int i = 0; i < N; ++i) result = combine(result, x_[i]);
        x_ = repeated<N>(teamReduce(result, team, combine));
    }

    HIPIFY_DNN_FOLDED void reduceRow(Code code, int team) {
        if (code == Code::RowSum) return reduceRow(team, 0, [](Real a, Real b) { return a + b; });
        // As in cuDNN, a maximum drops NaN and starts from a finite number.
        reduceRow(team, std::numeric_limits<Real>::lowest(), [](Real a, Real b) { return std::fmax(a, b); });
    }

    HIPIFY_DNN_FOLDED void compute(Code code, const Numbers& b, const Factors<Real>& factors) {
        switch (code) {
            case Code::Load:
                x_ = b;
                return;
            case Code::Add:
                x_ = generated([&](int i) { return x_[i] + b[i]; });
                return;
            case Code::Subtract:
                x_ = generated([&](int i) { return x_[i] - b[i]; });
                return;
            case Code::Shift:
                x_ = generated([&](int i) { return x_[i] - (b[i] == -INFINITY ? -FLT_MAX : b[i]); });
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
            case Code::Relu:
                x_ = generated([&](int i) { return relu(x_[i], factors); });
                return;
            case Code::Test:
                condition_ = x_;
                return;
            default:
                x_ = generated([&](int i) { return condition_[i] != 0 ? +x_[i] : +b[i]; });
        }
    }

    uint32_t coordinates_[kOuterAxes], column_;
    // The row's elements from its first on. Clamped to 0 and N, it is miscompiled by nvcc 13.0 for an H100.
    int left_;
    // An array of slots would leave the registers.
    Numbers x_ = {}, condition_ = {}, slot0_ = {}, slot1_ = {}, slot2_ = {}, slot3_ = {};
};

}  // namespace hipify_dnn::graph::execution

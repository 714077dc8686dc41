// A chain of element-wise functions as a small program, which one kernel interprets.
//
// The machine has an accumulator, a condition and a few slots. Each holds one number for each element.
#pragma once

#include <vector>

#include "../core/tensor_view.h"

namespace hipify_dnn::graph::execution {

// What becomes of the accumulator x, given the instruction's source b.
enum class Code : uint8_t {
    Load,  // b
    Add,
    Subtract,
    Multiply,
    Divide,
    AtLeast,
    Less,
    And,
    Exp,
    Relu,
    Other,   // Any of cuDNN's pointwise modes. The frequent ones have the faster codes above.
    Round,   // x as a type holds it
    Test,    // x stays, and becomes the condition.
    Select,  // x where the condition holds, and else b
    RowSum,  // over the last axis, and the same along it
    RowMax,
    Store,  // x stays, and is written to the source.
};

constexpr bool reducesRow(Code code) { return code == Code::RowSum || code == Code::RowMax; }

// ReLU has its lower clip, upper clip and slope here, and ELU, softplus and swish their one factor.
struct Parameters {
    double first = 0, second = 0, third = 0;
};

// Sources are numbered with the slots first, and then the formula's operands.
constexpr int kSlots = 4, kMostOperands = 24, kMostInstructions = 96, kMostParameters = 8;
constexpr int8_t kNoSource = -1;

// A thread takes this many neighbours, and one block must hold a row to reduce it.
constexpr int kElementsOfThread = 8, kMostThreads = 512;
constexpr int kLongestRow = kElementsOfThread * kMostThreads;

struct alignas(8) Instruction {
    Code code = Code::Load;
    int8_t source = kNoSource;  // Without one, b is x.
    int8_t keptIn = kNoSource;  // The slot that also gets the result.
    bool isSwapped = false;     // x and b change places first.
    bool isSameAlongRow = false;
    uint8_t parameters = 0;  // A place in Formula::parameters.
    uint16_t mode = 0;       // Other's pointwise mode, or Round's type.
};

struct Formula {
    std::vector<Instruction> instructions;
    std::vector<Parameters> parameters;
    bool reducesRows = false;
    // Float would lose digits of some value.
    bool needsDouble = false;
};

}  // namespace hipify_dnn::graph::execution

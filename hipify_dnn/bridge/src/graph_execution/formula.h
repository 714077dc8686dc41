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
    Shift,  // x - b before an exponential. A score of minus infinity stays that, though b is the same.
    Multiply,
    Divide,
    AtLeast,
    Less,
    And,
    Exp,
    Relu,
    Other,   // Any of cuDNN's pointwise modes. The frequent ones have the faster codes above.
    Round,   // x as half or bfloat16 holds it
    Test,    // x stays, and becomes the condition.
    Select,  // x where the condition holds, and else b
    RowSum,  // over the last axis, and the same along it
    RowMax,
    Store,  // x stays, and is written to the source.
    Keep,   // x stays, and is copied to the source, which is a slot.
};

// Modes of Other besides cuDNN's.
enum OwnMode : uint16_t {
    kToInteger = 1000,  // Rounds, and saturates at the first parameter.
    kLargestScore,      // The lowest float stands for a mask, and becomes minus infinity.
    kReciprocalOfSum,   // A sum of 0 gives 0, as a masked row's shares are.
};

constexpr bool reducesRow(Code code) { return code == Code::RowSum || code == Code::RowMax; }

// ReLU has its lower clip, upper clip and slope here, and ELU, softplus and swish their one factor.
struct Parameters {
    double first = 0, second = 0, third = 0;
};

// Sources are numbered with the slots first, and then the formula's operands.
constexpr int kSlots = 4, kMostOperands = 24, kMostInstructions = 128, kMostParameters = 8;
constexpr int8_t kNoSource = -1;

// A thread takes at least this many neighbours, and one block must hold a row to reduce it.
constexpr int kElementsOfThread = 8, kMostThreads = 512;
constexpr int kLongestRow = kElementsOfThread * kMostThreads;

// How a source is reached, which for memory is known only at the launch.
enum class Access : uint8_t {
    None,  // b is x.
    Slot0,
    Slot1,
    Slot2,
    Slot3,
    Number,
    Repeated,  // One element serves the row.
    Floats,
    Shorts,    // Half or bfloat16
    Elements,  // Of any other type
    Index,
    Random,
    Usual,  // Only in an outline: any from Number to Shorts.
};

struct alignas(8) Instruction {
    Code code = Code::Load;
    Access access = Access::None;
    bool isSwapped = false;       // x and b change places first.
    bool isSameAlongRow = false;  // Only set for Other.
    uint16_t mode = 0;            // Other's mode, or Round's type.
    int8_t source = kNoSource;
    uint8_t parameters = 0;  // A place in Formula::parameters.
};

struct Formula {
    std::vector<Instruction> instructions;
    std::vector<Parameters> parameters;
    bool reducesRows = false;
    // Float would lose digits of some value.
    bool needsDouble = false;
};

}  // namespace hipify_dnn::graph::execution

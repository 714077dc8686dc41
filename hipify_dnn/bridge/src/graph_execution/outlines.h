// Decoding takes most of the interpreter's time and registers. An outline is a list of instructions that is
// compiled into a kernel of its own, with a switch for each. It runs any formula that it holds in the right
// order.
#pragma once

#include "formula.h"

namespace hipify_dnn::graph::execution {

constexpr Instruction ofEach(int mode) { return {Code::Other, Access::None, false, false, uint16_t(mode)}; }
constexpr Instruction ofRow(int mode) { return {Code::Other, Access::None, false, true, uint16_t(mode)}; }

// clang-format off
// What follows a convolution or a product, and a sum of products over rows.
struct ChainOutline {
    static constexpr int kElementsOfThread = 8;
    static constexpr Instruction kInstructions[] = {
        {Code::Load, Access::Usual}, {Code::Subtract, Access::Usual}, {Code::Round},
        {Code::Multiply, Access::Usual}, {Code::Round}, {Code::RowSum}, {Code::Multiply, Access::Usual}, {Code::Round},
        {Code::Add, Access::Usual}, {Code::Round}, {Code::Add, Access::Usual}, {Code::Round},
        {Code::Relu}, ofEach(HIPIFY_DNN_POINTWISE_SWISH_FWD), ofEach(HIPIFY_DNN_POINTWISE_GELU_FWD),
        ofEach(HIPIFY_DNN_POINTWISE_GELU_APPROX_TANH_FWD), {Code::Store, Access::Usual}};
};

struct SoftmaxOutline {
    static constexpr int kElementsOfThread = 16;
    static constexpr Instruction kInstructions[] = {
        // The scores, their scale and their bias
        {Code::Load, Access::Floats}, {Code::Multiply, Access::Number}, {Code::Add, Access::Usual},
        // A causal mask
        {Code::Keep, Access::Slot0}, {Code::Load, Access::Index}, {Code::AtLeast, Access::Index}, {Code::Test},
        {Code::Load, Access::Slot0}, {Code::Select, Access::Number},
        // The powers and their sum
        {Code::Keep, Access::Slot0}, {Code::RowMax}, ofRow(kLargestScore), {Code::Keep, Access::Slot1},
        {Code::Shift, Access::Slot0, true}, {Code::Exp}, {Code::Keep, Access::Slot0}, {Code::RowSum},
        // The statistics
        {Code::Keep, Access::Slot2}, ofRow(HIPIFY_DNN_POINTWISE_LOG), {Code::Add, Access::Slot1},
        {Code::Store, Access::Repeated}, {Code::Load, Access::Slot2},
        // The shares
        ofRow(kReciprocalOfSum), {Code::Multiply, Access::Slot0}, {Code::Store, Access::Shorts}};
};

struct SoftmaxGradientOutline {
    static constexpr int kElementsOfThread = 8;
    static constexpr Instruction kInstructions[] = {
        // The scores, their scale, their bias and the statistics
        {Code::Load, Access::Floats}, {Code::Multiply, Access::Number}, {Code::Add, Access::Usual},
        {Code::Shift, Access::Repeated},
        // A causal mask, which may also come before the statistics
        {Code::Keep, Access::Slot0}, {Code::Load, Access::Index}, {Code::AtLeast, Access::Index}, {Code::Test},
        {Code::Load, Access::Slot0}, {Code::Select, Access::Number}, {Code::Shift, Access::Repeated},
        // The shares
        {Code::Exp}, {Code::Keep, Access::Slot0}, {Code::Store, Access::Shorts},
        // Their gradient
        {Code::Load, Access::Floats}, {Code::Multiply, Access::Number}, {Code::Subtract, Access::Repeated},
        {Code::Multiply, Access::Slot0}, {Code::Multiply, Access::Number}, {Code::Store, Access::Shorts}};
};
// clang-format on

}  // namespace hipify_dnn::graph::execution

// MIOpen's immediate-mode calls, in a table by pass.
#pragma once

#include "convolution.h"

namespace hipify_dnn::conv {

enum Operand { kX, kW, kY };

// MIOpen's calls for a pass. Each takes two inputs and the result, in the order of `operands`.
struct PassCalls {
    decltype(&miopenConvolutionForwardGetSolution) listSolutions;
    decltype(&miopenConvolutionForwardGetSolutionWorkspaceSize) solutionWorkspace;
    decltype(&miopenConvolutionForwardGetWorkSpaceSize) searchWorkspace;
    decltype(&miopenConvolutionForwardCompileSolution) compile;
    decltype(&miopenConvolutionForwardImmediate) run;
    miopenProblemDirection_t direction;
    Operand operands[3];
};

inline constexpr PassCalls kPassCalls[] = {
    {miopenConvolutionForwardGetSolution,
     miopenConvolutionForwardGetSolutionWorkspaceSize,
     miopenConvolutionForwardGetWorkSpaceSize,
     miopenConvolutionForwardCompileSolution,
     miopenConvolutionForwardImmediate,
     miopenProblemDirectionForward,
     {kW, kX, kY}},
    {miopenConvolutionBackwardDataGetSolution,
     miopenConvolutionBackwardDataGetSolutionWorkspaceSize,
     miopenConvolutionBackwardDataGetWorkSpaceSize,
     miopenConvolutionBackwardDataCompileSolution,
     miopenConvolutionBackwardDataImmediate,
     miopenProblemDirectionBackward,
     {kY, kW, kX}},
    {miopenConvolutionBackwardWeightsGetSolution,
     miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize,
     miopenConvolutionBackwardWeightsGetWorkSpaceSize,
     miopenConvolutionBackwardWeightsCompileSolution,
     miopenConvolutionBackwardWeightsImmediate,
     miopenProblemDirectionBackwardWeights,
     {kY, kX, kW}},
};

}  // namespace hipify_dnn::conv

// The labels and lengths of a CTC batch, for the host and for kernels.
#pragma once

#include <vector>

#include "../core/call.h"

namespace hipify_dnn::ctc {

constexpr int kBlank = 0;

// Whether the input has too few steps for the label, just enough, or one to spare.
enum Fit : int { kNoFit, kExactFit, kLooseFit };

struct Sample {
    Fit fit;
    int steps, labelLength;
    const int* label;

    // MIOpen misreads an empty label, and fails the whole batch for one that does not fit.
    constexpr bool isOrdinary() const { return fit != kNoFit && labelLength > 0; }

    // The states are the label's symbols, with a blank before and after each.
    constexpr int states() const { return 2 * labelLength + 1; }
    constexpr int symbolOf(int state) const { return state % 2 ? label[state / 2] : kBlank; }

    // Whether a path may come from two states before, or with a direction of -1 from two after.
    constexpr bool skipsBlankInto(int state, int direction) const {
        const int from = state - 2 * direction;
        return from >= 0 && from < states() && symbolOf(state) != kBlank && symbolOf(state) != symbolOf(from);
    }

    constexpr bool hasPathsAt(int64_t step) const { return fit != kNoFit && step < steps; }
    // Whether the gradients of a step without paths become 0. Otherwise they are left alone.
    constexpr bool isClearedAt(int64_t step, int64_t stepsToClear) const {
        return fit != kLooseFit && step < stepsToClear;
    }
};

// Each sample's fields, and then all labels, in host or device memory.
struct SampleTable {
    static constexpr int kFields = 4;

    const int* entries;

    constexpr Sample operator[](int64_t index) const {
        const int* fields = entries + index * kFields;
        return {Fit(fields[0]), fields[1], fields[2], entries + fields[3]};
    }
};

// Refuses a negative length.
int totalLength(const int* labelLengths, int samples);

struct Batch {
    // Checks the arrays, which are in host memory, against an input of time by batch by class.
    Batch(const TensorView& input, const int* labels, const int* labelLengths, const int* inputLengths);

    Sample operator[](int index) const { return SampleTable{table.data()}[index]; }
    int mostStates() const { return 2 * longestOrdinaryLabel + 1; }

    int size;
    // The entries of a SampleTable.
    std::vector<int> table;
    int ordinarySamples = 0, longestInput = 0, longestOrdinaryLabel = 0;
    bool hasLabelEndingInBlank = false;
};

}  // namespace hipify_dnn::ctc

#include "batch.h"

#include <algorithm>
#include <climits>
#include <numeric>

namespace hipify_dnn::ctc {
namespace {

// A repeated symbol needs a blank in between.
Fit fitOf(const int* label, int length, int steps) {
    if (steps == 0) return kNoFit;
    int spare = steps - length;
    for (int i = 1; i < length; ++i) spare -= label[i] == label[i - 1];
    return spare < 0 ? kNoFit : spare == 0 ? kExactFit : kLooseFit;
}

bool allWithin(const int* values, int count, int64_t most) {
    return std::all_of(values, values + count, [&](int value) { return value >= 0 && value <= most; });
}

}  // namespace

int totalLength(const int* labelLengths, int samples) {
    require(allWithin(notNull(labelLengths, "labelLengths"), samples, INT_MAX),
            "a label's length is negative");
    const int64_t total = std::accumulate(labelLengths, labelLengths + samples, int64_t{0});
    requireSupported(total + int64_t{SampleTable::kFields} * samples <= INT_MAX / 2,
                     "the labels are too long");
    return int(total);
}

Batch::Batch(const TensorView& input, const int* labels, const int* labelLengths, const int* inputLengths)
    : size(int(input.dims[1])) {
    const int symbols = totalLength(labelLengths, size);
    require(allWithin(notNull(inputLengths, "inputLengths"), size, input.dims[0]),
            "an input length is negative or exceeds the time axis");
    require(labels || symbols == 0, "the labels are null");
    require(allWithin(labels, symbols, input.dims[2] - 1), "a label holds a number that is no class");

    for (int index = 0, start = 0; index < size; start += labelLengths[index++]) {
        const int steps = inputLengths[index], length = labelLengths[index];
        const Sample sample{fitOf(labels + start, length, steps), steps, length, labels + start};
        table.insert(table.end(), {sample.fit, steps, length, size * SampleTable::kFields + start});
        longestInput = std::max(longestInput, steps);
        if (!sample.isOrdinary()) continue;
        ++ordinarySamples;
        longestOrdinaryLabel = std::max(longestOrdinaryLabel, length);
        hasLabelEndingInBlank |= sample.label[length - 1] == kBlank;
    }
    table.insert(table.end(), labels, labels + symbols);
}

}  // namespace hipify_dnn::ctc

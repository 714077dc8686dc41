#include "batch.h"

#include <algorithm>
#include <climits>

namespace hipify_dnn::ctc {
namespace {

struct HostTable : std::vector<int> {};

// A repeated symbol needs a blank in between. With two steps for each symbol, they need not be counted.
Fit fitOf(const int* label, int length, int steps) {
    if (steps == 0) return kNoFit;
    if (length <= steps / 2) return kLooseFit;
    int spare = steps - length;
    for (int i = 1; i < length; ++i) spare -= label[i] == label[i - 1];
    return spare < 0 ? kNoFit : spare == 0 ? kExactFit : kLooseFit;
}

// Without a branch, so that the compiler checks several at once.
bool allBelow(const int* values, int count, int64_t limit) {
    const unsigned last = unsigned(limit - 1);
    unsigned outside = 0;
    for (int i = 0; i < count; ++i) outside |= unsigned(values[i]) | (last - unsigned(values[i]));
    return outside <= INT_MAX;
}

}  // namespace

int totalLength(const int* labelLengths, int samples) {
    require(allBelow(notNull(labelLengths, "labelLengths"), samples, int64_t{INT_MAX} + 1),
            "a label's length is negative");
    uint64_t total = 0;
    for (int i = 0; i < samples; ++i) total += unsigned(labelLengths[i]);
    requireSupported(total + uint64_t{SampleTable::kFields} * samples <= INT_MAX / 2,
                     "the labels are too long");
    return int(total);
}

Batch::Batch(Call& call, const TensorView& input, const int* labels, const int* labelLengths,
             const int* inputLengths)
    : labels(labels),
      labelLengths(labelLengths),
      inputLengths(notNull(inputLengths, "inputLengths")),
      size(int(input.dims[1])),
      symbols(totalLength(labelLengths, size)),
      table(call.slot<HostTable>()) {
    require(allBelow(inputLengths, size, input.dims[0] + 1),
            "an input length is negative or exceeds the time axis");
    require(labels || symbols == 0, "the labels are null");
    require(allBelow(labels, symbols, input.dims[2]), "a label holds a number that is no class");

    const int firstLabel = size * SampleTable::kFields;
    table.resize(firstLabel);
    table.insert(table.end(), labels, labels + symbols);
    // The members would be stored anew after each write to the table.
    int ordinary = 0, mostSteps = 0, mostSymbols = 0, start = 0;
    bool endsInBlank = false;
    int* fields = table.data();
    for (int index = 0, count = size; index < count; ++index) {
        const int steps = inputLengths[index], length = labelLengths[index];
        const Sample sample{fitOf(labels + start, length, steps), steps, length, labels + start};
        for (int field : {int(sample.fit), steps, length, firstLabel + start}) *fields++ = field;
        start += length;
        mostSteps = std::max(mostSteps, steps);
        if (!sample.isOrdinary()) continue;
        ++ordinary;
        mostSymbols = std::max(mostSymbols, length);
        endsInBlank |= sample.label[length - 1] == kBlank;
    }
    ordinarySamples = ordinary;
    longestInput = mostSteps;
    longestOrdinaryLabel = mostSymbols;
    hasLabelEndingInBlank = endsInBlank;
}

}  // namespace hipify_dnn::ctc

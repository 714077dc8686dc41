#include "ctc_paths.h"

#include <algorithm>

#include "upload.h"

namespace hipify_dnn::ctc {
namespace {

// One block's search through one sample's steps and states.
struct Search {
    const DeviceSample sample;
    const int64_t index;
    const TensorView& probabilities;

    __device__ float probability(int step, int state) const {
        return entry(probabilities, step, index, sample.symbolOf(state));
    }

    // Marks what can be reached from the first step, with a direction of 1, or from the last, with -1.
    __device__ void sweep(int direction, bool* reached) const {
        const int states = sample.states();
        for (int done = 0; done < sample.steps; ++done) {
            const int step = direction > 0 ? done : sample.steps - 1 - done;
            for (int state = threadIdx.x; state < states; state += blockDim.x) {
                const int behind = direction > 0 ? state : states - 1 - state;
                const auto comesFrom = [&](int distance) {
                    return behind >= distance &&
                           reached[int64_t(step - direction) * states + state - direction * distance];
                };
                const int symbol = sample.symbolOf(state);
                const bool skipsBlank =
                    behind >= 2 && symbol != kBlank && symbol != sample.symbolOf(state - 2 * direction);
                const bool arrives =
                    done == 0 ? behind < 2 : comesFrom(0) || comesFrom(1) || (skipsBlank && comesFrom(2));
                reached[int64_t(step) * states + state] = arrives && probability(step, state) != 0;
            }
            __syncthreads();
        }
    }
};

void search(Call& call, Paths paths, const TensorView& probabilities, int64_t mostStates, float* costs) {
    const int64_t batch = probabilities.dims[1], classes = probabilities.dims[2];
    const int64_t marksPerSweep = probabilities.dims[0] * mostStates;
    bool* marks = static_cast<bool*>(call.scratch(2 * batch * marksPerSweep));
    forEachGroup(call, batch, mostStates, [=] __device__(int64_t index) {
        const DeviceSample sample = paths.sample(index);
        if (!sample.labelFits) return;
        for (int64_t i = threadIdx.x; i < sample.steps * classes; i += blockDim.x)
            paths.passThrough(i / classes, index, i % classes) = false;
        const Search search{sample, index, probabilities};
        bool *fromStart = marks + 2 * index * marksPerSweep, *fromEnd = fromStart + marksPerSweep;
        search.sweep(1, fromStart);
        search.sweep(-1, fromEnd);

        const int states = sample.states();
        int visited = 0, invalid = 0;
        for (int64_t i = threadIdx.x; i < int64_t(sample.steps) * states; i += blockDim.x) {
            if (!fromStart[i] || !fromEnd[i]) continue;
            paths.passThrough(i / states, index, sample.symbolOf(i % states)) = true;
            visited = 1;
            invalid |= !(search.probability(i / states, i % states) > 0);
        }
        visited = blockSum(visited);
        invalid = blockSum(invalid);
        if (threadIdx.x == 0 && (invalid || !visited)) costs[index] = invalid ? NAN : INFINITY;
    });
}

}  // namespace

// Each sample's fields, then all labels.
std::vector<int> Paths::tableOf(const std::vector<Sample>& samples) {
    std::vector<int> table, labels;
    for (const Sample& sample : samples) {
        const int labelOffset = int(samples.size() * kFields + labels.size());
        table.insert(table.end(),
                     {sample.labelFits(), sample.inputLength, int(sample.label.size()), labelOffset});
        labels.insert(labels.end(), sample.label.begin(), sample.label.end());
    }
    table.insert(table.end(), labels.begin(), labels.end());
    return table;
}

Paths::Paths(Call& call, const std::vector<Sample>& samples, const TensorView& probabilities, float* costs)
    : batch_(probabilities.dims[1]),
      classes_(probabilities.dims[2]),
      table_(upload(call, tableOf(samples))),
      passThrough_(static_cast<bool*>(call.scratch(probabilities.count()))) {
    size_t longest = 0;
    for (const Sample& sample : samples) {
        if (sample.labelFits()) longest = std::max(longest, sample.label.size());
    }
    search(call, *this, probabilities, 2 * longest + 1, costs);
}

}  // namespace hipify_dnn::ctc

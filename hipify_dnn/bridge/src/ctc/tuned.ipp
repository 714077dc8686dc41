// The whole CTC loss in two launches: the sweeps over each sample's lattice, and the gradients.
#include "../kernels/launch.h"
#include "../kernels/packs.h"
#include "../kernels/shuffles.h"
#include "loss.h"
#include "wide.h"

namespace hipify_dnn::ctc {
namespace {

// A sweep has a thread for each state.
constexpr int kMostStates = 1024;
// A step can lower an exponent by 1,074, and that of zero must stay the lowest.
constexpr int kMostSteps = 1 << 18;

// Chains the places of a label that hold one class, so that one thread can add up their shares in order.
struct Link {
    int next;  // The label's length at the end of a chain.
    bool isFirst;
};

// Time by batch by class.
template <class Real>
struct Rows {
    explicit Rows(const TensorView& view)
        : data(static_cast<Real*>(view.data)), stepStride(view.strides[0]), sampleStride(view.strides[1]) {}

    __device__ Real* of(int step, int sample) const {
        return data + step * stepStride + sample * sampleStride;
    }

    Real* data;
    int64_t stepStride, sampleStride;
};

// What the sweeps leave for the gradients. All is null if only the costs are wanted.
template <class Real>
struct Sums {
    // By sample, direction, step and state: the paths that arrive there, without that node's probability.
    Wide<Real>* arriving;
    Wide<Real>* totals;
    Link* links;
    int mostSteps, mostStates;

    __device__ Wide<Real>* arrivingAt(int sample, bool fromEnd, int step) const {
        return arriving + ((int64_t{sample} * 2 + fromEnd) * mostSteps + step) * mostStates;
    }

    __device__ Link* linksOf(int sample) const { return links + int64_t{sample} * (mostStates / 2); }
};

// cuDNN's loss is NaN with a negative probability on a path, except for an empty label.
template <class Real>
__device__ Wide<Real> factorOf(const Sample& sample, Real probability) {
    return Wide<Real>::of(probability < 0 && sample.isOrdinary() ? Real(NAN) : probability);
}

__device__ Link linkOf(const Sample& sample, int place) {
    Link link{sample.labelLength, true};
    for (int other = sample.labelLength - 1; other >= 0; --other) {
        if (sample.label[other] != sample.label[place]) continue;
        if (other > place) link.next = other;
        if (other < place) link.isFirst = false;
    }
    return link;
}

// A block sweeps the sample blockIdx.x: from the start, or from the end if blockIdx.y is 1.
template <class Real>
struct Sweep {
    // The probabilities are read this many steps early, so that no step waits for memory.
    static constexpr int kAhead = 4;

    SampleTable samples;
    Rows<Real> probabilities;
    Sums<Real> sums;
    Real* costs;

    __device__ void operator()() const {
        const int index = blockIdx.x, place = threadIdx.x;
        const bool fromEnd = blockIdx.y;
        const Sample sample = samples[index];
        const Wide<Real> paths = sample.fit == kNoFit ? Wide<Real>::zero() : sweep(sample, index, fromEnd);
        if (fromEnd) return;
        // cuDNN's gradient for an empty label is that of the one path, all blanks, with a cost of 0.
        const Wide<Real> total = sample.isOrdinary() ? paths : Wide<Real>::of(1);
        if (place == 0) costs[index] = sample.isOrdinary() ? -total.logarithm() : 0;
        if (!sums.arriving || sample.fit == kNoFit) return;
        if (place == 0) sums.totals[index] = total;
        if (place < sample.labelLength) sums.linksOf(index)[place] = linkOf(sample, place);
    }

    // Returns the paths through all steps.
    __device__ Wide<Real> sweep(const Sample& sample, int index, bool fromEnd) const {
        // The paths up to the last two steps, in the order of the sweep, after two states that hold none.
        __shared__ Wide<Real> recent[2][2 + kMostStates];
        const int place = threadIdx.x, states = sample.states(), state = fromEnd ? states - 1 - place : place;
        const bool isState = place < states;
        const bool skipsBlank = isState && sample.skipsBlankInto(state, fromEnd ? -1 : 1);
        const int symbol = isState ? sample.symbolOf(state) : kBlank;
        const auto stepAfter = [&](int done) { return fromEnd ? sample.steps - 1 - done : done; };
        const auto readAhead = [&](int done) {
            Pack<Real, kAhead> values;
#pragma unroll
            for (int i = 0; i < kAhead; ++i)
                values[i] =
                    done + i < sample.steps ? probabilities.of(stepAfter(done + i), index)[symbol] : 0;
            return values;
        };

        if (place < 2) recent[0][place] = recent[1][place] = Wide<Real>::zero();
        recent[0][2 + place] = Wide<Real>::of(place == 0);
        Pack<Real, kAhead> coming = readAhead(0);
        __syncthreads();
        for (int first = 0; first < sample.steps; first += kAhead) {
            const Pack<Real, kAhead> present = coming;
            coming = readAhead(first + kAhead);
#pragma unroll
            for (int i = 0; i < kAhead; ++i) {
                if (first + i >= sample.steps) continue;
                const Wide<Real>* const before = &recent[i % 2][2 + place];
                const Wide<Real> arriving =
                    before[0] + before[-1] + (skipsBlank ? before[-2] : Wide<Real>::zero());
                recent[1 - i % 2][2 + place] = arriving * factorOf(sample, present[i]);
                if (isState && sums.arriving)
                    sums.arrivingAt(index, fromEnd, stepAfter(first + i))[state] = arriving;
                __syncthreads();
            }
        }
        const Wide<Real>* const last = &recent[sample.steps % 2][2 + states - 1];
        return last[0] + last[-1];
    }
};

// What the paths through some nodes take from their class's gradient.
template <class Real>
struct Share {
    Real sum, nodesOnPaths;

    __device__ Share operator+(Share other) const {
        return {sum + other.sum, nodesOnPaths + other.nodesOnPaths};
    }
};

// A block writes the gradients of one step of one sample at a time.
template <class Real>
struct Gradients {
    SampleTable samples;
    Rows<Real> probabilities, gradients;
    Sums<Real> sums;
    int64_t rows, stepsToClear;
    int batch, classes;
    bool appliesSoftmax;

    __device__ void operator()() const {
        for (int64_t row = blockIdx.x; row < rows; row += gridDim.x) {
            const int step = int(row / batch), index = int(row % batch);
            const Sample sample = samples[index];
            if (sample.hasPathsAt(step)) {
                writeOffPaths(probabilities.of(step, index), gradients.of(step, index));
                __syncthreads();
                writeOnPaths(sample, index, step);
            } else if (sample.isClearedAt(step, stepsToClear)) {
                for (int symbol = threadIdx.x; symbol < classes; symbol += blockDim.x)
                    gradients.of(step, index)[symbol] = 0;
            }
        }
    }

    // As in cuDNN, a class that no path passes through gets its probability.
    __device__ void writeOffPaths(const Real* from, Real* to) const {
        constexpr int kLength = kPackLength<Real>;
        const bool aligned = (uintptr_t(from) | uintptr_t(to)) % kPackBytes == 0;
        const int packed = aligned ? classes - classes % kLength : 0;
        for (int symbol = threadIdx.x * kLength; symbol < packed; symbol += blockDim.x * kLength)
            storePack(to + symbol, loadPack<kLength>(from + symbol));
        for (int symbol = packed + threadIdx.x; symbol < classes; symbol += blockDim.x)
            to[symbol] = from[symbol];
    }

    __device__ void writeOnPaths(const Sample& sample, int index, int step) const {
        const Real* const row = probabilities.of(step, index);
        const Wide<Real>*const fromStart = sums.arrivingAt(index, false, step), *const fromEnd =
                                                                                    sums.arrivingAt(
                                                                                        index, true, step);
        const Wide<Real> total = sums.totals[index];
        const auto shareOf = [&](int state, Real probability) {
            const Wide<Real> through = fromStart[state] * fromEnd[state];
            if (through.isZero() || probability == 0) return Share<Real>{};
            return Share<Real>{(appliesSoftmax ? through * Wide<Real>::of(probability) : through) / total, 1};
        };
        const auto write = [&](int symbol, Real probability, Share<Real> share) {
            if (share.nodesOnPaths > 0)
                gradients.of(step, index)[symbol] = (appliesSoftmax ? probability : 0) - share.sum;
        };

        const Link* const links = sums.linksOf(index);
        for (int first = threadIdx.x; first < sample.labelLength; first += blockDim.x) {
            const int symbol = sample.label[first];
            if (symbol == kBlank || !links[first].isFirst) continue;
            Share<Real> share{};
            for (int place = first; place < sample.labelLength; place = links[place].next)
                share = share + shareOf(2 * place + 1, row[symbol]);
            write(symbol, row[symbol], share);
        }

        Share<Real> blanks{};
        for (int place = threadIdx.x; place <= sample.labelLength; place += blockDim.x) {
            blanks = blanks + shareOf(2 * place, row[kBlank]);
            if (place < sample.labelLength && sample.label[place] == kBlank)
                blanks = blanks + shareOf(2 * place + 1, row[kBlank]);
        }
        blanks = blockSum(blanks);
        if (threadIdx.x == 0) write(kBlank, row[kBlank], blanks);
    }
};

template <class T>
T* scratchFor(Call& call, int64_t count) {
    return static_cast<T*>(call.scratch(count * sizeof(T)));
}

template <class Real>
void launchSweepsAndGradients(Call& call, const Loss& loss) {
    const Batch& batch = loss.batch;
    const Inputs inputs = inputsOf(call, loss);
    const Rows<Real> probabilities(inputs.probabilities);
    const int64_t kept = loss.gradients ? batch.size : 0;
    const Sums<Real> sums{scratchFor<Wide<Real>>(call, kept * 2 * batch.longestInput * batch.mostStates()),
                          scratchFor<Wide<Real>>(call, kept),
                          scratchFor<Link>(call, kept * batch.longestOrdinaryLabel), batch.longestInput,
                          batch.mostStates()};
    launchTuned<kMostStates>(call, dim3(batch.size, loss.gradients ? 2 : 1),
                             Sweep<Real>{inputs.samples, probabilities, sums, static_cast<Real*>(loss.costs)},
                             dividedUp(batch.mostStates(), kShuffleWidth) * kShuffleWidth);
    if (!loss.gradients) return;

    const int64_t rows = loss.input.dims[0] * batch.size;
    const int classes = int(loss.input.dims[2]);
    const int threads =
        powerOfTwoFor(std::max({kShuffleWidth, batch.longestOrdinaryLabel / 2, classes / 16}), kBlockSize);
    launchTuned(
        call, unsigned(std::min<int64_t>(rows, 16 * blocksToFillDevice(call, threads))),
        Gradients<Real>{inputs.samples, probabilities, Rows<Real>(loss.input.withData(loss.gradients)), sums,
                        rows, loss.stepsToClear, batch.size, classes, loss.settings.appliesSoftmax},
        threads);
}

}  // namespace

const char* whyNotTuned(const Loss& loss) {
    if (loss.batch.mostStates() > kMostStates) return "a label is too long for the tuned CTC kernels";
    if (loss.batch.longestInput > kMostSteps || loss.batch.size > INT32_MAX / kMostStates)
        return "the batch is too large for the tuned CTC kernels";
    return nullptr;
}

void byTunedKernels(Call& call, const Loss& loss) {
    const auto launch =
        loss.input.type == miopenDouble ? launchSweepsAndGradients<double> : launchSweepsAndGradients<float>;
    launch(call, loss);
}

}  // namespace hipify_dnn::ctc

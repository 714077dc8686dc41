// Chooses how a network is cut, by what MIOpen's RNN lacks and by how many rows it can take.
#include "pass.h"

#include <algorithm>
#include <climits>

#include "../core/routes.h"
#include "../core/settings.h"
#include "../dropout/dropout.h"
#include "../kernels/launch.h"

namespace hipify_dnn::rnn {
namespace {

const char* whatMiopenLacks(const Network& net) {
    if (net.cell == miopenRNNRELU) return "MIOpen's ReLU cell has no gradient at 0, where cuDNN's has";
    if (net.type == miopenDouble) return "MIOpen has no RNN in double, so it runs step by step";
    if (net.projects()) return "MIOpen's LSTM has no projection, so it runs step by step";
    if (isDeterminismForced()) return "MIOpen's RNN is not deterministic, so it runs step by step";
    return net.clips() ? "MIOpen's LSTM has no clipping, so it runs step by step" : nullptr;
}

// The most rows, one for each step of each sequence, that MIOpen gets right with this cut. It may be 0.
int64_t mostMiopenRows(const Problem& problem, Cut cut, int64_t gridHeight) {
    // MIOpen adds a bias with a block for each row, in 64s. Where the device refuses that, it reports
    // success.
    constexpr int64_t kRowsRounding = 64;
    // It counts its weights, its input and its reserve in 31 bits. The reserve has this much for each unit.
    constexpr int64_t kMostValuesKept = 8;

    const Network& net = problem.net;
    if (whatMiopenLacks(net) || (problem.drops && cut == Cut::None)) return 0;
    const int64_t layers = cut == Cut::None ? net.layers : 1, units = layers * net.output();
    const double weights = double(units) * net.gates() * (std::max(net.input, net.output()) + net.hidden + 2);
    if (weights > INT_MAX) return 0;
    return std::min(gridHeight / kRowsRounding * kRowsRounding,
                    INT_MAX / std::max(kMostValuesKept * units, net.input));
}

bool fitsMiopen(const Pass& pass, Cut cut) {
    return pass.problem.batch.rows() <= mostMiopenRows(pass.problem, cut, pass.gridHeight);
}

const char* whyNotAllLayers(const Pass& pass) { return fitsMiopen(pass, Cut::None) ? nullptr : kOtherCase; }

const char* whyNotEachLayer(const Pass& pass) {
    if (const char* reason = whatMiopenLacks(pass.problem.net)) return reason;
    return fitsMiopen(pass, Cut::IntoLayers)
               ? nullptr
               : "the batch is too large for MIOpen's RNN, so it runs step by step";
}

void byMiopen(Call& call, const Pass& pass, Cut cut) {
    const std::shared_ptr<const Plan> plan = planFor(call, pass.problem, cut);
    if (plan->type != plan->net.type) slowPath("the RNN is computed in float");
    execute(call, pass, *plan);
}

void byAllLayers(Call& call, const Pass& pass) { byMiopen(call, pass, Cut::None); }

void byEachLayer(Call& call, const Pass& pass) {
    slowPath(pass.problem.drops ? "with dropout, the layers run one by one"
                                : "the batch is too large for MIOpen's RNN, so the layers run one by one");
    byMiopen(call, pass, Cut::IntoLayers);
}

void byEachStep(Call& call, const Pass& pass) {
    execute(call, pass, *planFor(call, pass.problem, Cut::IntoSteps));
}

constexpr Route<Pass> kRoutes[] = {{RouteKind::Miopen, whyNotAllLayers, byAllLayers},
                                   {RouteKind::Miopen, whyNotEachLayer, byEachLayer},
                                   {RouteKind::General, takesAll, byEachStep}};

int64_t gridHeightOfDevice() {
    int device = 0, blocks = 0;
    check(hipGetDevice(&device));
    check(hipDeviceGetAttribute(&blocks, hipDeviceAttributeMaxGridDimY, device));
    return blocks;
}

Problem problemOf(hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, bool training) {
    const Network net = networkOf(descriptor, x.type, x.width);
    return {net, x.batch, training,
            training && net.layers > 1 && descriptor->dropout && descriptor->dropout->rate > 0};
}

// A shorter batch may take an earlier route that needs more, so each route is asked for the most it can get.
MemorySizes sizesForAnyLengths(Call& call, Problem problem) {
    Batch& batch = problem.batch;
    const int64_t allRows = int64_t{batch.steps} * batch.size(), gridHeight = gridHeightOfDevice();
    MemorySizes most;
    for (Cut cut : {Cut::None, Cut::IntoLayers, Cut::IntoSteps}) {
        if (cut != Cut::IntoSteps && isSkippedByTest(RouteKind::Miopen)) continue;
        const int64_t rows =
            cut == Cut::IntoSteps ? allRows : std::min(allRows, mostMiopenRows(problem, cut, gridHeight));
        batch.lengths.assign(batch.size(), int(dividedUp(rows, batch.size())));
        const MemorySizes sizes = planFor(call, problem, cut)->sizes;
        most = {std::max(most.work, sizes.work), std::max(most.reserve, sizes.reserve)};
        if (rows == allRows) break;
    }
    return most;
}

}  // namespace

void compute(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, const Sequences& y,
             const Spaces& spaces, const Tensors& tensors) {
    const Problem problem = problemOf(descriptor, x, spaces.reserve.has_value());
    require(y.batch == x.batch && y.type == x.type, "x and y differ in layout, lengths or data type");
    require(y.width == problem.net.output(),
            "y's vectors must be as long as the hidden states of all directions");
    runRoute(call, kRoutes, Pass{problem, descriptor->dropout, x, y, spaces, tensors, gridHeightOfDevice()});
}

MemorySizes memorySizes(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, bool training) {
    const MemorySizes inference = sizesForAnyLengths(call, problemOf(descriptor, x, false));
    const MemorySizes asked = training ? sizesForAnyLengths(call, problemOf(descriptor, x, true)) : inference;
    // Programs put other data right after the workspace, so its size keeps their alignment.
    Carver work;
    work.offsetFor(std::max(asked.work, inference.work));
    return {work.used(), asked.reserve};
}

}  // namespace hipify_dnn::rnn

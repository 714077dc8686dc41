#include "plan.h"

#include <algorithm>

#include "../core/cache.h"

namespace hipify_dnn::rnn {
namespace {

constexpr size_t kMostPlans = 32;

miopenDataType_t typeToComputeIn(const Problem& problem, Cut cut) {
    const Network& net = problem.net;
    if (net.type == miopenDouble) return miopenDouble;
    // MIOpen would sum the gradient of a GRU's recurrent bias in half, which stalls on a large batch.
    const bool sumsInHalf = problem.training && net.cell == miopenGRU && net.hasRecurrentBias();
    return net.type == miopenHalf && !sumsInHalf && cut != Cut::IntoSteps ? miopenHalf : miopenFloat;
}

}  // namespace

Plan::Plan(Call& call, const Problem& problem, Cut cut)
    : net(problem.net), packing(problem.batch), type(typeToComputeIn(problem, cut)) {
    const int count = cut == Cut::None ? net.layers : 1;
    Carver reserve;
    for (int first = 0; packing.rows > 0 && first < net.layers; first += count) {
        Piece piece;
        piece.layers = cut == Cut::IntoSteps ? composedLayer(net, first, packing, type)
                                             : miopenLayers(call, net, first, count, packing, type);
        piece.firstState = first * net.directions;
        piece.stateCount = count * net.directions;
        const size_t inputs = first > 0 ? packing.rows * net.output() : 0;
        piece.reserve = reserve.offsetFor(piece.layers->sizes().reserve);
        piece.input = reserve.offsetFor(inputs * sizeOf(type));
        piece.mask = reserve.offsetFor(problem.drops ? inputs : 0);
        sizes.work = std::max(sizes.work, piece.layers->sizes().work);
        pieces.push_back(std::move(piece));
    }
    sizes.reserve = problem.training ? reserve.used() : 0;
}

std::shared_ptr<const Plan> planFor(Call& call, const Problem& problem, Cut cut) {
    const Batch& batch = problem.batch;
    auto key = std::make_tuple(problem.net.fields(), batch.layout, batch.steps, batch.lengths,
                               problem.training, problem.drops, cut);
    return call.slot<Cache<decltype(key), Plan, kMostPlans>>().get(key, call, problem, cut);
}

}  // namespace hipify_dnn::rnn

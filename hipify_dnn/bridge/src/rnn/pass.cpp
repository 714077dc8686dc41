#include "pass.h"

#include <algorithm>
#include <deque>

#include "../dropout/dropout.h"

namespace hipify_dnn::rnn {
namespace {

const char* reasonToCompose(const Network& net) {
    if (net.cell == miopenRNNRELU) return "MIOpen's ReLU cell has no gradient at 0, where cuDNN's has";
    if (net.type == miopenDouble) return "MIOpen has no RNN in double, so it runs step by step";
    if (net.projects()) return "MIOpen's LSTM has no projection, so it runs step by step";
    return net.clips() ? "MIOpen's LSTM has no clipping, so it runs step by step" : nullptr;
}

miopenDataType_t typeToComputeIn(const Network& net, bool training) {
    if (net.type == miopenDouble) return miopenDouble;
    // MIOpen would sum the gradient of a GRU's recurrent bias in half, which stalls on a large batch.
    const bool sumsInHalf = training && net.cell == miopenGRU && net.hasRecurrentBias();
    return net.type == miopenHalf && !sumsInHalf && !reasonToCompose(net) ? miopenHalf : miopenFloat;
}

}  // namespace

// A network cut into pieces. It is one piece unless dropout or composed layers need a cut after every layer.
struct Plan {
    struct Piece {
        std::unique_ptr<Layers> layers;
        int firstState, stateCount;
        // Offsets into the reserve. The input and its mask are kept for every piece but the first.
        size_t reserve, input, mask;
    };

    Plan(Call& call, const Network& net, const Batch& batch, bool training, bool drops)
        : net(net), packing(batch), training(training), drops(drops), type(typeToComputeIn(net, training)) {
        const bool composed = reasonToCompose(net);
        const int count = composed || drops ? 1 : net.layers;
        Carver reserve;
        for (int first = 0; packing.rows > 0 && first < net.layers; first += count) {
            Piece piece;
            piece.layers = composed ? composedLayer(net, first, packing, type)
                                    : miopenLayers(call, net, first, count, packing, type);
            piece.firstState = first * net.directions;
            piece.stateCount = count * net.directions;
            const size_t inputs = first > 0 ? packing.rows * net.output() : 0;
            piece.reserve = reserve.offsetFor(piece.layers->sizes().reserve);
            piece.input = reserve.offsetFor(inputs * sizeOf(type));
            piece.mask = reserve.offsetFor(drops ? inputs : 0);
            sizes.work = std::max(sizes.work, piece.layers->sizes().work);
            pieces.push_back(std::move(piece));
        }
        sizes.reserve = training ? reserve.used() : 0;
    }

    TensorView between(const void* data) const { return denseView(type, {packing.rows, net.output()}, data); }

    const Network net;
    const Packing packing;
    const bool training, drops;
    const miopenDataType_t type;
    std::vector<Piece> pieces;
    MemorySizes sizes;
};

namespace {

// A handle's latest plans. The reference is good until the next look-up.
const Plan& planFor(Call& call, const Network& net, const Batch& batch, bool training, bool drops) {
    constexpr size_t kMostPlans = 32;
    auto& plans = call.slot<std::deque<std::unique_ptr<Plan>>>();
    for (const auto& plan : plans) {
        if (plan->training == training && plan->drops == drops && plan->net == net &&
            plan->packing.batch == batch)
            return *plan;
    }
    plans.push_front(std::make_unique<Plan>(call, net, batch, training, drops));
    if (plans.size() > kMostPlans) plans.pop_back();
    return *plans.front();
}

const Plan& planFor(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, bool training) {
    const Network net = networkOf(descriptor, x.type, x.width);
    const bool drops = training && net.layers > 1 && descriptor->dropout && descriptor->dropout->rate > 0;
    return planFor(call, net, x.batch, training, drops);
}

void* spaceOfAtLeast(const Space& space, size_t bytes, const char* name) {
    if (space.bytes < bytes) badParam(std::string(name) + " is smaller than its size query said");
    return const_cast<void*>(bytes ? notNull(space.data, name) : space.data);
}

// Callers often pass one descriptor for several states. `accepted` saves reading it again.
TensorView stateOf(miopenTensorDescriptor_t descriptor, const void* data, const TensorView& expected,
                   const char* name, miopenTensorDescriptor_t& accepted) {
    if (!data || (descriptor && descriptor == accepted)) return expected.withData(data);
    // cuDNN ignores the descriptor's strides and data type.
    const TensorView given = shapeOf(descriptor, name);
    if (!given.sameDims(expected.paddedToRank(given.rank)))
        badParam(std::string(name) + " must be [layers * directions, batch, size]");
    accepted = descriptor;
    return expected.withData(data);
}

TensorView statesFor(const Plan::Piece& piece, const TensorView& all) {
    return all.data ? all.slice(0, piece.firstState, piece.stateCount) : all;
}

States statesFor(const Plan::Piece& piece, const States& all) {
    return {statesFor(piece, all.h), statesFor(piece, all.c)};
}

void* inReserve(const Memory& memory, size_t offset) {
    return memory.reserve ? static_cast<char*>(memory.reserve) + offset : nullptr;
}

Memory memoryFor(const Plan::Piece& piece, const Memory& all) {
    return {all.weights, all.work, inReserve(all, piece.reserve)};
}

}  // namespace

MemorySizes memorySizes(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, bool training) {
    Sequences longest = x;
    longest.batch.lengths.assign(x.batch.size(), x.batch.steps);
    const size_t inferenceWork = planFor(call, descriptor, longest, false).sizes.work;
    const MemorySizes sizes = planFor(call, descriptor, longest, training).sizes;
    // Programs put other data right after the workspace, so its size keeps their alignment.
    Carver work;
    work.offsetFor(std::max(sizes.work, inferenceWork));
    return {work.used(), sizes.reserve};
}

Pass::Pass(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, const Sequences& y,
           const Spaces& spaces)
    : call_(call),
      plan_(planFor(call, descriptor, x, spaces.reserve.has_value())),
      dropout_(descriptor->dropout),
      x_(x),
      y_(y),
      packer_(call, plan_.packing, plan_.type) {
    require(y.batch == x.batch && y.type == x.type, "x and y differ in layout, lengths or data type");
    require(y.width == plan_.net.output(),
            "y's vectors must be as long as the hidden states of all directions");
    memory_.weights = spaceOfAtLeast(spaces.weights, plan_.net.weightBytes(), "the weight space");
    memory_.work = spaceOfAtLeast(spaces.work, plan_.sizes.work, "the workspace");
    memory_.reserve =
        spaces.reserve ? spaceOfAtLeast(*spaces.reserve, plan_.sizes.reserve, "the reserve") : nullptr;
    if (const char* reason = reasonToCompose(plan_.net)) {
        slowPath(reason);
    } else if (plan_.type != plan_.net.type) {
        slowPath("the RNN is computed in float");
    }
    if (plan_.drops) slowPath("with dropout, the layers run one by one");
}

States Pass::statesOf(const StateArguments& arguments) {
    const Network& net = plan_.net;
    const auto shape = [&](int64_t width) {
        return denseView(net.type, {net.pseudoLayers(), x_.batch.size(), width});
    };
    return {stateOf(arguments.hDesc, arguments.h, shape(net.recurrent), "the hidden state", acceptedHDesc_),
            stateOf(arguments.cDesc, net.hasCellState() ? arguments.c : nullptr, shape(net.hidden),
                    "the cell state", acceptedCDesc_)};
}

States Pass::pack(const States& states) { return {packer_.packState(states.h), packer_.packState(states.c)}; }

States Pass::placeFor(const States& states, const States& source) {
    return {packer_.placeForState(states.h, source.h), packer_.placeForState(states.c, source.c)};
}

void Pass::unpack(const States& packed, const States& states, uint64_t paddingFill) {
    packer_.unpackState(packed.h, states.h, paddingFill);
    packer_.unpackState(packed.c, states.c, paddingFill);
}

void Pass::forward(const void* x, const StateArguments& initialArguments, void* y,
                   const StateArguments& lastArguments) {
    const States initial = statesOf(initialArguments), last = statesOf(lastArguments);
    const States packedInitial = pack(initial), packedLast = placeFor(last, initial);
    const TensorView packedY = packer_.placeForSequences(y_, notNull(y, "y"));
    TensorView input = packer_.packSequences(x_, notNull(x, "x"));
    for (size_t i = 0; i < plan_.pieces.size(); ++i) {
        const Plan::Piece& piece = plan_.pieces[i];
        TensorView output = packedY;
        if (i + 1 < plan_.pieces.size()) {
            output = plan_.between(inReserve(memory_, plan_.pieces[i + 1].input));
            if (!output.data) output.data = call_.scratch(output.bytes());
        }
        const ScratchScope scope(call_);
        if (i > 0 && plan_.drops)
            dropoutForward(call_, *dropout_, input, input, inReserve(memory_, piece.mask));
        piece.layers->forward(call_, input, statesFor(piece, packedInitial), output,
                              statesFor(piece, packedLast), memoryFor(piece, memory_));
        input = output;
    }
    packer_.unpackSequences(packedY, y_, y);
    unpack(packedLast, last, y_.paddingFill);
}

void Pass::backwardData(const void* dy, const StateArguments& initialArguments,
                        const StateArguments& dLastArguments, void* dx,
                        const StateArguments& dInitialArguments) {
    const States dLast = statesOf(dLastArguments), dInitial = statesOf(dInitialArguments);
    const States initial = pack(statesOf(initialArguments));
    const States packedDLast = pack(dLast), packedDInitial = placeFor(dInitial, dLast);
    const TensorView packedDx = packer_.placeForSequences(x_, notNull(dx, "dx"));
    TensorView dOutput = packer_.packSequences(y_, notNull(dy, "dy"));
    for (size_t i = plan_.pieces.size(); i-- > 0;) {
        const Plan::Piece& piece = plan_.pieces[i];
        const TensorView dInput = i == 0 ? packedDx : call_.scratchLike(dOutput, plan_.type);
        const ScratchScope scope(call_);
        piece.layers->backwardData(call_, dOutput, statesFor(piece, initial), statesFor(piece, packedDLast),
                                   dInput, statesFor(piece, packedDInitial), memoryFor(piece, memory_));
        if (i > 0 && plan_.drops)
            dropoutBackward(call_, *dropout_, dInput, dInput, inReserve(memory_, piece.mask));
        dOutput = dInput;
    }
    packer_.unpackSequences(packedDx, x_, dx);
    unpack(packedDInitial, dInitial, x_.paddingFill);
}

void Pass::backwardWeights(const void* x, miopenTensorDescriptor_t hDesc, const void* hx) {
    const States initial = pack(statesOf({hDesc, hx, nullptr, nullptr}));
    const TensorView packedX = packer_.packSequences(x_, notNull(x, "x"));
    for (const Plan::Piece& piece : plan_.pieces) {
        const TensorView input =
            piece.firstState == 0 ? packedX : plan_.between(inReserve(memory_, piece.input));
        const ScratchScope scope(call_);
        piece.layers->backwardWeights(call_, input, statesFor(piece, initial.h), memoryFor(piece, memory_));
    }
}

}  // namespace hipify_dnn::rnn

// Runs a plan's pieces on the packed batch, with dropout between them.
#include "../dropout/dropout.h"
#include "pass.h"

namespace hipify_dnn::rnn {
namespace {

void* spaceOfAtLeast(const Space& space, size_t bytes, const char* name) {
    if (space.bytes < bytes) badParam(std::string(name) + " is smaller than its size query said");
    return const_cast<void*>(bytes ? notNull(space.data, name) : space.data);
}

TensorView stateOf(miopenTensorDescriptor_t descriptor, const void* data, const TensorView& expected,
                   const char* name) {
    if (!data) return expected;
    // cuDNN ignores the descriptor's strides and data type.
    const TensorView given = shapeOf(descriptor, name);
    if (!given.sameDims(expected.paddedToRank(given.rank)))
        badParam(std::string(name) + " must be [layers * directions, batch, size]");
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

Memory checkedMemory(const Spaces& spaces, const Plan& plan) {
    return {spaceOfAtLeast(spaces.weights, plan.net.weightBytes(), "the weight space"),
            spaceOfAtLeast(spaces.work, plan.sizes.work, "the workspace"),
            spaces.reserve ? spaceOfAtLeast(*spaces.reserve, plan.sizes.reserve, "the reserve") : nullptr};
}

class Execution {
  public:
    Execution(Call& call, const Pass& pass, const Plan& plan)
        : call_(call),
          plan_(plan),
          dropout_(pass.problem.drops ? pass.dropout : nullptr),
          x_(pass.x),
          y_(pass.y),
          memory_(checkedMemory(pass.spaces, plan)),
          packer_(call, plan.packing, plan.type) {}

    void operator()(const Forward& tensors);
    void operator()(const BackwardData& tensors);
    void operator()(const BackwardWeights& tensors);

  private:
    States statesOf(const StateArguments& arguments) const;
    States pack(const States& states);
    States placeFor(const States& states, const States& source);
    void unpack(const States& packed, const States& states, uint64_t paddingFill);
    TensorView placeBetween(size_t piece);

    Call& call_;
    const Plan& plan_;
    // Null if nothing is dropped.
    const hipifyDnnDropoutDescriptor_t dropout_;
    const Sequences &x_, &y_;
    const Memory memory_;
    Packer packer_;
    TensorView between_[2];
};

States Execution::statesOf(const StateArguments& arguments) const {
    const Network& net = plan_.net;
    const auto shape = [&](int64_t width) {
        return denseView(net.type, {net.pseudoLayers(), x_.batch.size(), width});
    };
    return {stateOf(arguments.hDesc, arguments.h, shape(net.recurrent), "the hidden state"),
            stateOf(arguments.cDesc, net.hasCellState() ? arguments.c : nullptr, shape(net.hidden),
                    "the cell state")};
}

States Execution::pack(const States& states) {
    return {packer_.packState(states.h), packer_.packState(states.c)};
}

States Execution::placeFor(const States& states, const States& source) {
    return {packer_.placeForState(states.h, source.h), packer_.placeForState(states.c, source.c)};
}

void Execution::unpack(const States& packed, const States& states, uint64_t paddingFill) {
    packer_.unpackState(packed.h, states.h, paddingFill);
    packer_.unpackState(packed.c, states.c, paddingFill);
}

// Scratch for what a piece passes on. Two blocks take turns.
TensorView Execution::placeBetween(size_t piece) {
    TensorView& place = between_[piece % 2];
    if (!place.data) place = call_.scratchLike(plan_.between(nullptr), plan_.type);
    return place;
}

void Execution::operator()(const Forward& tensors) {
    const States initial = statesOf(tensors.initial), last = statesOf(tensors.last);
    const States packedInitial = pack(initial), packedLast = placeFor(last, initial);
    const TensorView packedY = packer_.placeForSequences(y_, notNull(tensors.y, "y"));
    TensorView input = packer_.packSequences(x_, notNull(tensors.x, "x"));
    for (size_t i = 0; i < plan_.pieces.size(); ++i) {
        const Plan::Piece& piece = plan_.pieces[i];
        const TensorView output = i + 1 == plan_.pieces.size() ? packedY
                                  : memory_.reserve
                                      ? plan_.between(inReserve(memory_, plan_.pieces[i + 1].input))
                                      : placeBetween(i);
        const ScratchScope scope(call_);
        if (i > 0 && dropout_) dropoutForward(call_, *dropout_, input, input, inReserve(memory_, piece.mask));
        piece.layers->forward(call_, input, statesFor(piece, packedInitial), output,
                              statesFor(piece, packedLast), memoryFor(piece, memory_));
        input = output;
    }
    packer_.unpackSequences(packedY, y_, tensors.y);
    unpack(packedLast, last, y_.paddingFill);
}

void Execution::operator()(const BackwardData& tensors) {
    const States dLast = statesOf(tensors.dLast), dInitial = statesOf(tensors.dInitial);
    const States initial = pack(statesOf(tensors.initial));
    const States packedDLast = pack(dLast), packedDInitial = placeFor(dInitial, dLast);
    const TensorView packedDx = packer_.placeForSequences(x_, notNull(tensors.dx, "dx"));
    TensorView dOutput = packer_.packSequences(y_, notNull(tensors.dy, "dy"));
    for (size_t i = plan_.pieces.size(); i-- > 0;) {
        const Plan::Piece& piece = plan_.pieces[i];
        const TensorView dInput = i == 0 ? packedDx : placeBetween(i);
        const ScratchScope scope(call_);
        piece.layers->backwardData(call_, dOutput, statesFor(piece, initial), statesFor(piece, packedDLast),
                                   dInput, statesFor(piece, packedDInitial), memoryFor(piece, memory_));
        if (i > 0 && dropout_)
            dropoutBackward(call_, *dropout_, dInput, dInput, inReserve(memory_, piece.mask));
        dOutput = dInput;
    }
    packer_.unpackSequences(packedDx, x_, tensors.dx);
    unpack(packedDInitial, dInitial, x_.paddingFill);
}

void Execution::operator()(const BackwardWeights& tensors) {
    const States initial = pack(statesOf({tensors.hDesc, tensors.hx, nullptr, nullptr}));
    const TensorView packedX = packer_.packSequences(x_, notNull(tensors.x, "x"));
    for (const Plan::Piece& piece : plan_.pieces) {
        const TensorView input =
            piece.firstState == 0 ? packedX : plan_.between(inReserve(memory_, piece.input));
        const ScratchScope scope(call_);
        piece.layers->backwardWeights(call_, input, statesFor(piece, initial.h), memoryFor(piece, memory_));
    }
}

}  // namespace

void execute(Call& call, const Pass& pass, const Plan& plan) {
    std::visit(Execution(call, pass, plan), pass.tensors);
}

}  // namespace hipify_dnn::rnn

// Attention from matrix products, a softmax and the moves between them.
#include <algorithm>

#include "../dropout/dropout.h"
#include "../kernels/staging.h"
#include "../kernels/upload.h"
#include "../matrix_product/matrix_product.h"
#include "../reduction/reduction.h"
#include "../softmax/softmax.h"
#include "moves.h"
#include "passes.h"

namespace hipify_dnn::attention {
namespace {

// A problem on its way, with its intermediate results in the reserve or in scratch.
struct Pass {
    Call& call;
    const Layer& layer;
    Extent extent;
    Intermediates saved;
};

Pass begin(Call& call, const Problem& problem) {
    const auto& [layer, extent, reserve] = problem;
    slowPath("MIOpen has no such attention, so it is composed from matrix products");
    void* const memory = reserve ? reserve : call.scratch(Intermediates(layer, extent, false).bytes);
    return {call, layer, extent, Intermediates(layer, extent, reserve != nullptr, memory)};
}

TensorView rowsAs(const TensorView& sequences, const Matrices& rows) {
    return sequences.dense(rows.type).withData(rows.data);
}

// Scores and their gradients would overflow or vanish in half.
miopenDataType_t typeOfScores(const Layer& layer) {
    return layer.type == HIPIFY_DNN_DATA_DOUBLE ? miopenDouble : miopenFloat;
}

Matrices inScratch(Call& call, Matrices shape) {
    shape.data = call.scratch(shape.count() * sizeOf(shape.type));
    return shape;
}

Matrices product(Call& call, const TensorView& a, const TensorView& b, double factor = 1) {
    const Matrices result = inScratch(call, {a.type, a.dims[0], a.dims[1], b.dims[2]});
    multiply(call, a, b, result.view(), {factor, 0});
    return result;
}

// Without the bias, which the next move adds.
Matrices project(Call& call, const Matrices& rows, const Weights& weights, Part part) {
    const Matrices& matrix = weights.matrices[part];
    return matrix.data ? product(call, rows.view(), matrix.view()) : rows;
}

Matrices projectBack(Call& call, const Matrices& rows, const Weights& weights, Part part) {
    const Matrices& matrix = weights.matrices[part];
    return matrix.data ? product(call, rows.view(), transposed(matrix.view())) : rows;
}

// Tells for each row of scores which keys its query may see. Padding sees nothing.
struct Visibility {
    const int *starts, *ends, *queryLengths, *keyLengths;
    Extent extent;
    int heads, firstStep;

    __device__ Span operator()(int64_t row) const {
        const int64_t sequencesPerSet = extent.beam / extent.keyBeam;
        const int64_t step = row % extent.steps, run = row / extent.steps,
                      set = run / sequencesPerSet / heads;
        if (firstStep + step >= queryLengths[set * sequencesPerSet + run % sequencesPerSet]) return {0, 0};
        return {starts[step], ends[step] < keyLengths[set] ? ends[step] : keyLengths[set]};
    }
};

void fillHidden(Call& call, const TensorView& scores, const Visibility& visibleIn, float value) {
    constexpr int kThreadsPerRow = 32;
    forEachIndex(call, scores.dims[0] * scores.dims[1] * kThreadsPerRow, [=] __device__(int64_t thread) {
        const int64_t row = thread / kThreadsPerRow, keys = scores.dims[2];
        const Span visible = visibleIn(row);
        if (visible.holds(0) && visible.holds(keys - 1)) return;
        for (int64_t key = thread % kThreadsPerRow; key < keys; key += kThreadsPerRow) {
            if (!visible.holds(key)) at(scores, row * keys + key).store(value);
        }
    });
}

// There is no mask in inference, nor without a descriptor.
bool drops(const Dropout* dropout, const void* mask) { return mask && dropout->rate > 0; }

// Draws a new mask, or applies the saved one again.
Matrices droppedProbabilities(const Pass& pass, bool newMask) {
    const Intermediates& saved = pass.saved;
    const Dropout* dropout = pass.layer.attentionDropout;
    if (!drops(dropout, saved.attentionMask)) return saved.probabilities;
    const Matrices dropped = inScratch(pass.call, saved.probabilities);
    if (newMask) {
        dropoutForward(pass.call, *dropout, saved.probabilities.view(), dropped.view(), saved.attentionMask);
    } else {
        dropoutBackward(pass.call, *dropout, saved.probabilities.view(), dropped.view(), saved.attentionMask);
    }
    return dropped;
}

void computeHeads(const Pass& pass, const Operands& operands, const Weights& weights, Windows windows,
                  int firstStep) {
    const Intermediates& saved = pass.saved;
    const int64_t steps = pass.extent.steps;
    const Span seen{*std::min_element(windows.starts, windows.starts + steps),
                    *std::max_element(windows.ends, windows.ends + steps)};
    const auto gatherSeen = [&](Part part) {
        return Gather{Steps(operands.data[part]), saved.inputs[part], operands.keyLengths, seen};
    };
    launchMoves(
        pass.call,
        Gather{{operands.data[kQuery], firstStep, steps}, saved.inputs[kQuery], operands.queryLengths},
        gatherSeen(kKey), gatherSeen(kValue));

    const ScratchScope scope(pass.call);
    const auto projectAndSplit = [&](Part part) {
        return SplitHeads{project(pass.call, saved.inputs[part], weights, part), saved.heads[part],
                          pass.layer.heads, weights.biases[part]};
    };
    launchMoves(pass.call, projectAndSplit(kQuery), projectAndSplit(kKey), projectAndSplit(kValue));
}

void computeProbabilities(const Pass& pass, const Operands& operands, Windows windows, int firstStep) {
    const Extent& extent = pass.extent;
    const ScratchScope scope(pass.call);
    const Matrices& probabilities = pass.saved.probabilities;
    const StagedOutput staged(pass.call, probabilities.view(), {}, typeOfScores(pass.layer));
    const TensorView& scores = staged.view;
    std::vector<int> bounds(2 * extent.steps);
    std::copy_n(windows.ends, extent.steps, std::copy_n(windows.starts, extent.steps, bounds.begin()));
    const int* starts = upload(pass.call, bounds);
    const Visibility visibleIn{
        starts,   starts + extent.steps, operands.queryLengths, operands.keyLengths, extent, pass.layer.heads,
        firstStep};

    multiply(pass.call, pass.saved.heads[kQuery].view(), transposed(pass.saved.heads[kKey].view()), scores,
             {pass.layer.scaler, 0});
    fillHidden(pass.call, scores, visibleIn, -INFINITY);
    softmaxOfRows(pass.call, scores, scores);
    staged.commit();
    fillHidden(pass.call, probabilities.view(), visibleIn, 0);  // A query that sees no key has NaN by now.
}

void computeOutput(const Pass& pass, const Operands& operands, const void* residuals, const Weights& weights,
                   int firstStep) {
    Call& call = pass.call;
    const int64_t steps = pass.extent.steps;
    const TensorView &queries = operands.data[kQuery], &out = operands.data[kOutput];
    const Matrices rows = project(call, pass.saved.inputs[kOutput], weights, kOutput);
    Scatter scatter{rows, {out, firstStep, steps}, {}, weights.biases[kOutput]};
    if (drops(pass.layer.outputDropout, pass.saved.outputMask)) {
        if (scatter.bias.data) blend(call, std::exchange(scatter.bias, {}).view(), rows.view(), {1, 1});
        dropoutForward(call, *pass.layer.outputDropout, rows.view(), rows.view(), pass.saved.outputMask);
    }
    if (residuals == out.data && !queries.sameStrides(out)) {
        // In place and in another order, one launch would overwrite residuals before it reads them.
        const TensorView added = queries.withData(residuals).slice(kTimeAxis, firstStep, steps);
        blend(call, added, rowsAs(added, rows), {1, 1});
    } else if (residuals) {
        scatter.residuals = {queries.withData(residuals), firstStep, steps};
    }
    launchMoves(pass.call, scatter);
}

// Saves the output's gradient as rows, and returns that of each head's result.
Matrices gradientOfHeads(const Pass& pass, const Operands& gradients, const Weights& weights) {
    Call& call = pass.call;
    const Matrices &dout = pass.saved.gradients[kOutput], &values = pass.saved.heads[kValue];
    // The padding of the output holds its bias, so that of dout enters the bias's gradient, as in cuDNN.
    launchMoves(pass.call, Gather{Steps(gradients.data[kOutput]), dout});
    if (drops(pass.layer.outputDropout, pass.saved.outputMask))
        dropoutBackward(call, *pass.layer.outputDropout, dout.view(), dout.view(), pass.saved.outputMask);

    const Matrices dheads =
        inScratch(call, {dout.type, values.batch, pass.saved.probabilities.rows, values.columns});
    const ScratchScope scope(call);
    const Matrices unpadded = inScratch(call, dout);
    launchMoves(pass.call,
                Gather{Steps(rowsAs(gradients.data[kOutput], dout)), unpadded, gradients.queryLengths});
    launchMoves(pass.call,
                SplitHeads{projectBack(call, unpadded, weights, kOutput), dheads, pass.layer.heads});
    return dheads;
}

// Saves the gradients of the projected queries, keys and values.
void backThroughHeads(const Pass& pass, const Matrices& dheads) {
    Call& call = pass.call;
    const Intermediates& saved = pass.saved;
    const auto joined = [&](Part part, const TensorView& a, const TensorView& b, double factor) {
        return JoinHeads{product(call, a, b, factor), saved.gradients[part], pass.layer.heads};
    };
    const JoinHeads dvalues =
        joined(kValue, transposed(droppedProbabilities(pass, false).view()), dheads.view(), 1);
    const TensorView probabilities = stagedInput(call, saved.probabilities.view(), typeOfScores(pass.layer));
    const TensorView dscores = call.scratchLike(probabilities, probabilities.type);
    multiply(call, dheads.view(), transposed(saved.heads[kValue].view()), dscores);
    if (drops(pass.layer.attentionDropout, saved.attentionMask))
        dropoutBackward(call, *pass.layer.attentionDropout, dscores, dscores, saved.attentionMask);
    softmaxOfRowsBackward(call, probabilities, dscores, dscores);
    launchMoves(call, joined(kQuery, dscores, saved.heads[kKey].view(), pass.layer.scaler),
                joined(kKey, transposed(dscores), saved.heads[kQuery].view(), pass.layer.scaler), dvalues);
}

}  // namespace

void byMatrixProducts(Call& call, const Forward& forward) {
    const Pass pass = begin(call, forward.problem);
    const Weights& weights = forward.weights;
    const int firstStep = forward.firstStep;
    const Windows windows{forward.windows.starts + firstStep, forward.windows.ends + firstStep};
    computeHeads(pass, forward.operands, weights, windows, firstStep);
    computeProbabilities(pass, forward.operands, windows, firstStep);
    launchMoves(call, JoinHeads{product(call, droppedProbabilities(pass, true).view(),
                                        pass.saved.heads[kValue].view()),
                                pass.saved.inputs[kOutput], pass.layer.heads});
    computeOutput(pass, forward.operands, forward.residuals, weights, firstStep);
}

void byMatrixProducts(Call& call, const BackwardData& backward) {
    const Pass pass = begin(call, backward.problem);
    const Operands& gradients = backward.gradients;
    const Weights& weights = backward.weights;
    {
        const ScratchScope scope(call);
        backThroughHeads(pass, gradientOfHeads(pass, gradients, weights));
    }
    const auto scattered = [&](Part part, Span span = {}) {
        return Scatter{projectBack(call, pass.saved.gradients[part], weights, part),
                       Steps(gradients.data[part]), span};
    };
    // Without a projection, cuDNN leaves the steps past the longest query alone.
    launchMoves(call,
                scattered(kQuery, pass.layer.projects(kQuery) ? Span{} : Span{0, backward.longestQuery}),
                scattered(kKey), scattered(kValue));
}

void byMatrixProducts(Call& call, const BackwardWeights& backward) {
    const Layer& layer = backward.problem.layer;
    const Intermediates saved = begin(call, backward.problem).saved;
    for (Part part : kAllParts) {
        const TensorView rows = saved.gradients[part].view();
        if (layer.projects(part)) {
            multiply(call, transposed(saved.inputs[part].view()), rows,
                     backward.gradients.matrices[part].view(), backward.scaling);
        }
        if (layer.hasBias(part))
            sumInto(call, rows, backward.gradients.biases[part].view(), backward.scaling);
    }
}

}  // namespace hipify_dnn::attention

// Attention from matrix products, a softmax and the moves between them.
#include <algorithm>

#include "../dropout/dropout.h"
#include "../kernels/staging.h"
#include "../kernels/upload.h"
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
    if (layer.type == HIPIFY_DNN_DATA_HALF) slowPath("half attention is computed in float");
    void* const memory = reserve ? reserve : call.scratch(Intermediates(layer, extent, false).bytes);
    return {call, layer, extent, Intermediates(layer, extent, reserve != nullptr, memory)};
}

TensorView rowsAs(const TensorView& sequences, const Matrices& rows) {
    return sequences.dense(rows.type).withData(rows.data);
}

// The scaler of the scores is applied to the queries, which are far fewer numbers.
double factorOf(const Layer& layer, Part part) { return part == kQuery ? layer.scaler : 1; }

Matrices inScratch(Call& call, Matrices shape) {
    shape.data = call.scratch(shape.count() * sizeOf(shape.type));
    return shape;
}

Matrices product(Call& call, const Matrices& a, const Matrices& b) {
    const Matrices result = inScratch(call, {a.type, a.batch, a.rows, b.columns});
    multiply(call, a, b, result);
    return result;
}

Weights inWorkingType(const Pass& pass, const TensorView& row) {
    const miopenDataType_t type = pass.layer.workingType();
    return {pass.layer, type, stagedInput(pass.call, row, type).data};
}

// Without the bias, which the next move adds.
Matrices project(Call& call, const Matrices& rows, const Weights& weights, Part part) {
    return weights.matrices[part].data ? product(call, rows, weights.matrices[part]) : rows;
}

Matrices projectBack(Call& call, const Matrices& rows, const Weights& weights, Part part) {
    return weights.matrices[part].data ? product(call, rows, transposed(weights.matrices[part])) : rows;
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

void fillHidden(Call& call, const Matrices& scores, const Visibility& visibleIn, float value) {
    constexpr int kThreadsPerRow = 32;
    forEachIndex(call, scores.batch * scores.rows * kThreadsPerRow, [=] __device__(int64_t thread) {
        const int64_t row = thread / kThreadsPerRow, keys = scores.columns;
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
                          pass.layer.heads, factorOf(pass.layer, part), weights.biases[part]};
    };
    launchMoves(pass.call, projectAndSplit(kQuery), projectAndSplit(kKey), projectAndSplit(kValue));
}

void computeProbabilities(const Pass& pass, const Operands& operands, Windows windows, int firstStep) {
    const Extent& extent = pass.extent;
    const Matrices& scores = pass.saved.probabilities;
    std::vector<int> bounds(2 * extent.steps);
    std::copy_n(windows.ends, extent.steps, std::copy_n(windows.starts, extent.steps, bounds.begin()));
    const int* starts = upload(pass.call, bounds);
    const Visibility visibleIn{
        starts,   starts + extent.steps, operands.queryLengths, operands.keyLengths, extent, pass.layer.heads,
        firstStep};

    multiply(pass.call, pass.saved.heads[kQuery], transposed(pass.saved.heads[kKey]), scores);
    fillHidden(pass.call, scores, visibleIn, -INFINITY);
    softmaxOfRows(pass.call, scores.view(), scores.view());
    fillHidden(pass.call, scores, visibleIn, 0);  // A query that sees no key has NaN by now.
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
    const auto joined = [&](Part part, const Matrices& a, const Matrices& b) {
        return JoinHeads{product(call, a, b), saved.gradients[part], pass.layer.heads,
                         factorOf(pass.layer, part)};
    };
    const JoinHeads dvalues = joined(kValue, transposed(droppedProbabilities(pass, false)), dheads);
    const Matrices dscores = product(call, dheads, transposed(saved.heads[kValue]));
    const TensorView inPlace = dscores.view();
    if (drops(pass.layer.attentionDropout, saved.attentionMask))
        dropoutBackward(call, *pass.layer.attentionDropout, inPlace, inPlace, saved.attentionMask);
    softmaxOfRowsBackward(call, saved.probabilities.view(), inPlace, inPlace);
    launchMoves(pass.call, joined(kQuery, dscores, saved.heads[kKey]),
                joined(kKey, transposed(dscores), saved.heads[kQuery]), dvalues);
}

}  // namespace

void byMatrixProducts(Call& call, const Forward& forward) {
    const Pass pass = begin(call, forward.problem);
    const Weights weights = inWorkingType(pass, forward.weights);
    const int firstStep = forward.firstStep;
    const Windows windows{forward.windows.starts + firstStep, forward.windows.ends + firstStep};
    computeHeads(pass, forward.operands, weights, windows, firstStep);
    computeProbabilities(pass, forward.operands, windows, firstStep);
    launchMoves(call, JoinHeads{product(call, droppedProbabilities(pass, true), pass.saved.heads[kValue]),
                                pass.saved.inputs[kOutput], pass.layer.heads});
    computeOutput(pass, forward.operands, forward.residuals, weights, firstStep);
}

void byMatrixProducts(Call& call, const BackwardData& backward) {
    const Pass pass = begin(call, backward.problem);
    const Operands& gradients = backward.gradients;
    const Weights weights = inWorkingType(pass, backward.weights);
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
    const StagedOutput out(call, backward.gradient, backward.scaling, layer.workingType());
    const Weights gradients(layer, out.view.type, out.view.data);
    for (Part part : kAllParts) {
        if (layer.projects(part))
            multiply(call, transposed(saved.inputs[part]), saved.gradients[part], gradients.matrices[part]);
        if (layer.hasBias(part)) sumInto(call, saved.gradients[part].view(), gradients.biases[part].view());
    }
    out.commit();
}

}  // namespace hipify_dnn::attention

#include "passes.h"

#include <algorithm>

#include "../dropout/dropout.h"
#include "../kernels/staging.h"
#include "../kernels/upload.h"
#include "../reduction/reduction.h"
#include "../softmax/softmax.h"
#include "moves.h"

namespace hipify_dnn::attention {
namespace {

template <class... Moves>
void launch(const Pass& pass, const Moves&... moves) {
    launchMoves(pass.call, pass.layer.workingType(), moves...);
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

// Tells for each score whether its query may see its key. Padding sees nothing.
struct Visibility {
    const int *starts, *ends, *queryLengths, *keyLengths;
    Extent extent;
    int heads, firstStep;

    __device__ bool operator()(int64_t score) const {
        const int64_t key = score % extent.keySteps, step = score / extent.keySteps % extent.steps;
        const int64_t sequencesPerSet = extent.beam / extent.keyBeam;
        const int64_t run = score / extent.keySteps / extent.steps, set = run / sequencesPerSet / heads;
        const int64_t sequence = set * sequencesPerSet + run % sequencesPerSet;
        return key >= starts[step] && key < ends[step] && key < keyLengths[set] &&
               firstStep + step < queryLengths[sequence];
    }
};

void fillHidden(Call& call, const Matrices& scores, const Visibility& isVisible, float value) {
    forEachIndex(call, scores.count(), [=] __device__(int64_t index) {
        if (!isVisible(index)) at(scores, index).store(value);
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
    launch(pass,
           Gather{{operands.data[kQuery], firstStep, steps}, saved.inputs[kQuery], operands.queryLengths},
           gatherSeen(kKey), gatherSeen(kValue));

    const ScratchScope scope(pass.call);
    const auto projectAndSplit = [&](Part part) {
        return SplitHeads{project(pass.call, saved.inputs[part], weights, part), saved.heads[part],
                          pass.layer.heads, factorOf(pass.layer, part), weights.biases[part]};
    };
    launch(pass, projectAndSplit(kQuery), projectAndSplit(kKey), projectAndSplit(kValue));
}

void computeProbabilities(const Pass& pass, const Operands& operands, Windows windows, int firstStep) {
    const Extent& extent = pass.extent;
    const Matrices& scores = pass.saved.probabilities;
    std::vector<int> bounds(2 * extent.steps);
    std::copy_n(windows.ends, extent.steps, std::copy_n(windows.starts, extent.steps, bounds.begin()));
    const int* starts = upload(pass.call, bounds);
    const Visibility isVisible{
        starts,   starts + extent.steps, operands.queryLengths, operands.keyLengths, extent, pass.layer.heads,
        firstStep};

    multiply(pass.call, pass.saved.heads[kQuery], transposed(pass.saved.heads[kKey]), scores);
    fillHidden(pass.call, scores, isVisible, -INFINITY);
    softmaxOfRows(pass.call, scores.view(), scores.view());
    fillHidden(pass.call, scores, isVisible, 0);  // A query that sees no key has NaN by now.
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
    launch(pass, scatter);
}

// Saves the output's gradient as rows, and returns that of each head's result.
Matrices gradientOfHeads(const Pass& pass, const Operands& gradients, const Weights& weights) {
    Call& call = pass.call;
    const Matrices &dout = pass.saved.gradients[kOutput], &values = pass.saved.heads[kValue];
    // The padding of the output holds its bias, so that of dout enters the bias's gradient, as in cuDNN.
    launch(pass, Gather{Steps(gradients.data[kOutput]), dout});
    if (drops(pass.layer.outputDropout, pass.saved.outputMask))
        dropoutBackward(call, *pass.layer.outputDropout, dout.view(), dout.view(), pass.saved.outputMask);

    const Matrices dheads =
        inScratch(call, {dout.type, values.batch, pass.saved.probabilities.rows, values.columns});
    const ScratchScope scope(call);
    const Matrices unpadded = inScratch(call, dout);
    launch(pass, Gather{Steps(rowsAs(gradients.data[kOutput], dout)), unpadded, gradients.queryLengths});
    launch(pass, SplitHeads{projectBack(call, unpadded, weights, kOutput), dheads, pass.layer.heads});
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
    launch(pass, joined(kQuery, dscores, saved.heads[kKey]),
           joined(kKey, transposed(dscores), saved.heads[kQuery]), dvalues);
}

}  // namespace

void Pass::forward(const Operands& operands, const void* residuals, const TensorView& weightRow,
                   Windows windows, int firstStep) const {
    const Weights weights = inWorkingType(*this, weightRow);
    windows = {windows.starts + firstStep, windows.ends + firstStep};
    computeHeads(*this, operands, weights, windows, firstStep);
    computeProbabilities(*this, operands, windows, firstStep);
    launch(*this, JoinHeads{product(call, droppedProbabilities(*this, true), saved.heads[kValue]),
                            saved.inputs[kOutput], layer.heads});
    computeOutput(*this, operands, residuals, weights, firstStep);
}

void Pass::backwardData(const Operands& gradients, const TensorView& weightRow, int longestQuery) const {
    const Weights weights = inWorkingType(*this, weightRow);
    {
        const ScratchScope scope(call);
        backThroughHeads(*this, gradientOfHeads(*this, gradients, weights));
    }
    const auto scattered = [&](Part part, Span span = {}) {
        return Scatter{projectBack(call, saved.gradients[part], weights, part), Steps(gradients.data[part]),
                       span};
    };
    // Without a projection, cuDNN leaves the steps past the longest query alone.
    launch(*this, scattered(kQuery, layer.projects(kQuery) ? Span{} : Span{0, longestQuery}), scattered(kKey),
           scattered(kValue));
}

void Pass::backwardWeights(const TensorView& gradientRow, Scaling scaling) const {
    const StagedOutput out(call, gradientRow, scaling, layer.workingType());
    const Weights gradients(layer, out.view.type, out.view.data);
    for (Part part : kAllParts) {
        if (layer.projects(part))
            multiply(call, transposed(saved.inputs[part]), saved.gradients[part], gradients.matrices[part]);
        if (layer.hasBias(part)) sumInto(call, saved.gradients[part].view(), gradients.biases[part].view());
    }
    out.commit();
}

}  // namespace hipify_dnn::attention

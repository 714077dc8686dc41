#include "attention_passes.h"

#include <algorithm>
#include <climits>

#include "dropout.h"
#include "kernels.h"
#include "matrix_product.h"
#include "reduction.h"
#include "sequence_data.h"
#include "softmax.h"
#include "staging.h"
#include "upload.h"

namespace hipify_dnn::attention {
namespace {

constexpr Part kInputParts[] = {kQuery, kKey, kValue};

// The steps from start up to end.
struct Span {
    int64_t start = 0, end = INT_MAX;
};

// Copies sequences to dense rows. Padding and steps outside the span become 0, since they may hold NaN.
// The view begins at firstStep of its sequences.
void gather(Call& call, const TensorView& from, const int* lengths, const TensorView& rows, Span span = {},
            int firstStep = 0) {
    const int64_t size = from.dims[kVectorAxis], steps = from.dims[kTimeAxis];
    forEachIndex(call, from.count(), [=] __device__(int64_t index) {
        const int64_t step = firstStep + index / size % steps, sequence = index / size / steps;
        const bool used = step < lengths[sequence] && step >= span.start && step < span.end;
        at(rows, index).store(used ? at(from, offsetOf(from, index)).load<double>() : 0);
    });
}

TensorView rowsAs(const TensorView& sequences, const TensorView& rows) {
    return sequences.dense(rows.type).withData(rows.data);
}

// Rows that hold their heads side by side, and the same data with each head apart, as views of one shape.
// Rows without a projection hold a single head, which stands for all.
struct HeadViews {
    HeadViews(const Pass& pass, const TensorView& rows, const TensorView& heads) {
        const int64_t sets = pass.extent.sets(), vectors = heads.dims[1], size = heads.dims[2];
        apart = heads.reshaped({sets, pass.layer.heads, vectors, size});
        together = rows.reshaped({sets, vectors, rows.dims[1] / size, size});
        std::swap(together.dims[1], together.dims[2]);
        std::swap(together.strides[1], together.strides[2]);
    }

    TensorView together, apart;
};

void splitHeads(const Pass& pass, const TensorView& rows, const TensorView& heads, double factor = 1) {
    const HeadViews views(pass, rows, heads);
    blend(pass.call, views.together, views.apart, {factor, 0});
}

void joinHeads(const Pass& pass, const TensorView& heads, const TensorView& rows, double factor = 1) {
    const HeadViews views(pass, rows, heads);
    if (views.together.sameDims(views.apart))
        return blend(pass.call, views.apart, views.together, {factor, 0});
    sumInto(pass.call, views.apart, views.together, {factor, 0});
}

// The scaler of the scores is applied to the queries, which are far fewer numbers.
double factorOf(const Layer& layer, Part part) { return part == kQuery ? layer.scaler : 1; }

TensorView product(Call& call, const TensorView& a, const TensorView& b) {
    TensorView shape = a;
    shape.dims[a.rank - 1] = b.dims[b.rank - 1];
    const TensorView result = call.scratchLike(shape, a.type);
    multiply(call, a, b, result);
    return result;
}

Weights inWorkingType(const Pass& pass, const TensorView& row) {
    const miopenDataType_t type = pass.layer.workingType();
    return {pass.layer, type, stagedInput(pass.call, row, type).data};
}

TensorView project(Call& call, const TensorView& rows, const Weights& weights, Part part) {
    if (weights.matrices[part].rank == 0) return rows;
    const TensorView result = product(call, rows, weights.matrices[part]);
    if (weights.biases[part].rank != 0) blend(call, weights.biases[part], result, {1, 1});
    return result;
}

TensorView projectBack(Call& call, const TensorView& rows, const Weights& weights, Part part) {
    return weights.matrices[part].rank == 0 ? rows : product(call, rows, transposed(weights.matrices[part]));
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

void fillHidden(Call& call, const TensorView& scores, const Visibility& isVisible, float value) {
    forEachIndex(call, scores.count(), [=] __device__(int64_t index) {
        if (!isVisible(index)) at(scores, index).store(value);
    });
}

// There is no mask in inference, nor without a descriptor.
bool drops(const Dropout* dropout, const void* mask) { return mask && dropout->rate > 0; }

// Draws a new mask, or applies the saved one again.
TensorView droppedProbabilities(const Pass& pass, bool newMask) {
    const Intermediates& saved = pass.saved;
    const Dropout* dropout = pass.layer.attentionDropout;
    if (!drops(dropout, saved.attentionMask)) return saved.probabilities;
    const TensorView dropped = pass.call.scratchLike(saved.probabilities, saved.probabilities.type);
    if (newMask) {
        dropoutForward(pass.call, *dropout, saved.probabilities, dropped, saved.attentionMask);
    } else {
        dropoutBackward(pass.call, *dropout, saved.probabilities, dropped, saved.attentionMask);
    }
    return dropped;
}

void computeProbabilities(const Pass& pass, const Operands& operands, Windows windows, int firstStep) {
    const Extent& extent = pass.extent;
    const TensorView& scores = pass.saved.probabilities;
    std::vector<int> bounds(windows.starts, windows.starts + extent.steps);
    bounds.insert(bounds.end(), windows.ends, windows.ends + extent.steps);
    const int* starts = upload(pass.call, bounds);
    const Visibility isVisible{
        starts,   starts + extent.steps, operands.queryLengths, operands.keyLengths, extent, pass.layer.heads,
        firstStep};

    multiply(pass.call, pass.saved.heads[kQuery], transposed(pass.saved.heads[kKey]), scores);
    fillHidden(pass.call, scores, isVisible, -INFINITY);
    softmaxOfRows(pass.call, scores, scores);
    fillHidden(pass.call, scores, isVisible, 0);  // A query that sees no key has NaN by now.
}

}  // namespace

void Pass::forward(const Operands& operands, const void* residuals, const TensorView& weightRow,
                   Windows windows, int firstStep) const {
    const Weights weights = inWorkingType(*this, weightRow);
    const auto computedSteps = [&](const TensorView& all) {
        return all.slice(kTimeAxis, firstStep, extent.steps);
    };
    windows = {windows.starts + firstStep, windows.ends + firstStep};
    const Span seen{*std::min_element(windows.starts, windows.starts + extent.steps),
                    *std::max_element(windows.ends, windows.ends + extent.steps)};
    gather(call, computedSteps(operands.data[kQuery]), operands.queryLengths, saved.inputs[kQuery], {},
           firstStep);
    for (Part part : {kKey, kValue})
        gather(call, operands.data[part], operands.keyLengths, saved.inputs[part], seen);
    for (Part part : kInputParts) {
        const ScratchScope scope(call);
        splitHeads(*this, project(call, saved.inputs[part], weights, part), saved.heads[part],
                   factorOf(layer, part));
    }

    computeProbabilities(*this, operands, windows, firstStep);
    joinHeads(*this, product(call, droppedProbabilities(*this, true), saved.heads[kValue]),
              saved.inputs[kOutput]);

    const TensorView rows = project(call, saved.inputs[kOutput], weights, kOutput);
    if (drops(layer.outputDropout, saved.outputMask))
        dropoutForward(call, *layer.outputDropout, rows, rows, saved.outputMask);
    const TensorView out = computedSteps(operands.data[kOutput]), result = rowsAs(out, rows);
    if (residuals) blend(call, computedSteps(operands.data[kQuery].withData(residuals)), result, {1, 1});
    blend(call, result, out);
}

void Pass::backwardData(const Operands& gradients, const TensorView& weightRow, int longestQuery) const {
    const Weights weights = inWorkingType(*this, weightRow);
    const auto finish = [&](Part part, const TensorView& a, const TensorView& b) {
        const ScratchScope scope(call);
        joinHeads(*this, product(call, a, b), saved.gradients[part], factorOf(layer, part));
        const TensorView& out = gradients.data[part];
        // Without a projection, cuDNN leaves the steps past the longest query alone.
        const int64_t steps = part == kQuery && !layer.projects(part) ? longestQuery : out.dims[kTimeAxis];
        const TensorView result = rowsAs(out, projectBack(call, saved.gradients[part], weights, part));
        blend(call, result.slice(kTimeAxis, 0, steps), out.slice(kTimeAxis, 0, steps));
    };
    const TensorView& dout = saved.gradients[kOutput];
    // The padding of the output holds its bias, so that of dout enters the bias's gradient, as in cuDNN.
    const TensorView doutSequences = rowsAs(gradients.data[kOutput], dout);
    blend(call, gradients.data[kOutput], doutSequences);
    if (drops(layer.outputDropout, saved.outputMask))
        dropoutBackward(call, *layer.outputDropout, dout, dout, saved.outputMask);

    const TensorView& values = saved.heads[kValue];
    const TensorView dheads =
        call.scratchTensor(dout.type, {values.dims[0], extent.vectorsPerSet(kQuery), values.dims[2]});
    const TensorView unpadded = call.scratchLike(dout, dout.type);
    gather(call, doutSequences, gradients.queryLengths, unpadded);
    splitHeads(*this, projectBack(call, unpadded, weights, kOutput), dheads);
    finish(kValue, transposed(droppedProbabilities(*this, false)), dheads);

    const TensorView dscores = product(call, dheads, transposed(values));
    if (drops(layer.attentionDropout, saved.attentionMask))
        dropoutBackward(call, *layer.attentionDropout, dscores, dscores, saved.attentionMask);
    softmaxOfRowsBackward(call, saved.probabilities, dscores, dscores);
    finish(kQuery, dscores, saved.heads[kKey]);
    finish(kKey, transposed(dscores), saved.heads[kQuery]);
}

void Pass::backwardWeights(const TensorView& gradientRow, Scaling scaling) const {
    const StagedOutput out(call, gradientRow, scaling, layer.workingType());
    const Weights gradients(layer, out.view.type, out.view.data);
    for (Part part : kAllParts) {
        if (layer.projects(part))
            multiply(call, transposed(saved.inputs[part]), saved.gradients[part], gradients.matrices[part]);
        if (layer.hasBias(part)) sumInto(call, saved.gradients[part], gradients.biases[part]);
    }
    out.commit();
}

}  // namespace hipify_dnn::attention

#include "loss.h"

#include "../core/routes.h"
#include "../kernels/staging.h"
#include "../kernels/upload.h"
#include "../softmax/softmax.h"

namespace hipify_dnn::ctc {
namespace {

// MIOpen is not first, because completing its results takes as long as the tuned kernels' whole loss.
constexpr Route<Loss> kRoutes[] = {{RouteKind::Tuned, whyNotTuned, byTunedKernels},
                                   {RouteKind::Miopen, whyNotMiopen, byMiopen},
                                   {RouteKind::General, takesAll, byGeneralKernels}};

TensorView softmaxOf(Call& call, const TensorView& activations) {
    const TensorView dense = stagedInput(call, activations, activations.type);
    const TensorView result = call.scratchLike(dense, dense.type);
    softmaxOfRows(call, dense, result);
    return result;
}

}  // namespace

Inputs inputsOf(Call& call, const Loss& loss) {
    return {{upload(call, loss.batch.table)},
            loss.settings.appliesSoftmax ? softmaxOf(call, loss.input) : loss.input};
}

void compute(Call& call, const Loss& loss) { runRoute(call, kRoutes, loss); }

}  // namespace hipify_dnn::ctc

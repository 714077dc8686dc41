// The routes of batch norm.
//
// MIOpen has none for training or backward. It compiles those kernels anew for each shape, which stalls a
// program whose inputs vary in size. Its variance is also E[x^2] - E[x]^2 in float, which is 0.1% off once
// the mean is 100 deviations, and its gradients are wrong for many shapes with an odd number of pixels.
#include "../core/routes.h"

#include "batch_norm.h"

namespace hipify_dnn {
namespace {

constexpr Route<BatchNormForward> kInferenceRoutes[] = {
    {RouteKind::Miopen, whyMiopenCannotInfer, inferByMiopen, Family::BatchNorm, runChecked},
    {RouteKind::Tuned, whyTunedCannotInfer, inferByTuned},
    {RouteKind::General, takesAll, inferByGeneral}};

constexpr Route<BatchNormTraining> kTrainingRoutes[] = {{RouteKind::Tuned, whyTunedCannotTrain, trainByTuned},
                                                        {RouteKind::General, takesAll, trainByGeneral}};

constexpr Route<BatchNormBackward> kBackwardRoutes[] = {
    {RouteKind::Tuned, whyTunedCannotDifferentiate, differentiateByTuned},
    {RouteKind::General, takesAll, differentiateByGeneral}};

}  // namespace

void infer(Call& call, const BatchNormForward& problem) { runRoute(call, kInferenceRoutes, problem); }
void train(Call& call, const BatchNormTraining& problem) { runRoute(call, kTrainingRoutes, problem); }
void differentiate(Call& call, const BatchNormBackward& problem) { runRoute(call, kBackwardRoutes, problem); }

}  // namespace hipify_dnn

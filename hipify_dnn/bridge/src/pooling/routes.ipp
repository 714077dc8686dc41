// The routes of pooling.
#include "../core/routes.h"

#include "pooling.h"

namespace hipify_dnn {
namespace {

constexpr Route<PoolingForward> kForwardRoutes[] = {
    {RouteKind::Miopen, whyMiopenCannotPool, poolByMiopen, Family::Pooling, runChecked},
    {RouteKind::Tuned, whyTunedCannotPool, poolByTuned},
    {RouteKind::General, takesAll, poolByGeneral}};

constexpr Route<PoolingBackward> kBackwardRoutes[] = {
    {RouteKind::Miopen, whyMiopenCannotUnpool, unpoolByMiopen, Family::Pooling, runChecked},
    {RouteKind::Tuned, whyTunedCannotUnpool, unpoolByTuned},
    {RouteKind::General, takesAll, unpoolByGeneral}};

}  // namespace

void pool(Call& call, const PoolingForward& problem) { runRoute(call, kForwardRoutes, problem); }

void unpool(Call& call, const PoolingBackward& problem) {
    // Layers share descriptors, so nothing may be kept from the forward call.
    if (problem.pooling.isMax() && !problem.indices.data)
        slowPath("max pooling finds the maxima again for the gradient");
    runRoute(call, kBackwardRoutes, problem);
}

}  // namespace hipify_dnn

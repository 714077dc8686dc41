// The routes of the spatial transformer.
#include "../core/routes.h"

#include "spatial_transformer.h"

namespace hipify_dnn {
namespace {

constexpr Route<AffineGrid> kGridRoutes[] = {{RouteKind::General, takesAll, generateGridByGeneral}};

constexpr Route<AffineGrid> kGridBackwardRoutes[] = {
    {RouteKind::General, takesAll, differentiateGridByGeneral}};

constexpr Route<Sampling> kSamplingRoutes[] = {{RouteKind::Tuned, whyTunedCannotSample, sampleByTuned},
                                               {RouteKind::General, takesAll, sampleByGeneral}};

constexpr Route<SamplingBackward> kSamplingBackwardRoutes[] = {
    {RouteKind::Tuned, whyTunedCannotDifferentiateSampling, differentiateSamplingByTuned},
    {RouteKind::General, whyNotAtomicSums, differentiateSamplingByAtomicSums},
    {RouteKind::General, takesAll, differentiateSamplingInOrder}};

}  // namespace

void generateGrid(Call& call, const AffineGrid& grid) { runRoute(call, kGridRoutes, grid); }
void differentiateGrid(Call& call, const AffineGrid& grid) { runRoute(call, kGridBackwardRoutes, grid); }
void sample(Call& call, const Sampling& problem) { runRoute(call, kSamplingRoutes, problem); }

void differentiateSampling(Call& call, const SamplingBackward& problem) {
    runRoute(call, kSamplingBackwardRoutes, problem);
}

}  // namespace hipify_dnn

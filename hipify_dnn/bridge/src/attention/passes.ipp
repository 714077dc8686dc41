#include "passes.h"

#include "../core/routes.h"

namespace hipify_dnn::attention {
namespace {

// MIOpen's own attention has no projections, beams or windows. The passes of one layer must take the same
// route, since they share its reserve.
template <class Pass>
constexpr Route<Pass> kRoutes[] = {{RouteKind::General, takesAll, byMatrixProducts}};

}  // namespace

void compute(Call& call, const Forward& pass) { runRoute(call, kRoutes<Forward>, pass); }
void compute(Call& call, const BackwardData& pass) { runRoute(call, kRoutes<BackwardData>, pass); }
void compute(Call& call, const BackwardWeights& pass) { runRoute(call, kRoutes<BackwardWeights>, pass); }

}  // namespace hipify_dnn::attention

// The routes of LRN and of divisive normalization.
//
// The tuned kernels come before MIOpen, which compiles its LRN anew for each shape and so stalls a program
// whose inputs vary in size.
#include "../core/routes.h"

#include "lrn.h"

namespace hipify_dnn {
namespace {

constexpr Route<LrnForward> kForwardRoutes[] = {
    {RouteKind::Tuned, whyTunedCannotNormalize, normalizeByTuned},
    {RouteKind::Miopen, whyMiopenCannotNormalize, normalizeByMiopen, Family::Lrn, runChecked},
    {RouteKind::General, takesAll, normalizeByGeneral}};

constexpr Route<LrnBackward> kBackwardRoutes[] = {
    {RouteKind::Tuned, whyTunedCannotDifferentiate, differentiateByTuned},
    {RouteKind::Miopen, whyMiopenCannotDifferentiate, differentiateByMiopen, Family::Lrn, runChecked},
    {RouteKind::General, takesAll, differentiateByGeneral}};

constexpr Route<DivisiveForward> kDivisiveForwardRoutes[] = {{RouteKind::General, takesAll, divideByGeneral}};

constexpr Route<DivisiveBackward> kDivisiveBackwardRoutes[] = {
    {RouteKind::General, takesAll, differentiateDivisionByGeneral}};

constexpr char kDivisiveIsGeneral[] = "divisive normalization has only general kernels";

}  // namespace

void normalize(Call& call, const LrnForward& problem) { runRoute(call, kForwardRoutes, problem); }
void differentiate(Call& call, const LrnBackward& problem) { runRoute(call, kBackwardRoutes, problem); }

void divide(Call& call, const DivisiveForward& problem) {
    slowPath(kDivisiveIsGeneral);
    runRoute(call, kDivisiveForwardRoutes, problem);
}

void differentiateDivision(Call& call, const DivisiveBackward& problem) {
    slowPath(kDivisiveIsGeneral);
    runRoute(call, kDivisiveBackwardRoutes, problem);
}

}  // namespace hipify_dnn

// The ways to compute a convolution.
#include "../core/routes.h"
#include "convolution.h"

namespace hipify_dnn::conv {
namespace {

void byOwnKernels(Call& call, const Operation& operation) {
    Convolution c = operation.convolution;
    if (!operation.fusion) return convolveWithoutMiopen(call, c, operation.scaling);
    const TensorView result = c.result();
    const Layout layout = result.isDense() ? Layout::ChannelsFirst : Layout::ChannelsLast;
    c.result() = placeForSums(call, result, operation, miopenDouble, layout);
    convolveWithoutMiopen(call, c, {});
    finishSums(call, c, operation.scaling, operation.fusion, result);
}

constexpr Route<Operation> kRoutes[] = {
    {RouteKind::Miopen, whyNotMiopen, byMiopen, Family::Convolution, runChecked},
    {RouteKind::General, takesAll, byOwnKernels}};

}  // namespace

void convolve(Call& call, const Operation& operation) { runRoute(call, kRoutes, operation); }

bool runsOnMiopen(const Convolution& convolution) {
    return chooseRoute(kRoutes, Operation{convolution})->kind == RouteKind::Miopen;
}

}  // namespace hipify_dnn::conv

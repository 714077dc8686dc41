// A reduction as plain data, and its routes.
#pragma once

#include "../core/routes.h"
#include "reduction.h"

namespace hipify_dnn {

// to = alpha * reduction + beta * to, over the axes where `to` has length 1.
struct Reduction {
    hipifyDnnReduceTensorOp_t op;
    TensorView from, to;
    Scaling scaling;
    bool propagateNan = true;
    uint32_t* indices = nullptr;  // If not null, gets each minimum's or maximum's place among its elements.
};

// Whether the result is one of the elements, and so has an index.
constexpr bool selectsOne(hipifyDnnReduceTensorOp_t op) {
    return op == HIPIFY_DNN_REDUCE_TENSOR_MIN || op == HIPIFY_DNN_REDUCE_TENSOR_MAX ||
           op == HIPIFY_DNN_REDUCE_TENSOR_AMAX;
}

const char* whyNotMiopen(const Reduction& reduction);
void byMiopen(Call& call, const Reduction& reduction);
const char* whyNotPacks(const Reduction& reduction);
void byPacks(Call& call, const Reduction& reduction);
void byElements(Call& call, const Reduction& reduction);

inline constexpr Route<Reduction> kReduceRoutes[] = {{RouteKind::Miopen, whyNotMiopen, byMiopen},
                                                     {RouteKind::Tuned, whyNotPacks, byPacks},
                                                     {RouteKind::General, takesAll, byElements}};

// For other families' sums, which must give the same bits each time.
inline constexpr Route<Reduction> kOwnReduceRoutes[] = {kReduceRoutes[1], kReduceRoutes[2]};

}  // namespace hipify_dnn

#include "reduction.h"

#include "operation.h"

namespace hipify_dnn {

void reduce(Call& call, hipifyDnnReduceTensorOp_t op, const TensorView& from, const TensorView& to,
            Scaling scaling) {
    require(to.broadcastsTo(from), "each length of the output must be the input's, or 1");
    runRoute(call, kOwnReduceRoutes, {op, from, to, scaling});
}

}  // namespace hipify_dnn

// Set, Scale, Add, Transform and Op as plain data, and their routes.
#pragma once

#include "../kernels/blend.h"

struct hipifyDnnOpTensorStruct {
    hipifyDnnOpTensorOp_t op = HIPIFY_DNN_OP_TENSOR_ADD;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
};

namespace hipify_dnn {

// c = op(alpha1 * a, alpha2 * b) + beta * c
struct TensorOp {
    hipifyDnnOpTensorStruct descriptor;
    TensorView a, b, c;
    double alpha1, alpha2, beta;
};

const char* whyNotMiopen(const TensorOp& op);
void byMiopen(Call& call, const TensorOp& op);
const char* whyNotPacks(const TensorOp& op);
void byPacks(Call& call, const TensorOp& op);
void byElements(Call& call, const TensorOp& op);

inline constexpr Route<TensorOp> kOpRoutes[] = {{RouteKind::Miopen, whyNotMiopen, byMiopen},
                                                {RouteKind::Tuned, whyNotPacks, byPacks},
                                                {RouteKind::General, takesAll, byElements}};

const char* whyNotMiopenSet(const Filling& filling);
void byMiopenSet(Call& call, const Filling& filling);

inline constexpr Route<Filling> kSetRoutes[] = {{RouteKind::Miopen, whyNotMiopenSet, byMiopenSet},
                                                {RouteKind::Tuned, whyNotFillByPacks, fillByPacks},
                                                {RouteKind::General, takesAll, fillByElements}};

// Scale, Add and Transform are all blends. They differ in the call of MIOpen's that can stand for them.
// Tiles come first, because in a change of layout MIOpen's neighbouring threads read or write far apart.
template <const char* (*whyNotItsCall)(const Blending&), void (*byItsCall)(Call&, const Blending&)>
inline constexpr Route<Blending> kBlendRoutesWith[] = {{RouteKind::Tuned, whyNotBlendByTiles, blendByTiles},
                                                       {RouteKind::Miopen, whyNotItsCall, byItsCall},
                                                       {RouteKind::Tuned, whyNotBlendByPacks, blendByPacks},
                                                       {RouteKind::General, takesAll, blendByElements}};

const char* whyNotMiopenScale(const Blending& blending);
void byMiopenScale(Call& call, const Blending& blending);
const char* whyNotMiopenAdd(const Blending& blending);
void byMiopenAdd(Call& call, const Blending& blending);
const char* whyNotMiopenTransform(const Blending& blending);
void byMiopenTransform(Call& call, const Blending& blending);

inline constexpr auto& kScaleRoutes = kBlendRoutesWith<whyNotMiopenScale, byMiopenScale>;
inline constexpr auto& kAddRoutes = kBlendRoutesWith<whyNotMiopenAdd, byMiopenAdd>;
inline constexpr auto& kTransformRoutes = kBlendRoutesWith<whyNotMiopenTransform, byMiopenTransform>;

}  // namespace hipify_dnn

#include "blend.h"

#include "elementwise.h"
#include "transpose.h"

namespace hipify_dnn {
namespace {

struct Unchanged {
    template <class Values>
    __device__ Values operator()(const Values& values) const {
        return values;
    }
};

// Calls body(To{}, From{}) for tuned types that are the same, or of which one is float.
template <class Body>
void withConversion(const Blending& blending, Body body) {
    if (blending.to.type == miopenFloat)
        return withTunedType(blending.from.type, [&](auto from) { body(float{}, from); });
    withTunedType(blending.to.type,
                  [&](auto to) { blending.from.type == miopenFloat ? body(to, float{}) : body(to, to); });
}

template <class T>
void fillAs(Call& call, TensorView to, float value) {
    constexpr int N = kPackLength<T>;
    simplifyTogether(&to, 1);
    const PackedView<T, N> packed(to);
    launchTunedOver(call, uint32_t(dividedUp(to.count(), N)),
                    [=] __device__(uint32_t pack) { packed.store(pack * N, repeated<N>(T(value))); });
}

constexpr Route<Blending> kBlendRoutes[] = {{RouteKind::Tuned, whyNotBlendByTiles, blendByTiles},
                                            {RouteKind::Tuned, whyNotBlendByPacks, blendByPacks},
                                            {RouteKind::General, takesAll, blendByElements}};

constexpr Route<Filling> kFillRoutes[] = {{RouteKind::Tuned, whyNotFillByPacks, fillByPacks},
                                          {RouteKind::General, takesAll, fillByElements}};

}  // namespace

void blend(Call& call, const TensorView& from, const TensorView& to, Scaling scaling) {
    if (scaling.alpha != 0) return runRoute(call, kBlendRoutes, Blending{from, to, scaling});
    scaling.beta == 0 ? fill(call, to, 0) : blend(call, to, to, {scaling.beta, 0});
}

void fill(Call& call, const TensorView& to, double value) { runRoute(call, kFillRoutes, Filling{to, value}); }

const char* whyNotBlendByTiles(const Blending& blending) {
    return !whyNotBlendByPacks(blending) && asTransposition(blending.from, blending.to) ? nullptr
                                                                                        : kOtherCase;
}

void blendByTiles(Call& call, const Blending& blending) {
    const Transposition transposition = *asTransposition(blending.from, blending.to);
    withConversion(blending, [&](auto to, auto from) {
        transpose(call, transposition, static_cast<const decltype(from)*>(blending.from.data),
                  static_cast<decltype(to)*>(blending.to.data), blending.scaling);
    });
}

const char* whyNotBlendByPacks(const Blending& blending) {
    const auto& [from, to, scaling] = blending;
    if (const char* reason = whyNotTuned(from)) return reason;
    if (const char* reason = whyNotPacked(to, from)) return reason;
    if (from.type == to.type || from.type == miopenFloat || to.type == miopenFloat) return nullptr;
    return "no tuned kernel converts between half and bfloat16";
}

void blendByPacks(Call& call, const Blending& blending) {
    withConversion(blending, [&](auto to, auto from) {
        mapByPacksOf<decltype(to), decltype(from)>(call, Unchanged(), blending.scaling, blending.to,
                                                   blending.from);
    });
}

void blendByElements(Call& call, const Blending& blending) {
    mapByElements(call, Unchanged(), blending.scaling, blending.to, blending.from);
}

const char* whyNotFillByPacks(const Filling& filling) { return whyNotPacked(filling.to); }

void fillByPacks(Call& call, const Filling& filling) {
    withTunedType(filling.to.type,
                  [&](auto element) { fillAs<decltype(element)>(call, filling.to, float(filling.value)); });
}

void fillByElements(Call& call, const Filling& filling) {
    const double value = filling.value;
    forEachElement(call, [=] __device__(Element element) { element.store(value); }, filling.to);
}

}  // namespace hipify_dnn

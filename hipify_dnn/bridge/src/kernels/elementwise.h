// output = alpha * function(inputs...) + beta * output, element by element. The inputs broadcast.
//
// The function takes a Pack<Real, N> of each input and returns one, so a formula serves both kernels, and can
// choose among its cases once for a whole pack.
#pragma once

#include "kernels.h"
#include "packed_view.h"

namespace hipify_dnn {
namespace detail {

template <class Real, class Function>
struct MapElement {
    template <class... Elements>
    __device__ void operator()(Element output, Elements... inputs) const {
        output.blend(function(Pack<Real, 1>{{inputs.template load<Real>()}}...)[0], scaling);
    }

    Function function;
    Scaling scaling;
};

template <class Output, class Input, int N, class Function, size_t... I>
struct MapPack {
    __device__ void operator()(uint32_t pack) const {
        const uint32_t first = pack * N;
        const PackBits<Input, N> loaded[] = {inputs[I].load(first)...};
        const auto old = blend.beta != 0 ? output.load(first) : PackBits<Output, N>{};
        const Floats<N> result = blend(function(loaded[I].floats()...), [&] { return old.floats(); });
        output.store(first, converted<Output>(result));
    }

    Function function;
    Blend blend;
    PackedView<Output, N> output;
    PackedView<Input, N> inputs[sizeof...(I)];
};

template <class Output, class Input, class Function, size_t... I>
void mapPacks(Call& call, Function function, Scaling scaling, TensorView* views, std::index_sequence<I...>) {
    constexpr int N = std::min(kPackLength<Output>, kPackLength<Input>);
    simplifyTogether(views, 1 + sizeof...(I));
    launchTunedOver(
        call, uint32_t(dividedUp(views[0].count(), N)),
        MapPack<Output, Input, N, Function, I...>{function, scaling, views[0], {views[1 + I]...}});
}

}  // namespace detail

// The general kernel, for any types and strides.
template <class Function, class... Views>
void mapByElements(Call& call, Function function, Scaling scaling, const TensorView& output,
                   const Views&... inputs) {
    if (needsDouble(output.type) || (needsDouble(inputs.type) || ...))
        return forEachElement(call, detail::MapElement<double, Function>{function, scaling}, output,
                              inputs...);
    forEachElement(call, detail::MapElement<float, Function>{function, scaling}, output, inputs...);
}

// The tuned kernel for these two types, where whyNotPacked allows it.
template <class Output, class Input, class Function, class... Views>
void mapByPacksOf(Call& call, Function function, Scaling scaling, const TensorView& output,
                  const Views&... inputs) {
    TensorView views[] = {output, inputs...};
    detail::mapPacks<Output, Input>(call, function, scaling, views, std::index_sequence_for<Views...>());
}

// The same for inputs of the output's type.
template <class Function, class... Views>
void mapByPacks(Call& call, Function function, Scaling scaling, const TensorView& output,
                const Views&... inputs) {
    withTunedType(output.type, [&](auto element) {
        mapByPacksOf<decltype(element), decltype(element)>(call, function, scaling, output, inputs...);
    });
}

}  // namespace hipify_dnn

// Products with several batch axes, as one batch where the strides allow it.
#include <algorithm>
#include <vector>

#include "../core/routes.h"
#include "product.h"

namespace hipify_dnn {
namespace matrix {
namespace {

void byLoop(Call& call, const Nest& nest) {
    const auto moved = [](const TensorView& view, int64_t offset) {
        return view.withData(static_cast<char*>(view.data) + offset * sizeOf(view.type));
    };
    const auto& [a, b, c, scaling] = nest.first;
    for (int64_t index = 0; index < nest.count; ++index) {
        const Nest::Level offsets = nest.offsetsOf(index);
        multiply(call, moved(a, offsets.a), moved(b, offsets.b), moved(c, offsets.c), scaling);
    }
}

constexpr Route<Nest> kNestRoutes[] = {{RouteKind::Miopen, whyNotAddresses, byAddresses},
                                       {RouteKind::General, takesAll, byLoop}};

// Grouped matrices take two levels: the groups, and the members of one. Levels that continue each other
// merge.
std::vector<Nest::Level> levelsOf(const TensorView& a, const TensorView& b, const TensorView& c) {
    std::vector<Nest::Level> levels;
    const auto add = [&](Nest::Level inner) {
        if (inner.length == 1) return;
        const Nest::Level outer = levels.empty() ? Nest::Level{} : levels.back();
        if (outer.length && outer.a == inner.a * inner.length && outer.b == inner.b * inner.length &&
            outer.c == inner.c * inner.length) {
            inner.length *= outer.length;
            levels.pop_back();
        }
        levels.push_back(inner);
    };
    for (int axis = 0; axis < c.rank - 2; ++axis) {
        const int64_t groups = std::min(a.dims[axis], b.dims[axis]), members = c.dims[axis] / groups;
        const auto ofMember = [&](const TensorView& m) {
            return m.dims[axis] == groups ? 0 : m.strides[axis];
        };
        const auto ofGroup = [&](const TensorView& m) { return m.strides[axis] * (m.dims[axis] / groups); };
        add({groups, ofGroup(a), ofGroup(b), ofGroup(c)});
        add({members, ofMember(a), ofMember(b), ofMember(c)});
    }
    return levels;
}

TensorView batchOf(const TensorView& m, int64_t size, int64_t stride) {
    const int rows = m.rank - 2, columns = m.rank - 1;
    return {m.type,
            3,
            {size, m.dims[rows], m.dims[columns]},
            {stride, m.strides[rows], m.strides[columns]},
            m.data};
}

}  // namespace
}  // namespace matrix

void multiplyBatches(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
                     Scaling scaling) {
    using namespace matrix;
    std::vector<Nest::Level> levels = levelsOf(a, b, c);
    if (levels.empty()) levels.push_back({1, 0, 0, 0});
    const auto longest =
        std::max_element(levels.begin(), levels.end(), [](auto x, auto y) { return x.length < y.length; });
    const Nest::Level own = *longest;
    levels.erase(longest);
    Nest nest{{batchOf(a, own.length, own.a), batchOf(b, own.length, own.b), batchOf(c, own.length, own.c),
               scaling}};
    for (const Nest::Level& level : levels) {
        nest.levels[nest.depth++] = level;
        nest.count *= level.length;
    }
    const ScratchScope scope(call);
    runRoute(call, kNestRoutes, nest);
}

}  // namespace hipify_dnn

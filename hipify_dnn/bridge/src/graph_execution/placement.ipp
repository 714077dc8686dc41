// Gives each temporary its strides and its place in the workspace, which it shares with those of other times.
#include <algorithm>

#include "../core/carver.h"
#include "dataflow.h"

namespace hipify_dnn::graph::execution {

size_t placeTemporaries(Dataflow& flow) {
    struct Block {
        int value;
        size_t bytes, start = 0;
    };
    const std::vector<Lifetime> lifetimes = flow.lifetimes();
    std::vector<Block> blocks;
    for (int index = 0; index < int(flow.values.size()); ++index) {
        Value& value = flow.values[index];
        if (!value.isInWorkspace() || lifetimes[index].isEmpty()) continue;
        Carver rounding;
        if (value.origin == Origin::Random) {
            rounding.take(sizeof(uint64_t));
        } else {
            const TensorView held = compacted(value.held(), value.isDense ? 1 : kElementsOfThread);
            std::copy_n(held.strides, held.rank, value.view.strides);
            rounding.take(held.bytes());
        }
        blocks.push_back({index, rounding.used()});
    }

    // The largest go first, each into the first gap between those that live with it.
    std::stable_sort(blocks.begin(), blocks.end(),
                     [](const Block& a, const Block& b) { return a.bytes > b.bytes; });
    std::vector<Block> placed;
    size_t total = 0;
    for (Block block : blocks) {
        for (const Block& other : placed) {
            if (lifetimes[block.value].meets(lifetimes[other.value]) &&
                other.start < block.start + block.bytes)
                block.start = std::max(block.start, other.start + other.bytes);
        }
        const auto later = [&](const Block& other) { return other.start > block.start; };
        placed.insert(std::find_if(placed.begin(), placed.end(), later), block);
        flow.values[block.value].workspaceOffset = block.start;
        total = std::max(total, block.start + block.bytes);
    }
    return total;
}

}  // namespace hipify_dnn::graph::execution

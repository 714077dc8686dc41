#include "../graph_execution/layer.h"

namespace hipify_dnn::graph {

Layer planLayer(const Graph&, size_t, const std::vector<bool>&) {
    notSupported("convolution, norm and resample nodes are not supported");
}

Graph withNormsExpanded(Graph graph) { return graph; }

}  // namespace hipify_dnn::graph

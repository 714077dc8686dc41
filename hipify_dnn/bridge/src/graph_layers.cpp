// The steps of an operation graph that other families compute: convolution, norms and resampling.
#include "graph_layers/batch_norm.ipp"
#include "graph_layers/convolution.ipp"
#include "graph_layers/convolution_tail.ipp"
#include "graph_layers/layers.ipp"
#include "graph_layers/norms.ipp"
#include "graph_layers/resampling.ipp"
#include "graph_layers/row_kernels.ipp"
#include "graph_layers/rows.ipp"

// The convolution, norm and resample nodes of operation graphs.
#include "graph_layers/layers.ipp"

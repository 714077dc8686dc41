// The graph API's descriptors.
#include "graph/graph.ipp"

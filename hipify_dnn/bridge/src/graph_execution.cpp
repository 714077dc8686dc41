// Plans and runs operation graphs.
#include "graph_execution/plan.ipp"

// The spatial transformer.
#include "spatial_transformer/calls.cpp"
#include "spatial_transformer/general.cpp"
#include "spatial_transformer/grid.cpp"
#include "spatial_transformer/routes.cpp"
#include "spatial_transformer/tuned.cpp"

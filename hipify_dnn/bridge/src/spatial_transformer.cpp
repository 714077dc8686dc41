// The spatial transformer.
#include "spatial_transformer/calls.ipp"
#include "spatial_transformer/general.ipp"
#include "spatial_transformer/grid.ipp"
#include "spatial_transformer/routes.ipp"
#include "spatial_transformer/tuned.ipp"

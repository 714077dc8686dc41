// The spatial transformer.
#include "spatial_transformer/spatial_transformer.cpp"

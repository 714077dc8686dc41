// Multi-head attention.
#include "attention/attention.cpp"
#include "attention/composed.cpp"
#include "attention/descriptor.cpp"
#include "attention/memory.cpp"
#include "attention/passes.cpp"
#include "attention/sequence_data.cpp"

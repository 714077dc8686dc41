// Multi-head attention.
#include "attention/attention.ipp"
#include "attention/composed.ipp"
#include "attention/descriptor.ipp"
#include "attention/memory.ipp"
#include "attention/passes.ipp"
#include "attention/sequence_data.ipp"

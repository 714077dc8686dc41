// An attribute's value to and from the program's array, whose type the attribute takes.
#pragma once

#include "descriptor.h"

namespace hipify_dnn::graph {

Value readElements(const Attribute& attribute, hipifyDnnBackendAttributeType_t type, size_t count,
                   const void* array);

// Descriptors are copied into those that the array names.
void writeElements(const Value& value, hipifyDnnBackendAttributeType_t type, size_t count, void* array);

}  // namespace hipify_dnn::graph

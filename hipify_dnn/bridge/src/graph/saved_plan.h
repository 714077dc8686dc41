// A plan as JSON. It holds the descriptors that the plan was made from, so it is valid on any GPU.
#pragma once

#include "descriptor.h"

namespace hipify_dnn::graph {

// {"hipifyDnnPlan1":descriptor}, where a descriptor is [type,attribute...] and an attribute is
// [name,element...]. An element is a word or a descriptor.
std::string saveConfiguration(const Descriptor& configuration);

// Sets and finalizes each descriptor again, so a damaged text meets the same checks as a program's calls.
Child loadConfiguration(const std::string& json);

}  // namespace hipify_dnn::graph

// What the tables say about each type of descriptor and each attribute.
#pragma once

#include <cstdint>

#include "hipify_dnn_bridge.h"

namespace hipify_dnn::graph {

// One bit for each hipifyDnnBackendAttributeType_t.
using TypeSet = uint32_t;

constexpr TypeSet typeSet(hipifyDnnBackendAttributeType_t type) { return TypeSet(1) << type; }

enum class Count { One, Several, AnyNumber };

// Stands for the type of a child that is any operation.
constexpr int kAnyOperation = -1;

struct Attribute {
    hipifyDnnBackendAttributeName_t name;
    const char* spelling;
    TypeSet types;
    Count count = Count::One;
    // The value of one that has not been set.
    double fallback = 0;
    // The type of the descriptors that it holds, if it holds any.
    int child = kAnyOperation;
    bool isReadOnly = false;
    // What a graph is refused for if this is set, or null.
    const char* refusal = nullptr;

    bool takes(hipifyDnnBackendAttributeType_t type) const {
        return unsigned(type) < 32 && (types & typeSet(type));
    }
};

enum class Role { Operation, RefusedOperation, Other };

struct DescriptorKind {
    hipifyDnnBackendDescriptorType_t type;
    const char* spelling;
    // Its attributes have the numbers from the first to the last.
    int first, last;
    Role role = Role::Other;
};

// Each refuses a number that cuDNN does not have.
const DescriptorKind& kindOf(int64_t type);
const Attribute& attributeOf(const DescriptorKind& kind, int64_t name);

}  // namespace hipify_dnn::graph

// Prints the outcomes of the graph API's calls, whose statuses have a category and a detail.
#pragma once

#include "../common/graph.h"

inline void printOutcome(const std::string& label, cudnnStatus_t status) {
    if (status == CUDNN_STATUS_NOT_INITIALIZED) {
        std::printf("%s: exact not-initialized\n", label.c_str());
    } else {
        printStatus(label, cudnnStatus_t(CUDNN_STATUS_CATEGORY(status)));
    }
}

inline cudnnStatus_t setChild(Backend& parent, Backend::Name name, const Backend& child) {
    return cudnnBackendSetAttribute(parent.raw, name, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &child.raw);
}

// Fills `child`, and returns the count.
inline int64_t getChild(const Backend& parent, Backend::Name name, Backend& child) {
    int64_t count = -1;
    CHECK(cudnnBackendGetAttribute(parent.raw, name, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &count, &child.raw));
    return count;
}

template <class Value>
Value get(const Backend& descriptor, Backend::Name name, cudnnBackendAttributeType_t type) {
    Value value{};
    CHECK(cudnnBackendGetAttribute(descriptor.raw, name, type, 1, nullptr, &value));
    return value;
}

struct Relu : Backend {
    Relu(const Backend& x, const Backend& y) : Backend(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR) {
        Backend how(CUDNN_BACKEND_POINTWISE_DESCRIPTOR);
        how.set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, CUDNN_POINTWISE_RELU_FWD);
        CHECK(how.set(CUDNN_ATTR_POINTWISE_MATH_PREC, kFloat).finalize());
        set(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, how);
        set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, x).set(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, y);
        CHECK(finalize());
    }
};

#include "assembly.h"

namespace hipify_dnn::graph {
namespace {

// Leaves room to multiply by an element's size, and to add workspaces up.
constexpr double kMostElements = 0x1p52;

bool isEmptyOrHuge(const Tensor& tensor) {
    double count = 1, extent = 1;
    for (int axis = 0; axis < tensor.rank; ++axis) {
        count *= double(tensor.dims[axis]);
        extent += double(tensor.dims[axis] - 1) * double(tensor.strides[axis]);
    }
    return count == 0 || count > kMostElements || extent > kMostElements;
}

bool isNarrowFloat(hipifyDnnDataType_t type) {
    return type >= HIPIFY_DNN_DATA_FP8_E4M3 && type <= HIPIFY_DNN_DATA_FP4_E2M1;
}

bool isSameTensor(const Tensor& a, const Tensor& b) {
    bool same = a.uid == b.uid && a.type == b.type && a.rank == b.rank && a.isVirtual == b.isVirtual &&
                a.isByValue == b.isByValue;
    for (int axis = 0; same && axis < a.rank; ++axis) {
        same = a.dims[axis] == b.dims[axis] && (a.dims[axis] == 1 || a.strides[axis] == b.strides[axis]);
    }
    return same;
}

}  // namespace

void OperandList::refuse(const std::string& what) {
    if (assembly_.refusal.empty()) assembly_.refusal = what;
}

void OperandList::refuseAttributesOf(const Descriptor& descriptor) {
    for (const Value& value : descriptor.values) {
        if (value.attribute->refusal) refuse(value.attribute->refusal);
    }
}

Tensor OperandList::tensorOf(Name name) {
    const Descriptor& given = operation.finalizedChild(name);
    const std::vector<int64_t>& dims = given.words(HIPIFY_DNN_ATTR_TENSOR_DIMENSIONS);
    const std::vector<int64_t>& strides = given.words(HIPIFY_DNN_ATTR_TENSOR_STRIDES);
    Tensor tensor;
    tensor.uid = given.whole(HIPIFY_DNN_ATTR_TENSOR_UNIQUE_ID);
    tensor.type = given.member(HIPIFY_DNN_ATTR_TENSOR_DATA_TYPE, HIPIFY_DNN_DATA_COMPLEX_FP64);
    tensor.rank = int(dims.size());
    for (int axis = 0; axis < tensor.rank; ++axis) {
        tensor.dims[axis] = dims[axis];
        const bool isIdle = dims[axis] == 1 && (strides[axis] == 0 || double(strides[axis]) > kMostElements);
        tensor.strides[axis] = isIdle ? 1 : strides[axis];
    }
    tensor.isVirtual = given.whole(HIPIFY_DNN_ATTR_TENSOR_IS_VIRTUAL);
    tensor.isByValue = !tensor.isVirtual && given.whole(HIPIFY_DNN_ATTR_TENSOR_IS_BY_VALUE);

    refuseAttributesOf(given);
    if (isEmptyOrHuge(tensor)) refuse("tensors with no elements, or with more than 2^52");
    if (isNarrowFloat(tensor.type)) refuse("FP8 or FP4 tensors");
    if (given.whole(HIPIFY_DNN_ATTR_TENSOR_VECTOR_COUNT) > 1) refuse("vectorized tensors");
    // Only graphs write and read F16x16, so its order is the bridge's to choose.
    const int64_t reordering = given.whole(HIPIFY_DNN_ATTR_TENSOR_REORDERING_MODE);
    if (reordering != HIPIFY_DNN_TENSOR_REORDERING_NONE &&
        reordering != HIPIFY_DNN_TENSOR_REORDERING_F16x16) {
        refuse("reordered tensors");
    }
    return tensor;
}

TensorIndex OperandList::placeOf(const Tensor& tensor) {
    std::vector<Tensor>& tensors = assembly_.graph.tensors;
    for (size_t index = 0; index < tensors.size(); ++index) {
        if (isSameTensor(tensors[index], tensor)) return TensorIndex(index);
    }
    tensors.push_back(tensor);
    return TensorIndex(tensors.size() - 1);
}

TensorIndex OperandList::output(Name name) {
    const Tensor tensor = tensorOf(name);
    if (tensor.isByValue) refuse("outputs that are passed by value");
    for (int axis = 0; axis < tensor.rank; ++axis) {
        if (tensor.strides[axis] == 0 && !tensor.isVirtual) refuse("outputs with a stride of 0");
    }
    writtenUids_.push_back(tensor.uid);
    return placeOf(tensor);
}

TensorIndex OperandList::input(Name name) {
    const Tensor tensor = tensorOf(name);
    for (const int64_t uid : writtenUids_) {
        if (uid != tensor.uid) continue;
        // In place. The old values are a tensor of their own.
        assembly_.graph.tensors.push_back(tensor);
        return TensorIndex(assembly_.graph.tensors.size() - 1);
    }
    return placeOf(tensor);
}

TensorIndex OperandList::optionalScalar(Name name) {
    if (!operation.child(name)) return kNone;
    Tensor tensor = tensorOf(name);
    if (tensor.isVirtual || tensor.isByValue) return placeOf(tensor);
    tensor.isByValue = true;
    assembly_.unmarkedScalars.push_back(placeOf(tensor));
    return assembly_.unmarkedScalars.back();
}

}  // namespace hipify_dnn::graph

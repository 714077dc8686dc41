// The graph API's entry points.
#include "../graph_execution/plan.h"
#include "assembly.h"
#include "elements.h"
#include "engines.h"
#include "finalize.h"
#include "saved_plan.h"

namespace hipify_dnn::graph {
namespace {

Descriptor& descriptorOf(hipifyDnnBackendDescriptor_t descriptor, const char* name = "the descriptor") {
    return *static_cast<Descriptor*>(notNull(descriptor, name));
}

Descriptor& openDescriptor(hipifyDnnBackendDescriptor_t given) {
    Descriptor& descriptor = descriptorOf(given);
    require(!descriptor.isFinalized || descriptor.isCopy, "the descriptor is finalized already");
    return descriptor;
}

const Descriptor& descriptorOf(hipifyDnnBackendDescriptor_t given, hipifyDnnBackendDescriptorType_t type,
                               const char* name) {
    const Descriptor& descriptor = descriptorOf(given, name);
    if (descriptor.kind->type != type) badParam(std::string(name) + " is another type of descriptor");
    return descriptor;
}

void requireType(const Descriptor& descriptor, const Attribute& attribute,
                 hipifyDnnBackendAttributeType_t type) {
    if (!attribute.takes(type)) descriptor.badAttribute(attribute.name, "has another type");
}

// With its final zero.
Value textValue(const Attribute& attribute, const std::string& text) {
    return readElements(attribute, HIPIFY_DNN_TYPE_CHAR, text.size() + 1, text.c_str());
}

Value valueOf(const Descriptor& descriptor, const Attribute& attribute) {
    switch (attribute.name) {
        case HIPIFY_DNN_ATTR_ENGINE_NUMERICAL_NOTE:
            if (!mayVary(descriptor)) return {&attribute, {}, {}};
            return {&attribute, {HIPIFY_DNN_NUMERICAL_NOTE_NONDETERMINISTIC}, {}};
        case HIPIFY_DNN_ATTR_ENGINECFG_WORKSPACE_SIZE:
            return {&attribute, {int64_t(planOf(descriptor)->workspaceBytes())}, {}};
        case HIPIFY_DNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION:
            return textValue(attribute, saveConfiguration(
                                            *descriptor.child(HIPIFY_DNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG)));
        // No kernel is compiled for a plan, and no plan depends on the device.
        case HIPIFY_DNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION:
        case HIPIFY_DNN_ATTR_DEVICEPROP_JSON_REPRESENTATION:
            return textValue(attribute, "{}");
        default:
            if (const Value* given = descriptor.find(attribute.name)) return *given;
            if (attribute.count != Count::One || attribute.takes(HIPIFY_DNN_TYPE_BACKEND_DESCRIPTOR))
                return {&attribute, {}, {}};
            return {&attribute,
                    {holdsReals(attribute) ? wordOf(attribute.fallback) : int64_t(attribute.fallback)},
                    {}};
    }
}

void* pointerOf(const Tensor& tensor, const Descriptor& pack) {
    if (tensor.isVirtual) return nullptr;
    const std::vector<int64_t>& uids = pack.words(HIPIFY_DNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
    const std::vector<int64_t>& pointers = pack.words(HIPIFY_DNN_ATTR_VARIANT_PACK_DATA_POINTERS);
    for (size_t i = 0; i < uids.size(); ++i) {
        if (uids[i] == tensor.uid && pointers[i]) return reinterpret_cast<void*>(pointers[i]);
    }
    badParam("the variant pack has no pointer for the tensor with the id " + std::to_string(tensor.uid));
}

// The pointer itself, or `copy` with the element if that lies on the device.
void* onHost(const Call& call, const Tensor& scalar, void* pointer, double& copy) {
    hipPointerAttribute_t place{};
    // Some runtimes call ordinary host memory an error, which the program must not find.
    if (hipPointerGetAttributes(&place, pointer) != hipSuccess) static_cast<void>(hipGetLastError());
    if (place.type != hipMemoryTypeDevice) return pointer;
    check(hipMemcpyAsync(&copy, pointer, sizeOf(toMiopen(scalar.type)), hipMemcpyDeviceToHost, call.stream));
    check(hipStreamSynchronize(call.stream));
    return &copy;
}

}  // namespace
}  // namespace hipify_dnn::graph

using namespace hipify_dnn;

miopenStatus_t hipifyDnnBackendCreateDescriptor(hipifyDnnBackendDescriptorType_t descriptorType,
                                                hipifyDnnBackendDescriptor_t* descriptor) {
    return guarded(__func__, [&] {
        notNull(descriptor, "the address for the descriptor");
        *descriptor = new graph::Descriptor(descriptorType);
    });
}

miopenStatus_t hipifyDnnBackendDestroyDescriptor(hipifyDnnBackendDescriptor_t descriptor) {
    return guarded(__func__, [&] { delete &graph::descriptorOf(descriptor); });
}

miopenStatus_t hipifyDnnBackendInitialize(hipifyDnnBackendDescriptor_t descriptor) {
    return guarded(__func__, [&] {
        graph::Descriptor& cleared = graph::descriptorOf(descriptor);
        cleared = graph::Descriptor(cleared.kind->type);
    });
}

miopenStatus_t hipifyDnnBackendFinalize(hipifyDnnBackendDescriptor_t descriptor) {
    return guarded(__func__, [&] { graph::finalize(graph::openDescriptor(descriptor)); });
}

miopenStatus_t hipifyDnnBackendSetAttribute(hipifyDnnBackendDescriptor_t descriptor,
                                            hipifyDnnBackendAttributeName_t attributeName,
                                            hipifyDnnBackendAttributeType_t attributeType,
                                            int64_t elementCount, const void* arrayOfElements) {
    return guarded(__func__, [&] {
        graph::Descriptor& target = graph::openDescriptor(descriptor);
        const graph::Attribute& attribute = attributeOf(*target.kind, attributeName);
        if (attribute.isReadOnly) notSupported(std::string(attribute.spelling) + " can only be read");
        graph::requireType(target, attribute, attributeType);
        require(elementCount >= 0, "the element count is negative");
        // Before the array is read, since it probably has only one.
        if (attribute.count == graph::Count::One && elementCount > 1)
            target.badAttribute(attribute.name, "takes one element");
        if (elementCount > 0) notNull(arrayOfElements, "the array of elements");
        target.store(readElements(attribute, attributeType, elementCount, arrayOfElements));
        target.isFinalized = false;
    });
}

miopenStatus_t hipifyDnnBackendGetAttribute(hipifyDnnBackendDescriptor_t descriptor,
                                            hipifyDnnBackendAttributeName_t attributeName,
                                            hipifyDnnBackendAttributeType_t attributeType,
                                            int64_t requestedElementCount, int64_t* elementCount,
                                            void* arrayOfElements) {
    return guarded(__func__, [&] {
        const graph::Descriptor& source = graph::descriptorOf(descriptor);
        // cudnn_frontend saves a kernel cache that it has only loaded.
        if (!source.isFinalized && attributeName != HIPIFY_DNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION) {
            fail(miopenStatusNotInitialized, "the descriptor is not finalized");
        }
        const graph::Attribute& attribute = attributeOf(*source.kind, attributeName);
        graph::requireType(source, attribute, attributeType);
        require(requestedElementCount >= 0, "the requested element count is negative");
        const graph::Value value = graph::valueOf(source, attribute);
        int64_t count = countOf(value);
        if (arrayOfElements && requestedElementCount > 0) {
            if (count > requestedElementCount) count = requestedElementCount;
            writeElements(value, attributeType, count, arrayOfElements);
        }
        setIfAsked(elementCount, count);
    });
}

miopenStatus_t hipifyDnnBackendExecute(miopenHandle_t handle, hipifyDnnBackendDescriptor_t executionPlan,
                                       hipifyDnnBackendDescriptor_t variantPack) {
    return guarded(__func__, handle, [&](Call& call) {
        const graph::Descriptor& plan =
            graph::descriptorOf(executionPlan, HIPIFY_DNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR, "the plan");
        const graph::Descriptor& pack =
            graph::descriptorOf(variantPack, HIPIFY_DNN_BACKEND_VARIANT_PACK_DESCRIPTOR, "the variant pack");
        require(plan.isFinalized, "the plan is not finalized");
        // cuDNN takes it unfinalized too.
        if (!pack.isFinalized) checkVariantPack(pack);
        std::vector<void*> pointers;
        for (const graph::Tensor& tensor : plan.assembly->graph.tensors)
            pointers.push_back(graph::pointerOf(tensor, pack));
        const std::vector<graph::TensorIndex>& scalars = plan.assembly->unmarkedScalars;
        std::vector<double> copies(scalars.size());
        for (size_t i = 0; i < scalars.size(); ++i) {
            void*& pointer = pointers[scalars[i]];
            pointer = graph::onHost(call, plan.assembly->graph.tensors[scalars[i]], pointer, copies[i]);
        }
        plan.plan->run(call, pointers,
                       reinterpret_cast<void*>(pack.whole(HIPIFY_DNN_ATTR_VARIANT_PACK_WORKSPACE)));
    });
}

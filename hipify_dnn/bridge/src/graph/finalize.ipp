#include "../graph_execution/plan.h"
#include "assembly.h"
#include "engines.h"
#include "finalize.h"
#include "saved_plan.h"

namespace hipify_dnn::graph {
namespace {

// Types of less than a byte count as one.
int64_t alignmentOf(hipifyDnnDataType_t type) {
    switch (type) {
        case HIPIFY_DNN_DATA_HALF:
        case HIPIFY_DNN_DATA_BFLOAT16:
            return 2;
        case HIPIFY_DNN_DATA_FLOAT:
        case HIPIFY_DNN_DATA_INT32:
        case HIPIFY_DNN_DATA_UINT32:
            return 4;
        case HIPIFY_DNN_DATA_DOUBLE:
        case HIPIFY_DNN_DATA_INT64:
        case HIPIFY_DNN_DATA_COMPLEX_FP32:
            return 8;
        case HIPIFY_DNN_DATA_COMPLEX_FP64:
            return 16;
        case HIPIFY_DNN_DATA_INT8x4:
        case HIPIFY_DNN_DATA_UINT8x4:
        case HIPIFY_DNN_DATA_INT8x32:
            notSupported("the graph API takes TENSOR_VECTOR_COUNT in place of a vectorized data type");
        case HIPIFY_DNN_DATA_FAST_FLOAT_FOR_FP8:
            badParam("FAST_FLOAT_FOR_FP8 is only a compute type");
        default:
            return 1;
    }
}

void checkTensor(const Descriptor& tensor) {
    const std::vector<int64_t>& dims = tensor.words(HIPIFY_DNN_ATTR_TENSOR_DIMENSIONS);
    const std::vector<int64_t>& strides = tensor.words(HIPIFY_DNN_ATTR_TENSOR_STRIDES);
    require(!dims.empty() && dims.size() <= kMaxRank, "a tensor needs from 1 to 8 lengths");
    require(strides.size() == dims.size(), "a tensor needs a stride for each length");
    for (size_t axis = 0; axis < dims.size(); ++axis) {
        require(dims[axis] >= 0 && strides[axis] >= 0, "a tensor's lengths and strides must not be negative");
        require(dims[axis] <= 1 || !tensor.whole(HIPIFY_DNN_ATTR_TENSOR_IS_BY_VALUE),
                "a tensor that is passed by value has one element");
    }
    const int64_t least =
        alignmentOf(tensor.member(HIPIFY_DNN_ATTR_TENSOR_DATA_TYPE, HIPIFY_DNN_DATA_COMPLEX_FP64));
    const int64_t alignment = tensor.whole(HIPIFY_DNN_ATTR_TENSOR_BYTE_ALIGNMENT);
    require(alignment > 0 && alignment % least == 0,
            "TENSOR_BYTE_ALIGNMENT must be set to a multiple of an element's size");
}

void checkExtents(const Descriptor& convolution, Descriptor::Name name, int64_t least) {
    const std::vector<int64_t>& extents = convolution.words(name);
    if (extents.empty() && least == 0) return;
    if (int64_t(extents.size()) != convolution.whole(HIPIFY_DNN_ATTR_CONVOLUTION_SPATIAL_DIMS)) {
        convolution.badAttribute(name, "needs an element for each spatial dimension");
    }
    for (const int64_t extent : extents) {
        if (extent < least)
            convolution.badAttribute(name, least ? "must be positive" : "must not be negative");
    }
}

void checkConvolutionSettings(const Descriptor& convolution) {
    const int64_t rank = convolution.whole(HIPIFY_DNN_ATTR_CONVOLUTION_SPATIAL_DIMS);
    require(rank >= 1 && rank <= kMaxSpatialRank, "CONVOLUTION_SPATIAL_DIMS must be from 1 to 6");
    checkExtents(convolution, HIPIFY_DNN_ATTR_CONVOLUTION_DILATIONS, 1);
    checkExtents(convolution, HIPIFY_DNN_ATTR_CONVOLUTION_FILTER_STRIDES, 1);
    checkExtents(convolution, HIPIFY_DNN_ATTR_CONVOLUTION_PRE_PADDINGS, 0);
    checkExtents(convolution, HIPIFY_DNN_ATTR_CONVOLUTION_POST_PADDINGS, 0);
}

void checkResampleSettings(const Descriptor& resample) {
    resample.member(HIPIFY_DNN_ATTR_RESAMPLE_MODE, HIPIFY_DNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING);
    const int64_t rank = resample.whole(HIPIFY_DNN_ATTR_RESAMPLE_SPATIAL_DIMS);
    for (const Value& value : resample.values) {
        if (wordsPerElement(*value.attribute) != 2) continue;
        const size_t count = countOf(value);
        if (count > kMaxSpatialRank || (rank >= 0 && int64_t(count) != rank)) {
            resample.badAttribute(value.attribute->name, "needs an element for each spatial dimension");
        }
        for (size_t i = 0; i < count; ++i)
            requireSupported(value.words[2 * i + 1] > 0, "a denominator must be positive");
    }
}

void checkRngSettings(const Descriptor& rng) {
    const auto distribution =
        rng.member(HIPIFY_DNN_ATTR_RNG_DISTRIBUTION, HIPIFY_DNN_RNG_DISTRIBUTION_NORMAL);
    const double probability = rng.real(HIPIFY_DNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY);
    require(distribution != HIPIFY_DNN_RNG_DISTRIBUTION_BERNOULLI || (probability >= 0 && probability <= 1),
            "RNG_BERNOULLI_DIST_PROBABILITY must be from 0 to 1");
}

void checkOperation(const Descriptor& operation) {
    Assembly alone;
    OperandList operands(operation, alone);
    const Node node = nodeOf(operands);
    if (alone.refusal.empty()) checkShapes(node, operands);
}

void checkEngine(const Descriptor& engine) {
    engine.finalizedChild(HIPIFY_DNN_ATTR_ENGINE_OPERATION_GRAPH);
    requireSupported(engine.whole(HIPIFY_DNN_ATTR_ENGINE_GLOBAL_INDEX) >= 0,
                     "ENGINE_GLOBAL_INDEX must be set, and not negative");
}

void finalizeGraph(Descriptor& graph) {
    const std::vector<Child>& operations = graph.children(HIPIFY_DNN_ATTR_OPERATIONGRAPH_OPS);
    require(!operations.empty(), "OPERATIONGRAPH_OPS is not set");
    graph.assembly = std::make_shared<Assembly>(assemble(operations));
}

void finalizeHeuristics(Descriptor& heuristics) {
    const auto graph = HIPIFY_DNN_ATTR_ENGINEHEUR_OPERATION_GRAPH;
    heuristics.finalizedChild(graph);
    heuristics.store(HIPIFY_DNN_ATTR_ENGINEHEUR_RESULTS, {},
                     configurationsFor(heuristics.children(graph)[0]));
}

void finalizePlan(Descriptor& plan) {
    if (const Value* saved = plan.find(HIPIFY_DNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION)) {
        const std::string json(saved->words.begin(), saved->words.end());
        plan.store(HIPIFY_DNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, {}, {loadConfiguration(json)});
    }
    const Descriptor& configuration = plan.finalizedChild(HIPIFY_DNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG);
    plan.plan = planOf(configuration);
    plan.assembly = assemblyOf(configuration);
    plan.store(HIPIFY_DNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, {int64_t(plan.plan->workspaceBytes())});
}

void complete(Descriptor& descriptor) {
    switch (descriptor.kind->type) {
        case HIPIFY_DNN_BACKEND_TENSOR_DESCRIPTOR:
            return checkTensor(descriptor);
        case HIPIFY_DNN_BACKEND_CONVOLUTION_DESCRIPTOR:
            return checkConvolutionSettings(descriptor);
        case HIPIFY_DNN_BACKEND_RESAMPLE_DESCRIPTOR:
            return checkResampleSettings(descriptor);
        case HIPIFY_DNN_BACKEND_RNG_DESCRIPTOR:
            return checkRngSettings(descriptor);
        case HIPIFY_DNN_BACKEND_REDUCTION_DESCRIPTOR:
            return void(
                descriptor.member(HIPIFY_DNN_ATTR_REDUCTION_OPERATOR, HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS));
        case HIPIFY_DNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR:
            return finalizeGraph(descriptor);
        case HIPIFY_DNN_BACKEND_ENGINEHEUR_DESCRIPTOR:
            return finalizeHeuristics(descriptor);
        case HIPIFY_DNN_BACKEND_ENGINE_DESCRIPTOR:
            return checkEngine(descriptor);
        case HIPIFY_DNN_BACKEND_ENGINECFG_DESCRIPTOR:
            return void(descriptor.finalizedChild(HIPIFY_DNN_ATTR_ENGINECFG_ENGINE));
        case HIPIFY_DNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR:
            return finalizePlan(descriptor);
        case HIPIFY_DNN_BACKEND_VARIANT_PACK_DESCRIPTOR:
            return checkVariantPack(descriptor);
        default:
            if (descriptor.kind->role == Role::Operation) checkOperation(descriptor);
    }
}

}  // namespace

void checkVariantPack(const Descriptor& pack) {
    require(pack.words(HIPIFY_DNN_ATTR_VARIANT_PACK_UNIQUE_IDS).size() ==
                pack.words(HIPIFY_DNN_ATTR_VARIANT_PACK_DATA_POINTERS).size(),
            "a variant pack needs a pointer for each id");
    for (const Value& value : pack.values) {
        if (value.attribute->refusal)
            notSupported(std::string("the bridge does not support ") + value.attribute->refusal);
    }
}

void finalize(Descriptor& descriptor) {
    complete(descriptor);
    descriptor.isFinalized = true;
    descriptor.isCopy = false;
}

}  // namespace hipify_dnn::graph

// The calls that choose an algorithm, or size its workspace.
#include <algorithm>

#include "algorithms.h"

namespace hipify_dnn::conv {
namespace {

// A query's descriptors, which cuDNN orders differently for each pass.
struct Query {
    Pass pass;
    hipifyDnnConvolutionDescriptor_t conv;
    miopenTensorDescriptor_t x;
    hipifyDnnFilterDescriptor_t w;
    miopenTensorDescriptor_t y;

    Convolution checked() const {
        return checkedConvolution(pass, conv, shapeOf(x, "x"), shapeOf(w, "w"), shapeOf(y, "y"));
    }
};

// The first offers, as many as were requested. Each pass has its own struct, with the same fields.
template <class Perf>
int writeResults(const Query& query, const std::vector<Offer>& offers, size_t requested, Perf* entries,
                 size_t limit = SIZE_MAX) {
    const size_t count = std::min(requested, offers.size());
    for (size_t i = 0; i < count; ++i) {
        const Offer& offer = offers[i];
        const bool fits = offer.workspaceBytes <= limit;
        notNull(entries, "perfResults")[i] = {
            decltype(Perf::algo)(offer.algorithm),
            fits ? miopenStatusSuccess : miopenStatusAllocFailed,
            fits ? offer.milliseconds : -1,
            offer.workspaceBytes,
            offer.deterministic ? HIPIFY_DNN_DETERMINISTIC : HIPIFY_DNN_NON_DETERMINISTIC,
            query.conv->mathType,
            {}};
    }
    return int(count);
}

void requireRoomForResults(int requested, const int* returned) {
    require(requested > 0, "the requested number of algorithms is not positive");
    notNull(returned, "returnedAlgoCount");
}

miopenStatus_t countAlgorithms(const char* name, miopenHandle_t handle, Pass pass, int* count) {
    return guarded(name, handle, [&](Call&) { *notNull(count, "count") = algorithmCount(pass); });
}

miopenStatus_t sizeWorkspace(const char* name, miopenHandle_t handle, Query query, int algorithm,
                             size_t* bytes) {
    return guarded(name, handle, [&](Call& call) {
        *notNull(bytes, "sizeInBytes") = offerOf(call, query.checked(), algorithm).workspaceBytes;
    });
}

// The three passes number their preferences alike.
template <class Choice>
miopenStatus_t prefer(const char* name, miopenHandle_t handle, Query query, int preference, size_t limit,
                      Choice* choice) {
    return guarded(name, handle, [&](Call& call) {
        requireMember<int>(preference, HIPIFY_DNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, "the preference");
        if (preference == HIPIFY_DNN_CONVOLUTION_FWD_NO_WORKSPACE) limit = 0;
        if (preference == HIPIFY_DNN_CONVOLUTION_FWD_PREFER_FASTEST) limit = SIZE_MAX;
        *notNull(choice, "algo") = Choice(rankedOffers(call, query.checked(), limit).front().algorithm);
    });
}

// Unlike a Find, it needs no address for the count, and reads a negative request as one for all.
template <class Perf>
miopenStatus_t estimate(const char* name, miopenHandle_t handle, Query query, int requested, int* returned,
                        Perf* entries) {
    return guarded(name, handle, [&](Call& call) {
        std::vector<Offer> offers = rankedOffers(call, query.checked(), SIZE_MAX);
        for (Offer& offer : offers) offer.milliseconds = -1;
        setIfAsked(returned, writeResults(query, offers, size_t(requested), entries));
    });
}

template <class Perf>
miopenStatus_t find(const char* name, miopenHandle_t handle, Query query, int requested, int* returned,
                    Perf* entries) {
    return guarded(name, handle, [&](Call& call) {
        requireRoomForResults(requested, returned);
        *returned = writeResults(query, timedOffers(call, query.checked(), {}, SIZE_MAX), requested, entries);
    });
}

struct Buffers {
    const void *x, *w, *y;
    Workspace workspace;
};

template <class Perf>
miopenStatus_t findWith(const char* name, miopenHandle_t handle, Query query, Buffers buffers, int requested,
                        int* returned, Perf* entries) {
    return guarded(name, handle, [&](Call& call) {
        requireRoomForResults(requested, returned);
        const Convolution convolution =
            checkedConvolution(query.pass, query.conv, viewOf(query.x, buffers.x, "x"),
                               viewOf(query.w, buffers.w, "w"), viewOf(query.y, buffers.y, "y"));
        const Workspace workspace = buffers.workspace.data ? buffers.workspace : Workspace{};
        *returned = writeResults(query, timedOffers(call, convolution, workspace, workspace.bytes), requested,
                                 entries, workspace.bytes);
    });
}

}  // namespace
}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnGetConvolutionForwardAlgorithmMaxCount(miopenHandle_t handle, int* count) {
    return countAlgorithms(__func__, handle, Pass::Forward, count);
}

miopenStatus_t hipifyDnnGetConvolutionForwardWorkspaceSize(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t yDesc,
    hipifyDnnConvolutionFwdAlgo_t algo, size_t* bytes) {
    return sizeWorkspace(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, algo, bytes);
}

miopenStatus_t hipifyDnnGetConvolutionForwardAlgorithm(miopenHandle_t handle, miopenTensorDescriptor_t xDesc,
                                                       hipifyDnnFilterDescriptor_t wDesc,
                                                       hipifyDnnConvolutionDescriptor_t convDesc,
                                                       miopenTensorDescriptor_t yDesc,
                                                       hipifyDnnConvolutionFwdPreference_t preference,
                                                       size_t limit, hipifyDnnConvolutionFwdAlgo_t* algo) {
    return prefer(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, preference, limit, algo);
}

miopenStatus_t hipifyDnnGetConvolutionForwardAlgorithm_v7(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t yDesc, int requested, int* returned,
    hipifyDnnConvolutionFwdAlgoPerf_t* results) {
    return estimate(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, requested, returned,
                    results);
}

miopenStatus_t hipifyDnnFindConvolutionForwardAlgorithm(miopenHandle_t handle, miopenTensorDescriptor_t xDesc,
                                                        hipifyDnnFilterDescriptor_t wDesc,
                                                        hipifyDnnConvolutionDescriptor_t convDesc,
                                                        miopenTensorDescriptor_t yDesc, int requested,
                                                        int* returned,
                                                        hipifyDnnConvolutionFwdAlgoPerf_t* results) {
    return find(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, requested, returned,
                results);
}

miopenStatus_t hipifyDnnFindConvolutionForwardAlgorithmEx(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void* x, hipifyDnnFilterDescriptor_t wDesc,
    const void* w, hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t yDesc, void* y,
    int requested, int* returned, hipifyDnnConvolutionFwdAlgoPerf_t* results, void* workspace, size_t bytes) {
    return findWith(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc},
                    {x, w, y, {workspace, bytes}}, requested, returned, results);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithmMaxCount(miopenHandle_t handle, int* count) {
    return countAlgorithms(__func__, handle, Pass::Data, count);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataWorkspaceSize(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc,
    hipifyDnnConvolutionBwdDataAlgo_t algo, size_t* bytes) {
    return sizeWorkspace(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, algo, bytes);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc,
    hipifyDnnConvolutionBwdDataPreference_t preference, size_t limit,
    hipifyDnnConvolutionBwdDataAlgo_t* algo) {
    return prefer(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, preference, limit, algo);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithm_v7(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc, int requested, int* returned,
    hipifyDnnConvolutionBwdDataAlgoPerf_t* results) {
    return estimate(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, requested, returned,
                    results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc, int requested, int* returned,
    hipifyDnnConvolutionBwdDataAlgoPerf_t* results) {
    return find(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, requested, returned,
                results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardDataAlgorithmEx(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, const void* w, miopenTensorDescriptor_t dyDesc,
    const void* dy, hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc, void* dx,
    int requested, int* returned, hipifyDnnConvolutionBwdDataAlgoPerf_t* results, void* workspace,
    size_t bytes) {
    return findWith(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc},
                    {dx, w, dy, {workspace, bytes}}, requested, returned, results);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithmMaxCount(miopenHandle_t handle, int* count) {
    return countAlgorithms(__func__, handle, Pass::Filter, count);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterWorkspaceSize(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc,
    hipifyDnnConvolutionBwdFilterAlgo_t algo, size_t* bytes) {
    return sizeWorkspace(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, algo, bytes);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc,
    hipifyDnnConvolutionBwdFilterPreference_t preference, size_t limit,
    hipifyDnnConvolutionBwdFilterAlgo_t* algo) {
    return prefer(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, preference, limit, algo);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithm_v7(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc, int requested,
    int* returned, hipifyDnnConvolutionBwdFilterAlgoPerf_t* results) {
    return estimate(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, requested, returned,
                    results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardFilterAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc, int requested,
    int* returned, hipifyDnnConvolutionBwdFilterAlgoPerf_t* results) {
    return find(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, requested, returned,
                results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardFilterAlgorithmEx(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void* x, miopenTensorDescriptor_t dyDesc,
    const void* dy, hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc, void* dw,
    int requested, int* returned, hipifyDnnConvolutionBwdFilterAlgoPerf_t* results, void* workspace,
    size_t bytes) {
    return findWith(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc},
                    {x, dw, dy, {workspace, bytes}}, requested, returned, results);
}

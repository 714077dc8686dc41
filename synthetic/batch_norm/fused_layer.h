// The layer with an optional residual input and activation, through the Ex and the Normalization calls.
#pragma once

#include <cudnn.h>

#include <memory>

#include "layer.h"

struct FusedLayer : Layer {
    FusedLayer(cudnnHandle_t handle, const Setup& setup, cudnnBatchNormOps_t ops, uint64_t seed = 1)
        : Layer(handle, setup, seed), ops(ops) {
        if (ops == CUDNN_BATCHNORM_OPS_BN) return;
        CHECK(cudnnCreateActivationDescriptor(&activation));
        CHECK(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
    }
    ~FusedLayer() {
        if (activation) CHECK(cudnnDestroyActivationDescriptor(activation));
    }

    bool adds() const { return ops == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION; }

    cudnnStatus_t trainEx() {
        size_t workspaceBytes = 0, reserveBytes = 0;
        cudnnStatus_t status = cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
            handle, mode, ops, x.desc, zDesc, yDesc, parameterDesc, activation, &workspaceBytes);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        status = cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, mode, ops, activation, x.desc,
                                                                      &reserveBytes);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        Workspace workspace(workspaceBytes);
        reserve.reset(new Workspace(reserveBytes));
        return cudnnBatchNormalizationForwardTrainingEx(
            handle, mode, ops, x.scalar(alpha), x.scalar(beta), x.desc, x.data, zDesc, zData, yDesc, yData,
            parameterDesc, scaleData, bias.data, factor, runningMeanData, runningVarianceData, epsilon,
            savedMeanData, savedInverseData, activation, workspace.data, workspace.bytes, reserve->data,
            reserve->bytes);
    }

    cudnnStatus_t backwardEx() {
        size_t workspaceBytes = 0;
        const cudnnStatus_t status = cudnnGetBatchNormalizationBackwardExWorkspaceSize(
            handle, mode, ops, x.desc, yDesc, dy.desc, dzDesc, dxDesc, parameterDesc, activation,
            &workspaceBytes);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        Workspace workspace(workspaceBytes);
        return cudnnBatchNormalizationBackwardEx(
            handle, mode, ops, x.scalar(alpha), x.scalar(beta), x.scalar(parameterAlpha),
            x.scalar(parameterBeta), x.desc, x.data, yDesc, yData, dy.desc, dy.data, dzDesc, dzData, dxDesc,
            dxData, parameterDesc, scaleData, bias.data, dScaleData, dBiasData, epsilon, savedMeanData,
            savedInverseData, activation, workspace.data, workspace.bytes, reserve->data, reserve->bytes);
    }

#if CUDNN_MAJOR >= 8
    cudnnNormMode_t normMode() const {
        return mode == CUDNN_BATCHNORM_PER_ACTIVATION ? CUDNN_NORM_PER_ACTIVATION : CUDNN_NORM_PER_CHANNEL;
    }

    cudnnNormAlgo_t normAlgo() const {
        return mode == CUDNN_BATCHNORM_SPATIAL_PERSISTENT ? CUDNN_NORM_ALGO_PERSIST
                                                          : CUDNN_NORM_ALGO_STANDARD;
    }

    cudnnNormOps_t normOps() const {
        if (ops == CUDNN_BATCHNORM_OPS_BN) return CUDNN_NORM_OPS_NORM;
        return adds() ? CUDNN_NORM_OPS_NORM_ADD_ACTIVATION : CUDNN_NORM_OPS_NORM_ACTIVATION;
    }

    cudnnStatus_t trainNorm() {
        size_t workspaceBytes = 0, reserveBytes = 0;
        cudnnStatus_t status = cudnnGetNormalizationForwardTrainingWorkspaceSize(
            handle, normMode(), normOps(), normAlgo(), x.desc, zDesc, yDesc, parameterDesc, activation,
            statisticsDesc, &workspaceBytes, groups);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        status = cudnnGetNormalizationTrainingReserveSpaceSize(handle, normMode(), normOps(), normAlgo(),
                                                               activation, x.desc, &reserveBytes, groups);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        Workspace workspace(workspaceBytes);
        reserve.reset(new Workspace(reserveBytes));
        return cudnnNormalizationForwardTraining(
            handle, normMode(), normOps(), normAlgo(), x.scalar(alpha), x.scalar(beta), x.desc, x.data,
            parameterDesc, scaleData, bias.data, factor, statisticsDesc, runningMeanData, runningVarianceData,
            epsilon, savedMeanData, savedInverseData, activation, zDesc, zData, yDesc, yData, workspace.data,
            workspace.bytes, reserve->data, reserve->bytes, groups);
    }

    cudnnStatus_t inferNorm() {
        return cudnnNormalizationForwardInference(
            handle, normMode(), normOps(), normAlgo(), x.scalar(alpha), x.scalar(beta), x.desc, x.data,
            parameterDesc, scaleData, bias.data, statisticsDesc, runningMeanData, runningVarianceData, zDesc,
            zData, activation, yDesc, yData, epsilon, groups);
    }

    cudnnStatus_t backwardNorm() {
        size_t workspaceBytes = 0;
        const cudnnStatus_t status = cudnnGetNormalizationBackwardWorkspaceSize(
            handle, normMode(), normOps(), normAlgo(), x.desc, yDesc, dy.desc, dzDesc, dxDesc, parameterDesc,
            activation, statisticsDesc, &workspaceBytes, groups);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        Workspace workspace(workspaceBytes);
        return cudnnNormalizationBackward(
            handle, normMode(), normOps(), normAlgo(), x.scalar(alpha), x.scalar(beta),
            x.scalar(parameterAlpha), x.scalar(parameterBeta), x.desc, x.data, yDesc, yData, dy.desc, dy.data,
            dzDesc, dzData, dxDesc, dxData, parameterDesc, scaleData, bias.data, dScaleData, dBiasData,
            epsilon, statisticsDesc, savedMeanData, savedInverseData, activation, workspace.data,
            workspace.bytes, reserve->data, reserve->bytes, groups);
    }
#endif

    void printFusedGradients(const std::string& label) const {
        printGradients(label);
        if (adds()) dz.print(label + " dz");
    }

    const cudnnBatchNormOps_t ops;
    Tensor z{type, dims, yLayout, random}, dz{type, dims, yLayout, random};
    cudnnTensorDescriptor_t zDesc = adds() ? z.desc : nullptr, dzDesc = adds() ? dz.desc : nullptr;
    cudnnTensorDescriptor_t statisticsDesc = savedMean.desc;
    void *zData = adds() ? z.data : nullptr, *dzData = adds() ? dz.data : nullptr;
    cudnnActivationDescriptor_t activation = nullptr;
    std::unique_ptr<Workspace> reserve{new Workspace(0)};
    int groups = 1;
};

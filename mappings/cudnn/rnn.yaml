version: 1
title: RNN

functions:
  cudnnCreateRNNDescriptor:
    params: [cudnnRNNDescriptor_t* rnnDesc]
    miopen: miopenCreateRNNDescriptor
  cudnnDestroyRNNDescriptor:
    params: [cudnnRNNDescriptor_t rnnDesc]
    miopen: miopenDestroyRNNDescriptor
  cudnnSetRNNDescriptor_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo, cudnnRNNMode_t cellMode,
      cudnnRNNBiasMode_t biasMode, cudnnDirectionMode_t dirMode, cudnnRNNInputMode_t inputMode,
      cudnnDataType_t dataType, cudnnDataType_t mathPrec, cudnnMathType_t mathType, int32_t inputSize,
      int32_t hiddenSize, int32_t projSize, int32_t numLayers, cudnnDropoutDescriptor_t dropoutDesc,
      uint32_t auxFlags]
    versions: [8, 9]
    miopen: miopenSetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, dirMode,
      cellMode, biasMode, algo, dataType)
    differs: MIOpen's descriptor has no input size, projection or single bias, takes only float and half, and
      needs a dropout descriptor.
  cudnnGetRNNDescriptor_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t* algo, cudnnRNNMode_t* cellMode,
      cudnnRNNBiasMode_t* biasMode, cudnnDirectionMode_t* dirMode, cudnnRNNInputMode_t* inputMode,
      cudnnDataType_t* dataType, cudnnDataType_t* mathPrec, cudnnMathType_t* mathType, int32_t* inputSize,
      int32_t* hiddenSize, int32_t* projSize, int32_t* numLayers, cudnnDropoutDescriptor_t* dropoutDesc,
      uint32_t* auxFlags]
    versions: [8, 9]
    miopen: miopenGetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, dirMode,
      cellMode, biasMode, algo, dataType)
    differs: MIOpen's getter has no math precision, math type, input size, projection size or flags.
  cudnnRNNSetClip_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, cudnnNanPropagation_t clipNanOpt,
      double lclip, double rclip]
    versions: [8, 9]
    differs: MIOpen's LSTM has no clipping. The bridge runs a clipped network step by step, which is slower.
  cudnnRNNSetClip_v9:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, double lclip, double rclip]
    versions: [9]
    differs: MIOpen's LSTM has no clipping. The bridge runs a clipped network step by step, which is slower.
  cudnnRNNGetClip_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t* clipMode, cudnnNanPropagation_t* clipNanOpt,
      double* lclip, double* rclip]
    versions: [8, 9]
  cudnnRNNGetClip_v9:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t* clipMode, double* lclip, double* rclip]
    versions: [9]
  cudnnBuildRNNDynamic:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int miniBatch]
    versions: [8, 9]
    differs: MIOpen has no persistent kernels. Every algorithm runs as the standard one.
  cudnnGetRNNTempSpaceSizes:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
      cudnnRNNDataDescriptor_t xDesc, size_t* workSpaceSize, size_t* reserveSpaceSize]
    versions: [8, 9]
    miopen: miopenGetRNNTempSpaceSizes(handle, rnnDesc, xDesc, fwdMode, workSpaceSize, reserveSpaceSize)
    differs: For inference MIOpen leaves the reserve size unwritten, yet its forward call needs the reserve of
      training.
  cudnnGetRNNWeightSpaceSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t* weightSpaceSize]
    versions: [8, 9]
    differs: miopenGetRNNParamsSize needs a descriptor of x for the input size.
  cudnnGetRNNWeightParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
      size_t weightSpaceSize, const void* weightSpace, int32_t linLayerID, cudnnTensorDescriptor_t mDesc,
      void** mAddr, cudnnTensorDescriptor_t bDesc, void** bAddr]
    versions: [8, 9]
    differs: MIOpen orders gates and directions differently, and gives offsets through
      miopenGetRNNLayerParamOffset and miopenGetRNNLayerBiasOffset.
  cudnnCreateRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t* rnnDataDesc]
    miopen: miopenCreateSeqTensorDescriptor
  cudnnDestroyRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t rnnDataDesc]
    miopen: miopenDestroySeqTensorDescriptor
  cudnnSetRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t dataType, cudnnRNNDataLayout_t layout,
      int maxSeqLength, int batchSize, int vectorSize, const int* seqLengthArray, void* paddingFill]
    miopen: miopenSetRNNDataSeqTensorDescriptor
  cudnnGetRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t* dataType, cudnnRNNDataLayout_t* layout,
      int* maxSeqLength, int* batchSize, int* vectorSize, int arrayLengthRequested, int* seqLengthArray,
      void* paddingFill]
    miopen: miopenGetRNNDataSeqTensorDescriptor
  cudnnRNNForward:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
      const int32_t* devSeqLengths, cudnnRNNDataDescriptor_t xDesc, const void* x,
      cudnnRNNDataDescriptor_t yDesc, void* y, cudnnTensorDescriptor_t hDesc, const void* hx, void* hy,
      cudnnTensorDescriptor_t cDesc, const void* cx, void* cy, size_t weightSpaceSize,
      const void* weightSpace, size_t workSpaceSize, void* workSpace, size_t reserveSpaceSize,
      void* reserveSpace]
    versions: [8, 9]
    miopen: miopenRNNForward(handle, rnnDesc, fwdMode, xDesc, x, hDesc, hx, hy, cDesc, cx, cy, yDesc, y,
      weightSpace, weightSpaceSize, workSpace, workSpaceSize, reserveSpace, reserveSpaceSize)
    differs: MIOpen orders the weights differently, omits the first step's recurrent bias if hx is NULL, and
      clears hy before it reads hx. Its dropout repeats one mask, and is skipped in a long LSTM.
  cudnnRNNBackwardData_v8:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int32_t* devSeqLengths,
      cudnnRNNDataDescriptor_t yDesc, const void* y, const void* dy, cudnnRNNDataDescriptor_t xDesc,
      void* dx, cudnnTensorDescriptor_t hDesc, const void* hx, const void* dhy, void* dhx,
      cudnnTensorDescriptor_t cDesc, const void* cx, const void* dcy, void* dcx, size_t weightSpaceSize,
      const void* weightSpace, size_t workSpaceSize, void* workSpace, size_t reserveSpaceSize,
      void* reserveSpace]
    versions: [8, 9]
    miopen: miopenRNNBackwardSeqData(handle, rnnDesc, yDesc, y, dy, hDesc, hx, dhy, dhx, cDesc, cx, dcy, dcx,
      xDesc, dx, weightSpace, weightSpaceSize, workSpace, workSpaceSize, reserveSpace, reserveSpaceSize)
    differs: MIOpen orders the weights differently, and leaves its gate gradients in the workspace.
  cudnnRNNBackwardWeights_v8:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnWgradMode_t addGrad,
      const int32_t* devSeqLengths, cudnnRNNDataDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t hDesc, const void* hx, cudnnRNNDataDescriptor_t yDesc, const void* y,
      size_t weightSpaceSize, void* dweightSpace, size_t workSpaceSize, void* workSpace,
      size_t reserveSpaceSize, void* reserveSpace]
    versions: [8, 9]
    miopen: miopenRNNBackwardWeightsSeqTensor(handle, rnnDesc, xDesc, x, hDesc, hx, yDesc, y, dweightSpace,
      weightSpaceSize, workSpace, workSpaceSize, reserveSpace, reserveSpaceSize)
    differs: MIOpen overwrites the gradient instead of adding to it, orders it differently, and needs the
      workspace as the backward-data call left it.
  cudnnSetRNNDescriptor_v6:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t cellMode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec]
    versions: [7, 8]
    miopen: miopenSetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction,
      cellMode, miopenRNNwithBias, algo, mathPrec)
    differs: MIOpen's last argument is the type of the data, not of the arithmetic, and must be float or half.
  cudnnGetRNNDescriptor_v6:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* hiddenSize, int* numLayers,
      cudnnDropoutDescriptor_t* dropoutDesc, cudnnRNNInputMode_t* inputMode,
      cudnnDirectionMode_t* direction, cudnnRNNMode_t* cellMode, cudnnRNNAlgo_t* algo,
      cudnnDataType_t* mathPrec]
    versions: [8]
    miopen: miopenGetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction,
      cellMode, NULL, algo, mathPrec)
    differs: MIOpen gives the type of the data, not of the arithmetic.
  cudnnSetRNNMatrixMathType:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t mType]
    versions: [7, 8]
    differs: The math type is kept for the getter. MIOpen chooses its matrix kernels itself.
  cudnnGetRNNMatrixMathType:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t* mType]
    versions: [7, 8]
  cudnnSetRNNBiasMode:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t biasMode]
    versions: [7, 8]
    differs: MIOpen takes the bias mode in its setter, and has either no bias or both.
  cudnnGetRNNBiasMode:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t* biasMode]
    versions: [7, 8]
  cudnnRNNSetClip:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
      cudnnNanPropagation_t clipNanOpt, double lclip, double rclip]
    versions: [7, 8]
    differs: MIOpen's LSTM has no clipping. The bridge runs a clipped network step by step, which is slower.
  cudnnRNNGetClip:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t* clipMode,
      cudnnNanPropagation_t* clipNanOpt, double* lclip, double* rclip]
    versions: [7, 8]
  cudnnSetRNNProjectionLayers:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int recProjSize, int outProjSize]
    versions: [7, 8]
    differs: MIOpen's LSTM has no projection. The bridge runs a projected network step by step, which is
      slower.
  cudnnGetRNNProjectionLayers:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* recProjSize, int* outProjSize]
    versions: [7, 8]
  cudnnCreatePersistentRNNPlan:
    params: [cudnnRNNDescriptor_t rnnDesc, int minibatch, cudnnDataType_t dataType,
      cudnnPersistentRNNPlan_t* plan]
    versions: [7, 8]
    differs: MIOpen has no persistent kernels. Every algorithm runs as the standard one.
  cudnnDestroyPersistentRNNPlan:
    params: [cudnnPersistentRNNPlan_t plan]
    versions: [7, 8]
  cudnnSetPersistentRNNPlan:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnPersistentRNNPlan_t plan]
    versions: [7, 8]
    differs: MIOpen has no persistent kernels. Every algorithm runs as the standard one.
  cudnnGetRNNWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, size_t* sizeInBytes]
    versions: [7, 8]
    miopen: miopenGetRNNWorkspaceSize
  cudnnGetRNNTrainingReserveSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, size_t* sizeInBytes]
    versions: [7, 8]
    miopen: miopenGetRNNTrainingReserveSize
  cudnnGetRNNParamsSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnTensorDescriptor_t xDesc,
      size_t* sizeInBytes, cudnnDataType_t dataType]
    versions: [7, 8]
    miopen: miopenGetRNNParamsSize
  cudnnGetRNNLinLayerMatrixParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int pseudoLayer,
      cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc, const void* w, int linLayerID,
      cudnnFilterDescriptor_t linLayerMatDesc, void** linLayerMat]
    versions: [7, 8]
    differs: miopenGetRNNLayerParam copies the matrix instead of pointing to it, and numbers the gates
      differently.
  cudnnGetRNNLinLayerBiasParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int pseudoLayer,
      cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc, const void* w, int linLayerID,
      cudnnFilterDescriptor_t linLayerBiasDesc, void** linLayerBias]
    versions: [7, 8]
    differs: miopenGetRNNLayerBias copies the bias instead of pointing to it, and numbers the gates
      differently.
  cudnnRNNForwardInference:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnFilterDescriptor_t wDesc, const void* w,
      const cudnnTensorDescriptor_t* yDesc, void* y, cudnnTensorDescriptor_t hyDesc, void* hy,
      cudnnTensorDescriptor_t cyDesc, void* cy, void* workSpace, size_t workSpaceSizeInBytes]
    versions: [7, 8]
    miopen: miopenRNNForwardInference
    differs: MIOpen orders the weights differently, omits the first step's recurrent bias if hx is NULL, and
      clears hy before it reads hx.
  cudnnSetRNNPaddingMode:
    params: [cudnnRNNDescriptor_t rnnDesc, unsigned paddingMode]
    versions: [7, 8]
    differs: miopenSetRNNPaddingMode pads the calls that take a descriptor per time step, whereas cuDNN's mode
      permits padded layouts in the Ex calls.
  cudnnGetRNNPaddingMode:
    params: [cudnnRNNDescriptor_t rnnDesc, unsigned* paddingMode]
    versions: [7, 8]
  cudnnRNNForwardInferenceEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnTensorDescriptor_t cxDesc,
      const void* cx, cudnnFilterDescriptor_t wDesc, const void* w, cudnnRNNDataDescriptor_t yDesc, void* y,
      cudnnTensorDescriptor_t hyDesc, void* hy, cudnnTensorDescriptor_t cyDesc, void* cy,
      cudnnRNNDataDescriptor_t kDesc, const void* keys, cudnnRNNDataDescriptor_t cDesc, void* cAttn,
      cudnnRNNDataDescriptor_t iDesc, void* iAttn, cudnnRNNDataDescriptor_t qDesc, void* queries,
      void* workSpace, size_t workSpaceSizeInBytes]
    versions: [7, 8]
    differs: The nearest call, miopenRNNForward, takes the weights' size instead of their descriptor, and
      orders them differently.
  cudnnRNNForwardTraining:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnFilterDescriptor_t wDesc, const void* w,
      const cudnnTensorDescriptor_t* yDesc, void* y, cudnnTensorDescriptor_t hyDesc, void* hy,
      cudnnTensorDescriptor_t cyDesc, void* cy, void* workSpace, size_t workSpaceSizeInBytes,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    miopen: miopenRNNForwardTraining
    differs: MIOpen orders the weights differently, omits the first step's recurrent bias if hx is NULL, and
      clears hy before it reads hx. Its dropout repeats one mask, and is skipped in a long LSTM.
  cudnnRNNBackwardData:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* yDesc, const void* y, const cudnnTensorDescriptor_t* dyDesc,
      const void* dy, cudnnTensorDescriptor_t dhyDesc, const void* dhy, cudnnTensorDescriptor_t dcyDesc,
      const void* dcy, cudnnFilterDescriptor_t wDesc, const void* w, cudnnTensorDescriptor_t hxDesc,
      const void* hx, cudnnTensorDescriptor_t cxDesc, const void* cx, const cudnnTensorDescriptor_t* dxDesc,
      void* dx, cudnnTensorDescriptor_t dhxDesc, void* dhx, cudnnTensorDescriptor_t dcxDesc, void* dcx,
      void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    miopen: miopenRNNBackwardData
    differs: MIOpen orders the weights differently, and leaves its gate gradients in the workspace.
  cudnnRNNBackwardWeights:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      const cudnnTensorDescriptor_t* yDesc, const void* y, const void* workSpace,
      size_t workSpaceSizeInBytes, cudnnFilterDescriptor_t dwDesc, void* dw, const void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    miopen: miopenRNNBackwardWeights(handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, yDesc, y, dwDesc, dw,
      (void*)workSpace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes)
    differs: MIOpen overwrites the gradient instead of adding to it, orders it differently, and needs the
      workspace as the backward-data call left it.
  cudnnRNNForwardTrainingEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnTensorDescriptor_t cxDesc,
      const void* cx, cudnnFilterDescriptor_t wDesc, const void* w, cudnnRNNDataDescriptor_t yDesc, void* y,
      cudnnTensorDescriptor_t hyDesc, void* hy, cudnnTensorDescriptor_t cyDesc, void* cy,
      cudnnRNNDataDescriptor_t kDesc, const void* keys, cudnnRNNDataDescriptor_t cDesc, void* cAttn,
      cudnnRNNDataDescriptor_t iDesc, void* iAttn, cudnnRNNDataDescriptor_t qDesc, void* queries,
      void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    differs: The nearest call, miopenRNNForward, takes the weights' size instead of their descriptor, and
      orders them differently.
  cudnnRNNBackwardDataEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t yDesc,
      const void* y, cudnnRNNDataDescriptor_t dyDesc, const void* dy, cudnnRNNDataDescriptor_t dcDesc,
      const void* dcAttn, cudnnTensorDescriptor_t dhyDesc, const void* dhy, cudnnTensorDescriptor_t dcyDesc,
      const void* dcy, cudnnFilterDescriptor_t wDesc, const void* w, cudnnTensorDescriptor_t hxDesc,
      const void* hx, cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnRNNDataDescriptor_t dxDesc,
      void* dx, cudnnTensorDescriptor_t dhxDesc, void* dhx, cudnnTensorDescriptor_t dcxDesc, void* dcx,
      cudnnRNNDataDescriptor_t dkDesc, void* dkeys, void* workSpace, size_t workSpaceSizeInBytes,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    differs: The nearest call, miopenRNNBackwardSeqData, takes the weights' size instead of their descriptor,
      and orders them differently.
  cudnnRNNBackwardWeightsEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnRNNDataDescriptor_t yDesc,
      const void* y, void* workSpace, size_t workSpaceSizeInBytes, cudnnFilterDescriptor_t dwDesc, void* dw,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    differs: The nearest call, miopenRNNBackwardWeightsSeqTensor, takes the weights' size instead of their
      descriptor, and orders them differently.
  cudnnSetRNNDescriptor:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t mode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec]
    versions: [7]
    miopen: miopenSetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode,
      miopenRNNwithBias, algo, mathPrec)
    differs: MIOpen's last argument is the type of the data, not of the arithmetic, and must be float or half.
  cudnnGetRNNDescriptor:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* hiddenSize, int* numLayers,
      cudnnDropoutDescriptor_t* dropoutDesc, cudnnRNNInputMode_t* inputMode,
      cudnnDirectionMode_t* direction, cudnnRNNMode_t* mode, cudnnRNNAlgo_t* algo, cudnnDataType_t* mathPrec]
    versions: [7]
    miopen: miopenGetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode,
      NULL, algo, mathPrec)
    differs: MIOpen gives the type of the data, not of the arithmetic.
  cudnnSetRNNDescriptor_v5:
    params: [cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t mode, cudnnDataType_t mathPrec]
    versions: [7]
    miopen: miopenSetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode,
      miopenRNNwithBias, miopenRNNdefault, mathPrec)
    differs: MIOpen's last argument is the type of the data, not of the arithmetic, and must be float or half.

types:
  cudnnRNNAlgo_t:
    miopen: miopenRNNAlgo_t
    members:
      CUDNN_RNN_ALGO_STANDARD: {value: 0, miopen: miopenRNNdefault}
      CUDNN_RNN_ALGO_PERSIST_STATIC: {value: 1, miopen: miopenRNNdefault}
      CUDNN_RNN_ALGO_PERSIST_DYNAMIC: {value: 2, miopen: miopenRNNdefault}
      CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: {value: 3, miopen: miopenRNNdefault, versions: [8, 9]}
      CUDNN_RNN_ALGO_COUNT: 4
  cudnnForwardMode_t:
    miopen: miopenRNNFWDMode_t
    versions: [8, 9]
    members:
      CUDNN_FWD_MODE_INFERENCE: {value: 0, miopen: miopenRNNInference}
      CUDNN_FWD_MODE_TRAINING: {value: 1, miopen: miopenRNNTraining}
  cudnnRNNMode_t:
    miopen: miopenRNNMode_t
    members:
      CUDNN_RNN_RELU: {value: 0, miopen: miopenRNNRELU}
      CUDNN_RNN_TANH: {value: 1, miopen: miopenRNNTANH}
      CUDNN_LSTM: {value: 2, miopen: miopenLSTM}
      CUDNN_GRU: {value: 3, miopen: miopenGRU}
  cudnnRNNBiasMode_t:
    miopen: miopenRNNBiasMode_t
    members:
      CUDNN_RNN_NO_BIAS: {value: 0, miopen: miopenRNNNoBias}
      CUDNN_RNN_SINGLE_INP_BIAS: 1
      CUDNN_RNN_DOUBLE_BIAS: {value: 2, miopen: miopenRNNwithBias}
      CUDNN_RNN_SINGLE_REC_BIAS: 3
  cudnnDirectionMode_t:
    miopen: miopenRNNDirectionMode_t
    members:
      CUDNN_UNIDIRECTIONAL: {value: 0, miopen: miopenRNNunidirection}
      CUDNN_BIDIRECTIONAL: {value: 1, miopen: miopenRNNbidirection}
  cudnnRNNInputMode_t:
    miopen: miopenRNNInputMode_t
    members:
      CUDNN_LINEAR_INPUT: {value: 0, miopen: miopenRNNlinear}
      CUDNN_SKIP_INPUT: {value: 1, miopen: miopenRNNskip}
  cudnnRNNClipMode_t:
    members:
      CUDNN_RNN_CLIP_NONE: 0
      CUDNN_RNN_CLIP_MINMAX: 1
  cudnnRNNDataLayout_t:
    miopen: miopenRNNBaseLayout_t
    members:
      CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: {value: 0, miopen: miopenRNNDataSeqMajorPadded}
      CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: {value: 1, miopen: miopenRNNDataSeqMajorNotPadded}
      CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: {value: 2, miopen: miopenRNNDataBatchMajorPadded}
  cudnnRNNDescriptor_t:
    miopen: miopenRNNDescriptor_t
    tag: cudnnRNNStruct
  cudnnRNNDataDescriptor_t:
    miopen: miopenSeqTensorDescriptor_t
    tag: cudnnRNNDataStruct
  cudnnWgradMode_t:
    members:
      CUDNN_WGRAD_MODE_ADD: 0
      CUDNN_WGRAD_MODE_SET: 1
  cudnnRNNPaddingMode_t:
    versions: [7, 8]
    alias: unsigned
  cudnnPersistentRNNPlan_t:
    versions: [7, 8]
    tag: cudnnPersistentRNNPlan

constants:
  CUDNN_RNN_PADDED_IO_DISABLED: {value: 0}
  CUDNN_RNN_PADDED_IO_ENABLED: {value: "(1U << 0)"}

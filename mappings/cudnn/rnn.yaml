version: 1
title: RNN

functions:
  cudnnCreateRNNDescriptor:
    params: [cudnnRNNDescriptor_t* rnnDesc]
    unsupported: Not ported yet.
  cudnnDestroyRNNDescriptor:
    params: [cudnnRNNDescriptor_t rnnDesc]
    unsupported: Not ported yet.
  cudnnSetRNNDescriptor_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo, cudnnRNNMode_t cellMode,
      cudnnRNNBiasMode_t biasMode, cudnnDirectionMode_t dirMode, cudnnRNNInputMode_t inputMode,
      cudnnDataType_t dataType, cudnnDataType_t mathPrec, cudnnMathType_t mathType, int32_t inputSize,
      int32_t hiddenSize, int32_t projSize, int32_t numLayers, cudnnDropoutDescriptor_t dropoutDesc,
      uint32_t auxFlags]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetRNNDescriptor_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t* algo, cudnnRNNMode_t* cellMode,
      cudnnRNNBiasMode_t* biasMode, cudnnDirectionMode_t* dirMode, cudnnRNNInputMode_t* inputMode,
      cudnnDataType_t* dataType, cudnnDataType_t* mathPrec, cudnnMathType_t* mathType, int32_t* inputSize,
      int32_t* hiddenSize, int32_t* projSize, int32_t* numLayers, cudnnDropoutDescriptor_t* dropoutDesc,
      uint32_t* auxFlags]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnRNNSetClip_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, cudnnNanPropagation_t clipNanOpt,
      double lclip, double rclip]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnRNNSetClip_v9:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, double lclip, double rclip]
    versions: [9]
    unsupported: Not ported yet.
  cudnnRNNGetClip_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t* clipMode, cudnnNanPropagation_t* clipNanOpt,
      double* lclip, double* rclip]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnRNNGetClip_v9:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t* clipMode, double* lclip, double* rclip]
    versions: [9]
    unsupported: Not ported yet.
  cudnnBuildRNNDynamic:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int miniBatch]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetRNNTempSpaceSizes:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
      cudnnRNNDataDescriptor_t xDesc, size_t* workSpaceSize, size_t* reserveSpaceSize]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetRNNWeightSpaceSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t* weightSpaceSize]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetRNNWeightParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
      size_t weightSpaceSize, const void* weightSpace, int32_t linLayerID, cudnnTensorDescriptor_t mDesc,
      void** mAddr, cudnnTensorDescriptor_t bDesc, void** bAddr]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnCreateRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t* rnnDataDesc]
    unsupported: Not ported yet.
  cudnnDestroyRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t rnnDataDesc]
    unsupported: Not ported yet.
  cudnnSetRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t dataType, cudnnRNNDataLayout_t layout,
      int maxSeqLength, int batchSize, int vectorSize, const int* seqLengthArray, void* paddingFill]
    unsupported: Not ported yet.
  cudnnGetRNNDataDescriptor:
    params: [cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t* dataType, cudnnRNNDataLayout_t* layout,
      int* maxSeqLength, int* batchSize, int* vectorSize, int arrayLengthRequested, int* seqLengthArray,
      void* paddingFill]
    unsupported: Not ported yet.
  cudnnRNNForward:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
      const int32_t* devSeqLengths, cudnnRNNDataDescriptor_t xDesc, const void* x,
      cudnnRNNDataDescriptor_t yDesc, void* y, cudnnTensorDescriptor_t hDesc, const void* hx, void* hy,
      cudnnTensorDescriptor_t cDesc, const void* cx, void* cy, size_t weightSpaceSize,
      const void* weightSpace, size_t workSpaceSize, void* workSpace, size_t reserveSpaceSize,
      void* reserveSpace]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnRNNBackwardData_v8:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int32_t* devSeqLengths,
      cudnnRNNDataDescriptor_t yDesc, const void* y, const void* dy, cudnnRNNDataDescriptor_t xDesc,
      void* dx, cudnnTensorDescriptor_t hDesc, const void* hx, const void* dhy, void* dhx,
      cudnnTensorDescriptor_t cDesc, const void* cx, const void* dcy, void* dcx, size_t weightSpaceSize,
      const void* weightSpace, size_t workSpaceSize, void* workSpace, size_t reserveSpaceSize,
      void* reserveSpace]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnRNNBackwardWeights_v8:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnWgradMode_t addGrad,
      const int32_t* devSeqLengths, cudnnRNNDataDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t hDesc, const void* hx, cudnnRNNDataDescriptor_t yDesc, const void* y,
      size_t weightSpaceSize, void* dweightSpace, size_t workSpaceSize, void* workSpace,
      size_t reserveSpaceSize, void* reserveSpace]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnSetRNNDescriptor_v6:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t cellMode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNDescriptor_v6:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* hiddenSize, int* numLayers,
      cudnnDropoutDescriptor_t* dropoutDesc, cudnnRNNInputMode_t* inputMode,
      cudnnDirectionMode_t* direction, cudnnRNNMode_t* cellMode, cudnnRNNAlgo_t* algo,
      cudnnDataType_t* mathPrec]
    versions: [8]
    unsupported: Not ported yet.
  cudnnSetRNNMatrixMathType:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t mType]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNMatrixMathType:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t* mType]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnSetRNNBiasMode:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t biasMode]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNBiasMode:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t* biasMode]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNSetClip:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
      cudnnNanPropagation_t clipNanOpt, double lclip, double rclip]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNGetClip:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t* clipMode,
      cudnnNanPropagation_t* clipNanOpt, double* lclip, double* rclip]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnSetRNNProjectionLayers:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int recProjSize, int outProjSize]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNProjectionLayers:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* recProjSize, int* outProjSize]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnCreatePersistentRNNPlan:
    params: [cudnnRNNDescriptor_t rnnDesc, int minibatch, cudnnDataType_t dataType,
      cudnnPersistentRNNPlan_t* plan]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnDestroyPersistentRNNPlan:
    params: [cudnnPersistentRNNPlan_t plan]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnSetPersistentRNNPlan:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnPersistentRNNPlan_t plan]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, size_t* sizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNTrainingReserveSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, size_t* sizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNParamsSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnTensorDescriptor_t xDesc,
      size_t* sizeInBytes, cudnnDataType_t dataType]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNLinLayerMatrixParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int pseudoLayer,
      cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc, const void* w, int linLayerID,
      cudnnFilterDescriptor_t linLayerMatDesc, void** linLayerMat]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNLinLayerBiasParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int pseudoLayer,
      cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc, const void* w, int linLayerID,
      cudnnFilterDescriptor_t linLayerBiasDesc, void** linLayerBias]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNForwardInference:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnFilterDescriptor_t wDesc, const void* w,
      const cudnnTensorDescriptor_t* yDesc, void* y, cudnnTensorDescriptor_t hyDesc, void* hy,
      cudnnTensorDescriptor_t cyDesc, void* cy, void* workSpace, size_t workSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnSetRNNPaddingMode:
    params: [cudnnRNNDescriptor_t rnnDesc, unsigned paddingMode]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnGetRNNPaddingMode:
    params: [cudnnRNNDescriptor_t rnnDesc, unsigned* paddingMode]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNForwardInferenceEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnTensorDescriptor_t cxDesc,
      const void* cx, cudnnFilterDescriptor_t wDesc, const void* w, cudnnRNNDataDescriptor_t yDesc, void* y,
      cudnnTensorDescriptor_t hyDesc, void* hy, cudnnTensorDescriptor_t cyDesc, void* cy,
      cudnnRNNDataDescriptor_t kDesc, const void* keys, cudnnRNNDataDescriptor_t cDesc, void* cAttn,
      cudnnRNNDataDescriptor_t iDesc, void* iAttn, cudnnRNNDataDescriptor_t qDesc, void* queries,
      void* workSpace, size_t workSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNForwardTraining:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnFilterDescriptor_t wDesc, const void* w,
      const cudnnTensorDescriptor_t* yDesc, void* y, cudnnTensorDescriptor_t hyDesc, void* hy,
      cudnnTensorDescriptor_t cyDesc, void* cy, void* workSpace, size_t workSpaceSizeInBytes,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNBackwardData:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* yDesc, const void* y, const cudnnTensorDescriptor_t* dyDesc,
      const void* dy, cudnnTensorDescriptor_t dhyDesc, const void* dhy, cudnnTensorDescriptor_t dcyDesc,
      const void* dcy, cudnnFilterDescriptor_t wDesc, const void* w, cudnnTensorDescriptor_t hxDesc,
      const void* hx, cudnnTensorDescriptor_t cxDesc, const void* cx, const cudnnTensorDescriptor_t* dxDesc,
      void* dx, cudnnTensorDescriptor_t dhxDesc, void* dhx, cudnnTensorDescriptor_t dcxDesc, void* dcx,
      void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNBackwardWeights:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      const cudnnTensorDescriptor_t* yDesc, const void* y, const void* workSpace,
      size_t workSpaceSizeInBytes, cudnnFilterDescriptor_t dwDesc, void* dw, const void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnRNNForwardTrainingEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnTensorDescriptor_t cxDesc,
      const void* cx, cudnnFilterDescriptor_t wDesc, const void* w, cudnnRNNDataDescriptor_t yDesc, void* y,
      cudnnTensorDescriptor_t hyDesc, void* hy, cudnnTensorDescriptor_t cyDesc, void* cy,
      cudnnRNNDataDescriptor_t kDesc, const void* keys, cudnnRNNDataDescriptor_t cDesc, void* cAttn,
      cudnnRNNDataDescriptor_t iDesc, void* iAttn, cudnnRNNDataDescriptor_t qDesc, void* queries,
      void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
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
    unsupported: Not ported yet.
  cudnnRNNBackwardWeightsEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnRNNDataDescriptor_t yDesc,
      const void* y, void* workSpace, size_t workSpaceSizeInBytes, cudnnFilterDescriptor_t dwDesc, void* dw,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    unsupported: Not ported yet.
  cudnnSetRNNDescriptor:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t mode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec]
    versions: [7]
    unsupported: Not ported yet.
  cudnnGetRNNDescriptor:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* hiddenSize, int* numLayers,
      cudnnDropoutDescriptor_t* dropoutDesc, cudnnRNNInputMode_t* inputMode,
      cudnnDirectionMode_t* direction, cudnnRNNMode_t* mode, cudnnRNNAlgo_t* algo, cudnnDataType_t* mathPrec]
    versions: [7]
    unsupported: Not ported yet.
  cudnnSetRNNDescriptor_v5:
    params: [cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t mode, cudnnDataType_t mathPrec]
    versions: [7]
    unsupported: Not ported yet.

types:
  cudnnRNNAlgo_t:
    members:
      CUDNN_RNN_ALGO_STANDARD: 0
      CUDNN_RNN_ALGO_PERSIST_STATIC: 1
      CUDNN_RNN_ALGO_PERSIST_DYNAMIC: 2
      CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: {value: 3, versions: [8, 9]}
      CUDNN_RNN_ALGO_COUNT: 4
  cudnnForwardMode_t:
    versions: [8, 9]
    members:
      CUDNN_FWD_MODE_INFERENCE: 0
      CUDNN_FWD_MODE_TRAINING: 1
  cudnnRNNMode_t:
    members:
      CUDNN_RNN_RELU: 0
      CUDNN_RNN_TANH: 1
      CUDNN_LSTM: 2
      CUDNN_GRU: 3
  cudnnRNNBiasMode_t:
    members:
      CUDNN_RNN_NO_BIAS: 0
      CUDNN_RNN_SINGLE_INP_BIAS: 1
      CUDNN_RNN_DOUBLE_BIAS: 2
      CUDNN_RNN_SINGLE_REC_BIAS: 3
  cudnnDirectionMode_t:
    members:
      CUDNN_UNIDIRECTIONAL: 0
      CUDNN_BIDIRECTIONAL: 1
  cudnnRNNInputMode_t:
    members:
      CUDNN_LINEAR_INPUT: 0
      CUDNN_SKIP_INPUT: 1
  cudnnRNNClipMode_t:
    members:
      CUDNN_RNN_CLIP_NONE: 0
      CUDNN_RNN_CLIP_MINMAX: 1
  cudnnRNNDataLayout_t:
    members:
      CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: 0
      CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: 1
      CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: 2
  cudnnRNNDescriptor_t:
    tag: cudnnRNNStruct
  cudnnRNNDataDescriptor_t:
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

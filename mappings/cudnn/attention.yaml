version: 1
title: Multi-head attention

functions:
  cudnnCreateSeqDataDescriptor:
    params: [cudnnSeqDataDescriptor_t* seqDataDesc]
  cudnnDestroySeqDataDescriptor:
    params: [cudnnSeqDataDescriptor_t seqDataDesc]
  cudnnSetSeqDataDescriptor:
    params: [cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t dataType, int nbDims, const int* dimA,
      const cudnnSeqDataAxis_t* axes, size_t seqLengthArraySize, const int* seqLengthArray, void* paddingFill]
  cudnnGetSeqDataDescriptor:
    params: [cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t* dataType, int* nbDims,
      int nbDimsRequested, int* dimA, cudnnSeqDataAxis_t* axes, size_t* seqLengthArraySize,
      size_t seqLengthSizeRequested, int* seqLengthArray, void* paddingFill]
  cudnnCreateAttnDescriptor:
    params: [cudnnAttnDescriptor_t* attnDesc]
  cudnnDestroyAttnDescriptor:
    params: [cudnnAttnDescriptor_t attnDesc]
  cudnnSetAttnDescriptor:
    params: [cudnnAttnDescriptor_t attnDesc, unsigned attnMode, int nHeads, double smScaler,
      cudnnDataType_t dataType, cudnnDataType_t computePrec, cudnnMathType_t mathType,
      cudnnDropoutDescriptor_t attnDropoutDesc, cudnnDropoutDescriptor_t postDropoutDesc, int qSize,
      int kSize, int vSize, int qProjSize, int kProjSize, int vProjSize, int oProjSize, int qoMaxSeqLength,
      int kvMaxSeqLength, int maxBatchSize, int maxBeamSize]
  cudnnGetAttnDescriptor:
    params: [cudnnAttnDescriptor_t attnDesc, unsigned* attnMode, int* nHeads, double* smScaler,
      cudnnDataType_t* dataType, cudnnDataType_t* computePrec, cudnnMathType_t* mathType,
      cudnnDropoutDescriptor_t* attnDropoutDesc, cudnnDropoutDescriptor_t* postDropoutDesc, int* qSize,
      int* kSize, int* vSize, int* qProjSize, int* kProjSize, int* vProjSize, int* oProjSize,
      int* qoMaxSeqLength, int* kvMaxSeqLength, int* maxBatchSize, int* maxBeamSize]
  cudnnGetMultiHeadAttnBuffers:
    params: [cudnnHandle_t handle, cudnnAttnDescriptor_t attnDesc, size_t* weightSizeInBytes,
      size_t* workSpaceSizeInBytes, size_t* reserveSpaceSizeInBytes]
    differs: The weight buffer has cuDNN's size. The workspace and the reserve space do not.
  cudnnGetMultiHeadAttnWeights:
    params: [cudnnHandle_t handle, cudnnAttnDescriptor_t attnDesc, cudnnMultiHeadAttnWeightKind_t wKind,
      size_t weightSizeInBytes, const void* weights, cudnnTensorDescriptor_t wDesc, void** wAddr]
    differs: For a part that does not exist the address is NULL, but the descriptor is left as it was;
      cuDNN gives it rank 0.
  cudnnMultiHeadAttnForward:
    params: [cudnnHandle_t handle, cudnnAttnDescriptor_t attnDesc, int currIdx, const int* loWinIdx,
      const int* hiWinIdx, const int* devSeqLengthsQO, const int* devSeqLengthsKV,
      cudnnSeqDataDescriptor_t qDesc, const void* queries, const void* residuals,
      cudnnSeqDataDescriptor_t kDesc, const void* keys, cudnnSeqDataDescriptor_t vDesc, const void* values,
      cudnnSeqDataDescriptor_t oDesc, void* out, size_t weightSizeInBytes, const void* weights,
      size_t workSpaceSizeInBytes, void* workSpace, size_t reserveSpaceSizeInBytes, void* reserveSpace]
    differs: MIOpen's attention has no projections, beams or windows, so the bridge composes it from matrix
      products and softmax. Dropout masks are not cuDNN's.
  cudnnMultiHeadAttnBackwardData:
    params: [cudnnHandle_t handle, cudnnAttnDescriptor_t attnDesc, const int* loWinIdx, const int* hiWinIdx,
      const int* devSeqLengthsDQDO, const int* devSeqLengthsDKDV, cudnnSeqDataDescriptor_t doDesc,
      const void* dout, cudnnSeqDataDescriptor_t dqDesc, void* dqueries, const void* queries,
      cudnnSeqDataDescriptor_t dkDesc, void* dkeys, const void* keys, cudnnSeqDataDescriptor_t dvDesc,
      void* dvalues, const void* values, size_t weightSizeInBytes, const void* weights,
      size_t workSpaceSizeInBytes, void* workSpace, size_t reserveSpaceSizeInBytes, void* reserveSpace]
    differs: With dropout the bridge gives the exact gradients; cuDNN 9.19's do not match its own forward
      pass.
  cudnnMultiHeadAttnBackwardWeights:
    params: [cudnnHandle_t handle, cudnnAttnDescriptor_t attnDesc, cudnnWgradMode_t addGrad,
      cudnnSeqDataDescriptor_t qDesc, const void* queries, cudnnSeqDataDescriptor_t kDesc, const void* keys,
      cudnnSeqDataDescriptor_t vDesc, const void* values, cudnnSeqDataDescriptor_t doDesc, const void* dout,
      size_t weightSizeInBytes, const void* weights, void* dweights, size_t workSpaceSizeInBytes,
      void* workSpace, size_t reserveSpaceSizeInBytes, void* reserveSpace]
    differs: With dropout the bridge gives the exact gradients; cuDNN 9.19's do not match its own forward
      pass.

types:
  cudnnSeqDataAxis_t:
    members:
      CUDNN_SEQDATA_TIME_DIM: 0
      CUDNN_SEQDATA_BATCH_DIM: 1
      CUDNN_SEQDATA_BEAM_DIM: 2
      CUDNN_SEQDATA_VECT_DIM: 3
  cudnnSeqDataDescriptor_t:
    tag: cudnnSeqDataStruct
  cudnnAttnDescriptor_t:
    tag: cudnnAttnStruct
  cudnnMultiHeadAttnWeightKind_t:
    members:
      CUDNN_MH_ATTN_Q_WEIGHTS: 0
      CUDNN_MH_ATTN_K_WEIGHTS: 1
      CUDNN_MH_ATTN_V_WEIGHTS: 2
      CUDNN_MH_ATTN_O_WEIGHTS: 3
      CUDNN_MH_ATTN_Q_BIASES: 4
      CUDNN_MH_ATTN_K_BIASES: 5
      CUDNN_MH_ATTN_V_BIASES: 6
      CUDNN_MH_ATTN_O_BIASES: 7
  cudnnAttnQueryMap_t:
    versions: [7, 8]
    alias: unsigned

constants:
  CUDNN_SEQDATA_DIM_COUNT: {value: 4}
  CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: {value: 0}
  CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: {value: "(1U << 0)"}
  CUDNN_ATTN_DISABLE_PROJ_BIASES: {value: 0}
  CUDNN_ATTN_ENABLE_PROJ_BIASES: {value: "(1U << 1)"}
  CUDNN_ATTN_WKIND_COUNT: {value: 8}

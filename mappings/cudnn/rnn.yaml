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
    plain:
      sets: rnnDesc
      forms:
        - when: dropoutDesc == 0
          call: miopenSetRNNDescriptor(rnnDesc, hiddenSize, numLayers, inputMode, dirMode, cellMode, biasMode,
            algo, dataType)
      hazards:
        - finding: lost-setting
          unless: same(projSize, hiddenSize) || projSize == hiddenSize
          reason: MIOpen's LSTM has no projection.
          instead: Where the projection is smaller than the hidden size, use the bridge or cells of your own.
        - finding: tensor-form
          if: dataType != CUDNN_DATA_FLOAT && dataType != CUDNN_DATA_HALF
          reason: &types MIOpen's RNN takes only float and half.
          instead: Use float.
        - &masks
          finding: repeated-mask
          unless: dropoutDesc == 0 || dropoutDesc.dropout == 0 || numLayers == 1
          reason: MIOpen's RNN repeats one dropout mask, and drops nothing in an LSTM of 32 steps or more.
          instead: With a rate above 0, run the layers as networks of their own, with a dropout call between
            them.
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
    plain:
      forgets: {mathPrec: miopenFloat, mathType: 0, inputSize: 0, projSize: 0, auxFlags: 0}
  cudnnRNNSetClip_v8:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, cudnnNanPropagation_t clipNanOpt,
      double lclip, double rclip]
    versions: [8, 9]
    differs: MIOpen's LSTM has no clipping. The bridge runs a clipped network step by step, which is slower.
    plain: &clip
      forms:
        - {when: clipMode == CUDNN_RNN_CLIP_NONE, call: miopenStatusSuccess}
      instead: Use the bridge, or cells of your own.
  cudnnRNNSetClip_v9:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, double lclip, double rclip]
    versions: [9]
    differs: MIOpen's LSTM has no clipping. The bridge runs a clipped network step by step, which is slower.
    plain: *clip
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
    plain: miopenStatusSuccess
  cudnnGetRNNTempSpaceSizes:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
      cudnnRNNDataDescriptor_t xDesc, size_t* workSpaceSize, size_t* reserveSpaceSize]
    versions: [8, 9]
    miopen: miopenGetRNNTempSpaceSizes(handle, rnnDesc, xDesc, fwdMode, workSpaceSize, reserveSpaceSize)
    differs: For inference MIOpen leaves the reserve size unwritten, yet its forward call needs the reserve of
      training.
    plain:
      call: miopenGetRNNTempSpaceSizes(handle, rnnDesc, xDesc, miopenRNNTraining, workSpaceSize,
        reserveSpaceSize)
  cudnnGetRNNWeightSpaceSize:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t* weightSpaceSize]
    versions: [8, 9]
    differs: miopenGetRNNParamsSize needs a descriptor of x for the input size.
    plain:
      forms:
        - before:
            - miopenTensorDescriptor_t $x
            - const int $dims[] = {1, (int)rnnDesc.inputSize}
            - miopenCreateTensorDescriptor(&$x)
            - miopenSetTensorDescriptor($x, rnnDesc.dataType, 2, $dims, NULL)
          call: miopenGetRNNParamsSize(handle, rnnDesc, $x, weightSpaceSize, rnnDesc.dataType)
          after: miopenDestroyTensorDescriptor($x)
      instead: Describe one step of the input as a {batch, inputSize} tensor, and call
        `miopenGetRNNParamsSize(handle, rnnDesc, stepDesc, weightSpaceSize, dataType)`.
  cudnnGetRNNWeightParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
      size_t weightSpaceSize, const void* weightSpace, int32_t linLayerID, cudnnTensorDescriptor_t mDesc,
      void** mAddr, cudnnTensorDescriptor_t bDesc, void** bAddr]
    versions: [8, 9]
    differs: MIOpen orders gates and directions differently, and gives offsets through
      miopenGetRNNLayerParamOffset and miopenGetRNNLayerBiasOffset.
      For a part that does not exist the address is NULL, but the descriptor is left as it was;
      cuDNN gives it rank 0.
    plain:
      instead: >-
        Call `miopenGetRNNLayerParamOffset(rnnDesc, pseudoLayer, stepDesc, id, mDesc, &offset)` and
        miopenGetRNNLayerBiasOffset, where stepDesc is a {batch, inputSize} tensor, and add the offsets, in
        elements, to the weights. For id, swap 2 with 3 and 6 with 7 in an LSTM, 0 with 1 and 3 with 4 in a
        GRU.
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
    plain:
      sets: rnnDataDesc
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
    plain:
      hazards:
        - &gates
          finding: rnn-weights
          unless: rnnDesc.cellMode <= CUDNN_RNN_TANH && rnnDesc.dirMode == CUDNN_UNIDIRECTIONAL
          reason: MIOpen orders the gates and directions in the weights, and in their gradient, differently.
          instead: >-
            In every matrix and bias, swap gates 2 and 3 of an LSTM, or 0 and 1 of a GRU. In a bidirectional
            layer, put both directions' input parts before their recurrent parts. miopenGetRNNLayerParamOffset
            and miopenGetRNNLayerBiasOffset give the places.
        - &first_state
          finding: result-differs
          unless: hx != 0 || rnnDesc.biasMode == CUDNN_RNN_NO_BIAS
          reason: If hx is NULL, MIOpen leaves out the recurrent bias of the first step.
          instead: Pass a buffer of zeros in place of a NULL hx.
        - &states_in_place
          finding: result-differs
          unless: apart(hx, hy) && apart(cx, cy)
          reason: MIOpen clears the last states before it reads the first ones, and they may share a buffer.
          instead: Give hy and cy buffers of their own.
        - &cell_descriptor
          finding: result-differs
          if: cDesc == 0
          reason: MIOpen needs a descriptor of the cell state, whatever the cell.
          instead: Pass `hDesc` for it.
        - finding: saved-state
          unless: fwdMode == CUDNN_FWD_MODE_TRAINING || reserveSpace != 0
          reason: miopenRNNForward needs a reserve for inference too.
          instead: Pass one of the size that miopenGetRNNTempSpaceSizes gives for miopenRNNTraining.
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
    plain:
      hazards:
        - *gates
        - *cell_descriptor
        - &relu_at_zero
          finding: result-differs
          if: rnnDesc.cellMode == CUDNN_RNN_RELU
          reason: Where a ReLU cell's input is exactly 0, cuDNN passes the gradient and MIOpen does not.
          instead: If it can be 0, as with zero input and no bias, use the bridge or cells of your own.
        - &gradients_in_place
          finding: result-differs
          unless: apart(dhx, dhy) && apart(dcx, dcy)
          reason: MIOpen clears the first states' gradients before it reads the last ones', and they may share
            a buffer.
          instead: Give dhx and dcx buffers of their own.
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
    plain:
      hazards:
        - *gates
        - *first_state
        - finding: scaling
          unless: zeroed(dweightSpace)
          reason: &overwrites MIOpen overwrites the weights' gradient, where cuDNN adds to it.
          instead: &accumulate To accumulate, pass a scratch buffer and add it to the gradient with
            miopenOpTensor.
  cudnnSetRNNDescriptor_v6:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t cellMode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec]
    versions: [7, 8]
    miopen: miopenSetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction,
      cellMode, miopenRNNwithBias, algo, mathPrec)
    differs: MIOpen's last argument is the type of the data, not of the arithmetic, and must be float or half.
    plain:
      sets: rnnDesc
      implies: {dirMode: direction}
      forms:
        - when: dropoutDesc == 0
          call: miopenSetRNNDescriptor(rnnDesc, hiddenSize, numLayers, inputMode, direction, cellMode,
            miopenRNNwithBias, algo, mathPrec)
      hazards:
        - *masks
        - &precision {finding: tensor-form, if: mathPrec != CUDNN_DATA_FLOAT && mathPrec != CUDNN_DATA_HALF,
          reason: *types, instead: Use float.}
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
    plain: {sets: rnnDesc, call: miopenStatusSuccess}
  cudnnGetRNNMatrixMathType:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t* mType]
    versions: [7, 8]
    plain: {call: miopenStatusSuccess, forgets: {mType: 0}}
  cudnnSetRNNBiasMode:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t biasMode]
    versions: [7, 8]
    differs: MIOpen takes the bias mode in its setter, and has either no bias or both.
    plain:
      forms:
        - {when: biasMode == CUDNN_RNN_DOUBLE_BIAS, call: miopenStatusSuccess}
      instead: Pass the mode to miopenSetRNNDescriptor_V2, in place of miopenRNNwithBias.
  cudnnGetRNNBiasMode:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t* biasMode]
    versions: [7, 8]
    plain: miopenGetRNNDescriptor_V2(rnnDesc, NULL, NULL, NULL, NULL, NULL, NULL, biasMode, NULL, NULL)
  cudnnRNNSetClip:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
      cudnnNanPropagation_t clipNanOpt, double lclip, double rclip]
    versions: [7, 8]
    differs: MIOpen's LSTM has no clipping. The bridge runs a clipped network step by step, which is slower.
    plain: *clip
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
    plain: {before: "*plan = 0", call: miopenStatusSuccess}
  cudnnDestroyPersistentRNNPlan:
    params: [cudnnPersistentRNNPlan_t plan]
    versions: [7, 8]
    plain: miopenStatusSuccess
  cudnnSetPersistentRNNPlan:
    params: [cudnnRNNDescriptor_t rnnDesc, cudnnPersistentRNNPlan_t plan]
    versions: [7, 8]
    differs: MIOpen has no persistent kernels. Every algorithm runs as the standard one.
    plain: miopenStatusSuccess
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
    plain:
      hazards:
        - finding: tensor-form
          unless: dataType == CUDNN_DATA_FLOAT || dataType == rnnDesc.mathPrec
          reason: MIOpen's RNN descriptor holds the type of the data, where cuDNN's holds that of the
            arithmetic.
          instead: Pass `dataType` as the last argument of miopenSetRNNDescriptor_V2.
  cudnnGetRNNLinLayerMatrixParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int pseudoLayer,
      cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc, const void* w, int linLayerID,
      cudnnFilterDescriptor_t linLayerMatDesc, void** linLayerMat]
    versions: [7, 8]
    differs: miopenGetRNNLayerParam copies the matrix instead of pointing to it, and numbers the gates
      differently.
    plain:
      instead: >-
        Call `miopenGetRNNLayerParamOffset(rnnDesc, pseudoLayer, xDesc, id, linLayerMatDesc, &offset)`, and
        add the offset, in elements, to the weights. The descriptor gets two dimensions. For id, swap 2 with 3
        and 6 with 7 in an LSTM, 0 with 1 and 3 with 4 in a GRU.
  cudnnGetRNNLinLayerBiasParams:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int pseudoLayer,
      cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc, const void* w, int linLayerID,
      cudnnFilterDescriptor_t linLayerBiasDesc, void** linLayerBias]
    versions: [7, 8]
    differs: miopenGetRNNLayerBias copies the bias instead of pointing to it, and numbers the gates
      differently.
    plain:
      instead: >-
        Call `miopenGetRNNLayerBiasOffset(rnnDesc, pseudoLayer, xDesc, id, linLayerBiasDesc, &offset)`, and
        add the offset, in elements, to the weights. The descriptor gets one dimension. For id, swap 2 with 3
        and 6 with 7 in an LSTM, 0 with 1 and 3 with 4 in a GRU.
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
    plain: &classic_forward
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW}
      hazards:
        - *gates
        - *first_state
        - *states_in_place
        - finding: result-differs
          if: cxDesc == 0 || cyDesc == 0
          reason: MIOpen needs descriptors of the cell state, whatever the cell.
          instead: Pass `hxDesc` for them.
  cudnnSetRNNPaddingMode:
    params: [cudnnRNNDescriptor_t rnnDesc, unsigned paddingMode]
    versions: [7, 8]
    differs: miopenSetRNNPaddingMode pads the calls that take a descriptor per time step, whereas cuDNN's mode
      permits padded layouts in the Ex calls.
    plain: &padding
      instead: Remove the call. The layout in a sequence descriptor says whether it is padded.
  cudnnGetRNNPaddingMode:
    params: [cudnnRNNDescriptor_t rnnDesc, unsigned* paddingMode]
    versions: [7, 8]
    plain: *padding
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
    plain: &with_sequences
      instead: Call the nearest one, with the size that miopenGetRNNParamsSize gives. In the weights, swap gates
        2 and 3 of an LSTM, or 0 and 1 of a GRU.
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
    plain: *classic_forward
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
    plain:
      takes: *dense
      hazards: [*gates, *relu_at_zero, *gradients_in_place]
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
    plain:
      takes: *dense
      hazards:
        - *gates
        - *first_state
        - {finding: scaling, unless: zeroed(dw), reason: *overwrites, instead: *accumulate}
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
    plain: *with_sequences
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
    plain: *with_sequences
  cudnnRNNBackwardWeightsEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNDataDescriptor_t xDesc,
      const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx, cudnnRNNDataDescriptor_t yDesc,
      const void* y, void* workSpace, size_t workSpaceSizeInBytes, cudnnFilterDescriptor_t dwDesc, void* dw,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
    differs: The nearest call, miopenRNNBackwardWeightsSeqTensor, takes the weights' size instead of their
      descriptor, and orders them differently.
    plain: *with_sequences
  cudnnSetRNNDescriptor:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
      cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
      cudnnRNNMode_t mode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec]
    versions: [7]
    miopen: miopenSetRNNDescriptor_V2(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode,
      miopenRNNwithBias, algo, mathPrec)
    differs: MIOpen's last argument is the type of the data, not of the arithmetic, and must be float or half.
    plain:
      sets: rnnDesc
      implies: {dirMode: direction, cellMode: mode}
      forms:
        - when: dropoutDesc == 0
          call: miopenSetRNNDescriptor(rnnDesc, hiddenSize, numLayers, inputMode, direction, mode,
            miopenRNNwithBias, algo, mathPrec)
      hazards: [*masks, *precision]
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
    plain:
      sets: rnnDesc
      implies: {dirMode: direction, cellMode: mode}
      forms:
        - when: dropoutDesc == 0
          call: miopenSetRNNDescriptor(rnnDesc, hiddenSize, numLayers, inputMode, direction, mode,
            miopenRNNwithBias, miopenRNNdefault, mathPrec)
      hazards: [*masks, *precision]

types:
  cudnnRNNAlgo_t:
    renumbered: true
    plain: {is_choice: true}
    miopen: miopenRNNAlgo_t
    members:
      CUDNN_RNN_ALGO_STANDARD: {value: 0, miopen: miopenRNNdefault}
      CUDNN_RNN_ALGO_PERSIST_STATIC: {value: 1, miopen: miopenRNNdefault}
      CUDNN_RNN_ALGO_PERSIST_DYNAMIC: {value: 2, miopen: miopenRNNdefault}
      CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: {value: 3, miopen: miopenRNNdefault, versions: [8, 9]}
      CUDNN_RNN_ALGO_COUNT: {value: 4, plain: 4}
  cudnnForwardMode_t:
    renumbered: true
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
    renumbered: true
    miopen: miopenRNNBiasMode_t
    members:
      CUDNN_RNN_NO_BIAS: {value: 0, miopen: miopenRNNNoBias}
      CUDNN_RNN_SINGLE_INP_BIAS:
        value: 1
        plain: &single {instead: "Use miopenRNNwithBias, and keep the other bias and its gradient at 0."}
      CUDNN_RNN_DOUBLE_BIAS: {value: 2, miopen: miopenRNNwithBias}
      CUDNN_RNN_SINGLE_REC_BIAS: {value: 3, plain: *single}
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
    plain: int
    members:
      CUDNN_RNN_CLIP_NONE: 0
      CUDNN_RNN_CLIP_MINMAX: 1
  cudnnRNNDataLayout_t:
    renumbered: true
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
    plain: int
    members:
      CUDNN_WGRAD_MODE_ADD: 0
      CUDNN_WGRAD_MODE_SET: 1
  cudnnRNNPaddingMode_t:
    plain: unsigned
    versions: [7, 8]
    alias: unsigned
  cudnnPersistentRNNPlan_t:
    plain: miopenRNNDescriptor_t
    differs: MIOpen has no plans. Under --plain one is a null pointer.
    versions: [7, 8]
    tag: cudnnPersistentRNNPlan

constants:
  CUDNN_RNN_PADDED_IO_DISABLED: {value: 0}
  CUDNN_RNN_PADDED_IO_ENABLED: {value: "(1U << 0)"}

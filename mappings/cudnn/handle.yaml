version: 1
title: Handle, status and version

headers:
  cudnn.h: &header
    miopen: hipify_dnn_bridge.h
    exact_when: always
    plain:
      call: miopen/miopen.h
      before_in_c: typedef struct miopenTensorArgument_t miopenTensorArgument_t; /* miopen.h needs it in C */
  cudnn_adv.h: *header
  cudnn_adv_infer.h: *header
  cudnn_adv_infer_v8.h: *header
  cudnn_adv_train.h: *header
  cudnn_adv_train_v8.h: *header
  cudnn_adv_v9.h: *header
  cudnn_backend.h: *header
  cudnn_backend_v8.h: *header
  cudnn_backend_v9.h: *header
  cudnn_cnn.h: *header
  cudnn_cnn_infer.h: *header
  cudnn_cnn_infer_v8.h: *header
  cudnn_cnn_train.h: *header
  cudnn_cnn_train_v8.h: *header
  cudnn_cnn_v9.h: *header
  cudnn_graph.h: *header
  cudnn_graph_v9.h: *header
  cudnn_ops.h: *header
  cudnn_ops_infer.h: *header
  cudnn_ops_infer_v8.h: *header
  cudnn_ops_train.h: *header
  cudnn_ops_train_v8.h: *header
  cudnn_ops_v9.h: *header
  cudnn_v7.h: *header
  cudnn_v8.h: *header
  cudnn_v9.h: *header
  cudnn_version.h: *header
  cudnn_version_v8.h: *header
  cudnn_version_v9.h: *header

functions:
  cudnnGetVersion:
    params: []
    returns: size_t
    differs: Returns the cuDNN version chosen at translation. miopenGetVersion's 3.x would fail version tests.
    plain: (size_t)$version
  cudnnGetMaxDeviceVersion:
    params: []
    returns: size_t
    versions: [8, 9]
    differs: Returns CUDNN_MAX_DEVICE_VERSION, which says nothing about an AMD GPU.
    plain: (size_t)1210
  cudnnGetCudartVersion:
    params: []
    returns: size_t
    differs: Returns the translated CUDART_VERSION, which says nothing about HIP.
    plain: (size_t)12000
  cudnnGetErrorString:
    params: [cudnnStatus_t status]
    returns: const char*
    miopen: miopenGetErrorString
    exact_when: always
    differs: The strings are the names of MIOpen's statuses.
  cudnnGetLastErrorString:
    params: [char* message, size_t max_size]
    returns: void
    versions: [9]
    differs: Knows of calls that went through the bridge, not of plain MIOpen calls.
    plain: {instead: "MIOpen prints the reason to stderr. Use miopenGetErrorString on the status."}
  cudnnQueryRuntimeError:
    params: [cudnnHandle_t handle, cudnnStatus_t* rstatus, cudnnErrQueryMode_t mode, cudnnRuntimeTag_t* tag]
    differs: Finds no error, since MIOpen has no persistent batch norm that could overflow.
    plain: {before: "*rstatus = miopenStatusSuccess", call: miopenStatusSuccess}
  cudnnGetProperty:
    params: [libraryPropertyType type, int* value]
    differs: Gives the cuDNN version chosen at translation.
    plain:
      forms:
        - {when: "same(type, MAJOR_VERSION)", before: "*value = $major", call: miopenStatusSuccess}
        - {when: "same(type, MINOR_VERSION)", before: "*value = $minor", call: miopenStatusSuccess}
        - {when: "same(type, PATCH_LEVEL)", before: "*value = $patch", call: miopenStatusSuccess}
      instead: Write the number of the cuDNN release that the code was written for.
  cudnnCreate:
    params: [cudnnHandle_t* handle]
    miopen: miopenCreate
    differs: It is created by the bridge, which must destroy it.
  cudnnDestroy:
    params: [cudnnHandle_t handle]
    miopen: miopenDestroy
    differs: The bridge also frees the scratch memory and the caches that it keeps for the handle.
  cudnnSetStream:
    params: [cudnnHandle_t handle, cudaStream_t streamId]
    miopen: miopenSetStream
    exact_when: always
  cudnnGetStream:
    params: [cudnnHandle_t handle, cudaStream_t* streamId]
    miopen: miopenGetStream
    exact_when: always
  cudnnSetCallback:
    params: [unsigned mask, void* udata, cudnnCallback_t fptr]
    differs: >-
      Hears of calls that go through the bridge, not of plain MIOpen calls. Errors give their reason, warnings
      name slow paths, and information messages name the function without its arguments.
    plain: &logging {instead: "Set MIOPEN_ENABLE_LOGGING=1 in the environment."}
  cudnnGetCallback:
    params: [unsigned* mask, void** udata, cudnnCallback_t* fptr]
    plain: *logging
  cudnnGraphVersionCheck: &version_check_9
    params: []
    versions: [9]
    differs: Checks that the MIOpen that was loaded suits the one that the bridge was built for.
    plain: miopenStatusSuccess
  cudnnOpsVersionCheck: *version_check_9
  cudnnAdvVersionCheck: *version_check_9
  cudnnCnnVersionCheck: *version_check_9
  cudnnOpsInferVersionCheck: &version_check_8
    params: []
    versions: [8]
    differs: Checks that the MIOpen that was loaded suits the one that the bridge was built for.
    plain: miopenStatusSuccess
  cudnnOpsTrainVersionCheck: *version_check_8
  cudnnAdvInferVersionCheck: *version_check_8
  cudnnAdvTrainVersionCheck: *version_check_8
  cudnnCnnInferVersionCheck: *version_check_8
  cudnnCnnTrainVersionCheck: *version_check_8

types:
  cudnnHandle_t:
    miopen: miopenHandle_t
    exact_when: always
    tag: cudnnContext
    miopen_tag: miopenHandle
  cudnnStatus_t:
    miopen: miopenStatus_t
    exact_when: always
    members:
      CUDNN_STATUS_SUCCESS: {value: 0, miopen: miopenStatusSuccess}
      CUDNN_STATUS_NOT_INITIALIZED: {value: 1001, miopen: miopenStatusNotInitialized}
      CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: {value: 1002, versions: [9]}
      CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: {value: 1003, versions: [9]}
      CUDNN_STATUS_DEPRECATED: {value: 1004, versions: [9]}
      CUDNN_STATUS_LICENSE_ERROR: 1005
      CUDNN_STATUS_RUNTIME_IN_PROGRESS: 1006
      CUDNN_STATUS_RUNTIME_FP_OVERFLOW: 1007
      CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: {value: 1008, versions: [9]}
      CUDNN_STATUS_BAD_PARAM: {value: 2000, miopen: miopenStatusBadParm}
      CUDNN_STATUS_BAD_PARAM_NULL_POINTER: {value: 2002, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: {value: 2003, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: {value: 2004, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: {value: 2005, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: {value: 2006, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: {value: 2007, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: {value: 2008, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: {value: 2009, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: {value: 2010, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: {value: 2011, versions: [9]}
      CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: {value: 2012, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED: {value: 3000, miopen: miopenStatusNotImplemented}
      CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: {value: 3001, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_SHAPE: {value: 3002, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: {value: 3003, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: {value: 3004, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: {value: 3005, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: {value: 3006, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: {value: 3007, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: {value: 3008, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: {value: 3009, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: {value: 3010, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_PADDING: {value: 3011, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: {value: 3012, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: {value: 3013, versions: [9]}
      CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: {value: 3014, versions: [9]}
      CUDNN_STATUS_INTERNAL_ERROR: {value: 4000, miopen: miopenStatusInternalError}
      CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: {value: 4001, versions: [9]}
      CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: {value: 4002, versions: [9]}
      CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: {value: 4003, versions: [9]}
      CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: {value: 4004, versions: [9]}
      CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: {value: 4005, versions: [9]}
      CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: {value: 4006, versions: [9]}
      CUDNN_STATUS_EXECUTION_FAILED: {value: 5000, miopen: miopenStatusUnknownError}
      CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: {value: 5001, versions: [9]}
      CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: {value: 5002, versions: [9]}
      CUDNN_STATUS_EXECUTION_FAILED_CUDART: {value: 5003, versions: [9]}
      CUDNN_STATUS_EXECUTION_FAILED_CURAND: {value: 5004, versions: [9]}
      CUDNN_STATUS_ALLOC_FAILED: {value: 4003, miopen: miopenStatusAllocFailed}
      CUDNN_STATUS_INVALID_VALUE: {value: 2001, miopen: miopenStatusInvalidValue}
      CUDNN_STATUS_ARCH_MISMATCH: 3007
      CUDNN_STATUS_MAPPING_ERROR: 4006
      CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: 3008
      CUDNN_STATUS_VERSION_MISMATCH: {value: 1002, versions: [8, 9], miopen: miopenStatusVersionMismatch}
  cudnnRuntimeTag_t:
    alias: struct cudnnRuntimeTag_t
    plain: void
  cudnnErrQueryMode_t:
    plain: int
    members:
      CUDNN_ERRQUERY_RAWCODE: 0
      CUDNN_ERRQUERY_NONBLOCKING: 1
      CUDNN_ERRQUERY_BLOCKING: 2
  cudnnSeverity_t:
    members:
      CUDNN_SEV_FATAL: 0
      CUDNN_SEV_ERROR: 1
      CUDNN_SEV_WARNING: 2
      CUDNN_SEV_INFO: 3
  cudnnDebug_t:
    tag: cudnnDebugStruct
    fields: [unsigned cudnn_version, cudnnStatus_t cudnnStatus, unsigned time_sec, unsigned time_usec,
      unsigned time_delta, cudnnHandle_t handle, cudaStream_t stream, unsigned long long pid,
      unsigned long long tid, int cudaDeviceId, "int reserved[15]"]
  cudnnCallback_t:
    alias: void (*)(cudnnSeverity_t, void*, const cudnnDebug_t*, const char*)

constants:
  CUDNN_H_: {value: ""}
  CUDNN_ADV_H_: {value: "", versions: [9]}
  CUDNN_CNN_H_: {value: "", versions: [9]}
  CUDNN_GRAPH_H_: {value: "", versions: [9]}
  CUDNN_OPS_H_: {value: "", versions: [9]}
  CUDNN_ADV_INFER_H_: {value: "", versions: [8]}
  CUDNN_ADV_TRAIN_H_: {value: "", versions: [8]}
  CUDNN_CNN_INFER_H_: {value: "", versions: [8]}
  CUDNN_OPS_INFER_H_: {value: "", versions: [8]}
  CUDNN_OPS_TRAIN_H_: {value: "", versions: [8]}
  CUDNN_BACKEND_H_: {value: "", versions: [9]}
  CUDNN_VERSION_H_: {value: "", versions: [8, 9]}
  CUDNN_MAJOR: {value: "$major"}
  CUDNN_MINOR: {value: "$minor"}
  CUDNN_PATCHLEVEL: {value: "$patch"}
  CUDNN_VERSION: {value: "$version"}
  CUDNN_MAX_SM_MAJOR_NUMBER: {value: 12, versions: [8, 9]}
  CUDNN_MAX_SM_MINOR_NUMBER: {value: 1, versions: [8, 9]}
  CUDNN_MAX_DEVICE_VERSION: {value: "(CUDNN_MAX_SM_MAJOR_NUMBER * 100 + CUDNN_MAX_SM_MINOR_NUMBER * 10)",
    versions: [8, 9]}
  CUDNN_GRAPH_MAJOR: {value: "$major", versions: [9]}
  CUDNN_GRAPH_MINOR: {value: "$minor", versions: [9]}
  CUDNN_GRAPH_PATCH: {value: "$patch", versions: [9]}
  CUDNNWINAPI: {value: ""}
  CUDNN_DEPRECATED: {value: "", versions: [8, 9]}
  CUDNN_DEPRECATED_ENUM: {value: "", versions: [9]}
  CUDNN_STATUS_FULL_ERROR_CODE:
    params: [category, specific]
    unsupported: A ported program has MIOpen's statuses, which are not built from a category and a number.
    instead: Name the status.
    versions: [9]
  CUDNN_STATUS_CATEGORY:
    params: [status]
    value: >-
      ((status) == CUDNN_STATUS_INVALID_VALUE ? CUDNN_STATUS_BAD_PARAM :
      (status) == CUDNN_STATUS_ALLOC_FAILED ? CUDNN_STATUS_INTERNAL_ERROR : (status))
    versions: [9]
  CUDNN_STATUS_SPECIFIC_ERROR:
    params: [status]
    value: "((status) == CUDNN_STATUS_INVALID_VALUE ? 1 : (status) == CUDNN_STATUS_ALLOC_FAILED ? 3 : 0)"
    versions: [9]
  CUDNN_SEV_ERROR_EN: {value: "(1U << CUDNN_SEV_ERROR)"}
  CUDNN_SEV_WARNING_EN: {value: "(1U << CUDNN_SEV_WARNING)"}
  CUDNN_SEV_INFO_EN: {value: "(1U << CUDNN_SEV_INFO)"}
  CUDNN_OPS_MAJOR: {value: "$major", versions: [9]}
  CUDNN_OPS_MINOR: {value: "$minor", versions: [9]}
  CUDNN_OPS_PATCH: {value: "$patch", versions: [9]}
  CUDNN_ADV_MAJOR: {value: "$major", versions: [9]}
  CUDNN_ADV_MINOR: {value: "$minor", versions: [9]}
  CUDNN_ADV_PATCH: {value: "$patch", versions: [9]}
  CUDNN_CNN_MAJOR: {value: "$major", versions: [9]}
  CUDNN_CNN_MINOR: {value: "$minor", versions: [9]}
  CUDNN_CNN_PATCH: {value: "$patch", versions: [9]}
  CUDNN_SM_50: {value: 500, versions: [8]}
  CUDNN_SM_52: {value: 520, versions: [8]}
  CUDNN_SM_53: {value: 530, versions: [8]}
  CUDNN_SM_60: {value: 600, versions: [8]}
  CUDNN_SM_61: {value: 610, versions: [8]}
  CUDNN_SM_62: {value: 620, versions: [8]}
  CUDNN_SM_70: {value: 700, versions: [8]}
  CUDNN_SM_72: {value: 720, versions: [8]}
  CUDNN_SM_75: {value: 750, versions: [8]}
  CUDNN_SM_80: {value: 800, versions: [8]}
  CUDNN_SM_86: {value: 860, versions: [8]}
  CUDNN_SM_87: {value: 870, versions: [8]}
  CUDNN_SM_89: {value: 890, versions: [8]}
  CUDNN_SM_90: {value: 900, versions: [8]}
  CUDNN_SM_9X_END: {value: 999, versions: [8]}
  CUDNN_MIN_DEVICE_VERSION: {value: "CUDNN_SM_50", versions: [8]}
  CUDNN_OPS_INFER_MAJOR: {value: "$major", versions: [8]}
  CUDNN_OPS_INFER_MINOR: {value: "$minor", versions: [8]}
  CUDNN_OPS_INFER_PATCH: {value: "$patch", versions: [8]}
  CUDNN_OPS_TRAIN_MAJOR: {value: "$major", versions: [8]}
  CUDNN_OPS_TRAIN_MINOR: {value: "$minor", versions: [8]}
  CUDNN_OPS_TRAIN_PATCH: {value: "$patch", versions: [8]}
  CUDNN_ADV_INFER_MAJOR: {value: "$major", versions: [8]}
  CUDNN_ADV_INFER_MINOR: {value: "$minor", versions: [8]}
  CUDNN_ADV_INFER_PATCH: {value: "$patch", versions: [8]}
  CUDNN_ADV_TRAIN_MAJOR: {value: "$major", versions: [8]}
  CUDNN_ADV_TRAIN_MINOR: {value: "$minor", versions: [8]}
  CUDNN_ADV_TRAIN_PATCH: {value: "$patch", versions: [8]}
  CUDNN_CNN_INFER_MAJOR: {value: "$major", versions: [8]}
  CUDNN_CNN_INFER_MINOR: {value: "$minor", versions: [8]}
  CUDNN_CNN_INFER_PATCH: {value: "$patch", versions: [8]}
  CUDNN_CNN_TRAIN_MAJOR: {value: "$major", versions: [8]}
  CUDNN_CNN_TRAIN_MINOR: {value: "$minor", versions: [8]}
  CUDNN_CNN_TRAIN_PATCH: {value: "$patch", versions: [8]}

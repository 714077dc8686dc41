version: 1
title: CUDA driver

headers:
  cuda.h: {hip: hip/hip_runtime.h, needs: hipify_dnn_driver.h}

functions:
  cuArray3DCreate: hipArray3DCreate
  cuArray3DCreate_v2: hipArray3DCreate
  cuArray3DGetDescriptor: hipArray3DGetDescriptor
  cuArray3DGetDescriptor_v2: hipArray3DGetDescriptor
  cuArrayCreate: hipArrayCreate
  cuArrayCreate_v2: hipArrayCreate
  cuArrayDestroy: hipArrayDestroy
  cuArrayGetDescriptor: hipArrayGetDescriptor
  cuArrayGetDescriptor_v2: hipArrayGetDescriptor
  cuCtxCreate:
    hip: hipCtxCreate
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuCtxCreate_v2: hipCtxCreate
  cuCtxDestroy: hipCtxDestroy
  cuCtxDestroy_v2: hipCtxDestroy
  cuCtxDisablePeerAccess: hipCtxDisablePeerAccess
  cuCtxEnablePeerAccess: hipCtxEnablePeerAccess
  cuCtxGetCacheConfig: hipCtxGetCacheConfig
  cuCtxGetCurrent: hipCtxGetCurrent
  cuCtxGetDevice: hipCtxGetDevice
  cuCtxGetFlags: hipCtxGetFlags
  cuCtxGetLimit: hipDeviceGetLimit
  cuCtxGetSharedMemConfig: hipCtxGetSharedMemConfig
  cuCtxGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cuCtxPopCurrent: hipCtxPopCurrent
  cuCtxPopCurrent_v2: hipCtxPopCurrent
  cuCtxPushCurrent: hipCtxPushCurrent
  cuCtxPushCurrent_v2: hipCtxPushCurrent
  cuCtxSetCacheConfig: hipCtxSetCacheConfig
  cuCtxSetCurrent: hipCtxSetCurrent
  cuCtxSetLimit: hipDeviceSetLimit
  cuCtxSetSharedMemConfig: hipCtxSetSharedMemConfig
  cuCtxSynchronize: hipDeviceSynchronize
  cuDestroyExternalMemory: hipDestroyExternalMemory
  cuDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cuDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cuDeviceComputeCapability:
    hip: hipifyDnnDeviceComputeCapability
    needs: hipify_dnn_cuda.h
    plain: hipDeviceComputeCapability
    differs: Gives the warp size and the compute capability that translated device code assumes.
  cuDeviceGet: hipDeviceGet
  cuDeviceGetAttribute:
    hip: hipifyDnnDeviceGetAttribute
    needs: hipify_dnn_cuda.h
    plain: hipDeviceGetAttribute
    differs: Gives the warp size and the compute capability that translated device code assumes.
  cuDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cuDeviceGetCount: hipGetDeviceCount
  cuDeviceGetDefaultMemPool: hipDeviceGetDefaultMemPool
  cuDeviceGetMemPool: hipDeviceGetMemPool
  cuDeviceGetName: hipDeviceGetName
  cuDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cuDeviceGetUuid: hipDeviceGetUuid
  cuDeviceGetUuid_v2: hipDeviceGetUuid
  cuDeviceGraphMemTrim: hipDeviceGraphMemTrim
  cuDevicePrimaryCtxGetState: hipDevicePrimaryCtxGetState
  cuDevicePrimaryCtxRelease: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxRelease_v2: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxReset: hipDevicePrimaryCtxReset
  cuDevicePrimaryCtxReset_v2: hipDevicePrimaryCtxReset
  cuDevicePrimaryCtxRetain: hipDevicePrimaryCtxRetain
  cuDevicePrimaryCtxSetFlags: hipDevicePrimaryCtxSetFlags
  cuDevicePrimaryCtxSetFlags_v2: hipDevicePrimaryCtxSetFlags
  cuDeviceSetMemPool: hipDeviceSetMemPool
  cuDeviceTotalMem: hipDeviceTotalMem
  cuDeviceTotalMem_v2: hipDeviceTotalMem
  cuDriverGetVersion:
    params: [version]
    hip: hipifyDnnGetCudaVersion
    needs: hipify_dnn_cuda.h
    plain: (*version = 12000, hipSuccess)
    differs: Gives the CUDA release that version tests see, since HIP numbers its own releases differently.
  cuEventCreate: hipEventCreateWithFlags
  cuEventDestroy: hipEventDestroy
  cuEventDestroy_v2: hipEventDestroy
  cuEventElapsedTime: hipEventElapsedTime
  cuEventElapsedTime_v2: hipEventElapsedTime
  cuEventQuery: hipEventQuery
  cuEventRecord: hipEventRecord
  cuEventRecordWithFlags: hipEventRecordWithFlags
  cuEventSynchronize: hipEventSynchronize
  cuExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cuExternalMemoryGetMappedMipmappedArray: hipExternalMemoryGetMappedMipmappedArray
  cuFuncGetAttribute: hipFuncGetAttribute
  cuGetErrorName: hipDrvGetErrorName
  cuGetErrorString: hipDrvGetErrorString
  cuGetProcAddress: hipGetProcAddress
  cuGetProcAddress_v2: hipGetProcAddress
  cuGraphAddBatchMemOpNode: hipGraphAddBatchMemOpNode
  cuGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cuGraphAddDependencies:
    hip: hipGraphAddDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuGraphAddEmptyNode: hipGraphAddEmptyNode
  cuGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cuGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cuGraphAddHostNode: hipGraphAddHostNode
  cuGraphAddMemAllocNode: hipGraphAddMemAllocNode
  cuGraphAddMemFreeNode: hipGraphAddMemFreeNode
  cuGraphAddNode:
    hip: hipGraphAddNode
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuGraphBatchMemOpNodeGetParams: hipGraphBatchMemOpNodeGetParams
  cuGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cuGraphClone: hipGraphClone
  cuGraphCreate: hipGraphCreate
  cuGraphDebugDotPrint: hipGraphDebugDotPrint
  cuGraphDestroy: hipGraphDestroy
  cuGraphDestroyNode: hipGraphDestroyNode
  cuGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cuGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cuGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cuGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cuGraphExecBatchMemOpNodeSetParams: hipGraphExecBatchMemOpNodeSetParams
  cuGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cuGraphExecDestroy: hipGraphExecDestroy
  cuGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cuGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cuGraphExecGetFlags:
    params: [graph, flags]
    hip: hipGraphExecGetFlags(graph, (unsigned long long*)flags)
  cuGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cuGraphExecNodeSetParams: hipGraphExecNodeSetParams
  cuGraphGetEdges:
    hip: hipGraphGetEdges
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuGraphGetNodes: hipGraphGetNodes
  cuGraphGetRootNodes: hipGraphGetRootNodes
  cuGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cuGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cuGraphicsMapResources: hipGraphicsMapResources
  cuGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cuGraphicsResourceGetMappedPointer_v2: hipGraphicsResourceGetMappedPointer
  cuGraphicsSubResourceGetMappedArray: hipGraphicsSubResourceGetMappedArray
  cuGraphicsUnmapResources: hipGraphicsUnmapResources
  cuGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cuGraphInstantiate_v2: hipGraphInstantiate
  cuGraphInstantiateWithFlags: hipGraphInstantiateWithFlags
  cuGraphInstantiateWithParams: hipGraphInstantiateWithParams
  cuGraphKernelNodeCopyAttributes: hipGraphKernelNodeCopyAttributes
  cuGraphKernelNodeGetAttribute: hipGraphKernelNodeGetAttribute
  cuGraphKernelNodeSetAttribute: hipGraphKernelNodeSetAttribute
  cuGraphLaunch: hipGraphLaunch
  cuGraphMemAllocNodeGetParams: hipGraphMemAllocNodeGetParams
  cuGraphNodeFindInClone: hipGraphNodeFindInClone
  cuGraphNodeGetDependencies:
    hip: hipGraphNodeGetDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuGraphNodeGetDependentNodes:
    hip: hipGraphNodeGetDependentNodes
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuGraphNodeGetEnabled: hipGraphNodeGetEnabled
  cuGraphNodeGetType: hipGraphNodeGetType
  cuGraphNodeSetEnabled: hipGraphNodeSetEnabled
  cuGraphNodeSetParams: hipGraphNodeSetParams
  cuGraphReleaseUserObject: hipGraphReleaseUserObject
  cuGraphRemoveDependencies:
    hip: hipGraphRemoveDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuGraphRetainUserObject: hipGraphRetainUserObject
  cuGraphUpload: hipGraphUpload
  cuImportExternalMemory: hipImportExternalMemory
  cuImportExternalSemaphore: hipImportExternalSemaphore
  cuInit: hipInit
  cuIpcCloseMemHandle: hipIpcCloseMemHandle
  cuIpcGetEventHandle: hipIpcGetEventHandle
  cuIpcGetMemHandle: hipIpcGetMemHandle
  cuIpcOpenEventHandle: hipIpcOpenEventHandle
  cuIpcOpenMemHandle: hipIpcOpenMemHandle
  cuIpcOpenMemHandle_v2: hipIpcOpenMemHandle
  cuKernelGetLibrary:
    hip: hipKernelGetLibrary
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuKernelGetName:
    hip: hipKernelGetName
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuLaunchCooperativeKernel: hipModuleLaunchCooperativeKernel
  cuLaunchCooperativeKernelMultiDevice: hipLaunchCooperativeKernelMultiDevice
  cuLaunchHostFunc: hipLaunchHostFunc
  cuLaunchKernel: hipModuleLaunchKernel
  cuLaunchKernelEx:
    hip: hipDrvLaunchKernelEx
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuLibraryEnumerateKernels:
    hip: hipLibraryEnumerateKernels
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuLibraryGetKernel:
    hip: hipLibraryGetKernel
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuLibraryGetKernelCount:
    hip: hipLibraryGetKernelCount
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuLibraryLoadData:
    hip: hipLibraryLoadData
    warning: ROCm 7.2 has this, and 6.4 does not.
    error: HIP loads AMD code objects; it cannot load PTX or a cubin.
      Build the module with hipcc --genco.
  cuLibraryLoadFromFile:
    hip: hipLibraryLoadFromFile
    warning: ROCm 7.2 has this, and 6.4 does not.
    error: HIP loads AMD code objects; it cannot load PTX or a cubin.
      Build the module with hipcc --genco.
  cuLibraryUnload:
    hip: hipLibraryUnload
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuLinkAddData: hipLinkAddData
  cuLinkAddData_v2: hipLinkAddData
  cuLinkAddFile: hipLinkAddFile
  cuLinkAddFile_v2: hipLinkAddFile
  cuLinkComplete: hipLinkComplete
  cuLinkCreate: hipLinkCreate
  cuLinkCreate_v2: hipLinkCreate
  cuLinkDestroy: hipLinkDestroy
  cuMemAddressFree: hipMemAddressFree
  cuMemAddressReserve: hipMemAddressReserve
  cuMemAdvise:
    hip: hipMemAdvise
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuMemAdvise_v2:
    hip: hipMemAdvise_v2
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemAlloc: hipMalloc
  cuMemAlloc_v2: hipMalloc
  cuMemAllocAsync: hipMallocAsync
  cuMemAllocHost:
    params: [ptr, size]
    hip: hipHostMalloc(ptr, size, hipHostMallocDefault)
  cuMemAllocHost_v2:
    params: [ptr, size]
    hip: hipHostMalloc(ptr, size, hipHostMallocDefault)
  cuMemAllocManaged: hipMallocManaged
  cuMemAllocPitch: hipMemAllocPitch
  cuMemAllocPitch_v2: hipMemAllocPitch
  cuMemGetHandleForAddressRange:
    hip: hipMemGetHandleForAddressRange
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemPrefetchAsync_v2:
    hip: hipMemPrefetchAsync_v2
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemcpy:
    params: [dst, src, size]
    hip: hipMemcpy(dst, src, size, hipMemcpyDefault)
  cuMemcpy3DBatchAsync:
    hip: hipMemcpy3DBatchAsync
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemcpyAsync:
    params: [dst, src, size, stream]
    hip: hipMemcpyAsync(dst, src, size, hipMemcpyDefault, stream)
  cuMemcpyAtoA: hipMemcpyAtoA
  cuMemcpyAtoA_v2: hipMemcpyAtoA
  cuMemcpyAtoD: hipMemcpyAtoD
  cuMemcpyAtoD_v2: hipMemcpyAtoD
  cuMemcpyAtoH: hipMemcpyAtoH
  cuMemcpyAtoH_v2: hipMemcpyAtoH
  cuMemcpyAtoHAsync: hipMemcpyAtoHAsync
  cuMemcpyAtoHAsync_v2: hipMemcpyAtoHAsync
  cuMemcpyBatchAsync:
    hip: hipMemcpyBatchAsync
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemcpyDtoA: hipMemcpyDtoA
  cuMemcpyDtoA_v2: hipMemcpyDtoA
  cuMemcpyDtoD: hipMemcpyDtoD
  cuMemcpyDtoD_v2: hipMemcpyDtoD
  cuMemcpyDtoDAsync: hipMemcpyDtoDAsync
  cuMemcpyDtoDAsync_v2: hipMemcpyDtoDAsync
  cuMemcpyDtoH: hipMemcpyDtoH
  cuMemcpyDtoH_v2: hipMemcpyDtoH
  cuMemcpyDtoHAsync: hipMemcpyDtoHAsync
  cuMemcpyDtoHAsync_v2: hipMemcpyDtoHAsync
  cuMemcpyHtoA: hipMemcpyHtoA
  cuMemcpyHtoA_v2: hipMemcpyHtoA
  cuMemcpyHtoAAsync: hipMemcpyHtoAAsync
  cuMemcpyHtoAAsync_v2: hipMemcpyHtoAAsync
  cuMemcpyHtoD:
    params: [dst, src, size]
    hip: hipMemcpy(dst, src, size, hipMemcpyHostToDevice)
  cuMemcpyHtoD_v2:
    params: [dst, src, size]
    hip: hipMemcpy(dst, src, size, hipMemcpyHostToDevice)
  cuMemcpyHtoDAsync:
    params: [dst, src, size, stream]
    hip: hipMemcpyAsync(dst, src, size, hipMemcpyHostToDevice, stream)
  cuMemcpyHtoDAsync_v2:
    params: [dst, src, size, stream]
    hip: hipMemcpyAsync(dst, src, size, hipMemcpyHostToDevice, stream)
  cuMemCreate: hipMemCreate
  cuMemExportToShareableHandle: hipMemExportToShareableHandle
  cuMemFree: hipFree
  cuMemFree_v2: hipFree
  cuMemFreeAsync: hipFreeAsync
  cuMemFreeHost: hipHostFree
  cuMemGetAccess: hipMemGetAccess
  cuMemGetAddressRange: hipMemGetAddressRange
  cuMemGetAddressRange_v2: hipMemGetAddressRange
  cuMemGetAllocationGranularity: hipMemGetAllocationGranularity
  cuMemGetAllocationPropertiesFromHandle: hipMemGetAllocationPropertiesFromHandle
  cuMemGetInfo: hipMemGetInfo
  cuMemGetInfo_v2: hipMemGetInfo
  cuMemHostAlloc: hipHostMalloc
  cuMemHostGetDevicePointer: hipHostGetDevicePointer
  cuMemHostGetDevicePointer_v2: hipHostGetDevicePointer
  cuMemHostRegister: hipHostRegister
  cuMemHostRegister_v2: hipHostRegister
  cuMemHostUnregister: hipHostUnregister
  cuMemImportFromShareableHandle: hipMemImportFromShareableHandle
  cuMemMap: hipMemMap
  cuMemMapArrayAsync: hipMemMapArrayAsync
  cuMemPoolCreate: hipMemPoolCreate
  cuMemPoolDestroy: hipMemPoolDestroy
  cuMemPoolExportPointer: hipMemPoolExportPointer
  cuMemPoolExportToShareableHandle: hipMemPoolExportToShareableHandle
  cuMemPoolGetAccess: hipMemPoolGetAccess
  cuMemPoolGetAttribute: hipMemPoolGetAttribute
  cuMemPoolImportFromShareableHandle: hipMemPoolImportFromShareableHandle
  cuMemPoolImportPointer: hipMemPoolImportPointer
  cuMemPoolSetAccess: hipMemPoolSetAccess
  cuMemPoolSetAttribute: hipMemPoolSetAttribute
  cuMemPoolTrimTo: hipMemPoolTrimTo
  cuMemPrefetchAsync:
    hip: hipMemPrefetchAsync
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuMemRangeGetAttribute: hipMemRangeGetAttribute
  cuMemRangeGetAttributes: hipMemRangeGetAttributes
  cuMemRelease: hipMemRelease
  cuMemRetainAllocationHandle: hipMemRetainAllocationHandle
  cuMemSetAccess: hipMemSetAccess
  cuMemsetD16: hipMemsetD16
  cuMemsetD16_v2: hipMemsetD16
  cuMemsetD16Async: hipMemsetD16Async
  cuMemsetD2D16:
    hip: hipMemsetD2D16
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D16Async:
    hip: hipMemsetD2D16Async
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D16_v2:
    hip: hipMemsetD2D16
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D32:
    hip: hipMemsetD2D32
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D32Async:
    hip: hipMemsetD2D32Async
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D32_v2:
    hip: hipMemsetD2D32
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D8:
    hip: hipMemsetD2D8
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D8Async:
    hip: hipMemsetD2D8Async
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD2D8_v2:
    hip: hipMemsetD2D8
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuMemsetD32: hipMemsetD32
  cuMemsetD32_v2: hipMemsetD32
  cuMemsetD32Async: hipMemsetD32Async
  cuMemsetD8: hipMemsetD8
  cuMemsetD8_v2: hipMemsetD8
  cuMemsetD8Async: hipMemsetD8Async
  cuMemUnmap: hipMemUnmap
  cuMipmappedArrayDestroy: hipMipmappedArrayDestroy
  cuMipmappedArrayGetLevel: hipMipmappedArrayGetLevel
  cuModuleGetFunction: hipModuleGetFunction
  cuModuleGetFunctionCount:
    hip: hipModuleGetFunctionCount
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuModuleGetGlobal: hipModuleGetGlobal
  cuModuleGetGlobal_v2: hipModuleGetGlobal
  cuModuleGetTexRef: hipModuleGetTexRef
  cuModuleLoad:
    hip: hipModuleLoad
    error: HIP loads AMD code objects; it cannot load PTX or a cubin. Build the module with hipcc --genco.
  cuModuleLoadData:
    hip: hipModuleLoadData
    error: HIP loads AMD code objects; it cannot load PTX or a cubin. Build the module with hipcc --genco.
  cuModuleLoadDataEx:
    hip: hipModuleLoadDataEx
    error: HIP loads AMD code objects; it cannot load PTX or a cubin. Build the module with hipcc --genco.
  cuModuleLoadFatBinary:
    hip: hipModuleLoadFatBinary
    warning: ROCm 7.2 has this, and 6.4 does not.
    error: HIP loads AMD code objects; it cannot load PTX or a cubin.
      Build the module with hipcc --genco.
  cuModuleUnload: hipModuleUnload
  cuOccupancyAvailableDynamicSMemPerBlock:
    hip: hipOccupancyAvailableDynamicSMemPerBlock
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuOccupancyMaxActiveBlocksPerMultiprocessor: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cuPointerGetAttribute: hipPointerGetAttribute
  cuPointerGetAttributes: hipDrvPointerGetAttributes
  cuPointerSetAttribute: hipPointerSetAttribute
  cuSignalExternalSemaphoresAsync: hipSignalExternalSemaphoresAsync
  cuStreamAddCallback: hipStreamAddCallback
  cuStreamAttachMemAsync: hipStreamAttachMemAsync
  cuStreamBatchMemOp: hipStreamBatchMemOp
  cuStreamBatchMemOp_v2: hipStreamBatchMemOp
  cuStreamBeginCapture: hipStreamBeginCapture
  cuStreamBeginCapture_v2: hipStreamBeginCapture
  cuStreamBeginCaptureToGraph: hipStreamBeginCaptureToGraph
  cuStreamCopyAttributes:
    hip: hipStreamCopyAttributes
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuStreamCreate: hipStreamCreateWithFlags
  cuStreamCreateWithPriority: hipStreamCreateWithPriority
  cuStreamDestroy: hipStreamDestroy
  cuStreamDestroy_v2: hipStreamDestroy
  cuStreamEndCapture: hipStreamEndCapture
  cuStreamGetAttribute:
    hip: hipStreamGetAttribute
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuStreamGetCaptureInfo_v2:
    params: [stream, status, id, graph, dependencies, count]
    hip: hipStreamGetCaptureInfo_v2(stream, status, (unsigned long long*)id, graph, dependencies, count)
  cuStreamGetDevice: hipStreamGetDevice
  cuStreamGetFlags: hipStreamGetFlags
  cuStreamGetId:
    hip: hipStreamGetId
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuStreamGetPriority: hipStreamGetPriority
  cuStreamIsCapturing: hipStreamIsCapturing
  cuStreamQuery: hipStreamQuery
  cuStreamSetAttribute:
    hip: hipStreamSetAttribute
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuStreamSynchronize: hipStreamSynchronize
  cuStreamUpdateCaptureDependencies:
    hip: hipStreamUpdateCaptureDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cuStreamWaitEvent: hipStreamWaitEvent
  cuStreamWaitValue32: hipStreamWaitValue32
  cuStreamWaitValue32_v2: hipStreamWaitValue32
  cuStreamWaitValue64: hipStreamWaitValue64
  cuStreamWaitValue64_v2: hipStreamWaitValue64
  cuStreamWriteValue32: hipStreamWriteValue32
  cuStreamWriteValue32_v2: hipStreamWriteValue32
  cuStreamWriteValue64: hipStreamWriteValue64
  cuStreamWriteValue64_v2: hipStreamWriteValue64
  cuTexObjectCreate: hipTexObjectCreate
  cuTexObjectDestroy: hipTexObjectDestroy
  cuTexObjectGetResourceDesc: hipTexObjectGetResourceDesc
  cuTexObjectGetResourceViewDesc: hipTexObjectGetResourceViewDesc
  cuTexObjectGetTextureDesc: hipTexObjectGetTextureDesc
  cuTexRefGetAddress: hipTexRefGetAddress
  cuTexRefGetAddress_v2: hipTexRefGetAddress
  cuTexRefGetArray: hipTexRefGetArray
  cuTexRefGetBorderColor: hipTexRefGetBorderColor
  cuTexRefGetFlags: hipTexRefGetFlags
  cuTexRefGetFormat: hipTexRefGetFormat
  cuTexRefGetMaxAnisotropy: hipTexRefGetMaxAnisotropy
  cuTexRefGetMipmapLevelBias: hipTexRefGetMipmapLevelBias
  cuTexRefGetMipmapLevelClamp: hipTexRefGetMipmapLevelClamp
  cuTexRefGetMipmappedArray: hipTexRefGetMipMappedArray
  cuTexRefSetAddress: hipTexRefSetAddress
  cuTexRefSetAddress2D: hipTexRefSetAddress2D
  cuTexRefSetAddress2D_v3: hipTexRefSetAddress2D
  cuTexRefSetAddress_v2: hipTexRefSetAddress
  cuTexRefSetArray: hipTexRefSetArray
  cuTexRefSetBorderColor: hipTexRefSetBorderColor
  cuTexRefSetFlags: hipTexRefSetFlags
  cuTexRefSetFormat: hipTexRefSetFormat
  cuTexRefSetMaxAnisotropy: hipTexRefSetMaxAnisotropy
  cuTexRefSetMipmapLevelBias: hipTexRefSetMipmapLevelBias
  cuTexRefSetMipmapLevelClamp: hipTexRefSetMipmapLevelClamp
  cuTexRefSetMipmappedArray: hipTexRefSetMipmappedArray
  cuThreadExchangeStreamCaptureMode: hipThreadExchangeStreamCaptureMode
  cuUserObjectCreate: hipUserObjectCreate
  cuUserObjectRelease: hipUserObjectRelease
  cuUserObjectRetain: hipUserObjectRetain
  cuWaitExternalSemaphoresAsync: hipWaitExternalSemaphoresAsync

types:
  CUDA_MEMCPY3D_BATCH_OP:
    hip: hipMemcpy3DBatchOp
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUDA_MEMCPY3D_BATCH_OP_st:
    hip: hipMemcpy3DBatchOp
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUDA_MEMCPY3D_BATCH_OP_v1:
    hip: hipMemcpy3DBatchOp
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUaccessPolicyWindow: hipAccessPolicyWindow
  CUaccessPolicyWindow_st: hipAccessPolicyWindow
  CUaccessPolicyWindow_v1: hipAccessPolicyWindow
  CUaccessProperty: hipAccessProperty
  CUaccessProperty_enum: hipAccessProperty
  CUaddress_mode: HIPaddress_mode
  CUaddress_mode_enum: HIPaddress_mode
  CUarray: hipArray_t
  CUarray_format: hipArray_Format
  CUarray_format_enum: hipArray_Format
  CUarray_st: hipArray
  CUarrayMapInfo: hipArrayMapInfo
  CUarrayMapInfo_st: hipArrayMapInfo
  CUarrayMapInfo_v1: hipArrayMapInfo
  CUarraySparseSubresourceType: hipArraySparseSubresourceType
  CUarraySparseSubresourceType_enum: hipArraySparseSubresourceType
  CUcomputemode: hipComputeMode
  CUcomputemode_enum: hipComputeMode
  CUcontext: hipCtx_t
  CUctx_st: ihipCtx_t
  CUDA_ARRAY3D_DESCRIPTOR: HIP_ARRAY3D_DESCRIPTOR
  CUDA_ARRAY3D_DESCRIPTOR_st: HIP_ARRAY3D_DESCRIPTOR
  CUDA_ARRAY3D_DESCRIPTOR_v2: HIP_ARRAY3D_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR: HIP_ARRAY_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR_st: HIP_ARRAY_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR_v2: HIP_ARRAY_DESCRIPTOR
  CUDA_BATCH_MEM_OP_NODE_PARAMS: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st: hipBatchMemOpNodeParams
  CUDA_CHILD_GRAPH_NODE_PARAMS:
    hip: hipChildGraphNodeParams
    lacks: [ownership]
  CUDA_CHILD_GRAPH_NODE_PARAMS_st:
    hip: hipChildGraphNodeParams
    lacks: [ownership]
  CUDA_EVENT_RECORD_NODE_PARAMS: hipEventRecordNodeParams
  CUDA_EVENT_RECORD_NODE_PARAMS_st: hipEventRecordNodeParams
  CUDA_EVENT_WAIT_NODE_PARAMS: hipEventWaitNodeParams
  CUDA_EVENT_WAIT_NODE_PARAMS_st: hipEventWaitNodeParams
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC: hipExternalMemoryBufferDesc
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st: hipExternalMemoryBufferDesc_st
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1: hipExternalMemoryBufferDesc
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC: hipExternalMemoryHandleDesc
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st: hipExternalMemoryHandleDesc_st
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1: hipExternalMemoryHandleDesc
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC:
    hip: hipExternalMemoryMipmappedArrayDesc
    lacks: [arrayDesc]
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st:
    hip: hipExternalMemoryMipmappedArrayDesc_st
    lacks: [arrayDesc]
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1:
    hip: hipExternalMemoryMipmappedArrayDesc
    lacks: [arrayDesc]
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC: hipExternalSemaphoreHandleDesc
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st: hipExternalSemaphoreHandleDesc_st
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1: hipExternalSemaphoreHandleDesc
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS: hipExternalSemaphoreSignalParams
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st: hipExternalSemaphoreSignalParams_st
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1: hipExternalSemaphoreSignalParams
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS: hipExternalSemaphoreWaitParams
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st: hipExternalSemaphoreWaitParams_st
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1: hipExternalSemaphoreWaitParams
  CUDA_GRAPH_INSTANTIATE_PARAMS:
    hip: hipGraphInstantiateParams
    lacks: [hErrNode_out, hUploadStream]
  CUDA_GRAPH_INSTANTIATE_PARAMS_st:
    hip: hipGraphInstantiateParams
    lacks: [hErrNode_out, hUploadStream]
  CUDA_HOST_NODE_PARAMS: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_st: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_v1: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_v2: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_v2_st: hipHostNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v1: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v2: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st: hipMemAllocNodeParams
  CUDA_MEM_FREE_NODE_PARAMS: hipMemFreeNodeParams
  CUDA_MEM_FREE_NODE_PARAMS_st: hipMemFreeNodeParams
  CUDA_MEMCPY2D: hip_Memcpy2D
  CUDA_MEMCPY2D_st: hip_Memcpy2D
  CUDA_MEMCPY2D_v2: hip_Memcpy2D
  CUDA_MEMCPY3D: HIP_MEMCPY3D
  CUDA_MEMCPY3D_st: HIP_MEMCPY3D
  CUDA_MEMCPY3D_v2: HIP_MEMCPY3D
  CUDA_MEMCPY_NODE_PARAMS:
    hip: hipMemcpyNodeParams
    lacks: [copyCtx]
  CUDA_MEMCPY_NODE_PARAMS_st:
    hip: hipMemcpyNodeParams
    lacks: [copyCtx]
  CUDA_MEMSET_NODE_PARAMS:
    hip: hipMemsetParams
    reordered: true
  CUDA_MEMSET_NODE_PARAMS_st:
    hip: hipMemsetParams
    reordered: true
  CUDA_MEMSET_NODE_PARAMS_v1:
    hip: hipMemsetParams
    reordered: true
  CUDA_MEMSET_NODE_PARAMS_v2:
    hip: hipMemsetParams
    reordered: true
    lacks: [ctx]
  CUDA_MEMSET_NODE_PARAMS_v2_st:
    hip: hipMemsetParams
    reordered: true
    lacks: [ctx]
  CUDA_RESOURCE_DESC: HIP_RESOURCE_DESC
  CUDA_RESOURCE_DESC_st: HIP_RESOURCE_DESC_st
  CUDA_RESOURCE_DESC_v1: HIP_RESOURCE_DESC
  CUDA_RESOURCE_VIEW_DESC: HIP_RESOURCE_VIEW_DESC
  CUDA_RESOURCE_VIEW_DESC_st: HIP_RESOURCE_VIEW_DESC_st
  CUDA_RESOURCE_VIEW_DESC_v1: HIP_RESOURCE_VIEW_DESC
  CUDA_TEXTURE_DESC: HIP_TEXTURE_DESC
  CUDA_TEXTURE_DESC_st: HIP_TEXTURE_DESC_st
  CUDA_TEXTURE_DESC_v1: HIP_TEXTURE_DESC
  CUkernel:
    hip: hipKernel_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchAttribute:
    hip: hipLaunchAttribute
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchAttribute_st:
    hip: hipLaunchAttribute_st
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchConfig:
    hip: HIP_LAUNCH_CONFIG
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchConfig_st:
    hip: HIP_LAUNCH_CONFIG_st
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchMemSyncDomain:
    hip: hipLaunchMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchMemSyncDomainMap:
    hip: hipLaunchMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchMemSyncDomainMap_st:
    hip: hipLaunchMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlaunchMemSyncDomain_enum:
    hip: hipLaunchMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlibrary:
    hip: hipLibrary_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlibraryOption:
    hip: hipLibraryOption
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlibraryOption_enum:
    hip: hipLibraryOption_e
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemRangeFlags:
    hip: hipMemRangeFlags
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemRangeFlags_enum:
    hip: hipMemRangeFlags
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemRangeHandleType:
    hip: hipMemRangeHandleType
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemRangeHandleType_enum:
    hip: hipMemRangeHandleType
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpy3DOperand:
    hip: hipMemcpy3DOperand
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpy3DOperandType:
    hip: hipMemcpy3DOperandType
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpy3DOperandType_enum:
    hip: hipMemcpy3DOperandType
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpy3DOperand_st:
    hip: hipMemcpy3DOperand
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpy3DOperand_v1:
    hip: hipMemcpy3DOperand
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpyAttributes:
    hip: hipMemcpyAttributes
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpyAttributes_st:
    hip: hipMemcpyAttributes
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpyAttributes_v1:
    hip: hipMemcpyAttributes
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpyFlags:
    hip: hipMemcpyFlags
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpyFlags_enum:
    hip: hipMemcpyFlags
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpySrcAccessOrder:
    hip: hipMemcpySrcAccessOrder
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUmemcpySrcAccessOrder_enum:
    hip: hipMemcpySrcAccessOrder
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUoffset3D:
    hip: hipOffset3D
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUoffset3D_st:
    hip: hipOffset3D
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUoffset3D_v1:
    hip: hipOffset3D
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUstreamAttrID:
    hip: hipLaunchAttributeID
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUstreamAttrValue:
    hip: hipLaunchAttributeValue
    warning: ROCm 7.2 has this, and 6.4 does not.
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  CUstreamAttrValue_v1:
    hip: hipLaunchAttributeValue
    warning: ROCm 7.2 has this, and 6.4 does not.
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  CUsynchronizationPolicy:
    hip: hipSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUsynchronizationPolicy_enum:
    hip: hipSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaError_enum: hipError_t
  CUdevice: hipDevice_t
  CUdevice_attribute:
    hip: hipDeviceAttribute_t
    renumbered: true
    members_match: CU_DEVICE_ATTRIBUTE_
    argument_of:
      "cuDeviceGetAttribute": 1
  CUdevice_attribute_enum:
    hip: hipDeviceAttribute_t
    renumbered: true
  CUdevice_v1: hipDevice_t
  CUdeviceptr:
    hip: hipDeviceptr_t
    warning: HIP's type is void*, not an integer. Cast it to char* for arithmetic.
  CUdeviceptr_v2:
    hip: hipDeviceptr_t
    differs: A pointer, not an integer.
  CUdriverProcAddressQueryResult: hipDriverProcAddressQueryResult
  CUdriverProcAddressQueryResult_enum: hipDriverProcAddressQueryResult
  CUevent: hipEvent_t
  CUexternalMemory: hipExternalMemory_t
  CUexternalMemoryHandleType: hipExternalMemoryHandleType
  CUexternalMemoryHandleType_enum: hipExternalMemoryHandleType
  CUexternalSemaphore: hipExternalSemaphore_t
  CUexternalSemaphoreHandleType: hipExternalSemaphoreHandleType
  CUexternalSemaphoreHandleType_enum: hipExternalSemaphoreHandleType
  CUfilter_mode: HIPfilter_mode
  CUfilter_mode_enum: HIPfilter_mode
  CUflushGPUDirectRDMAWritesOptions: hipFlushGPUDirectRDMAWritesOptions
  CUflushGPUDirectRDMAWritesOptions_enum: hipFlushGPUDirectRDMAWritesOptions
  CUfunc_cache: hipFuncCache_t
  CUfunc_cache_enum: hipFuncCache_t
  CUfunction: hipFunction_t
  CUfunction_attribute:
    hip: hipFunction_attribute
    renumbered: true
    keeps_zero: true
    members_match: CU_FUNC_ATTRIBUTE_
    argument_of:
      "cuFuncGetAttribute": 1
  CUfunction_attribute_enum:
    hip: hipFunction_attribute
    renumbered: true
    keeps_zero: true
  CUGPUDirectRDMAWritesOrdering: hipGPUDirectRDMAWritesOrdering
  CUGPUDirectRDMAWritesOrdering_enum: hipGPUDirectRDMAWritesOrdering
  CUgraph: hipGraph_t
  CUgraphDebugDot_flags: hipGraphDebugDotFlags
  CUgraphDebugDot_flags_enum: hipGraphDebugDotFlags
  CUgraphDependencyType: hipGraphDependencyType
  CUgraphDependencyType_enum: hipGraphDependencyType
  CUgraphEdgeData: hipGraphEdgeData
  CUgraphEdgeData_st: hipGraphEdgeData
  CUgraphExec: hipGraphExec_t
  CUgraphExecUpdateResult: hipGraphExecUpdateResult
  CUgraphExecUpdateResult_enum: hipGraphExecUpdateResult
  CUgraphicsRegisterFlags: hipGraphicsRegisterFlags
  CUgraphicsRegisterFlags_enum: hipGraphicsRegisterFlags
  CUgraphicsResource: hipGraphicsResource_t
  CUgraphicsResource_st: _hipGraphicsResource
  CUgraphInstantiate_flags: hipGraphInstantiateFlags
  CUgraphInstantiate_flags_enum: hipGraphInstantiateFlags
  CUgraphInstantiateResult: hipGraphInstantiateResult
  CUgraphInstantiateResult_enum: hipGraphInstantiateResult
  CUgraphNode: hipGraphNode_t
  CUgraphNodeParams:
    hip: hipGraphNodeParams
    lacks: [conditional, memOp]
  CUgraphNodeParams_st:
    hip: hipGraphNodeParams
    lacks: [conditional, memOp]
  CUgraphNodeType:
    hip: hipGraphNodeType
    renumbered: true
    keeps_zero: true
    members_match: CU_GRAPH_NODE_TYPE_
  CUgraphNodeType_enum:
    hip: hipGraphNodeType
    renumbered: true
    keeps_zero: true
  CUhostFn: hipHostFn_t
  CUipcEventHandle: hipIpcEventHandle_t
  CUipcEventHandle_st: hipIpcEventHandle_st
  CUipcEventHandle_v1: hipIpcEventHandle_t
  CUipcMemHandle: hipIpcMemHandle_t
  CUipcMemHandle_st: hipIpcMemHandle_st
  CUipcMemHandle_v1: hipIpcMemHandle_t
  CUjit_cacheMode: hipJitCacheMode
  CUjit_cacheMode_enum: hipJitCacheMode
  CUjit_fallback: hipJitFallback
  CUjit_fallback_enum: hipJitFallback
  CUjit_option: hipJitOption
  CUjit_option_enum: hipJitOption
  CUjitInputType:
    hip: hipJitInputType
    renumbered: true
    keeps_zero: true
    members_match: CU_JIT_(INPUT_|NUM_INPUT)
    argument_of:
      "cuLinkAdd": 1
  CUjitInputType_enum:
    hip: hipJitInputType
    renumbered: true
    keeps_zero: true
  CUkernelNodeAttrID: hipKernelNodeAttrID
  CUkernelNodeAttrValue:
    hip: hipKernelNodeAttrValue
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  CUkernelNodeAttrValue_v1:
    hip: hipKernelNodeAttrValue
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  CUlaunchAttributeID: hipLaunchAttributeID
  CUlaunchAttributeID_enum: hipLaunchAttributeID
  CUlaunchAttributeValue:
    hip: hipLaunchAttributeValue
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  CUlaunchAttributeValue_union:
    hip: hipLaunchAttributeValue
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  CUlimit: hipLimit_t
  CUlimit_enum: hipLimit_t
  CUlinkState: hipLinkState_t
  CUlinkState_st: ihipLinkState_t
  CUmem_advise: hipMemoryAdvise
  CUmem_advise_enum: hipMemoryAdvise
  CUmem_range_attribute: hipMemRangeAttribute
  CUmem_range_attribute_enum: hipMemRangeAttribute
  CUmemAccess_flags: hipMemAccessFlags
  CUmemAccess_flags_enum: hipMemAccessFlags
  CUmemAccessDesc: hipMemAccessDesc
  CUmemAccessDesc_st: hipMemAccessDesc
  CUmemAccessDesc_v1: hipMemAccessDesc
  CUmemAllocationGranularity_flags: hipMemAllocationGranularity_flags
  CUmemAllocationGranularity_flags_enum: hipMemAllocationGranularity_flags
  CUmemAllocationHandleType: hipMemAllocationHandleType
  CUmemAllocationHandleType_enum: hipMemAllocationHandleType
  CUmemAllocationProp:
    hip: hipMemAllocationProp
    lacks: [requestedHandleTypes]
  CUmemAllocationProp_st:
    hip: hipMemAllocationProp
    lacks: [requestedHandleTypes]
  CUmemAllocationProp_v1:
    hip: hipMemAllocationProp
    lacks: [requestedHandleTypes]
  CUmemAllocationType: hipMemAllocationType
  CUmemAllocationType_enum: hipMemAllocationType
  CUmemGenericAllocationHandle:
    hip: hipMemGenericAllocationHandle_t
    differs: A pointer, not an integer.
  CUmemGenericAllocationHandle_v1:
    hip: hipMemGenericAllocationHandle_t
    differs: A pointer, not an integer.
  CUmemHandleType: hipMemHandleType
  CUmemHandleType_enum: hipMemHandleType
  CUmemLocation: hipMemLocation
  CUmemLocation_st: hipMemLocation
  CUmemLocation_v1: hipMemLocation
  CUmemLocationType: hipMemLocationType
  CUmemLocationType_enum: hipMemLocationType
  CUmemOperationType: hipMemOperationType
  CUmemOperationType_enum: hipMemOperationType
  CUmemoryPool: hipMemPool_t
  CUmemorytype:
    hip: hipMemoryType
    renumbered: true
    keeps_zero: true
    members_match: CU_MEMORYTYPE_
  CUmemorytype_enum:
    hip: hipMemoryType
    renumbered: true
    keeps_zero: true
  CUmemPool_attribute: hipMemPoolAttr
  CUmemPool_attribute_enum: hipMemPoolAttr
  CUmemPoolProps:
    hip: hipMemPoolProps
    lacks: [usage]
  CUmemPoolProps_st:
    hip: hipMemPoolProps
    lacks: [usage]
  CUmemPoolProps_v1:
    hip: hipMemPoolProps
    lacks: [usage]
  CUmemPoolPtrExportData: hipMemPoolPtrExportData
  CUmemPoolPtrExportData_st: hipMemPoolPtrExportData
  CUmemPoolPtrExportData_v1: hipMemPoolPtrExportData
  CUmipmappedArray: hipmipmappedArray
  CUmipmappedArray_st: hipMipmappedArray
  CUmod_st: ihipModule_t
  CUmodule: hipModule_t
  CUpointer_attribute: hipPointer_attribute
  CUpointer_attribute_enum: hipPointer_attribute
  CUresourcetype: HIPresourcetype
  CUresourcetype_enum: HIPresourcetype
  CUresourceViewFormat: HIPresourceViewFormat
  CUresourceViewFormat_enum: HIPresourceViewFormat
  CUresult:
    hip: hipError_t
    differs: The runtime has the same error type, so overloads on the two collide.
  CUsharedconfig: hipSharedMemConfig
  CUsharedconfig_enum: hipSharedMemConfig
  CUstream: hipStream_t
  CUstreamBatchMemOpParams: hipStreamBatchMemOpParams
  CUstreamBatchMemOpParams_union: hipStreamBatchMemOpParams_union
  CUstreamBatchMemOpParams_v1: hipStreamBatchMemOpParams
  CUstreamBatchMemOpType: hipStreamBatchMemOpType
  CUstreamBatchMemOpType_enum: hipStreamBatchMemOpType
  CUstreamCallback: hipStreamCallback_t
  CUstreamCaptureMode: hipStreamCaptureMode
  CUstreamCaptureMode_enum: hipStreamCaptureMode
  CUstreamCaptureStatus: hipStreamCaptureStatus
  CUstreamCaptureStatus_enum: hipStreamCaptureStatus
  CUstreamUpdateCaptureDependencies_flags: hipStreamUpdateCaptureDependenciesFlags
  CUstreamUpdateCaptureDependencies_flags_enum: hipStreamUpdateCaptureDependenciesFlags
  CUtexObject:
    hip: hipTextureObject_t
    differs: A pointer, not an integer.
  CUtexObject_v1:
    hip: hipTextureObject_t
    differs: A pointer, not an integer.
  CUtexref: hipTexRef
  CUtexref_st: textureReference
  cuuint32_t: uint32_t
  cuuint64_t: uint64_t
  CUuserObject: hipUserObject_t
  CUuserObject_flags: hipUserObjectFlags
  CUuserObject_flags_enum: hipUserObjectFlags
  CUuserObjectRetain_flags: hipUserObjectRetainFlags
  CUuserObjectRetain_flags_enum: hipUserObjectRetainFlags

constants:
  CUDAAPI: /* calling convention */
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID:
    hip: hipDeviceAttributeHostNumaId
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
    hip: hipLaunchAttributeMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    hip: hipLaunchAttributeMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY:
    hip: hipLaunchAttributeSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT:
    hip: hipLaunchMemSyncDomainDefault
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE:
    hip: hipLaunchMemSyncDomainRemote
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LIBRARY_BINARY_IS_PRESERVED:
    hip: hipLibraryBinaryIsPreserved
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE:
    hip: hipLibraryHostUniversalFunctionAndDataTable
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_FLAG_DEFAULT:
    hip: hipMemcpyFlagDefault
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE:
    hip: hipMemcpyFlagPreferOverlapWithCompute
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_OPERAND_TYPE_ARRAY:
    hip: hipMemcpyOperandTypeArray
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_OPERAND_TYPE_MAX:
    hip: hipMemcpyOperandTypeMax
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_OPERAND_TYPE_POINTER:
    hip: hipMemcpyOperandTypePointer
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_SRC_ACCESS_ORDER_ANY:
    hip: hipMemcpySrcAccessOrderAny
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL:
    hip: hipMemcpySrcAccessOrderDuringApiCall
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_SRC_ACCESS_ORDER_INVALID:
    hip: hipMemcpySrcAccessOrderInvalid
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_SRC_ACCESS_ORDER_MAX:
    hip: hipMemcpySrcAccessOrderMax
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEMCPY_SRC_ACCESS_ORDER_STREAM:
    hip: hipMemcpySrcAccessOrderStream
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_LOCATION_TYPE_HOST:
    hip: hipMemLocationTypeHost
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_LOCATION_TYPE_HOST_NUMA:
    hip: hipMemLocationTypeHostNuma
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT:
    hip: hipMemLocationTypeHostNumaCurrent
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_LOCATION_TYPE_NONE:
    hip: hipMemLocationTypeNone
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE:
    hip: hipMemRangeFlagDmaBufMappingTypePcie
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD:
    hip: hipMemRangeHandleTypeDmaBufFd
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_MEM_RANGE_HANDLE_TYPE_MAX:
    hip: hipMemRangeHandleTypeMax
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW:
    hip: hipLaunchAttributeAccessPolicyWindow
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN:
    hip: hipLaunchAttributeMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    hip: hipLaunchAttributeMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_STREAM_ATTRIBUTE_PRIORITY:
    hip: hipLaunchAttributePriority
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY:
    hip: hipLaunchAttributeSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_SYNC_POLICY_AUTO:
    hip: hipSyncPolicyAuto
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_SYNC_POLICY_BLOCKING_SYNC:
    hip: hipSyncPolicyBlockingSync
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_SYNC_POLICY_SPIN:
    hip: hipSyncPolicySpin
    warning: ROCm 7.2 has this, and 6.4 does not.
  CU_SYNC_POLICY_YIELD:
    hip: hipSyncPolicyYield
    warning: ROCm 7.2 has this, and 6.4 does not.
  __cuda_cuda_h__: {hip: HIPIFY_DNN_DRIVER_H, plain: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  CU_ACCESS_PROPERTY_NORMAL: hipAccessPropertyNormal
  CU_ACCESS_PROPERTY_PERSISTING: hipAccessPropertyPersisting
  CU_ACCESS_PROPERTY_STREAMING: hipAccessPropertyStreaming
  CU_AD_FORMAT_FLOAT: HIP_AD_FORMAT_FLOAT
  CU_AD_FORMAT_HALF: HIP_AD_FORMAT_HALF
  CU_AD_FORMAT_SIGNED_INT16: HIP_AD_FORMAT_SIGNED_INT16
  CU_AD_FORMAT_SIGNED_INT32: HIP_AD_FORMAT_SIGNED_INT32
  CU_AD_FORMAT_SIGNED_INT8: HIP_AD_FORMAT_SIGNED_INT8
  CU_AD_FORMAT_UNSIGNED_INT16: HIP_AD_FORMAT_UNSIGNED_INT16
  CU_AD_FORMAT_UNSIGNED_INT32: HIP_AD_FORMAT_UNSIGNED_INT32
  CU_AD_FORMAT_UNSIGNED_INT8: HIP_AD_FORMAT_UNSIGNED_INT8
  CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL: hipArraySparseSubresourceTypeMiptail
  CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL: hipArraySparseSubresourceTypeSparseLevel
  CU_COMPUTEMODE_DEFAULT: hipComputeModeDefault
  CU_COMPUTEMODE_EXCLUSIVE_PROCESS: hipComputeModeExclusiveProcess
  CU_COMPUTEMODE_PROHIBITED: hipComputeModeProhibited
  CU_CTX_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
  CU_CTX_MAP_HOST: hipDeviceMapHost
  CU_CTX_SCHED_AUTO: hipDeviceScheduleAuto
  CU_CTX_SCHED_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
  CU_CTX_SCHED_SPIN: hipDeviceScheduleSpin
  CU_CTX_SCHED_YIELD: hipDeviceScheduleYield
  CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: hipDeviceAttributeAsyncEngineCount
  CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: hipDeviceAttributeCanMapHostMemory
  CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: hipDeviceAttributeCanUseHostPointerForRegisteredMem
  CU_DEVICE_ATTRIBUTE_CLOCK_RATE: hipDeviceAttributeClockRate
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: hipDeviceAttributeComputeCapabilityMajor
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: hipDeviceAttributeComputeCapabilityMinor
  CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: hipDeviceAttributeComputeMode
  CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: hipDeviceAttributeComputePreemptionSupported
  CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: hipDeviceAttributeConcurrentKernels
  CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: hipDeviceAttributeConcurrentManagedAccess
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: hipDeviceAttributeCooperativeLaunch
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: hipDeviceAttributeCooperativeMultiDeviceLaunch
  CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: hipDeviceAttributeDirectManagedMemAccessFromHost
  CU_DEVICE_ATTRIBUTE_ECC_ENABLED: hipDeviceAttributeEccEnabled
  CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: hipDeviceAttributeGlobalL1CacheSupported
  CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: hipDeviceAttributeMemoryBusWidth
  CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: hipDeviceAttributeDeviceOverlap
  CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: hipDeviceAttributeHostNativeAtomicSupported
  CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: hipDeviceAttributeHostRegisterSupported
  CU_DEVICE_ATTRIBUTE_INTEGRATED: hipDeviceAttributeIntegrated
  CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: hipDeviceAttributeKernelExecTimeout
  CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: hipDeviceAttributeL2CacheSize
  CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: hipDeviceAttributeLocalL1CacheSupported
  CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: hipDeviceAttributeManagedMemory
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: hipDeviceAttributeMaxBlockDimX
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: hipDeviceAttributeMaxBlockDimY
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: hipDeviceAttributeMaxBlockDimZ
  CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxBlocksPerMultiProcessor
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: hipDeviceAttributeMaxGridDimX
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: hipDeviceAttributeMaxGridDimY
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: hipDeviceAttributeMaxGridDimZ
  CU_DEVICE_ATTRIBUTE_MAX_PITCH: hipDeviceAttributeMaxPitch
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: hipDeviceAttributeMaxRegistersPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxRegistersPerMultiprocessor
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeMaxSharedMemoryPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: hipDeviceAttributeSharedMemPerBlockOptin
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: hipDeviceAttributeMaxThreadsPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxThreadsPerMultiProcessor
  CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: hipDeviceAttributeMemoryClockRate
  CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: hipDeviceAttributeMemoryPoolsSupported
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: hipDeviceAttributeIsMultiGpuBoard
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: hipDeviceAttributeMultiGpuBoardGroupID
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: hipDeviceAttributeMultiprocessorCount
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: hipDeviceAttributePageableMemoryAccess
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: hipDeviceAttributePciBusId
  CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: hipDeviceAttributePciDeviceId
  CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: hipDeviceAttributePciDomainID
  CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: hipDeviceAttributeMaxRegistersPerBlock
  CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeMaxSharedMemoryPerBlock
  CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
  CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: hipDeviceAttributeStreamPrioritiesSupported
  CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: hipDeviceAttributeSurfaceAlignment
  CU_DEVICE_ATTRIBUTE_TCC_DRIVER: hipDeviceAttributeTccDriver
  CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: hipDeviceAttributeTextureAlignment
  CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: hipDeviceAttributeTexturePitchAlignment
  CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: hipDeviceAttributeTotalConstantMemory
  CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: hipDeviceAttributeUnifiedAddressing
  CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: hipDeviceAttributeVirtualMemoryManagementSupported
  CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: hipDeviceAttributeVirtualMemoryManagementSupported
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: hipDeviceAttributeWarpSize
  CU_EVENT_BLOCKING_SYNC: hipEventBlockingSync
  CU_EVENT_DEFAULT: hipEventDefault
  CU_EVENT_DISABLE_TIMING: hipEventDisableTiming
  CU_EVENT_INTERPROCESS: hipEventInterprocess
  CU_EVENT_RECORD_DEFAULT: hipEventRecordDefault
  CU_EVENT_RECORD_EXTERNAL: hipEventRecordExternal
  CU_EVENT_WAIT_DEFAULT: hipEventWaitDefault
  CU_EVENT_WAIT_EXTERNAL: hipEventWaitExternal
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE: hipExternalMemoryHandleTypeD3D11Resource
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT: hipExternalMemoryHandleTypeD3D11ResourceKmt
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP: hipExternalMemoryHandleTypeD3D12Heap
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE: hipExternalMemoryHandleTypeD3D12Resource
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF: hipExternalMemoryHandleTypeNvSciBuf
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD: hipExternalMemoryHandleTypeOpaqueFd
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32: hipExternalMemoryHandleTypeOpaqueWin32
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT: hipExternalMemoryHandleTypeOpaqueWin32Kmt
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE: hipExternalSemaphoreHandleTypeD3D11Fence
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE: hipExternalSemaphoreHandleTypeD3D12Fence
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC: hipExternalSemaphoreHandleTypeNvSciSync
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD: hipExternalSemaphoreHandleTypeOpaqueFd
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32: hipExternalSemaphoreHandleTypeOpaqueWin32
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: hipFlushGPUDirectRDMAWritesOptionHost
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: hipFlushGPUDirectRDMAWritesOptionMemOps
  CU_FUNC_ATTRIBUTE_BINARY_VERSION: HIP_FUNC_ATTRIBUTE_BINARY_VERSION
  CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA
  CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_MAX: HIP_FUNC_ATTRIBUTE_MAX
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
  CU_FUNC_ATTRIBUTE_NUM_REGS: HIP_FUNC_ATTRIBUTE_NUM_REGS
  CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
  CU_FUNC_ATTRIBUTE_PTX_VERSION: HIP_FUNC_ATTRIBUTE_PTX_VERSION
  CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
  CU_FUNC_CACHE_PREFER_EQUAL: hipFuncCachePreferEqual
  CU_FUNC_CACHE_PREFER_L1: hipFuncCachePreferL1
  CU_FUNC_CACHE_PREFER_NONE: hipFuncCachePreferNone
  CU_FUNC_CACHE_PREFER_SHARED: hipFuncCachePreferShared
  CU_GET_PROC_ADDRESS_SUCCESS: HIP_GET_PROC_ADDRESS_SUCCESS
  CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
  CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: hipGPUDirectRDMAWritesOrderingAllDevices
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: hipGPUDirectRDMAWritesOrderingNone
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: hipGPUDirectRDMAWritesOrderingOwner
  CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: hipGraphDebugDotFlagsEventNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: hipGraphDebugDotFlagsExtSemasSignalNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: hipGraphDebugDotFlagsExtSemasWaitNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: hipGraphDebugDotFlagsHandles
  CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: hipGraphDebugDotFlagsHostNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: hipGraphDebugDotFlagsKernelNodeAttributes
  CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: hipGraphDebugDotFlagsKernelNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: hipGraphDebugDotFlagsMemcpyNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: hipGraphDebugDotFlagsMemsetNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: hipGraphDebugDotFlagsVerbose
  CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: hipGraphDependencyTypeDefault
  CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: hipGraphDependencyTypeProgrammatic
  CU_GRAPH_EXEC_UPDATE_ERROR: hipGraphExecUpdateError
  CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: hipGraphExecUpdateErrorFunctionChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: hipGraphExecUpdateErrorNodeTypeChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: hipGraphExecUpdateErrorNotSupported
  CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: hipGraphExecUpdateErrorParametersChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: hipGraphExecUpdateErrorTopologyChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: hipGraphExecUpdateErrorUnsupportedFunctionChange
  CU_GRAPH_EXEC_UPDATE_SUCCESS: hipGraphExecUpdateSuccess
  CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: hipGraphKernelNodePortDefault
  CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: hipGraphKernelNodePortProgrammatic
  CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: hipGraphMemAttrReservedMemCurrent
  CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: hipGraphMemAttrReservedMemHigh
  CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: hipGraphMemAttrUsedMemCurrent
  CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: hipGraphMemAttrUsedMemHigh
  CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: hipGraphNodeTypeBatchMemOp
  CU_GRAPH_NODE_TYPE_EMPTY: hipGraphNodeTypeEmpty
  CU_GRAPH_NODE_TYPE_EVENT_RECORD: hipGraphNodeTypeEventRecord
  CU_GRAPH_NODE_TYPE_GRAPH: hipGraphNodeTypeGraph
  CU_GRAPH_NODE_TYPE_HOST: hipGraphNodeTypeHost
  CU_GRAPH_NODE_TYPE_KERNEL: hipGraphNodeTypeKernel
  CU_GRAPH_NODE_TYPE_MEM_ALLOC: hipGraphNodeTypeMemAlloc
  CU_GRAPH_NODE_TYPE_MEM_FREE: hipGraphNodeTypeMemFree
  CU_GRAPH_NODE_TYPE_MEMCPY: hipGraphNodeTypeMemcpy
  CU_GRAPH_NODE_TYPE_MEMSET: hipGraphNodeTypeMemset
  CU_GRAPH_NODE_TYPE_WAIT_EVENT: hipGraphNodeTypeWaitEvent
  CU_GRAPH_USER_OBJECT_MOVE: hipGraphUserObjectMove
  CU_GRAPHICS_REGISTER_FLAGS_NONE: hipGraphicsRegisterFlagsNone
  CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: hipGraphicsRegisterFlagsReadOnly
  CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: hipGraphicsRegisterFlagsTextureGather
  CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: hipGraphicsRegisterFlagsWriteDiscard
  CU_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
  CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: hipIpcMemLazyEnablePeerAccess
  CU_JIT_CACHE_OPTION_CA: hipJitCacheOptionCA
  CU_JIT_CACHE_OPTION_CG: hipJitCacheOptionCG
  CU_JIT_CACHE_OPTION_NONE: hipJitCacheOptionNone
  CU_JIT_INPUT_CUBIN: hipJitInputCubin
  CU_JIT_INPUT_FATBINARY: hipJitInputFatBinary
  CU_JIT_INPUT_LIBRARY: hipJitInputLibrary
  CU_JIT_INPUT_NVVM: hipJitInputNvvm
  CU_JIT_INPUT_OBJECT: hipJitInputObject
  CU_JIT_INPUT_PTX: hipJitInputPtx
  CU_JIT_NUM_INPUT_TYPES: hipJitNumInputTypes
  CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: hipKernelNodeAttributeAccessPolicyWindow
  CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: hipKernelNodeAttributeCooperative
  CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: hipKernelNodeAttributePriority
  CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: hipLaunchAttributeAccessPolicyWindow
  CU_LAUNCH_ATTRIBUTE_COOPERATIVE: hipLaunchAttributeCooperative
  CU_LAUNCH_ATTRIBUTE_PRIORITY: hipLaunchAttributePriority
  CU_LAUNCH_PARAM_BUFFER_POINTER: HIP_LAUNCH_PARAM_BUFFER_POINTER
  CU_LAUNCH_PARAM_BUFFER_SIZE: HIP_LAUNCH_PARAM_BUFFER_SIZE
  CU_LAUNCH_PARAM_END: HIP_LAUNCH_PARAM_END
  CU_LIMIT_MALLOC_HEAP_SIZE: hipLimitMallocHeapSize
  CU_LIMIT_PRINTF_FIFO_SIZE: hipLimitPrintfFifoSize
  CU_LIMIT_STACK_SIZE: hipLimitStackSize
  CU_MEM_ACCESS_FLAGS_PROT_NONE: hipMemAccessFlagsProtNone
  CU_MEM_ACCESS_FLAGS_PROT_READ: hipMemAccessFlagsProtRead
  CU_MEM_ACCESS_FLAGS_PROT_READWRITE: hipMemAccessFlagsProtReadWrite
  CU_MEM_ADVISE_SET_ACCESSED_BY: hipMemAdviseSetAccessedBy
  CU_MEM_ADVISE_SET_PREFERRED_LOCATION: hipMemAdviseSetPreferredLocation
  CU_MEM_ADVISE_SET_READ_MOSTLY: hipMemAdviseSetReadMostly
  CU_MEM_ADVISE_UNSET_ACCESSED_BY: hipMemAdviseUnsetAccessedBy
  CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: hipMemAdviseUnsetPreferredLocation
  CU_MEM_ADVISE_UNSET_READ_MOSTLY: hipMemAdviseUnsetReadMostly
  CU_MEM_ALLOC_GRANULARITY_MINIMUM: hipMemAllocationGranularityMinimum
  CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: hipMemAllocationGranularityRecommended
  CU_MEM_ALLOCATION_TYPE_INVALID: hipMemAllocationTypeInvalid
  CU_MEM_ALLOCATION_TYPE_MAX: hipMemAllocationTypeMax
  CU_MEM_ALLOCATION_TYPE_PINNED: hipMemAllocationTypePinned
  CU_MEM_ATTACH_GLOBAL: hipMemAttachGlobal
  CU_MEM_ATTACH_HOST: hipMemAttachHost
  CU_MEM_ATTACH_SINGLE: hipMemAttachSingle
  CU_MEM_HANDLE_TYPE_GENERIC: hipMemHandleTypeGeneric
  CU_MEM_HANDLE_TYPE_NONE: hipMemHandleTypeNone
  CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: hipMemHandleTypePosixFileDescriptor
  CU_MEM_HANDLE_TYPE_WIN32: hipMemHandleTypeWin32
  CU_MEM_HANDLE_TYPE_WIN32_KMT: hipMemHandleTypeWin32Kmt
  CU_MEM_LOCATION_TYPE_DEVICE: hipMemLocationTypeDevice
  CU_MEM_LOCATION_TYPE_INVALID: hipMemLocationTypeInvalid
  CU_MEM_OPERATION_TYPE_MAP: hipMemOperationTypeMap
  CU_MEM_OPERATION_TYPE_UNMAP: hipMemOperationTypeUnmap
  CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: hipMemRangeAttributeAccessedBy
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: hipMemRangeAttributeLastPrefetchLocation
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: hipMemRangeAttributePreferredLocation
  CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: hipMemRangeAttributeReadMostly
  CU_MEMHOSTALLOC_DEVICEMAP: hipHostMallocMapped
  CU_MEMHOSTALLOC_PORTABLE: hipHostMallocPortable
  CU_MEMHOSTALLOC_WRITECOMBINED: hipHostMallocWriteCombined
  CU_MEMHOSTREGISTER_DEVICEMAP: hipHostRegisterMapped
  CU_MEMHOSTREGISTER_IOMEMORY: hipHostRegisterIoMemory
  CU_MEMHOSTREGISTER_PORTABLE: hipHostRegisterPortable
  CU_MEMHOSTREGISTER_READ_ONLY: hipHostRegisterReadOnly
  CU_MEMORYTYPE_ARRAY: hipMemoryTypeArray
  CU_MEMORYTYPE_DEVICE: hipMemoryTypeDevice
  CU_MEMORYTYPE_HOST: hipMemoryTypeHost
  CU_MEMORYTYPE_UNIFIED: hipMemoryTypeUnified
  CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: hipMemPoolAttrReleaseThreshold
  CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: hipMemPoolAttrReservedMemCurrent
  CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: hipMemPoolAttrReservedMemHigh
  CU_MEMPOOL_ATTR_USED_MEM_CURRENT: hipMemPoolAttrUsedMemCurrent
  CU_MEMPOOL_ATTR_USED_MEM_HIGH: hipMemPoolAttrUsedMemHigh
  CU_OCCUPANCY_DEFAULT: hipOccupancyDefault
  CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: hipOccupancyDisableCachingOverride
  CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS
  CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
  CU_POINTER_ATTRIBUTE_BUFFER_ID: HIP_POINTER_ATTRIBUTE_BUFFER_ID
  CU_POINTER_ATTRIBUTE_CONTEXT: HIP_POINTER_ATTRIBUTE_CONTEXT
  CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
  CU_POINTER_ATTRIBUTE_DEVICE_POINTER: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
  CU_POINTER_ATTRIBUTE_HOST_POINTER: HIP_POINTER_ATTRIBUTE_HOST_POINTER
  CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
  CU_POINTER_ATTRIBUTE_IS_MANAGED: HIP_POINTER_ATTRIBUTE_IS_MANAGED
  CU_POINTER_ATTRIBUTE_MAPPED: HIP_POINTER_ATTRIBUTE_MAPPED
  CU_POINTER_ATTRIBUTE_MEMORY_TYPE: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
  CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
  CU_POINTER_ATTRIBUTE_P2P_TOKENS: HIP_POINTER_ATTRIBUTE_P2P_TOKENS
  CU_POINTER_ATTRIBUTE_RANGE_SIZE: HIP_POINTER_ATTRIBUTE_RANGE_SIZE
  CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
  CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
  CU_RES_VIEW_FORMAT_FLOAT_1X16: HIP_RES_VIEW_FORMAT_FLOAT_1X16
  CU_RES_VIEW_FORMAT_FLOAT_1X32: HIP_RES_VIEW_FORMAT_FLOAT_1X32
  CU_RES_VIEW_FORMAT_FLOAT_2X16: HIP_RES_VIEW_FORMAT_FLOAT_2X16
  CU_RES_VIEW_FORMAT_FLOAT_2X32: HIP_RES_VIEW_FORMAT_FLOAT_2X32
  CU_RES_VIEW_FORMAT_FLOAT_4X16: HIP_RES_VIEW_FORMAT_FLOAT_4X16
  CU_RES_VIEW_FORMAT_FLOAT_4X32: HIP_RES_VIEW_FORMAT_FLOAT_4X32
  CU_RES_VIEW_FORMAT_NONE: HIP_RES_VIEW_FORMAT_NONE
  CU_RES_VIEW_FORMAT_SIGNED_BC4: HIP_RES_VIEW_FORMAT_SIGNED_BC4
  CU_RES_VIEW_FORMAT_SIGNED_BC5: HIP_RES_VIEW_FORMAT_SIGNED_BC5
  CU_RES_VIEW_FORMAT_SIGNED_BC6H: HIP_RES_VIEW_FORMAT_SIGNED_BC6H
  CU_RES_VIEW_FORMAT_SINT_1X16: HIP_RES_VIEW_FORMAT_SINT_1X16
  CU_RES_VIEW_FORMAT_SINT_1X32: HIP_RES_VIEW_FORMAT_SINT_1X32
  CU_RES_VIEW_FORMAT_SINT_1X8: HIP_RES_VIEW_FORMAT_SINT_1X8
  CU_RES_VIEW_FORMAT_SINT_2X16: HIP_RES_VIEW_FORMAT_SINT_2X16
  CU_RES_VIEW_FORMAT_SINT_2X32: HIP_RES_VIEW_FORMAT_SINT_2X32
  CU_RES_VIEW_FORMAT_SINT_2X8: HIP_RES_VIEW_FORMAT_SINT_2X8
  CU_RES_VIEW_FORMAT_SINT_4X16: HIP_RES_VIEW_FORMAT_SINT_4X16
  CU_RES_VIEW_FORMAT_SINT_4X32: HIP_RES_VIEW_FORMAT_SINT_4X32
  CU_RES_VIEW_FORMAT_SINT_4X8: HIP_RES_VIEW_FORMAT_SINT_4X8
  CU_RES_VIEW_FORMAT_UINT_1X16: HIP_RES_VIEW_FORMAT_UINT_1X16
  CU_RES_VIEW_FORMAT_UINT_1X32: HIP_RES_VIEW_FORMAT_UINT_1X32
  CU_RES_VIEW_FORMAT_UINT_1X8: HIP_RES_VIEW_FORMAT_UINT_1X8
  CU_RES_VIEW_FORMAT_UINT_2X16: HIP_RES_VIEW_FORMAT_UINT_2X16
  CU_RES_VIEW_FORMAT_UINT_2X32: HIP_RES_VIEW_FORMAT_UINT_2X32
  CU_RES_VIEW_FORMAT_UINT_2X8: HIP_RES_VIEW_FORMAT_UINT_2X8
  CU_RES_VIEW_FORMAT_UINT_4X16: HIP_RES_VIEW_FORMAT_UINT_4X16
  CU_RES_VIEW_FORMAT_UINT_4X32: HIP_RES_VIEW_FORMAT_UINT_4X32
  CU_RES_VIEW_FORMAT_UINT_4X8: HIP_RES_VIEW_FORMAT_UINT_4X8
  CU_RES_VIEW_FORMAT_UNSIGNED_BC1: HIP_RES_VIEW_FORMAT_UNSIGNED_BC1
  CU_RES_VIEW_FORMAT_UNSIGNED_BC2: HIP_RES_VIEW_FORMAT_UNSIGNED_BC2
  CU_RES_VIEW_FORMAT_UNSIGNED_BC3: HIP_RES_VIEW_FORMAT_UNSIGNED_BC3
  CU_RES_VIEW_FORMAT_UNSIGNED_BC4: HIP_RES_VIEW_FORMAT_UNSIGNED_BC4
  CU_RES_VIEW_FORMAT_UNSIGNED_BC5: HIP_RES_VIEW_FORMAT_UNSIGNED_BC5
  CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H
  CU_RES_VIEW_FORMAT_UNSIGNED_BC7: HIP_RES_VIEW_FORMAT_UNSIGNED_BC7
  CU_RESOURCE_TYPE_ARRAY: HIP_RESOURCE_TYPE_ARRAY
  CU_RESOURCE_TYPE_LINEAR: HIP_RESOURCE_TYPE_LINEAR
  CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY
  CU_RESOURCE_TYPE_PITCH2D: HIP_RESOURCE_TYPE_PITCH2D
  CU_STREAM_ADD_CAPTURE_DEPENDENCIES: hipStreamAddCaptureDependencies
  CU_STREAM_CAPTURE_MODE_GLOBAL: hipStreamCaptureModeGlobal
  CU_STREAM_CAPTURE_MODE_RELAXED: hipStreamCaptureModeRelaxed
  CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: hipStreamCaptureModeThreadLocal
  CU_STREAM_CAPTURE_STATUS_ACTIVE: hipStreamCaptureStatusActive
  CU_STREAM_CAPTURE_STATUS_INVALIDATED: hipStreamCaptureStatusInvalidated
  CU_STREAM_CAPTURE_STATUS_NONE: hipStreamCaptureStatusNone
  CU_STREAM_DEFAULT: hipStreamDefault
  CU_STREAM_LEGACY: hipStreamLegacy
  CU_STREAM_MEM_OP_BARRIER: hipStreamMemOpBarrier
  CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: hipStreamMemOpFlushRemoteWrites
  CU_STREAM_MEM_OP_WAIT_VALUE_32: hipStreamMemOpWaitValue32
  CU_STREAM_MEM_OP_WAIT_VALUE_64: hipStreamMemOpWaitValue64
  CU_STREAM_MEM_OP_WRITE_VALUE_32: hipStreamMemOpWriteValue32
  CU_STREAM_MEM_OP_WRITE_VALUE_64: hipStreamMemOpWriteValue64
  CU_STREAM_NON_BLOCKING: hipStreamNonBlocking
  CU_STREAM_PER_THREAD: hipStreamPerThread
  CU_STREAM_SET_CAPTURE_DEPENDENCIES: hipStreamSetCaptureDependencies
  CU_STREAM_WAIT_VALUE_AND: hipStreamWaitValueAnd
  CU_STREAM_WAIT_VALUE_EQ: hipStreamWaitValueEq
  CU_STREAM_WAIT_VALUE_GEQ: hipStreamWaitValueGte
  CU_STREAM_WAIT_VALUE_NOR: hipStreamWaitValueNor
  CU_TR_ADDRESS_MODE_BORDER: HIP_TR_ADDRESS_MODE_BORDER
  CU_TR_ADDRESS_MODE_CLAMP: HIP_TR_ADDRESS_MODE_CLAMP
  CU_TR_ADDRESS_MODE_MIRROR: HIP_TR_ADDRESS_MODE_MIRROR
  CU_TR_ADDRESS_MODE_WRAP: HIP_TR_ADDRESS_MODE_WRAP
  CU_TR_FILTER_MODE_LINEAR: HIP_TR_FILTER_MODE_LINEAR
  CU_TR_FILTER_MODE_POINT: HIP_TR_FILTER_MODE_POINT
  CU_TRSA_OVERRIDE_FORMAT: HIP_TRSA_OVERRIDE_FORMAT
  CU_TRSF_NORMALIZED_COORDINATES: HIP_TRSF_NORMALIZED_COORDINATES
  CU_TRSF_READ_AS_INTEGER: HIP_TRSF_READ_AS_INTEGER
  CU_TRSF_SRGB: HIP_TRSF_SRGB
  CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: hipUserObjectNoDestructorSync
  CUDA_CB: /* callback */
  CUDA_ERROR_ALREADY_ACQUIRED: hipErrorAlreadyAcquired
  CUDA_ERROR_ALREADY_MAPPED: hipErrorAlreadyMapped
  CUDA_ERROR_ARRAY_IS_MAPPED: hipErrorArrayIsMapped
  CUDA_ERROR_ASSERT: hipErrorAssert
  CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: (hipError_t)36
  CUDA_ERROR_CAPTURED_EVENT: hipErrorCapturedEvent
  CUDA_ERROR_CDP_NOT_SUPPORTED: (hipError_t)811
  CUDA_ERROR_CDP_VERSION_MISMATCH: (hipError_t)812
  CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: (hipError_t)804
  CUDA_ERROR_CONTAINED: (hipError_t)226
  CUDA_ERROR_CONTEXT_ALREADY_CURRENT: hipErrorContextAlreadyCurrent
  CUDA_ERROR_CONTEXT_ALREADY_IN_USE: hipErrorContextAlreadyInUse
  CUDA_ERROR_CONTEXT_IS_DESTROYED: hipErrorContextIsDestroyed
  CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: hipErrorCooperativeLaunchTooLarge
  CUDA_ERROR_DEINITIALIZED: hipErrorDeinitialized
  CUDA_ERROR_DEVICE_NOT_LICENSED: (hipError_t)102
  CUDA_ERROR_DEVICE_UNAVAILABLE: (hipError_t)46
  CUDA_ERROR_ECC_UNCORRECTABLE: hipErrorECCNotCorrectable
  CUDA_ERROR_EXTERNAL_DEVICE: (hipError_t)1911
  CUDA_ERROR_FILE_NOT_FOUND: hipErrorFileNotFound
  CUDA_ERROR_FUNCTION_NOT_LOADED: (hipError_t)913
  CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: hipErrorGraphExecUpdateFailure
  CUDA_ERROR_HARDWARE_STACK_ERROR: (hipError_t)714
  CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: hipErrorHostMemoryAlreadyRegistered
  CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: hipErrorHostMemoryNotRegistered
  CUDA_ERROR_ILLEGAL_ADDRESS: hipErrorIllegalAddress
  CUDA_ERROR_ILLEGAL_INSTRUCTION: (hipError_t)715
  CUDA_ERROR_ILLEGAL_STATE: hipErrorIllegalState
  CUDA_ERROR_INVALID_ADDRESS_SPACE: (hipError_t)717
  CUDA_ERROR_INVALID_CLUSTER_SIZE: (hipError_t)1912
  CUDA_ERROR_INVALID_CONTEXT: hipErrorInvalidContext
  CUDA_ERROR_INVALID_DEVICE: hipErrorInvalidDevice
  CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: hipErrorInvalidGraphicsContext
  CUDA_ERROR_INVALID_HANDLE: hipErrorInvalidHandle
  CUDA_ERROR_INVALID_IMAGE: hipErrorInvalidImage
  CUDA_ERROR_INVALID_PC: (hipError_t)718
  CUDA_ERROR_INVALID_PTX: hipErrorInvalidKernelFile
  CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: (hipError_t)915
  CUDA_ERROR_INVALID_RESOURCE_TYPE: (hipError_t)914
  CUDA_ERROR_INVALID_SOURCE: hipErrorInvalidSource
  CUDA_ERROR_INVALID_VALUE: hipErrorInvalidValue
  CUDA_ERROR_JIT_COMPILATION_DISABLED: (hipError_t)223
  CUDA_ERROR_JIT_COMPILER_NOT_FOUND: (hipError_t)221
  CUDA_ERROR_KEY_ROTATION: (hipError_t)916
  CUDA_ERROR_LAUNCH_FAILED: hipErrorLaunchFailure
  CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: (hipError_t)703
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: hipErrorLaunchOutOfResources
  CUDA_ERROR_LAUNCH_TIMEOUT: hipErrorLaunchTimeOut
  CUDA_ERROR_LOSSY_QUERY: (hipError_t)402
  CUDA_ERROR_MAP_FAILED: hipErrorMapFailed
  CUDA_ERROR_MISALIGNED_ADDRESS: (hipError_t)716
  CUDA_ERROR_MPS_CLIENT_TERMINATED: (hipError_t)810
  CUDA_ERROR_MPS_CONNECTION_FAILED: (hipError_t)805
  CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: (hipError_t)808
  CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: (hipError_t)809
  CUDA_ERROR_MPS_RPC_FAILURE: (hipError_t)806
  CUDA_ERROR_MPS_SERVER_NOT_READY: (hipError_t)807
  CUDA_ERROR_NO_BINARY_FOR_GPU: hipErrorNoBinaryForGpu
  CUDA_ERROR_NO_DEVICE: hipErrorNoDevice
  CUDA_ERROR_NOT_FOUND: hipErrorNotFound
  CUDA_ERROR_NOT_INITIALIZED: hipErrorNotInitialized
  CUDA_ERROR_NOT_MAPPED: hipErrorNotMapped
  CUDA_ERROR_NOT_MAPPED_AS_ARRAY: hipErrorNotMappedAsArray
  CUDA_ERROR_NOT_MAPPED_AS_POINTER: hipErrorNotMappedAsPointer
  CUDA_ERROR_NOT_PERMITTED: (hipError_t)800
  CUDA_ERROR_NOT_READY: hipErrorNotReady
  CUDA_ERROR_NOT_SUPPORTED: hipErrorNotSupported
  CUDA_ERROR_NVLINK_UNCORRECTABLE: (hipError_t)220
  CUDA_ERROR_OPERATING_SYSTEM: hipErrorOperatingSystem
  CUDA_ERROR_OUT_OF_MEMORY: hipErrorOutOfMemory
  CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: hipErrorPeerAccessAlreadyEnabled
  CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: hipErrorPeerAccessNotEnabled
  CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: hipErrorPeerAccessUnsupported
  CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: hipErrorSetOnActiveProcess
  CUDA_ERROR_PROFILER_ALREADY_STARTED: hipErrorProfilerAlreadyStarted
  CUDA_ERROR_PROFILER_ALREADY_STOPPED: hipErrorProfilerAlreadyStopped
  CUDA_ERROR_PROFILER_DISABLED: hipErrorProfilerDisabled
  CUDA_ERROR_PROFILER_NOT_INITIALIZED: hipErrorProfilerNotInitialized
  CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: hipErrorSharedObjectInitFailed
  CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: hipErrorSharedObjectSymbolNotFound
  CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: hipErrorStreamCaptureImplicit
  CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: hipErrorStreamCaptureInvalidated
  CUDA_ERROR_STREAM_CAPTURE_ISOLATION: hipErrorStreamCaptureIsolation
  CUDA_ERROR_STREAM_CAPTURE_MERGE: hipErrorStreamCaptureMerge
  CUDA_ERROR_STREAM_CAPTURE_UNJOINED: hipErrorStreamCaptureUnjoined
  CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: hipErrorStreamCaptureUnmatched
  CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: hipErrorStreamCaptureUnsupported
  CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: hipErrorStreamCaptureWrongThread
  CUDA_ERROR_STUB_LIBRARY: (hipError_t)34
  CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: (hipError_t)803
  CUDA_ERROR_SYSTEM_NOT_READY: (hipError_t)802
  CUDA_ERROR_TENSOR_MEMORY_LEAK: (hipError_t)721
  CUDA_ERROR_TIMEOUT: (hipError_t)909
  CUDA_ERROR_TOO_MANY_PEERS: (hipError_t)711
  CUDA_ERROR_UNKNOWN: hipErrorUnknown
  CUDA_ERROR_UNMAP_FAILED: hipErrorUnmapFailed
  CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: (hipError_t)225
  CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: (hipError_t)224
  CUDA_ERROR_UNSUPPORTED_LIMIT: hipErrorUnsupportedLimit
  CUDA_ERROR_UNSUPPORTED_PTX_VERSION: (hipError_t)222
  CUDA_EXTERNAL_MEMORY_DEDICATED: hipExternalMemoryDedicated
  CUDA_GRAPH_INSTANTIATE_ERROR: hipGraphInstantiateError
  CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: hipGraphInstantiateFlagAutoFreeOnLaunch
  CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: hipGraphInstantiateFlagDeviceLaunch
  CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: hipGraphInstantiateFlagUpload
  CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY: hipGraphInstantiateFlagUseNodePriority
  CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: hipGraphInstantiateInvalidStructure
  CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: hipGraphInstantiateNodeOperationNotSupported
  CUDA_GRAPH_INSTANTIATE_SUCCESS: hipGraphInstantiateSuccess
  CUDA_SUCCESS: hipSuccess
  CUDA_VERSION:
    hip: HIPIFY_DNN_DRIVER_VERSION
    plain: 12000
    value: 12000

unsupported_groups:
  - unsupported: HIP has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [cuArrayGetMemoryRequirements, cuArrayGetPlane, cuArrayGetSparseProperties,
      cuCheckpointProcessCheckpoint, cuCheckpointProcessGetRestoreThreadId, cuCheckpointProcessGetState,
      cuCheckpointProcessLock, cuCheckpointProcessRestore, cuCheckpointProcessUnlock, cuCoredumpGetAttribute,
      cuCoredumpGetAttributeGlobal, cuCoredumpSetAttribute, cuCoredumpSetAttributeGlobal, cuCtxAttach,
      cuCtxDetach, cuCtxFromGreenCtx, cuCtxGetDevResource, cuCtxGetExecAffinity, cuCtxGetId, cuCtxRecordEvent,
      cuCtxResetPersistingL2Cache, cuCtxSetFlags, cuCtxWaitEvent, cuDevResourceGenerateDesc,
      cuDevSmResourceSplitByCount, cuDeviceGetDevResource, cuDeviceGetExecAffinitySupport,
      cuDeviceGetHostAtomicCapabilities, cuDeviceGetLuid, cuDeviceGetNvSciSyncAttributes,
      cuDeviceGetP2PAtomicCapabilities, cuDeviceGetProperties, cuDeviceRegisterAsyncNotification,
      cuDeviceUnregisterAsyncNotification, cuFlushGPUDirectRDMAWrites, cuFuncGetModule, cuFuncGetName,
      cuFuncGetParamInfo, cuFuncIsLoaded, cuFuncLoad, cuFuncSetBlockShape, cuFuncSetSharedSize,
      cuGetExportTable, cuGraphConditionalHandleCreate, cuGraphicsResourceGetMappedMipmappedArray,
      cuGraphicsResourceSetMapFlags, cuGraphicsResourceSetMapFlags_v2, cuGreenCtxCreate, cuGreenCtxDestroy,
      cuGreenCtxGetDevResource, cuGreenCtxGetId, cuGreenCtxRecordEvent, cuGreenCtxStreamCreate,
      cuGreenCtxWaitEvent, cuKernelGetAttribute, cuKernelGetFunction, cuKernelGetParamInfo,
      cuKernelSetAttribute, cuKernelSetCacheConfig, cuLaunch, cuLaunchGrid, cuLaunchGridAsync,
      cuLibraryGetGlobal, cuLibraryGetManaged, cuLibraryGetModule, cuLibraryGetUnifiedFunction, cuLogsCurrent,
      cuLogsDumpToFile, cuLogsDumpToMemory, cuLogsRegisterCallback, cuLogsUnregisterCallback,
      cuMemAllocFromPoolAsync, cuMemBatchDecompressAsync, cuMemDiscardAndPrefetchBatchAsync,
      cuMemDiscardBatchAsync, cuMemGetDefaultMemPool, cuMemGetMemPool, cuMemHostGetFlags,
      cuMemPrefetchBatchAsync, cuMemSetMemPool, cuMemcpy2DUnaligned, cuMemcpy2DUnaligned_v2,
      cuMemcpy3DBatchAsync_v2, cuMemcpy3DPeer, cuMemcpy3DPeerAsync, cuMemcpyBatchAsync_v2,
      cuMipmappedArrayGetMemoryRequirements, cuMipmappedArrayGetSparseProperties, cuModuleEnumerateFunctions,
      cuModuleGetLoadingMode, cuModuleGetSurfRef, cuMulticastAddDevice, cuMulticastBindAddr,
      cuMulticastBindMem, cuMulticastCreate, cuMulticastGetGranularity, cuMulticastUnbind,
      cuOccupancyMaxActiveClusters, cuOccupancyMaxPotentialClusterSize, cuParamSetSize, cuParamSetTexRef,
      cuParamSetf, cuParamSeti, cuParamSetv, cuStreamGetCtx, cuStreamGetCtx_v2, cuStreamGetGreenCtx,
      cuSurfObjectCreate, cuSurfObjectDestroy, cuSurfObjectGetResourceDesc, cuSurfRefGetArray,
      cuSurfRefSetArray, cuTexRefCreate, cuTexRefDestroy]
    types: [CUCoredumpGenerationFlags, CUDA_ARRAY_MEMORY_REQUIREMENTS, CUDA_ARRAY_MEMORY_REQUIREMENTS_st,
      CUDA_ARRAY_MEMORY_REQUIREMENTS_v1, CUDA_ARRAY_SPARSE_PROPERTIES, CUDA_ARRAY_SPARSE_PROPERTIES_st,
      CUDA_ARRAY_SPARSE_PROPERTIES_v1, CUDA_BATCH_MEM_OP_NODE_PARAMS_st, CUDA_CONDITIONAL_NODE_PARAMS,
      CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1,
      CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st,
      CUDA_EXT_SEM_WAIT_NODE_PARAMS, CUDA_EXT_SEM_WAIT_NODE_PARAMS_st, CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1,
      CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2, CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st, CUDA_KERNEL_NODE_PARAMS,
      CUDA_KERNEL_NODE_PARAMS_st, CUDA_KERNEL_NODE_PARAMS_v1, CUDA_KERNEL_NODE_PARAMS_v2,
      CUDA_KERNEL_NODE_PARAMS_v2_st, CUDA_KERNEL_NODE_PARAMS_v3, CUDA_KERNEL_NODE_PARAMS_v3_st,
      CUDA_LAUNCH_PARAMS, CUDA_LAUNCH_PARAMS_st, CUDA_LAUNCH_PARAMS_v1, CUDA_MEMCPY3D_PEER,
      CUDA_MEMCPY3D_PEER_st, CUDA_MEMCPY3D_PEER_v1, CUDA_MEM_ALLOC_NODE_PARAMS_st,
      CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum,
      CUDA_POINTER_ATTRIBUTE_P2P_TOKENS, CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st,
      CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1, CUarray_cubemap_face, CUarray_cubemap_face_enum, CUasyncCallback,
      CUasyncCallbackEntry_st, CUasyncCallbackHandle, CUasyncNotificationInfo, CUasyncNotificationInfo_st,
      CUasyncNotificationType, CUasyncNotificationType_enum, CUatomicOperation, CUatomicOperationCapability,
      CUatomicOperationCapability_enum, CUatomicOperation_enum, CUcheckpointCheckpointArgs,
      CUcheckpointCheckpointArgs_st, CUcheckpointGpuPair, CUcheckpointGpuPair_st, CUcheckpointLockArgs,
      CUcheckpointLockArgs_st, CUcheckpointRestoreArgs, CUcheckpointRestoreArgs_st, CUcheckpointUnlockArgs,
      CUcheckpointUnlockArgs_st, CUcigDataType, CUcigDataType_enum, CUclusterSchedulingPolicy,
      CUclusterSchedulingPolicy_enum, CUcoredumpSettings, CUcoredumpSettings_enum, CUctxCigParam,
      CUctxCigParam_st, CUctxCreateParams, CUctxCreateParams_st, CUctx_flags, CUctx_flags_enum, CUdevResource,
      CUdevResourceDesc, CUdevResourceDesc_st, CUdevResourceType, CUdevResource_st, CUdevResource_v1,
      CUdevSmResource, CUdevSmResourceSplit_flags, CUdevSmResource_st, CUdeviceNumaConfig,
      CUdeviceNumaConfig_enum, CUdevice_P2PAttribute, CUdevice_P2PAttribute_enum, CUdevprop, CUdevprop_st,
      CUdevprop_v1, CUdriverProcAddress_flags, CUdriverProcAddress_flags_enum, CUevent_flags,
      CUevent_flags_enum, CUevent_record_flags, CUevent_record_flags_enum, CUevent_sched_flags,
      CUevent_sched_flags_enum, CUevent_wait_flags, CUevent_wait_flags_enum, CUexecAffinityParam,
      CUexecAffinityParam_st, CUexecAffinityParam_v1, CUexecAffinitySmCount, CUexecAffinitySmCount_st,
      CUexecAffinitySmCount_v1, CUexecAffinityType, CUexecAffinityType_enum, CUextMemory_st,
      CUextSemaphore_st, CUextent3D, CUextent3D_st, CUextent3D_v1, CUflushGPUDirectRDMAWritesScope,
      CUflushGPUDirectRDMAWritesScope_enum, CUflushGPUDirectRDMAWritesTarget,
      CUflushGPUDirectRDMAWritesTarget_enum, CUfunctionLoadingState, CUfunctionLoadingState_enum,
      CUgraphChildGraphNodeOwnership, CUgraphChildGraphNodeOwnership_enum, CUgraphConditionalHandle,
      CUgraphConditionalNodeType, CUgraphConditionalNodeType_enum, CUgraphDeviceNode,
      CUgraphExecUpdateResultInfo, CUgraphExecUpdateResultInfo_st, CUgraphExecUpdateResultInfo_v1,
      CUgraphMem_attribute, CUgraphMem_attribute_enum, CUgraphicsMapResourceFlags,
      CUgraphicsMapResourceFlags_enum, CUgreenCtx, CUgreenCtxCreate_flags, CUgreenCtx_st, CUipcMem_flags,
      CUipcMem_flags_enum, CUjit_target, CUjit_target_enum, CUlibraryHostUniversalFunctionAndDataTable,
      CUlibraryHostUniversalFunctionAndDataTable_st, CUlogIterator, CUlogLevel, CUlogLevel_enum,
      CUlogsCallback, CUlogsCallbackEntry_st, CUlogsCallbackHandle, CUmemAllocationCompType,
      CUmemAllocationCompType_enum, CUmemAttach_flags, CUmemAttach_flags_enum, CUmemDecompressAlgorithm,
      CUmemDecompressAlgorithm_enum, CUmemDecompressParams, CUmemDecompressParams_st, CUmemFabricHandle,
      CUmemFabricHandle_st, CUmemFabricHandle_v1, CUmoduleLoadingMode, CUmoduleLoadingMode_enum,
      CUmulticastGranularity_flags, CUmulticastGranularity_flags_enum, CUmulticastObjectProp,
      CUmulticastObjectProp_st, CUmulticastObjectProp_v1, CUoccupancyB2DSize, CUoccupancy_flags,
      CUoccupancy_flags_enum, CUprocessState, CUprocessState_enum, CUshared_carveout, CUshared_carveout_enum,
      CUstreamMemoryBarrier_flags, CUstreamMemoryBarrier_flags_enum, CUstreamWaitValue_flags,
      CUstreamWaitValue_flags_enum, CUstreamWriteValue_flags, CUstreamWriteValue_flags_enum, CUstream_flags,
      CUstream_flags_enum, CUsurfObject, CUsurfObject_v1, CUsurfref, CUsurfref_st]
    constants: [CUDA_ARRAY3D_2DARRAY, CUDA_ARRAY3D_COLOR_ATTACHMENT, CUDA_ARRAY3D_CUBEMAP,
      CUDA_ARRAY3D_DEFERRED_MAPPING, CUDA_ARRAY3D_DEPTH_TEXTURE, CUDA_ARRAY3D_LAYERED, CUDA_ARRAY3D_SPARSE,
      CUDA_ARRAY3D_SURFACE_LDST, CUDA_ARRAY3D_TEXTURE_GATHER, CUDA_ARRAY3D_VIDEO_ENCODE_DECODE,
      CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC,
      CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC,
      CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC,
      CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED,
      CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED, CUDA_NVSCISYNC_ATTR_SIGNAL,
      CUDA_NVSCISYNC_ATTR_WAIT, CU_AD_FORMAT_AYUV, CU_AD_FORMAT_BC1_UNORM, CU_AD_FORMAT_BC1_UNORM_SRGB,
      CU_AD_FORMAT_BC2_UNORM, CU_AD_FORMAT_BC2_UNORM_SRGB, CU_AD_FORMAT_BC3_UNORM,
      CU_AD_FORMAT_BC3_UNORM_SRGB, CU_AD_FORMAT_BC4_SNORM, CU_AD_FORMAT_BC4_UNORM, CU_AD_FORMAT_BC5_SNORM,
      CU_AD_FORMAT_BC5_UNORM, CU_AD_FORMAT_BC6H_SF16, CU_AD_FORMAT_BC6H_UF16, CU_AD_FORMAT_BC7_UNORM,
      CU_AD_FORMAT_BC7_UNORM_SRGB, CU_AD_FORMAT_MAX, CU_AD_FORMAT_NV12, CU_AD_FORMAT_NV16, CU_AD_FORMAT_P010,
      CU_AD_FORMAT_P016, CU_AD_FORMAT_P210, CU_AD_FORMAT_P216, CU_AD_FORMAT_SNORM_INT16X1,
      CU_AD_FORMAT_SNORM_INT16X2, CU_AD_FORMAT_SNORM_INT16X4, CU_AD_FORMAT_SNORM_INT8X1,
      CU_AD_FORMAT_SNORM_INT8X2, CU_AD_FORMAT_SNORM_INT8X4, CU_AD_FORMAT_UNORM_INT16X1,
      CU_AD_FORMAT_UNORM_INT16X2, CU_AD_FORMAT_UNORM_INT16X4, CU_AD_FORMAT_UNORM_INT8X1,
      CU_AD_FORMAT_UNORM_INT8X2, CU_AD_FORMAT_UNORM_INT8X4, CU_AD_FORMAT_UNORM_INT_101010_2,
      CU_AD_FORMAT_Y210, CU_AD_FORMAT_Y216, CU_AD_FORMAT_Y410, CU_AD_FORMAT_Y416, CU_AD_FORMAT_Y444_PLANAR10,
      CU_AD_FORMAT_Y444_PLANAR8, CU_AD_FORMAT_YUV444_16bit_SemiPlanar, CU_AD_FORMAT_YUV444_8bit_SemiPlanar,
      CU_AD_FORMAT_YUY2, CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL, CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET,
      CU_ATOMIC_CAPABILITY_REDUCTION, CU_ATOMIC_CAPABILITY_SCALAR_128, CU_ATOMIC_CAPABILITY_SCALAR_32,
      CU_ATOMIC_CAPABILITY_SCALAR_64, CU_ATOMIC_CAPABILITY_SIGNED, CU_ATOMIC_CAPABILITY_UNSIGNED,
      CU_ATOMIC_CAPABILITY_VECTOR_32x4, CU_ATOMIC_OPERATION_AND, CU_ATOMIC_OPERATION_CAS,
      CU_ATOMIC_OPERATION_EXCHANGE, CU_ATOMIC_OPERATION_FLOAT_ADD, CU_ATOMIC_OPERATION_FLOAT_MAX,
      CU_ATOMIC_OPERATION_FLOAT_MIN, CU_ATOMIC_OPERATION_INTEGER_ADD, CU_ATOMIC_OPERATION_INTEGER_DECREMENT,
      CU_ATOMIC_OPERATION_INTEGER_INCREMENT, CU_ATOMIC_OPERATION_INTEGER_MAX, CU_ATOMIC_OPERATION_INTEGER_MIN,
      CU_ATOMIC_OPERATION_MAX, CU_ATOMIC_OPERATION_OR, CU_ATOMIC_OPERATION_XOR,
      CU_CLUSTER_SCHEDULING_POLICY_DEFAULT, CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING,
      CU_CLUSTER_SCHEDULING_POLICY_SPREAD, CU_COMPUTE_ACCELERATED_TARGET_BASE, CU_COMPUTE_FAMILY_TARGET_BASE,
      CU_COREDUMP_DEFAULT_FLAGS, CU_COREDUMP_ENABLE_ON_EXCEPTION, CU_COREDUMP_ENABLE_USER_TRIGGER,
      CU_COREDUMP_FILE, CU_COREDUMP_GENERATION_FLAGS, CU_COREDUMP_LIGHTWEIGHT, CU_COREDUMP_LIGHTWEIGHT_FLAGS,
      CU_COREDUMP_MAX, CU_COREDUMP_PIPE, CU_COREDUMP_SKIP_ABORT, CU_COREDUMP_SKIP_CONSTBANK_MEMORY,
      CU_COREDUMP_SKIP_GLOBAL_MEMORY, CU_COREDUMP_SKIP_LOCAL_MEMORY, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES,
      CU_COREDUMP_SKIP_SHARED_MEMORY, CU_COREDUMP_TRIGGER_HOST, CU_CTX_COREDUMP_ENABLE, CU_CTX_FLAGS_MASK,
      CU_CTX_LMEM_RESIZE_TO_MAX, CU_CTX_SCHED_MASK, CU_CTX_SYNC_MEMOPS, CU_CTX_USER_COREDUMP_ENABLE,
      CU_CUBEMAP_FACE_NEGATIVE_X, CU_CUBEMAP_FACE_NEGATIVE_Y, CU_CUBEMAP_FACE_NEGATIVE_Z,
      CU_CUBEMAP_FACE_POSITIVE_X, CU_CUBEMAP_FACE_POSITIVE_Y, CU_CUBEMAP_FACE_POSITIVE_Z,
      CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES, CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER,
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1,
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2, CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH,
      CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED, CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED, CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING, CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID,
      CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED, CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_MAX, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH, CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE,
      CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE, CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES,
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH,
      CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT, CU_DEVICE_ATTRIBUTE_MPS_ENABLED,
      CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED, CU_DEVICE_ATTRIBUTE_NUMA_CONFIG, CU_DEVICE_ATTRIBUTE_NUMA_ID,
      CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK, CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED, CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS,
      CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED, CU_DEVICE_CPU, CU_DEVICE_INVALID, CU_DEVICE_NUMA_CONFIG_NONE,
      CU_DEVICE_NUMA_CONFIG_NUMA_NODE, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED,
      CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED,
      CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED,
      CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK,
      CU_DEV_RESOURCE_TYPE_INVALID, CU_DEV_RESOURCE_TYPE_SM, CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING,
      CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, CU_EVENT_SCHED_AUTO, CU_EVENT_SCHED_BLOCKING_SYNC,
      CU_EVENT_SCHED_SPIN, CU_EVENT_SCHED_YIELD, CU_EXEC_AFFINITY_TYPE_MAX, CU_EXEC_AFFINITY_TYPE_SM_COUNT,
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX,
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT,
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES,
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER, CU_FUNCTION_LOADING_STATE_LOADED,
      CU_FUNCTION_LOADING_STATE_MAX, CU_FUNCTION_LOADING_STATE_UNLOADED,
      CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET,
      CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
      CU_GET_PROC_ADDRESS_DEFAULT, CU_GET_PROC_ADDRESS_LEGACY_STREAM,
      CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE,
      CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY, CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD,
      CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE,
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE, CU_GRAPH_COND_ASSIGN_DEFAULT, CU_GRAPH_COND_TYPE_IF,
      CU_GRAPH_COND_TYPE_SWITCH, CU_GRAPH_COND_TYPE_WHILE, CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS,
      CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO,
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS,
      CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES, CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED,
      CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER, CU_GRAPH_NODE_TYPE_CONDITIONAL,
      CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL, CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, CU_GREEN_CTX_DEFAULT_STREAM,
      CU_JIT_CACHE_MODE, CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
      CU_JIT_FALLBACK_STRATEGY, CU_JIT_FAST_COMPILE, CU_JIT_FMA, CU_JIT_FTZ, CU_JIT_GENERATE_DEBUG_INFO,
      CU_JIT_GENERATE_LINE_INFO, CU_JIT_GLOBAL_SYMBOL_ADDRESSES, CU_JIT_GLOBAL_SYMBOL_COUNT,
      CU_JIT_GLOBAL_SYMBOL_NAMES, CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
      CU_JIT_LOG_VERBOSE, CU_JIT_LTO, CU_JIT_MAX_REGISTERS, CU_JIT_MAX_THREADS_PER_BLOCK,
      CU_JIT_MIN_CTA_PER_SM, CU_JIT_NEW_SM3X_OPT, CU_JIT_NUM_OPTIONS, CU_JIT_OPTIMIZATION_LEVEL,
      CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, CU_JIT_OVERRIDE_DIRECTIVE_VALUES,
      CU_JIT_POSITION_INDEPENDENT_CODE, CU_JIT_PREC_DIV, CU_JIT_PREC_SQRT, CU_JIT_REFERENCED_KERNEL_COUNT,
      CU_JIT_REFERENCED_KERNEL_NAMES, CU_JIT_REFERENCED_VARIABLE_COUNT, CU_JIT_REFERENCED_VARIABLE_NAMES,
      CU_JIT_SPLIT_COMPILE, CU_JIT_TARGET, CU_JIT_TARGET_FROM_CUCONTEXT, CU_JIT_THREADS_PER_BLOCK,
      CU_JIT_WALL_TIME, CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION,
      CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
      CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN,
      CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION,
      CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
      CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
      CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, CU_LAUNCH_ATTRIBUTE_IGNORE,
      CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT, CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING,
      CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
      CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM, CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT,
      CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT, CU_LAUNCH_PARAM_END_AS_INT, CU_LIBRARY_NUM_OPTIONS,
      CU_LIMIT_CIG_ENABLED, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT,
      CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH, CU_LIMIT_MAX, CU_LIMIT_MAX_L2_FETCH_GRANULARITY,
      CU_LIMIT_PERSISTING_L2_CACHE_SIZE, CU_LIMIT_SHMEM_SIZE, CU_LOG_LEVEL_ERROR, CU_LOG_LEVEL_WARNING,
      CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES, CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC,
      CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES, CU_MEM_ACCESS_FLAGS_PROT_MAX,
      CU_MEM_ALLOCATION_COMP_GENERIC, CU_MEM_ALLOCATION_COMP_NONE, CU_MEM_ALLOCATION_TYPE_MANAGED,
      CU_MEM_CREATE_USAGE_HW_DECOMPRESS, CU_MEM_CREATE_USAGE_TILE_POOL, CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE,
      CU_MEM_DECOMPRESS_ALGORITHM_LZ4, CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY, CU_MEM_DECOMPRESS_UNSUPPORTED,
      CU_MEM_HANDLE_TYPE_FABRIC, CU_MEM_HANDLE_TYPE_MAX, CU_MEM_LOCATION_TYPE_MAX,
      CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID,
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID,
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE, CU_MODULE_EAGER_LOADING, CU_MODULE_LAZY_LOADING,
      CU_MULTICAST_GRANULARITY_MINIMUM, CU_MULTICAST_GRANULARITY_RECOMMENDED, CU_PARAM_TR_DEFAULT,
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ,
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE, CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE,
      CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE, CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
      CU_POINTER_ATTRIBUTE_MAPPING_SIZE, CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID, CU_PREFER_BINARY,
      CU_PREFER_PTX, CU_PROCESS_STATE_CHECKPOINTED, CU_PROCESS_STATE_FAILED, CU_PROCESS_STATE_LOCKED,
      CU_PROCESS_STATE_RUNNING, CU_SHAREDMEM_CARVEOUT_DEFAULT, CU_SHAREDMEM_CARVEOUT_MAX_L1,
      CU_SHAREDMEM_CARVEOUT_MAX_SHARED, CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE,
      CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE,
      CU_STREAM_MEMORY_BARRIER_TYPE_GPU, CU_STREAM_MEMORY_BARRIER_TYPE_SYS, CU_STREAM_WAIT_VALUE_FLUSH,
      CU_STREAM_WRITE_VALUE_DEFAULT, CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER, CU_TARGET_COMPUTE_100,
      CU_TARGET_COMPUTE_100A, CU_TARGET_COMPUTE_100F, CU_TARGET_COMPUTE_101, CU_TARGET_COMPUTE_101A,
      CU_TARGET_COMPUTE_101F, CU_TARGET_COMPUTE_103, CU_TARGET_COMPUTE_103A, CU_TARGET_COMPUTE_103F,
      CU_TARGET_COMPUTE_110, CU_TARGET_COMPUTE_110A, CU_TARGET_COMPUTE_110F, CU_TARGET_COMPUTE_120,
      CU_TARGET_COMPUTE_120A, CU_TARGET_COMPUTE_120F, CU_TARGET_COMPUTE_121, CU_TARGET_COMPUTE_121A,
      CU_TARGET_COMPUTE_121F, CU_TARGET_COMPUTE_20, CU_TARGET_COMPUTE_21, CU_TARGET_COMPUTE_30,
      CU_TARGET_COMPUTE_32, CU_TARGET_COMPUTE_35, CU_TARGET_COMPUTE_37, CU_TARGET_COMPUTE_50,
      CU_TARGET_COMPUTE_52, CU_TARGET_COMPUTE_53, CU_TARGET_COMPUTE_60, CU_TARGET_COMPUTE_61,
      CU_TARGET_COMPUTE_62, CU_TARGET_COMPUTE_70, CU_TARGET_COMPUTE_72, CU_TARGET_COMPUTE_75,
      CU_TARGET_COMPUTE_80, CU_TARGET_COMPUTE_86, CU_TARGET_COMPUTE_87, CU_TARGET_COMPUTE_89,
      CU_TARGET_COMPUTE_90, CU_TARGET_COMPUTE_90A, CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION,
      CU_TRSF_SEAMLESS_CUBEMAP]
  - unsupported: HIP's function of this name takes other parameters.
    instead: Adapt the call to HIP's declaration by hand.
    functions: [cuCtxCreate_v3, cuCtxCreate_v4, cuCtxGetApiVersion, cuCtxGetDevice_v2, cuCtxSynchronize_v2,
      cuDeviceGetGraphMemAttribute, cuDeviceGetP2PAttribute, cuDeviceGetTexture1DLinearMaxWidth,
      cuDeviceSetGraphMemAttribute, cuFuncSetAttribute, cuFuncSetCacheConfig, cuFuncSetSharedMemConfig,
      cuGraphAddDependencies_v2, cuGraphAddExternalSemaphoresSignalNode, cuGraphAddExternalSemaphoresWaitNode,
      cuGraphAddKernelNode, cuGraphAddKernelNode_v2, cuGraphAddMemcpyNode, cuGraphAddMemsetNode,
      cuGraphAddNode_v2, cuGraphBatchMemOpNodeSetParams, cuGraphExecExternalSemaphoresSignalNodeSetParams,
      cuGraphExecExternalSemaphoresWaitNodeSetParams, cuGraphExecKernelNodeSetParams,
      cuGraphExecKernelNodeSetParams_v2, cuGraphExecMemcpyNodeSetParams, cuGraphExecMemsetNodeSetParams,
      cuGraphExecUpdate, cuGraphExecUpdate_v2, cuGraphExternalSemaphoresSignalNodeGetParams,
      cuGraphExternalSemaphoresSignalNodeSetParams, cuGraphExternalSemaphoresWaitNodeGetParams,
      cuGraphExternalSemaphoresWaitNodeSetParams, cuGraphGetEdges_v2, cuGraphInstantiate,
      cuGraphKernelNodeGetParams, cuGraphKernelNodeGetParams_v2, cuGraphKernelNodeSetParams,
      cuGraphKernelNodeSetParams_v2, cuGraphMemFreeNodeGetParams, cuGraphMemcpyNodeGetParams,
      cuGraphMemcpyNodeSetParams, cuGraphMemsetNodeGetParams, cuGraphMemsetNodeSetParams,
      cuGraphNodeGetDependencies_v2, cuGraphNodeGetDependentNodes_v2, cuGraphRemoveDependencies_v2,
      cuMemcpy2D, cuMemcpy2DAsync, cuMemcpy2DAsync_v2, cuMemcpy2D_v2, cuMemcpy3D, cuMemcpy3DAsync,
      cuMemcpy3DAsync_v2, cuMemcpy3D_v2, cuMemcpyPeer, cuMemcpyPeerAsync, cuMipmappedArrayCreate,
      cuOccupancyMaxPotentialBlockSize, cuOccupancyMaxPotentialBlockSizeWithFlags, cuStreamGetCaptureInfo,
      cuStreamGetCaptureInfo_v3, cuStreamUpdateCaptureDependencies_v2, cuTexRefGetAddressMode,
      cuTexRefGetFilterMode, cuTexRefGetMipmapFilterMode, cuTexRefSetAddressMode, cuTexRefSetFilterMode,
      cuTexRefSetMipmapFilterMode]
  - unsupported: Tensor maps drive a copy unit that only NVIDIA has.
    instead: Load the tiles with plain code.
    functions: [cuTensorMapEncodeIm2col, cuTensorMapEncodeIm2colWide, cuTensorMapEncodeTiled,
      cuTensorMapReplaceAddress]
    types: [CUtensorMap, CUtensorMapDataType, CUtensorMapDataType_enum, CUtensorMapFloatOOBfill,
      CUtensorMapFloatOOBfill_enum, CUtensorMapIm2ColWideMode, CUtensorMapIm2ColWideMode_enum,
      CUtensorMapInterleave, CUtensorMapInterleave_enum, CUtensorMapL2promotion, CUtensorMapL2promotion_enum,
      CUtensorMapSwizzle, CUtensorMapSwizzle_enum, CUtensorMap_st]
    constants: [CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B,
      CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B, CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B,
      CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, CU_TENSOR_MAP_DATA_TYPE_FLOAT16, CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
      CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, CU_TENSOR_MAP_DATA_TYPE_INT32,
      CU_TENSOR_MAP_DATA_TYPE_INT64, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ,
      CU_TENSOR_MAP_DATA_TYPE_UINT16, CU_TENSOR_MAP_DATA_TYPE_UINT32, CU_TENSOR_MAP_DATA_TYPE_UINT64,
      CU_TENSOR_MAP_DATA_TYPE_UINT8, CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA,
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, CU_TENSOR_MAP_IM2COL_WIDE_MODE_W,
      CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128, CU_TENSOR_MAP_INTERLEAVE_16B, CU_TENSOR_MAP_INTERLEAVE_32B,
      CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_256B,
      CU_TENSOR_MAP_L2_PROMOTION_L2_64B, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_NUM_QWORDS,
      CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B,
      CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B,
      CU_TENSOR_MAP_SWIZZLE_32B, CU_TENSOR_MAP_SWIZZLE_64B, CU_TENSOR_MAP_SWIZZLE_NONE]

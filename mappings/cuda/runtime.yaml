version: 1
title: CUDA runtime

headers:
  builtin_types.h: hip/hip_runtime.h
  channel_descriptor.h: hip/hip_runtime.h
  cuComplex.h:
    hip: hip/hip_complex.h
    before: ["#include <math.h>"]
    differs: CUDA's header includes math.h, which gives C++ the global isnan and sqrt for float. cuBLAS, cuFFT,
      cuSOLVER and cuSPARSE include that header.
  cuda_device_runtime_api.h: hip/hip_runtime.h
  cuda_gl_interop.h:
    hip: hip/hip_gl_interop.h
    before:
      - "#include <GL/gl.h>"
      - "#include <hip/hip_runtime_api.h>"
    differs: HIP's header includes neither OpenGL nor the runtime itself.
  cuda_profiler_api.h: hip/hip_runtime_api.h
  cuda_runtime.h: hip/hip_runtime.h
  cuda_runtime_api.h: hip/hip_runtime_api.h
  cuda_texture_types.h: hip/hip_runtime_api.h
  driver_functions.h: hip/hip_runtime_api.h
  driver_types.h: hip/hip_runtime_api.h
  host_defines.h: hip/hip_runtime_api.h
  library_types.h: hip/library_types.h
  math_constants.h: hip/hip_math_constants.h
  surface_types.h: hip/hip_runtime_api.h
  texture_types.h: hip/hip_runtime_api.h

functions:
  cuCabs: hipCabs
  cuCabsf: hipCabsf
  cuCadd: hipCadd
  cuCaddf: hipCaddf
  cuCdiv: hipCdiv
  cuCdivf: hipCdivf
  cuCfma: hipCfma
  cuCfmaf: hipCfmaf
  cuCimag: hipCimag
  cuCimagf: hipCimagf
  cuCmul: hipCmul
  cuCmulf: hipCmulf
  cuComplexDoubleToFloat: hipComplexDoubleToFloat
  cuComplexFloatToDouble: hipComplexFloatToDouble
  cuConj: hipConj
  cuConjf: hipConjf
  cuCreal: hipCreal
  cuCrealf: hipCrealf
  cuCsub: hipCsub
  cuCsubf: hipCsubf
  cudaArrayGetInfo: hipArrayGetInfo
  cudaBindTexture: hipBindTexture
  cudaBindTexture2D: hipBindTexture2D
  cudaBindTextureToArray: hipBindTextureToArray
  cudaBindTextureToMipmappedArray: hipBindTextureToMipmappedArray
  cudaChooseDevice: hipChooseDevice
  cudaCreateChannelDesc: hipCreateChannelDesc
  cudaCreateChannelDescHalf: hipCreateChannelDescHalf
  cudaCreateChannelDescHalf1: hipCreateChannelDescHalf1
  cudaCreateChannelDescHalf2: hipCreateChannelDescHalf2
  cudaCreateChannelDescHalf4: hipCreateChannelDescHalf4
  cudaCreateSurfaceObject: hipCreateSurfaceObject
  cudaCreateTextureObject: hipCreateTextureObject
  cudaCreateTextureObject_v2: hipCreateTextureObject
  cudaDestroyExternalMemory: hipDestroyExternalMemory
  cudaDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cudaDestroySurfaceObject: hipDestroySurfaceObject
  cudaDestroyTextureObject: hipDestroyTextureObject
  cudaDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cudaDeviceDisablePeerAccess: hipDeviceDisablePeerAccess
  cudaDeviceEnablePeerAccess: hipDeviceEnablePeerAccess
  cudaDeviceGetAttribute:
    hip: hipifyDnnDeviceGetAttribute
    needs: hipify_dnn_cuda.h
    plain: hipDeviceGetAttribute
    differs: Gives the warp size and the compute capability that translated device code assumes.
  cudaDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cudaDeviceGetCacheConfig: hipDeviceGetCacheConfig
  cudaDeviceGetDefaultMemPool: hipDeviceGetDefaultMemPool
  cudaDeviceGetGraphMemAttribute: hipDeviceGetGraphMemAttribute
  cudaDeviceGetLimit: hipDeviceGetLimit
  cudaDeviceGetMemPool: hipDeviceGetMemPool
  cudaDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cudaDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cudaDeviceGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cudaDeviceGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cudaDeviceGraphMemTrim: hipDeviceGraphMemTrim
  cudaDeviceReset: hipDeviceReset
  cudaDeviceSetCacheConfig: hipDeviceSetCacheConfig
  cudaDeviceSetGraphMemAttribute: hipDeviceSetGraphMemAttribute
  cudaDeviceSetLimit: hipDeviceSetLimit
  cudaDeviceSetMemPool: hipDeviceSetMemPool
  cudaDeviceSetSharedMemConfig: hipDeviceSetSharedMemConfig
  cudaDeviceSynchronize: hipDeviceSynchronize
  cudaDriverGetVersion:
    params: [version]
    hip: hipifyDnnGetCudaVersion
    needs: hipify_dnn_cuda.h
    plain: (*version = 12000, hipSuccess)
    differs: Gives the CUDA release that version tests see, since HIP numbers its own releases differently.
  cudaEventCreate:
    hip: hipEventCreate
    overloads:
      - params: [event, flags]
        hip: hipEventCreateWithFlags
  cudaEventCreateWithFlags: hipEventCreateWithFlags
  cudaEventDestroy: hipEventDestroy
  cudaEventElapsedTime: hipEventElapsedTime
  cudaEventElapsedTime_v2: hipEventElapsedTime
  cudaEventQuery: hipEventQuery
  cudaEventRecord: hipEventRecord
  cudaEventRecordWithFlags: hipEventRecordWithFlags
  cudaEventSynchronize: hipEventSynchronize
  cudaExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cudaExternalMemoryGetMappedMipmappedArray: hipExternalMemoryGetMappedMipmappedArray
  cudaFree: hipFree
  cudaFreeArray: hipFreeArray
  cudaFreeAsync: hipFreeAsync
  cudaFreeHost: hipHostFree
  cudaFreeMipmappedArray: hipFreeMipmappedArray
  cudaFuncGetAttributes:
    params: [attributes, kernel]
    hip: hipFuncGetAttributes(attributes, (const void*)kernel)
  cudaFuncSetAttribute:
    params: [kernel, attribute, value]
    hip: hipFuncSetAttribute((const void*)kernel, attribute, value)
  cudaFuncSetCacheConfig:
    params: [kernel, config]
    hip: hipFuncSetCacheConfig((const void*)kernel, config)
  cudaFuncSetSharedMemConfig:
    params: [kernel, config]
    hip: hipFuncSetSharedMemConfig((const void*)kernel, config)
  cudaGetChannelDesc: hipGetChannelDesc
  cudaGetDevice: hipGetDevice
  cudaGetDeviceCount: hipGetDeviceCount
  cudaGetDeviceFlags: hipGetDeviceFlags
  cudaGetDeviceProperties:
    hip: hipifyDnnGetDeviceProperties
    needs: hipify_dnn_cuda.h
    plain: hipGetDeviceProperties
    differs: Gives the warp size and the compute capability that translated device code assumes.
  cudaGetDeviceProperties_v2:
    hip: hipifyDnnGetDeviceProperties
    needs: hipify_dnn_cuda.h
    plain: hipGetDeviceProperties
    differs: Gives the warp size and the compute capability that translated device code assumes.
  cudaGetErrorName: hipGetErrorName
  cudaGetErrorString: hipGetErrorString
  cudaGetFuncBySymbol: hipGetFuncBySymbol
  cudaGetLastError:
    hip: hipGetLastError
    differs: Before ROCm 7 it gives only the last call's result, so a later success hides an error.
  cudaGetMipmappedArrayLevel: hipGetMipmappedArrayLevel
  cudaGetSymbolAddress: hipGetSymbolAddress
  cudaGetSymbolSize: hipGetSymbolSize
  cudaGetTextureAlignmentOffset: hipGetTextureAlignmentOffset
  cudaGetTextureObjectResourceDesc: hipGetTextureObjectResourceDesc
  cudaGetTextureObjectResourceViewDesc: hipGetTextureObjectResourceViewDesc
  cudaGetTextureObjectTextureDesc: hipGetTextureObjectTextureDesc
  cudaGetTextureObjectTextureDesc_v2: hipGetTextureObjectTextureDesc
  cudaGetTextureReference: hipGetTextureReference
  cudaGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cudaGraphAddDependencies:
    hip: hipGraphAddDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaGraphAddEmptyNode: hipGraphAddEmptyNode
  cudaGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cudaGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cudaGraphAddExternalSemaphoresSignalNode: hipGraphAddExternalSemaphoresSignalNode
  cudaGraphAddExternalSemaphoresWaitNode: hipGraphAddExternalSemaphoresWaitNode
  cudaGraphAddHostNode: hipGraphAddHostNode
  cudaGraphAddKernelNode: hipGraphAddKernelNode
  cudaGraphAddMemAllocNode: hipGraphAddMemAllocNode
  cudaGraphAddMemcpyNode: hipGraphAddMemcpyNode
  cudaGraphAddMemcpyNode1D: hipGraphAddMemcpyNode1D
  cudaGraphAddMemFreeNode: hipGraphAddMemFreeNode
  cudaGraphAddMemsetNode: hipGraphAddMemsetNode
  cudaGraphAddNode:
    hip: hipGraphAddNode
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cudaGraphClone: hipGraphClone
  cudaGraphCreate: hipGraphCreate
  cudaGraphDebugDotPrint: hipGraphDebugDotPrint
  cudaGraphDestroy: hipGraphDestroy
  cudaGraphDestroyNode: hipGraphDestroyNode
  cudaGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cudaGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cudaGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cudaGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cudaGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cudaGraphExecDestroy: hipGraphExecDestroy
  cudaGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cudaGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cudaGraphExecExternalSemaphoresSignalNodeSetParams: hipGraphExecExternalSemaphoresSignalNodeSetParams
  cudaGraphExecExternalSemaphoresWaitNodeSetParams: hipGraphExecExternalSemaphoresWaitNodeSetParams
  cudaGraphExecGetFlags: hipGraphExecGetFlags
  cudaGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cudaGraphExecKernelNodeSetParams: hipGraphExecKernelNodeSetParams
  cudaGraphExecMemcpyNodeSetParams:
    params: [hGraphExec, node, pNodeParams]
    hip: hipGraphExecMemcpyNodeSetParams(hGraphExec, node, (hipMemcpy3DParms*)pNodeParams)
  cudaGraphExecMemcpyNodeSetParams1D: hipGraphExecMemcpyNodeSetParams1D
  cudaGraphExecMemsetNodeSetParams: hipGraphExecMemsetNodeSetParams
  cudaGraphExecNodeSetParams: hipGraphExecNodeSetParams
  cudaGraphExecUpdate:
    params: [exec, graph, errorNode, result]
    hip: hipGraphExecUpdate(exec, graph, errorNode, result)
    differs: HIP has CUDA 11's form, with the node and the result apart.
  cudaGraphExternalSemaphoresSignalNodeGetParams: hipGraphExternalSemaphoresSignalNodeGetParams
  cudaGraphExternalSemaphoresSignalNodeSetParams: hipGraphExternalSemaphoresSignalNodeSetParams
  cudaGraphExternalSemaphoresWaitNodeGetParams: hipGraphExternalSemaphoresWaitNodeGetParams
  cudaGraphExternalSemaphoresWaitNodeSetParams: hipGraphExternalSemaphoresWaitNodeSetParams
  cudaGraphGetEdges:
    hip: hipGraphGetEdges
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaGraphGetNodes: hipGraphGetNodes
  cudaGraphGetRootNodes: hipGraphGetRootNodes
  cudaGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cudaGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cudaGLGetDevices: hipGLGetDevices
  cudaGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
  cudaGraphicsGLRegisterImage: hipGraphicsGLRegisterImage
  cudaGraphicsMapResources: hipGraphicsMapResources
  cudaGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cudaGraphicsSubResourceGetMappedArray: hipGraphicsSubResourceGetMappedArray
  cudaGraphicsUnmapResources: hipGraphicsUnmapResources
  cudaGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cudaGraphInstantiate:
    params: [exec, graph, flags=0]
    hip: hipGraphInstantiateWithFlags(exec, graph, flags)
    overloads:
      - params: [exec, graph, errorNode, log, logSize]
        hip: hipGraphInstantiate
  cudaGraphInstantiateWithFlags:
    params: [exec, graph, flags=0]
    hip: hipGraphInstantiateWithFlags(exec, graph, flags)
  cudaGraphInstantiateWithParams: hipGraphInstantiateWithParams
  cudaGraphKernelNodeCopyAttributes: hipGraphKernelNodeCopyAttributes
  cudaGraphKernelNodeGetAttribute: hipGraphKernelNodeGetAttribute
  cudaGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cudaGraphKernelNodeSetAttribute: hipGraphKernelNodeSetAttribute
  cudaGraphKernelNodeSetParams: hipGraphKernelNodeSetParams
  cudaGraphLaunch: hipGraphLaunch
  cudaGraphMemAllocNodeGetParams: hipGraphMemAllocNodeGetParams
  cudaGraphMemcpyNodeGetParams: hipGraphMemcpyNodeGetParams
  cudaGraphMemcpyNodeSetParams: hipGraphMemcpyNodeSetParams
  cudaGraphMemcpyNodeSetParams1D: hipGraphMemcpyNodeSetParams1D
  cudaGraphMemFreeNodeGetParams: hipGraphMemFreeNodeGetParams
  cudaGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cudaGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cudaGraphNodeFindInClone: hipGraphNodeFindInClone
  cudaGraphNodeGetDependencies:
    hip: hipGraphNodeGetDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaGraphNodeGetDependentNodes:
    hip: hipGraphNodeGetDependentNodes
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaGraphNodeGetEnabled: hipGraphNodeGetEnabled
  cudaGraphNodeGetType: hipGraphNodeGetType
  cudaGraphNodeSetEnabled: hipGraphNodeSetEnabled
  cudaGraphNodeSetParams: hipGraphNodeSetParams
  cudaGraphReleaseUserObject: hipGraphReleaseUserObject
  cudaGraphRemoveDependencies:
    hip: hipGraphRemoveDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaGraphRetainUserObject: hipGraphRetainUserObject
  cudaGraphUpload: hipGraphUpload
  cudaHostAlloc: hipHostMalloc
  cudaHostGetDevicePointer:
    params: [device, host, flags]
    hip: hipHostGetDevicePointer((void**)device, host, flags)
  cudaHostGetFlags: hipHostGetFlags
  cudaHostRegister: hipHostRegister
  cudaHostUnregister: hipHostUnregister
  cudaImportExternalMemory: hipImportExternalMemory
  cudaImportExternalSemaphore: hipImportExternalSemaphore
  cudaIpcCloseMemHandle: hipIpcCloseMemHandle
  cudaIpcGetEventHandle: hipIpcGetEventHandle
  cudaIpcGetMemHandle: hipIpcGetMemHandle
  cudaIpcOpenEventHandle: hipIpcOpenEventHandle
  cudaIpcOpenMemHandle: hipIpcOpenMemHandle
  cudaLaunchCooperativeKernel:
    params: [kernel, grid, block, args, shared=0, stream=0]
    hip: hipLaunchCooperativeKernel(kernel, grid, block, args, shared, stream)
  cudaLaunchCooperativeKernelMultiDevice:
    params: [launches, count, flags=0]
    hip: hipLaunchCooperativeKernelMultiDevice(launches, count, flags)
  cudaLaunchHostFunc: hipLaunchHostFunc
  cudaLaunchKernel:
    params: [kernel, grid, block, args, shared=0, stream=0]
    hip: hipLaunchKernel((const void*)kernel, grid, block, args, shared, stream)
  cudaLaunchKernelEx:
    hip: hipLaunchKernelEx
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchKernelExC:
    hip: hipLaunchKernelExC
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibraryEnumerateKernels:
    hip: hipLibraryEnumerateKernels
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibraryGetKernel:
    hip: hipLibraryGetKernel
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibraryGetKernelCount:
    hip: hipLibraryGetKernelCount
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibraryLoadData:
    hip: hipLibraryLoadData
    warning: ROCm 7.2 has this, and 6.4 does not.
    error: HIP loads AMD code objects; it cannot load PTX or a cubin.
      Build the module with hipcc --genco.
  cudaLibraryLoadFromFile:
    hip: hipLibraryLoadFromFile
    warning: ROCm 7.2 has this, and 6.4 does not.
    error: HIP loads AMD code objects; it cannot load PTX or a cubin.
      Build the module with hipcc --genco.
  cudaLibraryUnload:
    hip: hipLibraryUnload
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMalloc: hipMalloc
  cudaMalloc3D: hipMalloc3D
  cudaMalloc3DArray:
    params: [array, format, extent, flags=0]
    hip: hipMalloc3DArray(array, format, extent, flags)
  cudaMallocArray: hipMallocArray
  cudaMallocAsync: hipMallocAsync
  cudaMallocFromPoolAsync: hipMallocFromPoolAsync
  cudaMallocHost:
    params: [ptr, size, flags=hipHostMallocDefault]
    hip: hipHostMalloc(ptr, size, flags)
  cudaMallocManaged: hipMallocManaged
  cudaMallocMipmappedArray: hipMallocMipmappedArray
  cudaMallocPitch: hipMallocPitch
  cudaMemAdvise:
    params: [ptr, size, advice, device]
    hip: hipMemAdvise(ptr, size, advice, device)
    warning: HIP takes a device number here, as CUDA did before 13, and no cudaMemLocation.
  cudaMemAdvise_v2:
    hip: hipMemAdvise_v2
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemPrefetchAsync_v2:
    hip: hipMemPrefetchAsync_v2
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpy: hipMemcpy
  cudaMemcpy2D: hipMemcpy2D
  cudaMemcpy2DArrayToArray:
    params: [dst, dstX, dstY, src, srcX, srcY, width, height, kind=hipMemcpyDeviceToDevice]
    hip: hipMemcpy2DArrayToArray(dst, dstX, dstY, src, srcX, srcY, width, height, kind)
  cudaMemcpy2DAsync: hipMemcpy2DAsync
  cudaMemcpy2DFromArray: hipMemcpy2DFromArray
  cudaMemcpy2DFromArrayAsync: hipMemcpy2DFromArrayAsync
  cudaMemcpy2DToArray: hipMemcpy2DToArray
  cudaMemcpy2DToArrayAsync: hipMemcpy2DToArrayAsync
  cudaMemcpy3D: hipMemcpy3D
  cudaMemcpy3DAsync: hipMemcpy3DAsync
  cudaMemcpy3DBatchAsync:
    hip: hipMemcpy3DBatchAsync
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyAsync: hipMemcpyAsync
  cudaMemcpyFromArray: hipMemcpyFromArray
  cudaMemcpyFromSymbol: hipMemcpyFromSymbol
  cudaMemcpyFromSymbolAsync:
    params: [dst, symbol, size, offset=0, kind=hipMemcpyDeviceToHost, stream=0]
    hip: hipMemcpyFromSymbolAsync(dst, symbol, size, offset, kind, stream)
  cudaMemcpyPeer: hipMemcpyPeer
  cudaMemcpyPeerAsync: hipMemcpyPeerAsync
  cudaMemcpyToArray: hipMemcpyToArray
  cudaMemcpyToSymbol: hipMemcpyToSymbol
  cudaMemcpyToSymbolAsync:
    params: [symbol, src, size, offset=0, kind=hipMemcpyHostToDevice, stream=0]
    hip: hipMemcpyToSymbolAsync(symbol, src, size, offset, kind, stream)
  cudaMemGetInfo: hipMemGetInfo
  cudaMemPoolCreate: hipMemPoolCreate
  cudaMemPoolDestroy: hipMemPoolDestroy
  cudaMemPoolExportPointer: hipMemPoolExportPointer
  cudaMemPoolExportToShareableHandle: hipMemPoolExportToShareableHandle
  cudaMemPoolGetAccess: hipMemPoolGetAccess
  cudaMemPoolGetAttribute: hipMemPoolGetAttribute
  cudaMemPoolImportFromShareableHandle: hipMemPoolImportFromShareableHandle
  cudaMemPoolImportPointer: hipMemPoolImportPointer
  cudaMemPoolSetAccess: hipMemPoolSetAccess
  cudaMemPoolSetAttribute: hipMemPoolSetAttribute
  cudaMemPoolTrimTo: hipMemPoolTrimTo
  cudaMemPrefetchAsync:
    params: [ptr, size, device, stream=0]
    hip: hipMemPrefetchAsync(ptr, size, device, stream)
    warning: HIP takes a device number here, as CUDA did before 13, and no cudaMemLocation.
  cudaMemRangeGetAttribute: hipMemRangeGetAttribute
  cudaMemRangeGetAttributes: hipMemRangeGetAttributes
  cudaMemset: hipMemset
  cudaMemset2D: hipMemset2D
  cudaMemset2DAsync: hipMemset2DAsync
  cudaMemset3D: hipMemset3D
  cudaMemset3DAsync: hipMemset3DAsync
  cudaMemsetAsync: hipMemsetAsync
  cudaOccupancyAvailableDynamicSMemPerBlock:
    hip: hipOccupancyAvailableDynamicSMemPerBlock
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: hipOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cudaOccupancyMaxPotentialBlockSize: hipOccupancyMaxPotentialBlockSize
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: hipOccupancyMaxPotentialBlockSizeVariableSMem
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
  cudaOccupancyMaxPotentialBlockSizeWithFlags: hipOccupancyMaxPotentialBlockSizeWithFlags
  cudaPeekAtLastError:
    hip: hipPeekAtLastError
    differs: Before ROCm 7 it gives only the last call's result, so a later success hides an error.
  cudaPointerGetAttributes: hipPointerGetAttributes
  cudaProfilerStart:
    params: []
    hip: (hipSuccess)
    differs: Does nothing, as in CUDA with no profiler attached. HIP's call is deprecated and reports an
      error.
  cudaProfilerStop:
    params: []
    hip: (hipSuccess)
    differs: Does nothing, as in CUDA with no profiler attached. HIP's call is deprecated and reports an
      error.
  cudaRuntimeGetVersion:
    params: [version]
    hip: hipifyDnnGetCudaVersion
    needs: hipify_dnn_cuda.h
    plain: (*version = 12000, hipSuccess)
    differs: Gives the CUDA release that version tests see, since HIP numbers its own releases differently.
  cudaSetDevice: hipSetDevice
  cudaSetDeviceFlags: hipSetDeviceFlags
  cudaSetValidDevices: hipSetValidDevices
  cudaStreamAddCallback: hipStreamAddCallback
  cudaStreamAttachMemAsync:
    params: [stream, ptr, size=0, flags=hipMemAttachSingle]
    hip: hipStreamAttachMemAsync(stream, ptr, size, flags)
  cudaStreamBeginCapture: hipStreamBeginCapture
  cudaStreamBeginCaptureToGraph: hipStreamBeginCaptureToGraph
  cudaStreamCopyAttributes:
    hip: hipStreamCopyAttributes
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamCreate: hipStreamCreate
  cudaStreamCreateWithFlags: hipStreamCreateWithFlags
  cudaStreamCreateWithPriority: hipStreamCreateWithPriority
  cudaStreamDestroy: hipStreamDestroy
  cudaStreamEndCapture: hipStreamEndCapture
  cudaStreamGetAttribute:
    hip: hipStreamGetAttribute
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamGetCaptureInfo:
    hip: hipStreamGetCaptureInfo_v2
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaStreamGetCaptureInfo_v2: hipStreamGetCaptureInfo_v2
  cudaStreamGetDevice: hipStreamGetDevice
  cudaStreamGetFlags: hipStreamGetFlags
  cudaStreamGetId:
    hip: hipStreamGetId
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamGetPriority: hipStreamGetPriority
  cudaStreamIsCapturing: hipStreamIsCapturing
  cudaStreamQuery: hipStreamQuery
  cudaStreamSetAttribute:
    hip: hipStreamSetAttribute
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamSynchronize: hipStreamSynchronize
  cudaStreamUpdateCaptureDependencies:
    hip: hipStreamUpdateCaptureDependencies
    warning: HIP takes the parameters of CUDA 12, not those of CUDA 13.
  cudaStreamWaitEvent: hipStreamWaitEvent
  cudaThreadExchangeStreamCaptureMode: hipThreadExchangeStreamCaptureMode
  cudaThreadExit: hipDeviceReset
  cudaThreadGetCacheConfig: hipDeviceGetCacheConfig
  cudaThreadGetLimit: hipDeviceGetLimit
  cudaThreadSetCacheConfig: hipDeviceSetCacheConfig
  cudaThreadSetLimit: hipDeviceSetLimit
  cudaThreadSynchronize: hipDeviceSynchronize
  cudaUnbindTexture: hipUnbindTexture
  cudaUserObjectCreate:
    params: [object, ptr, destroy, references, flags]
    hip: hipUserObjectCreate(object, ptr, destroy, references, flags)
  cudaUserObjectRelease: hipUserObjectRelease
  cudaUserObjectRetain: hipUserObjectRetain
  make_cuComplex: make_hipComplex
  make_cudaExtent: make_hipExtent
  make_cudaPitchedPtr: make_hipPitchedPtr
  make_cudaPos: make_hipPos
  make_cuDoubleComplex: make_hipDoubleComplex
  make_cuFloatComplex: make_hipFloatComplex

types:
  CUkern_st:
    hip: ihipKernel_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUlib_st:
    hip: ihipLibrary_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  cuComplex: hipComplex
  cudaAccessPolicyWindow: hipAccessPolicyWindow
  cudaAccessProperty: hipAccessProperty
  cudaArray: hipArray
  cudaArray_const_t: hipArray_const_t
  cudaArray_t: hipArray_t
  cudaChannelFormatDesc: hipChannelFormatDesc
  cudaChannelFormatKind: hipChannelFormatKind
  cudaChildGraphNodeParams:
    hip: hipChildGraphNodeParams
    lacks: [ownership]
  cudaComputeMode: hipComputeMode
  cudaDataType: hipDataType
  cudaDataType_t: hipDataType
  cudaDeviceAttr:
    hip: hipDeviceAttribute_t
    renumbered: true
    members_match: cudaDevAttr
    argument_of:
      "cudaDeviceGetAttribute": 1
  cudaDeviceP2PAttr:
    hip: hipDeviceP2PAttr
    renumbered: true
    members_match: cudaDevP2PAttr
    argument_of:
      "cudaDeviceGetP2PAttribute": 1
  cudaDeviceProp:
    hip: hipDeviceProp_t
    differs: major and minor describe the AMD architecture (9 and 0 for gfx90a). The NUMA and MPS fields are
      missing.
    lacks: [deferredMappingCudaArraySupported, deviceNumaConfig, deviceNumaId, gpuPciDeviceID,
      gpuPciSubsystemID, hostNumaId, hostNumaMultinodeIpcSupported, mpsEnabled, sparseCudaArraySupported]
  cudaError: hipError_t
  cudaError_t: hipError_t
  cudaEvent_t: hipEvent_t
  cudaEventRecordNodeParams: hipEventRecordNodeParams
  cudaEventWaitNodeParams: hipEventWaitNodeParams
  cudaExtent: hipExtent
  cudaExternalMemory_t: hipExternalMemory_t
  cudaExternalMemoryBufferDesc: hipExternalMemoryBufferDesc
  cudaExternalMemoryHandleDesc: hipExternalMemoryHandleDesc
  cudaExternalMemoryHandleType: hipExternalMemoryHandleType
  cudaExternalMemoryMipmappedArrayDesc: hipExternalMemoryMipmappedArrayDesc
  cudaExternalSemaphore_t: hipExternalSemaphore_t
  cudaExternalSemaphoreHandleDesc: hipExternalSemaphoreHandleDesc
  cudaExternalSemaphoreHandleType: hipExternalSemaphoreHandleType
  cudaExternalSemaphoreSignalNodeParams: hipExternalSemaphoreSignalNodeParams
  cudaExternalSemaphoreSignalParams: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreSignalParams_v1: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreWaitNodeParams: hipExternalSemaphoreWaitNodeParams
  cudaExternalSemaphoreWaitParams: hipExternalSemaphoreWaitParams
  cudaExternalSemaphoreWaitParams_v1: hipExternalSemaphoreWaitParams
  cudaFlushGPUDirectRDMAWritesOptions: hipFlushGPUDirectRDMAWritesOptions
  cudaFuncAttribute:
    hip: hipFuncAttribute
    renumbered: true
    keeps_zero: true
    members_match: cudaFuncAttribute
    argument_of:
      "cudaFuncSetAttribute": 1
  cudaFuncAttributes:
    hip: hipFuncAttributes
    lacks: [clusterDimMustBeSet, clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed,
      requiredClusterDepth, requiredClusterHeight, requiredClusterWidth]
  cudaFuncCache: hipFuncCache_t
  cudaFunction_t: hipFunction_t
  cudaGPUDirectRDMAWritesOrdering: hipGPUDirectRDMAWritesOrdering
  cudaGLDeviceList: hipGLDeviceList
  cudaGraph_t: hipGraph_t
  cudaGraphDebugDotFlags: hipGraphDebugDotFlags
  cudaGraphDependencyType: hipGraphDependencyType
  cudaGraphDependencyType_enum: hipGraphDependencyType
  cudaGraphEdgeData: hipGraphEdgeData
  cudaGraphEdgeData_st: hipGraphEdgeData
  cudaGraphExec_t: hipGraphExec_t
  cudaGraphExecUpdateResult: hipGraphExecUpdateResult
  cudaGraphicsRegisterFlags: hipGraphicsRegisterFlags
  cudaGraphicsResource: hipGraphicsResource
  cudaGraphicsResource_t: hipGraphicsResource_t
  cudaGraphInstantiateFlags: hipGraphInstantiateFlags
  cudaGraphInstantiateParams: hipGraphInstantiateParams
  cudaGraphInstantiateParams_st: hipGraphInstantiateParams
  cudaGraphInstantiateResult: hipGraphInstantiateResult
  cudaGraphMemAttributeType: hipGraphMemAttributeType
  cudaGraphNode_t: hipGraphNode_t
  cudaGraphNodeParams:
    hip: hipGraphNodeParams
    lacks: [conditional]
  cudaGraphNodeType:
    hip: hipGraphNodeType
    renumbered: true
    keeps_zero: true
    members_match: cudaGraphNodeType
  cudaHostFn_t: hipHostFn_t
  cudaHostNodeParams: hipHostNodeParams
  cudaIpcEventHandle_st: hipIpcEventHandle_st
  cudaIpcEventHandle_t: hipIpcEventHandle_t
  cudaIpcMemHandle_st: hipIpcMemHandle_st
  cudaIpcMemHandle_t: hipIpcMemHandle_t
  cudaJit_CacheMode: hipJitCacheMode
  cudaJit_Fallback: hipJitFallback
  cudaJitOption: hipJitOption
  cudaKernelNodeAttrID: hipKernelNodeAttrID
  cudaKernelNodeAttrValue:
    hip: hipKernelNodeAttrValue
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  cudaKernelNodeParams: hipKernelNodeParams
  cudaKernel_t:
    hip: hipKernel_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchAttribute:
    hip: hipLaunchAttribute
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchAttributeID: hipLaunchAttributeID
  cudaLaunchAttributeValue:
    hip: hipLaunchAttributeValue
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  cudaLaunchAttribute_st:
    hip: hipLaunchAttribute_st
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchConfig_st:
    hip: hipLaunchConfig_st
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchConfig_t:
    hip: hipLaunchConfig_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchMemSyncDomain:
    hip: hipLaunchMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchMemSyncDomainMap:
    hip: hipLaunchMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchMemSyncDomainMap_st:
    hip: hipLaunchMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchParams: hipLaunchParams
  cudaLibraryOption:
    hip: hipLibraryOption
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibrary_t:
    hip: hipLibrary_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLimit: hipLimit_t
  cudaMemAccessDesc: hipMemAccessDesc
  cudaMemAccessFlags: hipMemAccessFlags
  cudaMemAllocationHandleType: hipMemAllocationHandleType
  cudaMemAllocationType: hipMemAllocationType
  cudaMemAllocNodeParams: hipMemAllocNodeParams
  cudaMemcpy3DBatchOp:
    hip: hipMemcpy3DBatchOp
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpy3DOperand:
    hip: hipMemcpy3DOperand
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpy3DOperandType:
    hip: hipMemcpy3DOperandType
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpy3DParms: hipMemcpy3DParms
  cudaMemcpyAttributes:
    hip: hipMemcpyAttributes
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyFlags:
    hip: hipMemcpyFlags
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyKind: hipMemcpyKind
  cudaMemcpyNodeParams: hipMemcpyNodeParams
  cudaMemFreeNodeParams: hipMemFreeNodeParams
  cudaMemLocation: hipMemLocation
  cudaMemLocationType: hipMemLocationType
  cudaMemcpySrcAccessOrder:
    hip: hipMemcpySrcAccessOrder
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemoryAdvise: hipMemoryAdvise
  cudaMemoryType: hipMemoryType
  cudaMemPool_t: hipMemPool_t
  cudaMemPoolAttr: hipMemPoolAttr
  cudaMemPoolProps:
    hip: hipMemPoolProps
    lacks: [usage]
  cudaMemPoolPtrExportData: hipMemPoolPtrExportData
  cudaMemRangeAttribute: hipMemRangeAttribute
  cudaMemsetParams: hipMemsetParams
  cudaMipmappedArray: hipMipmappedArray
  cudaMipmappedArray_const_t: hipMipmappedArray_const_t
  cudaMipmappedArray_t: hipMipmappedArray_t
  cudaOffset3D:
    hip: hipOffset3D
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaPitchedPtr: hipPitchedPtr
  cudaPointerAttributes: hipPointerAttribute_t
  cudaPos: hipPos
  cudaResourceDesc:
    hip: hipResourceDesc
    lacks: [flags]
  cudaResourceType: hipResourceType
  cudaResourceViewDesc: hipResourceViewDesc
  cudaResourceViewFormat: hipResourceViewFormat
  cudaSharedMemConfig: hipSharedMemConfig
  cudaStreamAttrID:
    hip: hipLaunchAttributeID
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamAttrValue:
    hip: hipLaunchAttributeValue
    warning: ROCm 7.2 has this, and 6.4 does not.
    lacks: [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode, launchCompletionEvent,
      memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
      programmaticStreamSerializationAllowed, sharedMemCarveout, syncPolicy]
  cudaStream_t: hipStream_t
  cudaStreamCallback_t: hipStreamCallback_t
  cudaStreamCaptureMode: hipStreamCaptureMode
  cudaStreamCaptureStatus: hipStreamCaptureStatus
  cudaStreamUpdateCaptureDependenciesFlags: hipStreamUpdateCaptureDependenciesFlags
  cudaSurfaceBoundaryMode:
    hip: hipSurfaceBoundaryMode
    renumbered: true
    keeps_zero: true
    members_match: cudaBoundaryMode
  cudaSurfaceObject_t:
    hip: hipSurfaceObject_t
    differs: A pointer, not an integer.
  cudaSynchronizationPolicy:
    hip: hipSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaTextureAddressMode: hipTextureAddressMode
  cudaTextureDesc:
    hip: hipTextureDesc
    lacks: [disableTrilinearOptimization, seamlessCubemap]
  cudaTextureDesc_v2:
    hip: hipTextureDesc
    lacks: [disableTrilinearOptimization, seamlessCubemap]
  cudaTextureFilterMode: hipTextureFilterMode
  cudaTextureObject_t:
    hip: hipTextureObject_t
    differs: A pointer, not an integer.
  cudaTextureReadMode: hipTextureReadMode
  cudaUserObject_t: hipUserObject_t
  cudaUserObjectFlags: hipUserObjectFlags
  cudaUserObjectRetainFlags: hipUserObjectRetainFlags
  cudaUUID_t: hipUUID_t
  cuDoubleComplex: hipDoubleComplex
  CUevent_st: ihipEvent_t
  cuFloatComplex: hipFloatComplex
  CUfunc_st: ihipModuleSymbol_t
  CUgraph_st: ihipGraph
  CUgraphExec_st: hipGraphExec
  CUgraphNode_st: hipGraphNode
  CUmemPoolHandle_st: ihipMemPoolHandle_t
  CUstream_st: ihipStream_t
  CUuserObject_st: hipUserObject
  CUuuid: hipUUID
  CUuuid_st: hipUUID_t
  libraryPropertyType: hipLibraryPropertyType
  libraryPropertyType_t: hipLibraryPropertyType

constants:
  CUDA_R_4F_E2M1:
    hip: HIP_R_4F_E2M1
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUDA_R_6F_E2M3:
    hip: HIP_R_6F_E2M3
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUDA_R_6F_E3M2:
    hip: HIP_R_6F_E3M2
    warning: ROCm 7.2 has this, and 6.4 does not.
  CUDA_R_8F_UE8M0:
    hip: HIP_R_8F_UE8M0
    warning: ROCm 7.2 has this, and 6.4 does not.
  __CUDA_RUNTIME_API_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __CUDA_RUNTIME_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __CUDART_API_VERSION:
    hip: HIPIFY_DNN_CUDA_VERSION
    needs: hipify_dnn_cuda.h
    plain: 12000
    value: 12000
    defined: HIP_VERSION
  __DRIVER_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  CUDA_API_PER_THREAD_DEFAULT_STREAM: HIP_API_PER_THREAD_DEFAULT_STREAM
  CUDA_C_16BF: HIP_C_16BF
  CUDA_C_16F: HIP_C_16F
  CUDA_C_16I: HIP_C_16I
  CUDA_C_16U: HIP_C_16U
  CUDA_C_32F: HIP_C_32F
  CUDA_C_32I: HIP_C_32I
  CUDA_C_32U: HIP_C_32U
  CUDA_C_4I: HIP_C_4I
  CUDA_C_4U: HIP_C_4U
  CUDA_C_64F: HIP_C_64F
  CUDA_C_64I: HIP_C_64I
  CUDA_C_64U: HIP_C_64U
  CUDA_C_8I: HIP_C_8I
  CUDA_C_8U: HIP_C_8U
  CUDA_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
  CUDA_R_16BF: HIP_R_16BF
  CUDA_R_16F: HIP_R_16F
  CUDA_R_16I: HIP_R_16I
  CUDA_R_16U: HIP_R_16U
  CUDA_R_32F: HIP_R_32F
  CUDA_R_32I: HIP_R_32I
  CUDA_R_32U: HIP_R_32U
  CUDA_R_4I: HIP_R_4I
  CUDA_R_4U: HIP_R_4U
  CUDA_R_64F: HIP_R_64F
  CUDA_R_64I: HIP_R_64I
  CUDA_R_64U: HIP_R_64U
  CUDA_R_8F_E4M3: HIP_R_8F_E4M3
  CUDA_R_8F_E5M2: HIP_R_8F_E5M2
  CUDA_R_8I: HIP_R_8I
  CUDA_R_8U: HIP_R_8U
  cudaAccessPropertyNormal: hipAccessPropertyNormal
  cudaAccessPropertyPersisting: hipAccessPropertyPersisting
  cudaAccessPropertyStreaming: hipAccessPropertyStreaming
  cudaAddressModeBorder: hipAddressModeBorder
  cudaAddressModeClamp: hipAddressModeClamp
  cudaAddressModeMirror: hipAddressModeMirror
  cudaAddressModeWrap: hipAddressModeWrap
  cudaArrayCubemap: hipArrayCubemap
  cudaArrayDefault: hipArrayDefault
  cudaArrayLayered: hipArrayLayered
  cudaArraySurfaceLoadStore: hipArraySurfaceLoadStore
  cudaArrayTextureGather: hipArrayTextureGather
  cudaBoundaryModeClamp: hipBoundaryModeClamp
  cudaBoundaryModeTrap: hipBoundaryModeTrap
  cudaBoundaryModeZero: hipBoundaryModeZero
  cudaChannelFormatKindFloat: hipChannelFormatKindFloat
  cudaChannelFormatKindNone: hipChannelFormatKindNone
  cudaChannelFormatKindSigned: hipChannelFormatKindSigned
  cudaChannelFormatKindUnsigned: hipChannelFormatKindUnsigned
  cudaComputeModeDefault: hipComputeModeDefault
  cudaComputeModeExclusive: hipComputeModeExclusive
  cudaComputeModeExclusiveProcess: hipComputeModeExclusiveProcess
  cudaComputeModeProhibited: hipComputeModeProhibited
  cudaCooperativeLaunchMultiDeviceNoPostSync: hipCooperativeLaunchMultiDeviceNoPostSync
  cudaCooperativeLaunchMultiDeviceNoPreSync: hipCooperativeLaunchMultiDeviceNoPreSync
  cudaCpuDeviceId: hipCpuDeviceId
  cudaDevAttrAsyncEngineCount: hipDeviceAttributeAsyncEngineCount
  cudaDevAttrCanMapHostMemory: hipDeviceAttributeCanMapHostMemory
  cudaDevAttrCanUseHostPointerForRegisteredMem: hipDeviceAttributeCanUseHostPointerForRegisteredMem
  cudaDevAttrClockRate: hipDeviceAttributeClockRate
  cudaDevAttrComputeCapabilityMajor: hipDeviceAttributeComputeCapabilityMajor
  cudaDevAttrComputeCapabilityMinor: hipDeviceAttributeComputeCapabilityMinor
  cudaDevAttrComputeMode: hipDeviceAttributeComputeMode
  cudaDevAttrComputePreemptionSupported: hipDeviceAttributeComputePreemptionSupported
  cudaDevAttrConcurrentKernels: hipDeviceAttributeConcurrentKernels
  cudaDevAttrConcurrentManagedAccess: hipDeviceAttributeConcurrentManagedAccess
  cudaDevAttrCooperativeLaunch: hipDeviceAttributeCooperativeLaunch
  cudaDevAttrCooperativeMultiDeviceLaunch: hipDeviceAttributeCooperativeMultiDeviceLaunch
  cudaDevAttrDirectManagedMemAccessFromHost: hipDeviceAttributeDirectManagedMemAccessFromHost
  cudaDevAttrEccEnabled: hipDeviceAttributeEccEnabled
  cudaDevAttrGlobalL1CacheSupported: hipDeviceAttributeGlobalL1CacheSupported
  cudaDevAttrGlobalMemoryBusWidth: hipDeviceAttributeMemoryBusWidth
  cudaDevAttrGpuOverlap: hipDeviceAttributeDeviceOverlap
  cudaDevAttrHostNativeAtomicSupported: hipDeviceAttributeHostNativeAtomicSupported
  cudaDevAttrHostNumaId:
    hip: hipDeviceAttributeHostNumaId
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaDevAttrHostRegisterSupported: hipDeviceAttributeHostRegisterSupported
  cudaDevAttrIntegrated: hipDeviceAttributeIntegrated
  cudaDevAttrIsMultiGpuBoard: hipDeviceAttributeIsMultiGpuBoard
  cudaDevAttrKernelExecTimeout: hipDeviceAttributeKernelExecTimeout
  cudaDevAttrL2CacheSize: hipDeviceAttributeL2CacheSize
  cudaDevAttrLocalL1CacheSupported: hipDeviceAttributeLocalL1CacheSupported
  cudaDevAttrManagedMemory: hipDeviceAttributeManagedMemory
  cudaDevAttrMaxAccessPolicyWindowSize: hipDeviceAttributeAccessPolicyMaxWindowSize
  cudaDevAttrMaxBlockDimX: hipDeviceAttributeMaxBlockDimX
  cudaDevAttrMaxBlockDimY: hipDeviceAttributeMaxBlockDimY
  cudaDevAttrMaxBlockDimZ: hipDeviceAttributeMaxBlockDimZ
  cudaDevAttrMaxBlocksPerMultiprocessor: hipDeviceAttributeMaxBlocksPerMultiProcessor
  cudaDevAttrMaxGridDimX: hipDeviceAttributeMaxGridDimX
  cudaDevAttrMaxGridDimY: hipDeviceAttributeMaxGridDimY
  cudaDevAttrMaxGridDimZ: hipDeviceAttributeMaxGridDimZ
  cudaDevAttrMaxPersistingL2CacheSize: hipDeviceAttributePersistingL2CacheMaxSize
  cudaDevAttrMaxPitch: hipDeviceAttributeMaxPitch
  cudaDevAttrMaxRegistersPerBlock: hipDeviceAttributeMaxRegistersPerBlock
  cudaDevAttrMaxRegistersPerMultiprocessor: hipDeviceAttributeMaxRegistersPerMultiprocessor
  cudaDevAttrMaxSharedMemoryPerBlock: hipDeviceAttributeMaxSharedMemoryPerBlock
  cudaDevAttrMaxSharedMemoryPerBlockOptin: hipDeviceAttributeSharedMemPerBlockOptin
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  cudaDevAttrMaxTexture1DLinearWidth: hipDeviceAttributeMaxTexture1DLinear
  cudaDevAttrMaxTexture1DWidth: hipDeviceAttributeMaxTexture1DWidth
  cudaDevAttrMaxTexture2DHeight: hipDeviceAttributeMaxTexture2DHeight
  cudaDevAttrMaxTexture2DWidth: hipDeviceAttributeMaxTexture2DWidth
  cudaDevAttrMaxTexture3DDepth: hipDeviceAttributeMaxTexture3DDepth
  cudaDevAttrMaxTexture3DHeight: hipDeviceAttributeMaxTexture3DHeight
  cudaDevAttrMaxTexture3DWidth: hipDeviceAttributeMaxTexture3DWidth
  cudaDevAttrMaxThreadsPerBlock: hipDeviceAttributeMaxThreadsPerBlock
  cudaDevAttrMaxThreadsPerMultiProcessor: hipDeviceAttributeMaxThreadsPerMultiProcessor
  cudaDevAttrMemoryClockRate: hipDeviceAttributeMemoryClockRate
  cudaDevAttrMemoryPoolsSupported: hipDeviceAttributeMemoryPoolsSupported
  cudaDevAttrMemoryPoolSupportedHandleTypes: hipDeviceAttributeMemoryPoolSupportedHandleTypes
  cudaDevAttrMultiGpuBoardGroupID: hipDeviceAttributeMultiGpuBoardGroupID
  cudaDevAttrMultiProcessorCount: hipDeviceAttributeMultiprocessorCount
  cudaDevAttrPageableMemoryAccess: hipDeviceAttributePageableMemoryAccess
  cudaDevAttrPageableMemoryAccessUsesHostPageTables: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  cudaDevAttrPciBusId: hipDeviceAttributePciBusId
  cudaDevAttrPciDeviceId: hipDeviceAttributePciDeviceId
  cudaDevAttrPciDomainId: hipDeviceAttributePciDomainID
  cudaDevAttrReservedSharedMemoryPerBlock: hipDeviceAttributeReservedSharedMemPerBlock
  cudaDevAttrSingleToDoublePrecisionPerfRatio: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
  cudaDevAttrStreamPrioritiesSupported: hipDeviceAttributeStreamPrioritiesSupported
  cudaDevAttrSurfaceAlignment: hipDeviceAttributeSurfaceAlignment
  cudaDevAttrTccDriver: hipDeviceAttributeTccDriver
  cudaDevAttrTextureAlignment: hipDeviceAttributeTextureAlignment
  cudaDevAttrTexturePitchAlignment: hipDeviceAttributeTexturePitchAlignment
  cudaDevAttrTotalConstantMemory: hipDeviceAttributeTotalConstantMemory
  cudaDevAttrUnifiedAddressing: hipDeviceAttributeUnifiedAddressing
  cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
  cudaDeviceBlockingSync: hipDeviceScheduleBlockingSync
  cudaDeviceLmemResizeToMax: hipDeviceLmemResizeToMax
  cudaDeviceMapHost: hipDeviceMapHost
  cudaDeviceScheduleAuto: hipDeviceScheduleAuto
  cudaDeviceScheduleBlockingSync: hipDeviceScheduleBlockingSync
  cudaDeviceScheduleMask: hipDeviceScheduleMask
  cudaDeviceScheduleSpin: hipDeviceScheduleSpin
  cudaDeviceScheduleYield: hipDeviceScheduleYield
  cudaDevP2PAttrAccessSupported: hipDevP2PAttrAccessSupported
  cudaDevP2PAttrCudaArrayAccessSupported: hipDevP2PAttrHipArrayAccessSupported
  cudaDevP2PAttrNativeAtomicSupported: hipDevP2PAttrNativeAtomicSupported
  cudaDevP2PAttrPerformanceRank: hipDevP2PAttrPerformanceRank
  cudaErrorAddressOfConstant: (hipError_t)22
  cudaErrorAlreadyAcquired: hipErrorAlreadyAcquired
  cudaErrorAlreadyMapped: hipErrorAlreadyMapped
  cudaErrorApiFailureBase: 10000
  cudaErrorArrayIsMapped: hipErrorArrayIsMapped
  cudaErrorAssert: hipErrorAssert
  cudaErrorCallRequiresNewerDriver: (hipError_t)36
  cudaErrorCapturedEvent: hipErrorCapturedEvent
  cudaErrorCdpNotSupported: (hipError_t)811
  cudaErrorCdpVersionMismatch: (hipError_t)812
  cudaErrorCompatNotSupportedOnDevice: (hipError_t)804
  cudaErrorContained: (hipError_t)226
  cudaErrorContextIsDestroyed: hipErrorContextIsDestroyed
  cudaErrorCooperativeLaunchTooLarge: hipErrorCooperativeLaunchTooLarge
  cudaErrorCudartUnloading: hipErrorDeinitialized
  cudaErrorDeviceAlreadyInUse: hipErrorContextAlreadyInUse
  cudaErrorDeviceNotLicensed: (hipError_t)102
  cudaErrorDevicesUnavailable: (hipError_t)46
  cudaErrorDeviceUninitialized: hipErrorInvalidContext
  cudaErrorDuplicateSurfaceName: (hipError_t)45
  cudaErrorDuplicateTextureName: (hipError_t)44
  cudaErrorDuplicateVariableName: (hipError_t)43
  cudaErrorECCUncorrectable: hipErrorECCNotCorrectable
  cudaErrorExternalDevice: (hipError_t)1911
  cudaErrorFileNotFound: hipErrorFileNotFound
  cudaErrorFunctionNotLoaded: (hipError_t)913
  cudaErrorGraphExecUpdateFailure: hipErrorGraphExecUpdateFailure
  cudaErrorHardwareStackError: (hipError_t)714
  cudaErrorHostMemoryAlreadyRegistered: hipErrorHostMemoryAlreadyRegistered
  cudaErrorHostMemoryNotRegistered: hipErrorHostMemoryNotRegistered
  cudaErrorIllegalAddress: hipErrorIllegalAddress
  cudaErrorIllegalInstruction: (hipError_t)715
  cudaErrorIllegalState: hipErrorIllegalState
  cudaErrorIncompatibleDriverContext: (hipError_t)49
  cudaErrorInitializationError: hipErrorNotInitialized
  cudaErrorInsufficientDriver: hipErrorInsufficientDriver
  cudaErrorInvalidAddressSpace: (hipError_t)717
  cudaErrorInvalidChannelDescriptor: hipErrorInvalidChannelDescriptor
  cudaErrorInvalidClusterSize: (hipError_t)1912
  cudaErrorInvalidConfiguration: hipErrorInvalidConfiguration
  cudaErrorInvalidDevice: hipErrorInvalidDevice
  cudaErrorInvalidDeviceFunction: hipErrorInvalidDeviceFunction
  cudaErrorInvalidDevicePointer: hipErrorInvalidDevicePointer
  cudaErrorInvalidFilterSetting: (hipError_t)26
  cudaErrorInvalidGraphicsContext: hipErrorInvalidGraphicsContext
  cudaErrorInvalidHostPointer: (hipError_t)16
  cudaErrorInvalidKernelImage: hipErrorInvalidImage
  cudaErrorInvalidMemcpyDirection: hipErrorInvalidMemcpyDirection
  cudaErrorInvalidNormSetting: (hipError_t)27
  cudaErrorInvalidPc: (hipError_t)718
  cudaErrorInvalidPitchValue: hipErrorInvalidPitchValue
  cudaErrorInvalidPtx: hipErrorInvalidKernelFile
  cudaErrorInvalidResourceConfiguration: (hipError_t)915
  cudaErrorInvalidResourceHandle: hipErrorInvalidResourceHandle
  cudaErrorInvalidResourceType: (hipError_t)914
  cudaErrorInvalidSource: hipErrorInvalidSource
  cudaErrorInvalidSurface: (hipError_t)37
  cudaErrorInvalidSymbol: hipErrorInvalidSymbol
  cudaErrorInvalidTexture: hipErrorInvalidTexture
  cudaErrorInvalidTextureBinding: (hipError_t)19
  cudaErrorInvalidValue: hipErrorInvalidValue
  cudaErrorJitCompilationDisabled: (hipError_t)223
  cudaErrorJitCompilerNotFound: (hipError_t)221
  cudaErrorLaunchFailure: hipErrorLaunchFailure
  cudaErrorLaunchFileScopedSurf: (hipError_t)67
  cudaErrorLaunchFileScopedTex: (hipError_t)66
  cudaErrorLaunchIncompatibleTexturing: (hipError_t)703
  cudaErrorLaunchMaxDepthExceeded: (hipError_t)65
  cudaErrorLaunchOutOfResources: hipErrorLaunchOutOfResources
  cudaErrorLaunchPendingCountExceeded: (hipError_t)69
  cudaErrorLaunchTimeout: hipErrorLaunchTimeOut
  cudaErrorLossyQuery: (hipError_t)402
  cudaErrorMapBufferObjectFailed: hipErrorMapBufferObjectFailed
  cudaErrorMemoryAllocation: hipErrorOutOfMemory
  cudaErrorMemoryValueTooLarge: (hipError_t)32
  cudaErrorMisalignedAddress: (hipError_t)716
  cudaErrorMissingConfiguration: hipErrorMissingConfiguration
  cudaErrorMixedDeviceExecution: (hipError_t)28
  cudaErrorMpsClientTerminated: (hipError_t)810
  cudaErrorMpsConnectionFailed: (hipError_t)805
  cudaErrorMpsMaxClientsReached: (hipError_t)808
  cudaErrorMpsMaxConnectionsReached: (hipError_t)809
  cudaErrorMpsRpcFailure: (hipError_t)806
  cudaErrorMpsServerNotReady: (hipError_t)807
  cudaErrorNoDevice: hipErrorNoDevice
  cudaErrorNoKernelImageForDevice: hipErrorNoBinaryForGpu
  cudaErrorNotMapped: hipErrorNotMapped
  cudaErrorNotMappedAsArray: hipErrorNotMappedAsArray
  cudaErrorNotMappedAsPointer: hipErrorNotMappedAsPointer
  cudaErrorNotPermitted: (hipError_t)800
  cudaErrorNotReady: hipErrorNotReady
  cudaErrorNotSupported: hipErrorNotSupported
  cudaErrorNotYetImplemented: (hipError_t)31
  cudaErrorNvlinkUncorrectable: (hipError_t)220
  cudaErrorOperatingSystem: hipErrorOperatingSystem
  cudaErrorPeerAccessAlreadyEnabled: hipErrorPeerAccessAlreadyEnabled
  cudaErrorPeerAccessNotEnabled: hipErrorPeerAccessNotEnabled
  cudaErrorPeerAccessUnsupported: hipErrorPeerAccessUnsupported
  cudaErrorPriorLaunchFailure: hipErrorPriorLaunchFailure
  cudaErrorProfilerAlreadyStarted: hipErrorProfilerAlreadyStarted
  cudaErrorProfilerAlreadyStopped: hipErrorProfilerAlreadyStopped
  cudaErrorProfilerDisabled: hipErrorProfilerDisabled
  cudaErrorProfilerNotInitialized: hipErrorProfilerNotInitialized
  cudaErrorSetOnActiveProcess: hipErrorSetOnActiveProcess
  cudaErrorSharedObjectInitFailed: hipErrorSharedObjectInitFailed
  cudaErrorSharedObjectSymbolNotFound: hipErrorSharedObjectSymbolNotFound
  cudaErrorSoftwareValidityNotEstablished: (hipError_t)103
  cudaErrorStartupFailure: (hipError_t)127
  cudaErrorStreamCaptureImplicit: hipErrorStreamCaptureImplicit
  cudaErrorStreamCaptureInvalidated: hipErrorStreamCaptureInvalidated
  cudaErrorStreamCaptureIsolation: hipErrorStreamCaptureIsolation
  cudaErrorStreamCaptureMerge: hipErrorStreamCaptureMerge
  cudaErrorStreamCaptureUnjoined: hipErrorStreamCaptureUnjoined
  cudaErrorStreamCaptureUnmatched: hipErrorStreamCaptureUnmatched
  cudaErrorStreamCaptureUnsupported: hipErrorStreamCaptureUnsupported
  cudaErrorStreamCaptureWrongThread: hipErrorStreamCaptureWrongThread
  cudaErrorStubLibrary: (hipError_t)34
  cudaErrorSymbolNotFound: hipErrorNotFound
  cudaErrorSyncDepthExceeded: (hipError_t)68
  cudaErrorSynchronizationError: (hipError_t)25
  cudaErrorSystemDriverMismatch: (hipError_t)803
  cudaErrorSystemNotReady: (hipError_t)802
  cudaErrorTensorMemoryLeak: (hipError_t)721
  cudaErrorTextureFetchFailed: (hipError_t)23
  cudaErrorTextureNotBound: (hipError_t)24
  cudaErrorTimeout: (hipError_t)909
  cudaErrorTooManyPeers: (hipError_t)711
  cudaErrorUnknown: hipErrorUnknown
  cudaErrorUnmapBufferObjectFailed: hipErrorUnmapFailed
  cudaErrorUnsupportedDevSideSync: (hipError_t)225
  cudaErrorUnsupportedExecAffinity: (hipError_t)224
  cudaErrorUnsupportedLimit: hipErrorUnsupportedLimit
  cudaErrorUnsupportedPtxVersion: (hipError_t)222
  cudaEventBlockingSync: hipEventBlockingSync
  cudaEventDefault: hipEventDefault
  cudaEventDisableTiming: hipEventDisableTiming
  cudaEventInterprocess: hipEventInterprocess
  cudaEventRecordDefault: hipEventRecordDefault
  cudaEventRecordExternal: hipEventRecordExternal
  cudaEventWaitDefault: hipEventWaitDefault
  cudaEventWaitExternal: hipEventWaitExternal
  cudaExternalMemoryDedicated: hipExternalMemoryDedicated
  cudaExternalMemoryHandleTypeD3D11Resource: hipExternalMemoryHandleTypeD3D11Resource
  cudaExternalMemoryHandleTypeD3D11ResourceKmt: hipExternalMemoryHandleTypeD3D11ResourceKmt
  cudaExternalMemoryHandleTypeD3D12Heap: hipExternalMemoryHandleTypeD3D12Heap
  cudaExternalMemoryHandleTypeD3D12Resource: hipExternalMemoryHandleTypeD3D12Resource
  cudaExternalMemoryHandleTypeNvSciBuf: hipExternalMemoryHandleTypeNvSciBuf
  cudaExternalMemoryHandleTypeOpaqueFd: hipExternalMemoryHandleTypeOpaqueFd
  cudaExternalMemoryHandleTypeOpaqueWin32: hipExternalMemoryHandleTypeOpaqueWin32
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt: hipExternalMemoryHandleTypeOpaqueWin32Kmt
  cudaExternalSemaphoreHandleTypeD3D11Fence: hipExternalSemaphoreHandleTypeD3D11Fence
  cudaExternalSemaphoreHandleTypeD3D12Fence: hipExternalSemaphoreHandleTypeD3D12Fence
  cudaExternalSemaphoreHandleTypeKeyedMutex: hipExternalSemaphoreHandleTypeKeyedMutex
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt: hipExternalSemaphoreHandleTypeKeyedMutexKmt
  cudaExternalSemaphoreHandleTypeNvSciSync: hipExternalSemaphoreHandleTypeNvSciSync
  cudaExternalSemaphoreHandleTypeOpaqueFd: hipExternalSemaphoreHandleTypeOpaqueFd
  cudaExternalSemaphoreHandleTypeOpaqueWin32: hipExternalSemaphoreHandleTypeOpaqueWin32
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
  cudaFilterModeLinear: hipFilterModeLinear
  cudaFilterModePoint: hipFilterModePoint
  cudaFlushGPUDirectRDMAWritesOptionHost: hipFlushGPUDirectRDMAWritesOptionHost
  cudaFlushGPUDirectRDMAWritesOptionMemOps: hipFlushGPUDirectRDMAWritesOptionMemOps
  cudaFuncAttributeMax: hipFuncAttributeMax
  cudaFuncAttributeMaxDynamicSharedMemorySize: hipFuncAttributeMaxDynamicSharedMemorySize
  cudaFuncAttributePreferredSharedMemoryCarveout: hipFuncAttributePreferredSharedMemoryCarveout
  cudaFuncCachePreferEqual: hipFuncCachePreferEqual
  cudaFuncCachePreferL1: hipFuncCachePreferL1
  cudaFuncCachePreferNone: hipFuncCachePreferNone
  cudaFuncCachePreferShared: hipFuncCachePreferShared
  cudaGPUDirectRDMAWritesOrderingAllDevices: hipGPUDirectRDMAWritesOrderingAllDevices
  cudaGPUDirectRDMAWritesOrderingNone: hipGPUDirectRDMAWritesOrderingNone
  cudaGPUDirectRDMAWritesOrderingOwner: hipGPUDirectRDMAWritesOrderingOwner
  cudaGLDeviceListAll: hipGLDeviceListAll
  cudaGLDeviceListCurrentFrame: hipGLDeviceListCurrentFrame
  cudaGLDeviceListNextFrame: hipGLDeviceListNextFrame
  cudaGraphDebugDotFlagsEventNodeParams: hipGraphDebugDotFlagsEventNodeParams
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams: hipGraphDebugDotFlagsExtSemasSignalNodeParams
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams: hipGraphDebugDotFlagsExtSemasWaitNodeParams
  cudaGraphDebugDotFlagsHandles: hipGraphDebugDotFlagsHandles
  cudaGraphDebugDotFlagsHostNodeParams: hipGraphDebugDotFlagsHostNodeParams
  cudaGraphDebugDotFlagsKernelNodeAttributes: hipGraphDebugDotFlagsKernelNodeAttributes
  cudaGraphDebugDotFlagsKernelNodeParams: hipGraphDebugDotFlagsKernelNodeParams
  cudaGraphDebugDotFlagsMemcpyNodeParams: hipGraphDebugDotFlagsMemcpyNodeParams
  cudaGraphDebugDotFlagsMemsetNodeParams: hipGraphDebugDotFlagsMemsetNodeParams
  cudaGraphDebugDotFlagsVerbose: hipGraphDebugDotFlagsVerbose
  cudaGraphDependencyTypeDefault: hipGraphDependencyTypeDefault
  cudaGraphDependencyTypeProgrammatic: hipGraphDependencyTypeProgrammatic
  cudaGraphExecUpdateError: hipGraphExecUpdateError
  cudaGraphExecUpdateErrorFunctionChanged: hipGraphExecUpdateErrorFunctionChanged
  cudaGraphExecUpdateErrorNodeTypeChanged: hipGraphExecUpdateErrorNodeTypeChanged
  cudaGraphExecUpdateErrorNotSupported: hipGraphExecUpdateErrorNotSupported
  cudaGraphExecUpdateErrorParametersChanged: hipGraphExecUpdateErrorParametersChanged
  cudaGraphExecUpdateErrorTopologyChanged: hipGraphExecUpdateErrorTopologyChanged
  cudaGraphExecUpdateErrorUnsupportedFunctionChange: hipGraphExecUpdateErrorUnsupportedFunctionChange
  cudaGraphExecUpdateSuccess: hipGraphExecUpdateSuccess
  cudaGraphicsRegisterFlagsNone: hipGraphicsRegisterFlagsNone
  cudaGraphicsRegisterFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
  cudaGraphicsRegisterFlagsSurfaceLoadStore: hipGraphicsRegisterFlagsSurfaceLoadStore
  cudaGraphicsRegisterFlagsTextureGather: hipGraphicsRegisterFlagsTextureGather
  cudaGraphicsRegisterFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
  cudaGraphInstantiateError: hipGraphInstantiateError
  cudaGraphInstantiateFlagAutoFreeOnLaunch: hipGraphInstantiateFlagAutoFreeOnLaunch
  cudaGraphInstantiateFlagDeviceLaunch: hipGraphInstantiateFlagDeviceLaunch
  cudaGraphInstantiateFlagUpload: hipGraphInstantiateFlagUpload
  cudaGraphInstantiateFlagUseNodePriority: hipGraphInstantiateFlagUseNodePriority
  cudaGraphInstantiateInvalidStructure: hipGraphInstantiateInvalidStructure
  cudaGraphInstantiateMultipleDevicesNotSupported: hipGraphInstantiateMultipleDevicesNotSupported
  cudaGraphInstantiateNodeOperationNotSupported: hipGraphInstantiateNodeOperationNotSupported
  cudaGraphInstantiateSuccess: hipGraphInstantiateSuccess
  cudaGraphKernelNodePortDefault: hipGraphKernelNodePortDefault
  cudaGraphKernelNodePortLaunchCompletion: hipGraphKernelNodePortLaunchCompletion
  cudaGraphKernelNodePortProgrammatic: hipGraphKernelNodePortProgrammatic
  cudaGraphMemAttrReservedMemCurrent: hipGraphMemAttrReservedMemCurrent
  cudaGraphMemAttrReservedMemHigh: hipGraphMemAttrReservedMemHigh
  cudaGraphMemAttrUsedMemCurrent: hipGraphMemAttrUsedMemCurrent
  cudaGraphMemAttrUsedMemHigh: hipGraphMemAttrUsedMemHigh
  cudaGraphNodeTypeCount: hipGraphNodeTypeCount
  cudaGraphNodeTypeEmpty: hipGraphNodeTypeEmpty
  cudaGraphNodeTypeEventRecord: hipGraphNodeTypeEventRecord
  cudaGraphNodeTypeExtSemaphoreSignal: hipGraphNodeTypeExtSemaphoreSignal
  cudaGraphNodeTypeExtSemaphoreWait: hipGraphNodeTypeExtSemaphoreWait
  cudaGraphNodeTypeGraph: hipGraphNodeTypeGraph
  cudaGraphNodeTypeHost: hipGraphNodeTypeHost
  cudaGraphNodeTypeKernel: hipGraphNodeTypeKernel
  cudaGraphNodeTypeMemAlloc: hipGraphNodeTypeMemAlloc
  cudaGraphNodeTypeMemcpy: hipGraphNodeTypeMemcpy
  cudaGraphNodeTypeMemFree: hipGraphNodeTypeMemFree
  cudaGraphNodeTypeMemset: hipGraphNodeTypeMemset
  cudaGraphNodeTypeWaitEvent: hipGraphNodeTypeWaitEvent
  cudaGraphUserObjectMove: hipGraphUserObjectMove
  cudaHostAllocDefault: hipHostMallocDefault
  cudaHostAllocMapped: hipHostMallocMapped
  cudaHostAllocPortable: hipHostMallocPortable
  cudaHostAllocWriteCombined: hipHostMallocWriteCombined
  cudaHostRegisterDefault: hipHostRegisterDefault
  cudaHostRegisterIoMemory: hipHostRegisterIoMemory
  cudaHostRegisterMapped: hipHostRegisterMapped
  cudaHostRegisterPortable: hipHostRegisterPortable
  cudaHostRegisterReadOnly: hipHostRegisterReadOnly
  cudaInvalidDeviceId: hipInvalidDeviceId
  cudaIpcMemLazyEnablePeerAccess: hipIpcMemLazyEnablePeerAccess
  cudaJitCacheOptionCA: hipJitCacheOptionCA
  cudaJitCacheOptionCG: hipJitCacheOptionCG
  cudaJitCacheOptionNone: hipJitCacheOptionNone
  cudaKernelNodeAttributeAccessPolicyWindow: hipKernelNodeAttributeAccessPolicyWindow
  cudaKernelNodeAttributeCooperative: hipKernelNodeAttributeCooperative
  cudaKernelNodeAttributePriority: hipKernelNodeAttributePriority
  cudaLaunchAttributeAccessPolicyWindow: hipLaunchAttributeAccessPolicyWindow
  cudaLaunchAttributeCooperative: hipLaunchAttributeCooperative
  cudaLaunchAttributeMemSyncDomain:
    hip: hipLaunchAttributeMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchAttributeMemSyncDomainMap:
    hip: hipLaunchAttributeMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchAttributePriority: hipLaunchAttributePriority
  cudaLaunchAttributeSynchronizationPolicy:
    hip: hipLaunchAttributeSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchMemSyncDomainDefault:
    hip: hipLaunchMemSyncDomainDefault
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLaunchMemSyncDomainRemote:
    hip: hipLaunchMemSyncDomainRemote
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibraryBinaryIsPreserved:
    hip: hipLibraryBinaryIsPreserved
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLibraryHostUniversalFunctionAndDataTable:
    hip: hipLibraryHostUniversalFunctionAndDataTable
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaLimitMallocHeapSize: hipLimitMallocHeapSize
  cudaLimitPrintfFifoSize: hipLimitPrintfFifoSize
  cudaLimitStackSize: hipLimitStackSize
  cudaMemAccessFlagsProtNone: hipMemAccessFlagsProtNone
  cudaMemAccessFlagsProtRead: hipMemAccessFlagsProtRead
  cudaMemAccessFlagsProtReadWrite: hipMemAccessFlagsProtReadWrite
  cudaMemAdviseSetAccessedBy: hipMemAdviseSetAccessedBy
  cudaMemAdviseSetPreferredLocation: hipMemAdviseSetPreferredLocation
  cudaMemAdviseSetReadMostly: hipMemAdviseSetReadMostly
  cudaMemAdviseUnsetAccessedBy: hipMemAdviseUnsetAccessedBy
  cudaMemAdviseUnsetPreferredLocation: hipMemAdviseUnsetPreferredLocation
  cudaMemAdviseUnsetReadMostly: hipMemAdviseUnsetReadMostly
  cudaMemAllocationTypeInvalid: hipMemAllocationTypeInvalid
  cudaMemAllocationTypeMax: hipMemAllocationTypeMax
  cudaMemAllocationTypePinned: hipMemAllocationTypePinned
  cudaMemAttachGlobal: hipMemAttachGlobal
  cudaMemAttachHost: hipMemAttachHost
  cudaMemAttachSingle: hipMemAttachSingle
  cudaMemLocationTypeHost:
    hip: hipMemLocationTypeHost
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemLocationTypeHostNuma:
    hip: hipMemLocationTypeHostNuma
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemLocationTypeHostNumaCurrent:
    hip: hipMemLocationTypeHostNumaCurrent
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemLocationTypeNone:
    hip: hipMemLocationTypeNone
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyDefault: hipMemcpyDefault
  cudaMemcpyDeviceToDevice: hipMemcpyDeviceToDevice
  cudaMemcpyDeviceToHost: hipMemcpyDeviceToHost
  cudaMemcpyFlagDefault:
    hip: hipMemcpyFlagDefault
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyFlagPreferOverlapWithCompute:
    hip: hipMemcpyFlagPreferOverlapWithCompute
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyHostToDevice: hipMemcpyHostToDevice
  cudaMemcpyHostToHost: hipMemcpyHostToHost
  cudaMemHandleTypeNone: hipMemHandleTypeNone
  cudaMemHandleTypePosixFileDescriptor: hipMemHandleTypePosixFileDescriptor
  cudaMemHandleTypeWin32: hipMemHandleTypeWin32
  cudaMemHandleTypeWin32Kmt: hipMemHandleTypeWin32Kmt
  cudaMemLocationTypeDevice: hipMemLocationTypeDevice
  cudaMemLocationTypeInvalid: hipMemLocationTypeInvalid
  cudaMemcpyOperandTypeArray:
    hip: hipMemcpyOperandTypeArray
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyOperandTypeMax:
    hip: hipMemcpyOperandTypeMax
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpyOperandTypePointer:
    hip: hipMemcpyOperandTypePointer
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpySrcAccessOrderAny:
    hip: hipMemcpySrcAccessOrderAny
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpySrcAccessOrderDuringApiCall:
    hip: hipMemcpySrcAccessOrderDuringApiCall
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpySrcAccessOrderInvalid:
    hip: hipMemcpySrcAccessOrderInvalid
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpySrcAccessOrderMax:
    hip: hipMemcpySrcAccessOrderMax
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemcpySrcAccessOrderStream:
    hip: hipMemcpySrcAccessOrderStream
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaMemoryTypeDevice: hipMemoryTypeDevice
  cudaMemoryTypeHost: hipMemoryTypeHost
  cudaMemoryTypeManaged: hipMemoryTypeManaged
  cudaMemoryTypeUnregistered: hipMemoryTypeUnregistered
  cudaMemPoolAttrReleaseThreshold: hipMemPoolAttrReleaseThreshold
  cudaMemPoolAttrReservedMemCurrent: hipMemPoolAttrReservedMemCurrent
  cudaMemPoolAttrReservedMemHigh: hipMemPoolAttrReservedMemHigh
  cudaMemPoolAttrUsedMemCurrent: hipMemPoolAttrUsedMemCurrent
  cudaMemPoolAttrUsedMemHigh: hipMemPoolAttrUsedMemHigh
  cudaMemPoolReuseAllowInternalDependencies: hipMemPoolReuseAllowInternalDependencies
  cudaMemPoolReuseAllowOpportunistic: hipMemPoolReuseAllowOpportunistic
  cudaMemPoolReuseFollowEventDependencies: hipMemPoolReuseFollowEventDependencies
  cudaMemRangeAttributeAccessedBy: hipMemRangeAttributeAccessedBy
  cudaMemRangeAttributeLastPrefetchLocation: hipMemRangeAttributeLastPrefetchLocation
  cudaMemRangeAttributePreferredLocation: hipMemRangeAttributePreferredLocation
  cudaMemRangeAttributeReadMostly: hipMemRangeAttributeReadMostly
  cudaOccupancyDefault: hipOccupancyDefault
  cudaOccupancyDisableCachingOverride: hipOccupancyDisableCachingOverride
  cudaPeerAccessDefault: 0
  cudaReadModeElementType: hipReadModeElementType
  cudaReadModeNormalizedFloat: hipReadModeNormalizedFloat
  cudaResourceTypeArray: hipResourceTypeArray
  cudaResourceTypeLinear: hipResourceTypeLinear
  cudaResourceTypeMipmappedArray: hipResourceTypeMipmappedArray
  cudaResourceTypePitch2D: hipResourceTypePitch2D
  cudaResViewFormatFloat1: hipResViewFormatFloat1
  cudaResViewFormatFloat2: hipResViewFormatFloat2
  cudaResViewFormatFloat4: hipResViewFormatFloat4
  cudaResViewFormatHalf1: hipResViewFormatHalf1
  cudaResViewFormatHalf2: hipResViewFormatHalf2
  cudaResViewFormatHalf4: hipResViewFormatHalf4
  cudaResViewFormatNone: hipResViewFormatNone
  cudaResViewFormatSignedBlockCompressed4: hipResViewFormatSignedBlockCompressed4
  cudaResViewFormatSignedBlockCompressed5: hipResViewFormatSignedBlockCompressed5
  cudaResViewFormatSignedBlockCompressed6H: hipResViewFormatSignedBlockCompressed6H
  cudaResViewFormatSignedChar1: hipResViewFormatSignedChar1
  cudaResViewFormatSignedChar2: hipResViewFormatSignedChar2
  cudaResViewFormatSignedChar4: hipResViewFormatSignedChar4
  cudaResViewFormatSignedInt1: hipResViewFormatSignedInt1
  cudaResViewFormatSignedInt2: hipResViewFormatSignedInt2
  cudaResViewFormatSignedInt4: hipResViewFormatSignedInt4
  cudaResViewFormatSignedShort1: hipResViewFormatSignedShort1
  cudaResViewFormatSignedShort2: hipResViewFormatSignedShort2
  cudaResViewFormatSignedShort4: hipResViewFormatSignedShort4
  cudaResViewFormatUnsignedBlockCompressed1: hipResViewFormatUnsignedBlockCompressed1
  cudaResViewFormatUnsignedBlockCompressed2: hipResViewFormatUnsignedBlockCompressed2
  cudaResViewFormatUnsignedBlockCompressed3: hipResViewFormatUnsignedBlockCompressed3
  cudaResViewFormatUnsignedBlockCompressed4: hipResViewFormatUnsignedBlockCompressed4
  cudaResViewFormatUnsignedBlockCompressed5: hipResViewFormatUnsignedBlockCompressed5
  cudaResViewFormatUnsignedBlockCompressed6H: hipResViewFormatUnsignedBlockCompressed6H
  cudaResViewFormatUnsignedBlockCompressed7: hipResViewFormatUnsignedBlockCompressed7
  cudaResViewFormatUnsignedChar1: hipResViewFormatUnsignedChar1
  cudaResViewFormatUnsignedChar2: hipResViewFormatUnsignedChar2
  cudaResViewFormatUnsignedChar4: hipResViewFormatUnsignedChar4
  cudaResViewFormatUnsignedInt1: hipResViewFormatUnsignedInt1
  cudaResViewFormatUnsignedInt2: hipResViewFormatUnsignedInt2
  cudaResViewFormatUnsignedInt4: hipResViewFormatUnsignedInt4
  cudaResViewFormatUnsignedShort1: hipResViewFormatUnsignedShort1
  cudaResViewFormatUnsignedShort2: hipResViewFormatUnsignedShort2
  cudaResViewFormatUnsignedShort4: hipResViewFormatUnsignedShort4
  CUDART_2_OVER_PI: HIP_2_OVER_PI
  CUDART_2_OVER_PI_F: HIP_2_OVER_PI_F
  CUDART_3PIO4: HIP_3PIO4
  CUDART_3PIO4_F: HIP_3PIO4_F
  CUDART_CB: /* callback */
  CUDART_DBL2INT_CVT: HIP_DBL2INT_CVT
  CUDART_INF: HIP_INF
  CUDART_INF_F: HIP_INF_F
  CUDART_L2E: HIP_L2E
  CUDART_L2E_F: HIP_L2E_F
  CUDART_L2E_HI: HIP_L2E_HI
  CUDART_L2E_LO: HIP_L2E_LO
  CUDART_L2T: HIP_L2T
  CUDART_L2T_F: HIP_L2T_F
  CUDART_LG2: HIP_LG2
  CUDART_LG2_F: HIP_LG2_F
  CUDART_LG2_HI: HIP_LG2_HI
  CUDART_LG2_LO: HIP_LG2_LO
  CUDART_LG2_X_1024: HIP_LG2_X_1024
  CUDART_LG2_X_1075: HIP_LG2_X_1075
  CUDART_LGE: HIP_LGE
  CUDART_LGE_F: HIP_LGE_F
  CUDART_LGE_HI: HIP_LGE_HI
  CUDART_LGE_LO: HIP_LGE_LO
  CUDART_LN2: HIP_LN2
  CUDART_LN2_F: HIP_LN2_F
  CUDART_LN2_HI: HIP_LN2_HI
  CUDART_LN2_LO: HIP_LN2_LO
  CUDART_LN2_X_1024: HIP_LN2_X_1024
  CUDART_LN2_X_1025: HIP_LN2_X_1025
  CUDART_LN2_X_1075: HIP_LN2_X_1075
  CUDART_LNPI: HIP_LNPI
  CUDART_LNPI_F: HIP_LNPI_F
  CUDART_LNT: HIP_LNT
  CUDART_LNT_F: HIP_LNT_F
  CUDART_LNT_HI: HIP_LNT_HI
  CUDART_LNT_LO: HIP_LNT_LO
  CUDART_MAX_NORMAL_F: HIP_MAX_NORMAL_F
  CUDART_MIN_DENORM: HIP_MIN_DENORM
  CUDART_MIN_DENORM_F: HIP_MIN_DENORM_F
  CUDART_NAN: HIP_NAN
  CUDART_NAN_F: HIP_NAN_F
  CUDART_NEG_ZERO: HIP_NEG_ZERO
  CUDART_NEG_ZERO_F: HIP_NEG_ZERO_F
  CUDART_NORM_HUGE_F: HIP_NORM_HUGE_F
  CUDART_ONE: HIP_ONE
  CUDART_ONE_F: HIP_ONE_F
  CUDART_PI: HIP_PI
  CUDART_PI_F: HIP_PI_F
  CUDART_PI_HI: HIP_PI_HI
  CUDART_PI_LO: HIP_PI_LO
  CUDART_PIO2: HIP_PIO2
  CUDART_PIO2_F: HIP_PIO2_F
  CUDART_PIO2_HI: HIP_PIO2_HI
  CUDART_PIO2_LO: HIP_PIO2_LO
  CUDART_PIO4: HIP_PIO4
  CUDART_PIO4_F: HIP_PIO4_F
  CUDART_PIO4_HI: HIP_PIO4_HI
  CUDART_PIO4_LO: HIP_PIO4_LO
  CUDART_REMQUO_BITS_F: HIP_REMQUO_BITS_F
  CUDART_REMQUO_MASK_F: HIP_REMQUO_MASK_F
  CUDART_SQRT_2_OVER_PI_F: HIP_SQRT_2_OVER_PI_F
  CUDART_SQRT_2OPI: HIP_SQRT_2OPI
  CUDART_SQRT_2PI: HIP_SQRT_2PI
  CUDART_SQRT_2PI_HI: HIP_SQRT_2PI_HI
  CUDART_SQRT_2PI_LO: HIP_SQRT_2PI_LO
  CUDART_SQRT_HALF: HIP_SQRT_HALF
  CUDART_SQRT_HALF_F: HIP_SQRT_HALF_F
  CUDART_SQRT_HALF_HI: HIP_SQRT_HALF_HI
  CUDART_SQRT_HALF_HI_F: HIP_SQRT_HALF_HI_F
  CUDART_SQRT_HALF_LO: HIP_SQRT_HALF_LO
  CUDART_SQRT_HALF_LO_F: HIP_SQRT_HALF_LO_F
  CUDART_SQRT_PIO2: HIP_SQRT_PIO2
  CUDART_SQRT_PIO2_HI: HIP_SQRT_PIO2_HI
  CUDART_SQRT_PIO2_LO: HIP_SQRT_PIO2_LO
  CUDART_SQRT_TWO: HIP_SQRT_TWO
  CUDART_SQRT_TWO_F: HIP_SQRT_TWO_F
  CUDART_THIRD: HIP_THIRD
  CUDART_THIRD_F: HIP_THIRD_F
  CUDART_TRIG_PLOSS: HIP_TRIG_PLOSS
  CUDART_TRIG_PLOSS_F: HIP_TRIG_PLOSS_F
  CUDART_TWO_TO_126_F: HIP_TWO_TO_126_F
  CUDART_TWO_TO_23: HIP_TWO_TO_23
  CUDART_TWO_TO_23_F: HIP_TWO_TO_23_F
  CUDART_TWO_TO_24_F: HIP_TWO_TO_24_F
  CUDART_TWO_TO_31_F: HIP_TWO_TO_31_F
  CUDART_TWO_TO_32_F: HIP_TWO_TO_32_F
  CUDART_TWO_TO_52: HIP_TWO_TO_52
  CUDART_TWO_TO_53: HIP_TWO_TO_53
  CUDART_TWO_TO_54: HIP_TWO_TO_54
  CUDART_TWO_TO_M1022: HIP_TWO_TO_M1022
  CUDART_TWO_TO_M126_F: HIP_TWO_TO_M126_F
  CUDART_TWO_TO_M54: HIP_TWO_TO_M54
  CUDART_TWOTHIRD: HIP_TWOTHIRD
  CUDART_VERSION:
    hip: HIPIFY_DNN_CUDA_VERSION
    needs: hipify_dnn_cuda.h
    plain: 12000
    value: 12000
    defined: HIP_VERSION
  CUDART_ZERO: HIP_ZERO
  CUDART_ZERO_F: HIP_ZERO_F
  CUDARTAPI: /* API */
  cudaSharedMemBankSizeDefault: hipSharedMemBankSizeDefault
  cudaSharedMemBankSizeEightByte: hipSharedMemBankSizeEightByte
  cudaSharedMemBankSizeFourByte: hipSharedMemBankSizeFourByte
  cudaSharedmemCarveoutDefault: (-1)
  cudaSharedmemCarveoutMaxL1: 0
  cudaSharedmemCarveoutMaxShared: 100
  cudaStreamAddCaptureDependencies: hipStreamAddCaptureDependencies
  cudaStreamAttributeAccessPolicyWindow:
    hip: hipLaunchAttributeAccessPolicyWindow
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamAttributeMemSyncDomain:
    hip: hipLaunchAttributeMemSyncDomain
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamAttributeMemSyncDomainMap:
    hip: hipLaunchAttributeMemSyncDomainMap
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamAttributePriority:
    hip: hipLaunchAttributePriority
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamAttributeSynchronizationPolicy:
    hip: hipLaunchAttributeSynchronizationPolicy
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaStreamCaptureModeGlobal: hipStreamCaptureModeGlobal
  cudaStreamCaptureModeRelaxed: hipStreamCaptureModeRelaxed
  cudaStreamCaptureModeThreadLocal: hipStreamCaptureModeThreadLocal
  cudaStreamCaptureStatusActive: hipStreamCaptureStatusActive
  cudaStreamCaptureStatusInvalidated: hipStreamCaptureStatusInvalidated
  cudaStreamCaptureStatusNone: hipStreamCaptureStatusNone
  cudaStreamDefault: hipStreamDefault
  cudaStreamLegacy: hipStreamLegacy
  cudaStreamNonBlocking: hipStreamNonBlocking
  cudaStreamPerThread: hipStreamPerThread
  cudaStreamSetCaptureDependencies: hipStreamSetCaptureDependencies
  cudaSuccess: hipSuccess
  cudaSyncPolicyAuto:
    hip: hipSyncPolicyAuto
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaSyncPolicyBlockingSync:
    hip: hipSyncPolicyBlockingSync
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaSyncPolicySpin:
    hip: hipSyncPolicySpin
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaSyncPolicyYield:
    hip: hipSyncPolicyYield
    warning: ROCm 7.2 has this, and 6.4 does not.
  cudaTextureType1D: hipTextureType1D
  cudaTextureType1DLayered: hipTextureType1DLayered
  cudaTextureType2D: hipTextureType2D
  cudaTextureType2DLayered: hipTextureType2DLayered
  cudaTextureType3D: hipTextureType3D
  cudaTextureTypeCubemap: hipTextureTypeCubemap
  cudaTextureTypeCubemapLayered: hipTextureTypeCubemapLayered
  cudaUserObjectNoDestructorSync: hipUserObjectNoDestructorSync

unsupported_groups:
  - unsupported: HIP shares resources with OpenGL only, through its own header.
    instead: Use hip/hip_gl_interop.h, or copy through host memory.
    headers: [cudaEGL.h, cudaGL.h, cudaVDPAU.h, cuda_egl_interop.h, cuda_vdpau_interop.h]
  - unsupported: This tool library exists only for NVIDIA's GPUs.
    instead: Use rocprofiler or AMD SMI, or leave the code out of the AMD build.
    headers: [cuda_occupancy.h, cupti.h, nvvm.h]
  - unsupported: HIP graphs lack this feature.
    instead: Build the graph without it, or launch the work on a stream.
    functions: [cudaGetCurrentGraphExec, cudaGraphConditionalHandleCreate, cudaGraphKernelNodeSetEnabled,
      cudaGraphKernelNodeSetGridDim, cudaGraphKernelNodeSetParam, cudaGraphKernelNodeUpdatesApply,
      cudaGraphSetConditional, cudaGraphicsResourceGetMappedMipmappedArray, cudaGraphicsResourceSetMapFlags]
    types: [cudaGraphChildGraphNodeOwnership, cudaGraphConditionalHandle, cudaGraphConditionalHandleFlags,
      cudaGraphConditionalNodeType, cudaGraphDeviceNode_t, cudaGraphExecUpdateResultInfo,
      cudaGraphExecUpdateResultInfo_st, cudaGraphKernelNodeField, cudaGraphKernelNodeUpdate,
      cudaGraphicsCubeFace, cudaGraphicsMapFlags]
    constants: [cudaGraphChildGraphOwnershipClone, cudaGraphChildGraphOwnershipMove,
      cudaGraphCondAssignDefault, cudaGraphCondTypeIf, cudaGraphCondTypeSwitch, cudaGraphCondTypeWhile,
      cudaGraphDebugDotFlagsConditionalNodeParams, cudaGraphExecUpdateErrorAttributesChanged,
      cudaGraphInstantiateConditionalHandleUnused, cudaGraphKernelNodeFieldEnabled,
      cudaGraphKernelNodeFieldGridDim, cudaGraphKernelNodeFieldInvalid, cudaGraphKernelNodeFieldParam,
      cudaGraphNodeTypeConditional, cudaGraphicsCubeFaceNegativeX, cudaGraphicsCubeFaceNegativeY,
      cudaGraphicsCubeFaceNegativeZ, cudaGraphicsCubeFacePositiveX, cudaGraphicsCubeFacePositiveY,
      cudaGraphicsCubeFacePositiveZ, cudaGraphicsMapFlagsNone, cudaGraphicsMapFlagsReadOnly,
      cudaGraphicsMapFlagsWriteDiscard]
  - unsupported: HIP has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [cudaCGGetIntrinsicHandle, cudaCGGetRank, cudaCGGetSize, cudaCGSynchronize,
      cudaCGSynchronizeGrid, cudaCtxResetPersistingL2Cache, cudaDeviceFlushGPUDirectRDMAWrites,
      cudaDeviceGetHostAtomicCapabilities, cudaDeviceGetNvSciSyncAttributes,
      cudaDeviceGetP2PAtomicCapabilities, cudaDeviceRegisterAsyncNotification,
      cudaDeviceUnregisterAsyncNotification, cudaFuncGetName, cudaFuncGetParamInfo, cudaGetExportTable,
      cudaGetParameterBuffer, cudaGetParameterBufferV2, cudaGridDependencySynchronize, cudaInitDevice,
      cudaLaunchDevice, cudaLaunchDeviceV2, cudaLaunchDeviceV2_ptsz, cudaLaunchDevice_ptsz, cudaLogsCurrent,
      cudaLogsDumpToFile, cudaLogsDumpToMemory, cudaLogsRegisterCallback, cudaLogsUnregisterCallback,
      cudaMemGetDefaultMemPool, cudaMemGetMemPool, cudaMemSetMemPool, cudaSetDoubleForDevice,
      cudaSetDoubleForHost, cudaTriggerProgrammaticLaunchCompletion]
    types: [CUDAlogLevel_enum, CUexternalMemory_st, CUexternalSemaphore_st, CUgraphDeviceUpdatableNode_st,
      cudaAsyncCallback, cudaAsyncCallbackEntry, cudaAsyncCallbackHandle_t, cudaAsyncNotificationInfo,
      cudaAsyncNotificationInfo_t, cudaAsyncNotificationType, cudaAsyncNotificationType_enum,
      cudaAtomicOperation, cudaAtomicOperationCapability, cudaCGScope, cudaConditionalNodeParams,
      cudaDeviceNumaConfig, cudaEmulationMantissaControl, cudaEmulationMantissaControl_t,
      cudaEmulationSpecialValuesSupport, cudaEmulationSpecialValuesSupport_t, cudaEmulationStrategy,
      cudaEmulationStrategy_t, cudaExternalSemaphoreSignalNodeParamsV2, cudaExternalSemaphoreWaitNodeParamsV2,
      cudaFlushGPUDirectRDMAWritesScope, cudaFlushGPUDirectRDMAWritesTarget, cudaHostNodeParamsV2,
      cudaLogIterator, cudaLogLevel, cudaLogsCallbackHandle, cudaLogsCallback_t, cudaMemAllocNodeParamsV2,
      cudaMemFabricHandle_st, cudaMemFabricHandle_t, cudaMemsetParamsV2, cudaOutputMode, cudaOutputMode_t,
      cudaRoundMode, cudaSharedCarveout, cudalibraryHostUniversalFunctionAndDataTable]
    constants: [CUDART_DEVICE, CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
      CUDA_EMULATION_STRATEGY_DEFAULT, CUDA_EMULATION_STRATEGY_EAGER, CUDA_EMULATION_STRATEGY_PERFORMANT,
      CUDA_R_8F_UE4M3, cudaAsyncNotificationTypeOverBudget, cudaAtomicCapabilityReduction,
      cudaAtomicCapabilityScalar128, cudaAtomicCapabilityScalar32, cudaAtomicCapabilityScalar64,
      cudaAtomicCapabilitySigned, cudaAtomicCapabilityUnsigned, cudaAtomicCapabilityVector32x4,
      cudaAtomicOperationAnd, cudaAtomicOperationCAS, cudaAtomicOperationExchange,
      cudaAtomicOperationFloatAdd, cudaAtomicOperationFloatMax, cudaAtomicOperationFloatMin,
      cudaAtomicOperationIntegerAdd, cudaAtomicOperationIntegerDecrement, cudaAtomicOperationIntegerIncrement,
      cudaAtomicOperationIntegerMax, cudaAtomicOperationIntegerMin, cudaAtomicOperationOr,
      cudaAtomicOperationXOR, cudaCGScopeGrid, cudaCGScopeInvalid, cudaCGScopeMultiGrid, cudaCGScopeReserved,
      cudaCSV, cudaDevP2PAttrOnlyPartialNativeAtomicSupported, cudaDeviceMask, cudaDeviceNumaConfigNone,
      cudaDeviceNumaConfigNumaNode, cudaDevicePropDontCare, cudaDeviceSyncMemops,
      cudaExternalSemaphoreSignalSkipNvSciBufMemSync, cudaExternalSemaphoreWaitSkipNvSciBufMemSync,
      cudaFlushGPUDirectRDMAWritesTargetCurrentDevice, cudaFlushGPUDirectRDMAWritesToAllDevices,
      cudaFlushGPUDirectRDMAWritesToOwner, cudaInitDeviceFlagsAreValid, cudaKeyValuePair, cudaLogLevelError,
      cudaLogLevelWarning, cudaMemAllocationTypeManaged, cudaMemHandleTypeFabric,
      cudaMemPoolCreateUsageHwDecompress, cudaMemRangeAttributeLastPrefetchLocationId,
      cudaMemRangeAttributeLastPrefetchLocationType, cudaNvSciSyncAttrSignal, cudaNvSciSyncAttrWait,
      cudaRoundMinInf, cudaRoundNearest, cudaRoundPosInf, cudaRoundZero]
  - unsupported: HIP's function of this name takes other parameters.
    instead: Adapt the call to HIP's declaration by hand.
    functions: [cudaDeviceGetTexture1DLinearMaxWidth, cudaGraphAddDependencies_v2,
      cudaGraphAddMemcpyNodeFromSymbol, cudaGraphAddMemcpyNodeToSymbol, cudaGraphAddNode_v2,
      cudaGraphExecMemcpyNodeSetParamsFromSymbol, cudaGraphExecMemcpyNodeSetParamsToSymbol,
      cudaGraphGetEdges_v2, cudaGraphMemcpyNodeSetParamsFromSymbol, cudaGraphMemcpyNodeSetParamsToSymbol,
      cudaGraphNodeGetDependencies_v2, cudaGraphNodeGetDependentNodes_v2, cudaGraphRemoveDependencies_v2,
      cudaSignalExternalSemaphoresAsync, cudaSignalExternalSemaphoresAsync_v2, cudaStreamGetCaptureInfo_v3,
      cudaStreamUpdateCaptureDependencies_v2, cudaWaitExternalSemaphoresAsync,
      cudaWaitExternalSemaphoresAsync_v2]
  - unsupported: HIP has no thread block clusters and no launch attributes.
    instead: Launch with <<<...>>> or hipLaunchKernel.
    functions: [cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialClusterSize]
    types: [cudaClusterSchedulingPolicy]
    constants: [cudaClusterSchedulingPolicyDefault, cudaClusterSchedulingPolicyLoadBalancing,
      cudaClusterSchedulingPolicySpread, cudaDevAttrClusterLaunch, cudaDevAttrMemSyncDomainCount,
      cudaFuncAttributeClusterDimMustBeSet, cudaFuncAttributeClusterSchedulingPolicyPreference,
      cudaFuncAttributeNonPortableClusterSizeAllowed, cudaFuncAttributeRequiredClusterDepth,
      cudaFuncAttributeRequiredClusterHeight, cudaFuncAttributeRequiredClusterWidth,
      cudaKernelNodeAttributeClusterDimension, cudaKernelNodeAttributeClusterSchedulingPolicyPreference,
      cudaKernelNodeAttributeMemSyncDomain, cudaKernelNodeAttributeMemSyncDomainMap,
      cudaLaunchAttributeClusterDimension, cudaLaunchAttributeClusterSchedulingPolicyPreference,
      cudaLaunchAttributeDeviceUpdatableKernelNode, cudaLaunchAttributeIgnore,
      cudaLaunchAttributeLaunchCompletionEvent, cudaLaunchAttributeNvlinkUtilCentricScheduling,
      cudaLaunchAttributePreferredClusterDimension, cudaLaunchAttributePreferredSharedMemoryCarveout,
      cudaLaunchAttributeProgrammaticEvent, cudaLaunchAttributeProgrammaticStreamSerialization]
  - unsupported: HIP lacks this form of copy or prefetch.
    instead: Use one hipMemcpyAsync or hipMemPrefetchAsync for each block.
    functions: [cudaMemDiscardAndPrefetchBatchAsync, cudaMemDiscardBatchAsync, cudaMemPrefetchBatchAsync,
      cudaMemcpy3DPeer, cudaMemcpy3DPeerAsync, cudaMemcpyBatchAsync]
    types: [cudaMemcpy3DPeerParms]
  - unsupported: HIP lacks this part of textures, surfaces and arrays.
    instead: Use texture objects with a plain format, or linear memory.
    functions: [cudaArrayGetMemoryRequirements, cudaArrayGetPlane, cudaArrayGetSparseProperties,
      cudaBindSurfaceToArray, cudaCreateChannelDescNV12, cudaGetSurfaceObjectResourceDesc,
      cudaGetSurfaceReference, cudaMemcpyArrayToArray, cudaMemcpyFromArrayAsync, cudaMemcpyToArrayAsync,
      cudaMipmappedArrayGetMemoryRequirements, cudaMipmappedArrayGetSparseProperties]
    types: [cudaArrayMemoryRequirements, cudaArraySparseProperties, cudaSurfaceFormatMode]
    constants: [cudaArrayColorAttachment, cudaArrayDeferredMapping, cudaArraySparse,
      cudaArraySparsePropertiesSingleMipTail, cudaChannelFormatKindNV12,
      cudaChannelFormatKindSignedBlockCompressed4, cudaChannelFormatKindSignedBlockCompressed5,
      cudaChannelFormatKindSignedBlockCompressed6H, cudaChannelFormatKindSignedNormalized16X1,
      cudaChannelFormatKindSignedNormalized16X2, cudaChannelFormatKindSignedNormalized16X4,
      cudaChannelFormatKindSignedNormalized8X1, cudaChannelFormatKindSignedNormalized8X2,
      cudaChannelFormatKindSignedNormalized8X4, cudaChannelFormatKindUnsignedBlockCompressed1,
      cudaChannelFormatKindUnsignedBlockCompressed1SRGB, cudaChannelFormatKindUnsignedBlockCompressed2,
      cudaChannelFormatKindUnsignedBlockCompressed2SRGB, cudaChannelFormatKindUnsignedBlockCompressed3,
      cudaChannelFormatKindUnsignedBlockCompressed3SRGB, cudaChannelFormatKindUnsignedBlockCompressed4,
      cudaChannelFormatKindUnsignedBlockCompressed5, cudaChannelFormatKindUnsignedBlockCompressed6H,
      cudaChannelFormatKindUnsignedBlockCompressed7, cudaChannelFormatKindUnsignedBlockCompressed7SRGB,
      cudaChannelFormatKindUnsignedNormalized1010102, cudaChannelFormatKindUnsignedNormalized16X1,
      cudaChannelFormatKindUnsignedNormalized16X2, cudaChannelFormatKindUnsignedNormalized16X4,
      cudaChannelFormatKindUnsignedNormalized8X1, cudaChannelFormatKindUnsignedNormalized8X2,
      cudaChannelFormatKindUnsignedNormalized8X4, cudaDevAttrDeferredMappingCudaArraySupported,
      cudaDevAttrMaxSurface1DLayeredLayers, cudaDevAttrMaxSurface1DLayeredWidth, cudaDevAttrMaxSurface1DWidth,
      cudaDevAttrMaxSurface2DHeight, cudaDevAttrMaxSurface2DLayeredHeight,
      cudaDevAttrMaxSurface2DLayeredLayers, cudaDevAttrMaxSurface2DLayeredWidth, cudaDevAttrMaxSurface2DWidth,
      cudaDevAttrMaxSurface3DDepth, cudaDevAttrMaxSurface3DHeight, cudaDevAttrMaxSurface3DWidth,
      cudaDevAttrMaxSurfaceCubemapLayeredLayers, cudaDevAttrMaxSurfaceCubemapLayeredWidth,
      cudaDevAttrMaxSurfaceCubemapWidth, cudaDevAttrMaxTexture1DLayeredLayers,
      cudaDevAttrMaxTexture1DLayeredWidth, cudaDevAttrMaxTexture1DMipmappedWidth,
      cudaDevAttrMaxTexture2DGatherHeight, cudaDevAttrMaxTexture2DGatherWidth,
      cudaDevAttrMaxTexture2DLayeredHeight, cudaDevAttrMaxTexture2DLayeredLayers,
      cudaDevAttrMaxTexture2DLayeredWidth, cudaDevAttrMaxTexture2DLinearHeight,
      cudaDevAttrMaxTexture2DLinearPitch, cudaDevAttrMaxTexture2DLinearWidth,
      cudaDevAttrMaxTexture2DMipmappedHeight, cudaDevAttrMaxTexture2DMipmappedWidth,
      cudaDevAttrMaxTexture3DDepthAlt, cudaDevAttrMaxTexture3DHeightAlt, cudaDevAttrMaxTexture3DWidthAlt,
      cudaDevAttrMaxTextureCubemapLayeredLayers, cudaDevAttrMaxTextureCubemapLayeredWidth,
      cudaDevAttrMaxTextureCubemapWidth, cudaDevAttrSparseCudaArraySupported, cudaFormatModeAuto,
      cudaFormatModeForced, cudaSurfaceType1D, cudaSurfaceType1DLayered, cudaSurfaceType2D,
      cudaSurfaceType2DLayered, cudaSurfaceType3D, cudaSurfaceTypeCubemap, cudaSurfaceTypeCubemapLayered]
  - unsupported: HIP does not load code or look up entry points this way.
    instead: Use hipModuleLoadData and hipModuleGetFunction, or hipGetProcAddress.
    functions: [cudaGetDriverEntryPoint, cudaGetDriverEntryPointByVersion, cudaGetKernel,
      cudaKernelSetAttributeForDevice, cudaLibraryGetGlobal, cudaLibraryGetManaged,
      cudaLibraryGetUnifiedFunction]
    types: [cudaDriverEntryPointQueryResult, cudaGetDriverEntryPointFlags, cudaKernelNodeParamsV2]
    constants: [cudaDriverEntryPointSuccess, cudaDriverEntryPointSymbolNotFound,
      cudaDriverEntryPointVersionNotSufficent, cudaEnableDefault, cudaEnableLegacyStream,
      cudaEnablePerThreadDefaultStream, cudaJitCacheMode, cudaJitErrorLogBuffer,
      cudaJitErrorLogBufferSizeBytes, cudaJitFallbackStrategy, cudaJitGenerateDebugInfo,
      cudaJitGenerateLineInfo, cudaJitInfoLogBuffer, cudaJitInfoLogBufferSizeBytes, cudaJitLogVerbose,
      cudaJitMaxRegisters, cudaJitMaxThreadsPerBlock, cudaJitMinCtaPerSm, cudaJitOptimizationLevel,
      cudaJitOverrideDirectiveValues, cudaJitPositionIndependentCode, cudaJitThreadsPerBlock, cudaJitWallTime,
      cudaKernelNodeAttributeDeviceUpdatableKernelNode, cudaKernelNodeAttributeNvlinkUtilCentricScheduling,
      cudaKernelNodeAttributePreferredSharedMemoryCarveout, cudaMemRangeAttributePreferredLocationId,
      cudaMemRangeAttributePreferredLocationType, cudaPreferBinary, cudaPreferPtx]
  - unsupported: HIP has no such device attribute or limit.
    instead: Read hipDeviceProp_t, or leave the query out of the AMD build.
    constants: [cudaDevAttrCanFlushRemoteWrites, cudaDevAttrD3D12CigSupported,
      cudaDevAttrGPUDirectRDMAFlushWritesOptions, cudaDevAttrGPUDirectRDMASupported,
      cudaDevAttrGPUDirectRDMAWritesOrdering, cudaDevAttrGpuPciDeviceId, cudaDevAttrGpuPciSubsystemId,
      cudaDevAttrHostMemoryPoolsSupported, cudaDevAttrHostNumaMemoryPoolsSupported,
      cudaDevAttrHostNumaMultinodeIpcSupported, cudaDevAttrHostRegisterReadOnlySupported,
      cudaDevAttrIpcEventSupport, cudaDevAttrMax, cudaDevAttrMaxTimelineSemaphoreInteropSupported,
      cudaDevAttrMpsEnabled, cudaDevAttrNumaConfig, cudaDevAttrNumaId,
      cudaDevAttrOnlyPartialHostNativeAtomicSupported, cudaDevAttrReserved122, cudaDevAttrReserved123,
      cudaDevAttrReserved124, cudaDevAttrReserved127, cudaDevAttrReserved128, cudaDevAttrReserved129,
      cudaDevAttrReserved132, cudaDevAttrReserved141, cudaDevAttrReserved145, cudaDevAttrReserved92,
      cudaDevAttrReserved93, cudaDevAttrReserved94, cudaDevAttrReserved96,
      cudaDevAttrTimelineSemaphoreInteropSupported, cudaDevAttrVulkanCigSupported,
      cudaLimitDevRuntimePendingLaunchCount, cudaLimitDevRuntimeSyncDepth, cudaLimitMaxL2FetchGranularity,
      cudaLimitPersistingL2CacheSize]
  - unsupported: HIP lacks the deprecated way to share OpenGL's buffers.
    instead: Use cudaGraphicsGLRegisterBuffer and cudaGraphicsMapResources.
    functions: [cudaGLMapBufferObject, cudaGLMapBufferObjectAsync, cudaGLRegisterBufferObject,
      cudaGLSetBufferObjectMapFlags, cudaGLSetGLDevice, cudaGLUnmapBufferObject, cudaGLUnmapBufferObjectAsync,
      cudaGLUnregisterBufferObject]
    types: [cudaGLMapFlags]
    constants: [cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard]

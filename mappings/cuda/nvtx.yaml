version: 1
title: NVTX

headers:
  nvToolsExt.h: &roctx
    hip: hipify_dnn_roctx.h
    plain: roctracer/roctx.h
  nvToolsExtCuda.h: *roctx
  nvToolsExtCudaRt.h: *roctx
  nvtx3/nvToolsExt.h: *roctx
  nvtx3/nvToolsExtCuda.h: *roctx
  nvtx3/nvToolsExtCudaRt.h: *roctx

functions:
  nvtxMark: roctxMarkA
  nvtxMarkA: roctxMarkA
  nvtxRangeEnd: roctxRangeStop
  nvtxRangePop: roctxRangePop
  nvtxRangePush: roctxRangePushA
  nvtxRangePushA: roctxRangePushA
  nvtxRangeStart: roctxRangeStartA
  nvtxRangeStartA: roctxRangeStartA
  nvtxMarkEx:
    params: [event]
    hip: roctxMarkA(hipifyDnnNvtxMessage(event))
  nvtxDomainMarkEx:
    params: [domain, event]
    hip: ((void)(domain), roctxMarkA(hipifyDnnNvtxMessage(event)))
  nvtxRangePushEx:
    params: [event]
    hip: roctxRangePushA(hipifyDnnNvtxMessage(event))
  nvtxDomainRangePushEx:
    params: [domain, event]
    hip: ((void)(domain), roctxRangePushA(hipifyDnnNvtxMessage(event)))
  nvtxRangeStartEx:
    params: [event]
    hip: roctxRangeStartA(hipifyDnnNvtxMessage(event))
  nvtxDomainRangeStartEx:
    params: [domain, event]
    hip: ((void)(domain), roctxRangeStartA(hipifyDnnNvtxMessage(event)))
  nvtxDomainRangeEnd:
    params: [domain, range]
    hip: ((void)(domain), roctxRangeStop(range))
  nvtxDomainRangePop:
    params: [domain]
    hip: ((void)(domain), roctxRangePop())
  nvtxDomainCreateA:
    params: [name]
    hip: ((void)(name), (hipifyDnnNvtxDomainHandle_t)0)
    differs: ROCTX has no domains, so all ranges share one.
  nvtxDomainDestroy:
    params: [domain]
    hip: ((void)(domain))
  nvtxInitialize:
    params: [reserved]
    hip: ((void)(reserved))
  nvtxNameCategory: &unnamed
    params: [object, name]
    hip: ((void)(object), (void)(name))
    differs: The name is not shown in profiles.
  nvtxNameCategoryA: *unnamed
  nvtxNameCuContextA: *unnamed
  nvtxNameCuDeviceA: *unnamed
  nvtxNameCuEventA: *unnamed
  nvtxNameCuStreamA: *unnamed
  nvtxNameCudaDeviceA: *unnamed
  nvtxNameCudaEventA: *unnamed
  nvtxNameCudaStreamA: *unnamed
  nvtxNameOsThread: *unnamed
  nvtxNameOsThreadA: *unnamed

types:
  nvtxColorType_t: hipifyDnnNvtxColorType_t
  nvtxDomainHandle_t: hipifyDnnNvtxDomainHandle_t
  nvtxEventAttributes_t: hipifyDnnNvtxEventAttributes_t
  nvtxMessageType_t: hipifyDnnNvtxMessageType_t
  nvtxStringHandle_t: hipifyDnnNvtxStringHandle_t
  nvtxRangeId_t: roctx_range_id_t

constants:
  NVTX_COLOR_ARGB: HIPIFY_DNN_NVTX_COLOR_ARGB
  NVTX_COLOR_UNKNOWN: HIPIFY_DNN_NVTX_COLOR_UNKNOWN
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: HIPIFY_DNN_NVTX_EVENT_ATTRIB_STRUCT_SIZE
  NVTX_MESSAGE_TYPE_ASCII: HIPIFY_DNN_NVTX_MESSAGE_TYPE_ASCII
  NVTX_MESSAGE_TYPE_REGISTERED: HIPIFY_DNN_NVTX_MESSAGE_TYPE_REGISTERED
  NVTX_MESSAGE_TYPE_UNICODE: HIPIFY_DNN_NVTX_MESSAGE_TYPE_UNICODE
  NVTX_MESSAGE_UNKNOWN: HIPIFY_DNN_NVTX_MESSAGE_UNKNOWN
  NVTX_VERSION:
    hip: 3
    defined: HIPIFY_DNN_ROCTX_H

unsupported_groups:
  - unsupported: ROCTX has plain marks and ranges only.
    instead: Use roctxRangePushA and roctxRangePop.
    headers: [nvtx3/nvtx3.hpp]
  - unsupported: ROCTX has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [nvtxDomainCreate, nvtxDomainCreateW, nvtxDomainNameCategory, nvtxDomainNameCategoryA,
      nvtxDomainNameCategoryW, nvtxDomainRegisterString, nvtxDomainRegisterStringA, nvtxDomainRegisterStringW,
      nvtxDomainResourceCreate, nvtxDomainResourceDestroy, nvtxMarkW, nvtxNameCategoryW, nvtxNameCuContextW,
      nvtxNameCuDeviceW, nvtxNameCuEventW, nvtxNameCuStreamW, nvtxNameCudaDeviceW, nvtxNameCudaEventW,
      nvtxNameCudaStreamW, nvtxNameOsThreadW, nvtxRangePushW, nvtxRangeStartW]
    types: [nvtxDomainRegistration, nvtxDomainRegistration_st, nvtxEventAttributes_v2, nvtxMessageValue_t,
      nvtxPayloadType_t, nvtxResourceAttributes_t, nvtxResourceAttributes_v0, nvtxResourceGenericType_t,
      nvtxResourceHandle, nvtxResourceHandle_t, nvtxStringRegistration, nvtxStringRegistration_st]
    constants: [NVTX_PAYLOAD_TYPE_DOUBLE, NVTX_PAYLOAD_TYPE_FLOAT, NVTX_PAYLOAD_TYPE_INT32,
      NVTX_PAYLOAD_TYPE_INT64, NVTX_PAYLOAD_TYPE_UNSIGNED_INT32, NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
      NVTX_PAYLOAD_UNKNOWN]

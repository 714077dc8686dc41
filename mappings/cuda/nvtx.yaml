version: 1
title: NVTX

headers:
  nvToolsExt.h:
    hip: hipify_dnn_roctx.h
    plain: roctracer/roctx.h
  nvtx3/nvToolsExt.h:
    hip: hipify_dnn_roctx.h
    plain: roctracer/roctx.h

functions:
  nvtxMark: roctxMarkA
  nvtxMarkA: roctxMarkA
  nvtxRangeEnd: roctxRangeStop
  nvtxRangePop: roctxRangePop
  nvtxRangePush: roctxRangePushA
  nvtxRangePushA: roctxRangePushA
  nvtxRangeStart: roctxRangeStartA
  nvtxRangeStartA: roctxRangeStartA

types:
  nvtxRangeId_t: roctx_range_id_t

unsupported_groups:
  - unsupported: ROCTX has plain marks and ranges only.
    instead: Use roctxRangePushA and roctxRangePop.
    headers: [nvtx3/nvToolsExtCuda.h, nvtx3/nvToolsExtCudaRt.h, nvtx3/nvtx3.hpp]
  - unsupported: ROCTX has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [nvtxDomainCreate, nvtxDomainCreateA, nvtxDomainCreateW, nvtxDomainDestroy, nvtxDomainMarkEx,
      nvtxDomainNameCategory, nvtxDomainNameCategoryA, nvtxDomainNameCategoryW, nvtxDomainRangeEnd,
      nvtxDomainRangePop, nvtxDomainRangePushEx, nvtxDomainRangeStartEx, nvtxDomainRegisterString,
      nvtxDomainRegisterStringA, nvtxDomainRegisterStringW, nvtxDomainResourceCreate,
      nvtxDomainResourceDestroy, nvtxInitialize, nvtxMarkEx, nvtxMarkW, nvtxNameCategory, nvtxNameCategoryA,
      nvtxNameCategoryW, nvtxNameOsThread, nvtxNameOsThreadA, nvtxNameOsThreadW, nvtxRangePushEx,
      nvtxRangePushW, nvtxRangeStartEx, nvtxRangeStartW]
    types: [nvtxColorType_t, nvtxDomainHandle_t, nvtxDomainRegistration, nvtxDomainRegistration_st,
      nvtxEventAttributes_t, nvtxEventAttributes_v2, nvtxMessageType_t, nvtxMessageValue_t, nvtxPayloadType_t,
      nvtxResourceAttributes_t, nvtxResourceAttributes_v0, nvtxResourceGenericType_t, nvtxResourceHandle,
      nvtxResourceHandle_t, nvtxStringHandle_t, nvtxStringRegistration, nvtxStringRegistration_st]

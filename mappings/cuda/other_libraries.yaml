version: 1
title: Other NVIDIA libraries

headers:
  cutensor.h:
    hip: hip/hip_runtime.h
    error: hipify-dnn does not port cuTENSOR, so its calls will not compile.
    instead: Port them to hipTensor by hand.
  # Programs that have no other use for NPP take the limits of types from it.
  nppdefs.h: hip/hip_runtime.h

types:
  # So that a header which only stores a handle does not stop every file that includes it.
  cutensorHandle_t: void*

constants:
  NPP_MAX_8S: 127
  NPP_MAX_8U: 255
  NPP_MAX_16S: 32767
  NPP_MAX_16U: 65535
  NPP_MAX_32S: 2147483647
  NPP_MAX_32U: 4294967295U
  NPP_MAX_64S: 9223372036854775807LL
  NPP_MAX_64U: 18446744073709551615ULL
  NPP_MAXABS_32F: (3.402823466e+38f)
  NPP_MAXABS_64F: (1.7976931348623158e+308)
  NPP_MIN_8S: (-128)
  NPP_MIN_8U: 0
  NPP_MIN_16S: (-32768)
  NPP_MIN_16U: 0
  NPP_MIN_32S: (-2147483647 - 1)
  NPP_MIN_32U: 0
  NPP_MIN_64S: (-9223372036854775807LL - 1)
  NPP_MIN_64U: 0
  NPP_MINABS_32F: (1.175494351e-38f)
  NPP_MINABS_64F: (2.2250738585072014e-308)

# By their headers alone. A `*` stands for any text.
unsupported_groups:
  - unsupported: hipify-dnn does not port cuTENSOR.
    instead: Port it to hipTensor by hand.
    headers: [cutensorM*.h, cutensor/*]
  - unsupported: hipify-dnn does not port NPP.
    instead: ROCm's RPP has many of its operations, under another interface.
    headers: [npp.h, nppcore.h, nppi.h, nppi_*.h, npps.h, npps_*.h, nppversion.h]
  - unsupported: TensorRT runs only on NVIDIA's GPUs.
    instead: MIGraphX runs ONNX models on ROCm.
    headers: [NvCaffeParser.h, NvInfer*.h, NvOnnx*.h, NvUffParser.h]
  - unsupported: CUTLASS is written for NVIDIA's matrix instructions.
    instead: Use hipBLAS, hipBLASLt or Composable Kernel.
    headers: [cute/*, cutlass/*]
  - unsupported: NVML manages NVIDIA's GPUs.
    instead: Use AMD SMI.
    headers: [nvml.h]
  - unsupported: hipify-dnn does not port NVIDIA's profiling interfaces.
    instead: Use rocprofiler-sdk.
    headers: [cudaProfiler.h, cupti_*.h, nvperf_*.h, nvToolsExtSync.h]
  - unsupported: hipify-dnn does not port NVIDIA's image and video codecs.
    instead: Port it to rocJPEG or rocDecode by hand.
    headers: [cuviddec.h, nvcuvid.h, nvEncodeAPI.h, nvimgcodec.h, nvjpeg*.h, nvOpticalFlow*.h]
  - unsupported: hipify-dnn does not port this library, or this part of it.
    headers: [cudaTypedefs.h, cudss.h, cufftMp.h, cufftw.h, cufftXt.h, cufile.h, cusolverMg.h, cusolverRf.h,
      cusolverSp_LOWLEVEL_PREVIEW.h, cusparseLt.h, custatevec.h, nvblas.h, nvcomp.h, nvcomp/*, nvFatbin.h,
      nvgraph.h, nvJitLink.h, nvPTXCompiler.h, nvshmem*.h, optix*.h]
  - unsupported: It is internal to CUDA, and HIP has no such header.
    instead: Include cuda_runtime.h.
    headers: [crt/device_functions.h, crt/host_config.h, crt/host_defines.h, crt/math_functions.h, cuda/std/*]

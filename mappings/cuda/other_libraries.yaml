version: 1
title: Other NVIDIA libraries

# By their headers alone. A `*` stands for any text.
unsupported_groups:
  - unsupported: hipify-dnn does not port cuTENSOR.
    instead: Port it to hipTensor by hand.
    headers: [cutensor*.h, cutensor/*]
  - unsupported: hipify-dnn does not port NPP.
    instead: ROCm's RPP has many of its operations, under another interface.
    headers: [npp.h, nppcore.h, nppdefs.h, nppi.h, nppi_*.h, npps.h, npps_*.h, nppversion.h]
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
    headers: [cudaProfiler.h, cupti_*.h, nvperf_*.h, nvToolsExtCuda*.h, nvToolsExtSync.h]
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

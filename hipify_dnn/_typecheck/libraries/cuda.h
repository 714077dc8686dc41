#define __cuda_cuda_h__
#define CUDAAPI
#define CUDA_CB

HIPIFY_DNN_HANDLE(CUctx_st, CUcontext);
HIPIFY_DNN_HANDLE(CUmod_st, CUmodule);
HIPIFY_DNN_HANDLE(CUfunc_st, CUfunction);
HIPIFY_DNN_HANDLE(CUstream_st, CUstream);
HIPIFY_DNN_HANDLE(CUevent_st, CUevent);
typedef unsigned long long CUdeviceptr;

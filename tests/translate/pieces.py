"""What random sources are made of."""

SYNTAX = [
    *(bytes([byte]) for byte in b"(){}[],;<>*&=#\"'\\ \t\n\r\xe9"),
    *(b"\r\n", b"\\\n", b"##", b"::", b"//", b"/*", b"*/", b'R"(', b')"', b"x", b"1", b"int ", b"case "),
    *(b"\n#if ", b"\n#ifdef ", b"\n#else\n", b"\n#endif\n", b"\n#define ", b"\n#include <vector>\n"),
]
CUDA = [
    *(b"cudnnCreate", b"cudnnHandle_t", b"cudnnFusedOpsExecute", b"cudnnNewer", b"cudaMalloc", b"cudnn"),
    *(b"CUDNN_VERSION", b"CUDNN_DATA_HALF", b"CUDNN_STATUS_ARCH_MISMATCH", b"__CUDA_ARCH__", b"__global__ "),
    b"cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, ",
    *(b"__shfl_down_sync(m, ", b"4)", b"\n#include <cudnn.h>\n", b"\n#include <cuda_fp16.h>\n", b"warpSize"),
    *(b"cudnnStatus_t s", b" s == 3", b"max(", b"float4 v = {", b"k<< <", b">> >(", b"volatile ", b'asm("'),
    *(
        b'extern "C" __device__ void f()',
        b"cub::WarpReduce<",
        b"cudaErrorInvalidValue",
        b"\n#include <thrust/sort.h>\n",
    ),
    *(
        b"cudnnActivationForward(h, a, &one, x, p, &zero, y, q)",
        b"// hipify-dnn: off\n",
        b"/* hipify-dnn: on */",
    ),
]

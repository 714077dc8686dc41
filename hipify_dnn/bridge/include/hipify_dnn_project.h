/* What hipify-dnn decided for the whole project. To choose otherwise, define the macro for every file and
 * every compiler. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_PROJECT_H
#define HIPIFY_DNN_PROJECT_H

/* The compute capability that device code is compiled for, and that host code is told. */
#ifndef HIPIFY_DNN_CUDA_ARCH
#define HIPIFY_DNN_CUDA_ARCH 800
#endif
enum { hipifyDnnComputeCapability = HIPIFY_DNN_CUDA_ARCH };

/* Like __CUDA_ARCH__, it is undefined in host code. */
#ifndef __HIP_DEVICE_COMPILE__
#undef HIPIFY_DNN_CUDA_ARCH
#endif

/* 1: float4 and the other vector types are plain structs, as in CUDA. 0: they are HIP's classes. */
#ifndef HIPIFY_DNN_PLAIN_VECTORS
#define HIPIFY_DNN_PLAIN_VECTORS 1
#endif

#endif

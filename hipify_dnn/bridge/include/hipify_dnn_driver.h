/* Stands for the version macro of cuda.h. A program that does not include that header sees none, and takes
 * its branches for an old CUDA. Part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_DRIVER_H
#define HIPIFY_DNN_DRIVER_H

#include "hipify_dnn_cuda.h"

#ifndef HIPIFY_DNN_DRIVER_VERSION
#define HIPIFY_DNN_DRIVER_VERSION HIPIFY_DNN_CUDA_VERSION
#endif

#endif

// HIP's library types as CUDA's.
#pragma once

#include <library_types.h>

#define hipDataType cudaDataType
#define HIP_C_64F CUDA_C_64F
#define HIP_R_16F CUDA_R_16F
#define HIP_R_32I CUDA_R_32I
#define HIP_R_64F CUDA_R_64F
#define hipLibraryPropertyType libraryPropertyType
#define MAJOR_VERSION MAJOR_VERSION  // CUDA has the three names, so the bridge's header must not add them.
#define HIP_LIBRARY_MAJOR_VERSION MAJOR_VERSION
#define HIP_LIBRARY_MINOR_VERSION MINOR_VERSION
#define HIP_LIBRARY_PATCH_LEVEL PATCH_LEVEL

// HIP's library types as CUDA's.
#pragma once

#include <library_types.h>

#define hipLibraryPropertyType libraryPropertyType
#define MAJOR_VERSION MAJOR_VERSION  // CUDA has the three names, so the bridge's header must not add them.
#define HIP_LIBRARY_MAJOR_VERSION MAJOR_VERSION
#define HIP_LIBRARY_MINOR_VERSION MINOR_VERSION
#define HIP_LIBRARY_PATCH_LEVEL PATCH_LEVEL

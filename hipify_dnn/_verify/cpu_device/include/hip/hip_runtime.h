// HIP's device-side language as plain C++, on top of the real hip_runtime_api.h.
#pragma once

#ifdef CPU_DEVICE_MIOPEN_KERNEL
#include "../cpu_device/miopen_kernel.h"
#else
#include <ctype.h>
#include <hip/hip_runtime_api.h>
#include <time.h>
#ifdef __cplusplus
#include "../cpu_device/intrinsics.h"
#include "../cpu_device/launch.h"
#include "../cpu_device/wavefront.h"
#endif
#endif

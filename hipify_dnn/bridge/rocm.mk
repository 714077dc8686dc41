# What a Makefile that hipify-dnn has translated needs in place of the CUDA toolkit. MIT licence.
ifndef ROCM_VERSIONS
# Recipes may change directory, so the path is absolute, unless that would put a space in it.
rocm_folder := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
rocm_folder := $(if $(word 2,$(abspath $(rocm_folder))),$(rocm_folder),$(abspath $(rocm_folder)))

include $(rocm_folder)/rocm_path.mk
ROCM_VERSIONS := $(rocm_folder)/cuda_versions.txt
# ROCprofiler-SDK's ROCTX succeeds ROCTracer's, and has the same calls.
ROCTX_LIBRARY ?= $(if $(wildcard $(ROCM_PATH)/lib/librocprofiler-sdk-roctx.so),rocprofiler-sdk-roctx,roctx64)

ifneq ($(wildcard $(rocm_folder)/hipify_dnn_bridge.mk),)
include $(rocm_folder)/hipify_dnn_bridge.mk
HIP_CPPFLAGS = $(HIPIFY_DNN_CPPFLAGS)
rocm_library_path = $(HIPIFY_DNN_BUILD_DIR):$(ROCM_PATH)/lib
else
HIP_CPPFLAGS = -D__HIP_PLATFORM_AMD__ $(addprefix -isystem,$(filter-out /usr/include,$(abspath $(ROCM_PATH)/include)))
rocm_library_path = $(ROCM_PATH)/lib
endif

# HIP's statuses must not be dropped, and its enums have more members. -Werror must survive both.
HIP_CPPFLAGS += -Wno-error=unused-result -Wno-error=unused-value -Wno-error=switch

# With no architectures, such as "gfx90a gfx1100", hipcc builds for the GPUs of this machine.
# nvcc takes libraries before the files that need them, and so does lld, which comes with hipcc.
# nvcc also only warns of a few things that are errors to clang.
HIPCC_FLAGS = $(HIP_CPPFLAGS) $(addprefix --offload-arch=,$(HIP_ARCHITECTURES)) -fuse-ld=lld -Qunused-arguments \
    -Wno-c++11-narrowing -Wno-register -Wno-dynamic-exception-spec -Wno-reserved-user-defined-literal

# What nvcc gave to the host compiler alone must not change how kernels treat NaN and infinity.
hip_host_flags = $(foreach flag,$(patsubst -Ofast,-O3 -ffast-math,$(call rocm_split,$1)),$(if \
    $(filter -ffast-math -ffinite-math-only -funsafe-math-optimizations,$(flag)),-Xarch_host )$(flag))
rocm_split = $(foreach flag,$1,$(if $(filter -Wl$(rocm_comma)%,$(flag)),$(flag),$(subst $(rocm_comma)-, -,$(flag))))
rocm_comma := ,

# hipcc takes the objects that follow a source for sources too.
hip_inputs = $(foreach file,$1,$(if $(filter %.o %.a %.so,$(file)),-xnone )$(file))

# For Make's built-in rules, and for link commands that name no folder.
COMPILE.c += $(HIP_CPPFLAGS)
COMPILE.cc += $(HIP_CPPFLAGS)
LINK.c += $(HIP_CPPFLAGS)
LINK.cc += $(HIP_CPPFLAGS)
rocm_inherited_library_path := $(LIBRARY_PATH)
export LIBRARY_PATH = $(rocm_library_path)$(addprefix :,$(rocm_inherited_library_path))
endif

# A Makefile finds its own folder at the end of this list.
MAKEFILE_LIST := $(filter-out %/rocm.mk %/hipify_dnn_bridge.mk,$(MAKEFILE_LIST))

# What a Makefile that hipify-dnn has translated needs in place of the CUDA toolkit. MIT licence.
ifndef ROCM_VERSIONS
include $(dir $(lastword $(MAKEFILE_LIST)))rocm_path.mk
ROCM_VERSIONS := $(rocm_folder)/cuda_versions.txt
# ROCprofiler-SDK's ROCTX succeeds ROCTracer's, and has the same calls.
ROCTX_LIBRARY ?= $(if $(wildcard $(ROCM_PATH)/lib/librocprofiler-sdk-roctx.so),rocprofiler-sdk-roctx,roctx64)

ifneq ($(wildcard $(rocm_folder)/hipify_dnn_bridge.mk),)
include $(rocm_folder)/hipify_dnn_bridge.mk
ROCM_CPPFLAGS = $(HIPIFY_DNN_CPPFLAGS)
rocm_library_path = $(abspath $(HIPIFY_DNN_BUILD_DIR)):$(ROCM_PATH)/lib
# For commands that the translation has not changed, such as those of a project's own HIP side.
rocm_inherited_include_path := $(CPATH)
export CPATH = $(call rocm_search_path,$(rocm_absolute_folder)/include,$(rocm_inherited_include_path))
# Stands before a probe that links the bridge. It runs while the Makefile is read, so the bridge is built then.
WITH_BRIDGE = $(if $(wildcard $(HIPIFY_DNN_LIBRARY)),,$(shell $(rocm_build_bridge) >&2))env \
    LIBRARY_PATH=$(call rocm_quoted,$(LIBRARY_PATH))
rocm_build_bridge = env -u HIPIFY_DNN_DIR MAKEFLAGS= $(MAKE) -f $(HIPIFY_DNN_DIR)/hipify_dnn_bridge.mk \
    $(HIPIFY_DNN_LIBRARY) $(foreach name,ROCM_PATH HIPCC HIP_ARCHITECTURES HIPIFY_DNN_HIPFLAGS \
    HIPIFY_DNN_USE_INSTALLED HIPIFY_DNN_BUILD_DIR,$(name)=$(call rocm_quoted,$($(name))))
rocm_quoted = '$(subst ','\'',$1)'
# A search path cannot hold a colon.
ifneq ($(findstring :,$(rocm_absolute_folder)),)
export rocm_build_folder = $(abspath $(HIPIFY_DNN_BUILD_DIR))
ROCM_CPPFLAGS += -I"$$rocm_absolute_folder/include"
HIPIFY_DNN_LIBS += -L"$$rocm_build_folder"
endif
else
ROCM_CPPFLAGS = -D__HIP_PLATFORM_AMD__ $(addprefix -isystem,$(filter-out /usr/include,$(abspath $(ROCM_PATH)/include)))
rocm_library_path = $(ROCM_PATH)/lib
endif
rocm_search_path = $1$(if $2,:$2)

# With EIGEN_USE_GPU alone, Eigen would include CUDA's runtime.
ROCM_CPPFLAGS += -DEIGEN_USE_HIP

# HIP's statuses must not be dropped, and its enums have more members. -Werror must survive both.
ROCM_CPPFLAGS += -Wno-error=unused-result -Wno-error=unused-value -Wno-error=switch

# With no architectures, such as "gfx90a gfx1100", hipcc builds for the GPUs of this machine.
# nvcc takes libraries before the files that need them, and so does lld, which comes with hipcc.
# nvcc also links libdl, and only warns of a few things that are errors to clang.
rocm_hipcc_options = $(addprefix --offload-arch=,$(HIP_ARCHITECTURES)) -fuse-ld=lld -ldl -Qunused-arguments \
    -Wno-c++11-narrowing -Wno-register -Wno-dynamic-exception-spec -Wno-reserved-user-defined-literal
ROCM_HIPCC := $(HIPCC)
ROCM_HIPCC_FLAGS = $(ROCM_CPPFLAGS) $(rocm_hipcc_options)

# A translation uses these names, unless the project has variables that are called so.
HIP_CPPFLAGS = $(ROCM_CPPFLAGS)
HIPCC_FLAGS = $(HIP_CPPFLAGS) $(rocm_hipcc_options)

# Stands before a command that may compile C files, and before the built-in rules for C if CC was nvcc.
HIPCC_FOR_C = sh $(if $(filter /%,$(rocm_folder)),$(rocm_folder),"$${rocm_absolute_folder:-$(rocm_folder)}")/rocm_c_files.sh
export rocm_absolute_folder
rocm_launcher = $(if $(findstring $(rocm_hipcc_options),$(CC)),$(HIPCC_FOR_C) )
$(foreach command,COMPILE.c LINK.c,$(eval $(command) = $$(rocm_launcher)$(value $(command))))

# What nvcc gave to the host compiler alone must not change how kernels treat NaN and infinity.
hip_host_flags = $(foreach flag,$(patsubst -Ofast,-O3 -ffast-math,$(call rocm_split,$1)),$(if \
    $(filter -ffast-math -ffinite-math-only -funsafe-math-optimizations,$(flag)),-Xarch_host )$(flag))
rocm_split = $(foreach flag,$1,$(if $(filter -Wl$(rocm_comma)%,$(flag)),$(flag),$(subst $(rocm_comma)-, -,$(flag))))
rocm_comma := ,

# hipcc's OpenMP code needs libomp, which serves GCC's code too. It must come before libgomp, whose
# omp_get_thread_num() would give 0 in each of libomp's threads.
ROCM_OPENMP_LIBRARY ?= $(firstword $(wildcard $(addprefix $(ROCM_PATH)/,llvm/lib/libomp.so lib/llvm/lib/libomp.so lib/*/libomp.so.5)))
rocm_openmp = -Wl,--push-state,--no-as-needed,$(ROCM_OPENMP_LIBRARY),--pop-state,-rpath,$(dir $(ROCM_OPENMP_LIBRARY))
ROCM_OPENMP = $(if $(ROCM_OPENMP_LIBRARY),$(rocm_openmp))

# hipcc takes the objects that follow a source for sources too.
hip_inputs = $(foreach file,$1,$(if $(filter %.o %.a %.so,$(file)),-xnone )$(file))

# For Make's built-in rules, and for link commands that name no folder.
COMPILE.c += $(ROCM_CPPFLAGS)
COMPILE.cc += $(ROCM_CPPFLAGS)
LINK.c += $(ROCM_CPPFLAGS)
LINK.cc += $(ROCM_CPPFLAGS)
rocm_inherited_library_path := $(LIBRARY_PATH)
export LIBRARY_PATH = $(call rocm_search_path,$(rocm_library_path),$(rocm_inherited_library_path))
endif

# A Makefile finds its own folder at the end of this list.
MAKEFILE_LIST := $(filter-out %/rocm.mk %/hipify_dnn_bridge.mk,$(MAKEFILE_LIST))

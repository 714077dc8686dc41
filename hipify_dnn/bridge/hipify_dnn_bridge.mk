# Include this file anywhere in a Makefile. Then compile with $(HIPIFY_DNN_CPPFLAGS), make the program
# depend on $(HIPIFY_DNN_LIBRARY), and link with $(HIPIFY_DNN_LIBS). A C compiler can do the linking.
ifndef HIPIFY_DNN_DIR
hipify_dnn_default_goal := $(.DEFAULT_GOAL)
include $(dir $(lastword $(MAKEFILE_LIST)))rocm_path.mk
HIPIFY_DNN_DIR := $(rocm_folder)

# With no architectures, such as "gfx90a gfx1100", hipcc builds for the GPUs of this machine.
hipify_dnn_default_flags = -O2 $(addprefix --offload-arch=,$(HIP_ARCHITECTURES))
HIPIFY_DNN_HIPFLAGS ?= $(hipify_dnn_default_flags)
HIPIFY_DNN_USE_INSTALLED ?= 1
HIPIFY_DNN_BUILD_DIR ?= $(HIPIFY_DNN_DIR)/build

HIPIFY_DNN_LIBRARY := $(HIPIFY_DNN_BUILD_DIR)/libhipify_dnn_bridge.a
# HIP's headers fail -pedantic unless they are system headers. Naming /usr/include so would break libstdc++.
HIPIFY_DNN_CPPFLAGS = -D__HIP_PLATFORM_AMD__ -I$(HIPIFY_DNN_DIR)/include \
    $(addprefix -isystem,$(filter-out /usr/include,$(abspath $(ROCM_PATH)/include)))
# By name, since hipcc takes a path that follows a source file for one more source.
HIPIFY_DNN_LIBS = -L$(HIPIFY_DNN_BUILD_DIR) -L$(ROCM_PATH)/lib -lhipify_dnn

# The Makefile may set any variable below its include line, so these are worked out on first use, by a recipe.
hipify_dnn_once = $(eval $1 := $$(strip $$($1_now)))$($1)
hipify_dnn_architectures = $(call hipify_dnn_once,hipify_dnn_architectures)
hipify_dnn_id = $(call hipify_dnn_once,hipify_dnn_id)
hipify_dnn_installed = $(call hipify_dnn_once,hipify_dnn_installed)

# As hipcc chooses them.
hipify_dnn_comma := ,
hipify_dnn_architectures_now = $(or $(HIP_ARCHITECTURES),$(subst $(hipify_dnn_comma), ,$(HCC_AMDGPU_TARGET)),\
    $(sort $(filter-out gfx000,$(shell $(ROCM_PATH)/bin/rocm_agent_enumerator 2>/dev/null))))

# A hash of the bridge's sources and of ROCm's versions. installation.cmake makes the same.
hipify_dnn_sources := $(sort $(wildcard $(addprefix $(HIPIFY_DNN_DIR)/,include/* src/*.cpp src/*/*)))
hipify_dnn_id_now = $(firstword $(shell sha256sum $(hipify_dnn_sources) \
    $(wildcard $(addprefix $(ROCM_PATH)/include/,hip/hip_version.h miopen/version.h)) | cut -c1-64 | sha256sum))

# The archive of an installed bridge that has this id and every architecture, unless the flags are the user's.
hipify_dnn_package = $(shell $(or $(PKG_CONFIG),pkg-config) --variable=$1 hipify_dnn_bridge 2>/dev/null)
hipify_dnn_installed_now = $(and $(filter 1,$(HIPIFY_DNN_USE_INSTALLED)),\
    $(call hipify_dnn_same,$(HIPIFY_DNN_HIPFLAGS),$(hipify_dnn_default_flags)),\
    $(filter $(hipify_dnn_id),$(call hipify_dnn_package,id)),$(hipify_dnn_architectures),\
    $(if $(filter-out $(call hipify_dnn_package,architectures),$(hipify_dnn_architectures)),,\
    $(wildcard $(call hipify_dnn_package,libdir)/libhipify_dnn_bridge.a)))
hipify_dnn_same = $(and $(findstring $(strip $1),$(strip $2)),$(findstring $(strip $2),$(strip $1)))

# This file holds all that the objects depend on. It is written, and they are rebuilt, when any of it changes.
hipify_dnn_stamp := $(HIPIFY_DNN_BUILD_DIR)/settings
hipify_dnn_settings = $(HIPCC) $(HIPIFY_DNN_HIPFLAGS) $(hipify_dnn_architectures) $(hipify_dnn_id) $(hipify_dnn_installed)
hipify_dnn_is_current = $(call hipify_dnn_same,$(hipify_dnn_settings),$(shell cat $(hipify_dnn_stamp) 2>/dev/null))
define hipify_dnn_write_stamp
@test ! -e $@ || echo "hipify-dnn: the bridge's settings changed. Programs that were built before need 'make clean'."
@mkdir -p $(@D) && printf '%s\n' '$(subst ','\'',$(hipify_dnn_settings))' > $@.$$$$ && mv $@.$$$$ $@
endef

# With the +, `make -n` and `make -q` also see that nothing has changed.
.PHONY: hipify_dnn_always
$(hipify_dnn_stamp): hipify_dnn_always
	$(if $(hipify_dnn_is_current),+@:,$(hipify_dnn_write_stamp))

hipify_dnn_objects := $(patsubst $(HIPIFY_DNN_DIR)/src/%.cpp,$(HIPIFY_DNN_BUILD_DIR)/%.o,\
    $(wildcard $(HIPIFY_DNN_DIR)/src/*.cpp))

# Several Makefiles of one project may build the bridge at once, so each file appears whole.
$(hipify_dnn_objects): $(HIPIFY_DNN_BUILD_DIR)/%.o: $(HIPIFY_DNN_DIR)/src/%.cpp $(hipify_dnn_stamp)
	$(if $(hipify_dnn_installed),@touch $@,$(HIPCC) -x hip -std=c++17 -fPIC $(HIPIFY_DNN_CPPFLAGS) \
	    $(HIPIFY_DNN_HIPFLAGS) -c $< -o $@.$$$$ && mv $@.$$$$ $@)

# libhipify_dnn.so is a linker script. With it and one joined object, -lhipify_dnn works wherever -lcudnn
# did, even before the objects that call it.
$(HIPIFY_DNN_LIBRARY): $(hipify_dnn_objects)
	echo 'EXTERN(hipifyDnnCreate) INPUT(-lhipify_dnn_bridge -lMIOpen -lamdhip64 -lstdc++ -lm -lpthread -ldl)' \
	    > $@.$$$$ && mv $@.$$$$ $(@D)/libhipify_dnn.so
	ld -r $(if $(hipify_dnn_installed),--whole-archive $(hipify_dnn_installed),$(hipify_dnn_objects)) -o $@.$$$$.o \
	    && ar rcs $@.$$$$ $@.$$$$.o && rm $@.$$$$.o && mv $@.$$$$ $@

.DEFAULT_GOAL := $(hipify_dnn_default_goal)
endif

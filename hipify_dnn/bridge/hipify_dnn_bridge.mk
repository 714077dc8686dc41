# Include this file anywhere in a Makefile. Then compile with $(HIPIFY_DNN_CPPFLAGS), make the program
# depend on $(HIPIFY_DNN_LIBRARY), and link with $(HIPIFY_DNN_LIBS). A C compiler can do the linking.
ifndef HIPIFY_DNN_DIR
# Recipes may change directory, so the path is absolute, unless that would put a space in it.
HIPIFY_DNN_DIR := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
HIPIFY_DNN_DIR := $(if $(word 2,$(abspath $(HIPIFY_DNN_DIR))),$(HIPIFY_DNN_DIR),$(abspath $(HIPIFY_DNN_DIR)))
hipify_dnn_default_goal := $(.DEFAULT_GOAL)

ROCM_PATH ?= /opt/rocm
HIPCC ?= $(firstword $(wildcard $(ROCM_PATH)/bin/hipcc) hipcc)
# With no architectures, such as "gfx90a gfx1100", hipcc builds for the GPUs of this machine.
HIPIFY_DNN_HIPFLAGS ?= -O2 $(addprefix --offload-arch=,$(HIP_ARCHITECTURES))
HIPIFY_DNN_BUILD_DIR ?= $(HIPIFY_DNN_DIR)/build

HIPIFY_DNN_LIBRARY := $(HIPIFY_DNN_BUILD_DIR)/libhipify_dnn_bridge.a
# HIP's headers fail -pedantic unless they are system headers. Naming /usr/include so would break libstdc++.
HIPIFY_DNN_CPPFLAGS = -D__HIP_PLATFORM_AMD__ -I$(HIPIFY_DNN_DIR)/include \
    $(addprefix -isystem,$(filter-out /usr/include,$(abspath $(ROCM_PATH)/include)))
# By name, since hipcc takes a path that follows a source file for one more source.
HIPIFY_DNN_LIBS = -L$(HIPIFY_DNN_BUILD_DIR) -L$(ROCM_PATH)/lib -lhipify_dnn

hipify_dnn_headers := $(wildcard $(HIPIFY_DNN_DIR)/include/*.h $(HIPIFY_DNN_DIR)/src/*/*)
hipify_dnn_objects := $(patsubst $(HIPIFY_DNN_DIR)/src/%.cpp,$(HIPIFY_DNN_BUILD_DIR)/%.o,\
    $(wildcard $(HIPIFY_DNN_DIR)/src/*.cpp))

# Several Makefiles of one project may build the bridge at once, so each file appears whole.
$(hipify_dnn_objects): $(HIPIFY_DNN_BUILD_DIR)/%.o: $(HIPIFY_DNN_DIR)/src/%.cpp $(hipify_dnn_headers)
	@mkdir -p $(@D)
	$(HIPCC) -x hip -std=c++17 -fPIC $(HIPIFY_DNN_CPPFLAGS) $(HIPIFY_DNN_HIPFLAGS) \
	    -c $< -o $@.$$$$ && mv $@.$$$$ $@

# libhipify_dnn.so is a linker script. With it and one joined object, -lhipify_dnn works wherever -lcudnn
# did, even before the objects that call it.
$(HIPIFY_DNN_LIBRARY): $(hipify_dnn_objects)
	echo 'EXTERN(hipifyDnnCreate) INPUT(-lhipify_dnn_bridge -lMIOpen -lamdhip64 -lstdc++ -lm -lpthread)' \
	    > $@.$$$$ && mv $@.$$$$ $(@D)/libhipify_dnn.so
	ld -r $(hipify_dnn_objects) -o $@.$$$$.o && ar rcs $@.$$$$ $@.$$$$.o && rm $@.$$$$.o && mv $@.$$$$ $@

.DEFAULT_GOAL := $(hipify_dnn_default_goal)
endif

# Include this file anywhere in a Makefile. Then compile with $(HIPIFY_DNN_CPPFLAGS), make the program
# depend on $(HIPIFY_DNN_LIBRARY), and link with $(HIPIFY_DNN_LIBS). A C compiler can do the linking.
ifndef HIPIFY_DNN_DIR
HIPIFY_DNN_DIR := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
hipify_dnn_default_goal := $(.DEFAULT_GOAL)

ROCM_PATH ?= /opt/rocm
HIPCC ?= $(firstword $(wildcard $(ROCM_PATH)/bin/hipcc) hipcc)
# With no architectures, such as "gfx90a gfx1100", hipcc builds for the GPUs of this machine.
HIPIFY_DNN_HIPFLAGS ?= -O2 $(addprefix --offload-arch=,$(HIP_ARCHITECTURES))
HIPIFY_DNN_BUILD_DIR ?= $(HIPIFY_DNN_DIR)/build

HIPIFY_DNN_LIBRARY := $(HIPIFY_DNN_BUILD_DIR)/libhipify_dnn_bridge.a
HIPIFY_DNN_CPPFLAGS = -D__HIP_PLATFORM_AMD__ -I$(HIPIFY_DNN_DIR)/include -I$(ROCM_PATH)/include
HIPIFY_DNN_LIBS = $(HIPIFY_DNN_LIBRARY) -L$(ROCM_PATH)/lib -lMIOpen -lamdhip64 -lstdc++ -lm -lpthread

hipify_dnn_headers := $(wildcard $(HIPIFY_DNN_DIR)/include/*.h $(HIPIFY_DNN_DIR)/src/*.h)
hipify_dnn_objects := $(patsubst $(HIPIFY_DNN_DIR)/src/%.cpp,$(HIPIFY_DNN_BUILD_DIR)/%.o,\
    $(wildcard $(HIPIFY_DNN_DIR)/src/*.cpp))

$(hipify_dnn_objects): $(HIPIFY_DNN_BUILD_DIR)/%.o: $(HIPIFY_DNN_DIR)/src/%.cpp $(hipify_dnn_headers)
	@mkdir -p $(@D)
	$(HIPCC) -x hip -std=c++17 -fPIC $(HIPIFY_DNN_CPPFLAGS) $(HIPIFY_DNN_HIPFLAGS) -c $< -o $@

$(HIPIFY_DNN_LIBRARY): $(hipify_dnn_objects)
	rm -f $@
	$(AR) rcs $@ $(hipify_dnn_objects)

.DEFAULT_GOAL := $(hipify_dnn_default_goal)
endif

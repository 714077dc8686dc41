# Builds one program for each file of cases, in a bundle. The caller sets BUILD and CUDNN_INCLUDE.
# Without CUDNN_LIBRARY the programs only show that everything compiles and links.
ARCH ?= native
NVCC ?= nvcc
COMPILE = $(NVCC) -std=c++17 -arch=$(ARCH) --extended-lambda --expt-relaxed-constexpr -w -MMD -MP -Idriver
ON_BRIDGE = -Ishim -Ihipify_dnn_bridge/include -Irocm
GROUPS = $(basename $(notdir $(wildcard cases/*.cpp)))

# The families of the bridge that each file of cases needs.
FAMILIES_tensors = activation convolution dropout matrix_product reduction softmax tensor
FAMILIES_layers = activation batch_norm lrn pooling reduction spatial_transformer tensor
FAMILIES_graphs = activation batch_norm convolution graph graph_execution graph_layers matrix_product pooling \
                  reduction tensor
FAMILIES_sequences = activation attention convolution ctc dropout matrix_product reduction rnn softmax tensor

.SECONDARY:
.SECONDEXPANSION:

bridge_objects = $(foreach family,core kernels $(FAMILIES_$1),$(BUILD)/bridge/$(family).o)
objects = $(call bridge_objects,$1) $(BUILD)/cases/$1.o $(BUILD)/bridged_cases/$1.o \
          $(addprefix $(BUILD)/driver/,main.cu.o case_memory.cu.o miopen.cpp.o rocblas.cpp.o)
STUBBED = miopen$(if $(CUDNN_LIBRARY),,|cudnn[A-Z])

# A function that the objects call and driver/miopen.cpp lacks only records its name.
$(GROUPS:%=$(BUILD)/%): $(BUILD)/%: $$(call objects,$$*)
	{ echo 'int recordMiopenCall(const char*);'; nm -u $^ | sort -u | sed -nE \
	  's/.* (($(STUBBED))\w+)$$/__attribute__((weak)) int \1() { return recordMiopenCall("\1"); }/p'; } \
	  | $(CC) -x c -c - -o $@.stubs.o
	$(NVCC) -arch=$(ARCH) $^ $@.stubs.o -Xlinker --export-dynamic $(if $(CUDNN_LIBRARY),-Xlinker $(CUDNN_LIBRARY)) -o $@

$(BUILD)/bridge/%.o: hipify_dnn_bridge/src/%.cpp
	mkdir -p $(@D) && $(COMPILE) $(ON_BRIDGE) -O2 -lineinfo -x cu -c $< -o $@

$(BUILD)/driver/%.o: driver/%
	mkdir -p $(@D) && $(COMPILE) $(ON_BRIDGE) -c $< -o $@

$(BUILD)/cases/%.o: cases/%.cpp
	mkdir -p $(@D) && $(COMPILE) -I$(CUDNN_INCLUDE) -c $< -o $@

$(BUILD)/bridged_cases/%.o: bridged_cases/%.cpp
	mkdir -p $(@D) && $(COMPILE) $(ON_BRIDGE) -c $< -o $@

-include $(wildcard $(BUILD)/*/*.d)

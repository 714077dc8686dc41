HERE := $(dir $(lastword $(MAKEFILE_LIST)))
include $(HERE)config.mk

HOST_FLAGS = -fPIC -Ofast -DFACTOR=2
GENCODE = $(foreach sm,75 80,-gencode arch=compute_$(sm),code=sm_$(sm))
MAJOR := $(shell awk '/define CUDNN_MAJOR/ {print $$3}' $(CUDA_PATH)/include/cudnn_version.h)

ifneq ($(MAJOR),9)
$(error cuDNN 9 is needed)
endif

# The libraries stand before the objects, and no command names CUDA's include folder.
app: main.o scale.o
	$(CXX) $(LDFLAGS) $(addprefix -l,$(LIBRARIES)) $^ -o $@

main.o: $(HERE)src/main.cpp
	$(CXX) -Wall -pedantic-errors -Werror -Iinclude -c $< -o $@

scale.o: src/scale.cu
	$(NVCC) $(GENCODE) -Iinclude -Xcompiler "$(HOST_FLAGS)" --use_fast_math -c $< -o $@

clean:
	rm -f app *.o

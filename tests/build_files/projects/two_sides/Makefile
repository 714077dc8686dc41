# The project has a HIP side, and variables that are called as the bridge's are.
ifdef AMD
HIPCC_FLAGS = --offload-arch=$(HIP_ARCHITECTURES) -I$(ROCM_PATH)/include
COMPILER = $(ROCM_PATH)/bin/hipcc $(HIPCC_FLAGS)
LIBS = -lMIOpen -lhipblas -lamdhip64
else
COMPILER = nvcc -std=c++14
LIBS = -lcudnn -lcublas -lcudart
ifneq ($(shell $(COMPILER) probe.c $(LIBS) -o probe && echo yes),yes)
$(error cuDNN does not link)
endif
endif

app: src/main.cpp src/scale.cu stream.c
	cd src && $(COMPILER) -fsyntax-only -DSTREAM=int ../stream.c
	$(COMPILER) -Iinclude -DFACTOR=2 -DSTREAM=cudaStream_t $^ $(LIBS) -o $@

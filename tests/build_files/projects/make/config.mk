CUDA_PATH := /usr/local/cuda
NVCC := $(CUDA_PATH)/bin/nvcc -ccbin $(CXX)
USE_CUDNN = 1

LIBRARIES = cudart
ifeq ($(USE_CUDNN),1)
	LIBRARIES += cudnn
	LDFLAGS += -Wl,--no-as-needed
endif

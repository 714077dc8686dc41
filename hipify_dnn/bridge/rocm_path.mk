# Finds ROCm: around the hipcc that is named or on the PATH, or else in its usual folder. MIT licence.
ifndef ROCM_PATH
rocm_hipcc := $(realpath $(shell command -v $(firstword $(HIPCC) hipcc) 2>/dev/null))
rocm_roots := $(abspath $(addsuffix ..,$(dir $(rocm_hipcc)))) /opt/rocm /opt/rocm/core
ROCM_PATH := $(firstword $(foreach root,$(rocm_roots),$(if $(wildcard $(root)/include/hip),$(root))) /opt/rocm)
endif
HIPCC ?= $(firstword $(wildcard $(ROCM_PATH)/bin/hipcc) hipcc)

# A Makefile finds its own folder at the end of this list.
MAKEFILE_LIST := $(filter-out %/rocm_path.mk,$(MAKEFILE_LIST))

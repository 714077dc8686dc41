# Finds ROCm: around the hipcc that is named or on the PATH, or else in its usual folder. MIT licence.
ifndef ROCM_PATH
rocm_hipcc := $(realpath $(shell command -v $(firstword $(HIPCC) hipcc) 2>/dev/null))
rocm_roots := $(abspath $(addsuffix ..,$(dir $(rocm_hipcc)))) /opt/rocm /opt/rocm/core
ROCM_PATH := $(firstword $(foreach root,$(rocm_roots),$(if $(wildcard $(root)/include/hip),$(root))) /opt/rocm)
endif
HIPCC ?= $(firstword $(wildcard $(ROCM_PATH)/bin/hipcc) hipcc)

# Recipes may change directory, so the path of this folder is absolute, unless it has a character that means
# something to Make or the shell. Such a path is passed only in the environment.
rocm_relative_folder := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
rocm_absolute_folder := $(abspath $(rocm_relative_folder))
rocm_is_odd := $(shell pwd -P | LC_ALL=C grep -c '[^A-Za-z0-9_./+@-]')
rocm_folder := $(if $(filter 0,$(rocm_is_odd)),$(rocm_absolute_folder),$(rocm_relative_folder))

# A Makefile finds its own folder at the end of this list.
MAKEFILE_LIST := $(filter-out %/rocm_path.mk,$(MAKEFILE_LIST))

# Included where a translated Makefile chooses to link the bridge. Make brings the files that it reads up to
# date before any goal, so the bridge is there for whichever rule links it.
hipify_dnn_default_goal := $(.DEFAULT_GOAL)
hipify_dnn_goals := $(filter-out %clean clean% clobber help,$(or $(MAKECMDGOALS),all))
hipify_dnn_letters := $(filter-out -%,$(firstword $(MAKEFLAGS)))
hipify_dnn_is_dry_run := $(if $(findstring =,$(hipify_dnn_letters)),,$(findstring n,$(hipify_dnn_letters)))

# Without hipcc, the goals that need no GPU can still be made.
hipify_dnn_first = $(if $(shell command -v $(firstword $(HIPCC))),$(HIPIFY_DNN_LIBRARY),\
    $(warning $(firstword $(HIPCC)) was not found, so the bridge is not built. Install ROCm, or set ROCM_PATH.))

$(lastword $(MAKEFILE_LIST)): | $(if $(hipify_dnn_is_dry_run),,$(if $(hipify_dnn_goals),$(hipify_dnn_first)))

.DEFAULT_GOAL := $(hipify_dnn_default_goal)
MAKEFILE_LIST := $(filter-out %/build_first.mk,$(MAKEFILE_LIST))

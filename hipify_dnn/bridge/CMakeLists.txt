# add_subdirectory() this folder and link the target hipify_dnn_bridge. It brings MIOpen and HIP's runtime.
# Built on its own, the folder installs the bridge for other projects to use.
cmake_minimum_required(VERSION 3.21)
project(hipify_dnn_bridge LANGUAGES CXX HIP)

if(TARGET hipify_dnn_bridge)
    return()
endif()

set(rocm_roots ${ROCM_PATH} $ENV{ROCM_PATH} ${CMAKE_HIP_COMPILER_ROCM_ROOT} /opt/rocm)
find_path(HIPIFY_DNN_MIOPEN_INCLUDE miopen/miopen.h HINTS ${rocm_roots} PATH_SUFFIXES include REQUIRED)
find_path(HIPIFY_DNN_HIP_INCLUDE hip/hip_runtime_api.h HINTS ${rocm_roots} PATH_SUFFIXES include REQUIRED)
find_library(HIPIFY_DNN_MIOPEN_LIBRARY MIOpen HINTS ${rocm_roots} PATH_SUFFIXES lib lib64 REQUIRED)
find_library(HIPIFY_DNN_HIP_LIBRARY amdhip64 HINTS ${rocm_roots} PATH_SUFFIXES lib lib64 REQUIRED)
find_package(Threads REQUIRED)

option(HIPIFY_DNN_USE_INSTALLED "Use an installed bridge that matches, in place of compiling this one" ON)
# The folder's own path must not be taken for a pattern.
string(REGEX REPLACE "[][*?]" "[\\0]" hipify_dnn_glob_root "${CMAKE_CURRENT_SOURCE_DIR}")
include(installation.cmake)
_hipify_dnn_identify(id)
set(installed "")
if(HIPIFY_DNN_USE_INSTALLED AND NOT PROJECT_IS_TOP_LEVEL)
    _hipify_dnn_find_installed(${id} installed)
endif()

if(installed)
    # The target stays a static library of this build, which the project may install or export.
    add_custom_command(OUTPUT installed.o DEPENDS "${installed}"
        COMMAND "${CMAKE_LINKER}" -r --whole-archive "${installed}" -o installed.o VERBATIM)
    add_library(hipify_dnn_bridge STATIC "${CMAKE_CURRENT_BINARY_DIR}/installed.o")
    set_property(TARGET hipify_dnn_bridge PROPERTY LINKER_LANGUAGE HIP)
else()
    file(GLOB sources CONFIGURE_DEPENDS "${hipify_dnn_glob_root}/src/*.cpp")
    set_source_files_properties(${sources} PROPERTIES LANGUAGE HIP)
    add_library(hipify_dnn_bridge STATIC ${sources})
endif()
# The standard is a property, so that it does not spread to a program written in an older one.
set_target_properties(hipify_dnn_bridge PROPERTIES
    HIP_STANDARD 17 HIP_STANDARD_REQUIRED ON POSITION_INDEPENDENT_CODE ON DEBUG_POSTFIX "" RELEASE_POSTFIX "")
# The project's own options come first. They must not change the bridge's numbers, or part its stream from MIOpen's.
target_compile_options(hipify_dnn_bridge PRIVATE -std=gnu++17 -fno-gpu-rdc -Wno-error -fno-fast-math
    -fno-gpu-flush-denormals-to-zero -fgpu-default-stream=legacy)
# With no build type CMake does not optimize, and such kernels are many times slower.
target_compile_options(hipify_dnn_bridge PRIVATE $<$<CONFIG:>:-O2>)
target_compile_definitions(hipify_dnn_bridge PUBLIC __HIP_PLATFORM_AMD__)
target_include_directories(hipify_dnn_bridge PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(hipify_dnn_bridge SYSTEM PUBLIC ${HIPIFY_DNN_MIOPEN_INCLUDE} ${HIPIFY_DNN_HIP_INCLUDE})
target_link_libraries(hipify_dnn_bridge PUBLIC ${HIPIFY_DNN_MIOPEN_LIBRARY} ${HIPIFY_DNN_HIP_LIBRARY})
# A C program is linked by the C compiler, which leaves out C++'s libraries.
target_link_libraries(hipify_dnn_bridge PRIVATE Threads::Threads ${CMAKE_DL_LIBS}
    $<$<PLATFORM_ID:Linux>:stdc++> $<$<PLATFORM_ID:Linux>:m>)

if(PROJECT_IS_TOP_LEVEL)
    _hipify_dnn_add_install_rules(${id})
endif()

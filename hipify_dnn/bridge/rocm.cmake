# What CMake files that hipify-dnn has translated need in place of the CUDA toolkit. MIT licence.
# It may be included any number of times, also before project().
if(CMAKE_VERSION VERSION_LESS 3.21)
    message(FATAL_ERROR "HIP needs CMake 3.21 or later.")
endif()
cmake_policy(VERSION 3.21...3.31)

if(NOT ROCM_PATH)
    foreach(rocm_root "$ENV{ROCM_PATH}" "${CMAKE_HIP_COMPILER_ROCM_ROOT}" /opt/rocm /usr)
        if(NOT ROCM_PATH AND IS_DIRECTORY "${rocm_root}")
            set(ROCM_PATH "${rocm_root}")
        endif()
    endforeach()
endif()
if(NOT CMAKE_HIP_COMPILER AND NOT DEFINED ENV{HIPCXX} AND EXISTS "${ROCM_PATH}/llvm/bin/clang++")
    set(CMAKE_HIP_COMPILER "${ROCM_PATH}/llvm/bin/clang++" CACHE FILEPATH "HIP compiler")
endif()
if(NOT DEFINED CMAKE_HIP_ARCHITECTURES AND DEFINED ENV{HIP_ARCHITECTURES})
    string(REPLACE " " ";" rocm_architectures "$ENV{HIP_ARCHITECTURES}")
    set(CMAKE_HIP_ARCHITECTURES "${rocm_architectures}" CACHE STRING "HIP architectures")
endif()

# Build files test these, so they describe the CUDA that the translated sources see.
if(NOT CMAKE_CUDA_COMPILER_LOADED)
    set(CMAKE_CUDA_COMPILER_ID NVIDIA)
    set(CMAKE_CUDA_COMPILER_VERSION 12.0.0)
    set(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES "${ROCM_PATH}/include")
endif()
set(ROCM_VERSIONS "${CMAKE_CURRENT_LIST_DIR}/cuda_versions.txt")

include_guard(GLOBAL)

# A project that try_compile() builds inherits the environment, and no variables.
set(ENV{ROCM_PATH} "${ROCM_PATH}")
if(CMAKE_HIP_ARCHITECTURES)
    set(ENV{HIP_ARCHITECTURES} "${CMAKE_HIP_ARCHITECTURES}")
endif()
if(DEFINED CACHE{CMAKE_HIP_FLAGS})
    set(ENV{HIPFLAGS} "$CACHE{CMAKE_HIP_FLAGS}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/rocm_find.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/rocm_targets.cmake")

get_property(rocm_role GLOBAL PROPERTY CMAKE_ROLE)
if(rocm_role STREQUAL "PROJECT")
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _rocm_finish_project)
endif()

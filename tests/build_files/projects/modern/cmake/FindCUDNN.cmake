find_path(CUDNN_INCLUDE_DIR cudnn.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
find_library(CUDNN_LIBRARY cudnn HINTS ${CUDAToolkit_LIBRARY_DIR})
set(header ${CUDNN_INCLUDE_DIR}/cudnn_version.h)
file(STRINGS ${header} line REGEX "#define CUDNN_MAJOR")
string(REGEX MATCH "[0-9]+" CUDNN_VERSION "${line}")
if(NOT CUDNN_VERSION EQUAL 9 OR NOT EXISTS ${CUDNN_LIBRARY})
    message(FATAL_ERROR "cuDNN 9 is needed")
endif()

set(CUDNN_FOUND TRUE)
add_library(Own::cudnn SHARED IMPORTED)
set_target_properties(Own::cudnn PROPERTIES
    IMPORTED_LOCATION ${CUDNN_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CUDNN_INCLUDE_DIR})

# Installs the bridge, and finds an installed one that a project can use in place of compiling. MIT licence.

# Sets `result` to a hash of the bridge's sources and of ROCm's versions. hipify_dnn_bridge.mk makes the same.
function(_hipify_dnn_identify result)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${hipify_dnn_glob_root}/include/*" "${hipify_dnn_glob_root}/src/*")
    list(FILTER files EXCLUDE REGEX "/\\.[^/]*$")
    list(APPEND files "${HIPIFY_DNN_HIP_INCLUDE}/hip/hip_version.h" "${HIPIFY_DNN_MIOPEN_INCLUDE}/miopen/version.h")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(hashes "")
    foreach(file IN LISTS files)
        file(SHA256 "${file}" hash)
        string(APPEND hashes "${hash}\n")
    endforeach()
    # These flags change what the library does or needs, so only a build with the same ones shares it.
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    get_directory_property(definitions COMPILE_DEFINITIONS)
    get_directory_property(options COMPILE_OPTIONS)
    string(REGEX MATCHALL "(HIPIFY_DNN_|-fsanitize|-stdlib)[^ ;]*" flags
        "${CMAKE_HIP_FLAGS} ${CMAKE_HIP_FLAGS_${type}} ${definitions} ${options}")
    string(SHA256 id "${hashes}${flags}")
    set(${result} ${id} PARENT_SCOPE)
endfunction()

# Sets `result` to the archive of an installed bridge that has this id and every architecture, or to nothing.
function(_hipify_dnn_find_installed id result)
    set(${result} "" PARENT_SCOPE)
    find_package(HipifyDnnBridge CONFIG QUIET)
    if(NOT HipifyDnnBridge_FOUND)
        return()
    endif()
    set(missing ${CMAKE_HIP_ARCHITECTURES})
    list(REMOVE_ITEM missing ${HipifyDnnBridge_ARCHITECTURES})
    if(NOT id STREQUAL HipifyDnnBridge_ID)
        message(STATUS "Compiling the bridge: ${HipifyDnnBridge_LIBRARY} has other sources, flags or ROCm")
    elseif(missing OR NOT CMAKE_HIP_ARCHITECTURES)
        message(STATUS "Compiling the bridge: ${HipifyDnnBridge_LIBRARY} is for ${HipifyDnnBridge_ARCHITECTURES}")
    else()
        message(STATUS "Using the installed bridge: ${HipifyDnnBridge_LIBRARY}")
        set(${result} "${HipifyDnnBridge_LIBRARY}" PARENT_SCOPE)
    endif()
endfunction()

function(_hipify_dnn_add_install_rules id)
    include(GNUInstallDirs)
    set(headers "${CMAKE_INSTALL_INCLUDEDIR}/hipify_dnn_bridge")
    install(TARGETS hipify_dnn_bridge ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
    install(DIRECTORY include/ DESTINATION "${headers}")

    # Both package files find the rest from their own folder, so the installation can be moved.
    file(RELATIVE_PATH way_to_headers "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}/hipify_dnn_bridge")
    file(STRINGS cuda_versions.txt version REGEX "^#define CUDNN_")
    string(REGEX MATCHALL "[0-9]+" version "${version}")
    list(JOIN version . version)
    # "native" names no GPU, so no other build matches it.
    set(architectures ${CMAKE_HIP_ARCHITECTURES})
    list(FILTER architectures INCLUDE REGEX "^gfx")
    list(JOIN architectures " " architectures)
    set(rocm_includes "${HIPIFY_DNN_MIOPEN_INCLUDE}" "${HIPIFY_DNN_HIP_INCLUDE}")
    list(REMOVE_DUPLICATES rocm_includes)
    list(TRANSFORM rocm_includes PREPEND -I OUTPUT_VARIABLE rocm_cflags)
    list(JOIN rocm_cflags " " rocm_cflags)
    get_filename_component(miopen_folder "${HIPIFY_DNN_MIOPEN_LIBRARY}" DIRECTORY)
    get_filename_component(hip_folder "${HIPIFY_DNN_HIP_LIBRARY}" DIRECTORY)

    file(CONFIGURE OUTPUT HipifyDnnBridgeConfig.cmake @ONLY CONTENT [=[
get_filename_component(HipifyDnnBridge_LIBRARY "${CMAKE_CURRENT_LIST_DIR}/../../libhipify_dnn_bridge.a" ABSOLUTE)
get_filename_component(HipifyDnnBridge_INCLUDE_DIR "${CMAKE_CURRENT_LIST_DIR}/../../@way_to_headers@" ABSOLUTE)
set(HipifyDnnBridge_ID @id@)
set(HipifyDnnBridge_ARCHITECTURES @architectures@)
if(NOT TARGET HipifyDnn::bridge)
    add_library(HipifyDnn::bridge STATIC IMPORTED)
    set_target_properties(HipifyDnn::bridge PROPERTIES
        IMPORTED_LOCATION "${HipifyDnnBridge_LIBRARY}"
        INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__
        INTERFACE_INCLUDE_DIRECTORIES "${HipifyDnnBridge_INCLUDE_DIR};@rocm_includes@"
        INTERFACE_LINK_LIBRARIES "@HIPIFY_DNN_MIOPEN_LIBRARY@;@HIPIFY_DNN_HIP_LIBRARY@;stdc++;m;pthread;dl")
endif()
]=])
    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(HipifyDnnBridgeConfigVersion.cmake
        VERSION ${version} COMPATIBILITY SameMajorVersion)
    file(CONFIGURE OUTPUT hipify_dnn_bridge.pc @ONLY CONTENT [=[
libdir=${pcfiledir}/..
includedir=${libdir}/@way_to_headers@
id=@id@
architectures=@architectures@

Name: hipify_dnn_bridge
Description: The cuDNN API on MIOpen
Version: @version@
Cflags: -D__HIP_PLATFORM_AMD__ -I${includedir} @rocm_cflags@
Libs: -L${libdir} -L@miopen_folder@ -L@hip_folder@ -lhipify_dnn_bridge -lMIOpen -lamdhip64 -lstdc++ -lm -lpthread -ldl
]=])
    set(package "${CMAKE_CURRENT_BINARY_DIR}/HipifyDnnBridgeConfig")
    install(FILES "${package}.cmake" "${package}Version.cmake"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/HipifyDnnBridge")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/hipify_dnn_bridge.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

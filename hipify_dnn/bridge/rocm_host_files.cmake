# Gives the HIP compiler those C++ files that use rocThrust or hipCUB. Part of rocm.cmake.
# They keep their language, and so every option and definition that the project gives to C++.

function(_rocm_compile_host_files_as_hip target)
    get_target_property(directory ${target} SOURCE_DIR)
    _rocm_list_files(${target} SOURCES "\\.(cc|cpp|cxx|C)$" sources)
    set(marked "")
    foreach(source IN LISTS sources)
        if(EXISTS "${source}")
            file(STRINGS "${source}" lines REGEX "include <hipify_dnn_hip_compiler\\.h>" LIMIT_COUNT 1)
            get_source_file_property(language "${source}" TARGET_DIRECTORY ${target} LANGUAGE)
            if(lines AND NOT language STREQUAL "HIP")
                list(APPEND marked "${source}")
            endif()
        endif()
    endforeach()
    if(NOT marked)
        return()
    endif()

    foreach(name CXX_COMPILER HIP_COMPILER HIP_FLAGS HIP_ARCHITECTURES)
        get_directory_property(${name} DIRECTORY "${directory}" DEFINITION CMAKE_${name})
    endforeach()
    if(NOT HIP_COMPILER)
        set(HIP_COMPILER "${ROCM_PATH}/bin/hipcc")
    endif()
    separate_arguments(options UNIX_COMMAND "${HIP_FLAGS}")
    list(FILTER options EXCLUDE REGEX "^-std=")
    list(TRANSFORM HIP_ARCHITECTURES PREPEND --offload-arch=)
    # The project's warnings and link-time code are meant for the other compiler.
    set_property(SOURCE ${marked} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS
        -xhip ${options} ${HIP_ARCHITECTURES} -Wno-error -Wno-unknown-warning-option -fno-lto)
    get_property(launcher TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER)
    set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER
        sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rocm_as_hip.sh" "${CXX_COMPILER}" "${HIP_COMPILER}" ${launcher})
    rocm_link(${target} amdhip64)
    _rocm_note_openmp(${target} "${HIP_COMPILER}")
endfunction()

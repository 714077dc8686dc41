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

    get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    get_directory_property(type_flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS_${type})
    get_property(own_options TARGET ${target} PROPERTY COMPILE_OPTIONS)
    get_property(own_flags TARGET ${target} PROPERTY COMPILE_FLAGS)
    # What a target inherits from OpenMP::OpenMP_CXX is known only later, so having found that counts.
    if("${flags};${type_flags};${own_options};${own_flags};$CACHE{OpenMP_CXX_FLAGS}" MATCHES "-fopenmp( |;|>|=|$)")
        set_property(GLOBAL PROPERTY ROCM_OPENMP_COMPILER "${HIP_COMPILER}")
    endif()
endfunction()

# clang's OpenMP code needs libomp, which serves GCC's code too. It must come before libgomp, whose
# omp_get_thread_num() would give 0 in each of libomp's threads.
function(_rocm_link_openmp)
    get_property(compiler GLOBAL PROPERTY ROCM_OPENMP_COMPILER)
    if(NOT compiler)
        return()
    endif()
    file(REAL_PATH "${compiler}" compiler)
    get_filename_component(root "${compiler}/../.." ABSOLUTE)
    find_library(ROCM_OPENMP_LIBRARY omp HINTS "${root}/lib" "${ROCM_PATH}/llvm/lib" "${ROCM_PATH}/lib/llvm/lib")
    if(NOT ROCM_OPENMP_LIBRARY)
        message(WARNING "A C++ file that is compiled as HIP may use OpenMP, and clang's libomp was not found. "
            "Install it, or set ROCM_OPENMP_LIBRARY.")
        return()
    endif()
    get_filename_component(folder "${ROCM_OPENMP_LIBRARY}" DIRECTORY)
    foreach(target IN LISTS ARGN)
        get_target_property(type ${target} TYPE)
        if(type MATCHES "EXECUTABLE|SHARED|MODULE")
            target_link_options(${target} BEFORE PRIVATE
                "LINKER:--push-state,--no-as-needed,${ROCM_OPENMP_LIBRARY},--pop-state,-rpath,${folder}")
        endif()
    endforeach()
endfunction()

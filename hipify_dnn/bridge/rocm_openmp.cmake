# One OpenMP runtime for the code of the HIP compiler and of the host's. Part of rocm.cmake.

# For a target that has sources for this HIP compiler.
function(_rocm_note_openmp target compiler)
    get_target_property(directory ${target} SOURCE_DIR)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    # What a target inherits from OpenMP::OpenMP_CXX is known only later, so having found that counts.
    set(all "$CACHE{OpenMP_CXX_FLAGS}")
    foreach(name CMAKE_CXX_FLAGS CMAKE_HIP_FLAGS CUDA_NVCC_FLAGS)
        get_directory_property(flags DIRECTORY "${directory}" DEFINITION ${name})
        get_directory_property(type_flags DIRECTORY "${directory}" DEFINITION ${name}_${type})
        list(APPEND all "${flags}" "${type_flags}")
    endforeach()
    get_property(own_options TARGET ${target} PROPERTY COMPILE_OPTIONS)
    get_property(own_flags TARGET ${target} PROPERTY COMPILE_FLAGS)
    if("${all};${own_options};${own_flags}" MATCHES "-fopenmp( |;|>|=|$)")
        set_property(GLOBAL PROPERTY ROCM_OPENMP_COMPILER "${compiler}")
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
        message(WARNING "Code that is compiled as HIP may use OpenMP, and clang's libomp was not found. "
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

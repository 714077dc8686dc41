# Builds CUDA targets for ROCm from the same sources, by translating them at build time. MIT licence.
#
#   hipify_dnn_port(<target>... [ROOT <folder>] [OPTIONS <flags of hipify-dnn translate>...])
#
# Call it once for each ROOT, in the folder that defines the targets, after their sources and include folders.
cmake_policy(VERSION 3.21...3.31)

find_program(HIPIFY_DNN_COMMAND hipify-dnn)
if(NOT HIPIFY_DNN_COMMAND)
    set(HipifyDnn_FOUND FALSE)
    set(HipifyDnn_NOT_FOUND_MESSAGE "hipify-dnn is not on PATH. Set HIPIFY_DNN_COMMAND to it.")
    return()
endif()

function(hipify_dnn_port)
    cmake_parse_arguments(PARSE_ARGV 0 given "" ROOT OPTIONS)
    if(NOT given_UNPARSED_ARGUMENTS OR NOT CMAKE_HIP_COMPILER_LOADED)
        message(FATAL_ERROR "hipify_dnn_port() needs a target, and enable_language(HIP) before it.")
    endif()
    list(GET given_UNPARSED_ARGUMENTS 0 first)
    get_filename_component(root "${given_ROOT}" ABSOLUTE)
    set(mirror "${CMAKE_CURRENT_BINARY_DIR}/${first}_ported")
    set(bridge "${CMAKE_BINARY_DIR}/hipify_dnn_bridge_sources")
    _hipify_dnn_add_translation(${first}_translation)
    if(NOT "--plain" IN_LIST given_OPTIONS AND NOT TARGET hipify_dnn_bridge)
        add_subdirectory("${bridge}" "${CMAKE_BINARY_DIR}/hipify_dnn_bridge" EXCLUDE_FROM_ALL)
    endif()
    foreach(target IN LISTS given_UNPARSED_ARGUMENTS)
        add_dependencies(${target} ${first}_translation)
        _hipify_dnn_use_translation(${target})
    endforeach()
endfunction()

# Translates now, to learn which files there are, and again whenever one of them changes.
function(_hipify_dnn_add_translation name)
    if(root STREQUAL CMAKE_BINARY_DIR)
        message(FATAL_ERROR "hipify_dnn_port() needs a build folder of its own: cmake -B build")
    endif()
    file(GLOB caches "${root}/*/CMakeCache.txt" "${root}/*/*/CMakeCache.txt")
    list(TRANSFORM caches REPLACE "/CMakeCache.txt$" "")
    set(command ${HIPIFY_DNN_COMMAND} translate "${root}" -o "${mirror}" --bridge-dir "${bridge}"
        --sources-only --no-respect-gitignore --force --output-format concise ${given_OPTIONS})
    foreach(folder "${CMAKE_BINARY_DIR}" ${caches})
        list(APPEND command --extend-exclude "${folder}/")
    endforeach()

    # Error findings, status 1, stop the build and not CMake, so that mending the source is enough.
    execute_process(COMMAND ${command} RESULT_VARIABLE status OUTPUT_QUIET)
    if(NOT status MATCHES "^[01]$")
        message(FATAL_ERROR "hipify-dnn failed: ${status}")
    endif()
    file(GLOB_RECURSE names RELATIVE "${mirror}" "${mirror}/*")
    list(REMOVE_ITEM names .hipify-dnn-manifest.json)
    list(TRANSFORM names PREPEND "${root}/" OUTPUT_VARIABLE originals)
    list(TRANSFORM names PREPEND "${mirror}/" OUTPUT_VARIABLE copies)

    # A file that is added to one of these folders, or removed, makes CMake run again.
    list(TRANSFORM originals REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    foreach(extension c cc cpp cxx cu cuh h hh hpp hxx inc inl ipp tpp)
        list(TRANSFORM folders APPEND "/*.${extension}" OUTPUT_VARIABLE patterns)
        file(GLOB unused CONFIGURE_DEPENDS ${patterns})
    endforeach()

    add_custom_command(OUTPUT "${mirror}.stamp" BYPRODUCTS ${copies} DEPENDS ${originals}
        COMMAND ${command} COMMAND "${CMAKE_COMMAND}" -E touch "${mirror}.stamp"
        COMMENT "Translating ${root} for ROCm" VERBATIM)
    add_custom_target(${name} DEPENDS "${mirror}.stamp")
endfunction()

# Sets `result` to the translation of a file or folder, or to nothing if it has none.
function(_hipify_dnn_mirrored path result)
    string(REGEX REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1" path "${path}")
    set(${result} "" PARENT_SCOPE)
    if(NOT path MATCHES "\\$<")
        get_filename_component(path "${path}" ABSOLUTE)
        file(RELATIVE_PATH name "${root}" "${path}")
        if(NOT name MATCHES "^\\.\\.(/|$)" AND EXISTS "${mirror}/${name}")
            set(${result} "${mirror}/${name}" PARENT_SCOPE)
        endif()
    endif()
endfunction()

function(_hipify_dnn_use_translation target)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    set(ported "")
    foreach(source IN LISTS sources)
        _hipify_dnn_mirrored("${source}" copy)
        if(NOT copy)
            list(APPEND ported "${source}")
            continue()
        endif()
        list(APPEND ported "${copy}")
        foreach(property COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS INCLUDE_DIRECTORIES LANGUAGE)
            get_property(value SOURCE "${source}" PROPERTY ${property})
            if(value)
                set_property(SOURCE "${copy}" PROPERTY ${property} "${value}")
            endif()
        endforeach()
        get_property(language SOURCE "${source}" PROPERTY LANGUAGE)
        if(source MATCHES "\\.cu$" OR language STREQUAL "CUDA")
            set_property(SOURCE "${copy}" PROPERTY LANGUAGE HIP)
        endif()
        # For the files beside it that are not sources, and so have no copy.
        get_filename_component(original "${source}" ABSOLUTE)
        get_filename_component(folder "${original}" DIRECTORY)
        set_property(SOURCE "${copy}" APPEND PROPERTY COMPILE_OPTIONS -idirafter${folder})
    endforeach()
    set_property(TARGET ${target} PROPERTY SOURCES "${ported}")

    foreach(property INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES)
        get_property(folders TARGET ${target} PROPERTY ${property})
        set(copies "")
        foreach(folder IN LISTS folders)
            _hipify_dnn_mirrored("${folder}" copy)
            if(copy)
                list(APPEND copies "$<BUILD_INTERFACE:${copy}>")
            endif()
        endforeach()
        set_property(TARGET ${target} PROPERTY ${property} ${copies} ${folders})
    endforeach()

    # nvcc only warns of these.
    set(options -Wno-c++11-narrowing -Wno-register -Wno-dynamic-exception-spec -Wno-reserved-user-defined-literal)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:${options}>")
    # HIP's statuses must not be dropped, and its enums have more members. -Werror must survive both.
    target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:-Wno-error=unused-result;-Wno-error=unused-value;-Wno-error=switch>")
    # By properties, since a target cannot mix the two forms of target_link_libraries().
    if(TARGET hipify_dnn_bridge)
        set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hipify_dnn_bridge)
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<BUILD_INTERFACE:hipify_dnn_bridge>)
    endif()
endfunction()

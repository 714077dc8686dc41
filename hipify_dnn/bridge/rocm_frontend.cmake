# Translates NVIDIA's cudnn_frontend where the build downloads it. Part of rocm.cmake.

# Sets `variable` to a PATCH_COMMAND, which runs in the download's folder.
function(rocm_frontend_porter variable)
    find_program(HIPIFY_DNN_COMMAND hipify-dnn)
    if(NOT HIPIFY_DNN_COMMAND)
        message(FATAL_ERROR "This build downloads cudnn_frontend, and needs hipify-dnn to translate it. "
            "Put hipify-dnn on the PATH, or set HIPIFY_DNN_COMMAND to it.")
    endif()
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cuda_versions.txt" text)
    string(REGEX MATCH "CUDNN_MAJOR ([0-9]+)[^0-9]+([0-9]+)" unused "${text}")
    # The download may lie in the project's tree, whose configuration and .gitignore are not meant for it.
    set(command ${HIPIFY_DNN_COMMAND} translate . --in-place --isolated --no-respect-gitignore
        --cudnn-version ${CMAKE_MATCH_1}.${CMAKE_MATCH_2} --output-format concise)
    foreach(unused benchmark docs python samples setup.py test tools)
        list(APPEND command --extend-exclude /${unused})
    endforeach()
    set(${variable} "${command}" PARENT_SCOPE)
endfunction()

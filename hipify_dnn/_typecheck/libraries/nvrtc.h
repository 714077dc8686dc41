HIPIFY_DNN_HANDLE(_nvrtcProgram, nvrtcProgram);

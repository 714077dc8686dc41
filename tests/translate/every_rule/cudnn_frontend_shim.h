namespace cudnn_frontend {
const char* vendor = "NVIDIA";
#if defined(NV_CUDNN_FRONTEND_USE_DYNAMIC_LOADING)
#endif
CUtensorMap map;
}

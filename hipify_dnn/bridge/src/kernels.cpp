// The launches and copies that the families share.
#include "kernels/kernels.cpp"
#include "kernels/blend.cpp"
#include "kernels/staging.cpp"
#include "kernels/upload.cpp"

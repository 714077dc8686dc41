// The launches and copies that the families share.
#include "kernels/kernels.ipp"
#include "kernels/blend.ipp"
#include "kernels/staging.ipp"
#include "kernels/upload.ipp"

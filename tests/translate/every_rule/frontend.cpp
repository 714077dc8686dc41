#include <cudnn_frontend.h>
void ask() { tensor->set_ragged_offset(offsets).set_data_type(cudnn_frontend::DataType_t::FP8_E4M3); }

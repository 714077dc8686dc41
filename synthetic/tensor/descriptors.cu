// Getters return what was set, and bad arguments are refused.
#include "../common/tensors.h"

using Numbers = std::vector<long long>;

void printTensor(const std::string& label, cudnnTensorDescriptor_t tensor) {
    cudnnDataType_t type;
    int rank = 0, dims[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
    size_t bytes = 0;
    CHECK(cudnnGetTensorNdDescriptor(tensor, CUDNN_DIM_MAX, &type, &rank, dims, strides));
    CHECK(cudnnGetTensorSizeInBytes(tensor, &bytes));
    Numbers numbers{type, rank, static_cast<long long>(bytes)};
    numbers.insert(numbers.end(), dims, dims + rank);
    numbers.insert(numbers.end(), strides, strides + rank);
    printExact(label, numbers);
}

void printFilter(const std::string& label, cudnnFilterDescriptor_t filter) {
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    int rank = 0, dims[CUDNN_DIM_MAX];
    size_t bytes = 0;
    CHECK(cudnnGetFilterNdDescriptor(filter, CUDNN_DIM_MAX, &type, &format, &rank, dims));
    CHECK(cudnnGetFilterSizeInBytes(filter, &bytes));
    Numbers numbers{type, format, rank, static_cast<long long>(bytes)};
    numbers.insert(numbers.end(), dims, dims + rank);
    printExact(label, numbers);
}

void printAs4d(const std::string& label, cudnnTensorDescriptor_t tensor, cudnnFilterDescriptor_t filter) {
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    int n, c, h, w, nStride, cStride, hStride, wStride;
    CHECK(cudnnGetTensor4dDescriptor(tensor, &type, &n, &c, &h, &w, &nStride, &cStride, &hStride, &wStride));
    printExact(label + " tensor as 4d", {type, n, c, h, w, nStride, cStride, hStride, wStride});
    CHECK(cudnnGetFilter4dDescriptor(filter, &type, &format, &n, &c, &h, &w));
    printExact(label + " filter as 4d", {type, format, n, c, h, w});
}

void fourDimensions(cudnnTensorDescriptor_t tensor, cudnnFilterDescriptor_t filter) {
    for (auto type :
         {CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE, CUDNN_DATA_HALF, CUDNN_DATA_INT8, CUDNN_DATA_INT32}) {
        for (auto format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
            const std::string label = "type " + std::to_string(type) + " format " + std::to_string(format);
            CHECK(cudnnSetTensor4dDescriptor(tensor, format, type, 2, 1, 4, 5));
            printTensor(label + " tensor", tensor);
            if (type == CUDNN_DATA_INT32) continue;  // cuDNN has no such filter.
            CHECK(cudnnSetFilter4dDescriptor(filter, type, format, 4, 3, 1, 1));
            printFilter(label + " filter", filter);
        }
    }
    CHECK(cudnnSetTensor4dDescriptorEx(tensor, CUDNN_DATA_HALF, 2, 3, 4, 5, 200, 50, 11, 2));
    printTensor("strided", tensor);
    printAs4d("strided", tensor, filter);
}

void everyRank(cudnnTensorDescriptor_t tensor, cudnnFilterDescriptor_t filter) {
    const Dims lengths{2, 3, 4, 5, 2, 3, 1, 2};
    for (int rank = 3; rank <= CUDNN_DIM_MAX; ++rank) {
        const std::string label = "rank " + std::to_string(rank);
        const Dims dims(lengths.begin(), lengths.begin() + rank), strides = stridesOf(dims, Layout::Strided);
        CHECK(cudnnSetTensorNdDescriptor(tensor, CUDNN_DATA_FLOAT, rank, dims.data(), strides.data()));
        printTensor(label + " strided", tensor);
        for (auto format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
            CHECK(cudnnSetTensorNdDescriptorEx(tensor, format, CUDNN_DATA_DOUBLE, rank, dims.data()));
            printTensor(label + " tensor format " + std::to_string(format), tensor);
            CHECK(cudnnSetFilterNdDescriptor(filter, CUDNN_DATA_HALF, format, rank, dims.data()));
            printFilter(label + " filter format " + std::to_string(format), filter);
        }
        // Past the rank, cuDNN gives what an earlier call left there.
        if (rank >= 4) printAs4d(label, tensor, filter);
    }
    cudnnDataType_t type;
    int rank = 0, dims[] = {-1, -1, -1}, strides[] = {-1, -1, -1};
    CHECK(cudnnGetTensorNdDescriptor(tensor, 2, &type, &rank, dims, strides));
    printExact("two of eight", {rank, dims[0], dims[1], dims[2], strides[0], strides[1], strides[2]});
}

void refusals(cudnnTensorDescriptor_t tensor, cudnnFilterDescriptor_t filter) {
    const Dims ones(CUDNN_DIM_MAX + 1, 1);
    const auto type = CUDNN_DATA_FLOAT;
    const auto format = CUDNN_TENSOR_NCHW;
    printStatus("length 0", cudnnSetTensor4dDescriptor(tensor, format, type, 2, 0, 4, 5));
    printStatus("negative length", cudnnSetFilter4dDescriptor(filter, type, format, 2, -3, 4, 5));
    const Dims bias{1, 3, 1, 1}, row{2, 3, 1, 1}, zeroStrides{0, 1, 0, 0};
    printStatus("stride 0 on length 1",
                cudnnSetTensorNdDescriptor(tensor, type, 4, bias.data(), zeroStrides.data()));
    printStatus("stride 0 on length 2",
                cudnnSetTensorNdDescriptor(tensor, type, 4, row.data(), zeroStrides.data()));
    printStatus("rank 9",
                cudnnSetTensorNdDescriptor(tensor, type, int(ones.size()), ones.data(), ones.data()));
    printStatus("filter of rank 9",
                cudnnSetFilterNdDescriptor(filter, type, format, int(ones.size()), ones.data()));
}

void operations() {
    cudnnDataType_t type;
    cudnnNanPropagation_t nan;
    cudnnOpTensorDescriptor_t opDesc;
    cudnnOpTensorOp_t op;
    CHECK(cudnnCreateOpTensorDescriptor(&opDesc));
    CHECK(cudnnSetOpTensorDescriptor(opDesc, CUDNN_OP_TENSOR_SQRT, CUDNN_DATA_DOUBLE, CUDNN_PROPAGATE_NAN));
    CHECK(cudnnGetOpTensorDescriptor(opDesc, &op, &type, &nan));
    printExact("op", {op, type, nan});
    CHECK(cudnnDestroyOpTensorDescriptor(opDesc));

    cudnnReduceTensorDescriptor_t reduceDesc;
    cudnnReduceTensorOp_t reduction;
    cudnnReduceTensorIndices_t indices;
    cudnnIndicesType_t indicesType;
    CHECK(cudnnCreateReduceTensorDescriptor(&reduceDesc));
    CHECK(cudnnSetReduceTensorDescriptor(reduceDesc, CUDNN_REDUCE_TENSOR_AMAX, CUDNN_DATA_DOUBLE,
                                         CUDNN_PROPAGATE_NAN, CUDNN_REDUCE_TENSOR_FLATTENED_INDICES,
                                         CUDNN_32BIT_INDICES));
    CHECK(cudnnGetReduceTensorDescriptor(reduceDesc, &reduction, &type, &nan, &indices, &indicesType));
    printExact("reduction", {reduction, type, nan, indices, indicesType});
    CHECK(cudnnDestroyReduceTensorDescriptor(reduceDesc));
}

int main() {
    cudnnTensorDescriptor_t tensor;
    cudnnFilterDescriptor_t filter;
    CHECK(cudnnCreateTensorDescriptor(&tensor));
    CHECK(cudnnCreateFilterDescriptor(&filter));
    printAs4d("never set", tensor, filter);
    fourDimensions(tensor, filter);
    everyRank(tensor, filter);
    refusals(tensor, filter);
    operations();
    CHECK(cudnnDestroyFilterDescriptor(filter));
    CHECK(cudnnDestroyTensorDescriptor(tensor));
}

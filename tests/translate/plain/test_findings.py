"""Each source marks the lines that get an error. Its other lines are near misses."""

import pytest

from tests.translate.plain.helpers import assert_errors_as_marked

SOURCES = {
    "layouts": """
        const float one = 1, zero = 0;
        void f(int n, int c, int h, int w) {
            cudnnTensorDescriptor_t dense, gaps, last, rank3;
            const int plane = h * w;
            int dims[4] = {n, c, h, w}, strides[4] = {c * plane, dims[2] * w, w, 1};
            int edited[4] = {c * plane, plane, w, 1};
            cudnnSetTensorNdDescriptor(dense, CUDNN_DATA_FLOAT, 4, dims, strides);
            cudnnSetTensor4dDescriptorEx(gaps, CUDNN_DATA_FLOAT, n, c, h, w, 2 * c * h * w, h * w, w, 1);
            cudnnSetTensor4dDescriptor(last, CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT, n, c, h, w);
            cudnnSetTensorNdDescriptorEx(rank3, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 3, dims);
            cudnnSoftmaxForward(hd, a, m, &one, dense, x, &zero, dense, y);
            cudnnSoftmaxForward(hd, a, m, &one, gaps, x, &zero, dense, y); // PLN006
            cudnnSoftmaxForward(hd, a, m, &one, rank3, x, &zero, rank3, y); // PLN006
            cudnnActivationForward(hd, act, &one, last, x, &zero, last, y);
            cudnnActivationForward(hd, act, &one, last, x, &zero, dense, y); // PLN006
            cudnnTransformTensor(hd, &one, gaps, x, &zero, last, y);
            edited[2] = w + 1;
            cudnnSetTensorNdDescriptor(dense, CUDNN_DATA_FLOAT, 4, dims, edited);
            cudnnSoftmaxForward(hd, a, m, &one, dense, x, &zero, dense, y); // PLN006
        }
    """,
    "a length that changes between the two lists": """
        void f(cudnnTensorDescriptor_t d, int n, int c, int h, int w) {
            const int dims[] = {n, c, h, w};
            w += padding;
            const int strides[] = {c * h * w, h * w, w, 1};
            cudnnSetTensorNdDescriptor(d, CUDNN_DATA_FLOAT, 4, dims, strides); // PLN006
        }
    """,
    "constant strides": """
        const int h = 4, w = 4;
        void f(cudnnTensorDescriptor_t d, int n, int c) {
            use(n * w);
            cudnnSetTensor4dDescriptorEx(d, CUDNN_DATA_FLOAT, n, c, h, w, c * h * w, h * w, 4, 1);
            cudnnSetTensor4dDescriptorEx(d, CUDNN_DATA_FLOAT, n, c, h, w, c * h * w, h * w, 5, 1); // PLN006
        }
    """,
    "tensors whose uses are not known": """
        void f(cudnnTensorDescriptor_t d, cudnnDataType_t type, cudnnTensorFormat_t format) {
            cudnnSetTensor4dDescriptor(d, format, type, n, c, h, w);
            cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NHWC, type, n, c, h, w); // PLN006
            cudnnSetTensor4dDescriptor(d, format, CUDNN_DATA_DOUBLE, n, c, h, w); // PLN006
            cudnnSetTensor4dDescriptorEx(d, type, n, c, h, w, c * h * w, h * w, w, 1);
            cudnnSetTensor4dDescriptorEx(d, type, n, c, h, w, a, b, w, 1); // PLN006
        }
        cudnnDataType_t wide() { return CUDNN_DATA_DOUBLE; } // PLN006
        cudnnDataType_t narrow() { return CUDNN_DATA_HALF; } // PLN015
        cudnnDataType_t usual() { return CUDNN_DATA_FLOAT; }
        bool isWide(cudnnDataType_t type) { return type == CUDNN_DATA_DOUBLE; }
    """,
    "pooling": """
        const float one = 1, zero = 0;
        void f(cudnnPoolingDescriptor_t given) {
            cudnnPoolingDescriptor_t p;
            cudnnSetPooling2dDescriptor(p, CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING, CUDNN_PROPAGATE_NAN,
                                        2, 2, 0, 0, 2, 2);
            cudnnPoolingBackward(h, p, &one, yd, y, yd, dy, xd, x, &zero, xd, dx);
            cudnnPoolingBackward(h, given, &one, yd, y, yd, dy, xd, x, &zero, xd, dx); // PLN005
            if (max) cudnnSetPooling2dDescriptor(p, CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN, // PLN011
                                                 2, 2, 0, 0, 2, 2);
            cudnnPoolingBackward(h, p, &one, yd, y, yd, dy, xd, x, &zero, xd, dx); // PLN005
        }
    """,
    "dropout": """
        void f() {
            cudnnDropoutDescriptor_t d;
            for (;;) {
                cudnnSetDropoutDescriptor(d, h, 0.5f, states, size, ++seed);
                cudnnDropoutForward(h, d, xd, x, xd, y, r, n); // PLN012
                cudnnDropoutForward(h, d, xd, y, xd, z, r, n); // PLN012
            }
            cudnnSetDropoutDescriptor(d, h, 0.25f, NULL, 0, 0); // PLN013
            cudnnSetDropoutDescriptor(d, h, 0, NULL, 0, 0);
            for (;;) cudnnDropoutForward(h, d, xd, x, xd, y, r, n);
        }
    """,
    "half scalars": """
        void f() {
            const float two = 2, zero = 0;
            cudnnTensorDescriptor_t d;
            cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, 1);
            cudnnScaleTensor(h, d, y, &two);
            cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 1, 1, 1, 1);
            cudnnScaleTensor(h, d, y, &two); // PLN003
            cudnnSetTensor(h, d, y, &two); // PLN003
            cudnnSetTensor(h, d, y, &zero);
        }
    """,
    "enum numbers": """
        template <cudnnDataType_t> struct Traits;
        void f(cudnnDataType_t type, cudnnSoftmaxMode_t same, cudnnConvolutionFwdAlgo_t algo, int saved) {
            use((cudnnDataType_t)saved); // PLN009
            use(static_cast<cudnnActivationMode_t>(1)); // PLN009
            use((cudnnSoftmaxMode_t)saved, names[same]);
            use(sizes[type]); // PLN009
            use(sizes[CUDNN_DATA_FLOAT]); // PLN009
            use(type == 0); // PLN009
            use(type == CUDNN_DATA_FLOAT, Traits<CUDNN_DATA_FLOAT>::size);
            write((int)type); // PLN009
            int kept = CUDNN_POOLING_MAX; // PLN009
            write(kept);
            printf("%d", algo);
            use(times[algo]); // PLN009
            cudnnDataType_t zeroed{}; // PLN009
            cudnnDataType_t later;
            switch (type) { case 0: break; } // PLN009
            std::map<cudnnDataType_t, int> table;
            use(table[type]);
            cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, 0, 1, 1, 1, 1); // PLN009
        }
    """,
    "enums taken as integers": """
        int number(cudnnDataType_t type) { return type; } // PLN009
        cudnnDataType_t same(cudnnDataType_t type) { return type; }
        void save(const char* name, int value) {}
        void f(cudnnDataType_t type) {
            save("type", type); // PLN009
            same(type);
            std::vector<long> fields = {1, type}; // PLN009
            cudnnDataType_t types[] = {type, CUDNN_DATA_FLOAT};
        }
    """,
    "another function with the name of one that gives an enum": """
        struct Choice { cudnnDataType_t get(); };
        int f(Choice choice, Params params) {
            use(sizes[choice.get()]); // PLN009
            return params.get<int>("size");
        }
    """,
    "results of a type that is not known": """
        template <class Perf> void f(const Perf& result, Job& job, cudnnConvolutionFwdAlgoPerf_t) {
            use(result.status); // PLN013
            use(result.algo); // PLN013
            use(result.memory, job.status);
        }
    """,
    "statuses": """
        void f(cudnnStatus_t status) {
            use(status != CUDNN_STATUS_SUCCESS, status == 0, (int)status);
            use(status == CUDNN_STATUS_NOT_SUPPORTED); // PLN009
            use(status == 3, cudnnDestroy(h) == 3); // DNN008 DNN008
            switch (status) { case CUDNN_STATUS_BAD_PARAM: case CUDNN_STATUS_LICENSE_ERROR: break; }
        }
    """,
    "labels that become one": """
        int f(cudnnPoolingMode_t mode) {
            switch (mode) {
                case CUDNN_POOLING_MAX: return 1;
                case CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: return 2;
                case cudnnPoolingMode_t::CUDNN_POOLING_MAX_DETERMINISTIC: return 3; // PLN010
            }
            switch (mode) { case CUDNN_POOLING_MAX_DETERMINISTIC: return 4; }
            return mode == CUDNN_POOLING_MAX || mode == CUDNN_POOLING_MAX_DETERMINISTIC;
        }
    """,
    "types that become one": """
        void release(cudnnTensorDescriptor_t tensor) {}
        void release(const cudnnFilterDescriptor_t filter) {} // PLN010
        void both(cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w) {}
        struct A { A(cudnnTensorDescriptor_t d) {} };
        struct B { B(cudnnFilterDescriptor_t d) {} };
        template <> struct Search<cudnnConvolutionFwdAlgoPerf_t> {};
        template <> struct Search<cudnnConvolutionBwdDataAlgoPerf_t> {}; // PLN010
    """,
    "a parameter list that never closes": "void f(cudnnFilterDescriptor_t d {",
    "a parameter named as its type": "void attach(cudnnContext* cudnnContext, int n) {}",
    "no equivalent": """
        cudnnSpatialTransformerDescriptor_t st; // PLN001
        auto mode = CUDNN_ACTIVATION_SWISH; // PLN001
        bool isSwish = mode == CUDNN_ACTIVATION_SWISH;
        void f() { cudnnIm2Col(h, xd, x, wd, cd, columns); } // PLN001
    """,
    "arguments that cannot be read": """
        auto destroy = cudnnDestroyFilterDescriptor;
        auto convolve = cudnnConvolutionForward; // PLN002
        auto activate = cudnnActivationForward; // PLN003
        void f() {
            cudnnSetConvolution2dDescriptor(d, 0, 0, 1, 1, 1, 1, mode // PLN002
        #if CUDNN_MAJOR >= 6
                , type
        #endif
            );
        }
        cudnnStatus_t cudnnSoftmaxForward(cudnnHandle_t h, Layer& layer) { return run(h); } // PLN002
    """,
    "forgotten settings": """
        void f(cudnnConvolutionDescriptor_t d) {
            cudnnDataType_t ignored, wanted;
            cudnnGetConvolution2dDescriptor(d, &a, &b, &c, &e, &f, &g, &mode, &ignored);
            cudnnGetConvolution2dDescriptor(d, &a, &b, &c, &e, &f, &g, &mode, &wanted); // PLN013
            use(wanted);
        }
    """,
}


@pytest.mark.parametrize("name", SOURCES)
def test_errors_are_as_marked(name):
    assert_errors_as_marked(SOURCES[name])


def test_the_old_rnn_api():
    source = """
        void f(float* hx) {
            cudnnRNNDescriptor_t rnn;
            void* zeros;
            cudaMalloc(&zeros, 4);
            cudnnSetRNNDescriptor_v5(rnn, 8, 1, drop, input, CUDNN_UNIDIRECTIONAL, CUDNN_RNN_RELU, type);
            cudnnRNNBackwardWeights(h, rnn, 2, xd, x, hd, zeros, yd, y, ws, n, wd, dw, r, m); // PLN003
            cudaMemset(dw, 0, size);
            cudnnRNNBackwardWeights(h, rnn, 2, xd, x, hd, hx, yd, y, ws, n, wd, dw, r, m); // PLN014
            cudnnSetRNNDescriptor_v5(rnn, 8, 2, drop, input, CUDNN_UNIDIRECTIONAL, CUDNN_GRU, type); // PLN012
            cudaMemset(dw, 0, size);
            cudnnRNNBackwardWeights(h, rnn, 2, xd, x, hd, zeros, yd, y, ws, n, wd, dw, r, m); // PLN007
        }
    """
    assert_errors_as_marked(source, cudnn_version="7.6")

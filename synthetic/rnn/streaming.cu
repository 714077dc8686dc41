// Inference chunk by chunk, with the last states written over the initial ones.
#include <cudnn.h>

#include "network.h"

int main() {
    Handle handle;
    for (cudnnRNNMode_t cell : {CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) {
        Shape shape;
        shape.cell = cell;
        Network net(handle, shape);
        Pass p(net, shape);
        Workspace work(p.sizes(CUDNN_FWD_MODE_INFERENCE).work);
        for (int chunk = 0; chunk < 3; ++chunk) {
            p.x.write(p.random.values(p.x.count));
            CHECK(cudnnRNNForward(handle, net.desc, CUDNN_FWD_MODE_INFERENCE, p.deviceLengths(), p.xDesc,
                                  p.x.data, p.yDesc, p.y.data, p.hx.desc, p[HX], p[HX], p.cx.desc, p[CX],
                                  p[CX], p.w.bytes, p.w.data, work.bytes, work.data, 0, nullptr));
        }
        p.y.print(name(cell) + " y");
        p.hx.print(name(cell) + " h");
        p.cx.print(name(cell) + " c");
    }
}

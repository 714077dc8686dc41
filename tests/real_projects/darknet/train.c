// Trains a small network through darknet's public API, and prints the losses and a prediction.
#include <math.h>
#include <stdint.h>

#include "darknet.h"

enum { kSteps = 30, kSide = 12, kChannels = 3, kClasses = 4 };

static const char kNetwork[] =
    "[net]\n batch=8\n height=12\n width=12\n channels=3\n learning_rate=0.02\n momentum=0.9\n decay=0.0005\n"
    "[convolutional]\n filters=8\n size=3\n pad=1\n batch_normalize=1\n activation=leaky\n"
    "[maxpool]\n size=2\n stride=2\n"
    "[convolutional]\n filters=12\n size=3\n pad=1\n groups=2\n batch_normalize=1\n activation=leaky\n"
    "[convolutional]\n filters=16\n size=3\n stride=2\n pad=1\n activation=tanh\n"
    "[avgpool]\n"
    "[connected]\n output=10\n batch_normalize=1\n activation=tanh\n"
    "[connected]\n output=4\n activation=linear\n"
    "[softmax]\n";

// In [-1, 1). darknet's own numbers come from rand(), which any library may also call.
static float draw(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (float)(state >> 40) / (1 << 23) - 1;
}

static network* makeNetwork(void) {
    FILE* file = fopen("network.cfg", "w");
    if (!file || fputs(kNetwork, file) < 0 || fclose(file)) error("network.cfg");
    network* net = parse_network_cfg("network.cfg");
    for (layer* l = net->layers; l < net->layers + net->n; ++l) {
        if (!l->weights) continue;
        const int units = l->type == CONNECTED ? l->outputs : l->n;
        const int count = l->type == CONNECTED ? l->outputs * l->inputs : l->nweights;
        for (int i = 0; i < count; ++i) l->weights[i] = draw() * sqrtf(3.f * units / count);
        cuda_push_array(l->weights_gpu, l->weights, count);
    }
    return net;
}

// Noisy stripes, whose direction is the class.
static void drawImage(int label, float* pixels) {
    static const int directions[kClasses][2] = {{1, 0}, {0, 1}, {1, 1}, {1, 3}};
    const int shift = 2 * draw() + 2;
    for (int i = 0; i < kChannels * kSide * kSide; ++i) {
        const int phase = i % kSide * directions[label][0] + i / kSide % kSide * directions[label][1] + shift;
        pixels[i] = (phase % 4 < 2 ? 0.5f : -0.5f) + draw();
    }
}

static float trainOneBatch(network* net) {
    for (int image = 0; image < net->batch; ++image) {
        const int label = image % kClasses;
        drawImage(label, net->input + image * net->inputs);
        for (int i = 0; i < kClasses; ++i) net->truth[image * kClasses + i] = i == label;
    }
    return train_network_datum(net) / net->batch;
}

int main(void) {
    cuda_set_device(0);
    network* net = makeNetwork();
    printf("losses: float");
    for (int step = 0; step < kSteps; ++step) printf(" %.7g", trainOneBatch(net));

    // Inference reads the running statistics, and a new batch size picks the algorithms again.
    set_batch_network(net, 1);
    drawImage(0, net->input);
    const float* prediction = network_predict(net, net->input);
    printf("\nprediction: float");
    for (int i = 0; i < kClasses; ++i) printf(" %.7g", prediction[i]);
    printf("\n");
    return 0;
}

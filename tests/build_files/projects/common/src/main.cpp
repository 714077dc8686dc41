#include <cudnn.h>

#include "app.h"

int main() { return cudnnGetVersion() == 0 || scale(nullptr, 1) != cudaSuccess; }

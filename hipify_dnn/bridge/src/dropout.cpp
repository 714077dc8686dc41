// Dropout.
#include "dropout/dropout.cpp"

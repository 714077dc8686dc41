// Activation functions.
#include "activation/activation.cpp"

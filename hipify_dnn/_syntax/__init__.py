"""What can be read from C, C++ and CUDA tokens without preprocessing them."""

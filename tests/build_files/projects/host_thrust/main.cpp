#ifdef __HIP__
#error This file needs no HIP compiler.
#endif

float norm();

int main() { return norm() != 25; }

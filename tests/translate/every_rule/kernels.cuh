// No .cu file includes this.
__host__ __device__ float clip(float x) { return min(x, 1.f); }

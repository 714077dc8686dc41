// Stands for the host code of intrinsics.h, and for the instructions that only an AMD GPU has.
#include <cstdio>

extern "C" {

void answer(unsigned long long* request);

int amdgcn_mul_i24(int a, int b) { return static_cast<int>(1ll * (a << 8 >> 8) * (b << 8 >> 8)); }
}

int main() {
    for (unsigned long long r[4]; std::scanf("%llu %llu %llu %llu", r, r + 1, r + 2, r + 3) == 4;) {
        answer(r);
        std::printf("%llx\n", r[1]);
    }
}

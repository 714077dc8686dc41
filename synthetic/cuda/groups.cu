// Cooperative groups: blocks, tiles and coalesced groups, with their shuffles, votes, reductions and scans.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <vector>

namespace cg = cooperative_groups;

constexpr int kThreads = 64, kMostRows = 32;

// Each answer of a thread goes into the next row.
struct Answers {
    __device__ void operator()(long long value) { rows[kThreads * row++ + thread] = value; }

    long long* rows;
    int thread = threadIdx.y * blockDim.x + threadIdx.x, row = 0;
};

struct Digits {
    long long value, scale;
};

// Not commutative, so it shows the order of a scan's operands.
struct Append {
    __device__ Digits operator()(Digits a, Digits b) const {
        return {(a.value * b.scale + b.value) % 9973, a.scale * b.scale % 9973};
    }
};

template <class Group>
__device__ void askLanes(const Group& group, Answers& answer) {
    const int value = answer.thread * 37 % 101 - 20;
    answer(group.thread_rank() + 100 * group.num_threads() + 10000 * group.size());
    answer(group.meta_group_rank() + 100 * group.meta_group_size());
    answer(group.shfl((1ll << 40) + value, 1));
    answer(group.shfl_down(value, 3));
    answer(group.shfl_up(Digits{value, 1}, 2).value);
    answer(group.ballot(value % 3 == 0));
    answer(group.any(answer.thread == 41) + 10 * group.all(answer.thread != 7));
    answer(group.match_any(value % 4));
    answer(cg::reduce(group, float(value), cg::plus<float>()));
    answer(cg::reduce(group, value, cg::less<int>()));
    answer(cg::reduce(group, double(value), cg::greater<double>()));
    answer(cg::reduce(group, value, cg::bit_xor<int>()));
    answer(cg::reduce(group, value | 0x30, cg::bit_and<int>()));
    answer(cg::reduce(group, value & 0x43, cg::bit_or<int>()));
    answer(cg::inclusive_scan(group, value));
    answer(cg::exclusive_scan(group, value));
    answer(cg::inclusive_scan(group, value, cg::greater<int>()));
    answer(cg::inclusive_scan(group, Digits{answer.thread, 10}, Append()).value);
}

__global__ void warps(long long* out) {
    Answers answer{out};
    const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
    askLanes(warp, answer);
    answer(warp.shfl_xor(answer.thread, 5));
    int isSame = 0;
    answer(warp.match_all(answer.thread / 40, isSame));
    answer(isSame != 0);
}

__global__ void tilesOfTiles(long long* out) {
    Answers answer{out};
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    askLanes(cg::tiled_partition<8>(warp), answer);
}

__global__ void coalesced(long long* out) {
    Answers answer{out};
    if (answer.thread % 3 == 0) return;
    const cg::coalesced_group active = cg::coalesced_threads();
    askLanes(active, answer);
    const cg::coalesced_group four = cg::tiled_partition(active, 4);
    answer(four.thread_rank() + 100 * four.size());
    answer(four.meta_group_rank() + 100 * four.meta_group_size());
}

__global__ void partitions(long long* out) {
    Answers answer{out};
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    const cg::coalesced_group side = cg::binary_partition(warp, answer.thread % 5 < 2);
    answer(side.thread_rank() + 100 * side.size());
    answer(side.meta_group_rank() + 100 * side.meta_group_size());
    answer(cg::reduce(side, answer.thread, cg::plus<int>()));
    const cg::coalesced_group same = cg::labeled_partition(warp, answer.thread % 3);
    answer(same.thread_rank() + 100 * same.size());
    answer(same.meta_group_rank() + 100 * same.meta_group_size());
    answer(cg::exclusive_scan(same, answer.thread));
}

__device__ int sumThrough(cg::thread_group group, int* shared, int value) {
    shared[group.thread_rank()] = value;
    group.sync();
    int sum = 0;
    for (int i = 0; i < int(group.size()); ++i) sum += shared[i];
    cg::sync(group);
    return sum;
}

__global__ void blocks(long long* out) {
    __shared__ int shared[kThreads];
    __shared__ long long copied[kThreads];
    Answers answer{out};
    const cg::thread_block block = cg::this_thread_block();
    answer(block.thread_rank() + 100 * block.num_threads() + 10000 * block.size());
    answer(block.thread_index().y + 10 * block.dim_threads().x + 1000 * block.group_index().x);
    const cg::grid_group grid = cg::this_grid();
    answer(grid.thread_rank() + 100 * grid.num_threads() + 10000 * grid.num_blocks() + grid.block_rank());
    answer(sumThrough(block, shared, answer.thread));
    answer(sumThrough(cg::tiled_partition(block, 4), shared + answer.thread / 4 * 4, answer.thread));
    answer(sumThrough(cg::tiled_partition<16>(block), shared + answer.thread / 16 * 16, answer.thread));
    answer(cg::this_thread().size());
    answer(cg::invoke_one_broadcast(cg::tiled_partition<16>(block), [&] { return answer.thread / 16; }));
    block.sync();
    cg::memcpy_async(block, copied, out, sizeof copied);
    cg::wait(block);
    answer(copied[kThreads - 1 - answer.thread]);
}

void run(const char* label, void (*kernel)(long long*), int rows) {
    std::vector<long long> host(kThreads * kMostRows);
    const size_t bytes = host.size() * sizeof(long long);
    long long* device = nullptr;
    if (cudaMalloc(&device, bytes) != cudaSuccess || cudaMemset(device, 0, bytes) != cudaSuccess)
        std::printf("FAILED: no memory\n");
    kernel<<<1, dim3(16, kThreads / 16)>>>(device);
    if (cudaMemcpy(host.data(), device, bytes, cudaMemcpyDeviceToHost) != cudaSuccess ||
        cudaFree(device) != cudaSuccess) {
        std::printf("FAILED: %s\n", label);
    }
    for (int row = 0; row < rows; ++row) {
        std::printf("%s %d: exact", label, row);
        for (int thread = 0; thread < kThreads; ++thread) std::printf(" %lld", host[row * kThreads + thread]);
        std::printf("\n");
    }
}

int main() {
    run("warps", warps, 21);
    run("tiles of tiles", tilesOfTiles, 18);
    run("coalesced", coalesced, 20);
    run("partitions", partitions, 6);
    run("blocks", blocks, 9);
}

# rocThrust keeps Thrust's names and headers, and hipCUB keeps CUB's names inside its own namespace.
version: 1
title: Thrust and CUB

headers:
  cub/block/block_adjacent_difference.cuh: hipcub/block/block_adjacent_difference.hpp
  cub/block/block_discontinuity.cuh: hipcub/block/block_discontinuity.hpp
  cub/block/block_exchange.cuh: hipcub/block/block_exchange.hpp
  cub/block/block_histogram.cuh: hipcub/block/block_histogram.hpp
  cub/block/block_load.cuh: hipcub/block/block_load.hpp
  cub/block/block_merge_sort.cuh: hipcub/block/block_merge_sort.hpp
  cub/block/block_radix_rank.cuh: hipcub/block/block_radix_rank.hpp
  cub/block/block_radix_sort.cuh: hipcub/block/block_radix_sort.hpp
  cub/block/block_raking_layout.cuh: hipcub/block/block_raking_layout.hpp
  cub/block/block_reduce.cuh: hipcub/block/block_reduce.hpp
  cub/block/block_run_length_decode.cuh: hipcub/block/block_run_length_decode.hpp
  cub/block/block_scan.cuh: hipcub/block/block_scan.hpp
  cub/block/block_shuffle.cuh: hipcub/block/block_shuffle.hpp
  cub/block/block_store.cuh: hipcub/block/block_store.hpp
  cub/block/radix_rank_sort_operations.cuh: hipcub/block/radix_rank_sort_operations.hpp
  cub/config.cuh: hipcub/config.hpp
  cub/cub.cuh: hipcub/hipcub.hpp
  cub/device/device_adjacent_difference.cuh: hipcub/device/device_adjacent_difference.hpp
  cub/device/device_copy.cuh: hipcub/device/device_copy.hpp
  cub/device/device_for.cuh: hipcub/device/device_for.hpp
  cub/device/device_histogram.cuh: hipcub/device/device_histogram.hpp
  cub/device/device_memcpy.cuh: hipcub/device/device_memcpy.hpp
  cub/device/device_merge_sort.cuh: hipcub/device/device_merge_sort.hpp
  cub/device/device_partition.cuh: hipcub/device/device_partition.hpp
  cub/device/device_radix_sort.cuh: hipcub/device/device_radix_sort.hpp
  cub/device/device_reduce.cuh: hipcub/device/device_reduce.hpp
  cub/device/device_run_length_encode.cuh: hipcub/device/device_run_length_encode.hpp
  cub/device/device_scan.cuh: hipcub/device/device_scan.hpp
  cub/device/device_segmented_radix_sort.cuh: hipcub/device/device_segmented_radix_sort.hpp
  cub/device/device_segmented_reduce.cuh: hipcub/device/device_segmented_reduce.hpp
  cub/device/device_segmented_sort.cuh: hipcub/device/device_segmented_sort.hpp
  cub/device/device_select.cuh: hipcub/device/device_select.hpp
  cub/grid/grid_even_share.cuh: hipcub/grid/grid_even_share.hpp
  cub/grid/grid_mapping.cuh: hipcub/grid/grid_mapping.hpp
  cub/grid/grid_queue.cuh: hipcub/grid/grid_queue.hpp
  cub/iterator/arg_index_input_iterator.cuh: hipcub/iterator/arg_index_input_iterator.hpp
  cub/iterator/cache_modified_input_iterator.cuh: hipcub/iterator/cache_modified_input_iterator.hpp
  cub/iterator/cache_modified_output_iterator.cuh: hipcub/iterator/cache_modified_output_iterator.hpp
  cub/iterator/tex_obj_input_iterator.cuh: hipcub/iterator/tex_obj_input_iterator.hpp
  cub/thread/thread_load.cuh: hipcub/thread/thread_load.hpp
  cub/thread/thread_operators.cuh: hipcub/thread/thread_operators.hpp
  cub/thread/thread_reduce.cuh: hipcub/thread/thread_reduce.hpp
  cub/thread/thread_scan.cuh: hipcub/thread/thread_scan.hpp
  cub/thread/thread_search.cuh: hipcub/thread/thread_search.hpp
  cub/thread/thread_sort.cuh: hipcub/thread/thread_sort.hpp
  cub/thread/thread_store.cuh: hipcub/thread/thread_store.hpp
  cub/util_allocator.cuh: hipcub/util_allocator.hpp
  cub/util_arch.cuh: hipcub/hipcub.hpp
  cub/util_debug.cuh: hipcub/hipcub.hpp
  cub/util_device.cuh: hipcub/util_device.hpp
  cub/util_macro.cuh: hipcub/util_macro.hpp
  cub/util_math.cuh: hipcub/hipcub.hpp
  cub/util_namespace.cuh: hipcub/hipcub.hpp
  cub/util_ptx.cuh: hipcub/util_ptx.hpp
  cub/util_temporary_storage.cuh: hipcub/util_temporary_storage.hpp
  cub/util_type.cuh: hipcub/util_type.hpp
  cub/version.cuh: hipcub/hipcub.hpp
  cub/warp/warp_exchange.cuh: hipcub/warp/warp_exchange.hpp
  cub/warp/warp_load.cuh: hipcub/warp/warp_load.hpp
  cub/warp/warp_merge_sort.cuh: hipcub/warp/warp_merge_sort.hpp
  cub/warp/warp_reduce.cuh: hipcub/warp/warp_reduce.hpp
  cub/warp/warp_scan.cuh: hipcub/warp/warp_scan.hpp
  cub/warp/warp_store.cuh: hipcub/warp/warp_store.hpp
  thrust/system/cuda/config.h: thrust/system/hip/config.h
  thrust/system/cuda/detail/par.h: thrust/system/hip/detail/par.h
  thrust/system/cuda/error.h: thrust/system/hip/error.h
  thrust/system/cuda/execution_policy.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/memory.h: thrust/system/hip/memory.h
  thrust/system/cuda/memory_resource.h: thrust/system/hip/memory_resource.h
  thrust/system/cuda/pointer.h: thrust/system/hip/pointer.h
  thrust/system/cuda/vector.h: thrust/system/hip/vector.h

functions:
  CubDebug: HipcubDebug

types:
  cub: hipcub

constants:
  CUB_PTX_WARP_THREADS: 32
  CUB_RUNTIME_FUNCTION: HIPCUB_RUNTIME_FUNCTION
  CUB_VERSION:
    hip: 200001
    value: 200001
    defined: HIPCUB_VERSION
    differs: hipCUB numbers its own releases, so version tests see the CUB of CUDA 12.0.

unsupported_groups:
  - unsupported: hipCUB has no such macro.
    instead: Test the result of HipcubDebug, and exit.
    functions: [CubDebugExit]
  - unsupported: hipCUB has no such header.
    instead: Use the nearest algorithm of hipcub/hipcub.hpp, or rocPRIM.
    headers: [cub/device/device_merge.cuh, cub/device/device_transform.cuh, cub/util_cpp_dialect.cuh,
      cub/util_policy_wrapper_t.cuh, cub/util_vsmem.cuh]
  - unsupported: rocThrust has no such header.
    instead: Use a transform_iterator, or a raw pointer.
    headers: [thrust/iterator/offset_iterator.h, thrust/type_traits/unwrap_contiguous_iterator.h]

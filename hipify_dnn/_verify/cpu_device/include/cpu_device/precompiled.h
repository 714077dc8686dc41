// Headers that most sources include, parsed once for all of them.
#include <hip/hip_runtime.h>
#include <miopen/miopen.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

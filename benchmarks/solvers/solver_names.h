// MIOpen's database knows solvers by name and its API by number. libMIOpen exports the class that converts.
#pragma once

#include <cstdint>
#include <string>

namespace miopen::solver {
struct Id {
    explicit Id(uint64_t);
    std::string ToString() const;
    uint64_t value;
    bool valid;
};
}  // namespace miopen::solver

inline std::string solverName(uint64_t number) { return miopen::solver::Id(number).ToString(); }

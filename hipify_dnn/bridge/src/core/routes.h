// The ways to compute an operation, as an ordered list that can be asked before anything runs.
//
//     constexpr Route<Softmax> kRoutes[] = {{RouteKind::Tuned, whyNotDense, byWavefront},
//                                           {RouteKind::Miopen, whyNotMiopen, byMiopen},
//                                           {RouteKind::General, takesAll, byGeneralKernel}};
//     runRoute(call, kRoutes, softmax);
#pragma once

#include "call.h"
#include "settings.h"

namespace hipify_dnn {

enum class RouteKind {
    Miopen,
    Tuned,    // The bridge's own kernel for some types, layouts or sizes.
    General,  // The slow fallback, and in tests the oracle for the others.
};

template <class Operation>
struct Route {
    RouteKind kind;
    // A literal that says why the route cannot take the operation, or null if it can. It has no side effects.
    const char* (*whyNot)(const Operation&);
    void (*run)(Call&, const Operation&);
    // For those of MIOpen's routes that the self-check covers: see self_check.h.
    Family family = Family::Other;
    void (*runChecked)(Call&, const Operation&, const Route& miopen, const Route& general) = nullptr;

    const char* refusalOf(const Operation& operation) const {
        const char* const reason = whyNot(operation);
        const bool avoided = !reason && family != Family::Other && isAvoided(family);
        return avoided ? "HIPIFY_DNN_AVOID keeps the call off MIOpen" : reason;
    }
};

template <class Operation>
const char* takesAll(const Operation&) {
    return nullptr;
}

// A refusal that is not worth a line in the slow-path log, as that of a route for one special case.
inline constexpr char kOtherCase[] = "the route is for another case";

// For tests: whether HIPIFY_DNN_TEST_SKIP_ROUTES holds the word "tuned" or "miopen" that names this kind.
// The variable is read each time, so one process can compare routes. A list's last route is never skipped.
bool isSkippedByTest(RouteKind kind);

// The first route that takes the operation, or null.
template <class Operation, size_t kCount>
const Route<Operation>* chooseRoute(const Route<Operation> (&routes)[kCount], const Operation& operation) {
    for (const Route<Operation>& route : routes) {
        const bool skipped = &route != &routes[kCount - 1] && isSkippedByTest(route.kind);
        if (!skipped && !route.refusalOf(operation)) return &route;
    }
    return nullptr;
}

// Runs that route, or fails as not supported with the last route's reason. Before a general route runs, the
// reasons of the routes ahead of it go to the slow-path log.
template <class Operation, size_t kCount>
void runRoute(Call& call, const Route<Operation> (&routes)[kCount], const Operation& operation) {
    const Route<Operation>* const chosen = chooseRoute(routes, operation);
    if (!chosen) notSupported(routes[kCount - 1].whyNot(operation));
    if (chosen->kind == RouteKind::General) {
        for (const Route<Operation>* route = routes; route != chosen; ++route) {
            const char* const reason = route->refusalOf(operation);
            if (reason && reason != kOtherCase) slowPath(reason);
        }
    }
    if (chosen->runChecked && isSelfCheckOn())
        return chosen->runChecked(call, operation, *chosen, routes[kCount - 1]);
    chosen->run(call, operation);
}

}  // namespace hipify_dnn

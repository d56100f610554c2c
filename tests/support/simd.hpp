#pragma once

#include "tests/support/catch.hpp"

#include <functional>
#include <hwy/targets.h>

namespace betalife::test {

/// Runs `work` with Highway held to each instruction set that this machine has.
inline void on_each_simd_target(const std::function<void()>& work) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        work();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace betalife::test

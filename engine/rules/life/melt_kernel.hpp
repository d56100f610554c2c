#pragma once

#include "engine/rules/life/melt.hpp"
#include "engine/rules/rule.hpp"

namespace betalife::life {

std::unique_ptr<FastStepper> make_melt_stepper(const MeltFormula& formula);

} // namespace betalife::life

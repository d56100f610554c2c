#pragma once

#include "engine/rules/life/circuit.hpp"

namespace betalife::life {

/// A circuit with the same outputs, and usually fewer gates. The search takes up to some tens of milliseconds, and
/// always gives the same result.
Circuit with_fewer_gates(const Circuit& circuit);

} // namespace betalife::life

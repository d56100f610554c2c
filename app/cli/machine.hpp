#pragma once

#include <string>

// What Linux says of this machine and this process. Elsewhere the name is empty, and the sizes are 0.
namespace betalife::cli {

std::string cpu_name();
/// The instruction set that the CPU engine uses, on any system.
std::string_view simd_name();
std::size_t resident_bytes();
/// Since the last call.
std::size_t take_peak_bytes();

} // namespace betalife::cli

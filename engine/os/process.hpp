#pragma once

#include "engine/base/non_copyable.hpp"

#include <ctime>
#include <string>

// The running process: its signals, its terminal, its memory and its CPU.
namespace betalife {

/// While an Interruption exists, Ctrl+C, SIGTERM and SIGHUP only set the flag that requested() returns, so that work
/// can stop cleanly. Another signal, a moment later, ends the process.
class Interruption : NonCopyable {
public:
    Interruption();
    ~Interruption();

    [[nodiscard]] static bool requested();
    /// True for SIGTERM or SIGHUP, which are not a person saying that the work so far is enough.
    [[nodiscard]] static bool terminated();
};

/// Makes a write to a closed pipe, or past the file size quota, fail with an error instead of killing the process.
void ignore_write_signals();

bool standard_error_is_terminal();

/// Empty if the variable is not set.
std::string environment(const char* name);
/// Call it only while no other thread runs.
void set_environment(const char* name, const std::string& value);

// These three read Linux's /proc. On other systems the name is empty and the sizes are 0.

std::string cpu_name();
/// The resident set size: the physical memory that the process uses now.
std::size_t resident_bytes();
/// Returns the peak resident set size since the last call, and resets the peak.
std::size_t take_peak_bytes();

/// The PCI address of a GPU's device file, such as /dev/dri/card1, from Linux's /sys. Empty if it is not known.
std::string pci_address_of(const std::string& device_file);

/// The date and time on this machine's wall clock.
inline std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return local;
}

} // namespace betalife

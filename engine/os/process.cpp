#include "engine/os/process.hpp"

#include "engine/base/text.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <unistd.h>

namespace betalife {
namespace {

std::atomic<bool> stop_requested = false;
std::atomic<bool> termination_requested = false;
std::atomic<std::chrono::steady_clock::time_point> first_request;

/// `timeout` and other supervisors send their signal twice at once, to the process and to its group, so only a later
/// one means that the sender has lost patience.
void on_signal(int signal) {
    const auto now = std::chrono::steady_clock::now();
    if (signal != SIGINT)
        termination_requested = true;
    if (!stop_requested) {
        first_request = now;
        stop_requested = true;
    } else if (now - first_request.load() > std::chrono::milliseconds(300)) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

/// The value on the "key: value" line of a file under /proc.
std::string system_field(const char* file, std::string_view key) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(key))
            return std::string(trim(std::string_view(line).substr(line.find(':') + 1)));
    }
    return "";
}

std::size_t status_bytes(std::string_view key) {
    const std::string kibibytes = system_field("/proc/self/status", key);
    return 1024 * to_integer(kibibytes.substr(0, kibibytes.find(' '))).value_or(0);
}

} // namespace

Interruption::Interruption() {
    stop_requested = false;
    termination_requested = false;
    struct sigaction action{};
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a hang-up is meant to be ignored.
        if (signal != SIGHUP || std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
            sigaction(signal, &action, nullptr);
    }
}

Interruption::~Interruption() {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

bool Interruption::requested() {
    return stop_requested;
}

bool Interruption::terminated() {
    return termination_requested;
}

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void set_environment(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::string pci_address_of(const std::string& device_file) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    return fs::canonical("/sys/class/drm" / fs::path(device_file).filename() / "device", unknown).filename().string();
}

std::string cpu_name() {
    return system_field("/proc/cpuinfo", "model name");
}

std::size_t resident_bytes() {
    return status_bytes("VmRSS");
}

std::size_t take_peak_bytes() {
    const std::size_t peak = status_bytes("VmHWM");
    constexpr char reset_peak = '5';
    std::ofstream("/proc/self/clear_refs") << reset_peak;
    return peak;
}

} // namespace betalife

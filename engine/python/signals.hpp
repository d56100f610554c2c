#pragma once

#include "engine/base/task.hpp"

#include <pybind11/pybind11.h>

#include <optional>
#include <thread>

namespace betalife::python {

/// Runs work(TaskControl&) without the GIL, and returns its result. A signal whose handler raises, as Ctrl+C's does,
/// cancels the work, and that exception is thrown once it has stopped.
template <class Work>
auto without_gil(const Work& work) {
    using Clock = std::chrono::steady_clock;
    std::optional<pybind11::error_already_set> raised;
    std::atomic<bool> stopped = false;
    Clock::time_point last_look = Clock::now();
    // Python runs handlers only on its main thread, so the engine's own threads just read the flag.
    TaskControl control = TaskControl::until([&, caller = std::this_thread::get_id()] {
        if (!stopped && std::this_thread::get_id() == caller &&
            Clock::now() - last_look > std::chrono::milliseconds(50)) {
            const pybind11::gil_scoped_acquire gil;
            if (PyErr_CheckSignals() != 0)
                raised.emplace();
            stopped = raised.has_value();
            last_look = Clock::now();
        }
        return stopped.load();
    });
    auto result = [&] {
        const pybind11::gil_scoped_release released;
        return work(control);
    }();
    if (raised)
        throw pybind11::error_already_set(std::move(*raised));
    return result;
}

} // namespace betalife::python

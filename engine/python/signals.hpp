#pragma once

#include "engine/base/task.hpp"

#include <pybind11/pybind11.h>

namespace betalife::python {

/// Returns work(), which runs without the GIL.
template <class Work>
auto without_gil(const Work& work) {
    const pybind11::gil_scoped_release released;
    return work();
}

/// Returns work(TaskControl&), which runs on a thread of its own while this one looks for signals. A signal whose
/// handler raises, as Ctrl+C's does, cancels the work, and that exception is thrown once it has stopped.
template <class Work>
auto interruptibly(const Work& work) {
    Task<std::invoke_result_t<Work, TaskControl&>> task(work);
    const auto wait = [&] { return task.done(std::chrono::milliseconds(50)); };
    while (!without_gil(wait)) {
        if (PyErr_CheckSignals() == 0)
            continue;
        task.control().cancel();
        while (!without_gil(wait))
            continue;
        throw pybind11::error_already_set();
    }
    return task.take();
}

} // namespace betalife::python

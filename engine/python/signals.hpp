#pragma once

#include "engine/base/task.hpp"

#include <pybind11/pybind11.h>

#include <optional>
#include <thread>

namespace betalife::python {

/// Releases the GIL for a scope. Python kills a daemon thread that asks for the GIL while it is shutting down, which
/// C++ does not survive. So before that, such threads are made to leave the engine, and are not let in again.
class ReleasedGil : NonCopyable {
public:
    /// Raises SystemExit in a thread that is to end.
    ReleasedGil() {
        if (exiting_thread && exiting_thread != std::this_thread::get_id()) {
            PyErr_SetNone(PyExc_SystemExit);
            throw pybind11::error_already_set();
        }
        ++threads_inside;
        state_ = PyEval_SaveThread();
    }
    ~ReleasedGil() {
        PyEval_RestoreThread(state_);
        --threads_inside;
    }

    /// For atexit.
    static void end_other_threads() {
        exiting_thread = std::this_thread::get_id();
        while (threads_inside > 0) {
            const pybind11::gil_scoped_release released;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }
    /// For a forked process, which has no other threads.
    static void forget_other_threads() { threads_inside = 0; }

private:
    // The GIL guards these two.
    static inline int threads_inside = 0;
    static inline std::optional<std::thread::id> exiting_thread;

    PyThreadState* state_ = nullptr;
};

/// Returns work(), which runs without the GIL.
template <class Work>
auto without_gil(const Work& work) {
    const ReleasedGil released;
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

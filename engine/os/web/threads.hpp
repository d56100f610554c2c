#pragma once

#include "engine/base/time.hpp"

#include <cstdint>

// Threads in the browser. Real ones need HTTP headers that most static hosts do not send, and that an embedded page
// cannot ask for. So the linker sends the POSIX calls behind std::thread and std::async to threads.cpp, where the
// threads take turns on the page's own. Each is a coroutine with a stack of its own, which WebAssembly's promise
// integration (JSPI) can suspend.
//
// A thread gives up its turn when it waits for a mutex, a condition or another thread, and when it polls a TaskControl
// after its time slice has ended. The main thread hands out the turns: in run_threads(), and whenever it has to wait
// itself. thread_local variables are shared, so none may be in use across such a point.
//
// In a browser without JSPI, a thread runs to its end as it is started. If that takes more than a few seconds, the next
// poll of a TaskControl throws RunError.
namespace betalife {

/// False in a browser without JSPI.
bool threads_take_turns();

enum class ThreadsState : std::uint8_t { none, waiting, working };

/// Lets the other threads work for about this long, or until all of them wait. Call it on the main thread.
ThreadsState run_threads(Seconds duration);

/// Gives up the turn of a thread that cannot go on yet. The caller then looks again.
void wait_a_turn();

} // namespace betalife

#include "engine/os/web/threads.hpp"

#include "engine/base/error.hpp"
#include "engine/base/task.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <list>
#include <pthread.h>
#include <utility>

namespace betalife {
namespace {

/// The C++ runtime's list of the exceptions that are being handled, as the Itanium ABI lays it out.
struct ExceptionState {
    void* caught = nullptr;
    unsigned uncaught = 0;
};

struct Thread {
    static constexpr std::size_t stack_bytes = 2 << 20;

    struct alignas(16) Stack {
        std::array<char, stack_bytes> bytes;
    };

    void* (*function)(void*) = nullptr;
    void* argument = nullptr;
    pthread_t id = 0;
    std::unique_ptr<Stack> stack;
    enum : std::uint8_t { unstarted, working, waiting, ended } state = unstarted;
};

} // namespace

extern "C" {
ExceptionState* __cxa_get_globals(); // NOLINT(*-reserved-identifier, *-identifier-naming)
// In threads.js. Null stands for the main thread. The last three suspend their caller.
bool can_suspend();
void start_coroutine(void (*entry)(void*), void* thread, void* stack_top);
void switch_coroutine(void* from, void* to);
void yield_to_browser();
}

namespace {

constexpr Seconds time_slice = 0.004;

std::list<Thread> threads;
/// Null on the main thread.
Thread* running = nullptr;
Stopwatch since_turn_began;
bool running_at_once = false;

/// Calls `suspend`, and keeps the caller's exceptions apart from those of the threads that run meanwhile.
void keeping_exceptions(const auto& suspend) {
    const ExceptionState own = std::exchange(*__cxa_get_globals(), {});
    suspend();
    *__cxa_get_globals() = own;
}

void run_to_end(void* started) {
    auto& thread = *static_cast<Thread*>(started);
    thread.function(thread.argument);
    thread.state = Thread::ended;
}

void give_turn_to(Thread& thread) {
    running = &thread;
    since_turn_began = {};
    keeping_exceptions([&] {
        if (thread.state == Thread::unstarted)
            start_coroutine(run_to_end, &thread, thread.stack->bytes.data() + Thread::stack_bytes);
        else
            switch_coroutine(nullptr, &thread);
    });
    running = nullptr;
}

void end_turn(decltype(Thread::state) state) {
    running->state = state;
    keeping_exceptions([] { switch_coroutine(running, nullptr); });
}

/// Gives each thread one turn.
ThreadsState run_round() {
    bool worked = false;
    for (Thread& thread : threads) {
        give_turn_to(thread);
        worked |= thread.state != Thread::waiting;
    }
    threads.remove_if([](const Thread& thread) { return thread.state == Thread::ended; });
    return worked ? ThreadsState::working : (threads.empty() ? ThreadsState::none : ThreadsState::waiting);
}

void end_turn_if_due() {
    constexpr Seconds longest_at_once = 8;
    if (running != nullptr && since_turn_began.elapsed() > time_slice)
        end_turn(Thread::working);
    else if (running_at_once && since_turn_began.elapsed() > longest_at_once)
        throw RunError("this browser is too old to do long work in the background, so that was stopped");
}

/// The first word of a mutex is free, since there are only plain ones here.
int& held(pthread_mutex_t* mutex) {
    return *reinterpret_cast<int*>(mutex);
}

} // namespace

bool threads_take_turns() {
    static const bool can = can_suspend();
    return can;
}

ThreadsState run_threads(Seconds duration) {
    const Stopwatch stopwatch;
    ThreadsState state = threads.empty() ? ThreadsState::none : ThreadsState::working;
    while (state == ThreadsState::working && stopwatch.elapsed() < duration)
        state = run_round();
    return state;
}

void wait_a_turn() {
    if (running != nullptr)
        end_turn(Thread::waiting);
    else if (threads_take_turns() && run_round() != ThreadsState::working) // they may be waiting for the browser
        yield_to_browser();
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming)
// The linker's --wrap sends each POSIX call to the function here that is named after it.
extern "C" {

int __wrap_pthread_create(pthread_t* id, const pthread_attr_t*, void* (*function)(void*), void* argument) {
    static std::uintptr_t started = 0;
    *id = reinterpret_cast<pthread_t>(++started);
    turn_scheduler = end_turn_if_due;
    if (!threads_take_turns()) {
        const bool nested = std::exchange(running_at_once, true);
        since_turn_began = nested ? since_turn_began : Stopwatch();
        function(argument);
        running_at_once = nested;
        return 0;
    }
    std::unique_ptr<Thread::Stack> stack(new (std::nothrow) Thread::Stack);
    if (!stack)
        return EAGAIN;
    threads.push_back({function, argument, *id, std::move(stack)});
    return 0;
}

int __wrap_pthread_detach(pthread_t) {
    return 0;
}

int __wrap_pthread_join(pthread_t id, void**) {
    while (std::ranges::count(threads, id, &Thread::id) > 0)
        wait_a_turn();
    return 0;
}

int __wrap_pthread_mutex_lock(pthread_mutex_t* mutex) {
    while (std::exchange(held(mutex), 1) != 0)
        wait_a_turn();
    return 0;
}

int __wrap_pthread_mutex_unlock(pthread_mutex_t* mutex) {
    held(mutex) = 0;
    return 0;
}

// A wait may end without a signal, so each lasts one turn, and signals need do nothing.
int __wrap_pthread_cond_wait(pthread_cond_t*, pthread_mutex_t* mutex) {
    __wrap_pthread_mutex_unlock(mutex);
    wait_a_turn();
    return __wrap_pthread_mutex_lock(mutex);
}

int __wrap_pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex, const timespec*) {
    return __wrap_pthread_cond_wait(condition, mutex);
}

} // extern "C"
// NOLINTEND(*-reserved-identifier, *-identifier-naming)

} // namespace betalife

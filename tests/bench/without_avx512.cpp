// Preloaded into a program, this hides AVX-512 from it. The benchmarks thus hold Highway, llvmpipe, NumPy and x264 to
// AVX2 all in one way. Linux makes the CPUID instruction fault, and the handler answers in its place.

#if defined(__linux__) && defined(__x86_64__)
#include <asm/prctl.h>
#include <cpuid.h>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

namespace {

bool allow_cpuid(bool allowed) {
    return syscall(SYS_arch_prctl, ARCH_SET_CPUID, allowed ? 1 : 0) == 0;
}

void answer_cpuid(int number, siginfo_t* /*info*/, void* context) {
    auto& registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the address of the instruction
    if (std::memcmp(reinterpret_cast<const void*>(registers[REG_RIP]), "\x0F\xA2", 2) != 0) {
        std::signal(number, SIG_DFL); // a real fault, which now happens again
        return;
    }
    const auto leaf = static_cast<unsigned>(registers[REG_RAX]);
    const auto subleaf = static_cast<unsigned>(registers[REG_RCX]);
    unsigned a = 0, b = 0, c = 0, d = 0;
    allow_cpuid(true);
    __cpuid_count(leaf, subleaf, a, b, c, d);
    allow_cpuid(false);
    if (leaf == 7 && subleaf == 0) {
        b &= ~(bit_AVX512F | bit_AVX512DQ | bit_AVX512IFMA | bit_AVX512CD | bit_AVX512BW | bit_AVX512VL);
        c &= ~(bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VNNI | bit_AVX512BITALG | bit_AVX512VPOPCNTDQ);
    }
    registers[REG_RAX] = a;
    registers[REG_RBX] = b;
    registers[REG_RCX] = c;
    registers[REG_RDX] = d;
    registers[REG_RIP] += 2;
}

[[gnu::constructor]] void hide_avx512() {
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512f") == 0)
        return;
    struct sigaction action{};
    action.sa_sigaction = answer_cpuid;
    action.sa_flags = SA_SIGINFO;
    if (sigaction(SIGSEGV, &action, nullptr) != 0 || !allow_cpuid(false)) {
        std::fputs("AVX-512 cannot be hidden, since /proc/cpuinfo has no cpuid_fault\n", stderr);
        _exit(1);
    }
}

} // namespace
#endif

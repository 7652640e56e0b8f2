// Debian's runtime library for WebAssembly is compiled with a stack protector, whose two symbols
// its C library leaves to the program.

#include <cstdint>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {

std::uintptr_t __stack_chk_guard = 0x5afe57ac;

[[noreturn]] void __stack_chk_fail() {
    std::abort();
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

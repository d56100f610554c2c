#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace betalife {

enum class Engine : std::uint8_t { gpu, cpu, reference, hashlife };
constexpr std::array<std::string_view, 4> engine_names = {"gpu", "cpu", "reference", "hashlife"};

} // namespace betalife

#pragma once

#include "engine/base/task.hpp"
#include "engine/base/time.hpp"

#include <filesystem>
#include <vector>

namespace betalife {

/// A sound's loudest level, from 0 to 1, in each short stretch of time.
struct Waveform {
    static constexpr int peaks_per_second = 50;

    std::vector<float> peaks;

    [[nodiscard]] Seconds length() const { return static_cast<Seconds>(peaks.size()) / peaks_per_second; }
};

/// Decodes a sound file, up to about `length`. Throws InputError, with the file's name, if it holds no sound that can
/// be read.
Waveform read_waveform(const std::filesystem::path& file, Seconds length, const TaskControl* control = nullptr);

} // namespace betalife

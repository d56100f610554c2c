#pragma once

#include "engine/scene/file/library.hpp"

namespace betalife::python {

/// The shape that cameras are framed for, in case a scene is saved.
constexpr Size framed_for{1920, 1080};

/// What to start from and how, as plain values, so that it can be opened without the GIL.
struct Request {
    /// Nothing for a soup, or else a file's or a built-in name, or cells. With `is_contents`, the text is a file's.
    std::variant<std::monostate, std::string, Snapshot> source;
    bool is_contents = false;
    /// The keyword arguments, each as its flag would be spelt.
    std::vector<std::pair<std::string, std::string>> options;
    std::optional<Snapshot> betas;
    /// See SceneSpec::swept.
    std::vector<std::string> swept;

    // These throw InputError.
    [[nodiscard]] SceneSpec spec() const;
    /// Only if there is a source.
    [[nodiscard]] Source open() const;
    /// What errors call the source.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] Scene scene() const;
};

} // namespace betalife::python

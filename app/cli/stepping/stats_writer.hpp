#pragma once

#include "engine/os/files.hpp"
#include "engine/run/run.hpp"

namespace betalife::cli {

/// Writes a CSV row for each generation, to a file or to standard output. Each parameter of the rule that the scene
/// animates gets a column.
class StatsWriter final : public RunObserver {
public:
    /// With an empty path it does nothing.
    StatsWriter(const std::string& path, const Scene& scene);

    [[nodiscard]] bool wants_stats() const override { return wanted_; }
    void measured(const StepStats& stats) override { latest_ = stats; }

    /// The first row is the start, which has no changes yet.
    void begin(const World& world);
    /// Call it after each generation. The row has the values of the parameters that lead on from there.
    void add_row(const Rule& rule);
    void finish(bool whole);

private:
    void write(std::string_view text);

    bool wanted_;
    std::optional<AtomicFile> file_;
    std::vector<std::string> animated_;
    StepStats latest_;
};

} // namespace betalife::cli

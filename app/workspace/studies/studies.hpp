#pragma once

#include "app/workspace/background_tasks.hpp"
#include "app/workspace/editor.hpp"
#include "engine/analysis/probe.hpp"

namespace betalife {

/// What is found out about the run: the cell under the pointer, the Measure panel's samples, Identify and Sweep. A
/// result is dropped once the world that it was about has changed.
class Studies {
public:
    Studies(const Editor& editor, BackgroundTasks& tasks, EventQueue& events)
        : editor_(editor), tasks_(tasks), events_(events) {}

    [[nodiscard]] const std::optional<Probe>& probe() const { return probe_; }
    [[nodiscard]] const std::deque<StepStats>& samples() const { return samples_; }
    /// What Identify looked at and found, with a line for each fact; or empty.
    [[nodiscard]] const std::string& identity() const { return identity_; }
    /// Its apgcode, if it has one.
    [[nodiscard]] const std::string& apgcode() const { return apgcode_; }
    /// A cell of the main world, or of the slice that is shown.
    [[nodiscard]] float value_at(Point cell) const { return editor_.cells_in(Rect::at(cell, {1, 1})).at(cell); }
    /// Null if there is none.
    [[nodiscard]] const std::shared_ptr<const Sweep>& sweep() const { return sweep_; }
    [[nodiscard]] bool wants_samples() const { return wants_samples_; }

    void handle(action::Identify asked);
    void handle(const action::StartSweep& start);
    void handle(const action::Watch& watch);
    void add_sample(const StepStats& stats);
    void clear_samples() { samples_.clear(); }
    void forget_stale_results();

private:
    /// Everything that a sweep's result depends on. The swept parameter's own value is not among it.
    struct SweepInput {
        std::string rule;
        Start start;
        /// The world's revision if the start is a drawing that has not run yet; else 0.
        std::uint64_t drawing = 0;
        BetaMapPtr beta_map;

        friend bool operator==(const SweepInput&, const SweepInput&) = default;
    };

    [[nodiscard]] SweepInput sweep_input(std::string_view parameter) const;
    [[nodiscard]] std::uint64_t live_changes() const { return editor_.live().status().changes; }

    const Editor& editor_;
    BackgroundTasks& tasks_;
    EventQueue& events_;
    std::optional<Probe> probe_;
    int frames_since_probe_ = 0;
    bool wants_samples_ = false;
    std::deque<StepStats> samples_;
    std::string identity_;
    std::string apgcode_;
    std::shared_ptr<const Sweep> sweep_;
    SweepInput swept_;
    // live_changes() when Identify started, and when the sweep was last found to be current.
    std::uint64_t identified_changes_ = 0;
    std::uint64_t swept_changes_ = 0;
};

} // namespace betalife

#pragma once

#include "app/workspace/background_tasks.hpp"
#include "app/workspace/editor.hpp"
#include "engine/analysis/sweep/surprise.hpp"

namespace betalife {

/// Explores the rule's parameters in the background, for the β lab: maps of two of them, and surprises. A map fills in
/// while it runs, and is kept if it is stopped. Results stay until the rule is of another family.
class Explorer {
public:
    struct Map {
        PhaseMap found;
        /// What it was made from, so that a part of it can be mapped again.
        Trials trials;
        MapPlan plan;
    };

    Explorer(Editor& editor, BackgroundTasks& tasks) : editor_(editor), tasks_(tasks) {}

    /// Null if there is none.
    [[nodiscard]] const Map* map() const { return maps_.empty() ? nullptr : &maps_.back(); }
    [[nodiscard]] bool map_is_refined() const { return maps_.size() > 1; }
    /// Null if there are none.
    [[nodiscard]] const std::shared_ptr<const std::vector<Surprise>>& surprises() const { return surprises_; }

    void handle(const action::StartMap& start);
    void handle(const action::RefineMap& refine);
    void handle(action::LeaveRefinedMap);
    void handle(action::FindSurprises);
    void handle(const action::TryRule& wanted);
    /// Call it in each frame.
    void tick();

private:
    /// Where the points of a map wait until the interface's thread takes them.
    struct Mailbox {
        std::mutex mutex;
        std::vector<std::pair<Point, PhaseMap::Result>> points;
    };

    [[nodiscard]] Trials trials(int seeds) const;
    void start_filling_in();

    Editor& editor_;
    BackgroundTasks& tasks_;
    /// Each refines the one before.
    std::vector<Map> maps_;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    std::shared_ptr<const std::vector<Surprise>> surprises_;
    std::uint64_t searches_ = 0;
};

} // namespace betalife

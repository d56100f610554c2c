#pragma once

#include "app/workspace/background_tasks.hpp"
#include "app/workspace/editor.hpp"
#include "engine/film/grow_subject.hpp"

#include <mutex>

namespace betalife {

/// The rule that the window grows under: the open one, without any β; or Life, if that one will not do.
RulePtr rule_to_grow_under(const RulePtr& open);

/// Runs the Grow panel's search in the background, and opens what it finds. A cancelled search keeps its best start.
class Grower {
public:
    struct Result {
        GrowSubject subject;
        GrowGoal goal = GrowGoal::picture;
        Growth growth;
        /// False while the search may still improve on it.
        bool final = false;
    };

    Grower(Editor& editor, BackgroundTasks& tasks, EventQueue& events)
        : editor_(editor), tasks_(tasks), events_(events) {}

    /// The best start so far; null before the first search has one.
    [[nodiscard]] const std::shared_ptr<const Result>& result() const { return result_; }
    /// The result as a film. Throws InputError if there is none yet.
    [[nodiscard]] Scene film() const;

    void handle(const action::StartGrowing& start);
    void handle(action::OpenGrown open);
    /// Call it in each frame, after the run has been stepped.
    void tick();

private:
    /// Where a search leaves its latest result.
    struct Mailbox {
        std::mutex mutex;
        std::shared_ptr<const Result> latest;
    };

    [[nodiscard]] const Result& final_result() const;

    Editor& editor_;
    BackgroundTasks& tasks_;
    EventQueue& events_;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    std::shared_ptr<const Result> result_;
    /// What a search that fails falls back to.
    std::shared_ptr<const Result> last_final_;
    /// The scene that is running towards its picture, and the generation at which to pause it; or 0.
    std::uint64_t playing_scene_ = 0;
    Generation pause_at_ = 0;
};

} // namespace betalife

#pragma once

#include "app/workspace/background_tasks.hpp"
#include "app/workspace/editor.hpp"
#include "engine/formats/document.hpp"

#include <mutex>

namespace betalife {

/// The rule under which the window counts objects: the open one, without any β or marks.
RulePtr rule_to_count_under(const Rule& open);

/// Takes the Census panel's counts in the background, and shows their objects in the world. The counts of soups grow
/// while the search runs, and are kept if it is stopped.
class CensusTaker {
public:
    struct Result {
        Census census;
        RulePtr rule;
        /// Only for a census of the open world, which is dropped once that has been changed.
        std::optional<Ash> ash;
    };

    CensusTaker(Editor& editor, BackgroundTasks& tasks, EventQueue& events)
        : editor_(editor), tasks_(tasks), events_(events) {}

    /// The census of soups, or that of the open world. Null if there is none.
    [[nodiscard]] const std::shared_ptr<const Result>& result(bool of_soups) const {
        return of_soups ? of_soups_ : of_world_;
    }
    /// A soup of the census of soups. Throws InputError if there is none.
    [[nodiscard]] Document soup(SoupId id) const;

    void handle(const action::TakeCensus& take);
    void handle(const action::ShowObject& asked);
    /// Settles the open world in the background, and then shows this object. No census changes.
    void find_in_open_world(const std::string& apgcode);
    /// Call it in each frame.
    void tick();

private:
    /// Where a search leaves its counts so far.
    struct Mailbox {
        std::mutex mutex;
        std::shared_ptr<const Result> latest;
    };

    [[nodiscard]] std::uint64_t live_changes() const { return editor_.live().status().changes; }
    /// Pauses the live run, and returns its state. Throws InputError if it can have no ash.
    WorldState paused_world();
    void count_world();
    void count_soups(const SoupSearch& search);
    /// Shows the `turn`th such object, counting round.
    void show(const Ash& ash, const std::string& apgcode, std::size_t turn);

    Editor& editor_;
    BackgroundTasks& tasks_;
    EventQueue& events_;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    std::shared_ptr<const Result> of_soups_;
    std::shared_ptr<const Result> of_world_;
    /// live_changes() and LiveMode::depth_of_changes() when that was last known to be of the open world.
    std::uint64_t counted_changes_ = 0;
    std::size_t counted_depth_ = 0;
    std::string last_shown_;
    std::size_t turn_ = 0;
};

} // namespace betalife

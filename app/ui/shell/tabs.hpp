#pragma once

#include "app/ui/shell/tab.hpp"

namespace betalife::ui {

/// The window's tabs. The one in front runs, and takes the input. The others wait, but their saves, exports and
/// searches go on.
class Tabs {
public:
    Tabs(gl::Device& device, Shared& shared, const Scene& scene, const Workspace::Setup& setup);

    [[nodiscard]] Tab& front() { return *tabs_[shared_.tabs.front]; }
    [[nodiscard]] const Tab& front() const { return *tabs_[shared_.tabs.front]; }
    /// True if something will change in any tab without any further action.
    [[nodiscard]] bool busy() const;
    /// True if any tab has a video under way, or unsaved work that is not autosaved.
    [[nodiscard]] bool at_risk() const;

    /// Carries out TabList::request, and the closing or quitting that the front tab's question has allowed. Any
    /// reference to a tab may then be stale.
    void update();
    void tick_hidden(Seconds elapsed);
    /// Finishes the work of all, and returns the notices that could no longer be shown.
    std::vector<Notice> finish();

private:
    void show(std::size_t index);
    void add(const Scene& scene, bool unsaved);
    void close_front();
    void carry_out(TabList::Request request);
    /// Each tab has its own question, so the window quits only once all have agreed.
    void go_on_quitting();

    gl::Device& device_;
    Shared& shared_;
    /// For tabs after the first.
    Workspace::Setup setup_;
    std::vector<std::unique_ptr<Tab>> tabs_;
};

} // namespace betalife::ui

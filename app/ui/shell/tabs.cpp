#include "app/ui/shell/tabs.hpp"

namespace betalife::ui {
namespace {

void finish_tab(Tab& tab, std::vector<Notice>& notices) {
    tab.workspace.finish();
    for (const Event& event : tab.workspace.take_events()) {
        if (const auto* notice = std::get_if<Notice>(&event))
            notices.push_back(*notice);
    }
}

} // namespace

Tabs::Tabs(gl::Device& device, Shared& shared, const Scene& scene, const Workspace::Setup& setup)
    : device_(device), shared_(shared),
      setup_{.engine = setup.engine, .state_folder = setup.state_folder, .memory = setup.memory} {
    tabs_.push_back(std::make_unique<Tab>(device, shared, scene, setup));
    update();
}

bool Tabs::busy() const {
    return front().workspace.busy() ||
           std::ranges::any_of(tabs_, [](const auto& tab) { return tab->workspace.busy_hidden(); });
}

bool Tabs::at_risk() const {
    return std::ranges::any_of(tabs_, [](const std::unique_ptr<Tab>& tab) {
        const Context& context = tab->context;
        return (context.status.saving.unsaved() && !context.status.recoverable) ||
               context.videos.recording() != nullptr || context.tasks.status(TaskKind::exporting) ||
               context.tasks.status(TaskKind::saving);
    });
}

void Tabs::show(std::size_t index) {
    const Vec2 pointer = front().canvas.pixel();
    shared_.tabs.front = index;
    front().canvas.resume(pointer);
    front().workspace.bring_to_front();
    shared_.toasts.dismiss_earlier();
}

void Tabs::add(const Scene& scene, bool unsaved) {
    if (tabs_.size() == TabList::most)
        throw InputError("there can be up to {} tabs, so close one first", TabList::most);
    setup_.unsaved = unsaved;
    tabs_.push_back(std::make_unique<Tab>(device_, shared_, scene, setup_));
    show(tabs_.size() - 1);
}

void Tabs::close_front() {
    std::vector<Notice> notices;
    finish_tab(front(), notices);
    const std::size_t closed = shared_.tabs.front;
    show(closed > 0 ? closed - 1 : 1);
    tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(closed));
    shared_.tabs.front -= closed > 0 ? 0 : 1;
    for (const Notice& notice : notices)
        shared_.toasts.show(notice);
}

void Tabs::carry_out(TabList::Request request) {
    const Workspace& workspace = front().workspace;
    if (workspace.videos().recording() != nullptr)
        throw InputError("stop recording first");
    if (request.kind == TabList::Request::add_scratch) {
        add(workspace.scratch_scene(), false);
    } else if (request.kind == TabList::Request::duplicate) {
        Scene copy = workspace.mode().scene_to_save();
        copy.run.name = std::filesystem::path(front().context.document_name()).stem().string() + " copy";
        copy.paused = true;
        add(copy, workspace.status().saving.unsaved());
    } else if (request.index < tabs_.size()) {
        if (request.index != shared_.tabs.front)
            show(request.index);
        if (request.kind == TabList::Request::close && tabs_.size() > 1)
            front().context.unsaved_dialog.close_tab(front().context);
    }
}

void Tabs::go_on_quitting() {
    const auto agreed = [](const std::unique_ptr<Tab>& tab) { return tab->context.quit_requested; };
    while (front().context.quit_requested && !std::ranges::all_of(tabs_, agreed)) {
        const auto next = std::ranges::find_if_not(tabs_, agreed);
        (*next)->context.unsaved_dialog.quit((*next)->context);
        if (!agreed(*next))
            show(next - tabs_.begin());
    }
    for (const std::unique_ptr<Tab>& tab : tabs_) // one that is cancelled calls it all off
        tab->context.quit_requested &= front().context.quit_requested || front().context.unsaved_dialog.busy();
}

void Tabs::update() {
    if (const std::optional<TabList::Request> request = std::exchange(shared_.tabs.request, {}))
        shared_.toasts.report_errors([&] { carry_out(*request); });
    if (front().context.close_requested)
        close_front();
    go_on_quitting();
    shared_.tabs.names.clear();
    shared_.tabs.progress.clear();
    for (const std::unique_ptr<Tab>& tab : tabs_) {
        const std::vector<BackgroundTasks::Status> tasks = tab->context.tasks.statuses();
        shared_.tabs.names.push_back((tab->context.status.saving.unsaved() ? "*" : "") + tab->context.document_name());
        shared_.tabs.progress.push_back(tasks.empty() ? -1 : tasks.front().progress);
    }
}

void Tabs::tick_hidden(Seconds elapsed) {
    for (const std::unique_ptr<Tab>& tab : tabs_) {
        if (tab.get() != &front()) {
            tab->workspace.tick_hidden(elapsed);
            tab->perform_actions();
        }
    }
}

// The front tab is last, so that it becomes the last world.
std::vector<Notice> Tabs::finish() {
    std::vector<Notice> notices;
    for (const std::unique_ptr<Tab>& tab : tabs_) {
        if (tab.get() != &front())
            finish_tab(*tab, notices);
    }
    finish_tab(front(), notices);
    return notices;
}

} // namespace betalife::ui

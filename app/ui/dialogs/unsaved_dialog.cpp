#include "app/ui/dialogs/unsaved_dialog.hpp"

#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/shell/context.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/imgui_bridge.hpp"

namespace betalife::ui {

/// What would be lost of long work that is under way; or empty.
static std::string unfinished_work(const Context& context) {
    std::string text;
    for (const auto& [task, words] :
         {std::pair{TaskKind::exporting,
                    "An export is not finished. Stopping it leaves its frames so far in a .part file."},
          {TaskKind::counting,
           "A census of soups is not finished. Unless you have saved its counts, they will be lost."},
          {TaskKind::growing, "A search for a picture's start is not finished, and will be lost."}}) {
        if (context.tasks.status(task))
            text += fmt::format("{}{}", text.empty() ? "" : "\n", words);
    }
    return text;
}

void UnsavedDialog::hold_back(const Context& context, std::vector<Action>& actions) {
    if (stage_ == Stage::approved) {
        stage_ = Stage::idle;
        return;
    }
    // A question would spoil a recording, so there is none while the work can be recovered.
    if (!context.status.saving.unsaved() || (context.videos.filming() != nullptr && context.status.recoverable))
        return;
    const auto first = std::ranges::find_if(actions, [&](const Action& action) {
        return replaces_scene(action, context.status.playhead && context.scene.film.scripted());
    });
    if (first == actions.end())
        return;
    held_.assign(first, actions.end());
    actions.erase(first, actions.end());
    purpose_ = Purpose::replacing;
    stage_ = Stage::asking;
}

void UnsavedDialog::leave(Context& context, Purpose purpose) {
    held_.clear();
    purpose_ = purpose;
    stage_ = Stage::asking;
    if (!context.status.saving.unsaved() && unfinished_work(context).empty())
        proceed(context);
}

void UnsavedDialog::proceed(Context& context) {
    stage_ = held_.empty() ? Stage::idle : Stage::approved;
    context.quit_requested = purpose_ == Purpose::quitting;
    context.close_requested = purpose_ == Purpose::closing;
    std::ranges::move(std::exchange(held_, {}), std::back_inserter(context.actions));
}

void UnsavedDialog::draw(Context& context) {
    const bool unsaved = context.status.saving.unsaved();
    if (stage_ == Stage::saving && !unsaved)
        proceed(context);
    else if (stage_ == Stage::saving && !context.file_browser.busy() && !context.tasks.status(TaskKind::saving))
        stage_ = Stage::idle; // the save was cancelled, or failed

    bool asking = shown();
    const std::string title = unsaved
                                  ? fmt::format("Save your changes to {}?", fitted(context.document_name(), px(230)))
                                  : "Stop what is running?";
    const Dialog dialog("unsaved", title, 480, asking);
    if (dialog && asking) {
        if (unsaved)
            paragraph(context.status.recoverable ? "If you do not, File → Recover keeps them for a while."
                                                 : "If you do not, they will be lost.",
                      tint::text);
        if (const std::string work = unfinished_work(context); purpose_ != Purpose::replacing && !work.empty())
            paragraph(work, tint::text);
        ImGui::Spacing();
        const ImVec2 size{shared_width(unsaved ? 3 : 2, px(8)), px(30)};
        if (unsaved) {
            if (button({"Save first", "Save, and then go on", "Enter"}, "Save", {.size = size, .selected = true}) ||
                (key_held(input::Key::enter) && !ImGui::IsWindowAppearing())) {
                stage_ = Stage::saving;
                context.report_errors([&] { menu_command(MenuId::save).run(context); });
            }
            ImGui::SameLine();
        }
        if (button({"Don't save", "Go on without saving"},
                   unsaved ? "Don't save" : (purpose_ == Purpose::closing ? "Close" : "Quit"), {.size = size}))
            proceed(context);
        ImGui::SameLine();
        asking = !button({"Cancel", "Go back to the world", "Esc"}, "Cancel", {.size = size}) && shown();
    }
    if (!asking && shown())
        stage_ = Stage::idle;
}

} // namespace betalife::ui

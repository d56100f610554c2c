#include "app/ui/dialogs/dialog.hpp"

#include "app/ui/widgets/imgui_bridge.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/os/files.hpp"

namespace betalife::ui {

Dialog::Dialog(const char* name, std::string_view title, float width, bool& wanted) : wanted_(wanted) {
    if (wanted && !ImGui::IsPopupOpen(name))
        ImGui::OpenPopup(name);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(window * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    const float shown = std::min(px(width), window.x - px(24));
    ImGui::SetNextWindowSizeConstraints({shown, 0}, {shown, window.y - px(24)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
    open_ = ImGui::BeginPopupModal(
        name, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!open_)
        return;
    if (key_held(input::Key::escape))
        wanted = false;
    const UsingFace face(Face::bold);
    text(title);
    ImGui::Spacing();
}

Dialog::~Dialog() {
    if (!open_)
        return;
    if (!wanted_)
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

bool Dialog::confirm_row(const Label& confirm, std::string_view caption, std::string_view cancel_help) const {
    const bool confirmed = button(confirm, caption, {.size = {px(80), 0}, .selected = true});
    ImGui::SameLine();
    if (button({"Cancel", cancel_help, "Esc"}, "Cancel", {.size = {px(80), 0}}))
        wanted_ = false;
    return confirmed;
}

void Refusal::set(const InputError& error) {
    words_ = as_sentence(error.window_text());
    fresh_ = true;
}

void Refusal::focus_field() {
    if (std::exchange(fresh_, false) || ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
}

void Refusal::draw(std::string_view advice) const {
    paragraph(words_.empty() ? advice : words_, words_.empty() ? tint::quiet : tint::alarm);
}

std::optional<std::filesystem::path> ask_before_replacing(std::optional<std::filesystem::path>& existing,
                                                          const char* name) {
    std::optional<std::filesystem::path> answer;
    bool asking = existing.has_value();
    if (const Dialog dialog(name, "Replace this file?", 460, asking); dialog && existing) {
        paragraph(existing->string() + " already exists.", tint::text);
        ImGui::Spacing();
        const ImVec2 size{shared_width(3, px(8)), px(30)};
        if (button({"Keep both", "Save under a numbered name"}, "Keep both", {.size = size, .selected = true}))
            answer = unused_name(*existing);
        ImGui::SameLine();
        if (button({"Replace", "The old file goes once the new one is whole"}, "Replace", {.size = size}))
            answer = existing;
        ImGui::SameLine();
        if (button({"Cancel", "Write nothing", "Esc"}, "Cancel", {.size = size}) || answer)
            asking = false;
    }
    if (!asking)
        existing.reset();
    return answer;
}

} // namespace betalife::ui

#include "app/ui/imgui_bridge.hpp"

#include "app/ui/theme.hpp"

#include <imgui_impl_opengl3.h>

namespace betalife::ui {
namespace {

using input::Key;

/// Named keys take the low slots of ImGui's key array, and letters their own codes.
int key_slot(const input::KeyPressed& press) {
    return press.key == Key::letter ? press.letter : static_cast<int>(press.key);
}

void map_keys(ImGuiIO& io) {
    for (const auto& [theirs, ours] :
         std::initializer_list<std::pair<ImGuiKey, Key>>{{ImGuiKey_Enter, Key::enter},
                                                         {ImGuiKey_Escape, Key::escape},
                                                         {ImGuiKey_Tab, Key::tab},
                                                         {ImGuiKey_Backspace, Key::backspace},
                                                         {ImGuiKey_Delete, Key::erase},
                                                         {ImGuiKey_LeftArrow, Key::left},
                                                         {ImGuiKey_RightArrow, Key::right},
                                                         {ImGuiKey_UpArrow, Key::up},
                                                         {ImGuiKey_DownArrow, Key::down},
                                                         {ImGuiKey_Home, Key::home},
                                                         {ImGuiKey_End, Key::end},
                                                         {ImGuiKey_PageUp, Key::page_up},
                                                         {ImGuiKey_PageDown, Key::page_down}})
        io.KeyMap[theirs] = static_cast<int>(ours);
    for (const auto& [theirs, letter] : std::initializer_list<std::pair<ImGuiKey, char>>{{ImGuiKey_A, 'a'},
                                                                                         {ImGuiKey_C, 'c'},
                                                                                         {ImGuiKey_V, 'v'},
                                                                                         {ImGuiKey_X, 'x'},
                                                                                         {ImGuiKey_Y, 'y'},
                                                                                         {ImGuiKey_Z, 'z'}})
        io.KeyMap[theirs] = static_cast<unsigned char>(letter);
}

} // namespace

WidgetMemory& widget_memory() {
    return *static_cast<WidgetMemory*>(ImGui::GetIO().UserData);
}

ImGuiBridge::ImGuiBridge(Desktop& desktop) : desktop_(desktop), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.UserData = &memory_;
    io.ConfigInputTextCursorBlink = false; // a blink would keep a paused window awake
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* self, const char* text) {
        static_cast<ImGuiBridge*>(self)->desktop_.set_clipboard(text);
    };
    io.GetClipboardTextFn = [](void* self) {
        auto* bridge = static_cast<ImGuiBridge*>(self);
        bridge->clipboard_ = bridge->desktop_.clipboard();
        return bridge->clipboard_.c_str();
    };
    map_keys(io);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiBridge::~ImGuiBridge() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
}

std::vector<input::Event> ImGuiBridge::feed_events() {
    ImGuiIO& io = ImGui::GetIO();
    std::vector<input::Event> fed;
    // A key is held for one frame, and let go for the next.
    const bool releasing = std::exchange(holding_keys_, false);
    std::ranges::fill(io.KeysDown, false);
    io.KeyCtrl = false;
    io.KeyShift = false;
    for (bool last = false; !queue_.empty() && !last; queue_.pop_front()) {
        const input::Event& event = queue_.front();
        if (const auto* moved = std::get_if<input::PointerMoved>(&event)) {
            io.MousePos = {static_cast<float>(moved->pixel.x), static_cast<float>(moved->pixel.y)};
        } else if (const auto* wheel = std::get_if<input::WheelTurned>(&event)) {
            io.MouseWheel += static_cast<float>(wheel->notches);
        } else if (const auto* typed = std::get_if<input::Typed>(&event)) {
            io.AddInputCharacter(typed->character);
        } else if (const auto* button = std::get_if<input::ButtonChanged>(&event)) {
            if (!fed.empty())
                break;
            io.MouseDown[static_cast<int>(button->button)] = button->down;
            io.KeyShift = button->modifiers.shift;
            last = true;
        } else if (const auto* press = std::get_if<input::KeyPressed>(&event)) {
            if (io.WantTextInput && (releasing || !fed.empty()))
                break;
            io.KeysDown[key_slot(*press)] = true;
            io.KeyCtrl = press->modifiers.ctrl;
            io.KeyShift = press->modifiers.shift;
            holding_keys_ = true;
            last = io.WantTextInput; // only text fields sample keys; shortcuts get each event
        }
        fed.push_back(event);
    }
    return fed;
}

std::vector<input::Event> ImGuiBridge::begin_frame(Size window, float scale, Seconds elapsed) {
    if (std::exchange(scale_, scale) != scale) {
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        apply_theme(scale);
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    io.DeltaTime = std::max(static_cast<float>(elapsed), 1e-4F);
    std::vector<input::Event> events = feed_events();
    memory_.places.clear();
    memory_.clipped.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    return events;
}

void ImGuiBridge::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace betalife::ui

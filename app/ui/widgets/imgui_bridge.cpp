#include "app/ui/widgets/imgui_bridge.hpp"

#include "app/gpu/gl/handle.hpp"
#include "app/ui/widgets/theme.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>

namespace betalife::ui {
namespace {

using input::Key;

struct KeyBinding {
    Key key;
    ImGuiKey imgui;
    char letter = 0;
};

/// The keys that ImGui is told of. The letters are those that text fields use with Ctrl.
constexpr auto key_bindings = std::to_array<KeyBinding>({
    {Key::enter, ImGuiKey_Enter},         {Key::escape, ImGuiKey_Escape}, {Key::tab, ImGuiKey_Tab},
    {Key::backspace, ImGuiKey_Backspace}, {Key::erase, ImGuiKey_Delete},  {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},    {Key::up, ImGuiKey_UpArrow},    {Key::down, ImGuiKey_DownArrow},
    {Key::home, ImGuiKey_Home},           {Key::end, ImGuiKey_End},       {Key::page_up, ImGuiKey_PageUp},
    {Key::page_down, ImGuiKey_PageDown},  {Key::letter, ImGuiKey_A, 'a'}, {Key::letter, ImGuiKey_C, 'c'},
    {Key::letter, ImGuiKey_V, 'v'},       {Key::letter, ImGuiKey_X, 'x'}, {Key::letter, ImGuiKey_Y, 'y'},
    {Key::letter, ImGuiKey_Z, 'z'},
});

/// Closes any open menu, drop-down list or colour picker, but no dialog. Returns true if there was one. ImGui does this
/// on Escape only with its keyboard navigation, which would take the arrow keys and Space.
bool close_menus() {
    const auto& popups = ImGui::GetCurrentContext()->OpenPopupStack;
    const int open = popups.Size;
    ImGui::ClosePopupsExceptModals();
    return popups.Size < open;
}

/// The window that this one lies in and scrolls with; null for a top-level window or a popup.
ImGuiWindow* enclosing_window(const ImGuiWindow& window) {
    const bool nested =
        (window.Flags & ImGuiWindowFlags_ChildWindow) != 0 && (window.Flags & ImGuiWindowFlags_Popup) == 0;
    return nested ? window.ParentWindow : nullptr;
}

/// The window on top at this pixel, or the nearest one around it, that can scroll; or null.
ImGuiWindow* scrolling_window_at(Vec2 pixel) {
    const auto& windows = ImGui::GetCurrentContext()->Windows;
    for (int index = windows.Size - 1; index >= 0; --index) {
        ImGuiWindow* window = windows[index];
        if (!window->Active || (window->Flags & ImGuiWindowFlags_NoMouseInputs) != 0 ||
            !window->OuterRectClipped.Contains(ImVec2{static_cast<float>(pixel.x), static_cast<float>(pixel.y)}))
            continue;
        while (window->ScrollMax.y <= 0 && enclosing_window(*window) != nullptr)
            window = enclosing_window(*window);
        return window->ScrollMax.y > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0 ? window : nullptr;
    }
    return nullptr;
}

/// Scrolls a window, and passes on to the one around it whatever it has no room for.
void scroll_by(ImGuiWindow* window, float pixels) {
    while (window != nullptr && pixels != 0) {
        const float before = window->Scroll.y;
        window->Scroll.y = std::clamp(before + pixels, 0.0F, window->ScrollMax.y);
        pixels -= window->Scroll.y - before;
        window = enclosing_window(*window);
    }
}

const char* read_clipboard() {
    WidgetMemory& memory = widget_memory();
    memory.clipboard = memory.desktop->clipboard();
    return memory.clipboard.c_str();
}

void write_clipboard(const char* text) {
    widget_memory().desktop->set_clipboard(text);
}

// Input became a queue of events in 1.87, and the old way went in 1.91.5. Versions in between have not been tried.
#if IMGUI_VERSION_NUM >= 19150
void connect_input(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false; // feed_events() spreads events over frames itself
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return read_clipboard(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { write_clipboard(text); };
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}

void set_modifiers(ImGuiIO& io, input::Modifiers modifiers) {
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
}

void set_pointer(ImGuiIO& io, ImVec2 place) {
    io.AddMousePosEvent(place.x, place.y);
}

void set_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}

void turn_wheel(ImGuiIO& io, float notches) {
    io.AddMouseWheelEvent(0, notches);
}
#else
void connect_input(ImGuiIO& io) {
    for (const KeyBinding& binding : key_bindings)
        io.KeyMap[binding.imgui] = binding.imgui;
    io.GetClipboardTextFn = [](void*) { return read_clipboard(); };
    io.SetClipboardTextFn = [](void*, const char* text) { write_clipboard(text); };
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}

void set_modifiers(ImGuiIO& io, input::Modifiers modifiers) {
    io.KeyCtrl = modifiers.ctrl;
    io.KeyShift = modifiers.shift;
}

void set_pointer(ImGuiIO& io, ImVec2 place) {
    io.MousePos = place;
}

void set_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

void turn_wheel(ImGuiIO& io, float notches) {
    io.MouseWheel += notches;
}
#endif

} // namespace

WidgetMemory& widget_memory() {
    return *static_cast<WidgetMemory*>(ImGui::GetIO().UserData);
}

bool key_held(Key key) {
    return ImGui::IsKeyDown(std::ranges::find(key_bindings, key, &KeyBinding::key)->imgui);
}

// From 1.92, a font has no size of its own.
#if IMGUI_VERSION_NUM >= 19200
float size_of(const ImFont* font) {
    return font->LegacySize;
}

void push_font(ImFont* font) {
    ImGui::PushFont(font, size_of(font));
}
#else
float size_of(const ImFont* font) {
    return font->FontSize;
}

void push_font(ImFont* font) {
    ImGui::PushFont(font);
}
#endif

void begin_padded_child(const std::string& name, float height) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(ImGui::GetID(name.c_str()), {0, height}, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(ImGui::GetID(name.c_str()), {0, height}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

ImGuiBridge::ImGuiBridge(Desktop& desktop) : context_(ImGui::CreateContext()), memory_{.desktop = &desktop} {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.UserData = &memory_;
    io.ConfigInputTextCursorBlink = false; // a blink would keep a paused window awake
    connect_input(io);
    ImGui_ImplOpenGL3_Init(gl::glsl_version);
}

ImGuiBridge::~ImGuiBridge() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
}

void ImGuiBridge::queue(input::Event event) {
    const auto* touch = std::get_if<input::Touched>(&event);
    if (touch == nullptr) {
        queue_.push_back(std::move(event));
        return;
    }
    const TouchGestures::Outcome outcome =
        gestures_.take(*touch, memory_.scale, [](Vec2 pixel) { return scrolling_window_at(pixel) != nullptr; });
    queue_.insert(queue_.end(), outcome.events.begin(), outcome.events.end());
    if (outcome.scrolled != 0)
        scroll_by(scrolling_window_at(outcome.start), static_cast<float>(-std::round(outcome.scrolled)));
}

std::vector<input::Event> ImGuiBridge::feed_events() {
    ImGuiIO& io = ImGui::GetIO();
    std::vector<input::Event> fed;
    // Only presses are queued, so each key is held down for one frame and released in the next.
    const bool releasing = std::exchange(holding_keys_, false);
    std::set<std::pair<Key, char>> held;
    input::Modifiers modifiers;
    for (bool last = false; !queue_.empty() && !last; queue_.pop_front()) {
        const input::Event& event = queue_.front();
        if (const auto* moved = std::get_if<input::PointerMoved>(&event)) {
            set_pointer(io, {static_cast<float>(moved->pixel.x), static_cast<float>(moved->pixel.y)});
        } else if (const auto* wheel = std::get_if<input::WheelTurned>(&event)) {
            turn_wheel(io, static_cast<float>(wheel->notches));
        } else if (const auto* typed = std::get_if<input::Typed>(&event)) {
            io.AddInputCharacter(typed->character);
        } else if (const auto* button = std::get_if<input::ButtonChanged>(&event)) {
            if (!fed.empty())
                break;
            set_button(io, static_cast<int>(button->button), button->down);
            modifiers.shift = button->modifiers.shift;
            last = true;
        } else if (const auto* press = std::get_if<input::KeyPressed>(&event)) {
            if (io.WantTextInput && (releasing || !fed.empty()))
                break;
            if (press->key == Key::escape && close_menus())
                continue;
            held.emplace(press->key, press->letter);
            modifiers = press->modifiers;
            holding_keys_ = true;
            last = io.WantTextInput; // only text fields sample keys; shortcuts get each event
        }
        fed.push_back(event);
    }
    set_modifiers(io, modifiers);
    for (const KeyBinding& binding : key_bindings)
        set_key(io, binding.imgui, held.contains({binding.key, binding.letter}));
    return fed;
}

std::vector<input::Event> ImGuiBridge::begin_frame(Size window, float scale, Seconds elapsed) {
    if (scale != memory_.scale) {
        memory_.scale = scale;
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        apply_theme(scale);
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    io.DeltaTime = std::max(static_cast<float>(elapsed), 1e-4F);
    std::vector<input::Event> events = feed_events();
    memory_.entered = {};
    memory_.places.clear();
    memory_.clipped.clear();
    memory_.overflowing.clear();
    // ImGui keeps the undo history of the last text field, even if the text is replaced meanwhile. Undoing would then
    // write outside its buffer, so the history ends with the editing.
    if (ImGuiContext& imgui = *ImGui::GetCurrentContext(); imgui.ActiveId == 0)
        imgui.InputTextState.ID = 0;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    return events;
}

void ImGuiBridge::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace betalife::ui

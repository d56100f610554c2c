#include "app/ui/shell/menu_commands.hpp"

namespace betalife::ui {

const MenuCommand& menu_command(MenuId id) {
    return *std::ranges::find(menu_commands(), id, &MenuCommand::id);
}

std::string key_name(const input::Event& event) {
    const auto upper = [](char letter) {
        return letter == ' '
                   ? "Space"
                   : std::string(1, is_letter(letter) ? static_cast<char>(to_lower(letter) - 'a' + 'A') : letter);
    };
    if (const auto* typed = std::get_if<input::Typed>(&event); typed != nullptr && typed->character < 0x80) {
        const auto character = static_cast<char>(typed->character);
        // Any other character may need Shift just to be typed.
        return (typed->shift && (is_letter(character) || character == ' ') ? "Shift+" : "") + upper(character);
    }
    const auto* press = std::get_if<input::KeyPressed>(&event);
    if (press == nullptr)
        return "";
    static constexpr std::array names = {"",   "Enter", "Esc",  "Tab", "Backspace", "Delete",   "Left", "Right",
                                         "Up", "Down",  "Home", "End", "PageUp",    "PageDown", "F1",   "F11"};
    return std::string(press->modifiers.ctrl ? "Ctrl+" : "") + (press->modifiers.shift ? "Shift+" : "") +
           (press->key == input::Key::letter ? upper(press->letter) : names.at(static_cast<std::size_t>(press->key)));
}

void press_key(Context& context, std::string_view key) {
    const std::string wanted = fmt::format(", {}, ", key);
    const MenuCommand* chosen = nullptr;
    bool known = false;
    for (const MenuCommand& one : menu_commands()) {
        if (key.empty() || fmt::format(", {}, ", one.label.key).find(wanted) == std::string::npos)
            continue;
        known = true;
        if (one.available(context) && (chosen == nullptr || one.enabled != nullptr))
            chosen = &one;
    }
    constexpr std::string_view shift = "Shift+";
    if (chosen != nullptr)
        context.report_errors([&] { chosen->run(context); });
    else if (!known && key.starts_with(shift))
        press_key(context, key.substr(shift.size()));
}

void command_button(Context& context, MenuId id, std::string_view caption, ButtonStyle style, std::string_view name) {
    const MenuCommand& one = menu_command(id);
    style.selected = style.selected || (one.checked != nullptr && one.checked(context));
    const Disabled disabled(!one.available(context));
    if (button({name.empty() ? one.label.name : name, one.label.help, one.label.key}, caption, style))
        context.report_errors([&] { one.run(context); });
}

void command_checkbox(Context& context, MenuId id) {
    if (const MenuCommand& one = menu_command(id); checkbox(one.label, one.checked(context)))
        context.report_errors([&] { one.run(context); });
}

void command_menu_item(Context& context, MenuId id) {
    const MenuCommand& one = menu_command(id);
    if (one.shown(context) &&
        menu_item(one.label, one.checked != nullptr && one.checked(context), one.available(context)))
        context.report_errors([&] { one.run(context); });
}

} // namespace betalife::ui

#include "app/ui/verbs.hpp"

#include "engine/core/text.hpp"

namespace betalife::ui {

const Verb& verb(std::string_view name) {
    const auto found = std::ranges::find(verbs(), name, [](const Verb& one) { return one.label.name; });
    if (found == verbs().end())
        throw std::logic_error("no such verb: " + std::string(name));
    return *found;
}

std::string key_name(const input::Event& event) {
    const auto upper = [](char letter) {
        return std::string(1, is_letter(letter) ? static_cast<char>(to_lower(letter) - 'a' + 'A') : letter);
    };
    if (const auto* typed = std::get_if<input::Typed>(&event); typed != nullptr && typed->character < 0x80)
        return typed->character == ' ' ? "Space" : upper(static_cast<char>(typed->character));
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
    for (const Verb& one : verbs()) {
        if (!key.empty() && fmt::format(", {}, ", one.label.key).find(wanted) != std::string::npos &&
            one.available(context)) {
            context.trying([&] { one.run(context); });
            return;
        }
    }
}

void verb_button(Context& context, std::string_view name, std::string_view caption, ButtonStyle style) {
    const Verb& one = verb(name);
    style.selected = style.selected || (one.checked != nullptr && one.checked(context));
    const Disabled disabled(!one.available(context));
    if (button(one.label, caption, style))
        context.trying([&] { one.run(context); });
}

void verb_checkbox(Context& context, std::string_view name) {
    if (const Verb& one = verb(name); checkbox(one.label, one.checked(context)))
        context.trying([&] { one.run(context); });
}

void verb_menu_item(Context& context, std::string_view name) {
    const Verb& one = verb(name);
    if (menu_item(one.label, one.checked != nullptr && one.checked(context), one.available(context)))
        context.trying([&] { one.run(context); });
}

} // namespace betalife::ui

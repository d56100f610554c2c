#include "app/ui/bars/bars.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"

namespace betalife::ui {

void tab_strip(Context& context, Rect bar) {
    TabList& tabs = context.tabs;
    const float height = px(24);
    const float gap = px(4);
    const float room = remaining_width() - height - px(24);
    const float width = std::clamp(room / static_cast<float>(tabs.names.size()) - gap, px(30), px(190));
    const bool closable = width >= px(70);
    ImVec2 at{ImGui::GetCursorScreenPos().x + px(12), static_cast<float>(bar.centre().y) - height / 2};
    for (std::size_t index = 0; index < tabs.names.size(); ++index, at.x += width + gap) {
        const bool front = index == tabs.front;
        const float name_width = width - (closable ? height : 0);
        ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2{width, height}, front ? tint::hovered : tint::raised,
                                                  px(5));
        if (const auto done = static_cast<float>(tabs.progress[index]); done >= 0)
            ImGui::GetWindowDrawList()->AddRectFilled(at + ImVec2{0, height - px(2)},
                                                      at + ImVec2{std::lerp(px(6), width, done), height}, tint::cool);
        ImGui::SetCursorScreenPos(at);
        if (button({fmt::format("Tab {}", index + 1), tabs.names[index], "Ctrl+Tab, Ctrl+PageDown"},
                   fitted(tabs.names[index], name_width - px(10)),
                   {.size = {name_width, height}, .fill = 0, .ink = front ? tint::accent : tint::quiet}))
            tabs.request = {TabList::Request::show, index};
        ImGui::SetCursorScreenPos(at + ImVec2{name_width, 0});
        if (closable && button({fmt::format("Close tab {}", index + 1), "Close this tab", "Ctrl+W"}, icon::close,
                               {.size = {height, height}, .fill = 0, .ink = tint::faint}))
            tabs.request = {TabList::Request::close, index};
    }
    ImGui::SetCursorScreenPos(at);
    command_button(context, MenuId::new_tab, icon::stamp, {.size = {height, height}, .fill = 0, .ink = tint::quiet},
                   "Add a tab");
}

} // namespace betalife::ui

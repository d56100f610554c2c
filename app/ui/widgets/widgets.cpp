#include "app/ui/widgets/widgets.hpp"

#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/imgui_bridge.hpp"

#include <fmt/core.h>

namespace betalife::ui {
namespace {

/// Lets a text field edit a std::string. Debian builds ImGui's own version, in imgui_stdlib.h, only for libstdc++.
int resize_text(ImGuiInputTextCallbackData* data) {
    auto& edited = *static_cast<std::string*>(data->UserData);
    edited.resize(data->BufTextLen);
    data->Buf = edited.data();
    return 0;
}

bool input_text(const std::string& id, std::string_view hint, std::string& text) {
    return ImGui::InputTextWithHint(id.c_str(), std::string(hint).c_str(), text.data(), text.capacity() + 1,
                                    ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackResize, resize_text,
                                    &text);
}

// ImGui takes text as two pointers, and a string_view's iterators need not be pointers.
const char* start_of(std::string_view words) {
    return words.data();
}

const char* end_of(std::string_view words) {
    return words.data() + words.size();
}

/// An ImGui label that shows nothing, and is the same for the same name.
std::string hidden_id(const Label& label) {
    return "##" + std::to_string(std::hash<std::string_view>{}(label.name));
}

/// The colour, faded if it is drawn in a Disabled scope.
ImU32 shown(ImU32 colour) {
    return ImGui::GetColorU32(colour);
}

void fill_item(ImU32 colour) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), shown(colour),
                                              ImGui::GetStyle().FrameRounding);
}

ImVec2 item_middle_left() {
    return {ImGui::GetItemRectMin().x, (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
}

void show_tooltip(const Label& label) {
    const UsingFace face(Face::regular);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    // Near the window's bottom, the tooltip goes above the control, so that it does not hide the control's neighbours.
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    if (ImGui::GetItemRectMin().y > window.y - px(90)) {
        const float x = ImGui::GetIO().MousePos.x;
        ImGui::SetNextWindowPos({x, window.y - px(94)}, ImGuiCond_Always, {x / window.x, 1});
    }
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(std::min(px(340), window.x - px(40)));
    text(label.help);
    ImGui::PopTextWrapPos();
    if (!label.key.empty()) {
        ImGui::SameLine();
        text(keys_here(label.key), tint::accent);
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

} // namespace

ImTextureID to_image(unsigned gl_texture) {
    // ImTextureID is a pointer or an integer, by ImGui's version, and only this cast makes both.
    return (ImTextureID)std::uintptr_t{gl_texture}; // NOLINT(performance-no-int-to-ptr, modernize-avoid-c-style-cast)
}

ImVec2 to_vec(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Point to_point(ImVec2 vec) {
    return {std::lround(vec.x), std::lround(vec.y)};
}

bool narrow_window() {
    const ImVec2 units = ImGui::GetIO().DisplaySize * (1 / widget_memory().scale);
    return is_narrow(units.x, units.y);
}

std::string keys_here(std::string_view keys) {
    if (widget_memory().desktop->abilities().all_keys)
        return std::string(keys);
    // app/web/site/input.js takes Alt for Ctrl with these. Alt+Tab is the system's.
    constexpr auto browser_keys =
        std::to_array<std::string_view>({"Ctrl+T", "Ctrl+N", "Ctrl+Shift+N", "Ctrl+W", "Ctrl+PageUp", "Ctrl+PageDown"});
    std::string shown;
    while (!keys.empty()) {
        const std::string_view key = keys.substr(0, keys.find(", "));
        keys.remove_prefix(std::min(key.size() + 2, keys.size()));
        if (key.ends_with("+Tab"))
            continue;
        shown += shown.empty() ? "" : ", ";
        shown += std::ranges::count(browser_keys, key) > 0 ? fmt::format("Alt{}", key.substr(4)) : std::string(key);
    }
    return shown;
}

void describe_item(const Label& label) {
    WidgetMemory& memory = widget_memory();
    memory.places[std::string(label.name)] =
        Rect::between(to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax()));
    const ImDrawList* list = ImGui::GetWindowDrawList();
    if (ImGui::GetItemRectMin().y < list->GetClipRectMin().y || ImGui::GetItemRectMax().y > list->GetClipRectMax().y)
        memory.clipped.emplace(label.name);
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        if (memory.hovered == label.name)
            memory.hovered.clear();
    } else if (ImGui::IsAnyItemActive()) {
        memory.hovered = label.name;
        memory.hovered_since = infinity; // after a click, no tooltip until the pointer leaves and returns
    } else if (memory.hovered != label.name) {
        memory.hovered = label.name;
        memory.hovered_since = ImGui::GetTime();
    } else if (ImGui::GetTime() - memory.hovered_since > 0.45 && !label.help.empty()) {
        show_tooltip(label);
    }
}

ImVec2 text_size(std::string_view words) {
    return words.empty() ? ImVec2{0, ImGui::GetFontSize()} : ImGui::CalcTextSize(start_of(words), end_of(words));
}

void text(std::string_view words, ImU32 colour) {
    words = words.empty() ? "" : words;
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(start_of(words), end_of(words));
    ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 colour) {
    const UsingFace face(Face::small);
    ImGui::PushTextWrapPos(0);
    text(words, colour);
    ImGui::PopTextWrapPos();
}

void draw_text(ImVec2 at, ImVec2 anchor, ImU32 colour, std::string_view words) {
    const ImVec2 size = text_size(words);
    const ImVec2 corner{std::round(at.x - size.x * anchor.x), std::round(at.y - size.y * anchor.y)};
    if (!words.empty())
        ImGui::GetWindowDrawList()->AddText(corner, shown(colour), start_of(words), end_of(words));
}

std::string fitted(std::string_view words, float width) {
    words = words.substr(0, words.find('\n'));
    if (text_size(words).x <= width)
        return std::string(words);
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(1.0F, width - text_size("…").x), 0, start_of(words),
                                    end_of(words), &end);
    return std::string(start_of(words), end) + "…";
}

bool hit_area(const Label& label, ImVec2 size) {
    const bool clicked =
        ImGui::InvisibleButton(hidden_id(label).c_str(), {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    describe_item(label);
    return clicked;
}

std::string as_sentence(std::string_view words) {
    return fmt::format("{:c}{}.", std::toupper(words.front()), words.substr(1));
}

bool button(const Label& label, std::string_view caption, ButtonStyle style) {
    const ImVec2 size{style.size.x > 0 ? style.size.x : text_size(caption).x + px(22),
                      style.size.y > 0 ? style.size.y : ImGui::GetFrameHeight()};
    const bool clicked = hit_area(label, size);
    if (text_size(caption).x > size.x)
        widget_memory().overflowing.emplace(label.name);
    fill_item(style.selected ? tint::accent : style.fill);
    if (ImGui::IsItemHovered())
        fill_item(tint::faded(tint::text, ImGui::IsItemActive() ? 0.2F : 0.1F));
    draw_text(ImGui::GetItemRectMin() + size * 0.5F, {0.5F, 0.5F}, style.selected ? tint::on_accent : style.ink,
              caption);
    return clicked;
}

bool checkbox(const Label& label, bool checked) {
    const float side = px(18);
    const bool clicked = hit_area(label, {side + px(9) + text_size(label.name).x, px(22)});
    const ImVec2 left = item_middle_left();
    const ImU32 fill = checked ? tint::accent : (ImGui::IsItemHovered() ? tint::hovered : tint::control);
    ImGui::GetWindowDrawList()->AddRectFilled(left - ImVec2{0, side / 2}, left + ImVec2{side, side / 2}, shown(fill),
                                              px(4));
    draw_text(left + ImVec2{side + px(9), 0}, {0, 0.5F}, tint::text, label.name);
    const UsingFace face(Face::small);
    if (checked)
        draw_text(left + ImVec2{side / 2, 0}, {0.5F, 0.5F}, tint::on_accent, icon::tick);
    return clicked;
}

bool menu_item(const Label& label, bool checked, bool enabled) {
    const bool chosen = ImGui::MenuItem(std::string(label.name).c_str(),
                                        narrow_window() ? "" : keys_here(label.key).c_str(), checked, enabled);
    describe_item({label.name, label.help});
    return chosen;
}

bool list_item(const Label& label, std::string_view caption, bool selected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = remaining_width();
    const bool chosen = ImGui::Selectable(hidden_id(label).c_str(), selected);
    describe_item(label);
    draw_text(corner, {0, 0}, selected ? tint::accent : tint::text, fitted(caption, width));
    return chosen;
}

std::optional<std::size_t> dropdown(const Label& label, std::span<const Label> choices, std::string_view current,
                                    float width) {
    std::optional<std::size_t> chosen;
    if (!begin_dropdown(label, current, width))
        return chosen;
    for (std::size_t index = 0; index < choices.size(); ++index)
        chosen = list_item(choices[index], choices[index].name, choices[index].name == current) ? index : chosen;
    ImGui::EndCombo();
    return chosen;
}

std::optional<std::size_t> dropdown(const Label& label, std::span<const std::string_view> names,
                                    std::string_view current, float width) {
    std::vector<Label> choices(names.size());
    std::ranges::transform(names, choices.begin(), [](std::string_view name) { return Label{name}; });
    return dropdown(label, choices, current, width);
}

bool section_heading(const Label& label, bool open) {
    const bool clicked = hit_area(label, {remaining_width(), px(18)});
    const UsingFace face(Face::bold);
    draw_text(item_middle_left(), {0, 0.5F}, ImGui::IsItemHovered() ? tint::accent : tint::text, label.name);
    draw_text(item_middle_left() + ImVec2{ImGui::GetItemRectSize().x - px(6), 0}, {0.5F, 0.5F}, tint::quiet,
              open ? icon::opened : icon::closed);
    return clicked;
}

std::optional<int> colour_field(const Label& label, int rgb) {
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(tint::of(Colour::of(rgb)));
    std::array channels = {colour.x, colour.y, colour.z};
    const bool changed =
        ImGui::ColorEdit3(hidden_id(label).c_str(), channels.data(),
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoOptions);
    describe_item(label);
    const auto level = [&](int channel) {
        return static_cast<int>(std::lround(std::clamp(channels.at(channel), 0.0F, 1.0F) * 255));
    };
    return changed ? std::optional(level(0) << 16 | level(1) << 8 | level(2)) : std::nullopt;
}

void row_label(std::string_view name) {
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(name, tint::quiet);
    ImGui::SameLine(left + px(100));
}

float remaining_width() {
    return ImGui::GetContentRegionAvail().x;
}

float shared_width(int count, float gap) {
    return (remaining_width() - gap * static_cast<float>(count - 1)) / static_cast<float>(count);
}

std::optional<std::string> text_field(const Label& label, std::string_view value, float width, std::string_view hint) {
    WidgetMemory& memory = widget_memory();
    const std::string id = hidden_id(label);
    const unsigned key = ImGui::GetID(id.c_str());
    if (memory.rejected.field == key && (memory.rejected.value != value || key_held(input::Key::escape)))
        memory.rejected = {};
    const bool rejected = memory.rejected.field == key;
    std::string typed =
        memory.edited == key ? memory.edited_text : (rejected ? memory.rejected.text : std::string(value));
    ImGui::SetNextItemWidth(width);
    if (input_text(id, hint, typed)) {
        memory.edited = key;
        memory.edited_text = typed;
    }
    describe_item(label);
    if (rejected)
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), tint::alarm,
                                            ImGui::GetStyle().FrameRounding, 0, px(2));
    if (memory.edited != key || ImGui::IsItemActive())
        return std::nullopt;
    memory.edited = 0;
    if (key_held(input::Key::escape))
        return std::nullopt;
    memory.entered = {key, typed, std::string(value)};
    return typed;
}

std::optional<std::string> text_being_typed(std::string_view value) {
    const WidgetMemory& memory = widget_memory();
    if (!ImGui::IsItemActive())
        return std::nullopt;
    return memory.edited != 0 ? memory.edited_text : std::string(value);
}

void text_area(const Label& label, std::string& value, ImVec2 size) {
    ImGui::InputTextMultiline(hidden_id(label).c_str(), value.data(), value.capacity() + 1, size,
                              ImGuiInputTextFlags_CallbackResize, resize_text, &value);
    describe_item(label);
}

std::string fitted_number(double value, float field_width) {
    std::string shown;
    for (int digits = 7; digits > 0; --digits) {
        shown = fmt::format("{:.{}g}", value, digits);
        if (text_size(shown).x <= field_width - 2 * ImGui::GetStyle().FramePadding.x)
            break;
    }
    return shown;
}

bool live_field(const Label& label, std::string& value, float width, std::string_view hint) {
    ImGui::SetNextItemWidth(width);
    input_text(hidden_id(label), hint, value);
    describe_item(label);
    return ImGui::IsItemDeactivated() && key_held(input::Key::enter);
}

std::optional<std::size_t> segmented(const Label& label, std::span<const std::string_view> captions,
                                     std::size_t current) {
    const float width = shared_width(static_cast<int>(captions.size()), px(3));
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < captions.size(); ++index) {
        if (index > 0)
            ImGui::SameLine(0, px(3));
        const std::string name = std::string(label.name) + " " + std::string(captions[index]);
        if (button({name, label.help, label.key}, captions[index], {.size = {width, 0}, .selected = index == current}))
            chosen = index;
    }
    return chosen;
}

bool segments_fit(std::span<const std::string_view> captions) {
    const float room = shared_width(static_cast<int>(captions.size()), px(3)) - px(4);
    return std::ranges::all_of(captions, [&](std::string_view caption) { return text_size(caption).x <= room; });
}

bool begin_dropdown(const Label& label, std::string_view current, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float middle = ImGui::GetFrameHeight() / 2;
    ImDrawList* list = ImGui::GetWindowDrawList();
    const ImU32 ink = shown(tint::text);
    ImGui::SetNextItemWidth(width);
    const bool open =
        ImGui::BeginCombo(hidden_id(label).c_str(), "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    if (!open)
        describe_item(label);
    list->AddText(corner + ImGui::GetStyle().FramePadding, ink, fitted(current, width - px(30)).c_str());
    list->AddText(corner + ImVec2{std::round(width - px(18)), middle - ImGui::GetFontSize() / 2}, shown(tint::quiet),
                  start_of(icon::opened), end_of(icon::opened));
    return open;
}

std::optional<double> slider(const Label& label, double position, float width) {
    hit_area(label, {width, ImGui::GetFrameHeight()});
    const float knob = px(6);
    const ImVec2 left = item_middle_left() + ImVec2{knob, 0};
    const float length = std::max(width - 2 * knob, 1.0F);
    const ImVec2 at = left + ImVec2{length * static_cast<float>(std::clamp(position, 0.0, 1.0)), 0};
    const ImVec2 half{0, px(2)};
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddRectFilled(left - half, left + ImVec2{length, 0} + half, shown(tint::control), px(2));
    list->AddRectFilled(left - half, at + half, shown(tint::accent), px(2));
    list->AddCircleFilled(at, ImGui::IsItemHovered() || ImGui::IsItemActive() ? knob + 1 : knob, shown(tint::text));
    if (!ImGui::IsItemActive())
        return std::nullopt;
    return std::clamp((ImGui::GetIO().MousePos.x - left.x) / length, 0.0F, 1.0F);
}

double value_at(double position, Range range, Scale scale) {
    const bool logarithmic = scale == Scale::logarithmic;
    const double value = value_along(position, range, scale);
    const double steps = std::pow(10, 2 - std::floor(std::log10(logarithmic ? value : (range.high - range.low) * 1.5)));
    // Adding 0.0 turns -0 into 0.
    return std::clamp(std::round(value * steps) / steps + 0.0, range.low, range.high);
}

Pane::Pane(const char* name, Rect area, ImVec2 padding, ImGuiWindowFlags flags, ImVec2 anchor) {
    const bool floating = area.empty();
    ImGui::SetNextWindowPos(to_vec(area.corner()), ImGuiCond_Always, anchor);
    if (!floating)
        ImGui::SetNextWindowSize(to_vec({area.width, area.height}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, floating ? px(8) : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, floating ? 1.0F : 0.0F);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing |
                     (floating ? ImGuiWindowFlags_AlwaysAutoResize : ImGuiWindowFlags_NoBringToFrontOnFocus));
    ImGui::PopStyleVar(3);
}

} // namespace betalife::ui

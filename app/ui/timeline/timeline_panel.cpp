#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/scene/dimensions.hpp"

namespace betalife::ui {
namespace {

void name_field(std::string_view name) {
    ImGui::AlignTextToFramePadding();
    text(name, tint::quiet);
    ImGui::SameLine();
}

/// In a narrow window, the fields of a keyframe or a caption take two rows.
void break_row_if_narrow() {
    if (narrow_window())
        ImGui::NewLine();
}

std::optional<std::string> seconds_field(const Label& label, std::string_view name, Seconds value) {
    name_field(name);
    auto typed = text_field(label, fitted_number(value, px(62)), px(62));
    ImGui::SameLine(0, px(14));
    return typed;
}

std::optional<std::size_t> pick(const Label& label, std::span<const std::string_view> names, std::size_t current) {
    const auto chosen = dropdown(label, names, names[current], px(92));
    ImGui::SameLine(0, px(14));
    return chosen;
}

void key_fields(Context& context, TimelineSelection& selected, const Keyframe& key) {

    const auto edit = [&](const std::function<void(Keyframe&)>& change) {
        context.edit_film([&](Film& film) { film.edit_keys(selected.parameters, key.time, change); });
    };
    if (const auto typed = seconds_field({"Keyframe time", "In seconds from the film's start"}, "At", key.time))
        edit([&](Keyframe& one) { selected.time = one.time = parse_number(*typed, 0, longest_film); });
    for (const std::string& name : selected.parameters) {
        const Track* track = context.scene.film.track(name);
        const bool main_value = name == selected.parameters.back();
        if (track == nullptr || std::ranges::count(track->keys, key.time, &Keyframe::time) == 0 ||
            (!main_value && ImGui::GetWindowWidth() < px(860)))
            continue;
        const Parameter& parameter = declaration(context.rule(), parameter_named(context.rule(), name));
        const double value = track->at(key.time, parameter);
        const bool number = parameter.numeric();
        name_field(main_value ? parameter.label : parameter.name);
        if (const auto typed = text_field({main_value ? "Keyframe value" : "Keyframe " + name, parameter.expectation()},
                                          number ? fitted_number(value, px(84)) : parameter.text(value), px(84)))
            context.edit_film([&](Film& film) { film.key(parameter.name, key.time, parameter.parse(*typed)); });
        ImGui::SameLine(0, px(14));
    }
    break_row_if_narrow();
    name_field("Easing");
    if (const auto easing = pick({"Easing", "How it sets off for the next keyframe, and arrives"}, easing_names,
                                 static_cast<std::size_t>(key.easing)))
        edit([&](Keyframe& one) { one.easing = static_cast<Easing>(*easing); });
}

/// A button that opens the caption's font, size and colour.
void style_fields(Context& context, std::size_t index) {
    static const Parameter size{"size", "Size", "As a multiple of the usual one", Scale::logarithmic, {0.25, 4}};
    const Caption& caption = context.scene.film.captions[index];
    if (button({"Caption style", "Its font, size and colour"}, "Style"))
        ImGui::OpenPopup("caption style");
    ImGui::SameLine(0, px(14));
    ImGui::SetNextWindowPos(ImGui::GetItemRectMin() + ImVec2{px(90), -px(6)}, ImGuiCond_Appearing, {1, 1});
    ImGui::SetNextWindowContentSize({px(320), 0});
    if (narrow_window())
        ImGui::SetNextWindowPos({px(6), ImGui::GetItemRectMin().y - px(6)}, ImGuiCond_Appearing, {0, 1});
    if (!ImGui::BeginPopup("caption style"))
        return;
    row_label("Font");
    if (const auto font = font_dropdown("Caption font", caption.font, remaining_width()))
        context.edit_film([&](Film& film) { film.captions[index].font = *font; });
    if (const auto changed = number_row(context, size, caption.size))
        context.edit_film([&](Film& film) { film.captions[index].size = *changed; });
    row_label("Colour");
    if (const auto colour = colour_field({"Caption colour", "Dark letters get a light plate"}, caption.colour))
        context.edit_film([&](Film& film) { film.captions[index].colour = *colour; });
    ImGui::SameLine();
    if (const auto typed = text_field({"Caption colour value", "Such as #ffcc00"},
                                      fmt::format("#{:06x}", caption.colour), remaining_width()))
        context.edit_film([&](Film& film) { film.captions[index].set("colour", *typed); });
    ImGui::EndPopup();
}

void caption_fields(Context& context, TimelineSelection& selected, std::size_t index, TextPreview& preview) {
    const Caption& caption = context.scene.film.captions[index];
    if (selected.wants_focus)
        ImGui::SetKeyboardFocusHere();
    selected.wants_focus = false;
    if (const auto typed = text_field({"Caption text", "Any words; long ones wrap"}, caption.text,
                                      std::max(px(80), remaining_width() - px(narrow_window() ? 124 : 486))))
        context.edit_film([&](Film& film) { film.captions[index].text = checked_caption(*typed); });
    if (const auto words = text_being_typed(caption.text);
        words && std::ranges::any_of(*words, [](char byte) { return (byte & 0x80) != 0; })) {
        const Point above = to_point(ImGui::GetItemRectMin() - ImVec2{0, px(6)});
        const Pane pane("caption preview", Rect::at(above, {}), {px(10), px(6)}, ImGuiWindowFlags_NoInputs, {0, 1});
        preview.draw(*words, caption.font, px(520));
    }
    ImGui::SameLine(0, px(14));
    if (const auto typed = seconds_field({"Caption start", "In seconds"}, "From", caption.from))
        context.edit_film([&](Film& film) {
            film.captions[index].from = parse_number(*typed, 0, std::min(caption.to - 0.01, longest_film));
        });
    break_row_if_narrow();
    if (const auto typed = seconds_field({"Caption end", "In seconds"}, "to",
                                         caption.to == infinity ? context.scene.film.length() : caption.to))
        context.edit_film(
            [&](Film& film) { film.captions[index].to = parse_number(*typed, caption.from + 0.01, longest_film); });
    if (const auto place = pick({"Caption place", "Where it stands; in the centre it is a title"}, Caption::place_names,
                                static_cast<std::size_t>(caption.place)))
        context.edit_film([&](Film& film) { film.captions[index].place = static_cast<Caption::Place>(*place); });
    style_fields(context, index);
}

/// False if nothing is selected, or what was selected is gone.
bool selection_fields(Context& context, TimelineSelection& selected, TextPreview& preview) {

    if (selected.caption && *selected.caption < context.scene.film.captions.size()) {
        caption_fields(context, selected, *selected.caption, preview);
        return true;
    }
    for (const Lane& lane : lanes_of(context.scene)) {
        const auto key = std::ranges::find(lane.keys, selected.time, &Keyframe::time);
        if (lane.parameters == selected.parameters && key != lane.keys.end()) {
            key_fields(context, selected, *key);
            return true;
        }
    }
    return false;
}

} // namespace

void Timeline::draw_tools(Context& context) {
    const Scene& scene = context.scene;
    const bool roomy = remaining_width() > px(700);
    if (!narrow_window())
        name_field(roomy ? "Keyframe" : "Key");
    if (const Parameter& first = scene.run.rule->parameters().front();
        button({fmt::format("Key {}", first.label), "Give it a keyframe at the playhead"}, first.label))
        add_keyframes(context, {std::string(first.name)});
    ImGui::SameLine(0, px(4));
    command_button(context, MenuId::key_the_camera, "Camera");
    ImGui::SameLine(0, px(4));
    if (begin_dropdown({"Key another", "Give any other parameter a keyframe at the playhead"}, "Other",
                       px(roomy ? 150 : 76))) {
        for (const ParameterId id : parameter_ids(*scene.run.rule)) {
            const Parameter& parameter = declaration(*scene.run.rule, id);
            const bool useful = id.group == Group::view ? scene.presentation.view.uses(parameter.name)
                                                        : id.group != Group::camera && id != step_power_id &&
                                                              (id != speed_id || !scene.film.take);
            if (useful && suits_dimensions(*scene.run.rule, scene.presentation.view, parameter.name) &&
                list_item({fmt::format("Key {}", parameter.name), parameter.help}, parameter.label))
                add_keyframes(context, {std::string(parameter.name)});
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, px(narrow_window() ? 4 : 14));
    if (button({"Add caption", "Put words over the picture, from the playhead on"},
               roomy ? "Add a caption" : "Caption"))
        add_caption(context);
    ImGui::SameLine(0, px(14));
    if (roomy) {
        if (const auto typed =
                seconds_field({"Film length", "The film's length in seconds"}, "Seconds", scene.film.length()))
            context.edit_film([&](Film& film) { film.settings.set("seconds", *typed); });
    }
    if (narrow_window()) { // the transport bar has a button to close it
        ImGui::SameLine(0, px(4));
        command_button(context, MenuId::export_the_film, "Export",
                       {.size = {remaining_width(), 0}, .fill = tint::accent, .ink = tint::on_accent});
        return;
    }
    ImGui::SameLine(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - px(122)));
    command_button(context, MenuId::export_the_film, "Export",
                   {.size = {px(76), 0}, .fill = tint::accent, .ink = tint::on_accent});
    ImGui::SameLine(0, px(4));
    if (button({"Close the timeline", "Back to the live run; the film is kept", "Ctrl+T"}, icon::close,
               {.size = {px(28), 0}, .fill = 0}))
        context.emit(action::ShowTimeline{false});
}

void Timeline::draw(Context& context, Rect area, Seconds playhead) {
    const Pane pane("timeline", area, {px(14), px(8)},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_tools(context);
    draw_lanes(context, static_cast<float>(area.height) - px(narrow_window() ? 114 : 82), playhead);
    ImGui::Spacing();
    if (selection_fields(context, selected_, preview_)) {
        if (button({"Remove", "Take it off the timeline", "Delete"}, icon::bin, {.size = {px(32), 0}}))
            remove_selected(context);
        return;
    }
    const VideoFormat format = context.scene.film.settings.encoding.format;
    ImGui::AlignTextToFramePadding();
    paragraph(fmt::format("{} at {} fps, from generation {}.{}", size_text(format.size), frame_rate_text(format.fps),
                          with_thousands(context.status.film_start),
                          context.scene.run.resumed && playhead == 0 ? " Reset makes the film start where the run did."
                                                                     : ""));
}

} // namespace betalife::ui

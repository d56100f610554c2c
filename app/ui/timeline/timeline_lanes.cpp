#include "app/ui/shell/context.hpp"
#include "app/ui/timeline/ruler.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace betalife::ui {
namespace {

using Grip = TimelineSelection::Grip;

float row_pitch() {
    return px(20) + px(3);
}

/// Draws a lane's name, its present value and its background, makes it one ImGui item, and returns the y of the middle
/// of its first row.
float begin_row(const Ruler& ruler, const Label& label, std::string_view name, std::string_view value = "",
                Coord rows = 1) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float middle = corner.y + px(10);
    const float room = ruler.left - corner.x - px(14);
    const std::string shown = fitted(value, room * 0.65F);
    draw_text({corner.x, middle}, {0, 0.5F}, tint::quiet, fitted(name, room - text_size(shown).x - px(4)));
    draw_text({corner.x + room, middle}, {1, 0.5F}, tint::text, shown);
    ImGui::SetCursorScreenPos({ruler.left - px(8), corner.y});
    hit_area(label, {ruler.right - ruler.left + px(16), static_cast<float>(rows) * row_pitch() - px(3)});
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), tint::well, px(4));
    return middle;
}

/// A lane's value at a time, such as "24", or "3, -5 ×12" for the camera.
std::string lane_value(const Context& context, const Lane& lane, Seconds time) {
    const auto value_of = [&](const std::string& name) {
        const Track* track = context.scene.film.track(name);
        return track != nullptr ? track->at(time, declaration(context.rule(), parameter_named(context.rule(), name)))
                                : context.value(name);
    };
    if (lane.parameters.size() > 1)
        return fmt::format("{}, {} ×{:.3g}", std::llround(value_of("x")), std::llround(value_of("y")),
                           value_of("zoom"));
    const Parameter& parameter = declaration(context.rule(), parameter_named(context.rule(), lane.parameters.front()));
    const double value = value_of(lane.parameters.front());
    return parameter.numeric() ? parameter.brief(value) : parameter.text(value);
}

void time_row(Context& context, const Ruler& ruler, Seconds playhead) {
    const float middle = begin_row(ruler, {"Playhead", "Drag to scrub through the film", "Comma, Full stop"},
                                   fmt::format("{:.2f} s", playhead));
    if (const Seconds time = ruler.snapped(ruler.pointed(), {});
        ImGui::IsItemActive() && (time != playhead || context.status.running))
        context.emit(action::Scrub{time});
    const Seconds step = ruler.mark_step();
    for (int mark = 0; mark * step <= ruler.length; ++mark) {
        const float x = ruler.x_of(mark * step);
        ImGui::GetWindowDrawList()->AddLine({x, middle + px(2)}, {x, middle + px(10)}, tint::faint);
        if (x + px(28) < ruler.right)
            draw_text({x + px(4), middle}, {0, 0.5F}, tint::quiet, fmt::format("{:g}", mark * step));
    }
}

void drag_key(Context& context, TimelineSelection& selected, const Lane& lane, const Ruler& ruler) {

    if (ImGui::IsItemActivated()) {
        const auto held = std::ranges::min_element(
            lane.keys, {}, [&](const Keyframe& key) { return std::abs(key.time - ruler.pointed()); });
        selected = ruler.near(held->time) ? TimelineSelection{lane.parameters, held->time, {}, Grip::whole}
                                          : TimelineSelection{};
        selected.snapping = !ImGui::GetIO().KeyShift;
        context.emit(action::Scrub{selected.anything() ? selected.time : ruler.pointed()});
    } else if (ImGui::IsItemActive() && selected.grip == Grip::none) {
        context.emit(action::Scrub{ruler.pointed()});
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        const Seconds time = ruler.snapped(ruler.pointed(), selected);
        // A dragged keyframe passes over another, and never takes its place.
        if (std::ranges::any_of(lane.keys, [&](const Keyframe& key) { return std::abs(key.time - time) < 1e-6; }))
            return;
        context.edit_film([&](Film& film) {
            film.settings.seconds = film.length();
            film.edit_keys(selected.parameters, selected.time, [&](Keyframe& key) { key.time = time; });
        });
        selected.time = time;
        context.emit(action::Scrub{time});
    }
}

void key_row(Context& context, TimelineSelection& selected, const Lane& lane, const Ruler& ruler) {
    const float y = begin_row(
        ruler,
        {lane.label + " keyframes",
         "Drag a keyframe to move it; with Shift it does not snap. Changing its control sets one at the playhead"},
        lane.label, lane_value(context, lane, context.status.playhead.value_or(0)));
    drag_key(context, selected, lane, ruler);
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (std::size_t index = 1; index < lane.keys.size(); ++index) {
        const Keyframe& from = lane.keys[index - 1];
        list->AddLine({ruler.x_of(from.time), y}, {ruler.x_of(lane.keys[index].time), y},
                      from.easing == Easing::hold ? tint::rule : tint::faint, px(2));
    }
    float written_to = 0;
    for (std::size_t index = 0; index < lane.keys.size(); ++index) {
        // A keyframe's value stands on its right or, at the end of the film, on its left, if there is room.
        const float x = ruler.x_of(lane.keys[index].time);
        const std::string value = lane_value(context, lane, lane.keys[index].time);
        const float width = text_size(value).x + px(8);
        const float limit = index + 1 < lane.keys.size() ? ruler.x_of(lane.keys[index + 1].time) - px(8) : ruler.right;
        const float from = x + px(8) + width <= limit ? x + px(8) : x - px(8) - width;
        if (from >= std::max(written_to, ruler.left)) {
            list->AddRectFilled({from, y - px(8)}, {from + width, y + px(8)}, tint::well);
            draw_text({from + px(4), y}, {0, 0.5F}, tint::quiet, value);
        }
        written_to = std::max(x + px(8), from + width);
    }
    for (const Keyframe& key : lane.keys) {
        const bool chosen = selected.parameters == lane.parameters && selected.time == key.time;
        list->AddNgonFilled({ruler.x_of(key.time) + 0.5F, y + 0.5F}, px(chosen ? 8 : 7),
                            chosen ? tint::accent : tint::text, 4);
    }
}

void drag_caption(Context& context, TimelineSelection& selected, const Ruler& ruler, std::span<const Coord> rows) {

    const std::vector<Caption>& captions = context.scene.film.captions;
    const Seconds time = ruler.pointed();
    if (ImGui::IsItemActivated()) {
        selected = {};
        const auto row = static_cast<Coord>((ImGui::GetIO().MousePos.y - ImGui::GetItemRectMin().y) / row_pitch());
        for (std::size_t index = 0; index < captions.size(); ++index) {
            const Caption& one = captions[index];
            const Grip grip = ruler.near(one.to) ? Grip::end : (ruler.near(one.from) ? Grip::start : Grip::whole);
            if (rows[index] == row && (grip != Grip::whole || (time > one.from && time < one.to)))
                selected = {
                    .caption = index, .grip = grip, .held_at = time - one.from, .snapping = !ImGui::GetIO().KeyShift};
        }
        context.emit(action::Scrub{time});
    }
    if (!selected.caption || *selected.caption >= captions.size() || !ImGui::IsItemActive() ||
        !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)))
        return;
    context.edit_film([&, index = *selected.caption](Film& film) {
        constexpr Seconds shortest = 0.2;
        film.settings.seconds = film.length();
        Caption& one = film.captions[index];
        const Seconds length = std::max(shortest, std::min(one.to, ruler.length) - one.from);
        if (selected.grip == Grip::whole) { // either end may snap
            const Seconds from = time - selected.held_at;
            const Seconds by_start = ruler.snapped(from, selected);
            one.from =
                std::max(0.0, std::min(by_start != from ? by_start : ruler.snapped(from + length, selected) - length,
                                       ruler.length - length));
            one.to = one.from + length;
        } else if (selected.grip == Grip::start) {
            one.from = std::max(0.0, std::min(ruler.snapped(time, selected), one.to - shortest));
        } else {
            one.to = std::max(ruler.snapped(time, selected), one.from + shortest);
        }
    });
}

void caption_row(Context& context, TimelineSelection& selected, const Ruler& ruler, TextImages& images) {
    images.trim();
    const std::vector<Caption>& captions = context.scene.film.captions;
    const std::vector<Coord> rows = caption_rows(captions);
    const float top =
        begin_row(ruler, {"Captions", "Drag a caption to move it, or one of its ends; with Shift it does not snap"},
                  "Captions", "", 1 + std::ranges::max(rows));
    drag_caption(context, selected, ruler, rows);
    for (std::size_t index = 0; index < captions.size(); ++index) {
        const float y = top + static_cast<float>(rows[index]) * row_pitch();
        const float from = ruler.x_of(captions[index].from);
        const float to = std::max(ruler.x_of(captions[index].to), from + 2);
        const bool chosen = selected.caption == index;
        ImGui::GetWindowDrawList()->AddRectFilled({from, y - px(9)}, {to - 1, y + px(9)},
                                                  chosen ? tint::accent : tint::hovered, px(4));
        if (to - from > px(28))
            images.draw(captions[index].text, to_point({from + px(6), y}), std::lround(to - from - px(12)),
                        chosen ? tint::on_accent : tint::text);
    }
}

void take_row(Context& context, const Take& take, const Ruler& ruler) {
    const float y = begin_row(ruler, {"Take", "What was done during the recording"}, "Live take");
    if (ImGui::IsItemActive())
        context.emit(action::Scrub{ruler.pointed()});
    float last = -1;
    for (const auto& stamped : take.commands.entries()) {
        const float x = ruler.x_of(std::max(stamped->time, 0.0));
        if (x != last)
            ImGui::GetWindowDrawList()->AddRectFilled({x - 1, y - px(5)}, {x + 1, y + px(5)}, tint::cool);
        last = x;
    }
}

void sound_row(Context& context, const Ruler& ruler) {
    const std::string name = std::filesystem::path(ruler.film.settings.audio).filename().string();
    const Waveform* waveform = context.sound.waveform();
    const float y = begin_row(
        ruler, {waveform != nullptr ? "Waveform" : "Sound", "The sound track; it is heard in the exported video"},
        "Sound", name);
    if (ImGui::IsItemActive())
        context.emit(action::Scrub{ruler.pointed()});
    if (waveform == nullptr)
        return;
    const std::span<const float> peaks = waveform->peaks;
    const auto columns = static_cast<std::size_t>(ruler.right - ruler.left);
    const double per_column = ruler.length * Waveform::peaks_per_second / static_cast<double>(columns);
    for (std::size_t column = 0; column < columns; ++column) {
        const auto first = static_cast<std::size_t>(static_cast<double>(column) * per_column);
        if (first >= peaks.size())
            break;
        const float level = std::ranges::max(
            peaks.subspan(first, std::min(static_cast<std::size_t>(std::ceil(per_column)), peaks.size() - first)));
        const float x = ruler.left + static_cast<float>(column);
        const float reach = std::max(0.5F, level * px(9));
        ImGui::GetWindowDrawList()->AddRectFilled({x, y - reach}, {x + 1, y + reach}, tint::faded(tint::good, 0.75F));
    }
}

} // namespace

void Timeline::draw_lanes(Context& context, float height, Seconds playhead) {
    const Film& film = context.scene.film;
    const UsingFace face(Face::small);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float left = corner.x + px(remaining_width() > px(700) ? 164 : 110);
    const Ruler ruler{left, std::max(corner.x + remaining_width() - px(22), left + 1), film};
    const auto draw_playhead = [&] {
        const float x = ruler.x_of(playhead);
        ImGui::GetWindowDrawList()->AddRectFilled({x - 1, corner.y}, {x + 1, corner.y + height},
                                                  tint::faded(tint::cool, 0.9F));
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
    time_row(context, ruler, playhead);
    draw_playhead();
    ImGui::BeginChild("lanes", {0, height - px(23)});
    if (film.take)
        take_row(context, *film.take, ruler);
    for (const Lane& lane : lanes_of(context.scene))
        key_row(context, selected_, lane, ruler);
    if (!film.captions.empty())
        caption_row(context, selected_, ruler, caption_images_);
    if (!film.settings.audio.empty())
        sound_row(context, ruler);
    if (!film.scripted())
        draw_text({(ruler.left + ruler.right) / 2, corner.y + height / 2 + px(film.settings.audio.empty() ? 8 : 22)},
                  {0.5F, 0.5F}, tint::quiet, "Add a keyframe, move the playhead, and then move β or the camera.");
    draw_playhead();
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

} // namespace betalife::ui

#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace betalife::ui {
namespace {

using Grip = TimelineSelection::Grip;

/// Maps times in the film to positions across the panel.
struct Ruler {
    float left;
    float right;
    Seconds length;
    double fps;

    [[nodiscard]] float x_of(Seconds time) const {
        return std::round(std::lerp(left, right, static_cast<float>(std::min(time / length, 1.0))));
    }
    /// The time of the frame under the pointer.
    [[nodiscard]] Seconds pointed() const {
        const double along = std::clamp((ImGui::GetIO().MousePos.x - left) / (right - left), 0.0F, 1.0F);
        return std::round(along * length * fps) / fps;
    }
    [[nodiscard]] bool near(Seconds time) const { return std::abs(ImGui::GetIO().MousePos.x - x_of(time)) <= px(7); }
};

/// Draws a row's name and background, makes it one ImGui item, and returns the y of its middle.
float begin_row(const Ruler& ruler, const Label& label, std::string_view name) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float middle = corner.y + px(10);
    draw_text({corner.x, middle}, {0, 0.5F}, tint::quiet, fitted(name, ruler.left - corner.x - px(12)));
    ImGui::SetCursorScreenPos({ruler.left - px(8), corner.y});
    hit_area(label, {ruler.right - ruler.left + px(16), px(20)});
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), tint::well, px(4));
    return middle;
}

void time_row(Context& context, const Ruler& ruler, Seconds playhead) {
    const float middle = begin_row(ruler, {"Playhead", "Drag to scrub through the film", "Comma, Full stop"},
                                   fmt::format("{:.2f} s", playhead));
    if (ImGui::IsItemActive() && (ruler.pointed() != playhead || context.status.running))
        context.emit(action::Scrub{ruler.pointed()});
    const double least = ruler.length * px(56) / std::max(ruler.right - ruler.left, 1.0F);
    double step = std::pow(10, std::floor(std::log10(least)));
    step *= step * 2 >= least ? 2 : (step * 5 >= least ? 5 : 10);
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
        context.emit(action::Scrub{selected.anything() ? selected.time : ruler.pointed()});
    } else if (ImGui::IsItemActive() && selected.grip == Grip::none) {
        context.emit(action::Scrub{ruler.pointed()});
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        const Seconds time = ruler.pointed();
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
        ruler, {lane.label + " keyframes", "Drag a keyframe to move it. Changing its control sets one at the playhead"},
        lane.label);
    drag_key(context, selected, lane, ruler);
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (std::size_t index = 1; index < lane.keys.size(); ++index) {
        const Keyframe& from = lane.keys[index - 1];
        list->AddLine({ruler.x_of(from.time), y}, {ruler.x_of(lane.keys[index].time), y},
                      from.easing == Easing::hold ? tint::rule : tint::faint, px(2));
    }
    for (const Keyframe& key : lane.keys) {
        const bool chosen = selected.parameters == lane.parameters && selected.time == key.time;
        list->AddNgonFilled({ruler.x_of(key.time) + 0.5F, y + 0.5F}, px(chosen ? 8 : 7),
                            chosen ? tint::accent : tint::text, 4);
    }
}

void drag_caption(Context& context, TimelineSelection& selected, const Ruler& ruler) {

    const std::vector<Caption>& captions = context.scene.film.captions;
    const Seconds time = ruler.pointed();
    if (ImGui::IsItemActivated()) {
        selected = {};
        for (std::size_t index = 0; index < captions.size(); ++index) {
            const Caption& one = captions[index];
            const Grip grip = ruler.near(one.to) ? Grip::end : (ruler.near(one.from) ? Grip::start : Grip::whole);
            if (grip != Grip::whole || (time > one.from && time < one.to))
                selected = {.caption = index, .grip = grip, .held_at = time - one.from};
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
        if (selected.grip != Grip::end)
            one.from =
                std::max(0.0, selected.grip == Grip::whole ? std::min(time - selected.held_at, ruler.length - length)
                                                           : std::min(time, one.to - shortest));
        if (selected.grip != Grip::start)
            one.to = selected.grip == Grip::whole ? one.from + length : std::max(time, one.from + shortest);
    });
}

void caption_row(Context& context, TimelineSelection& selected, const Ruler& ruler) {
    const float y = begin_row(ruler, {"Captions", "Drag a caption to move it, or one of its ends"}, "Captions");
    drag_caption(context, selected, ruler);
    const std::vector<Caption>& captions = context.scene.film.captions;
    for (std::size_t index = 0; index < captions.size(); ++index) {
        const float from = ruler.x_of(captions[index].from);
        const float to = std::max(ruler.x_of(captions[index].to), from + 2);
        const bool chosen = selected.caption == index;
        ImGui::GetWindowDrawList()->AddRectFilled({from, y - px(9)}, {to - 1, y + px(9)},
                                                  chosen ? tint::accent : tint::hovered, px(4));
        const std::string_view words = captions[index].text;
        if (to - from > px(28))
            draw_text({from + px(6), y}, {0, 0.5F}, chosen ? tint::on_accent : tint::text,
                      fitted(words.substr(0, words.find('\n')), to - from - px(12)));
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

} // namespace

void Timeline::draw_lanes(Context& context, float height, Seconds playhead) {
    const Film& film = context.scene.film;
    const UsingFace face(Face::small);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float left = corner.x + px(92);
    const Ruler ruler{left, std::max(corner.x + remaining_width() - px(22), left + 1), std::max(film.length(), 0.01),
                      film.settings.encoding.format.fps};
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
        caption_row(context, selected_, ruler);
    if (!film.scripted())
        draw_text({(ruler.left + ruler.right) / 2, corner.y + height / 2 + px(8)}, {0.5F, 0.5F}, tint::quiet,
                  "Add a keyframe, move the playhead, and then move β or the camera.");
    draw_playhead();
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

} // namespace betalife::ui

#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::ui {
namespace {

/// Where things lie along the slider: a logarithmic track, then a gap, then the notch of the discrete rule.
struct BetaTrack {
    Range range;
    float left;
    float right;
    float notch;
    float y;

    [[nodiscard]] float x_of(double beta) const {
        if (beta == infinity)
            return notch;
        return std::lerp(left, right,
                         static_cast<float>(std::clamp(position_of(beta, range, Scale::logarithmic), 0.0, 1.0)));
    }

    [[nodiscard]] double beta_at(float x) const {
        if (x > (right + notch) / 2)
            return infinity;
        return value_at(std::clamp((x - left) / (right - left), 0.0F, 1.0F), range, Scale::logarithmic);
    }
};

void draw_track(const BetaTrack& track, const Palette& palette) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const auto colour = [&](float along) {
        return ImGui::GetColorU32(tint::of(palette.at(palette.light() ? 0.8 - 0.7 * along : 0.25 + 0.7 * along)));
    };
    constexpr int pieces = 24;
    const float half = px(4);
    list->AddCircleFilled({track.left, track.y}, half, colour(0));
    list->AddCircleFilled({track.right, track.y}, half, colour(1));
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = static_cast<float>(piece) / pieces;
        const float to = static_cast<float>(piece + 1) / pieces;
        list->AddRectFilledMultiColor({std::lerp(track.left, track.right, from), track.y - half},
                                      {std::lerp(track.left, track.right, to), track.y + half}, colour(from),
                                      colour(to), colour(to), colour(from));
    }
    list->AddRectFilled({track.notch - px(5), track.y - px(5)}, {track.notch + px(5), track.y + px(5)}, colour(1.1F),
                        px(1));
}

/// Names the ranges of β under the track. They were found for Conway's rule, so under any other they are faint.
void draw_landmarks(const BetaTrack& track, double beta, const Melting& melting) {
    const bool apply = melting.landmarks_apply;
    ImDrawList* list = ImGui::GetWindowDrawList();
    const UsingFace face(Face::small);
    float free_from = 0;
    for (const Landmark& landmark : melting.landmarks) {
        const float from = track.x_of(landmark.beta.low);
        const float to = track.x_of(landmark.beta.high);
        const bool inside = beta != infinity && beta >= landmark.beta.low &&
                            (beta < landmark.beta.high || landmark.beta.high == track.range.high);
        const ImU32 ink = !apply ? tint::faint : (inside ? tint::accent : tint::quiet);
        const float y = track.y + px(11);
        const std::array<ImVec2, 4> bracket = {
            {{from + 1, y - px(3)}, {from + 1, y}, {to - 1, y}, {to - 1, y - px(3)}}};
        list->AddPolyline(bracket.data(), 4, ImGui::GetColorU32(inside && apply ? ink : tint::faint), 0, 1.0F);

        const float width = text_size(landmark.name).x;
        const float x = std::max((from + to - width) / 2, free_from);
        if (x + width > track.notch + px(12) || x > to ||
            (narrow_window() && track.right - track.left < px(330) && !inside))
            continue; // a narrow window has no room for all
        free_from = x + width + px(7);
        ImGui::SetCursorScreenPos({x, y + px(3)});
        text(landmark.name, ink);
        describe_item(
            {landmark.name, apply ? std::string(landmark.description)
                                  : fmt::format("Under B3/S23 with the default parameters, {}", landmark.description)});
    }
}

void draw_threshold(const BetaTrack& track, const Sweep& sweep) {
    if (!sweep.threshold)
        return;
    const ImVec2 tip{track.x_of(sweep.threshold->high), track.y - px(6)};
    ImGui::GetWindowDrawList()->AddTriangleFilled(tip, tip + ImVec2{-px(5), -px(8)}, tip + ImVec2{px(5), -px(8)},
                                                  tint::good);
    const UsingFace face(Face::small);
    const std::string figure = fmt::format("{:g}", sweep.threshold->high);
    ImGui::SetCursorScreenPos(tip - ImVec2{text_size(figure).x + px(7), px(19)});
    text(figure, tint::good);
    describe_item({"Sweep threshold", describe(sweep)});
}

void draw_knob(const BetaTrack& track, double beta, bool lit) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const ImVec2 at{track.x_of(beta), track.y};
    list->AddCircleFilled(at, px(lit ? 12 : 11), ImGui::GetColorU32(tint::panel));
    list->AddCircleFilled(at, px(lit ? 10 : 9), ImGui::GetColorU32(tint::text));
}

/// The band that a β map covers, and a ring at its far end that can be dragged.
void draw_map_range(const BetaTrack& track, Range ends) {
    const auto [main_beta, end_beta] = ends;
    const ImVec2 at{track.x_of(end_beta), track.y};
    ImDrawList* list = ImGui::GetWindowDrawList();
    const auto [left, right] = std::minmax({track.x_of(main_beta), at.x});
    list->AddRect({left, track.y - px(7)}, {right, track.y + px(7)}, ImGui::GetColorU32(tint::text), 0, 0, px(1));
    list->AddCircleFilled(at, px(10), ImGui::GetColorU32(tint::panel));
    list->AddCircle(at, px(7), ImGui::GetColorU32(tint::text), 0, px(3));
}

/// That ring's item, which must come before the slider's own to get the pointer first.
void map_end_handle(Context& context, const BetaTrack& track) {
    constexpr ParameterId id{Group::rule, beta_end_index};
    const double end_beta = get_parameter(context.scene, id);
    ImGui::SetCursorScreenPos({track.x_of(end_beta) - px(9), track.y - px(11)});
    hit_area({"End of the β map", fmt::format("β {:.4g}: {}", end_beta, declaration(context.rule(), id).help)},
             {px(18), px(22)});
    if (const double chosen = track.beta_at(std::min(ImGui::GetIO().MousePos.x, track.right));
        ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1) && chosen != end_beta)
        context.command(command::SetParameter{id, chosen});
}

/// For a rule without β: the same slider for its first parameter, with no notch.
void first_parameter_slider(Context& context, float width, float height) {
    constexpr ParameterId id{Group::rule, 0};
    const Parameter& parameter = declaration(context.rule(), id);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float field = px(72);
    const float length = width - field - px(16);
    const double value = get_parameter(context.scene, id);
    ImGui::SetCursorScreenPos({corner.x, std::round(corner.y + height / 2 - px(6))});
    if (const auto position = slider({"First parameter", parameter.help},
                                     position_of(value, parameter.slider_range(), parameter.scale), length)) {
        if (const double chosen = parameter.snapped(value_at(*position, parameter.slider_range(), parameter.scale));
            chosen != value)
            context.command(command::SetParameter{id, chosen});
    }
    ImGui::SetCursorScreenPos(
        {corner.x + width - field, std::round(corner.y + (height - ImGui::GetFrameHeight()) / 2)});
    parameter_field(context, id, {"First parameter's value", parameter.expectation()}, field);
    const UsingFace face(Face::small);
    const ImVec2 words{corner.x + px(6), corner.y + height / 2 - px(20)};
    const float name_width = text_size(parameter.label).x + px(10);
    draw_text(words, {0, 0}, tint::accent, parameter.label);
    draw_text(words + ImVec2{name_width, 0}, {0, 0}, tint::quiet, fitted(parameter.help, length - name_width));
}

} // namespace

void beta_slider(Context& context, float width, float height) {
    const std::optional<Melting> melting = context.rule().melting();
    if (!melting) {
        first_parameter_slider(context, width, height);
        return;
    }
    constexpr ParameterId id{Group::rule, beta_index};
    const Parameter& parameter = declaration(context.rule(), id);
    const double beta = get_parameter(context.scene, id);
    const std::string_view refusal = melting->refusal;
    const std::string help =
        refusal.empty() ? std::string(parameter.help) : fmt::format("This rule has no continuous form: {}", refusal);
    const Disabled disabled(!refusal.empty());

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float field = px(72);
    const float end = corner.x + width - field - px(34);
    const BetaTrack track{parameter.slider, corner.x + px(10), end - px(46), end - px(12),
                          std::round(corner.y + height / 2 - px(2))};

    const bool mapped = active_beta_map(context.rule()) != nullptr;
    if (mapped)
        map_end_handle(context, track);
    ImGui::SetCursorScreenPos({corner.x, track.y - px(16)});
    hit_area({"β", help}, {end - corner.x, px(28)});
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (const double chosen = track.beta_at(ImGui::GetIO().MousePos.x); ImGui::IsItemActive() && chosen != beta) {
        context.command(command::SetParameter{id, chosen});
        context.preferences.dismiss_hint();
    }
    draw_track(track, context.look().palette());
    draw_landmarks(track, beta, *melting);
    if (context.studies.sweep())
        draw_threshold(track, *context.studies.sweep());
    if (mapped)
        draw_map_range(track, beta_range(context.rule()));
    draw_knob(track, beta, lit);
    {
        const UsingFace face(Face::small);
        draw_text({track.left - px(4), track.y - px(11)}, {0, 1}, beta == infinity ? tint::quiet : tint::text,
                  refusal.empty() ? "continuous" : "");
        draw_text({track.notch + px(10), track.y - px(11)}, {1, 1}, beta == infinity ? tint::text : tint::quiet,
                  "discrete");
    }
    if (!refusal.empty()) {
        const UsingFace face(Face::small);
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
        draw_text({track.left - px(4), track.y - px(11)}, {0, 1}, tint::quiet,
                  fitted(help, track.right - track.left - px(16)));
        ImGui::PopStyleVar();
    }

    const UsingFace face(Face::bold);
    draw_text({end + px(20), corner.y + height / 2}, {0.5F, 0.5F}, tint::accent, "β");
    ImGui::SetCursorScreenPos(
        {corner.x + width - field, std::round(corner.y + (height - ImGui::GetFrameHeight()) / 2)});
    parameter_field(context, id, {"β value", "Type a β up to 10000, or inf for the discrete rule"}, field);
}

} // namespace betalife::ui

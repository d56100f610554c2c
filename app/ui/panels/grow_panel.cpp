#include "app/ui/widgets/parameter_controls.hpp"
#include "app/ui/widgets/text_preview.hpp"
#include "engine/cells/shades.hpp"
#include "engine/formats/registry.hpp"

namespace betalife::ui {
namespace {

using GrowFrom = action::StartGrowing::From;

/// Shrunk if it is larger than `room`. Densities are then doubled, since the brightest parts are only half alive.
Image picture_of_growth(const Growth& growth, const Palette& palette, Size room) {
    ValueGrid shades = std::move(growth.end.read(growth.area).converted(CellType::real()).values());
    const bool shrunk = !room.holds(shades.size());
    if (shrunk)
        shades = resampled(shades, fitted_into(shades.size(), room));
    Image picture(shades.size());
    std::ranges::transform(shades.values(), picture.values().begin(), [&](float shade) {
        const Colour colour = palette.at(std::min(1.0F, shrunk ? 2 * shade : shade));
        return Pixel{colour.red, colour.green, colour.blue, 255};
    });
    return picture;
}

void grown_buttons(Context& context) {
    const ImVec2 size{shared_width(3, ImGui::GetStyle().ItemSpacing.x), 0};
    if (button({"Play the grown start", "Open it, and run until the picture shows"}, "Play",
               {.size = size, .selected = true}))
        context.emit(action::OpenGrown{});
    ImGui::SameLine();
    if (button({"Film the grown start", "Open it on the timeline, as a film that is ready to export"}, "Film",
               {.size = size}))
        context.emit(action::OpenGrown{.as_film = true});
    ImGui::SameLine();
    if (button({"Save the grown start", "As a pattern that Golly can run, or as the film's scene"}, "Save…",
               {.size = size})) {
        std::vector<std::string_view> extensions = writable_extensions();
        extensions.emplace_back(".toml");
        context.file_browser.ask(
            {"Save the grown start",
             [](Context& c, const std::filesystem::path& path) { c.emit(action::SaveGrown{path}); }, extensions,
             "grown.rle"});
    }
}

} // namespace

void GrowPanel::show(Context& context) {
    context.preferences.show_only(Section::grow);
    focus_words_ = wanted_.from == GrowFrom::words;
}

bool GrowPanel::take_dropped(const Context& context, const std::string& path) {
    constexpr auto pictures = std::to_array<std::string_view>({".png", ".jpg", ".jpeg"});
    const std::string extension = lowercase(std::filesystem::path(path).extension().string());
    const bool awaited = wanted_.from == GrowFrom::picture && wanted_.path.empty();
    if (!context.preferences.shows(Section::grow) || (!awaited && std::ranges::count(pictures, extension) == 0))
        return false;
    wanted_.from = GrowFrom::picture;
    wanted_.path = path;
    return true;
}

bool GrowPanel::target_rows(Context& context) {
    static constexpr auto kinds = std::to_array<std::string_view>({"Words", "Picture", "Drawing"});
    if (const auto chosen =
            segmented({"What to grow", "Words that you type, a picture's file, or the cells of the open world"}, kinds,
                      static_cast<std::size_t>(wanted_.from)))
        wanted_.from = static_cast<GrowFrom>(*chosen);
    if (wanted_.from == GrowFrom::words) {
        if (std::exchange(focus_words_, false))
            ImGui::SetKeyboardFocusHere();
        const bool entered = live_field({"Words to grow", "In any script; a few words show best"}, wanted_.words,
                                        remaining_width(), "Type a word");
        row_label("Font");
        wanted_.font = font_dropdown("Font to grow", wanted_.font, remaining_width()).value_or(wanted_.font);
        return entered;
    }
    if (wanted_.from == GrowFrom::drawing) {
        paragraph("The world's cells as they are now. Broad strokes show best.");
        return false;
    }
    const std::string name = wanted_.path.empty() ? "Choose a picture, or drop one…"
                                                  : std::filesystem::path(wanted_.path).filename().string();
    if (button({"Picture to grow", "A logo, a photograph or any pattern. You can also drop it on the window"},
               fitted(name, remaining_width() - px(16)), {.size = {remaining_width(), 0}}))
        context.file_browser.ask({"Choose a picture to grow", [](Context& c, const std::filesystem::path& path) {
                                      c.grow_panel.wanted_.path = path.string();
                                  }});
    wanted_.invert ^= checkbox({"Invert", "Swap the picture's live and dead shades"}, wanted_.invert);
    return false;
}

void GrowPanel::plan_rows(Context& context) {
    static constexpr auto goals = std::to_array<Label>({
        {"From noise", "The start hides the picture, which appears for a moment"},
        {"Exact", "Match each cell: find what the pattern could have come from"},
        {"Still life", "The picture stays for ever"},
    });
    static const Parameter generations{.name = "grow_generations",
                                       .label = "Generation",
                                       .help =
                                           "When the picture appears; sooner is sharper, and later is better hidden",
                                       .scale = Scale::logarithmic,
                                       .range = {1, GrowPlan::most_generations},
                                       .slider = {1, 48},
                                       .whole = true};
    static const Parameter seconds{.name = "grow_seconds",
                                   .label = "Seconds",
                                   .help = "How long to search; longer is sharper",
                                   .scale = Scale::logarithmic,
                                   .range = {0.01, 1e5},
                                   .slider = {1, 300}};
    GrowPlan& plan = wanted_.plan;
    row_label("Kind");
    if (const auto chosen = dropdown({"Kind of growth", "What the start should do"}, goals,
                                     goals.at(static_cast<std::size_t>(plan.goal)).name, remaining_width())) {
        const auto goal = static_cast<GrowGoal>(*chosen);
        if (goal != plan.goal) // few patterns can be traced back far
            plan.generations = goal == GrowGoal::exact ? 2 : GrowPlan().generations;
        plan.goal = goal;
    }
    if (plan.goal != GrowGoal::still_life)
        plan.generations =
            static_cast<int>(number_row(context, generations, plan.generations).value_or(plan.generations));
    if (const auto changed = number_row(context, seconds, plan.time.value_or(GrowPlan::usual_time)))
        plan.time = changed;
}

void GrowPanel::preview(const Context& context) {
    const std::shared_ptr<const Grower::Result>& result = context.grower.result();
    const Size room{std::lround(remaining_width()), std::lround(px(180))};
    Look look = context.look();
    look.polarity = result->subject.scene.presentation.look.polarity;
    if (shown_ != result || shown_look_ != look) {
        const Image picture = picture_of_growth(result->growth, look.palette(), room);
        texture_.ensure(picture.size(), gl::rgba8);
        texture_.upload(Rect::of(picture.size()), picture.values().data());
        shown_ = result;
        shown_look_ = look;
    }
    const Coord times =
        std::max<Coord>(1, std::min(room.width / texture_.size().width, room.height / texture_.size().height));
    const Point size{times * texture_.size().width, times * texture_.size().height};
    // The room is kept whatever the picture's shape, so that the buttons stay where they are.
    const float top = ImGui::GetCursorPosY();
    ImGui::SetCursorPos(ImGui::GetCursorPos() + to_vec({(room.width - size.x) / 2, (room.height - size.y) / 2}));
    ImGui::Image(to_image(texture_.id()), to_vec(size));
    describe_item({"Grown picture", "What the best start so far turns into"});
    ImGui::SetCursorPosY(top + static_cast<float>(room.height) + ImGui::GetStyle().ItemSpacing.y);
    paragraph(as_sentence(describe(result->growth, result->goal)), result->final ? tint::good : tint::quiet);
}

void GrowPanel::draw(Context& context) {
    bool start = target_rows(context);
    plan_rows(context);
    const bool searching = context.tasks.status(TaskKind::growing).has_value();
    const bool ready = wanted_.from == GrowFrom::drawing ||
                       !trim(wanted_.from == GrowFrom::words ? wanted_.words : wanted_.path).empty();
    const ButtonStyle wide{.size = {remaining_width(), 0}, .selected = !searching && ready && !context.grower.result()};
    if (searching) {
        if (button({"Stop growing", "Keep the best start so far"}, "Stop", wide))
            context.emit(action::CancelTask{TaskKind::growing});
    } else {
        const Disabled disabled(!ready);
        const std::string rule = rule_to_grow_under(context.scene.run.rule)->notation();
        start |= button({"Start growing", "Search for a start; each search finds another", "Enter"},
                        fitted("Grow under " + rule, wide.size.x - px(16)), wide);
    }
    if (start && ready && !searching) {
        context.emit(wanted_);
        ++wanted_.plan.seed;
    }
    if (!context.grower.result())
        return;
    preview(context);
    const Disabled unfinished(searching || !context.grower.result()->final);
    grown_buttons(context);
    if (!std::exchange(scrolled_to_result_, true))
        ImGui::SetScrollHereY(1);
    if (const std::string_view advice = advice_on(context.grower.result()->growth, context.grower.result()->goal);
        !advice.empty() && context.grower.result()->final)
        paragraph(as_sentence(advice), tint::accent);
}

} // namespace betalife::ui

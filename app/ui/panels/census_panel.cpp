#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/objects/sparse_rule.hpp"
#include "engine/rules/registry.hpp"
#include "engine/views/still.hpp"

namespace betalife::ui {
namespace {

constexpr float census_row_height = 40;

/// Why the button cannot be used, as a sentence; or empty.
std::string why_no_census(const Context& context, bool of_soups) {
    if (const std::string refusal = why_no_objects(*rule_to_count_under(context.rule())); !refusal.empty())
        return as_sentence(refusal);
    if (!of_soups && is_melted(context.rule()))
        return "A melted world has no objects to count. Drag β to the far right, or count soups.";
    return !of_soups && context.status.playhead ? "Close the timeline to count this world." : "";
}

/// In short lines, since ImGui would break a number at its comma.
std::string summary_of(const CensusTaker::Result& result) {
    const Census& census = result.census;
    if (result.ash)
        return fmt::format("From generation {} on:\n{}", with_thousands(result.ash->generation),
                           describe_totals(census));
    return fmt::format("{}, {}: {} soups\n{}{}", census.rule, census.symmetry.name(), with_thousands(census.soups()),
                       census.unsettled > 0 ? with_thousands(census.unsettled) + " did not settle\n" : "",
                       describe_totals(census));
}

} // namespace

void CensusPanel::show(Context& context) {
    context.preferences.show_only(Section::census);
    of_soups_ = false;
    if (why_no_census(context, false).empty())
        context.emit(action::TakeCensus{});
}

GLuint CensusPanel::picture_of(const std::string& apgcode) {
    constexpr Size size{80, 80};
    const auto [found, fresh] = pictures_.try_emplace(apgcode, size, gl::rgba8, gl::Filter::linear);
    if (fresh) {
        const Snapshot cells = apgcode.empty() ? Snapshot() : cells_of_apgcode(apgcode);
        found->second.upload(Rect::of(size), paint_still(cells, palettes().front(), size, 6).values().data());
    }
    return found->second.id();
}

void CensusPanel::soup_rows(Context& context) {
    const auto number_field = [&](const Label& label, auto& value, std::int64_t low, std::int64_t high) {
        row_label(label.name.substr(label.name.find(' ') + 1));
        if (const auto typed = text_field(label, std::to_string(value), remaining_width()))
            context.report_errors([&] { value = saturated(parse_big_int(*typed, low, high)); });
    };
    number_field({"Census Soups", "How many random squares of 16×16 cells to run"}, search_.soups.count, 1,
                 SoupId::most);
    number_field({"Census Seed", "Which random soups"}, search_.soups.first.seed, 0, SoupId::highest_seed);
    row_label("Symmetry");
    if (const auto chosen = dropdown({"Census Symmetry", "By Catagolue's names: C1 is none, C turns, and D mirrors"},
                                     SoupSymmetry::names(), search_.symmetry.name(), remaining_width()))
        search_.symmetry = SoupSymmetry(SoupSymmetry::names()[*chosen]);
}

void CensusPanel::count_button(Context& context) const {
    const ImVec2 size{remaining_width(), 0};
    if (const TaskKind task = of_soups_ ? TaskKind::counting : TaskKind::settling; context.tasks.status(task)) {
        if (button({"Stop counting", "Any soups that have been counted are kept"}, "Stop", {.size = size}))
            context.emit(action::CancelTask{task});
        return;
    }
    const std::string refusal = why_no_census(context, of_soups_);
    const std::string caption =
        of_soups_ ? "Count under " + rule_to_count_under(context.rule())->notation() : "Count what it leaves";
    if (const Disabled disabled(!refusal.empty());
        button({"Count", "Run a copy until only ash and escaping ships are left, and count those"},
               fitted(caption, size.x - px(16)),
               {.size = size, .selected = refusal.empty() && !context.census.result(of_soups_)}))
        context.emit(action::TakeCensus{of_soups_ ? std::optional(search_) : std::nullopt});
    if (!refusal.empty())
        paragraph(refusal);
}

void CensusPanel::row(Context& context, const std::string& apgcode, const Census::Entry& entry) {
    const ImVec2 size{remaining_width(), px(census_row_height)};
    const std::string what =
        apgcode.empty() ? "Too large for an apgcode, or held by the world's edges" : apgcode.substr(0, 200);
    const std::string help = fmt::format("{}{}. Click to {}", what,
                                         entry.beta ? fmt::format(", which dies below β {:.1f}", *entry.beta) : "",
                                         entry.sample ? "open a soup that leaves it" : "see each in the world");
    if (hit_area({"Object " + apgcode, help}, size))
        context.emit(entry.sample ? Action(action::OpenSoup{*entry.sample, apgcode}) : action::ShowObject{apgcode});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered())
        list->AddRectFilled(corner, corner + size, tint::control, px(5));
    list->AddImageRounded(to_image(picture_of(apgcode)), corner, corner + ImVec2{size.y, size.y}, {0, 0}, {1, 1},
                          IM_COL32_WHITE, px(5));
    const auto line = [&](float y, std::string_view left, std::string_view right, ImU32 colour) {
        draw_text(corner + ImVec2{size.y + px(9), px(y)}, {0, 0}, colour,
                  fitted(left, size.x - size.y - text_size(right).x - px(22)));
        draw_text(corner + ImVec2{size.x - px(4), px(y)}, {1, 0}, colour, right);
    };
    line(2, object_label(apgcode), with_thousands(entry.count), tint::text);
    const UsingFace face(Face::small);
    line(21, apgcode.substr(0, 60), entry.beta ? fmt::format("β {:.1f}", *entry.beta) : "", tint::quiet);
}

void CensusPanel::table(Context& context) {
    const Census& census = context.census.result(of_soups_)->census;
    paragraph(summary_of(*context.census.result(of_soups_)), tint::text);
    const auto rows = census.ranked();
    const float pitch = px(census_row_height) + ImGui::GetStyle().ItemSpacing.y;
    if (!rows.empty()) {
        ImGui::BeginChild("objects", {0, pitch * std::min(static_cast<float>(rows.size()), 7.5F)});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows.size()), pitch);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
                row(context, rows[index].first, rows[index].second);
        }
        ImGui::EndChild();
    }
    const bool unsettled = !census.unsettled_samples.empty();
    const ImVec2 size{shared_width(unsettled ? 2 : 1, ImGui::GetStyle().ItemSpacing.x), 0};
    if (button({"Save the census", "As a table, or as a report that can be merged with others"}, "Save…",
               {.size = size})) {
        const auto save = [](Context& c, const std::filesystem::path& path) {
            c.emit(action::SaveCensus{path, c.census_panel.of_soups_});
        };
        context.file_browser.ask({"Save the census", save, {".csv", ".json"}, "census.csv"});
    }
    if (!unsettled)
        return;
    ImGui::SameLine();
    if (button({"Open an unsettled soup", "The first soup that did not settle, such as one with a puffer"},
               "Unsettled soup", {.size = size}))
        context.emit(action::OpenSoup{census.unsettled_samples.front(), std::nullopt});
}

void CensusPanel::draw(Context& context) {
    static constexpr auto subjects = std::to_array<std::string_view>({"This world", "Random soups"});
    if (const auto chosen = segmented({"Census of", "Whose objects to count"}, subjects, of_soups_ ? 1 : 0))
        of_soups_ = *chosen == 1;
    if (of_soups_)
        soup_rows(context);
    count_button(context);
    if (constexpr std::size_t most_pictures = 500; pictures_.size() > most_pictures)
        pictures_.clear(); // before this frame draws any
    if (context.census.result(of_soups_))
        table(context);
}

} // namespace betalife::ui

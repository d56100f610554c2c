#include "app/ui/dialogs/text_dialog.hpp"

#include "app/ui/widgets/parameter_controls.hpp"

namespace betalife::ui {

void TextDialog::draw(Context& context) {
    static const Parameter height{.name = "height",
                                  .label = "Height",
                                  .help = "The height of a line, in cells",
                                  .scale = Scale::logarithmic,
                                  .range = {TextStamp::least_height, TextStamp::most_height},
                                  .slider = {8, 200},
                                  .whole = true};
    const Dialog dialog("text", "Stamp text", 520, shown_);
    if (!dialog)
        return;
    const TextStamp before = stamp_;
    row_label("Words");
    refusal_.focus_field();
    bool confirmed = live_field({"Words to stamp", "In any script"}, stamp_.text, remaining_width());
    row_label("Font");
    stamp_.font = font_dropdown("Stamp font", stamp_.font, remaining_width()).value_or(stamp_.font);
    if (const auto changed = number_row(context, height, static_cast<double>(stamp_.height)))
        stamp_.height = std::lround(*changed);
    preview_.draw(stamp_.text, stamp_.font, remaining_width());
    if (stamp_ != before)
        refusal_.clear();
    refusal_.draw("Then click in the world to place the words.");
    confirmed |=
        dialog.confirm_row({"Stamp the words", "Pick them up, to place with a click"}, "Stamp", "Stamp nothing");
    if (!confirmed)
        return;
    try {
        if (trim(stamp_.text).empty())
            throw InputError("type some words first");
        context.selection.float_pattern(
            context, {.cells = TextStamp{checked_caption(stamp_.text), stamp_.font, stamp_.height}.cells()});
        shown_ = false;
    } catch (const InputError& error) {
        refusal_.set(error);
    }
}

} // namespace betalife::ui

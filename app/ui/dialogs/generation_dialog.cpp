#include "app/ui/dialogs/generation_dialog.hpp"

#include "app/ui/widgets/parameter_controls.hpp"

namespace betalife::ui {

Generation parse_destination(std::string_view text, Generation present) {
    const bool relative = trim(text).starts_with('+') || trim(text).starts_with('-');
    return (relative ? present : 0) + parse_big_int(text, -max_generation, max_generation);
}

void GenerationDialog::draw(Context& context) {
    const Dialog dialog("generation", "Go to generation", 460, shown_);
    if (!dialog)
        return;
    const std::string before = typed_;
    refusal_.focus_field();
    bool confirmed = live_field({"Generation to go to", "A number, a power, or a distance from here"}, typed_,
                                remaining_width(), with_thousands(context.status.generation));
    if (typed_ != before)
        refusal_.clear();
    refusal_.draw("Such as 5000, 1e9 or 2^40. +100 and -100 count from here.");
    confirmed |= dialog.confirm_row({"Go there", "Run or rewind to that generation"}, "Go", "Stay here");
    if (!confirmed)
        return;
    try {
        context.emit(action::GoTo{parse_destination(typed_, context.status.generation)});
        shown_ = false;
    } catch (const InputError& error) {
        refusal_.set(error);
    }
}

} // namespace betalife::ui

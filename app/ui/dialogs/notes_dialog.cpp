#include "app/ui/dialogs/notes_dialog.hpp"

#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/formats/unwrap.hpp"

namespace betalife::ui {

void NotesDialog::draw(Context& context) {
    const Dialog dialog("notes", "Name and comments", 720, shown_);
    if (!dialog)
        return;
    row_label("Name");
    if (ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
    bool confirmed = live_field({"Pattern name", "What the pattern is called"}, notes_.name, remaining_width(),
                                context.scene.run.name);
    row_label("Author");
    confirmed |= live_field({"Pattern author", "Who found or made it"}, notes_.author, remaining_width());
    text("Comments", tint::quiet);
    text_area({"Comments"}, notes_.description,
              {remaining_width(), std::min(px(320), ImGui::GetIO().DisplaySize.y - px(270))});
    paragraph(
        "These are saved in .rle, .rle3, .mc, .cells and .png files, in scenes, and with the scene inside a video.");
    confirmed |= dialog.confirm_row({"Keep the notes", "Keep these changes"}, "OK", "Leave them as they were");
    if (!confirmed)
        return;
    shown_ = false;
    if (notes_ != context.scene.run.notes())
        context.command(command::SetNotes{{to_utf8(trim(notes_.name)), to_utf8(trim(notes_.author)),
                                           to_utf8(notes_.description.substr(0, Notes::most_bytes))}});
}

} // namespace betalife::ui

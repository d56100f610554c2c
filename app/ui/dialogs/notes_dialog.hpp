#pragma once

#include "engine/formats/notes.hpp"

namespace betalife::ui {

struct Context;

/// Shows the pattern's name, author and comments, and lets them be edited.
class NotesDialog {
public:
    void show(Notes notes) {
        notes_ = std::move(notes);
        shown_ = true;
    }
    void draw(Context& context);

private:
    Notes notes_;
    bool shown_ = false;
};

} // namespace betalife::ui

#pragma once

#include "app/gpu/gl/texture.hpp"
#include "app/workspace/studies/grower.hpp"

namespace betalife::ui {

struct Context;

/// What to grow and for how long, and the picture as it sharpens.
class GrowPanel {
public:
    /// Opens the panel alone, ready for typing.
    void show(Context& context);
    void draw(Context& context);
    /// Makes a dropped file the target, if the panel is open and the file is a picture or a picture is awaited.
    bool take_dropped(const Context& context, const std::string& path);

private:
    /// True if Enter was pressed.
    bool target_rows(Context& context);
    void plan_rows(Context& context);
    void preview(const Context& context);

    action::StartGrowing wanted_;
    bool focus_words_ = false;
    /// The side bar is scrolled only to the first picture, so that later nothing moves from under the pointer.
    bool scrolled_to_result_ = false;
    gl::Texture texture_;
    /// What the texture shows, and in which colours.
    std::shared_ptr<const Grower::Result> shown_;
    Look shown_look_;
};

} // namespace betalife::ui

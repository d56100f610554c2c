#pragma once

// What the pointer and the keys do to the camera, in each view. Distances are in heights of the picture.

#include "engine/scene/scene.hpp"

namespace betalife::ui {

struct Context;

/// Eases the camera towards a goal over a few frames, so that zooming and fitting do not jump.
class CameraGlide {
public:
    [[nodiscard]] bool active() const { return goal_.has_value(); }
    /// Where the camera will come to rest.
    [[nodiscard]] Camera goal(const Context& context) const;

    void start(Context& context, const Camera& goal);
    /// Fits the camera to these bounds once the world has them. The world may yet refuse them.
    void fit_when_reshaped(Rect bounds) { asked_bounds_ = bounds; }
    /// Fits the camera to the world once a new soup has replaced this scene. The user may yet keep the scene.
    void fit_when_replaced(std::uint64_t scene_id) { replaced_id_ = scene_id; }
    void cancel() {
        goal_.reset();
        replaced_id_.reset();
    }
    void update(Context& context, Seconds elapsed);

private:
    std::optional<Camera> goal_;
    std::optional<Rect> asked_bounds_;
    std::optional<std::uint64_t> replaced_id_;
};

/// Turns Look::follow off, for when the user takes the camera over.
void stop_following(Context& context);
/// The camera, looking further right and down.
Camera panned(Camera camera, const Context& context, Vec2 by);
void orbit(Context& context, Vec2 dragged);
void zoom(Context& context, double factor, Place anchor);
/// Zooms and pans without a glide, so that the world stays under the fingers.
void pinch(Context& context, double factor, Place anchor, Vec2 pan);
void fit(Context& context);
void show_view(Context& context, View::Kind kind);

} // namespace betalife::ui

#include "app/render/renderer.hpp"

#include "app/render/views/density_view.hpp"
#include "engine/cells/shades.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/presentation/state_colours.hpp"

namespace betalife {
namespace {

/// Enough to measure flashes in, and for the glow, whose blur is coarser still.
Size preview_size(Size picture, Coord longer_side) {
    const Size room{longer_side, longer_side};
    return room.holds(picture) ? picture : fitted_into(picture, room);
}

/// A frame in the look that its rule asks for, which every part of the picture must agree on.
struct StyledFrame {
    explicit StyledFrame(const Frame& given)
        : presentation(within_dimensions(given.presentation, *given.run.world().rule())),
          frame{given.run, given.log, presentation, given.time, given.phase, given.film, given.film_time} {
        presentation.look = look_under(presentation.look, *given.run.world().rule());
    }
    StyledFrame(const StyledFrame&) = delete;
    StyledFrame& operator=(const StyledFrame&) = delete;

    Presentation presentation;
    Frame frame;
};

constexpr Coord metering_side = 320;
constexpr Coord glow_side = 1920;

} // namespace

void Renderer::observe(const Run& run) {
    panes_.observe(run);
    if (preview_)
        preview_->panes.observe(run);
}

void Renderer::draw_cells(PaneRenderer& panes, const Frame& frame, const gl::Texture& target,
                          const DrawOptions& options) {
    const Look& look = frame.presentation.look;
    panes.draw(frame, Tile::whole(target), options);
    if (look.glow > 0) {
        glow_.gather(target, look);
        glow_.spread(Tile::whole(target), look);
    }
}

const gl::Texture& Renderer::draw_preview(const Frame& frame, Size size) {
    if (!preview_)
        preview_ = std::make_unique<Preview>(Preview{PaneRenderer(device_), {}});
    preview_->picture.ensure(size, gl::srgb8);
    draw_cells(preview_->panes, frame, preview_->picture,
               {options_.frame_number, options_.limit, options_.transparent});
    return preview_->picture;
}

void Renderer::draw_without_flashes(const Frame& frame, Latency latency) {
    // Space-time shows every generation, a lesson's marks describe the present one, and densities and voxels are not
    // eased.
    const bool far = !frame.presentation.view.solid() &&
                     DensityView::share(frame.run.world(), frame.presentation.camera, picture_.size()) > 0.5;
    const bool can_ease = !frame.presentation.view.traits().stacks_generations &&
                          !frame.presentation.look.marks_cells() && !far &&
                          frame.presentation.view.kind != View::volume;
    if (!can_ease)
        pacer_ = {};
    const bool was_easing = pacer_.active();
    if (!was_easing)
        draw_cells(panes_, frame, picture_, options_);
    overlays_.mark_cells(frame, Tile::whole(picture_));
    LightReading reading = raw_meter_.measure(
        was_easing ? draw_preview(frame, preview_size(picture_.size(), metering_side)) : picture_, latency);

    DrawOptions options = options_;

    if (can_ease)
        options.easing = pacer_.admit(reading, frame.time);

    if (options.easing || was_easing) {
        draw_cells(panes_, frame, picture_, options);
        reading = eased_meter_.measure(picture_, latency);
    }
    if (!options.easing) {
        eased_meter_.reset();
        preview_.reset();
    }
    if (can_ease && !was_easing) // the pacer answers for these frames
        guard_.forget_swings();

    blender_.apply(picture_, previous_,
                   guard_.admit(reading, frame.time,
                                can_ease ? StrobeDetector::Watch::flashes : StrobeDetector::Watch::pulses_too));
}

const gl::Texture& Renderer::draw(const Frame& given, Size size, View::Quality limit, Latency latency) {
    const StyledFrame styled(given);
    const Frame& frame = styled.frame;
    ++options_.frame_number;
    options_.limit = limit;
    background_ = frame.presentation.look.palette().at(0);
    previous_.ensure(size, gl::srgb8);
    std::swap(picture_, previous_);
    previous_.ensure(size, gl::srgb8);
    overlays_.observe(frame);
    if (frame.presentation.look.reduce_flashing) {
        draw_without_flashes(frame, latency);
    } else {
        pacer_ = {};
        guard_ = {};
        raw_meter_.reset();
        draw_cells(panes_, frame, picture_, options_);
        overlays_.mark_cells(frame, Tile::whole(picture_));
    }
    overlays_.draw(frame, Tile::whole(picture_));
    gl::Device::check();
    return picture_;
}

void Renderer::warm_up(const Frame& given, Size size, bool tiled) {
    const StyledFrame styled(given);
    const Frame& frame = styled.frame;
    const gl::Texture nothing;
    ++options_.frame_number;
    overlays_.observe(frame);
    panes_.draw(frame, {nothing, size, {}}, options_);
    if (tiled && !preview_)
        preview_ = std::make_unique<Preview>(Preview{PaneRenderer(device_), {}});
    if (tiled)
        preview_->panes.draw(frame, {nothing, preview_size(size, glow_side), {}}, options_);
}

const gl::Texture& Renderer::draw_tile(const Frame& given, Size size, Rect part) {
    const StyledFrame styled(given);
    const Frame& frame = styled.frame;
    const Look& look = frame.presentation.look;
    // The glow reaches across tiles, so its light is gathered from the whole picture, drawn small.
    const bool whole = part.size() == size;
    if (look.glow > 0 && !whole && std::exchange(gathered_frame_, options_.frame_number) != options_.frame_number)
        draw_preview(frame, preview_size(size, glow_side));
    background_ = look.palette().at(0);
    picture_.ensure(part.size(), gl::srgb8);
    const Tile tile{picture_, size, part.corner()};
    panes_.draw(frame, tile, options_);
    if (look.glow > 0 && whole)
        glow_.gather(picture_, look);
    if (look.glow > 0)
        glow_.spread(tile, look);
    overlays_.mark_cells(frame, tile);
    overlays_.draw(frame, tile);
    gl::Device::check();
    return picture_;
}

const gl::Texture& Renderer::cut_out() {
    if (!options_.transparent)
        return picture_;
    cut_out_.ensure(picture_.size(), gl::rgba8);
    const gl::Program& program = device_.use("post/cut_out.frag");
    program.set("u_picture", picture_, 0);
    program.set("u_background", gl::Vec3{background_.red / 255.0, background_.green / 255.0, background_.blue / 255.0});
    device_.fill(cut_out_);
    return cut_out_;
}

} // namespace betalife

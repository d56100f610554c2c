#pragma once

#include "app/render/overlays/overlays.hpp"
#include "app/render/pane_renderer.hpp"
#include "app/render/post/flash_guard.hpp"
#include "app/render/post/frame_blender.hpp"
#include "app/render/post/glow.hpp"
#include "app/render/post/light_meter.hpp"

namespace betalife {

/// Draws a Frame into an offscreen picture. The window and exports both show exactly this picture.
///
///     for each pane:  World::coverage → CellFeed → CellColours → a ViewRenderer (views/)
///     then, over all: glow (post/) → lessons, figures and captions (overlays/)
///
/// Flash reduction measures the picture before the overlays. If that strobes, an EasingPacer has CellColours ease
/// between fewer generations, and a small preview without easing is measured instead, to tell when the strobe ends.
/// Whatever still flashes after that is blended by a FlashGuard.
///
/// Frames must be drawn in order of scene time, since trails, fades and flash reduction remember earlier ones.
class Renderer final : public RunObserver {
public:
    explicit Renderer(gl::Device& device)
        : device_(device), panes_(device), glow_(device), raw_meter_(device), eased_meter_(device), blender_(device),
          overlays_(device) {}

    /// Whether later pictures are drawn for cut_out().
    void set_transparent(bool transparent) { options_.transparent = transparent; }

    /// Draws at the presentation's quality, or at `limit` if that is lower.
    const gl::Texture& draw(const Frame& given, Size size, View::Quality limit = View::best,
                            Latency latency = Latency::none);
    /// Skips a frame, but updates what later frames remember of it. Only flash reduction needs real pictures. `tiled`
    /// must be true for every frame that leads up to one that is drawn in several tiles.
    void warm_up(const Frame& given, Size size, bool tiled = false);
    /// Draws one part of the frame that was last warmed up, without flash reduction.
    const gl::Texture& draw_tile(const Frame& given, Size size, Rect part);

    [[nodiscard]] const gl::Texture& picture() const { return picture_; }
    /// What goes into a file: the picture or, if it was drawn transparent, a copy without its background.
    const gl::Texture& cut_out();
    /// True if flash reduction changed the last picture.
    [[nodiscard]] bool reducing_flashes() const { return pacer_.active() || guard_.active(); }
    /// True if the picture will go on changing even though the world stands still.
    [[nodiscard]] bool settling() const { return reducing_flashes() || panes_.fading(); }
    /// True if flash reduction remembers no recent flashes, so that earlier frames no longer matter to it.
    [[nodiscard]] bool calm() const { return pacer_.calm() && guard_.calm(); }

    [[nodiscard]] Generation observed_depth() const override { return panes_.observed_depth(); }
    void observe(const Run& run) override;

private:
    /// The same frames at a small size, with a history of their own.
    struct Preview {
        PaneRenderer panes;
        gl::Texture picture;
    };

    void draw_cells(PaneRenderer& panes, const Frame& frame, const gl::Texture& target, const DrawOptions& options);
    const gl::Texture& draw_preview(const Frame& frame, Size size);
    void draw_without_flashes(const Frame& frame, Latency latency);

    gl::Device& device_;
    DrawOptions options_;
    PaneRenderer panes_;
    std::unique_ptr<Preview> preview_;
    Glow glow_;
    /// The frame whose preview glow_ has gathered its light from.
    std::uint64_t gathered_frame_ = 0;
    LightMeter raw_meter_;
    LightMeter eased_meter_;
    EasingPacer pacer_;
    FlashGuard guard_;
    FrameBlender blender_;
    Overlays overlays_;
    Colour background_;
    gl::Texture picture_;
    gl::Texture previous_;
    gl::Texture cut_out_;
};

} // namespace betalife

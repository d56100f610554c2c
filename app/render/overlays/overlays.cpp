#include "app/render/overlays/overlays.hpp"

#include "app/render/overlays/charts.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/panes.hpp"

namespace betalife {
namespace {

constexpr Seconds graph_span = 10;

std::string caption_of(const WorldSet& worlds, const World& world, const Comparison& comparison) {
    const Rule& rule = *world.rule();
    std::string value =
        value_caption(comparison.declared(rule), rule.value(parameter_index(rule, comparison.parameter)));
    if (worlds.discrete_twin() == nullptr || &world != &worlds.main())
        return value;
    const std::optional<Generation> diverged = worlds.diverged_at();
    return value + (diverged ? " · left the discrete rule at generation " + with_thousands(*diverged)
                             : " · follows the discrete rule");
}

} // namespace

void Overlays::observe(const Frame& frame) {
    const Look& look = frame.presentation.look;
    if (!look.show_population && !look.show_graph) {
        samples_.clear();
        return;
    }
    const Seconds time = frame.film != nullptr ? frame.film_time : frame.time;
    const bool changed = counted_revision_ != frame.run.world().revision();
    counted_revision_ = frame.run.world().revision();
    if (!samples_.empty() && !changed && samples_.back().x <= time)
        return;
    while (!samples_.empty() && samples_.back().x >= time)
        samples_.pop_back();
    samples_.push_back({time, frame.run.world().summary().population});
    while (samples_.front().x < time - graph_span)
        samples_.pop_front();
    ++observations_;
}

std::vector<Rect> Overlays::draw_figures(const Frame& frame, const Tile& tile, Rect room) {
    const Look& look = frame.presentation.look;
    const Size size = tile.picture;
    const Coord unit = label_height(size);
    const Coord gap = unit / 3;
    std::vector<Rect> areas;
    std::array<Coord, 2> floors = {room.bottom(), room.bottom()};
    const auto stack = [&](Sprite& sprite, Size extent, bool chart) {
        const bool right = chart && room.width >= 15 * unit;
        Coord& floor = floors.at(right ? 1 : 0);
        floor -= extent.height + gap;
        areas.push_back(Rect::at({right ? room.right() - gap - extent.width : gap, floor}, extent));
        sprite.draw(device_, tile, areas.back().corner());
    };
    const std::string style =
        fmt::format("{} {} {} {} {}", unit, look.theme, look.polarity, look.middle_colour, look.live_colour);
    if (look.show_population) {
        const std::string text =
            fmt::format("{} {}", frame.run.world().rule()->cells().population_name(),
                        with_thousands(samples_.back().y < 1e15 ? std::llround(samples_.back().y)
                                                                : frame.run.world().summary().count()));
        stack(population_, population_.show_label(text, {unit, size.width}), false);
    }
    if (look.show_generation)
        stack(
            generation_,
            generation_.show_label("generation " + with_thousands(frame.run.world().generation()), {unit, size.width}),
            false);
    if (look.show_gauge) {
        const Rule& rule = *frame.run.world().rule();
        const std::optional<double> end = active_beta_map(rule) ? std::optional(beta_range(rule).high) : std::nullopt;
        const auto make = [&] { return make_gauge(rule.parameters()[0], rule.value(0), end, look.palette(), unit); };
        stack(gauge_,
              gauge_.show(fmt::format("{} {} {} {}", style, rule.parameters()[0].name, rule.value(0), end.value_or(0)),
                          make),
              true);
    }
    if (look.show_graph) {
        const auto make = [&] {
            std::vector<Vec2> points(samples_.begin(), samples_.end());
            for (Vec2& point : points)
                point.x = (point.x - samples_.front().x) / graph_span;
            return make_graph(frame.run.world().rule()->cells().population_name(), points, look.palette(), unit);
        };
        stack(graph_, graph_.show(fmt::format("{} {}", style, observations_), make), true);
    }
    return areas;
}

void Overlays::draw_captions(const Film& film, Seconds time, const Tile& tile, Rect room, std::vector<Rect> taken) {
    const Coord unit = label_height(tile.picture);
    std::size_t shown = 0;
    for (const Caption& caption : film.captions) {
        const double opacity = caption.opacity(time);
        constexpr std::size_t most_shown = 64; // more than a picture has room for
        if (opacity <= 0 || trim(caption.text).empty() || shown == most_shown)
            continue;
        Sprite& sprite = shown < captions_.size() ? captions_[shown] : captions_.emplace_back();
        ++shown;
        const bool title = caption.place == Caption::Place::centre;
        const Coord height = std::lround(caption.size * static_cast<double>(unit) * (title ? 2.4 : 1.6));
        const Size extent = sprite.show_label(
            caption.text, {height, room.width - 2 * unit, pixel_of(Colour::of(caption.colour)), caption.font});
        const bool low = caption.place == Caption::Place::bottom;
        const Coord top = low ? room.height - unit - extent.height : (title ? (room.height - extent.height) / 2 : unit);
        Rect area = Rect::at(room.corner() + Point{(room.width - extent.width) / 2, top}, extent);
        const auto in_the_way = [&](Rect other) { return !other.clipped(area).empty(); };
        for (auto other = std::ranges::find_if(taken, in_the_way); other != taken.end();
             other = std::ranges::find_if(taken, in_the_way))
            area.y = low ? other->y - unit / 3 - area.height : other->bottom() + unit / 3;
        sprite.draw(device_, tile, area.corner(), opacity);
        taken.push_back(area);
    }
    captions_.resize(shown);
}

void Overlays::label_panes(const Run& run, const Tile& tile, std::span<const Rect> panes) {
    const WorldSet& worlds = run.worlds();
    const Coord height = label_height(tile.picture);
    pane_labels_.resize(panes.size());
    for (std::size_t index = 0; index < panes.size(); ++index) {
        const Rect area = panes[index];
        const Size size = pane_labels_[index].show_label(
            caption_of(worlds, worlds.in_pane(index), run.spec().comparison), {height, area.width - height * 2 / 3});
        pane_labels_[index].draw(device_, tile, {area.x + height / 3, area.bottom() - size.height - height / 3});
    }
}

void Overlays::draw(const Frame& frame, const Tile& tile) {
    const Look& look = frame.presentation.look;
    const std::vector<Rect> panes = pane_areas(frame.run.spec(), look, tile.picture);
    std::vector<Rect> taken = lessons_.draw_plates(frame, tile);
    Rect room = panes.front();
    if (panes.size() > 1 || frame.run.worlds().discrete_twin() != nullptr) {
        label_panes(frame.run, tile, panes);
        room.height -= label_height(tile.picture) * 4 / 3;
    }
    std::ranges::copy(draw_figures(frame, tile, room), std::back_inserter(taken));
    if (frame.film != nullptr)
        draw_captions(*frame.film, frame.film_time, tile, world_area(look, tile.picture), std::move(taken));
    if (look.show_pointer)
        pointer_.draw(frame, tile, panes.front());
}

} // namespace betalife

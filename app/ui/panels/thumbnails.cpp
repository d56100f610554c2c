#include "app/ui/panels/thumbnails.hpp"

#include "engine/views/still.hpp"
#include "engine/views/volume/volume_still.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/grid/grid_world.hpp"

namespace betalife::ui {
namespace {

/// The square of this side that holds the most cells.
Snapshot busiest_square(const Snapshot& cells, Coord side) {
    const Rect all = cells.area();
    Snapshot best = cells.cropped(Rect::at(all.corner(), {side, side}));
    for (Coord y = all.y; y + side <= all.bottom(); y += side / 4) {
        for (Coord x = all.x; x + side <= all.right(); x += side / 4) {
            if (Snapshot square = cells.cropped({x, y, side, side});
                square.summary().population > best.summary().population)
                best = std::move(square);
        }
    }
    return best;
}

/// The scene four seconds in, on a small torus of this side.
Snapshot cells_after_a_while(Scene scene, Coord side) {
    scene.run.topology = {Rect::centred({side, side}), Edges::all(Edge::wrap)};
    // A creature would only swim out of the picture.
    const bool creature = std::holds_alternative<Snapshot>(scene.run.start) && scene.run.rule->reach() > 1;
    GridWorld world(make_cpu_simulation(1), start_state(scene.run));
    // A lone cell, such as an ant, needs longer to show anything.
    const bool lone = world.state().cells.summary().population == 1;
    world.advance(creature ? 8 : (lone ? 2000 : static_cast<Generation>(4 * scene.presentation.speed)));
    return world.state().cells;
}

/// The scene after a few generations, in a small volume that has a middle cell.
Image volume_thumbnail(Scene scene) {
    constexpr Coord side = 29;
    scene.run.topology.bounds = Rect::centred({side, side});
    scene.run.depth = side;
    const std::unique_ptr<World> world = make_single_thread_world(start_state(scene.run));
    world->advance(side / 2 - 2);
    return paint_volume_still(*world->volume(), scene.presentation.look.palette(), Thumbnails::size);
}

} // namespace

Image thumbnail_of(const LibraryEntry& entry) {
    const Source source = open_builtin(entry.key);
    if (const auto* pattern = std::get_if<Document>(&source))
        return paint_still(pattern->cells, palettes().front(), Thumbnails::size, 6);
    Scene scene = scene_from(source, entry.key, {}, Thumbnails::size);
    if (const Track* keyed = scene.film.track("beta");
        keyed != nullptr && std::holds_alternative<Soup>(scene.run.start))
        scene.run.rule = scene.run.rule->with(
            beta_index, keyed->at(scene.film.length() / 3, scene.run.rule->parameters()[beta_index]));
    if (scene.run.rule->is_3d())
        return volume_thumbnail(scene);
    const Coord side = std::max<Coord>(48, 6 * scene.run.rule->reach());
    const Palette& palette = scene.presentation.look.palette();
    const std::vector<ShownState> states = shown_states(scene.presentation.look, *scene.run.rule);
    Snapshot shown = cells_after_a_while(scene, side);
    if (const auto* start = std::get_if<Snapshot>(&scene.run.start);
        start != nullptr && (shown.summary().box.empty() || scene.presentation.look.marks_cells() ||
                             scene.film.track("show_fates") != nullptr))
        return paint_still(*start, palette, Thumbnails::size, 6, states);
    // A soup can die out in a small world, and then gets a larger one.
    const auto sparse = [&] { return shown.summary().population < 0.03 * static_cast<double>(side * side); };
    for (Coord scale = 2; scale <= 4 && sparse() && std::holds_alternative<Soup>(scene.run.start); scale *= 2)
        shown = busiest_square(cells_after_a_while(scene, scale * side), side);
    return paint_still(shown, palette, Thumbnails::size, 0, states);
}

GLuint Thumbnails::texture_of(const LibraryEntry& entry) {
    if (const auto found = textures_.find(entry.key); found != textures_.end())
        return found->second.id();
    if (!started_) {
        started_ = true;
        making_ = std::make_unique<Task<std::map<std::string, Image>>>([](const TaskControl& control) {
            std::map<std::string, Image> images;
            for (const LibraryEntry& one : library()) {
                if (!control.cancelled())
                    images[one.key] = thumbnail_of(one);
            }
            return images;
        });
    }
    return 0;
}

GLuint Thumbnails::texture_of(const std::shared_ptr<const Document>& collection, std::size_t entry) {
    if (collection_ != collection)
        entries_.clear();
    collection_ = collection;
    const auto [found, fresh] = entries_.try_emplace(entry, size, gl::rgba8, gl::Filter::linear);
    if (fresh)
        found->second.upload(
            Rect::of(size),
            paint_still(collection->entries.at(entry).cells, palettes().front(), size, 4).values().data());
    return found->second.id();
}

void Thumbnails::update() {
    if (!making_ || !making_->done())
        return;
    for (const auto& [key, image] : std::exchange(making_, nullptr)->take())
        textures_.try_emplace(key, size, gl::rgba8, gl::Filter::linear)
            .first->second.upload(Rect::of(size), image.values().data());
}

} // namespace betalife::ui

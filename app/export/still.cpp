#include "app/export/still.hpp"

#include "app/export/film_renderer.hpp"
#include "engine/formats/images/picture.hpp"

namespace betalife {

std::string render_still(const Scene& scene, std::int64_t frame, const std::string& carried, gl::Device& device,
                         const WorldFactory& make, ExportListener& listener) {
    const Size size = scene.film.settings.encoding.format.size;
    const bool tiled =
        size.area() > Coord{3840} * 2160 || std::max(size.width, size.height) > device.max_texture().width / 2;
    const Size tile = tiled ? Size{2048, 1024} : size;
    const Coord tiles = Rect::of(size).in_blocks(tile).size().area();

    std::unique_ptr<FilmRenderer> film;
    Coord tiles_done = 0;
    const auto report = [&] {
        listener.progress((film ? film->progress() : 0) + static_cast<double>(tiles_done), frame + 1 + tiles);
        if (listener.stop_request() != ExportListener::StopRequest::none)
            throw RunError("stopped before the picture was whole, so no file was made");
        return false;
    };
    film = std::make_unique<FilmRenderer>(device, scene, make, report, tiled);
    while (film->frames() <= frame)
        film->next_frame(false);

    // The encoder asks for rows, so only one band of tiles is in memory at a time.
    Image band;
    const auto row = [&](Coord y) {
        if (y % tile.height == 0) {
            band = Image({size.width, std::min(tile.height, size.height - y)});
            for (Coord x = 0; x < size.width; x += tile.width, ++tiles_done) {
                report();
                band.paste(film->draw_tile({x, y, std::min(tile.width, size.width - x), band.height()}), {x, 0});
            }
        }
        return std::span<const Pixel>(band.row(y % tile.height));
    };
    return encode_png(size, row, carried);
}

} // namespace betalife

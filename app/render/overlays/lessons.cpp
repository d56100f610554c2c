#include "app/render/overlays/lessons.hpp"

#include "app/render/overlays/rule_card.hpp"
#include "engine/scene/panes.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

constexpr std::string_view number_characters = "0123456789.";

std::array<float, 4> number_texel(const CellMark& mark) {
    const std::string_view number = std::string_view(mark.number).substr(0, 6); // a float holds 24 bits exactly
    std::uint32_t packed = 0;
    for (std::size_t index = 0; index < number.size(); ++index)
        packed |= static_cast<std::uint32_t>(number_characters.find(number[index])) << (4 * index);
    return {static_cast<float>(packed), static_cast<float>(number.size()), mark.ink, mark.outlined ? 1.0F : 0.0F};
}

} // namespace

void LessonOverlays::update(Marked& marked, const World& world, const Presentation& presentation, Size pane) {
    const Look& look = presentation.look;
    const Rect seen = presentation.camera.visible(pane);
    const std::string key = fmt::format(
        "{} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {}", world.revision(), fmt::ptr(world.rule().get()), seen.x,
        seen.y, size_text(seen.size()), presentation.view.kind, look.follow, look.show_counts, look.show_fates,
        look.show_in_place, look.in_place, look.theme, look.polarity, fmt::join(look.colours(), " "),
        world.generation(), look.cell_shape, look.state_colours);
    if (std::exchange(marked.key, key) == key)
        return;
    marked.marks = cell_marks(world, presentation, pane);
    const Grid<CellMark>& cells = marked.marks.cells;
    if (cells.size().empty())
        return;
    Image fills(cells.size());
    Grid<std::array<float, 4>> numbers(cells.size());
    std::ranges::transform(cells.values(), fills.values().begin(), &CellMark::fill);
    std::ranges::transform(cells.values(), numbers.values().begin(), number_texel);
    marked.longest_number =
        std::ranges::max(cells.values(), {}, [](const CellMark& mark) { return mark.number.size(); }).number.size();
    marked.fills.ensure(cells.size(), gl::rgba8);
    marked.fills.upload(Rect::of(cells.size()), fills.values().data());
    marked.numbers.ensure(cells.size(), gl::rgba32f);
    marked.numbers.upload(Rect::of(cells.size()), numbers.values().data());
}

void LessonOverlays::set_characters(Coord height) {
    if (characters_.size().height == height)
        return;
    const Coord slot = typeset("0", {height}).width() + 1;
    Image strip({slot * std::ssize(number_characters), height}, {0, 0, 0, 0});
    for (Coord index = 0; index < std::ssize(number_characters); ++index) {
        const Image character = typeset(number_characters.substr(index, 1), {height});
        strip.paste(character, {index * slot + (slot - character.width()) / 2, 0});
    }
    characters_.ensure(strip.size(), gl::rgba8, gl::Filter::linear);
    characters_.upload(Rect::of(strip.size()), strip.values().data());
}

void LessonOverlays::draw_marks(const Marked& marked, const Camera& camera, Rect pane, const Tile& tile) {
    const CellMarks& marks = marked.marks;
    if (marks.cells.size().empty())
        return;
    const double pixels_per_cell = camera.pixels_per_cell(pane.size());
    const double text_height =
        std::min(0.85, 1.75 / static_cast<double>(std::max<std::size_t>(marked.longest_number, 1)));
    set_characters(std::clamp<Coord>(std::lround(text_height * pixels_per_cell), 8, 720));

    const AlphaBlending blending;
    const gl::Program& program = device_.use("overlays/cell_marks.frag");
    program.set("u_fills", marked.fills, 0);
    program.set("u_numbers", marked.numbers, 1);
    program.set("u_characters", characters_, 2);
    program.set("u_character_aspect", characters_.size().aspect() / static_cast<double>(number_characters.size()));
    program.set("u_text_height", text_height);
    program.set("u_corner",
                camera.to_world(corner_of(Point{tile.corner.x, tile.area().bottom()} - pane.corner()), pane.size()) -
                    Place::of(marks.area.corner()));
    program.set("u_ground", gl::Vec4{marks.ground.red / 255.0, marks.ground.green / 255.0, marks.ground.blue / 255.0,
                                     marks.ground.alpha / 255.0});
    program.set("u_step", 1 / pixels_per_cell);
    program.set("u_cursor", corner_of(marks.cursor.value_or(Point{})) + Vec2{0.5, 0.5});
    program.set("u_cursor_reach", marks.cursor ? (marks.reading_neighbours ? 1.5 : 0.5) : 0);
    const Rect seen = marks.area.clipped(camera.visible(pane.size()).grown(1, 1));
    const auto pixel_at = [&](Point cell) { return cell_at(camera.to_pixel(Place::of(cell), pane.size())); };
    const Rect pixels =
        seen.empty() ? Rect{}
                     : Rect::between(pixel_at(seen.corner()), pixel_at({seen.right(), seen.bottom()})).grown(2, 2);
    device_.fill(tile.texture, tile.texels(pixels.moved(pane.corner()).clipped(pane)));
}

void LessonOverlays::draw_rule(const Frame& frame, const Tile& tile) {
    const Rule& rule = *frame.run.world().rule();
    const int line = frame.presentation.look.rule_line;
    const Rect room = rule_area(tile.picture);
    std::string key = fmt::format("{} {} {}", size_text(room.size()), line, rule.notation());
    for (std::size_t index = 0; index < rule.parameters().size(); ++index)
        key += fmt::format(" {}", rule.value(index));
    const Size size = card_.show(key, [&] { return make_rule_card(rule, line, room.size()); });
    card_.draw(device_, tile, room.centre() + Rect::centred(size).corner());
}

void LessonOverlays::mark_cells(const Frame& frame, const Tile& tile) {
    const Presentation& presentation = frame.presentation;
    const std::vector<Rect> panes = pane_areas(frame.run.spec(), presentation.look, tile.picture);
    panes_.resize(presentation.look.marks_cells() ? panes.size() : 0);
    for (std::size_t index = 0; index < panes_.size(); ++index) {
        update(panes_[index], frame.run.worlds().in_pane(index), presentation, panes[index].size());
        draw_marks(panes_[index], presentation.camera, panes[index], tile);
    }
}

std::vector<Rect> LessonOverlays::draw_plates(const Frame& frame, const Tile& tile) {
    const Presentation& presentation = frame.presentation;
    if (presentation.look.show_rule)
        draw_rule(frame, tile);
    if (panes_.empty())
        return {};
    const CellMarks& marks = panes_.front().marks;
    const Rect room = world_area(presentation.look, tile.picture);
    const Coord unit = label_height(tile.picture);
    std::vector<Rect> plates;
    const auto stack = [&](Sprite& sprite, Size size) {
        plates.push_back(Rect::at({room.centre().x - size.width / 2,
                                   (plates.empty() ? room.y + unit / 6 : plates.back().bottom()) + unit / 3},
                                  size));
        sprite.draw(device_, tile, plates.back().corner());
    };
    if (!marks.legend.empty()) {
        const Look& look = presentation.look;
        const std::string key = fmt::format("{} {} {} {} {} {} {}", size_text(room.size()), marks.legend.size(),
                                            std::bit_cast<std::uint32_t>(marks.legend[1].mark.fill), look.show_in_place,
                                            look.theme, look.polarity, fmt::join(look.colours(), " "));
        stack(legend_,
              legend_.show(key, [&] { return make_legend(marks.legend, unit * 9 / 8, room.width - unit / 2); }));
    }
    if (!marks.note.empty())
        stack(note_, note_.show_label(marks.note, {unit * 3 / 2, room.width - unit}));
    return plates;
}

} // namespace betalife

#include "app/render/views/volume_view.hpp"

#include "engine/scene/presentation/volume_shades.hpp"
#include "engine/views/volume/voxels.hpp"

namespace betalife {
namespace {

/// A larger discrete volume is coloured only by position, since a shade takes a byte for each cell.
constexpr Coord most_shaded_cells = Size3::cube(512).cells();
/// A cloud begins at this share of the level.
constexpr double cloud_onset = 0.2;

int colouring_of(const World& world, const View& view) {
    const CellType type = world.rule()->cells();
    return type.continuous() || world.cell_count() > most_shaded_cells ? int{View::by_position} : view.colour_by;
}

gl::Vec3 uniform_of(Point3 point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y), static_cast<double>(point.z)};
}

gl::Vec3 uniform_of(Size3 size) {
    return uniform_of(Point3{size.width, size.height, size.depth});
}

} // namespace

// Only drawn generations are seen, so a cell that died and came back between two frames counts as old.
void VolumeView::update_ages(const World& world) {
    if (std::exchange(aged_revision_, world.revision()) == world.revision())
        return;
    const VolumePtr cells = world.volume();
    const Generation elapsed = world.generation() - std::exchange(aged_generation_, world.generation());
    if (std::exchange(aged_load_id_, world.load_id()) != world.load_id() || ages_.size() != cells->stacked().size())
        ages_ = Grid<std::uint8_t>(cells->stacked().size());
    Grid<std::uint8_t> older(ages_.size());
    cells->stacked().for_each_nonzero([&](Point at, float value) {
        const int age = ages_(at.x, at.y);
        if (value > 0.5F)
            older(at.x, at.y) = static_cast<std::uint8_t>(age == 0 ? 1 : std::clamp<Generation>(age + elapsed, 1, 255));
    });
    ages_ = std::move(older);
}

void VolumeView::upload_shades(const Volume& cells) {
    std::array<std::uint8_t, 256> shades{};
    for (int index = 1; index < std::ssize(shades); ++index) {
        const double shade =
            contents_.colour_by == View::by_age
                ? shade_of_age(index)
                : shade_of_state(static_cast<float>(std::min(index, cells.type().states() - 1)), cells.type());
        shades.at(index) = static_cast<std::uint8_t>(contents_.divergence ? index : std::lround(255 * shade));
    }
    Grid<std::uint8_t> texels({round_up(cells.size().width, 4), cells.stacked().size().height});
    for_each_occupied(cells.stacked().bits(), [&](Coord x, Coord y, int state) {
        texels(x, y) = shades.at(contents_.colour_by == View::by_age ? ages_(x, y) : state);
    });
    values_.assign({texels.width(), cells.size().height, cells.size().depth}, gl::r8, gl::Filter::nearest,
                   texels.values().data());
}

void VolumeView::upload_bricks(const BrickMap& map) {
    bricks_.assign(map.size, gl::rgba32ui, gl::Filter::nearest, map.bricks.data());
    box_ = map.box;
}

void VolumeView::upload(const Volume& cells) {
    if (!cells.type().continuous()) {
        const BrickMap map(cells);
        upload_bricks(map);
        densities_.assign(map.size, gl::r8, gl::Filter::linear, map.densities().data());
        if (contents_.colour_by != View::by_position)
            upload_shades(cells);
        return;
    }
    const Volume fine =
        contents_.voxels_per_cell > 1 ? refined(cells, contents_.voxels_per_cell, contents_.sharpness) : Volume();
    const Volume& voxels = contents_.voxels_per_cell > 1 ? fine : cells;
    values_.assign(voxels.size(), gl::filters_32_bit_floats() ? gl::r32f : gl::r16f, gl::Filter::linear,
                   voxels.stacked().values().values().data());
    const Volume inside = above_level(voxels, contents_.level);
    const BrickMap map(inside);
    densities_.assign(map.size, gl::r8, gl::Filter::linear, map.densities().data());
    upload_bricks(BrickMap(dilated(inside))); // the level may be crossed anywhere between two voxels' centres
}

std::string VolumeView::defines(const PaneInput& input) const {
    const View& view = input.presentation.view;
    std::string all = effort_of(view).defines(std::min(1.0, 1.4 * effort_of(view).stack_stride));
    if (contents_.divergence)
        return all + "#define SHADED\n#define DIVERGENCE\n";
    if (input.world.rule()->cells().continuous())
        return all + (view.values_as == View::cloud ? "#define CLOUD\n" : "#define SMOOTH\n") +
               (view.colour_by != View::by_position ? "#define SHADED\n" : "");
    return all + (contents_.colour_by != View::by_position ? "#define SHADED\n" : "");
}

void VolumeView::draw(const PaneInput& input, const Tile& tile) {
    const World& world = input.world;
    const View& view = input.presentation.view;
    const Size3 size = Size3::of(world.topology().bounds.size(), world.depth());
    Contents wanted{.revision = world.revision(), .cut = cut_away(size, view), .colour_by = colouring_of(world, view)};
    if (input.discrete != nullptr) {
        wanted.divergence = true;
        wanted.colour_by = View::by_state;
    } else if (world.rule()->cells().continuous()) {
        wanted.voxels_per_cell = voxels_per_cell(size, static_cast<View::Quality>(view.quality));
        wanted.sharpness = world.rule()->traits().sharpness;
        wanted.level = static_cast<float>(view.level * (view.values_as == View::cloud ? cloud_onset : 1));
    }
    if (wanted.colour_by == View::by_age)
        update_ages(world);
    if (tile.texels(input.area).empty())
        return;
    if (std::exchange(contents_, wanted) != wanted) {
        contents_.revision = 0; // in case the GPU has no room
        const VolumePtr cells =
            wanted.divergence
                ? std::make_shared<const Volume>(divergence_of(*world.volume(), *input.discrete->volume()))
                : world.volume();
        wanted.cut.empty() ? upload(*cells) : upload(without(*cells, wanted.cut));
        radius_ = shading_radius(*world.volume());
        contents_.revision = wanted.revision;
    }

    const VolumeGeometry geometry(input.presentation, world.topology(), input.area.size(), size.depth);
    const gl::LinearLight linear_light;
    prepare(input, tile);
    const gl::Program& program = device_.use("views/volume.frag", defines(input));
    int unit = 2;
    for (const auto& [name, texture] :
         {std::pair{"u_bricks", &bricks_}, {"u_densities", &densities_}, {"u_values", &values_}}) {
        texture->bind(unit);
        program.set(name, unit++);
    }
    const Coord fine = wanted.voxels_per_cell;
    const auto scale = static_cast<double>(fine);
    const Vec2 centre = (input.presentation.camera.centre - Place::of(world.topology().bounds.corner())) * scale;
    program.set("u_scale", scale);
    program.set("u_origin", gl::Vec3{centre.x, centre.y, scale * static_cast<double>(size.depth) / 2});
    program.set("u_size", uniform_of(Size3{size.width * fine, size.height * fine, size.depth * fine}));
    program.set("u_low", uniform_of(box_.corner));
    program.set("u_high", uniform_of(Point3{box_.area().right(), box_.area().bottom(), box_.top()}));
    program.set("u_radius", radius_ * scale);
    program.set("u_level", view.level);
    program.set("u_onset", view.level * cloud_onset);
    trace(program, geometry, input, tile);
}

} // namespace betalife

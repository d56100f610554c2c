#include "app/gpu/cells/active_areas.hpp"

#include "engine/cells/block_map.hpp"

namespace betalife {
namespace {

constexpr Size texels_in_block{4, 8};
constexpr Point half_texel = CellTexture::half_texel(CellType::discrete());
/// The generations for which a scan holds. With the texels' shift, a change spreads by just one block in that time.
constexpr Generation horizon = 64 - half_texel.x;

} // namespace

void ActiveAreas::reset(const CellTexture& cells, const Topology& grid, bool constant) {
    grid_ = grid;
    all_ = Rect::of(cells.texture().size());
    constant_ = constant;
    changing_ = {all_};
    occupied_ = changing_;
    left_ = 0;
}

std::span<const Rect> ActiveAreas::for_pass(int generations) const {
    // A texel that is not drawn keeps the cells from before the latest pass.
    return generations % period_ == 0 && last_pass_ % period_ == 0 ? changing_ : occupied();
}

std::span<const Rect> ActiveAreas::occupied() const {
    if (!occupied_)
        occupied_ = reach_of(Activity::still);
    return *occupied_;
}

void ActiveAreas::note_pass(int generations, const CellTexture& before, const CellTexture& after) {
    constexpr Coord smallest_world = 1 << 19;
    constexpr Generation longest_pass = half_texel.y;
    // A scan costs about a pass and a wait for the GPU, so it is rare while the world is too busy to gain from one.
    constexpr Generation busy_horizon = 1024;
    left_ -= generations;
    // A long pass is scanned a little early, since it shows more blocks to repeat than a short one would.
    if (left_ < (generations > 1 ? 2 : 1) * longest_pass && grid_.bounds.size().area() >= smallest_world) {
        scan(for_pass(generations), before, after);
        period_ = generations;
        changing_ = reach_of(constant_ ? Activity::changed : Activity::still);
        const bool busy = changing_ == std::vector{all_};
        occupied_ = busy ? std::optional(changing_) : std::nullopt;
        left_ = busy ? busy_horizon : horizon;
    }
    last_pass_ = generations;
}

void ActiveAreas::scan(std::span<const Rect> texels, const CellTexture& before, const CellTexture& after) {
    const Size blocks = all_.in_blocks(texels_in_block).size();
    if (scanned_.ensure({round_up(blocks.width, 4), blocks.height}, gl::r8))
        blocks_ = Grid<Activity>(scanned_.size());
    std::vector<Rect> areas(texels.size());
    std::ranges::transform(texels, areas.begin(), [](Rect area) { return area.in_blocks(texels_in_block); });
    const gl::Program& program = device_.use("common/activity.frag", before.defines());
    before.bind(program);
    program.set("u_later", after.texture(), 1);
    device_.set_cost(16 * texels_in_block.area());
    device_.fill(scanned_, areas);
    scanned_.download(Rect::of(blocks_.size()), blocks_.values().data());
}

std::vector<Rect> ActiveAreas::reach_of(Activity least) const {
    BlockMap<64, 64> reached(grid_, false);
    const Size blocks = all_.in_blocks(texels_in_block).size();
    const auto active = [&](Activity block) { return block >= least; };
    for (Coord y = 0; y < blocks.height; ++y) {
        const auto row = blocks_.row(y).first(blocks.width);
        for (auto end = row.begin(); end != row.end();) {
            const auto first = std::find_if(end, row.end(), active);
            end = std::find_if_not(first, row.end(), active);
            // The texels lie at either offset, both in a scan and in the passes after it.
            if (const Rect run{first - row.begin(), y, end - first, 1}; !run.empty())
                reached.mark(run.in_cells(reached.block).grown(horizon + half_texel.x, horizon + half_texel.y));
        }
    }
    std::vector<Rect> areas = reached.take_all();
    Coord covered = 0;
    for (Rect& area : areas) {
        const Point end{area.right() == reached.size().width ? all_.width : area.right() * texels_in_block.width,
                        area.bottom() == reached.size().height ? all_.height : area.bottom() * texels_in_block.height};
        area = Rect::between(area.in_cells(texels_in_block).corner(), end);
        covered += area.size().area();
    }
    return covered * 4 > all_.size().area() * 3 ? std::vector{all_} : areas;
}

} // namespace betalife

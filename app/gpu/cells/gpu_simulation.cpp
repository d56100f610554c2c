#include "app/gpu/cells/gpu_simulation.hpp"

#include "app/gpu/volume/gpu_volume_simulation.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"
#include "engine/worlds/volume/volume_world.hpp"

namespace betalife {
namespace {

/// The four strips that `outer` has beyond `inner`.
std::array<Rect, 4> border_between(Rect outer, Rect inner) {
    if (inner.empty())
        return {outer};
    return {Rect::between(outer.corner(), {outer.right(), inner.y}),
            Rect::between({outer.x, inner.bottom()}, {outer.right(), outer.bottom()}),
            Rect::between({outer.x, inner.y}, {inner.x, inner.bottom()}),
            Rect::between({inner.right(), inner.y}, {outer.right(), inner.bottom()})};
}

const char* edge_defines(const Topology& grid, CellType type) {
    const Size texel = CellTexture::texel_of(type);
    const bool unaligned = (grid.edges.wraps_x() && grid.bounds.width % texel.width != 0) ||
                           (grid.edges.wraps_y() && grid.bounds.height % texel.height != 0);
    return unaligned && !type.continuous() ? "#define AT_EDGE\n#define UNALIGNED\n" : "#define AT_EDGE\n";
}

} // namespace

bool GpuSimulation::can_hold(const Topology& grid, const Rule& rule) const {
    constexpr Coord largest_buffer = 20'000'000; // 320 MB, and a step needs up to five
    const Size buffer = rule.shader_buffer(grid);
    return rule.cells().planes() <= device_.max_outputs() &&
           device_.max_texture().holds(CellTexture::texels_for(grid.bounds.size(), rule.cells())) &&
           device_.max_texture().holds(buffer) && buffer.area() <= largest_buffer;
}

void GpuSimulation::require_room(const Topology& grid, const Rule& rule) const {
    if (can_hold(grid, rule))
        return;
    if (rule.cells().planes() > device_.max_outputs())
        throw InputError("this GPU can run rules of up to {} states", 1 << device_.max_outputs());
    const Point margin = CellTexture::half_texel(rule.cells());
    const Rect most = Rect::of(device_.max_texture()).in_cells(CellTexture::texel_of(rule.cells()));
    const std::string limit = rule.shader_buffer(grid).empty()
                                  ? fmt::format("of {} wide and {} high", most.width - margin.x, most.height - margin.y)
                                  : fmt::format("for this rule, of about 8192x8192 cells and {} a side",
                                                2 * (device_.max_texture().width - 2 * rule.reach() - 1));
    const std::string cause =
        fmt::format("a grid of {} cells is past this GPU's limit {}", size_text(grid.bounds.size()), limit);
    throw InputError("{}; `step --engine cpu` has no such limit", cause)
        .in_window(cause + "; choose a smaller size in the World panel");
}

void GpuSimulation::set_recipes(const RuleCycle& rules, const Topology& grid, Generation generation) {
    for (std::size_t phase = 0; phase < rules.size(); ++phase) {
        ShaderRecipe recipe = rules[phase]->shader(grid);
        if (rules.size() > 1 || grid.edges.joined())
            recipe.generations_per_pass = 1;
        passes_.at(phase).set_recipe(std::move(recipe), grid);
    }
    phases_ = rules.size();
    phase_ = phase_at(rules, generation);
    skips_empty_ = !rules.front()->needs_bounds() && !grid.edges.joined();
}

void GpuSimulation::reset(const Topology& grid, const RuleCycle& rules, Generation generation) {
    const RulePtr& rule = rules.front();
    require_room(grid, *rule);
    const CellType type = rule->cells();
    CellTexture cells(grid.bounds.size(), type);
    CellTexture spare(grid.bounds.size(), type);
    // A driver may round differently in each channel. Tying the offset to the generation's parity keeps each cell in
    // the same channel as in an uninterrupted run, so that the results are bit-identical.
    if (rule->traits().tolerance > 0 && generation % 2 != 0)
        cells.set_offset(CellTexture::half_texel(type));
    set_recipes(rules, grid, generation);
    cells_ = std::move(cells);
    spare_ = std::move(spare);
    grid_ = grid;
    counter_.forget();
    activate_all();
}

void GpuSimulation::set_rules(const RuleCycle& rules, Generation generation) {
    require_room(grid_, *rules.front());
    set_recipes(rules, grid_, generation);
    activate_all();
}

void GpuSimulation::write(Point corner, const Field& cells) {
    cells_.write(corner, cells);
    activate_all();
}

void GpuSimulation::fill_spare(std::span<const Rect> active, Rect inner, const std::string& defines) {
    const auto fill = [&](std::span<const Rect> parts, const char* variant) {
        std::vector<Rect> areas;
        for (const Rect texels : active) {
            for (const Rect part : parts) {
                if (const Rect area = texels.clipped(part); !area.empty())
                    areas.push_back(area);
            }
        }
        if (areas.empty())
            return;
        passes().use_last(cells_, defines + variant);
        device_.fill(spare_.texture(), areas);
    };
    fill({&inner, 1}, "");
    fill(border_between(Rect::of(cells_.texture().size()), inner), edge_defines(grid_, cells_.type()));
}

void GpuSimulation::step(int generations) {
    passes().run_earlier(cells_);
    const Point half = CellTexture::half_texel(cells_.type());
    const Size texel = cells_.texel();
    spare_.set_offset(half - cells_.offset());

    // An output texel depends on the cells up to half a texel around it. `inner` is the texels for which all of those
    // lie within the world, so that the shader can ignore edges.
    const Rect safe = Rect::at(spare_.offset(), cells_.size()).grown(-half.x, -half.y);
    const Rect inner = Rect::between({ceil_div(safe.x, texel.width), ceil_div(safe.y, texel.height)},
                                     {floor_div(safe.right(), texel.width), floor_div(safe.bottom(), texel.height)});
    fill_spare(active_.for_pass(generations), passes().single_pass() ? inner : Rect::of(cells_.texture().size()),
               fmt::format("#define GENERATIONS {}\n", generations));
    if (skips_empty_ && passes().single_pass())
        active_.note_pass(generations, cells_, spare_);
}

void GpuSimulation::advance(Generation generations) {
    for (Generation done = 1; generations > 0; ++done) {
        const int length = generations >= passes().generations_per_pass() ? passes().generations_per_pass() : 1;
        step(length);
        std::swap(cells_, spare_);
        generations -= length;
        phase_ = (phase_ + 1) % phases_;
        // Wait now and then, or the driver's queue would grow without limit in a long run.
        if (done % (passes().single_pass() ? 256 : 16) == 0)
            finish();
    }
}

StepStats GpuSimulation::advance_measured(Size) {
    advance(1);
    return counter_.compare(spare_, cells_);
}

void GpuSimulation::finish() {
    gl::finish();
    gl::Device::check();
}

Field GpuSimulation::read(Rect area) const {
    Field cells = cells_.read(area);
    gl::Device::check();
    return cells;
}

std::unique_ptr<Simulation> make_simulation(Engine engine, gl::Device* device) {
    if (engine == Engine::gpu)
        return std::make_unique<GpuSimulation>(*device);
    return engine == Engine::reference ? make_reference_simulation() : make_cpu_simulation();
}

std::unique_ptr<World> make_grid_world(Engine engine, gl::Device* device, const WorldState& state) {
    if (engine != Engine::gpu)
        return engine == Engine::reference ? make_reference_world(state) : make_cpu_world(state);
    if (state.rule->is_3d())
        return std::make_unique<VolumeWorld>(make_gpu_volume_simulation(*device), state);
    return std::make_unique<GridWorld>(make_simulation(engine, device), state);
}

WorldFactory world_factory(std::optional<Engine> asked, gl::Device* device, std::size_t memory) {
    return [=](const WorldState& state) -> std::unique_ptr<World> {
        if (asked && asked != Engine::hashlife)
            return make_grid_world(*asked, device, state);
        const Engine named = state.engine.value_or(Engine::gpu);
        const Engine grid = device != nullptr || named != Engine::gpu ? named : Engine::cpu;
        if (state.rule->is_3d())
            return make_grid_world(grid, device, state);
        return std::make_unique<HybridWorld>(
            [=] { return make_simulation(grid, device); }, state, HashLifeLimits{memory},
            asked ? HybridWorld::Choice::hashlife_if_possible : HybridWorld::Choice::automatic);
    };
}

} // namespace betalife

#include "engine/python/universe.hpp"

#include "engine/cells/shades.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/formats/losses.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/beta_map_source.hpp"
#include "engine/views/still.hpp"
#include "engine/views/volume/volume_still.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"
#include "engine/worlds/volume/volume_world.hpp"

namespace betalife::python {
namespace {

WorldFactory factory_for(const Machinery& machinery, const RunSpec& run) {
    constexpr auto names = std::to_array<std::string_view>({"cpu", "hashlife", "reference"});
    const std::string_view engine = machinery.engine.empty() ? "" : names.at(with_error_context("engine", [&] {
        return parse_choice(machinery.engine, names);
    }));
    if (const std::string refusal = hashlife_refusal(*run.rule, run.topology.edges);
        engine == "hashlife" && !refusal.empty())
        throw InputError("engine: {}", refusal);
    return [engine, threads = machinery.threads](const WorldState& state) -> std::unique_ptr<World> {
        if (engine == "reference")
            return make_reference_world(state);
        if (state.rule->is_3d())
            return std::make_unique<VolumeWorld>(make_cpu_volume_simulation(threads), state);
        if (engine == "cpu")
            return std::make_unique<GridWorld>(make_cpu_simulation(threads), state);
        return std::make_unique<HybridWorld>(
            [threads] { return make_cpu_simulation(threads); }, state, HashLifeLimits{.threads = threads},
            engine.empty() ? HybridWorld::Choice::automatic : HybridWorld::Choice::hashlife_if_possible);
    };
}

RulePtr changed_rule(const RulePtr& earlier, const SceneSpec& spec, const Film& film) {
    RulePtr rule = spec.rule ? with_parameters_of(find_typed_rule(*spec.rule, {.in_use = earlier}), *earlier) : earlier;
    if (rule->is_3d() != earlier->is_3d())
        throw InputError("{} has other dimensions than this world", rule->notation());
    if (const auto& source = spec.given_beta_map; source && source->map)
        rule =
            with_beta(*rule->with_beta_map(source->map), source->range.low)->with(beta_end_index, source->range.high);
    for (const SceneSpec::Setting& setting : spec.settings) {
        const std::size_t index = parameter_index(*rule, setting.name);
        if (film.track(setting.name) != nullptr)
            throw InputError("{} follows the scene's keyframes; to fix it, give it when the scene is opened",
                             setting.name);
        rule = with_error_context(setting.name,
                                  [&] { return rule->with(index, rule->parameters()[index].parse(setting.value)); });
    }
    return rule;
}

/// The run as it stands, as a scene file without the film.
std::string present_text(const Playback& playback) {
    return scene_text({playback.run().spec_from_here(), playback.scene().presentation});
}

Scene scene_in(const std::string& text) {
    return headless_copy(read_scene(text, "the pickle", {.self_contained = true}, framed_for));
}

} // namespace

Universe::Universe(const Scene& scene, const Machinery& machinery)
    : playback_(scene, factory_for(machinery, scene.run)) {}

std::unique_ptr<Universe> Universe::restored(const Saved& saved, const Machinery& machinery) {
    const Scene present = scene_in(saved.present);
    if (saved.film.empty())
        return std::make_unique<Universe>(present, machinery);
    auto universe = std::make_unique<Universe>(scene_in(saved.film), machinery);
    universe->playback_.resume(present.run, saved.position);
    return universe;
}

Universe::Saved Universe::saved() const {
    const Scene& scene = playback_.scene();
    return {present_text(playback_), scene.film.scripted() ? scene_text(scene) : "", playback_.position()};
}

RunSpec Universe::present() const {
    RunSpec spec = playback_.run().spec_from_here();
    spec.resumed = nullptr;
    return spec;
}

Rect Universe::bounds() const {
    const Topology& topology = world().topology();
    return topology.edges.bounded() ? topology.bounds : topology.with_extent_of(Edge::infinite, world().summary().box);
}

Snapshot Universe::read(Rect area) const {
    if (!within_reach(area))
        throw InputError("that rectangle lies past {}", reach_limit);
    const VolumePtr volume = world().volume();
    const Point corner = area.corner() - world().topology().bounds.corner();
    if (!volume)
        return Snapshot(world().read(area));
    const Size3 size = Size3::of(area.size(), world().depth());
    require_volume_within_limit(size, volume->type());
    return Snapshot(volume->cropped({{corner.x, corner.y, 0}, size}));
}

std::string Universe::picture(Coord longest_side) const {
    const Look& look = playback_.scene().presentation.look;
    const Snapshot cells = world().state().cells;
    if (const VolumePtr& volume = cells.volume())
        return encode_png(paint_volume_still(*volume, look.palette(), {longest_side, longest_side}));
    const std::vector<ShownState> states =
        world().rule()->state_styles() != nullptr ? shown_states(look, *world().rule()) : std::vector<ShownState>();
    const Coord room = world().topology().edges.bounded() ? 0 : longest_side / 16;
    const Size shown = fitted_into(cells.size().empty() ? Size{1, 1} : cells.size(), {longest_side, longest_side});
    return encode_png(paint_still(cells, look.palette(),
                                  {std::max(shown.width, 4 * room + 1), std::max(shown.height, 4 * room + 1)}, room,
                                  states));
}

std::string Universe::save(const std::filesystem::path& path) const {
    require_writable(path);
    if (names_scene_file(path)) {
        write_file(path, present_text(playback_));
        return "";
    }
    const WorldState state = world().state();
    const Notes notes = playback_.run().spec().notes();
    const std::string inexact = save_state(state, path, notes);
    return inexact.empty() ? golly_warning(state, format_to_write(path)) : inexact;
}

void Universe::write(const Snapshot& cells, Point3 corner) {
    const Rule& rule = *world().rule();
    const Rect area = Rect::at({corner.x, corner.y}, cells.size());
    const Coord planes = cells.volume() ? cells.volume()->size().depth : 1;
    if (cells.volume() && !rule.is_3d())
        throw InputError("the array is a volume, and this world is flat");
    if (!within_reach(area) || !world().topology().contains(area) || corner.z < 0 ||
        corner.z + planes > std::max<Coord>(1, world().depth()))
        throw InputError("the array does not fit there in this world; see bounds");
    if (cells.type().continuous() && !rule.cells().continuous())
        throw InputError("the array holds fractions, and {} is discrete", rule.notation());
    if (!rule.cells().holds(cells.type()))
        throw InputError("the array holds a cell of {}, but under {} cells go from 0 to {}", cells.type().states() - 1,
                         rule.notation(), rule.cells().states() - 1);
    const command::Paste paste{cells.moved_to(area.corner()), PasteMode::copy};
    playback_.apply(rule.is_3d() ? Command(command::OnSlice{corner.z + planes / 2 - world().depth() / 2, paste})
                                 : paste);
}

void Universe::set(const SceneSpec& spec) {
    const RulePtr earlier = world().rule();
    const RulePtr rule = changed_rule(earlier, spec, playback_.scene().film);
    const bool needs_bounding = rule->needs_bounds() && !earlier->needs_bounds() && !world().topology().edges.bounded();
    if (!spec.rule && !spec.given_beta_map && !needs_bounding) {
        for (std::size_t index = 0; index < rule->parameters().size(); ++index) {
            if (rule->value(index) != earlier->value(index))
                playback_.apply(command::SetParameter{{Group::rule, index}, rule->value(index)});
        }
        return;
    }
    const WorldState now = needs_bounding ? bounded(world().state()) : world().state();
    rule->cells().require_within_limit(now.topology.edges.bounded() ? now.topology.bounds.size() : Size{1, 1});
    RunSpec run = playback_.run().spec();
    run.start = now.cells;
    run.start_generation = now.generation;
    run.resumed = nullptr;
    run.topology = now.topology;
    run.rule =
        spec.given_beta_map ? rule->with_beta_map(spec.given_beta_map->fitted_to(now.topology.bounds.size())) : rule;
    playback_.apply(command::Load{{run}});
}

} // namespace betalife::python

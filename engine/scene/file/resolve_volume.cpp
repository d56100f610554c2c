#include "engine/scene/file/resolve_volume.hpp"

#include "engine/rules/volume/volume_steps.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/presentation/volume_shades.hpp"

namespace betalife {
namespace {

void choose_volume(Scene& scene, const SceneSpec& spec, Size3 usual, Edge usual_edge) {
    RunSpec& run = scene.run;
    const Size3 size = spec.grid ? Size3::of(spec.grid->plane, spec.grid->depth) : usual;
    const auto check_size = [&] { require_volume_within_limit(size, most_demanding(scene)->cells()); };
    spec.grid ? with_error_context(spec.where("grid"), check_size) : check_size();
    run.topology = {Rect::centred(size.plane()), spec.edges.value_or(Edges::all(usual_edge))};
    with_error_context(spec.where("edges"), [&] { require_compatible(*run.rule, run.topology.edges); });
    run.depth = size.depth;
    if (!spec.moves("view"))
        scene.presentation.view.kind = View::volume;
}

/// The camera comes close to a few cells, and draws back as they spread. A scene file says for itself where it stands.
void frame_cells(Scene& scene, const SceneSpec& spec) {
    if (spec.version > 0 || spec.moves("distance"))
        return;
    scene.presentation.view.distance = distance_to_show(*start_state(scene.run).cells.volume()).value_or(1);
    scene.presentation.look.follow |= !spec.moves("follow");
}

/// The cells in a volume of another size: about the same centre if they fit so, and else in its middle.
Volume refitted(const Volume& cells, Size3 size) {
    const Box3 live = cells.summary().box;
    if (!size.holds(live.size))
        throw InputError("the pattern is {} cells, and does not fit the {} grid", size_text(live.size),
                         size_text(size));
    const Box3 centred{cells.size().middle() - size.middle(), size};
    return cells.cropped(centred.contains(live) ? centred
                                                : Box3{live.corner + live.size.middle() - size.middle(), size});
}

} // namespace

void require_right_dimensions(const Scene& scene, const SceneSpec& spec, bool suffix) {
    const Rule& rule = *scene.run.rule;
    if (spec.grid && (spec.grid->depth > 0) != rule.is_3d())
        throw InputError("{}: {} {}", spec.where("grid"), rule.notation(),
                         rule.is_3d() ? "is a rule in three dimensions, and needs three sides, such as 64x64x64"
                                      : "is a flat rule; a volume needs one in three dimensions, such as 3D4,5/5");
    if (suffix && rule.is_3d())
        throw InputError("{} takes no suffix for its world; give a grid such as 64x64x64", rule.notation());
    if (const bool soup = std::holds_alternative<Soup>(scene.run.start) || spec.resumed_density;
        (spec.ball || spec.symmetry) && (!rule.is_3d() || !soup))
        throw InputError("{}: it shapes only a soup in three dimensions",
                         spec.where(spec.ball ? "start.ball" : "start.symmetry"));
    if (spec.has_take()) // it may pass through worlds of both kinds
        return;
    for (const SceneSpec::Setting& setting : spec.settings) {
        with_error_context(setting.where, [&] {
            require_suits_dimensions(rule, setting.name, get_parameter(scene, parameter_named(rule, setting.name)));
        });
    }
    require_keyframes_suit_dimensions(scene);
}

void start_volume_soup(Scene& scene, const SceneSpec& spec) {
    choose_volume(scene, spec, Size3::cube(default_volume_side), Edge::wrap);
    // A stated density means a whole soup, so that a stored scene does not depend on what is usual.
    const UsualSoup usual = spec.density ? UsualSoup{*spec.density} : scene.run.rule->volume_steps()->usual_soup();
    std::get<Soup>(scene.run.start).density = usual.density;
    scene.run.soup_shape = {spec.ball.value_or(usual.shape.ball), spec.symmetry.value_or(usual.shape.symmetry)};
    if (scene.run.soup_shape.ball > 0)
        frame_cells(scene, spec);
}

void start_volume_from(Scene& scene, const Document& document, const SceneSpec& spec) {
    RunSpec& run = scene.run;
    // A flat pattern becomes the middle plane, with room around it.
    const Size flat = document.cells.size();
    const VolumePtr cells =
        document.cells.volume() ? document.cells.volume() : document.cells.in_volume(document.cells.area(), 1).volume();
    const Coord roomy =
        std::clamp<Coord>(std::max(flat.width, flat.height) + 16, default_volume_side / 2, max_volume_side);
    choose_volume(scene, spec,
                  document.cells.volume() ? cells->size() : Size3{roomy, roomy, std::min(roomy, default_volume_side)},
                  document.volume_edge.value_or(document.cells.volume() ? Edge::dead : Edge::wrap));
    const Size3 size = Size3::of(run.topology.bounds.size(), run.depth);
    const Snapshot start(cells->size() == size ? cells : std::make_shared<const Volume>(refitted(*cells, size)),
                         run.topology.bounds.corner());
    run.start = start;
    run.soup_shape = {spec.ball.value_or(0), spec.symmetry.value_or(Symmetry::none)};
    frame_cells(scene, spec);
}

} // namespace betalife

#include "engine/formats/losses.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

#include "engine/cells/shades.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/beta_map_source.hpp"
#include "engine/scene/file/resolve_volume.hpp"
#include "engine/scene/panes.hpp"

#include <filesystem>

namespace betalife {
namespace {

void add_track(Scene& scene, const SceneSpec::Animation& animation, Seconds length) {
    Track track{animation.name, {}};
    for (const SceneSpec::Animation::Key& key : animation.keys) {
        with_error_context(key.where, [&] {
            const ParameterId id = parameter_named(*scene.run.rule, animation.name);
            // A parameter that jumps gets an equal time at each value, or its last value would come only as the film
            // ends.
            const Scale scale = declaration(*scene.run.rule, id).scale;
            const double gaps =
                static_cast<double>(animation.keys.size()) -
                (scale == Scale::choice || scale == Scale::toggle || key.easing == Easing::hold ? 0 : 1);
            const double share = static_cast<double>(track.keys.size()) / std::max(1.0, gaps);
            const Keyframe added{key.time.value_or(share * length), declaration(*scene.run.rule, id).parse(key.value),
                                 key.easing};
            if (id == step_power_id)
                throw InputError("the step size cannot have keyframes; give them to speed, which goes up to 1e24");
            if (id == speed_id && added.value == infinity)
                throw InputError("a keyframe's speed cannot be unlimited");
            if (!track.keys.empty() && added.time <= track.keys.back().time)
                throw InputError("each keyframe of {} must come later than the one before", animation.name);
            // Each value is checked by setting it, and the scene starts with the first.
            Scene tried{{.rule = scene.run.rule}};
            set_parameter(track.keys.empty() ? scene : tried, id, added.value);
            track.keys.push_back(added);
        });
    }
    std::erase_if(scene.film.tracks, [&](const Track& earlier) { return earlier.parameter == track.parameter; });
    if (!track.keys.empty())
        scene.film.tracks.push_back(std::move(track));
}

/// A colour counts only in the custom theme, so giving one switches to that. The exceptions are a file that also names
/// its theme, which is how the window keeps unused colours, and any file of version 1, whose look must not change.
void imply_custom_theme(Scene& scene, const SceneSpec& spec) {
    const auto is_colour = [&](std::string_view name) {
        const std::optional<ParameterId> id = find_parameter(*scene.run.rule, name);
        return id && declaration(*scene.run.rule, *id).scale == Scale::colour;
    };
    const bool file_implies = spec.version > 1 && !spec.moves("theme");
    std::vector<SceneSpec::Setting> colours;
    std::ranges::copy_if(std::span(spec.settings).subspan(file_implies ? 0 : spec.file_settings),
                         std::back_inserter(colours),
                         [&](const SceneSpec::Setting& setting) { return is_colour(setting.name); });
    const bool animated = std::ranges::any_of(spec.animations, [&](const SceneSpec::Animation& animation) {
        return is_colour(animation.name) && !animation.keys.empty() && (file_implies || !animation.keys.front().time);
    });
    if (animated || !colours.empty())
        scene.presentation.look.customise();
    for (const SceneSpec::Setting& setting : colours)
        set_parameter(scene, setting.name, setting.value);
}

void choose_film(Scene& scene, const SceneSpec& spec) {
    imply_custom_theme(scene, spec);
    for (const SceneSpec::Setting& setting : spec.exports)
        with_error_context(setting.where, [&] { scene.film.settings.set(setting.name, setting.value); });
    scene.film.captions = spec.captions;
    for (Caption& caption : scene.film.captions) {
        for (const SceneSpec::Setting& setting : spec.caption_style)
            caption.set(setting.name, setting.value);
    }
    for (const SceneSpec::Animation& animation : spec.animations) {
        if (!animation.keys.empty() && !animation.keys.front().time)
            scene.film.settings.seconds = scene.film.length();
        add_track(scene, animation, scene.film.length());
    }
}

void choose_comparison(Scene& scene, const SceneSpec& spec) {
    Comparison& comparison = scene.run.comparison;
    comparison = {{}, spec.divergence.value_or(false), spec.compared_parameter.value_or("")};
    if (comparison.divergence && !has_beta(*scene.run.rule))
        throw InputError("{}: {} has no discrete form to diverge from", spec.where("divergence"),
                         scene.run.rule->notation());
    with_error_context("compare", [&] {
        for (const std::string& value : spec.compare)
            comparison.compared.push_back(comparison.declared(*scene.run.rule).parse(value));
        if (spec.compare_sets_first) {
            scene.run.rule = comparison.rule_at(*scene.run.rule, comparison.compared.front());
            comparison.compared.erase(comparison.compared.begin());
        }
        if (comparison.compared.size() > Comparison::most_compared)
            throw InputError("at most {} values can be shown side by side", Comparison::most_compared + 1);
        if (const std::size_t place = parameter_index(*scene.run.rule, comparison.parameter);
            place > 0 && !scene.run.rule->uses(place))
            throw InputError("{} does nothing under {}", comparison.parameter, describe(*scene.run.rule));
    });
}

/// The entry that is asked for, or else the first.
Document chosen_entry(Document collection, std::string_view source, const SceneSpec& spec) {
    const std::optional<std::string>& wanted = spec.entry;
    if (collection.entries.empty()) {
        if (wanted)
            throw InputError("{}: {} is not a collection", spec.where("start.entry"), source);
        return collection;
    }
    auto found = collection.entries.begin();
    if (wanted) {

        found = std::ranges::find(collection.entries, *wanted, &Document::key);
        if (found == collection.entries.end())
            found = std::ranges::find(collection.entries, name_key(*wanted),
                                      [](const Document& one) { return name_key(one.name); });
        if (found == collection.entries.end()) {
            const std::string cause =
                fmt::format("{}: {} has no {}{}", spec.where("start.entry"), source, in_quotes(*wanted),
                            suggestion(*wanted, names_of(collection.entries, &Document::name)));
            throw InputError("{}; `betalife patterns FILE` lists them", cause)
                .in_window(cause + "; open that file to list them");
        }
    } else if (collection.entries.size() > 1 && !spec.start_file) {
        found->warnings.push_back(
            fmt::format("this is the first of its {} entries; --entry picks another", collection.entries.size()));
    }
    found->format = collection.format;
    found->lossy = true;
    return std::move(*found);
}

/// Where to look for the rule files that a source names.
RulePlaces rule_places_of(const Document& document, std::string_view source, const SceneSpec& spec) {
    RulePlaces places = document.rule_places;
    places.in_use = spec.rule_in_use;
    if (places.folder.empty() && !spec.self_contained && !full_name(source).empty())
        places.folder = std::filesystem::absolute(source).parent_path();
    return places;
}

std::string beta_map_context(const SceneSpec& spec) {
    return spec.given_beta_map ? "--beta-map" : spec.where(spec.beta_map ? "beta_map" : "beta_shades");
}

/// A β map brings a range. That overrides a scene file's settings if a flag gave the map, and gives way to the rest.
void apply_settings(Scene& scene, const SceneSpec& spec, const std::optional<BetaMapSource>& betas) {
    const auto apply = [&](std::span<const SceneSpec::Setting> settings) {
        for (const SceneSpec::Setting& setting : settings)
            with_error_context(setting.where, [&] { set_parameter(scene, setting.name, setting.value); });
    };
    const std::size_t before_map = spec.given_beta_map ? spec.file_settings : 0;
    apply(std::span(spec.settings).first(before_map));
    if (RulePtr& rule = scene.run.rule; betas && betas->map) {
        with_error_context(beta_map_context(spec), [&] {
            // A file may keep a map beside a rule that cannot melt.
            const bool melts = spec.given_beta_map || !spec.sets("beta");
            rule = rule->with_beta_map(betas->map)->with(beta_end_index, betas->range.high);
            rule = melts ? with_beta(*rule, betas->range.low) : rule;
        });
    }
    apply(std::span(spec.settings).subspan(before_map));
}

/// Call it once the world's size is known.
void fit_beta_map(RunSpec& run, const SceneSpec& spec, const std::optional<BetaMapSource>& betas) {
    if (!betas)
        return;
    run.rule = run.rule->with_beta_map(
        with_error_context(beta_map_context(spec), [&] { return betas->fitted_to(run.topology.bounds.size()); }));
    run.origin.beta_map_file = betas->file;
}

/// Sets the rule and all parameters. Of `document`, only the rule and whether it is a volume count. Returns the
/// topology that a suffix such as :T40,30 gives, if there is one.
std::optional<Topology> choose_rule(Scene& scene, const Document& document, std::string_view source,
                                    const SceneSpec& spec, const std::optional<BetaMapSource>& betas) {
    std::optional<Topology> topology;
    RulePlaces places = rule_places_of(document, source, spec);
    const auto rule_part = [&](std::string_view text) {
        const RuleText parts = split_suffix(text);
        topology = parts.topology ? parts.topology : topology;
        return parts.rule;
    };
    scene.run.rule =
        document.cells.volume() || (spec.grid && spec.grid->depth > 0) ? default_volume_rule() : default_rule();
    if (!document.rule.empty() && !(spec.rule && spec.edges && spec.grid)) {
        with_error_context(source, [&] {
            if (const std::string_view name = rule_part(document.rule); !spec.rule && !spec.rule_text)
                scene.run.rule = find_rule(name, places);
        });
    }
    if (spec.rule_text)
        places.in_use = scene.run.rule =
            with_error_context(spec.where("rule_text"), [&] { return rule_from_text(*spec.rule_text); });
    if (spec.rule) {
        places.folder = places.folder.empty() ? "." : places.folder;
        with_error_context("--rule", [&] {
            scene.run.rule =
                find_typed_rule(full_name(*spec.rule).empty() ? rule_part(*spec.rule) : *spec.rule, places);
        });
    }
    if (const StateStyles* styles = scene.run.rule->state_styles(); styles != nullptr && !styles->warning.empty())
        scene.run.origin.warnings.push_back(styles->warning);
    for (const auto& setting : document.settings) {
        if (!spec.rule) // they belong to the rule that the file names
            with_error_context(source, [&] { set_parameter(scene, setting.first, setting.second); });
    }
    apply_settings(scene, spec, betas);
    for (const std::string& name : spec.swept) {
        if (has_beta(*scene.run.rule) && parameter_index(*scene.run.rule, name) == beta_index)
            with_error_context("sweep", [&] { scene.run.rule = with_beta(*scene.run.rule, 1); });
    }
    return topology;
}

/// `usual` is the topology if neither a rule's suffix nor the spec says otherwise.
Topology choose_topology(Topology usual, std::optional<Topology> suffix, const Rule& rule, const SceneSpec& spec) {
    const Topology stated = suffix.value_or(usual);
    Topology topology = stated.closed(usual.bounds);
    if (spec.edges)
        topology.edges = *spec.edges;
    else if (!spec.grid && (!rule.needs_bounds() || (suffix && runs_inverted(rule, suffix->edges))))
        topology.edges = stated.edges;
    topology.bounds = Rect::centred(spec.grid ? spec.grid->plane : topology.bounds.size());
    if (spec.grid && spec.grid->plane.width != spec.grid->plane.height && topology.edges.join.kind == Join::sphere)
        throw InputError("{}: a sphere must be square", spec.where("grid"));
    topology = with_fitting_join(topology);
    with_error_context(spec.where("edges"), [&] { require_compatible(rule, topology.edges); });
    if (spec.grid)
        with_error_context(spec.where("grid"), [&] { rule.cells().require_within_limit(spec.grid->plane); });
    return topology;
}

/// Where the cells' corner goes: as stated, or else centred as Golly does.
Point place_cells(const Document& document, Topology topology, bool sized_by_us) {
    const Size size = document.cells.size();
    const auto fits = [&](Rect area) { return area.empty() || (within_reach(area) && topology.contains(area)); };
    if (document.position) {
        const Point corner{saturated(BigInt{document.position->x} + document.offset.x),
                           saturated(BigInt{document.position->y} + document.offset.y)};
        if (!topology.edges.bounded() && !within_reach(Rect::at(corner, size)))
            throw InputError("the pattern's stated position puts it past {}", reach_limit);
        if (fits(Rect::at(corner, size)))
            return corner;
        if (!sized_by_us && fits(Rect::centred(size))) {
            throw InputError("the pattern's stated position ({}, {}) puts it outside the {} grid", corner.x, corner.y,
                             size_text(topology.bounds.size()));
        }
    }
    const Rect frame = Rect::centred(document.frame);
    if (Rect::of(document.frame).contains(Rect::at(document.offset, size)) && fits(frame))
        return frame.corner() + document.offset;
    if (!fits(Rect::centred(size)))
        throw InputError("the pattern is {} cells, and does not fit the {} grid", size_text(size),
                         size_text(topology.bounds.size()));
    return Rect::centred(size).corner();
}

/// Turns a picture's shades into cells: resized if need be, and dithered for a discrete rule.
void image_to_cells(Document& picture, CellType type, const SceneSpec& spec) {
    constexpr Size easily_seen{640, 640};
    // A scene of version 1 was made when logos were dithered, and must keep its cells.
    const std::optional<Snapshot> logo = spec.version == 1 ? std::nullopt : picture.as_logo;
    ValueGrid shades = std::move(logo.value_or(picture.cells).read().values());
    if (spec.invert)
        invert(shades);
    const bool photographic =
        std::ranges::any_of(shades.values(), [](float shade) { return shade != 0 && shade != 1; });
    if (spec.grid && (photographic || !spec.grid->plane.holds(shades.size()))) {
        with_error_context(spec.where("grid"), [&] { CellType::real().require_within_limit(spec.grid->plane); });
        shades = resampled(shades, fitted_into(shades.size(), spec.grid->plane));
    } else if (spec.shrink_pictures && photographic && !easily_seen.holds(shades.size())) {
        shades = resampled(shades, fitted_into(shades.size(), easily_seen));
    }
    picture.frame = shades.size();
    if (type.continuous()) {
        picture.cells = Snapshot(std::move(shades));
        return;
    }
    if (logo) {
        picture.cells = Snapshot(std::move(shades)).converted(CellType::discrete());
        return;
    }
    clear_background(shades);
    picture.cells = Snapshot(dithered(std::move(shades)));
}

/// Gives the cells of a LifeHistory file the type of the rule that they will run under, and says if that drops
/// anything.
void convert_marks(Document& document, const Rule& rule, bool melts_later, Origin& origin) {
    if (document.as_numbers && !rule.definition().empty() && rule.cells().holds(document.as_numbers->type())) {
        document.cells = *document.as_numbers;
        return;
    }
    const bool keeps_marks = rule.cells().has_marks();
    if (const int highest = document.cells.type().states() - 1; highest >= (keeps_marks ? rule.cells().states() : 2)) {
        origin.rewritable = false;
        origin.warnings.push_back(
            keeps_marks
                ? fmt::format("{} has no state {}, so its higher states become plainer ones", rule.notation(), highest)
                : "only its live cells run under this rule, so its trails, marks and walls are dropped");
    } else if (melts_later && highest >= 2 && origin.kind == Origin::Kind::pattern) {
        origin.warnings.emplace_back("its trails, marks and walls are dropped when β melts the rule");
    }
    const Snapshot cells = document.cells.converted(keeps_marks ? rule.cells() : CellType::discrete()).trimmed();
    document.offset = document.offset + cells.area().corner() - document.cells.area().corner();
    document.cells = cells.moved_to({});
}

/// A rule file has no cells, so it is tried on a soup.
Scene rule_file_scene(const Document& document, std::string_view source, SceneSpec spec, Size picture) {
    spec.file_rule = document.rule;
    Scene scene = soup_scene(spec, picture, source, document.rule_places);
    scene.run.origin.format = "rule file, tried on a soup";
    return scene;
}

void require_cells_suit(const Snapshot& cells, const Rule& rule) {
    if (cells.volume() && !rule.is_3d())
        throw InputError("it is a volume, and {} is a flat rule; one in three dimensions looks like 3D4,5/5",
                         rule.notation());
    if (cells.type().continuous() && !rule.cells().continuous())
        throw InputError("it holds fractions, which the discrete rule cannot run; give --beta for the continuous one")
            .in_window("it holds fractions, which the discrete rule cannot run; the scene must set a β");
    if (!rule.cells().holds(cells.type()))
        throw InputError("it holds a cell of {}, but under {} cells go from 0 to {}", cells.type().states() - 1,
                         rule.notation(), rule.cells().states() - 1);
}

/// Gives a flat scene its world, and puts the cells in it.
void start_flat_from(Scene& scene, const Document& document, std::string_view source, const SceneSpec& spec,
                     std::optional<Topology> suffix, std::optional<Size> usual_size) {
    RunSpec& run = scene.run;
    const CellType type = run.rule->cells();
    const Size size = document.cells.size();
    const bool pattern = document.role == Document::Role::pattern;
    Topology usual{Rect::centred(size), Edges::all(pattern ? Edge::infinite : Edge::dead)};
    usual.bounds = pattern && usual_size ? Rect::centred(*usual_size) : bounded(usual, usual.bounds, type).bounds;
    run.topology = choose_topology(usual, suffix, *most_demanding(scene), spec);
    if (const Edges stated = suffix.value_or(usual).edges;
        !stated.bounded() && run.topology.edges.bounded() && !spec.grid && !spec.edges)
        run.unbounded_edges = stated;
    with_error_context(source, [&] {
        const Rect grid = run.topology.edges.bounded() ? run.topology.bounds : Rect{};
        if (!hashlife_refusal(*run.rule, run.topology.edges).empty())
            type.require_within_limit(run.topology.clip(Rect::centred(size).joined(grid)).size());
        const Point corner = place_cells(document, run.topology, !suffix && !spec.grid);
        run.start = document.cells.moved_to(corner);
    });
}

} // namespace

void aim_camera(Scene& scene, const Camera& framing, const SceneSpec& spec) {
    scene.presentation.camera = framing;
    for (const SceneSpec::Setting& setting : spec.settings) {
        if (parameter_named(*scene.run.rule, setting.name).group == Group::camera)
            set_parameter(scene, setting.name, setting.value);
    }
    scene.presentation.camera = keyed_camera(scene.film, scene.presentation.camera, 0);
}

Scene soup_scene(const SceneSpec& spec, Size picture, std::string_view source, const RulePlaces& places) {
    const Soup usual;
    Scene scene{{.name = "soup", .start = Soup{spec.density.value_or(usual.density), spec.seed.value_or(usual.seed)}}};
    const std::optional<BetaMapSource> betas = BetaMapSource::in(spec, source);
    const std::optional<Size> array_size = betas ? betas->world_size() : std::nullopt;
    const std::optional<Topology> suffix =
        choose_rule(scene, {.rule = spec.file_rule.value_or(""), .rule_places = places}, source, spec, betas);
    choose_film(scene, spec);
    choose_comparison(scene, spec);
    require_right_dimensions(scene, spec, suffix.has_value());
    RunSpec& run = scene.run;
    if (run.rule->is_3d())
        start_volume_soup(scene, spec);
    else
        run.topology = choose_topology({Rect::centred(array_size.value_or(default_soup_size)), Edges::all(Edge::wrap)},
                                       suffix, *most_demanding(scene), spec);
    with_error_context(source, [&] { run.rule->cells().require_within_limit(run.topology.bounds.size()); });
    fit_beta_map(run, spec, betas);
    // A soup whose size nobody chose has no edges worth seeing.
    const Size pane = pane_areas(scene, picture).front().size();
    aim_camera(scene,
               spec.grid || suffix || run.rule->is_3d() || run.rule->beta_map()
                   ? camera_for(run.topology.bounds, run.topology, pane, scene.presentation.look)
                   : Camera::filling(run.topology.bounds, pane),
               spec);
    return scene;
}

Scene document_scene(Document document, std::string_view source, const SceneSpec& spec, Size picture) {
    document = chosen_entry(std::move(document), source, spec);
    if (!document.refusal.empty())
        throw InputError("{}: {} cannot be run: {}", source, document.name, document.refusal);
    if (document.role == Document::Role::rule)
        return rule_file_scene(document, source, spec, picture);
    const auto kind = document.role == Document::Role::pattern ? Origin::Kind::pattern : Origin::Kind::board;
    Scene scene{{.name = document.name.empty() ? std::filesystem::path(source).stem().string() : document.name,
                 .origin = {kind, document.format, document.author, document.description, document.warnings,
                            !document.name.empty(), !document.lossy},
                 .start_generation = document.generation}};
    if (spec.density || spec.seed)
        throw InputError("{}: it makes a random start, and so cannot go with {}",
                         spec.where(spec.density ? "start.soup" : "start.seed"), source);
    const std::optional<BetaMapSource> betas = BetaMapSource::in(spec, source);
    const std::optional<Topology> suffix = choose_rule(scene, document, source, spec, betas);
    RunSpec& run = scene.run;
    const RulePtr unkeyed = run.rule;
    if (kind == Origin::Kind::pattern && !document.rule.empty() && !spec.rule &&
        run.rule->traits().in_golly == InGolly::inverted && spec.edges != Edges::all(Edge::infinite))
        run.origin.warnings.emplace_back(b0_warning);
    // A board that was typed in is meant to be stepped by hand, and would be over before it was seen.
    scene.paused = document.role == Document::Role::board && document.cells.size().area() <= 64 * 64;
    choose_film(scene, spec);
    choose_comparison(scene, spec);
    run.start = document.cells;
    require_right_dimensions(scene, spec, suffix.has_value());
    // Whole numbers that count up are states only under a discrete rule that has them.
    const CellType type = run.rule->cells();
    if (const auto& other = document.as_states;
        other && (other->type().continuous() || (!type.continuous() && type.holds(other->type())))) {
        document.cells = std::move(*document.as_states);
        document.frame = document.cells.size();
    }
    if (document.cells.type().has_marks())
        convert_marks(document, run.comparison.compared.empty() ? *unkeyed : *run.rule,
                      most_demanding(scene)->cells().continuous(), run.origin);
    if (document.light_is_alive && !spec.invert && !spec.moves("polarity"))
        scene.presentation.look.polarity = *document.light_is_alive ? Look::light_cells : Look::dark_cells;
    if (document.role == Document::Role::picture)
        image_to_cells(document, type, spec);
    else if (spec.invert)
        throw InputError("--invert: it is for pictures, and {} is {}", source, document.format);
    // A first keyframe may take the rule to fewer states than its start has, as any later one may.
    const bool first_key_narrows = !scene.film.tracks.empty() && !type.holds(unkeyed->cells());
    with_error_context(source, [&] { require_cells_suit(document.cells, first_key_narrows ? *unkeyed : *run.rule); });
    if (run.rule->is_3d())
        with_error_context(source, [&] { start_volume_from(scene, document, spec); });
    else
        start_flat_from(scene, document, source, spec, suffix, betas ? betas->world_size() : std::nullopt);
    fit_beta_map(run, spec, betas);
    // The creatures of wide continuous rules would soon leave a snug view.
    const bool roams = type.continuous() && run.rule->reach() > 1;
    aim_camera(scene,
               camera_for(roams ? run.topology.bounds : start_area(run), run.topology,
                          pane_areas(scene, picture).front().size(), scene.presentation.look,
                          least_side_in_view(scene.presentation.look, *run.rule)),
               spec);
    return scene;
}

} // namespace betalife

#include "engine/film/grow_subject.hpp"

#include "engine/cells/shades.hpp"
#include "engine/scene/scene_parameters.hpp"

namespace betalife {
namespace {

ValueGrid shades_to_grow(const Document& picture, const SceneSpec& spec) {
    constexpr double usual_cells = 480 * 360;
    ValueGrid shades = std::move(picture.as_logo.value_or(picture.cells).read().values());
    if (spec.invert)
        invert(shades);
    const Size size = shades.size();
    if (spec.grid) {
        with_error_context(spec.where("grid"), [&] { require_searchable(spec.grid->plane); });
        shades = resampled(shades, fitted_into(size, spec.grid->plane));
    } else if (const double scale = std::sqrt(usual_cells / static_cast<double>(size.area())); scale < 1) {
        shades = resampled(
            shades,
            fitted_into(size, {std::max<Coord>(1, std::lround(scale * static_cast<double>(size.width))), size.height}));
    }
    clear_background(shades);
    raise_contrast(shades);
    return shades;
}

/// A scene file's film was made for other cells, so only what the flags say of it is kept, and its video's format.
Scene without_own_film(Scene scene, const SceneSpec& flags) {
    Film& film = scene.film;
    film.take.reset();
    std::erase_if(film.tracks, [&](const Track& track) {
        return std::ranges::count(flags.animations, track.parameter, &SceneSpec::Animation::name) == 0;
    });
    std::erase_if(film.captions, [&](const Caption& caption) {
        return std::ranges::count(flags.captions, caption.text, &Caption::text) == 0;
    });
    film.settings = {.encoding = film.settings.encoding, .format_stated = film.settings.format_stated};
    for (const SceneSpec::Setting& setting : flags.exports)
        film.settings.set(setting.name, setting.value);
    return scene;
}

/// The keyframes of the speed. It holds between them, so that the pause falls exactly on the picture's generation.
Track speed_track(int generations, double decay_speed, Seconds length) {
    constexpr Seconds on_noise = 1;
    constexpr Seconds on_picture = 2.5;
    constexpr Seconds usual_decay = 5;
    constexpr int slow_generations = 3;
    const int slow = std::min(generations, slow_generations);
    const Seconds brisk_time = std::min(3.0, (generations - slow) / 4.0);
    const Seconds slow_time = 0.5 * (slow + 1);
    const Seconds shown = on_noise + brisk_time + slow_time;
    const double stretch = length > 0 ? length / (shown + on_picture + usual_decay) : 1;

    Track track{"speed", {{0, 0, Easing::hold}}};
    const auto key = [&](Seconds time, double speed, Easing easing) {
        track.put({time * stretch, speed / stretch, easing});
    };
    if (generations > slow)
        key(on_noise, (generations - slow) / brisk_time, Easing::hold);
    // A cross-fade shows a generation fully only when the next one is nearly due.
    key(shown - slow_time, (slow + 0.998) / slow_time, Easing::hold);
    key(shown, 0, Easing::hold);
    key(shown + on_picture, 1.5, Easing::linear);
    key(shown + on_picture + usual_decay, decay_speed * stretch, Easing::linear);
    return track;
}

} // namespace

GrowSubject grow_subject(Scene scene, GrowGoal goal) {
    const WorldState start = start_state(scene.run);
    Snapshot shades = start.cells;
    // On the plane, the noise should reach past the pattern.
    if (const Size size = shades.size(); goal != GrowGoal::exact && !start.topology.edges.bounded() &&
                                         std::min(size.width, size.height) >= GrowPlan::least_picture_side &&
                                         !shades.is_tree()) {
        const Coord margin = std::max<Coord>(8, std::min(size.width, size.height) / 8);
        shades = shades.cropped(start.topology.clip(shades.area().grown(margin, margin)));
    }
    return {std::move(scene), {start.rule, start.topology, shades}};
}

GrowSubject grow_subject(Source source, std::string_view name, SceneSpec spec, Size picture, GrowGoal goal) {
    auto* document = std::get_if<Document>(&source);
    if (document == nullptr)
        return grow_subject(without_own_film(scene_from(std::move(source), name, spec, picture), spec), goal);
    if (document->role == Document::Role::rule)
        throw InputError("{}: a rule file has no picture to grow", name);
    const bool is_picture = document->role == Document::Role::picture;
    const bool has_greys = is_picture ? goal != GrowGoal::exact
                                      : document->role == Document::Role::board && document->cells.type().continuous();
    if (!has_greys)
        return grow_subject(scene_from(std::move(source), name, spec, picture), goal);

    // The scene gets discrete cells of the same size, and the greys go wherever it puts those.
    const Snapshot shades = is_picture ? Snapshot(shades_to_grow(*document, spec)) : document->cells;
    document->cells = shades.converted(CellType::discrete());
    document->frame = shades.size();
    document->role = Document::Role::board;
    document->as_states.reset();
    if (is_picture && std::exchange(spec.invert, false))
        document->light_is_alive.reset();
    Scene scene = scene_from(std::move(source), name, spec, picture);
    const GrowTarget target{scene.run.rule, scene.run.topology,
                            shades.moved_to(std::get<Snapshot>(scene.run.start).area().corner())};
    return {std::move(scene), target};
}

Scene grown_scene(const GrowSubject& subject, const Growth& growth, const SceneSpec& flags, Size picture) {
    Scene scene = subject.scene;
    const std::string& name = subject.scene.run.name;
    scene.run = {
        .name = name,
        .origin = {.kind = Origin::Kind::scene,
                   .format = "grown",
                   .description = growth.generations == 0
                                      ? "A still life, grown by betalife."
                                      : fmt::format("Grown by betalife: look at generation {}.", growth.generations),
                   .named = true},
        .start = growth.start.cells,
        .topology = growth.start.topology,
        .rule = growth.start.rule};
    scene.paused = false;
    scene.presentation.step_power = 0;
    Look& look = scene.presentation.look;
    look.cross_fade = look.cross_fade || !flags.moves("cross_fade");
    if (look.glow == 0 && !flags.moves("glow"))
        look.glow = 0.35; // it blends the cells into shades
    look.follow = look.follow && flags.moves("follow");
    const bool bounded = growth.start.topology.edges.bounded();
    const Rect area = bounded ? growth.area : growth.area.joined(growth.start.cells.area());
    aim_camera(scene, Camera::fitting(area, picture, bounded ? 1 : 1.2), flags);
    return scene;
}

Scene grown_film(Scene scene, const Growth& growth) {
    Film& film = scene.film;
    const Seconds stated = film.settings.seconds.value_or(0);
    if (growth.generations > 0 && film.track("speed") == nullptr) {
        film.tracks.push_back(speed_track(growth.generations, std::min(scene.presentation.speed, 1e6), stated));
        scene.presentation.speed = film.tracks.back().keys[1].value; // for when the timeline is closed
    } else if (growth.generations == 0 && !film.moves_camera()) {
        constexpr double closest_span = 24;
        const Seconds length = stated > 0 ? stated : 8;
        const ParameterId id = parameter_named(*scene.run.rule, "zoom");
        const double whole = get_parameter(scene, id);
        const double close = whole * std::max(1.0, scene.presentation.camera.span / closest_span);
        film.tracks.push_back({"zoom", {{0, close}, {0.75 * length, whole}}});
        film.settings.seconds = length;
    }
    return scene;
}

} // namespace betalife

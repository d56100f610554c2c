#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "app/cli/outputs.hpp"

namespace betalife::cli {

Exit render(const Options& options) {
    ExportRequest request{scene_to_show(options, options.picture), options.output, options.frames};
    Scene& scene = request.scene;
    // A pattern on the plane may fly off or grow, a creature swims away, and nobody is there to move the camera.
    const SceneSpec& given = options.spec;
    const bool aimed =
        given.sets("follow") || given.sets("x") || given.sets("y") || given.sets("zoom") || scene.film.moves_camera();
    const bool creature = scene.run.rule->cells().continuous() && scene.run.rule->reach() > 1 &&
                          scene.run.origin.kind == Origin::Kind::pattern &&
                          std::holds_alternative<Snapshot>(scene.run.start);
    if ((!scene.run.topology.edges.bounded() || creature) && scene.run.origin.kind != Origin::Kind::scene && !aimed)
        scene.presentation.look.follow = true;
    check_request(request);

    Engines engines(options.gpu);
    engines.device();
    protect_inputs(options, scene, {options.output});
    write_film(std::move(request), options, engines);
    return Exit::done;
}

} // namespace betalife::cli

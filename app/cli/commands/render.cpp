#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "app/cli/outputs.hpp"

namespace betalife::cli {
namespace {

class ConsoleListener final : public ExportListener {
public:
    [[nodiscard]] StopRequest stop_request() const override {
        if (Interruption::terminated())
            return StopRequest::keep_part;
        return Interruption::requested() ? StopRequest::finish_now : StopRequest::none;
    }
    void searching(double done) override {
        (search_ ? *search_ : search_.emplace("searching for the period")).show(done);
    }
    void progress(double done, std::int64_t total) override {
        search_.reset();
        (bar_ ? *bar_ : bar_.emplace("frame", total)).show(done);
    }
    void remark(const std::string& text) override { note(text); }
    void flashing_reduced(Seconds duration) override {
        note(fmt::format("{:.3g} s of the film would flash, and was eased; a lower --speed avoids that, and --set "
                         "reduce_flashing=false allows it",
                         duration));
    }

private:
    Interruption interruption_;
    std::optional<Progress> search_;
    std::optional<Progress> bar_;
};

} // namespace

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
    gl::Device& device = engines.device();
    engines.mention_software();
    const Engine engine = Provenance::engine_for(scene, options.engine);
    engines.provenance(engine, scene).record_in(scene);
    protect_inputs(options, scene, {options.output});
    std::string made;
    {
        ConsoleListener listener;
        made = export_film(request, device, world_factory(options.engine, &device, options.memory), listener);
    }
    note(made);
    return Exit::done;
}

} // namespace betalife::cli

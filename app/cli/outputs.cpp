#include "app/cli/outputs.hpp"

#include "app/cli/console.hpp"
#include "app/export/frame_sink.hpp"
#include "engine/formats/losses.hpp"
#include "engine/os/files.hpp"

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

void protect_inputs(const Options& options, const Scene& scene, const std::vector<std::string>& outputs,
                    std::string_view next_state) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const auto same = [&](const std::string& other) {
            return *output == "-" || other == "-" ? *output == other : same_file(*output, other);
        };
        if (std::any_of(outputs.begin(), output, same))
            throw InputError("{}: two outputs would go there; give each a name of its own",
                             *output == "-" ? "standard output" : *output);
    }
    const std::filesystem::path source =
        options.source == "-" ? standard_input_file() : std::filesystem::path(options.source);
    const std::filesystem::path audio = same_file(source, scene.film.settings.audio) ? "" : scene.film.settings.audio;
    for (const std::filesystem::path& input :
         {source, scene.run.origin.start_file, scene.run.origin.beta_map_file, audio}) {
        const auto destroys = [&](const std::string& output) {
            return output != "-" && output != next_state && (same_file(input, output) || in_sequence(output, input));
        };
        if (!full_name(input).empty() && std::ranges::any_of(outputs, destroys))
            note(fmt::format("an output replaces {}, so that is kept as {}", input.string(),
                             make_backup(input, outputs).string()));
    }
}

void protect_reports(const std::vector<std::string>& reports, const std::vector<std::string>& outputs) {
    for (const std::string& path : reports) {
        if (std::ranges::any_of(outputs, [&](const std::string& output) { return same_file(path, output); }))
            note(
                fmt::format("an output replaces {}, so that is kept as {}", path, make_backup(path, outputs).string()));
    }
}

void write_cells(const WorldState& state, const Notes& notes, const Format& format, const std::string& output,
                 bool whole, bool quietly) {
    std::string inexact;
    if (output == "-") {
        StandardOutput standard_output;
        inexact = write_state_file(state, format, standard_output, notes);
    } else {
        std::optional<Progress> progress;
        if (!quietly)
            progress.emplace("saving");
        AtomicFile file(output);
        inexact = write_state_file(state, format, file, notes, std::filesystem::absolute(output).parent_path());
        if (!whole)
            note("its state is in " + file.redirect_to_part().string());
        file.commit();
    }
    if (quietly)
        return;
    const auto [lost, flags] = losses_of(state, notes, format);
    // In a pipe, only a loss that would change the run is worth a message.
    const std::string losses =
        flags.empty() ? (output == "-" ? "" : lost) : fmt::format("{}; to run on, open it with {}", lost, flags);
    for (const std::string& warning : {inexact, losses, golly_warning(state, format)}) {
        if (!warning.empty())
            note(warning);
    }
}

void write_film(ExportRequest request, const Options& options, Engines& engines) {
    gl::Device& device = engines.device();
    engines.mention_software();
    const Engine engine = Provenance::engine_for(request.scene, options.engine);
    engines.provenance(engine, request.scene).record_in(request.scene);
    std::string made;
    {
        ConsoleListener listener;
        made =
            export_film(std::move(request), device, world_factory(options.engine, &device, options.memory), listener);
    }
    note(made);
}

} // namespace betalife::cli

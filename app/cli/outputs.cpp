#include "app/cli/outputs.hpp"

#include "app/cli/console.hpp"
#include "app/export/frame_sink.hpp"
#include "engine/os/files.hpp"

namespace betalife::cli {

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
    for (const std::filesystem::path& input : {source, scene.run.origin.start_file, audio}) {
        const auto destroys = [&](const std::string& output) {
            return output != "-" && output != next_state && (same_file(input, output) || in_sequence(output, input));
        };
        if (!full_name(input).empty() && std::ranges::any_of(outputs, destroys))
            note(fmt::format("an output replaces {}, so that is kept as {}", input.string(),
                             make_backup(input, outputs).string()));
    }
}

} // namespace betalife::cli

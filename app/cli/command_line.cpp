#include "app/cli/command_line.hpp"

#include "app/cli/console.hpp"
#include "app/cli/options.hpp"
#include "app/video/picture_formats.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/scene_parameters.hpp"

#include <CLI/CLI.hpp>

#include <csignal>

namespace betalife::cli {
namespace {

/// Adds flags to one command. CLI11 only splits the words; we read the values, so that all errors read alike.
class Flags {
public:
    using Read = std::function<void(const std::string&)>;

    Flags(CLI::App& command, Options& options) : command_(command), options_(options) {}

    CLI::Option* add(const std::string& names, const std::string& value, const std::string& help, const Read& read) {
        const std::string flag = names.substr(0, names.find(','));
        const auto read_all = [flag, read](const std::vector<std::string>& texts) {
            for (const std::string& text : texts)
                blaming(flag, [&] { read(text); });
            return true;
        };
        return command_.add_option(names, read_all, help)
            ->type_name(value)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }

    /// A short way to say --set.
    void parameter(const std::string& name, const std::string& value, const std::string& help) {
        add("--" + name, value, help, [&settings = options_.overrides.settings, name](const std::string& text) {
            settings.push_back({"--" + name, name, text});
        });
    }

    Flags& world() {
        Overrides& given = options_.overrides;
        command_.add_option("SOURCE", options_.source, "A file, - for standard input, an apgcode or a built-in name")
            ->type_name("");
        add("--rule", "R", "Such as B3/S23 (the default) or HighLife",
            [&](const std::string& text) { given.rule = text; });
        parameter("beta", "X", "The continuous rule at this β, up to 10000; inf is the discrete rule");
        add("--set", "NAME=VALUE", "Any parameter; may repeat", [&](const std::string& text) {
            const std::size_t equals = text.find('=');
            if (equals == std::string::npos)
                throw InputError("{} is not NAME=VALUE, such as dt=0.5", in_quotes(text));
            given.settings.push_back({"--set", std::string(trim(text.substr(0, equals))), text.substr(equals + 1)});
        });
        add("--grid", "WxH", "The world's size in cells",
            [&](const std::string& text) { given.grid = parse_size(text); });
        add("--edges", "wrap|dead|infinite", "What lies past the world's sides",
            [&](const std::string& text) { given.edges = parse_edge(text); });
        add("--soup", "DENSITY", "A random start, from 0 to 1 full",
            [&](const std::string& text) { given.density = parse_number(text, 0, 1); });
        add("--seed", "N", "Which random start (default 1)", [&](const std::string& text) {
            given.seed = parse_integer(text, 0, std::numeric_limits<std::int64_t>::max());
        });
        command_.add_flag("--invert", given.invert, "Swap a picture's live and dead shades");
        add("--engine", "gpu|cpu|reference", "What runs the rule (default gpu)",
            [&engine = options_.engine](const std::string& text) {
                constexpr std::array<std::string_view, 3> names = {"gpu", "cpu", "reference"};
                engine = static_cast<Engine>(parse_choice(text, names));
            });
        return *this;
    }

    Flags& video() {
        VideoFormat& format = options_.video;
        bool& given = options_.video_given;
        parameter("view", "flat|terrain|spacetime|torus", "What the camera sees (default flat)");
        parameter("speed", "G", "Generations a second (default 30)");
        add("--fps", "N", "The video's frames a second (default 30)", [&](const std::string& text) {
            format.fps = static_cast<int>(parse_integer(text, 1, VideoFormat::max_fps));
            given = true;
        });
        add("--resolution", "WxH", "The video's size (default 1920x1080)", [&](const std::string& text) {
            format.size = VideoFormat::usable_size(parse_size(text));
            given = true;
            if (format.size != parse_size(text))
                note(fmt::format("a video needs even sides, so it will be {}", size_text(format.size)));
        });
        return *this;
    }

    Flags& lab() {
        Overrides& given = options_.overrides;
        add("--compare", "X,Y,...", "Show the start at 2 to 9 values of β, side by side", [&](const std::string& text) {
            std::vector<std::string> betas = CLI::detail::split(text, ',');
            if (betas.size() < 2)
                throw InputError("{} is not a list of two or more values of β, such as 30,70,inf", in_quotes(text));
            given.settings.push_back({"--compare", "beta", betas.front()});
            given.compare.assign(betas.begin() + 1, betas.end());
        });
        command_.add_flag("--divergence", given.divergence, "Colour the cells that have left the discrete rule");
        return *this;
    }

    void sweep() {
        SweepPlan& plan = options_.sweep;
        add("--from", "X", "The lowest β (default 1)",
            [&](const std::string& text) { plan.beta.low = parse_number(text, 0.01, 10000); });
        add("--to", "X", "The highest β (default 200)",
            [&](const std::string& text) { plan.beta.high = parse_number(text, 0.01, 10000); });
        add("--steps", "N", "How many values of β (default 24)",
            [&](const std::string& text) { plan.steps = static_cast<int>(parse_integer(text, 2, 256)); });
        add("-o,--output", "FILE", "A .csv, a .json, or a .png contact sheet; may repeat",
            [&outputs = options_.outputs](const std::string& text) { outputs.push_back(text); });
    }

    Flags& stats() {
        add("--stats", "FILE", "Write each generation's population, births and deaths as CSV",
            [&path = options_.stats](const std::string& text) { path = text; });
        return *this;
    }

    Flags& generations(Generation least, const std::string& help) {
        add("-n,--generations", "N", help, [&count = options_.generations, least](const std::string& text) {
            count = parse_integer(text, least, max_coordinate);
        });
        return *this;
    }

    void require_source() { command_.get_option("SOURCE")->required(); }

    CLI::Option* output(const std::string& help) {
        return command_.add_option("-o,--output", options_.output, help)->type_name("FILE");
    }

    Flags& json(const std::string& help = "A machine-readable report") {
        command_.add_flag("--json", options_.json, help);
        return *this;
    }

private:
    CLI::App& command_;
    Options& options_;
};

std::string parameter_help() {
    const Scene scene{.rule = default_rule()};
    std::string help = "Parameters for --set:\n";
    for (const ParameterId id : parameter_ids(scene)) {
        const Parameter& parameter = declaration(scene, id);
        help += fmt::format("  {:18}{}.\n  {:18}Takes {}; default {}.\n", parameter.name, parameter.help, "",
                            parameter.expectation(), parameter.text(parameter.fallback));
    }
    return help;
}

Exit parse_and_run(std::vector<std::string> arguments) {
    Options options;
    Exit (*chosen)(const Options&) = open_window;
    CLI::App app("Explore the Game of Life, melt it with β, and film it. With no command, it opens the window.",
                 "betalife");
    app.get_formatter()->column_width(32);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.set_version_flag("--version", "betalife " BETALIFE_VERSION);
    app.require_subcommand(0, 1);
    Flags(app, options).world().lab().video();

    const auto command = [&](const char* name, const char* purpose, std::string_view example,
                             Exit (*run)(const Options&)) {
        CLI::App* added = app.add_subcommand(name, purpose)
                              ->group("Commands")
                              ->footer(fmt::format("Example:\n  betalife {} {}", name, example));
        added->callback([&chosen, run] { chosen = run; });
        return Flags(*added, options);
    };
    Flags film =
        command("render", "Export a video; needs no display", "gosper-gun --beta 80 --seconds 5 -o gun.mp4", render);
    film.world().lab().video().output("The video, an .mp4")->required();
    film.add("--seconds", "S", "Its length (default 10)",
             [&](const std::string& text) { options.seconds = parse_number(text, 0, 1e7); });
    command("step", "Advance some generations and save the state", "acorn -n 1000 -o later.rle", step)
        .world()
        .generations(0, "Generations to advance (default 1)")
        .json("Print a JSON board, whatever the source")
        .stats()
        .output("Where to save; the extension picks the format");
    command("verify", "Check the shaders and the fast CPU engine against the reference", "--soup 0.4 --beta 30 -n 100",
            verify)
        .world()
        .generations(1, "Generations to check (default 200)")
        .json();
    command("info", "Describe a pattern", "xq4_153", info).world().json().require_source();
    command("sweep", "Run one start across a range of β", "glider -o sweep.csv -o sheet.png", sweep)
        .world()
        .generations(1, "Generations at each β (default 1000)")
        .json()
        .sweep();
    command("patterns", "List the built-in patterns and scenes", "--json", list_patterns).json();
    command("bench", "Measure this machine", "--json", bench).json();
    app.footer([] { return parameter_help() + "\nExample:\n  betalife gosper-gun --beta 80"; });

    try {
        std::ranges::reverse(arguments); // as CLI11 takes them
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        std::vector<std::string_view> commands;
        for (const CLI::App* known : app.get_subcommands({}))
            commands.emplace_back(known->get_name());
        const std::string meant = app.get_subcommands().empty() ? suggestion(options.source, commands) : "";
        if (!options.source.empty() && !meant.empty())
            throw InputError("there is no command {}{}", in_quotes(options.source), meant);
        throw InputError("{}; see --help", error.what());
    }
    return chosen(options);
}

} // namespace

int run(std::vector<std::string> arguments) {
    // A closed pipe or a full quota should fail one write with a message, not end the process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    register_picture_formats();
    Exit exit = Exit::failed;
    try {
        exit = parse_and_run(std::move(arguments));
    } catch (const InputError& error) {
        note(error.what());
        exit = Exit::bad_input;
    } catch (const std::bad_alloc&) {
        note("there is not enough memory for a world or a video of this size");
    } catch (const std::exception& error) {
        note(error.what());
    }
    return static_cast<int>(exit);
}

} // namespace betalife::cli

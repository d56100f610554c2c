#include "app/cli/command_line.hpp"

#include "app/cli/console.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/manual.hpp"
#include "app/export/video/readers.hpp"

namespace betalife::cli {
namespace {

using Handler = std::function<Exit(const Options&)>;

/// Declares every command and flag. Parsing with `app` later fills in `options`, and sets `chosen` to the command.
void declare(CLI::App& app, Options& options, Handler& chosen) {
    app.get_formatter()->column_width(32);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.set_version_flag("--version", "betalife " BETALIFE_VERSION);
    app.require_subcommand(0, 1);
    Flags(app, options).world().lab().film();

    const auto command = [&](const char* name, const char* purpose, std::string_view example, const Handler& run) {
        CLI::App* added = app.add_subcommand(name, purpose)
                              ->group("Commands")
                              ->footer(fmt::format("Example:\n  betalife {} {}", name, example));
        added->callback([&chosen, run] { chosen = run; });
        return Flags(*added, options);
    };
    command("render", "Export a video or a picture; needs no display",
            "gosper-gun --animate zoom=16:1 --seconds 20 -o gun.mp4", render)
        .world()
        .lab()
        .film()
        .frames()
        .output("An .mp4, .webm, .gif or lossless .mov; a .png of the last frame, or f%04d.png or f####.png for all")
        ->required();
    command("step", "Advance some generations and save the state", "acorn -n 1000 -o later.rle", step)
        .world()
        .generations(0, "Generations to advance (default 1)")
        .json("Print a JSON board, whatever the source")
        .trajectory()
        .output("Where to save; the extension picks the format");
    command("verify", "Check the shaders and the fast CPU engine against the reference", "--soup 0.4 --beta 30 -n 100",
            verify)
        .world()
        .generations(1, "Generations to check (default 200)")
        .all()
        .json();
    command("info", "Describe a pattern", "xq4_153", info).world().json().require_source();
    command("census", "Count the objects that a pattern leaves, or that random soups leave",
            "--soups 100000 -o life.json", census)
        .world()
        .census()
        .generations(1, "The most generations to wait for a pattern or a soup to settle (default 100000)")
        .json();
    command("sweep", "Run one start across a range of β or another parameter, or map two",
            "glider -o sweep.csv -o sheet.png", sweep)
        .world()
        .generations(1, "Generations at each value (default 1000, or 500 in a map)")
        .json()
        .sweep();
    command("grow", "Find noise that turns into words or a picture, or a pattern's predecessor",
            "--text Hello -o hello.mp4", grow)
        .world()
        .film()
        .grow()
        .json();
    command("link", "Print a link that opens a scene in a browser",
            "gosper-gun --beta 80 --site https://example.org/betalife/", make_link)
        .world()
        .lab()
        .film()
        .link();
    command("patterns", "List the built-in patterns and scenes", "--json", list_patterns).collection().json();
    command("bench", "Measure this machine", "--only discrete_gpu,discrete_cpu", bench).only().gpu().json();
    command("gpus", "List the GPUs that --gpu can choose", "--json", list_renderers).json();
    const auto print_manual = [&app](const Options& given) {
        print(manual_of(app, given.source));
        return Exit::done;
    };
    command("manual", "Print the manual page, or completions for a shell", "bash", print_manual).manual_kind();
    app.footer([] { return parameter_help() + "\nExample:\n  betalife gosper-gun --beta 80"; });
}

Exit parse_and_run(std::vector<std::string> arguments) {
    Options options;
    Handler chosen = open_window;
    CLI::App app("Explore the Game of Life, melt it with β, and film it. With no command, it opens the window.",
                 "betalife");
    declare(app, options, chosen);

    try {
        std::ranges::reverse(arguments); // CLI11 expects the last argument first
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        print(text.str());
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        const auto commands = names_of(app.get_subcommands({}), &CLI::App::get_name);
        const std::string meant = app.get_subcommands().empty() ? suggestion(options.source, commands) : "";
        if (!options.source.empty() && !meant.empty())
            throw InputError("there is no command {}{}", in_quotes(options.source), meant);
        throw InputError("{}; see --help", error.what());
    }
    return chosen(options);
}

} // namespace

int run(std::vector<std::string> arguments) {
    ignore_write_signals();
    register_media_readers();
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

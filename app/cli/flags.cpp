#include "app/cli/flags.hpp"

#include "app/cli/console.hpp"
#include "app/render/text/typesetter.hpp"
#include "engine/base/thread_pool.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/beta_map_source.hpp"
#include "engine/scene/file/link.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

namespace betalife::cli {
namespace {

/// NAME=A:B, with more values if wanted, and perhaps @EASING.
SceneSpec::Animation parse_animation(const std::string& text) {
    const std::size_t equals = text.find('=');
    const std::size_t at = text.rfind('@');
    const auto easing =
        static_cast<Easing>(at == std::string::npos ? 0 : parse_choice(text.substr(at + 1), easing_names));
    SceneSpec::Animation animation{std::string(trim(text.substr(0, equals))), {}};
    for (const std::string& value : CLI::detail::split(text.substr(0, at).substr(equals < at ? equals + 1 : 0), ':'))
        animation.keys.push_back({"--animate", std::nullopt, value, easing});
    if (equals == std::string::npos || animation.keys.size() < 2)
        throw InputError("{} is not NAME=FROM:TO, such as beta=200:6", in_quotes(text));
    return animation;
}

/// Text, or FROM:TO=text.
Caption parse_caption(const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::size_t equals = text.find('=');
    if (colon >= equals || equals == std::string::npos)
        return {checked_caption(text)};
    const auto from = to_number(text.substr(0, colon));
    const auto to = to_number(text.substr(colon + 1, equals - colon - 1));
    if (!from || !to)
        return {checked_caption(text)};
    if (*from < 0 || *to <= *from || *to > longest_film)
        throw InputError("{} must end after it begins, in seconds from 0", in_quotes(text));
    return {checked_caption(text.substr(equals + 1)), *from, *to};
}

/// A number with M or G after it. A bare number counts MiB, as in Golly.
std::size_t parse_memory(const std::string& text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::string unit = lowercase(trim(text.substr(end)));
    const bool giga = unit == "g" || unit == "gb" || unit == "gib";
    const double bytes = to_number(text.substr(0, end)).value_or(0) * (giga ? 1 << 30 : 1 << 20);
    if ((!giga && !unit.empty() && unit != "m" && unit != "mb" && unit != "mib") ||
        bytes < HashLifeLimits::least_memory || bytes > 1e15)
        throw InputError("{} is not a size of at least 16M, such as 500M or 8G", in_quotes(text));
    return static_cast<std::size_t>(bytes);
}

std::array<SceneSpec::Setting, 2> parse_beta_range(const std::string& text) {
    const std::vector<std::string> ends = CLI::detail::split(text, ':');
    const Parameter& beta = default_rule()->parameters()[beta_end_index];
    if (ends.size() != 2 || !beta.allows(to_number(ends[0]).value_or(0)) ||
        !beta.allows(to_number(ends[1]).value_or(0)))
        throw InputError("{} is not A:B, such as 200:10, where each is {}", in_quotes(text), beta.expectation());
    return {{{"--beta-range", "beta", ends[0]}, {"--beta-range", "beta_end", ends[1]}}};
}

/// NAME, or NAME=A:B. A range that came before any name belongs to the first.
void add_axis(std::vector<MapPlan::Axis>& axes, const std::string& text) {
    if (axes.empty() || !axes.back().parameter.empty())
        axes.emplace_back();
    if (axes.size() > 2)
        throw InputError("a sweep has one parameter or two, and {} would be a third", in_quotes(text));
    const std::size_t equals = text.find('=');
    axes.back().parameter = trim(text.substr(0, equals));
    if (equals == std::string::npos)
        return;
    const std::vector<std::string> ends = CLI::detail::split(text.substr(equals + 1), ':');
    if (ends.size() != 2)
        throw InputError("{} is not NAME=A:B, such as dt=0.1:1", in_quotes(text));
    axes.back().from = parse_number(ends[0], -1e9, 1e9);
    axes.back().to = parse_number(ends[1], -1e9, 1e9);
}

FrameRange parse_frames(const std::string& text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos)
        throw InputError("{} is not A:B, such as 0:300", in_quotes(text));
    FrameRange range{colon == 0 ? 0 : parse_integer(text.substr(0, colon), 0, max_coordinate), std::nullopt};
    if (colon + 1 < text.size())
        range.end = parse_integer(text.substr(colon + 1), 0, max_coordinate);
    if (range.end && *range.end <= range.first)
        throw InputError("{} holds no frame: A:B is the frames from A up to, and without, B", in_quotes(text));
    return range;
}

std::pair<std::int64_t, std::int64_t> parse_part(const std::string& text) {
    const std::size_t slash = text.find('/');
    const std::int64_t part = to_integer(text.substr(0, slash)).value_or(0);
    const std::int64_t parts = slash == std::string::npos ? 0 : to_integer(text.substr(slash + 1)).value_or(0);
    if (part < 1 || part > parts)
        throw InputError("{} is not K/N with K from 1 to N, such as 3/8", in_quotes(text));
    return {part, parts};
}

} // namespace

CLI::Option* Flags::add(const std::string& names, const std::string& value, const std::string& help, const Read& read) {
    const std::string flag = names.substr(0, names.find(','));
    const auto read_all = [flag, read](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            with_error_context(flag, [&] { read(text); });
        return true;
    };
    return command_.add_option(names, read_all, help)
        ->type_name(value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void Flags::parameter(const std::string& name, const std::string& value, const std::string& help) {
    add("--" + name, value, help, [&settings = options_.spec.settings, name](const std::string& text) {
        settings.push_back({"--" + name, name, text});
    });
}

void Flags::export_setting(const std::string& name, const std::string& value, const std::string& help) {
    std::string key = name;
    std::ranges::replace(key, '-', '_');
    add("--" + name, value, help, [&options = options_, name, key](const std::string& text) {
        ExportSettings tried;
        tried.set(key, text);
        options.spec.exports.push_back(
            {"--" + name, key, key == "audio" && !text.empty() ? std::filesystem::absolute(text).string() : text});
        if (key == "resolution")
            options.picture = tried.encoding.format.size;
    });
}

void Flags::export_switch(const std::string& flag, const std::string& name, bool value, const std::string& help) {
    const auto set = [&exports = options_.spec.exports, flag, name, value] {
        if (name == "loop") // either flag overrides a scene's blend, but not --loop-blend
            exports.insert(exports.begin(), {flag, "loop_blend", "0"});
        exports.push_back({flag, name, value ? "true" : "false"});
    };
    command_.add_flag_callback(flag, set, help);
}

void Flags::scene_key(const std::string& flag, std::string_view key, const std::string& value,
                      const std::string& help) {
    add(flag, value, help, [&spec = options_.spec, key](const std::string& text) { spec.set(key, text); });
}

Flags& Flags::world() {
    SceneSpec& given = options_.spec;
    command_.add_option("SOURCE", options_.source, "A file, - for standard input, an apgcode or a built-in name")
        ->type_name("");
    add("--rule", "R",
        "Such as B3/S23 (the default), HighLife, WireWorld, lenia, R5,C2,S33-57,B34-45, 3D4,5/5 or a .rule file",
        [&](const std::string& text) { given.rule = text; });
    parameter("beta", "X", "The continuous rule at this β, up to 10000; inf is the discrete rule");
    add("--beta-map", "x|y|radial|FILE", "A β for each cell: a gradient, an .npy of β values, or a picture; or none",
        [&](const std::string& text) {
            given.given_beta_map = std::make_shared<const BetaMapSource>(BetaMapSource::named(text));
        });
    add("--beta-range", "A:B", "That map's β at its two ends (default 200:10; for a picture 10:200, ground to subject)",
        [&](const std::string& text) {
            std::ranges::copy(parse_beta_range(text), std::back_inserter(given.settings));
        });
    add("--set", "NAME=VALUE", "Any parameter; may repeat", [&](const std::string& text) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos)
            throw InputError("{} is not NAME=VALUE, such as dt=0.5", in_quotes(text));
        given.settings.push_back({"--set", std::string(trim(text.substr(0, equals))), text.substr(equals + 1)});
    });
    scene_key("--grid", "grid", "WxH[xD]", "The world's size in cells; with three sides it is a volume");
    scene_key("--edges", "edges", "wrap|dead|infinite|klein|cross|sphere", "What lies past the world's sides");
    scene_key("--soup", "start.soup", "DENSITY", "A random start, from 0 to 1 full");
    scene_key("--seed", "start.seed", "N", "Which random start (default 1)");
    scene_key("--ball", "start.ball", "RADIUS", "In a volume, the soup is a ball of this radius; 0 fills the volume");
    scene_key("--symmetry", "start.symmetry", "none|mirror|turn|cube", "In a volume, the soup's symmetry");
    scene_key("--entry", "start.entry", "NAME", "Which of a collection, such as Lenia's animals.json");
    command_.add_flag("--invert", given.invert, "Swap a picture's live and dead shades");
    add("--as", "scene|picture",
        "How to open a still that carries its scene (default: as a scene in the window and in render)",
        [&options = options_](const std::string& text) {
            options.spec.still_as =
                static_cast<StillAs>(parse_choice(text, std::to_array<std::string_view>({"picture", "scene"})));
            options.scene_required = options.spec.still_as == StillAs::scene;
        });
    add("--text", "WORDS", "Start from these words, drawn as live cells",
        [&text = options_.text](const std::string& words) {
            if (words.empty())
                throw InputError("there are no words");
            text.text = checked_caption(words);
        });
    add("--text-height", "N", "The height of a line of them, in cells (default 32)",
        [&options = options_](const std::string& cells) {
            options.text.height = parse_integer(cells, TextStamp::least_height, TextStamp::most_height);
            options.text_height_stated = true;
        });
    add("--font", "NAME", "A font family of this system, for those words and for captions",
        [&options = options_](const std::string& name) {
            require_font(name);
            options.text.font = name;
            options.spec.caption_style.push_back({"", "font", name});
        });
    add("--engine", "gpu|cpu|hashlife|reference", "What runs the rule (by default betalife chooses)",
        [&engine = options_.engine](const std::string& text) {
            engine = static_cast<Engine>(parse_choice(text, engine_names));
        });
    add("--memory", "SIZE", "The most that HashLife may use, such as 500M or 8G (default: half of the machine's)",
        [&memory = options_.memory](const std::string& text) { memory = parse_memory(text); });
    return gpu();
}

Flags& Flags::gpu() {
    add("--gpu", "NAME", "Which GPU: a number or part of a name from `betalife gpus`, or software",
        [&gpu = options_.gpu](const std::string& text) { gpu = text; });
    return *this;
}

Flags& Flags::all() {
    command_.add_flag("--all", options_.all,
                      "Check every rule family, topology and view on this driver, for a bug report");
    return *this;
}

Flags& Flags::lab() {
    SceneSpec& given = options_.spec;
    add("--compare", "[NAME=]X,Y,...", "Show the start at 2 to 9 values of β, or of another parameter, side by side",
        [&](const std::string& text) {
            const std::size_t equals = text.find('=');
            given.compared_parameter = equals == std::string::npos ? "" : trim(text.substr(0, equals));
            given.compare = CLI::detail::split(text.substr(equals + 1), ',');
            given.compare_sets_first = true;
            if (given.compare.size() < 2)
                throw InputError("{} is not a list of two or more values, such as 30,70,inf or dt=0.2,1",
                                 in_quotes(text));
        });
    command_.add_flag_callback(
        "--divergence", [&] { given.divergence = true; }, "Colour the cells that have left the discrete rule");
    return *this;
}

void Flags::animate(const std::string& help) {
    add("--animate", "NAME=A:B[@EASING]", help,
        [&given = options_.spec](const std::string& text) { given.animations.push_back(parse_animation(text)); });
}

Flags& Flags::film() {
    SceneSpec& given = options_.spec;
    parameter("view", "flat|terrain|spacetime|torus|volume",
              "What the camera sees (default flat, or volume for a world in three dimensions)");
    parameter("speed", "G", "Generations a second (default 30)");
    animate("Move a parameter over the film, such as beta=200:6 or zoom=16:1; may repeat");
    add("--caption", "[FROM:TO=]TEXT", "Words over the picture, throughout or between two seconds; may repeat",
        [&](const std::string& text) { given.captions.push_back(parse_caption(text)); });
    for (const auto& [key, value, help] :
         {std::tuple("size", "X", "The captions' size, from 0.25 to 4 times the usual"),
          {"colour", "#RRGGBB", "The captions' colour"}}) {
        add(fmt::format("--caption-{}", key), value, help, [&given, name = key](const std::string& text) {
            Caption().set(name, text);
            given.caption_style.push_back({"", name, text});
        });
    }
    add("--lesson", "in-place", "Film how this start is updated in place, cell by cell",
        [&options = options_](const std::string& text) {
            options.in_place_lesson = parse_choice(text, std::to_array<std::string_view>({"in-place"})) == 0;
        });
    export_setting("seconds", "S", "The film's length (default 10)");
    export_setting("fps", "N", "Its frames a second, such as 25 or 29.97 (default 30)");
    export_setting("resolution", "WxH", "Its size, or 720p, 1080p (the default), 4k, square or vertical");
    export_setting("quality", "small|good|best", "How much the file may weigh (default good)");
    export_switch("--hardware", "hardware", true, "Encode an MP4 on the GPU, if that will open");
    export_switch("--loop", "loop", true, "Find the period, and make a seamless loop of it");
    export_switch("--no-loop", "loop", false, "Do not, though the scene says so");
    export_setting("loop-blend", "S", "Make any run loop, with a dissolve of S seconds from its end into its start");
    export_setting("audio", "FILE", "A sound track, cut to the film with a short fade");
    export_switch("--transparent", "transparent", true, "Leave the background out of a PNG, MOV or WebM");
    export_switch("--no-transparent", "transparent", false, "Do not, though the scene says so");
    export_switch("--no-scene", "keep_scene", false, "Leave the scene out of the file's metadata");
    return *this;
}

Flags& Flags::collection() {
    command_.add_option("FILE", options_.source, "A collection to list instead, such as Lenia's animals.json")
        ->type_name("");
    return *this;
}

Flags& Flags::only() {
    add("--only", "NAME,...", "Just these workloads", [&names = options_.only](const std::string& text) {
        std::ranges::copy(CLI::detail::split(text, ','), std::back_inserter(names));
    });
    return *this;
}

Flags& Flags::frames() {
    add("--frames", "A:B", "Only frames A to B-1 of the film",
        [&range = options_.frames](const std::string& text) { range = parse_frames(text); });
    return *this;
}

Flags& Flags::sweep() {
    SweepOptions& sweep = options_.sweep;
    // These three are read in the order given, so that a range belongs to the --parameter before it.
    const auto last_axis = [&sweep]() -> MapPlan::Axis& {
        return sweep.axes.empty() ? sweep.axes.emplace_back() : sweep.axes.back();
    };
    add("--parameter", "NAME[=A:B]", "What is swept (default β, or the rule's first); give two for a map",
        [&](const std::string& text) { add_axis(sweep.axes, text); })
        ->trigger_on_parse();
    add("--from", "X", "Its lowest value (default: its slider's, 1 for β)", [last_axis](const std::string& text) {
        last_axis().from = parse_number(text, -1e9, 1e9);
    })->trigger_on_parse();
    add("--to", "X", "Its highest (200 for β)", [last_axis](const std::string& text) {
        last_axis().to = parse_number(text, -1e9, 1e9);
    })->trigger_on_parse();
    add("--steps", "N", "How many values of each (default 24, or 32 in a map)", [&](const std::string& text) {
        sweep.steps = static_cast<int>(parse_integer(text, 2, SweepPlan::most_steps));
    });
    add("--seeds", "N", "Run this many soups at each point of a map (default 1)",
        [&](const std::string& text) { sweep.seeds = static_cast<int>(parse_integer(text, 1, Trials::most_seeds)); });
    command_.add_flag("--atlas", sweep.atlas, "Draw a map's .png with a small picture of each run");
    add("--part", "K/N", "Run only the Kth of N equal shares of a map",
        [&](const std::string& text) { sweep.part = parse_part(text); });
    command_.add_option("--merge", sweep.reports, "Join these JSON parts of a map, in place of a sweep")
        ->type_name("FILE");
    command_.add_flag("--surprise", sweep.surprise, "Find nine lively and unlike settings near this rule");
    threads(sweep.threads);
    add("-o,--output", "FILE", "A .csv, a .json or a .png; may repeat",
        [&outputs = options_.outputs](const std::string& text) { outputs.push_back(text); });
    return *this;
}

Flags& Flags::grow() {
    GrowPlan& plan = options_.grow;
    // These flags mean something else here.
    command_.get_option("--text")->description("Grow these words");
    command_.get_option("--text-height")
        ->description("The height of a line of them, in cells (default: to fill the grid)");
    command_.get_option("--seed")->description("Which random search (default 1)");
    command_.get_option("--seconds")->description("Stretches the film to this length (default: about 13)");
    command_.get_option("--speed")->description("Generations a second at the end of the film's decay (default 30)");
    add("-n,--generations", "N", "The generation at which the target appears, up to 128 (default 16)",
        [&options = options_](const std::string& text) {
            options.generations = parse_integer(text, 1, GrowPlan::most_generations);
        });
    CLI::Option* exact = command_.add_flag_callback(
        "--exact", [&] { plan.goal = GrowGoal::exact; }, "Match the target cell for cell: find a predecessor");
    command_
        .add_flag_callback(
            "--still", [&] { plan.goal = GrowGoal::still_life; }, "Make a still life that shows the target")
        ->excludes(exact)
        ->excludes("-n");
    add("--time", "S", "The most seconds to search for (default 10, unless there is an effort)",
        [&](const std::string& text) { plan.time = parse_number(text, 0.01, 1e7); });
    add("--effort", "N", "Search by this much work, which repeats exactly; 1 is about a second of one core",
        [&](const std::string& text) { plan.effort = parse_number(text, 0.001, 1e7); });
    threads(plan.threads);
    add("-o,--output", "FILE", "The start in any format, or its film as a .toml scene or a video; may repeat",
        [&outputs = options_.outputs](const std::string& text) { outputs.push_back(text); });
    return *this;
}

void Flags::threads(int& count) {
    add("--threads", "N", "The most cores to use (default: all)", [&count](const std::string& text) {
        count = std::min(static_cast<int>(parse_integer(text, 1, 1024)), ThreadPool().threads());
    });
}

Flags& Flags::census() {
    CensusOptions& census = options_.census;
    for (const char* unused : {"--symmetry", "--ball", "--engine", "--memory", "--gpu"})
        command_.remove_option(command_.get_option(unused));
    command_.get_option("--seed")->description("Which random soups (default 1)");
    add("--soups", "N", "Count what this many 16x16 soups leave, in place of one pattern",
        [&](const std::string& text) { census.soups = saturated(parse_big_int(text, 1, SoupId::most)); });
    add("--symmetry", "NAME", "Those soups' symmetry, by Catagolue's name, such as D2_+1 or C4_4 (default C1, none)",
        [&](const std::string& text) { census.symmetry = SoupSymmetry(text); });
    add("--part", "K/N", "Run only the Kth of N equal shares of those soups",
        [&](const std::string& text) { census.part = parse_part(text); });
    threads(census.threads);
    command_.add_option("--merge", census.reports, "Add up these JSON reports, in place of a search")
        ->type_name("FILE");
    add("-o,--output", "FILE", "A .json report or a .csv table; may repeat",
        [&outputs = options_.outputs](const std::string& text) { outputs.push_back(text); });
    return *this;
}

Flags& Flags::link() {
    for (const char* unused : {"--engine", "--memory", "--gpu", "--audio", "--hardware"})
        command_.remove_option(command_.get_option(unused));
    add("--site", "URL", "The address of a site that runs betalife", [&site = options_.site](const std::string& text) {
        site = site_address(text);
    })->required();
    command_.add_flag("--embed", options_.embed, "Print the HTML that shows the world, play and β inside another page");
    return *this;
}

Flags& Flags::trajectory() {
    add("--every", "K", "Save the start and each Kth generation: in one .npy, or in files such as state-####.rle",
        [&every = options_.every](const std::string& text) { every = parse_big_int(text, 1, max_generation); });
    animate("Move a parameter of the rule over the run, such as beta=200:6; may repeat");
    add("--stats", "FILE", "Write each generation's population, births and deaths as CSV; - prints it",
        [&path = options_.stats](const std::string& text) { path = text; });
    return *this;
}

Flags& Flags::generations(Generation least, const std::string& help) {
    add("-n,--generations", "N", help, [&count = options_.generations, least](const std::string& text) {
        count = parse_big_int(text, least, max_generation);
    });
    return *this;
}

CLI::Option* Flags::output(const std::string& help) {
    return command_.add_option("-o,--output", options_.output, help)->type_name("FILE");
}

Flags& Flags::json(const std::string& help) {
    command_.add_flag("--json", options_.json, help);
    return *this;
}

} // namespace betalife::cli

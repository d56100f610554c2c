#include "engine/base/lines.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/boards/board.hpp"
#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/formats/patterns/rle.hpp"
#include "engine/rules/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>

namespace betalife {
namespace {

using nlohmann::json;

/// The text as one JSON list. A list of finds has no brackets around it, and a comma after each entry. The tutorial's
/// creatures are lines of Python, such as `pattern["orbium"] = {...}`, whose ring heights may be fractions.
std::string as_json_list(std::string_view text) {
    if (trim(text).starts_with('['))
        return std::string(text);
    std::string list;
    int creatures = 0;
    for (Lines lines(text); lines.next();) {
        std::string line(lines.text());
        if (line.starts_with("pattern["))
            line.replace(0, line.find('{'), creatures++ > 0 ? "," : "");
        if (const std::size_t heights = line.find("\"b\":[");
            creatures > 0 && line.find(']', heights) != std::string::npos)
            line[line.find(']', heights)] = line[heights + 4] = '"';
        list += line + '\n';
    }
    return '[' + list.substr(0, list.find_last_not_of(",\n") + 1) + ']';
}

bool is_animals(std::string_view text) {
    const std::string_view head = trim(text).substr(0, 1 << 14);
    const auto has = [&](std::string_view key) {
        return head.find(fmt::format("\"{}\"", key)) != std::string_view::npos;
    };
    const bool bracketed =
        head.starts_with('[') || head.starts_with('{') || head.starts_with('"') || head.starts_with("pattern[");
    return bracketed &&
           (has("params") ? has("kn") || (has("R") && has("cells")) : has("R") && has("T") && has("m") && has("s"));
}

/// Lenia's versions with several kernels and channels keep each in a list. Returns the one element of such a list.
json only_one(const json& given, std::string_view what) {
    if (given.is_array() && given.size() != 1)
        throw InputError("it has {} {}, and only creatures with one are run", given.size(), what);
    return given.is_array() ? given.front() : given;
}

/// Parses a number or a fraction such as "1/2", which is how the heights of kernel rings are written.
double fraction_in(std::string_view text) {
    const std::size_t slash = text.find('/');
    const double below = slash == std::string_view::npos ? 1 : parse_number(text.substr(slash + 1), 1e-9, 1e9);
    return parse_number(text.substr(0, slash), 0, 1e9) / below;
}

/// `tutorial` is the flat form of Chan's tutorial, whose kernel and growth are both Gaussian bells.
void read_parameters(const json& given, bool tutorial, Document& animal) {
    const auto set = [&](const std::string& name, const auto& value) {
        animal.settings.emplace_back(name, fmt::to_string(value));
    };
    if (given.value("r", 1.0) != 1)
        throw InputError("its kernel has a relative radius, which is not run");
    set("radius", given.at("R").get<double>());
    set("dt", 1 / given.at("T").get<double>());
    set("mu", given.at("m").get<double>());
    set("sigma", given.at("s").get<double>());
    for (const auto& [key, name] : {std::pair{"kn", "kernel"}, {"gn", "growth"}}) {
        const int form = given.value(key, 1);
        if (form != 1 && form != 2)
            throw InputError(
                "its {} is a step function ({} = {}), and only the polynomial and exponential forms are run", name, key,
                form);
        if (tutorial && !given.contains(key))
            set(name, name == std::string_view("kernel") ? "gaussian" : "exponential");
        else
            set(name, form == 1 ? "polynomial" : "exponential");
    }
    const bool listed = given.contains("b") && given.at("b").is_array();
    const std::string heights =
        listed ? fmt::to_string(fmt::join(given.at("b").get<std::vector<double>>(), ",")) : given.value("b", "1");
    int rings = 0;
    for (std::size_t first = 0; first <= heights.size(); first = std::min(heights.find(',', first), heights.size()) + 1)
        set(fmt::format("ring{}", ++rings), fraction_in(heights.substr(first, heights.find(',', first) - first)));
    set("rings", rings);

    const RulePtr lenia = parse_rule(animal.rule);
    for (const auto& [name, value] : animal.settings)
        std::ignore = lenia->parameters()[parameter_index(*lenia, name)].parse(value);
    animal.description = fmt::format("R {}, μ {}, σ {}, rings {}", given.at("R").dump(), given.at("m").dump(),
                                     given.at("s").dump(), heights);
}

/// Lenia stores values as multistate RLE, with state 255 for 1. The two-state letters o and b mean 1 and 0.
ValueGrid read_cells(const std::string& runs) {
    if (runs.find_first_of("%#@") != std::string::npos)
        throw InputError("it has more than two dimensions");
    std::string body;
    for (const char mark : runs)
        body += mark == 'o' ? "yO" : std::string(1, mark == 'b' ? '.' : mark);
    const Field states = rle_format().read("x = 0, y = 0\n" + body).cells.read();
    constexpr Coord largest = 1 << 20;
    if (states.size().area() > largest)
        throw InputError("it has more than {} cells", with_thousands(largest));
    ValueGrid values(states.size());
    for_each_occupied(states.bits(),
                      [&](Coord x, Coord y, int state) { values(x, y) = static_cast<float>(state) / 255; });
    return values;
}

ValueGrid read_table(const std::vector<std::vector<double>>& rows) {
    BoardBuilder board;
    for (const std::vector<double>& row : rows) {
        for (const double value : row)
            board.add(value);
        board.end_row();
    }
    const Snapshot cells = board.finish().cells;
    if (cells.type().states() > 2)
        throw InputError("its cells must lie from 0 to 1");
    return std::move(cells.converted(CellType::real()).read().values());
}

/// Saved files cut the runs into a list with a string for each slice of a volume, and may put that in a list of
/// channels.
ValueGrid read_any_cells(const json& cells) {
    if (cells.is_array() && !cells.empty() && cells.front().is_array() && cells.front().at(0).is_number())
        return read_table(cells.get<std::vector<std::vector<double>>>());
    return read_cells(only_one(only_one(cells, "channels or slices"), "slices").get<std::string>());
}

Document read_animal(const json& entry) {
    Document animal{.rule = "lenia"};
    try {
        animal.key = entry.value("code", "");
        animal.name = entry.value("name", animal.key);
        const bool tutorial = !entry.contains("params");
        read_parameters(tutorial ? entry : only_one(entry.at("params"), "kernels"), tutorial, animal);
        animal.cells = Snapshot(read_any_cells(entry.at("cells")));
        animal.frame = animal.cells.size();
    } catch (const InputError& error) {
        animal.refusal = error.what();
    } catch (const json::exception&) {
        animal.refusal = "it needs cells, and one set of params with the numbers R, T, m and s";
    }
    return animal;
}

Document read_animals(std::string_view text) {
    constexpr int deepest = 16;
    const auto shallow = [](int depth, json::parse_event_t, json&) {
        return depth <= deepest ? true : throw InputError("its brackets are nested too deeply");
    };

    json all;
    try {
        all = json::parse(as_json_list(text), shallow);
    } catch (const json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError("{}", cause.substr(cause.find(']') + 2, 160));
    }
    Document collection{.lossy = true};
    std::map<std::string, int> uses;
    Coord cells = 0;
    for (const json& entry : all) {
        if (!entry.contains("params") && !entry.contains("cells"))
            continue; // only a heading
        Document& animal = collection.entries.emplace_back(read_animal(entry));
        animal.name = animal.name.empty() ? fmt::format("entry {}", collection.entries.size()) : animal.name;
        animal.key = animal.key.empty() ? std::to_string(collection.entries.size()) : animal.key;
        if (const int use = ++uses[animal.key]; use > 1)
            animal.key += fmt::format("-{}", use);
        cells += animal.cells.size().area();
        if (cells > max_continuous_cells)
            throw InputError("its entries hold more than the limit of 2^26 cells");
    }
    if (collection.entries.empty())
        throw InputError("it holds no animal");
    return collection;
}

constexpr std::string_view lenia_rule_mark = "rule = Lenia(";

/// The rule is written as `Lenia(R=13,T=10,b=[1,1/2],m=0.15,s=0.015,kn=1,gn=1)`, with braces around each kernel if
/// there can be several.
Document read_lenia_rle(std::string_view text) {
    const std::size_t start = text.find(lenia_rule_mark) + lenia_rule_mark.size();
    const std::size_t end = text.find(')', start);
    if (end == std::string_view::npos)
        throw InputError("its rule has no closing )");
    std::string rule(text.substr(start, end - start));
    if (std::ranges::count(rule, '{') > 1)
        throw InputError("it has several kernels, and only creatures with one are run");
    std::erase_if(rule, [](char c) { return c == '{' || c == '}' || is_space(c); });

    json params = json::object();
    for (std::string_view rest = rule; !rest.empty();) {
        const std::string key(rest.substr(0, rest.find('=')));
        rest.remove_prefix(std::min(key.size() + 1, rest.size()));
        const bool list = rest.starts_with('[');
        const std::string_view value = rest.substr(list ? 1 : 0, list ? rest.find(']') - 1 : rest.find(','));
        params[key] = list ? json(value)
                           : json(with_error_context(in_quotes(key), [&] { return parse_number(value, -1e9, 1e9); }));
        rest.remove_prefix(std::min(value.size() + (list ? 3 : 1), rest.size()));
    }
    Document named;
    for (Lines lines(text.substr(0, start)); lines.next_content() && read_hash_comment(named, lines.text());) {
    }
    Document animal = read_animal({{"name", named.name}, {"params", params}, {"cells", text.substr(end + 1)}});
    if (!animal.refusal.empty())
        throw InputError("{}", animal.refusal);
    return animal;
}

bool is_lenia_rle(std::string_view text) {
    Lines lines(text);
    return lines.next_content("#") && lines.text().starts_with('x') &&
           lines.text().find(lenia_rule_mark) != std::string_view::npos;
}

} // namespace

/// The RLE that Lenia saves beside a JSON file.
Format lenia_rle_format() {
    return {"Lenia RLE", {".rle"}, is_lenia_rle, read_lenia_rle};
}

/// The JSON of Bert Chan's Lenia, as a collection: its animals.json, a list of finds, one saved creature, or one from
/// its tutorial.
Format lenia_animals_format() {
    return {"Lenia animals", {".json"}, is_animals, read_animals};
}

} // namespace betalife

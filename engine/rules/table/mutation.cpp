#include "engine/rules/table/mutation.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace betalife::table {
namespace {

/// The words of a section that give a cell's next state: the last of each transition of a table, or the entries of a
/// tree's lowest nodes.
std::vector<std::string_view> results_in(std::string_view section, bool tree) {
    std::vector<std::string_view> results;
    while (!section.empty()) {
        const std::size_t end = std::min(section.find('\n'), section.size() - 1) + 1;
        std::string_view line = trim(section.substr(0, std::min(end, section.substr(0, end).find('#'))));
        section.remove_prefix(end);
        if (line.empty() || line.find_first_of(":=") != std::string_view::npos)
            continue;
        if (!tree) {
            const std::size_t gap = line.find_last_of(", \t");
            results.push_back(line.substr(gap == std::string_view::npos ? line.size() - 1 : gap + 1));
        } else if (take_word(line) == "1") {
            while (!line.empty())
                results.push_back(take_word(line));
        }
    }
    return results;
}

} // namespace

RuleFile mutated(const RuleFile& file, int states, Random& random) {
    std::string text = file.text();
    const std::string& section = file.section(file.transitions_title())->text;
    const std::vector<std::string_view> results = results_in(section, file.transitions_title() == "TREE");
    if (results.empty())
        return file;
    const std::string_view result = results[random.between(0, std::ssize(results) - 1)];
    text.replace(text.find(trim(section)) + (result.data() - trim(section).data()), result.size(),
                 std::to_string(random.between(0, states - 1)));
    constexpr std::string_view mark = "-variant-";
    text.replace(
        text.find(file.name(), text.find(' ')), file.name().size(),
        fmt::format("{}{}{:04}", file.name().substr(0, file.name().find(mark)), mark, random.between(0, 9999)));
    return RuleFile(text);
}

} // namespace betalife::table

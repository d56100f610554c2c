#include "engine/io/toml_table.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/io/unwrap.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

namespace betalife {
namespace {

std::string scalar_text(const toml::node& node) {
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* number = node.as_floating_point())
        return fmt::to_string(number->get());
    if (const auto* number = node.as_integer())
        return fmt::to_string(number->get());
    if (const auto* truth = node.as_boolean())
        return fmt::to_string(truth->get());
    throw InputError("line {}: a value is text, a number, true or false", node.source().begin.line);
}

template <class Visit>
void flatten(const toml::table& table, const std::string& prefix, Visit& visit) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        std::vector<std::string> values;
        if (const auto* inner = node.as_table()) {
            flatten(*inner, key + '.', visit);
            continue;
        }
        if (const auto* list = node.as_array())
            std::ranges::transform(*list, std::back_inserter(values), scalar_text);
        else
            values.push_back(scalar_text(node));
        visit(key, std::move(values), node.source().begin.line);
    }
}

} // namespace

TomlTable::TomlTable(std::string_view text) {
    auto add = [this](std::string key, std::vector<std::string> values, std::size_t line) {
        entries_.push_back({std::move(key), std::move(values), line});
    };
    try {
        flatten(toml::parse(text), "", add);
    } catch (const toml::parse_error& error) {
        throw InputError("line {}: {}", error.source().begin.line, error.description());
    }
    std::ranges::stable_sort(entries_, {}, &Entry::line);
}

bool TomlTable::take(std::string_view key, const Read& read) {
    asked_.emplace_back(key);
    const auto entry = std::ranges::find(entries_, key, &Entry::key);
    if (entry == entries_.end())
        return false;
    entry->taken = true;
    for (const std::string& value : entry->values)
        blaming(fmt::format("line {}: {}", entry->line, key), [&] { read(value); });
    return true;
}

void TomlTable::take_section(std::string_view section,
                             const std::function<void(std::string, std::string, std::string)>& read) {
    const std::string prefix = std::string(section) + '.';
    for (Entry& entry : entries_) {
        if (!entry.key.starts_with(prefix))
            continue;
        entry.taken = true;
        read(entry.key.substr(prefix.size()), fmt::to_string(fmt::join(entry.values, ",")),
             fmt::format("line {}", entry.line));
    }
}

void TomlTable::require_version(std::string_view key, int newest) {
    std::int64_t version = 0;
    take(key, [&](const std::string& value) { version = parse_integer(value, 1, 1'000'000); });
    if (version == 0)
        throw InputError("it does not state its version, as in {} = {}", key, newest);
    if (version > newest)
        throw InputError("it is of version {}, from a newer betalife; this one reads up to version {}", version,
                         newest);
}

void TomlTable::require_all_taken() const {
    const std::vector<std::string_view> known(asked_.begin(), asked_.end());
    if (const auto entry = std::ranges::find(entries_, false, &Entry::taken); entry != entries_.end())
        throw InputError("line {}: there is no key {}{}", entry->line, in_quotes(entry->key),
                         suggestion(entry->key, known));
}

std::string toml_string(std::string_view text) {
    const toml::value<std::string> value(to_utf8(text));
    constexpr auto style = toml::format_flags::allow_unicode_strings | toml::format_flags::allow_multi_line_strings;
    std::ostringstream written;
    written << toml::toml_formatter(value, style);
    return written.str();
}

} // namespace betalife

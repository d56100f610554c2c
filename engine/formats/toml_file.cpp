#include "engine/formats/toml_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/unwrap.hpp"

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

std::vector<std::string> texts_of(const toml::array& list) {
    std::vector<std::string> values;
    std::ranges::transform(list, std::back_inserter(values), scalar_text);
    return values;
}

/// Appends `value` to `list`. Returns false if it holds a number that six digits would round.
bool append(toml::array& list, const TomlValue& value) {
    bool short_enough = true;
    const auto add = [&]<class Value>(const Value& one) {
        if constexpr (std::is_same_v<Value, std::vector<TomlValue>>) {
            toml::array inner;
            for (const TomlValue& element : one)
                short_enough &= append(inner, element);
            list.push_back(std::move(inner));
        } else if constexpr (std::is_same_v<Value, std::string>) {
            list.push_back(to_utf8(one));
        } else {
            list.push_back(one);
            if constexpr (std::is_same_v<Value, double>)
                short_enough = to_number(fmt::format("{:.6g}", one)).value_or(one) == one;
        }
    };
    std::visit(add, static_cast<const TomlValue::variant&>(value));
    return short_enough;
}

/// toml++ limits the nesting of brackets but not the parts of a dotted key, and overflows the stack on thousands of
/// them.
void require_short_keys(std::string_view text) {
    constexpr int most_dots = 8;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' || c == '\'') {
            const std::string quote(text.substr(at, 3) == std::string(3, c) ? 3 : 1, c);
            for (at += quote.size(); at < text.size() && !text.substr(at).starts_with(quote);)
                at += c == '"' && text[at] == '\\' ? 2 : 1;
            while (quote.size() == 3 && at + 1 < text.size() && text[at + 1] == c)
                ++at;
        } else if (c == '#') {
            at = std::min(text.find('\n', at), text.size());
            dots = 0;
        } else if (c == ',' || c == '=' || c == '\n') {
            dots = 0;
        } else if (c == '.' && ++dots > most_dots) {
            throw InputError("line {}: a key has more than {} dots", 1 + std::ranges::count(text.substr(0, at), '\n'),
                             most_dots);
        }
    }
}

/// A key as it was written: without the numbers that tell the tables of a list apart.
std::string as_written(std::string key) {
    for (std::size_t at = key.find(".#"); at != std::string::npos; at = key.find(".#"))
        key.erase(at, key.find('.', at + 1) - at);
    return key;
}

} // namespace

template <class Table>
void TomlReader::add(const Table& table, const std::string& prefix) {
    for (const auto& [name, node] : table) {
        Entry entry{prefix + std::string(name.str()), {}, node.source().begin.line};
        const toml::array* list = node.as_array();
        if (const toml::table* inner = node.as_table()) {
            add(*inner, entry.key + '.');
            continue;
        }
        if (list != nullptr && list->is_array_of_tables()) {
            for (std::size_t index = 0; index < list->size(); ++index)
                add(*(*list)[index].as_table(), fmt::format("{}.#{}.", entry.key, index));
            continue;
        }
        if (list == nullptr) {
            entry.values = {scalar_text(node)};
        } else if (list->is_homogeneous(toml::node_type::array)) {
            for (const toml::node& row : *list)
                entry.rows.push_back({texts_of(*row.as_array()), row.source().begin.line});
        } else {
            entry.values = texts_of(*list);
        }
        entries_.push_back(std::move(entry));
    }
}

TomlReader::TomlReader(std::string_view text) {
    require_short_keys(text);
    try {
        add(toml::parse(text), "");
    } catch (const toml::parse_error& error) {
        throw InputError("line {}: {}", error.source().begin.line, error.description());
    }
    std::ranges::stable_sort(entries_, {}, &Entry::line);
    for (std::size_t index = 0; index < entries_.size(); ++index)
        indices_.emplace(entries_[index].key, index);
}

TomlReader::Entry* TomlReader::find(std::string_view key) {
    const auto found = indices_.find(key);
    return found == indices_.end() ? nullptr : &entries_[found->second];
}

std::size_t TomlReader::take(std::string_view key, const Read& read) {
    asked_.push_back(as_written(std::string(key)));
    Entry* entry = find(key);
    if (entry == nullptr)
        return 0;
    entry->taken = true;
    if (!entry->rows.empty())
        throw InputError("line {}: {} is not a list of lists", entry->line, asked_.back());
    for (const std::string& value : entry->values)
        with_error_context(fmt::format("line {}: {}", entry->line, as_written(entry->key)), [&] { read(value); });
    return entry->line;
}

std::vector<TomlReader::Row> TomlReader::take_rows(std::string_view key) {
    asked_.emplace_back(key);
    Entry* entry = find(key);
    if (entry == nullptr)
        return {};
    entry->taken = true;
    if (!entry->values.empty())
        throw InputError("line {}: {} must be a list of lists, such as [[0, 200], [5, 6]]", entry->line, key);
    return std::move(entry->rows);
}

std::vector<std::string> TomlReader::names_in(std::string_view section) const {
    std::vector<std::string> names;
    for (const Entry& entry : entries_) {
        if (entry.key.starts_with(std::string(section) + '.'))
            names.push_back(entry.key.substr(section.size() + 1));
    }
    return names;
}

void TomlReader::take_tables(std::string_view key, const Read& read) {
    constexpr int most = 10'000;

    for (int index = 0; index < most; ++index) {
        const std::string prefix = fmt::format("{}.#{}.", key, index);
        if (const auto next = indices_.lower_bound(prefix); next == indices_.end() || !next->first.starts_with(prefix))
            return;
        read(prefix);
    }
    throw InputError("there are more than {} of [[{}]]", with_thousands(most), key);
}

void TomlReader::take_section(std::string_view section,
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

int TomlReader::require_version(std::string_view key, int newest) {
    std::int64_t version = 0;
    take(key, [&](const std::string& value) { version = parse_integer(value, 1, 1'000'000); });
    if (version == 0)
        throw InputError("it does not state its version, as in {} = {}", key, newest);
    if (version > newest)
        throw InputError("it is of version {}, from a newer betalife; this one reads up to version {}", version,
                         newest);
    return static_cast<int>(version);
}

void TomlReader::require_all_taken() const {
    const std::vector<std::string_view> known(asked_.begin(), asked_.end());
    if (const auto entry = std::ranges::find(entries_, false, &Entry::taken); entry != entries_.end())
        throw InputError("line {}: there is no key {}{}", entry->line, in_quotes(as_written(entry->key)),
                         suggestion(as_written(entry->key), known));
}

TomlValue TomlValue::from_text(const std::string& text) {
    if (const auto whole = to_integer(text))
        return *whole;
    constexpr std::size_t most_exact_digits = 15;
    const auto number = text == "inf" ? std::numeric_limits<double>::infinity() : to_number(text);
    // A vast generation, or a place far out, stays text if a double would round it.
    if (number && (std::abs(*number) < 1e7 || text.size() <= most_exact_digits || text == fmt::format("{}", *number)))
        return *number;
    return text == "true" || text == "false" ? TomlValue(text == "true") : TomlValue(text);
}

void TomlWriter::add_table(std::string_view name) {
    section_ = name;
    text_ += fmt::format("\n[[{}]]\n", name);
}

void TomlWriter::add(std::string_view key, const TomlValue& value) {
    const std::size_t dot = key.find('.');
    if (dot != std::string_view::npos && key.substr(0, dot) != section_) {
        section_ = key.substr(0, dot);
        text_ += fmt::format("\n[{}]\n", section_);
    }
    // toml++ writes numbers with either 6 digits or 17, which would turn 0.35 into 0.34999999999999998.
    using Flags = toml::format_flags;
    toml::array holder;
    const Flags digits = append(holder, value) ? Flags::relaxed_float_precision : Flags::none;
    // TOML drops a line break that opens a multi-line string, so such a text is written on one line.
    const bool opens_with_break = holder.front().value_or(std::string()).starts_with('\n');
    const Flags lines = opens_with_break ? Flags::none : Flags::allow_multi_line_strings;
    toml::table line;
    line.insert(key.substr(dot + 1), std::move(holder.front()));
    std::ostringstream written;
    written << toml::toml_formatter(line, digits | lines | Flags::allow_unicode_strings | Flags::indent_array_elements)
            << '\n';
    text_ += written.view();
}

} // namespace betalife

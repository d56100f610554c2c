#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace betalife {

/// Reads a TOML file key by key. Keys are dotted, as in "start.soup". Each value is handed over as text, so that one
/// parser serves a file's value and a flag's, and `fps = 30` and `fps = "30"` mean the same.
class TomlReader {
public:
    using Read = std::function<void(const std::string&)>;
    /// One list of a list of lists.
    struct Row {
        std::vector<std::string> values;
        std::size_t line = 0;
    };

    /// Throws InputError with the line.
    explicit TomlReader(std::string_view text);

    /// Calls `read` for the key's value, or for each if it is a list, adding the line and the key to any InputError.
    /// Returns the line, or 0 if there is no such key.
    std::size_t take(std::string_view key, const Read& read);
    /// Calls read(name, value, "line N") for each key of a section.
    void take_section(std::string_view section, const std::function<void(std::string, std::string, std::string)>& read);
    /// A list of lists; empty if there is no such key.
    std::vector<Row> take_rows(std::string_view key);
    /// The names of a section's keys.
    [[nodiscard]] std::vector<std::string> names_in(std::string_view section) const;
    /// For each table of a list of tables, calls `read` with the prefix under which take() finds its keys.
    void take_tables(std::string_view key, const Read& read);
    /// Returns the version that `key` states. Throws InputError unless there is one, up to `newest`.
    int require_version(std::string_view key, int newest);
    /// Throws InputError, with a suggestion, for a key that nothing has taken.
    void require_all_taken() const;
    /// Lets require_all_taken() suggest this key, though nothing has asked for it.
    void expect(std::string key) { asked_.push_back(std::move(key)); }

private:
    struct Entry {
        std::string key;
        std::vector<std::string> values;
        std::size_t line = 0;
        std::vector<Row> rows;
        bool taken = false;
    };

    template <class Table>
    void add(const Table& table, const std::string& prefix);
    Entry* find(std::string_view key);

    /// In the order of their lines.
    std::vector<Entry> entries_;
    std::map<std::string, std::size_t, std::less<>> indices_;
    std::vector<std::string> asked_;
};

struct TomlValue : std::variant<bool, std::int64_t, double, std::string, std::vector<TomlValue>> {
    using variant::variant;

    /// The inverse of what TomlReader does to a value: a number or a truth value if the text is one, and else text.
    static TomlValue from_text(const std::string& text);
};

/// Writes a TOML file in the order in which keys are added. A toml::table would sort them, and order matters: to the
/// file's readers, and for a film's tracks.
class TomlWriter {
public:
    /// A dotted key starts its section if need be. Keys without one come first.
    void add(std::string_view key, const TomlValue& value);
    /// Starts another table of a list of tables, to which the keys "`name`.key" are then added.
    void add_table(std::string_view name);
    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    std::string text_;
    std::string section_;
};

} // namespace betalife

#pragma once

#include <functional>
#include <string>
#include <vector>

namespace betalife {

/// A TOML file as dotted keys with their values as text, so that a value means what it would after a flag.
class TomlTable {
public:
    using Read = std::function<void(const std::string&)>;

    /// Throws InputError with the line.
    explicit TomlTable(std::string_view text);

    /// Calls `read` for the key's value, or for each if it is a list; an InputError gains the line and the key. False
    /// if there is no such key.
    bool take(std::string_view key, const Read& read);
    /// Calls read(name, value, "line N") for each key of a section.
    void take_section(std::string_view section, const std::function<void(std::string, std::string, std::string)>& read);
    void require_version(std::string_view key, int newest);
    /// Throws InputError, with a suggestion, for a key that nothing has taken.
    void require_all_taken() const;

private:
    struct Entry {
        std::string key;
        std::vector<std::string> values;
        std::size_t line = 0;
        bool taken = false;
    };

    std::vector<Entry> entries_;
    std::vector<std::string> asked_;
};

/// In quotes, escaped.
std::string toml_string(std::string_view text);

} // namespace betalife

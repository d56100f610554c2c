#pragma once

#include "engine/base/lines.hpp"

#include <map>
#include <optional>

namespace betalife::table {

/// A rule file of Golly's, cut into its sections, such as @TABLE and @COLORS. None of them has been checked yet.
class RuleFile {
public:
    static constexpr std::size_t most_bytes = 16 << 20;

    struct Section {
        /// All that follows the line with the section's name.
        std::string text;
        /// For errors: the number of that line, and the file; which is empty if the caller names it.
        std::int64_t line = 0;
        std::string source;

        [[nodiscard]] Lines lines() const { return Lines(text, line); }
    };

    /// True if the first line that is not blank starts with @RULE.
    static bool recognises(std::string_view text);

    /// `text` is UTF-8. Throws InputError unless it starts with @RULE and a name.
    explicit RuleFile(std::string_view text, std::string_view source = "");

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Null if there is no such section. The title goes without its @.
    [[nodiscard]] const Section* section(std::string_view title) const;
    /// "TABLE" or "TREE", whichever comes first; empty for a file that only has colours or icons.
    [[nodiscard]] const std::string& transitions_title() const { return transitions_title_; }

    /// Takes from another file what this one lacks. As in Golly, that lets a small file recolour a rule, and lets
    /// several rules share their icons.
    void complete_from(const RuleFile& other, bool with_transitions);
    /// The same file with `by` added to its line numbers.
    [[nodiscard]] RuleFile renumbered(std::int64_t by) const;
    /// One file with all the sections that betalife reads. Reading that gives the same text again.
    [[nodiscard]] std::string text() const;

private:
    std::string name_;
    std::string transitions_title_;
    std::map<std::string, Section, std::less<>> sections_;
};

/// The file of this name under assets/rules, in any case.
std::optional<RuleFile> builtin_file(std::string_view name);

} // namespace betalife::table

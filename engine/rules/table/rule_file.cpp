#include "engine/rules/table/rule_file.hpp"

#include "engine/base/embedded.hpp"

namespace betalife::table {

bool RuleFile::recognises(std::string_view text) {
    Lines lines(text);
    std::string_view first = lines.next_content() ? lines.text() : "";
    return take_word(first) == "@RULE";
}

RuleFile::RuleFile(std::string_view text, std::string_view source) {
    if (text.size() > most_bytes)
        throw InputError("it is larger than the limit of {} MiB for a rule file", most_bytes >> 20);
    if (!recognises(text))
        throw InputError("a rule file starts with @RULE and the rule's name");
    Section* current = nullptr;
    for (Lines lines(text); lines.next();) {
        std::string_view rest = lines.text();
        if (rest.size() < 2 || rest[0] != '@' || rest[1] < 'A' || rest[1] > 'Z') {
            if (current != nullptr)
                current->text.append(lines.raw()) += '\n';
            continue;
        }
        const std::string title(take_word(rest).substr(1));
        const auto [entry, first] = sections_.try_emplace(title, Section{"", lines.number(), std::string(source)});
        current = first ? &entry->second : nullptr;
        if (first && title == "RULE") {
            name_ = take_word(rest);
            if (name_.empty() || name_.size() > 200 || name_.find_first_of(":/\\") != std::string::npos)
                throw lines.error("@RULE must be followed by a name, without a colon or a slash");
        }
        if (transitions_title_.empty() && (title == "TABLE" || title == "TREE"))
            transitions_title_ = title;
    }
}

const RuleFile::Section* RuleFile::section(std::string_view title) const {
    const auto found = sections_.find(title);
    return found == sections_.end() ? nullptr : &found->second;
}

void RuleFile::complete_from(const RuleFile& other, bool with_transitions) {
    if (with_transitions && transitions_title_.empty())
        transitions_title_ = other.transitions_title_;
    for (const auto& [title, part] : other.sections_)
        sections_.try_emplace(title, part);
}

RuleFile RuleFile::renumbered(std::int64_t by) const {
    RuleFile file = *this;
    for (auto& [title, part] : file.sections_)
        part.line += by;
    return file;
}

std::string RuleFile::text() const {
    std::string all;
    for (const std::string_view title :
         std::to_array<std::string_view>({"RULE", transitions_title_, "NAMES", "COLORS", "ICONS"})) {
        if (const Section* part = section(title))
            all += fmt::format("@{}{}\n{}", title, title == "RULE" ? " " + name_ : "", part->text);
    }
    return all;
}

std::optional<RuleFile> builtin_file(std::string_view name) {
    name.remove_suffix(name.ends_with(".rule") ? 5 : 0);
    for (const EmbeddedFile& file : assets_in("rules")) {
        if (name_key(file.stem()) == name_key(name))
            return RuleFile(file.bytes);
    }
    return std::nullopt;
}

} // namespace betalife::table

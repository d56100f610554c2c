#include "engine/formats/rule_search.hpp"

#include "engine/formats/unwrap.hpp"
#include "engine/rules/registry.hpp"
#include "engine/rules/table/table_rule.hpp"

#include <fmt/ranges.h>

namespace betalife {
namespace {

namespace fs = std::filesystem;
using table::RuleFile;

/// Rule files come in all encodings, and a scene must be able to hold their text.
RuleFile decoded_rule_file(std::string_view bytes, std::string_view source = "") {
    std::string text;
    const std::string plain = plain_text(bytes.substr(0, 2 * RuleFile::most_bytes + 2))
                                  .value_or(std::string(bytes.substr(0, RuleFile::most_bytes + 1)));
    for (Lines lines(plain); lines.next();)
        text.append(lines.raw()) += '\n';
    return RuleFile(to_utf8(text), source);
}

bool is_plain_file(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown);
}

/// Golly's older .table and .tree files are one section without its title.
RuleFile read_rule_file(const fs::path& path) {
    return with_error_context(path.string(), [&] {
        const std::string bytes = read_bytes(fs::absolute(path));
        const bool is_table = path.extension() == ".table";
        if (!is_table && path.extension() != ".tree")
            return decoded_rule_file(bytes, path.string());
        return decoded_rule_file(
                   fmt::format("@RULE {}\n@{}\n{}", path.stem().string(), is_table ? "TABLE" : "TREE", bytes),
                   path.string())
            .renumbered(-2);
    });
}

std::optional<RuleFile> in_folder(const fs::path& folder, std::string_view name) {
    for (const char* extension : {".rule", ".table", ".tree"}) {
        if (const fs::path path = folder / fmt::format("{}{}", name, extension); is_plain_file(path))
            return read_rule_file(path);
    }
    return std::nullopt;
}

std::optional<RuleFile> among(const std::vector<std::string>& texts, std::string_view name) {
    for (const std::string& text : texts) {
        Lines lines(text);
        std::string_view first = lines.next_content() ? lines.text() : "";
        take_word(first);
        if (lowercase(take_word(first)) == lowercase(name))
            return decoded_rule_file(text, fmt::format("@RULE {}", name));
    }
    return std::nullopt;
}

fs::path user_rule_folder() {
    return data_folder().empty() ? fs::path() : data_folder() / "rules";
}

/// Gathers the files of one name, in the order of the search, until one has transitions.
class RuleGatherer {
public:
    explicit RuleGatherer(std::string_view name) : name_(name) {}

    [[nodiscard]] bool whole() const { return file_ && !file_->transitions_title().empty(); }
    [[nodiscard]] std::optional<RuleFile>& file() { return file_; }

    void search_own(const RulePlaces& places) {
        if (places.texts)
            add(among(*places.texts, name_));
        search(places.folder);
        search(user_rule_folder());
        if (places.in_use && !whole())
            add(among({std::string(places.in_use->definition())}, name_));
        add(table::builtin_file(name_));
    }

    void search_golly() {
        for (const fs::path& folder : golly_folders("Rules"))
            search(folder);
    }

private:
    // A name comes from a file that anyone may have written, so it cannot lead out of the folder.
    void search(const fs::path& folder) {
        if (!whole() && !folder.empty() && name_.find_first_of(std::string_view("/\\\0", 3)) == std::string_view::npos)
            add(in_folder(folder, name_));
    }

    void add(std::optional<RuleFile> found) {
        if (!file_)
            file_ = std::move(found);
        else if (found && !whole())
            file_->complete_from(*found, true);
    }

    std::string_view name_;
    std::optional<RuleFile> file_;
};

/// As in Golly, Foo-1 takes the colours and icons that it lacks from Foo-shared.
RulePtr with_shared_styles(RuleFile file, const RulePlaces& places) {
    if (const std::size_t hyphen = file.name().rfind('-'); hyphen != std::string::npos) {
        const std::string name = file.name().substr(0, hyphen) + "-shared";
        RuleGatherer shared(name);
        shared.search_own(places);
        shared.search_golly();
        if (const std::optional<RuleFile>& found = shared.file())
            file.complete_from(*found, false);
    }
    return table::make_rule(file);
}

InputError missing_rule(std::string_view name, const RulePlaces& places) {
    if (name.find_first_of("/,") != std::string_view::npos)
        return InputError("the rule {} is not one that betalife runs; a rule looks like B3/S23", in_quotes(name));
    if (name == "JvN29" || name == "Nobili32" || name == "Hutton32")
        return InputError("the rule {} is one of von Neumann's, which are built into Golly but not into betalife; it "
                          "needs a table named {}.rule",
                          in_quotes(name), name);
    if (user_rule_folder().empty()) // as in a browser, where there are no folders to speak of
        return InputError(
            "the rule {} is no notation such as B3/S23{}, and is not built in; it needs its .rule file beside "
            "it, so open the two together",
            in_quotes(name), rule_suggestion(name));
    std::vector<std::string> searched;
    if (!places.folder.empty())
        searched.push_back("in " + fs::absolute(places.folder).lexically_normal().string());
    searched.push_back("in " + user_rule_folder().string());
    searched.emplace_back("among the built-in rules");
    std::vector<std::string> golly;
    for (const fs::path& folder : golly_folders("Rules")) {
        if (std::error_code unknown; fs::is_directory(folder, unknown))
            golly.push_back(folder.string());
    }
    return InputError("the rule {} is no notation such as B3/S23{}, and its rule file is not {} or in {}",
                      in_quotes(name), rule_suggestion(name), fmt::join(searched, ", "),
                      golly.empty() ? "Golly, which is not installed" : fmt::to_string(fmt::join(golly, " or ")));
}

} // namespace

RulePtr find_rule(std::string_view name, const RulePlaces& places) {
    name = trim(name);
    const bool has_extension = name.ends_with(".rule");
    name.remove_suffix(has_extension ? 5 : 0);
    const std::optional<RuleFile> attached = places.texts ? among(*places.texts, name) : std::nullopt;
    const bool file_wanted = has_extension || (attached && !attached->transitions_title().empty());
    // A table may have a name that looks like a wrong notation, such as B3S23-test.
    std::exception_ptr wrong_notation;
    try {
        if (RulePtr rule = file_wanted ? nullptr : read_notation(name))
            return rule;
    } catch (const InputError&) {
        wrong_notation = std::current_exception();
    }
    RuleGatherer gatherer(name);
    gatherer.search_own(places);
    if (RulePtr rule = gatherer.whole() || file_wanted ? nullptr : builtin_rule(name))
        return rule;
    gatherer.search_golly();
    if (std::optional<RuleFile>& file = gatherer.file())
        return with_shared_styles(std::move(*file), places);
    if (wrong_notation)
        std::rethrow_exception(wrong_notation);
    throw missing_rule(name, places);
}

RulePtr find_typed_rule(std::string_view text, const RulePlaces& places) {
    const fs::path path = with_home_expanded(trim(text));
    if (path.extension() != ".rule" && path.extension() != ".table" && path.extension() != ".tree")
        return find_rule(text, places);
    if (!path.has_parent_path() && !is_plain_file(path))
        return find_rule(path.stem().string() + ".rule", places);
    RuleFile file = read_rule_file(path);
    RulePlaces beside{.folder = fs::absolute(path).parent_path(), .in_use = places.in_use};
    if (!file.transitions_title().empty())
        return with_shared_styles(std::move(file), beside);
    beside.texts = std::make_shared<const std::vector<std::string>>(1, file.text());
    return find_rule(file.name() + ".rule", beside);
}

RulePtr rule_from_text(std::string_view text) {
    return table::make_rule(decoded_rule_file(text));
}

bool is_found_by_name(const Rule& rule, const fs::path& folder) {
    try {
        return rule.definition().empty() ||
               find_rule(rule.notation(), {.folder = folder})->definition() == rule.definition();
    } catch (const InputError&) {
        return false;
    }
}

std::vector<std::string> take_rule_texts(std::string_view& text) {
    std::vector<std::string> rules;
    for (std::size_t at = text.rfind("@RULE"); at != std::string_view::npos;
         at = at > 0 ? text.rfind("@RULE", at - 1) : std::string_view::npos) {
        const std::string_view before = text.substr(0, at);
        const std::size_t last = before.find_last_not_of(" \t");
        if ((last == std::string_view::npos || before[last] == '\n' || before[last] == '\r') &&
            RuleFile::recognises(text.substr(at))) {
            rules.emplace(rules.begin(), text.substr(at));
            text = before;
        }
    }
    return rules;
}

std::vector<std::string> take_leading_rule_texts(std::string_view& text) {
    // A rule's description may show patterns too, so only one after its last section counts.
    const char* pattern = nullptr;
    const char* comments = nullptr;
    bool in_section = false;
    for (Lines lines(text); lines.next_content();) {
        const std::string_view line = lines.text();
        if (line.starts_with('@')) {
            pattern = nullptr;
            in_section = !line.starts_with("@RULE");
        } else if (in_section && pattern == nullptr && (line.starts_with("x =") || line.starts_with("x="))) {
            pattern = comments != nullptr ? comments : line.data();
        }
        comments = !line.starts_with('#') ? nullptr : (comments != nullptr ? comments : line.data());
    }
    if (pattern == nullptr)
        return {};
    std::string_view rules = text.substr(0, pattern - text.data());
    text.remove_prefix(rules.size());
    return take_rule_texts(rules);
}

Format rule_file_format() {
    const auto read = [](std::string_view text) {
        const RuleFile file = decoded_rule_file(text);
        return Document{
            .role = Document::Role::rule,
            .rule = file.name() + ".rule",
            .rule_places = {.texts = std::make_shared<const std::vector<std::string>>(1, std::string(text))},
            .name = file.name(),
            .lossy = true};
    };
    return {"rule file", {".rule"}, RuleFile::recognises, read};
}

} // namespace betalife

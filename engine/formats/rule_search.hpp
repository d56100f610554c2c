#pragma once

#include "engine/formats/format.hpp"

namespace betalife {

/// Reads a rule from its notation or its name. Throws InputError; for a rule that is missing, that says where it
/// looked.
///
/// A name that is no notation or preset is looked up in `places`, then in the user's folder of rules, among the
/// built-in rules, and in an installed Golly. The first file with a table or a tree gives the rule, and files before it
/// may recolour it. NAME.rule finds a file even if NAME is also a notation, and a table that came with the pattern
/// always wins.
RulePtr find_rule(std::string_view name, const RulePlaces& places = {});

/// For text that the user has typed, which may also be the path of a rule file.
RulePtr find_typed_rule(std::string_view text, const RulePlaces& places = {});

/// The rule of a rule file's text.
RulePtr rule_from_text(std::string_view text);

/// Whether a pattern in this folder gets this very rule back from its name alone. The folder may be empty.
bool is_found_by_name(const Rule& rule, const std::filesystem::path& folder);

/// Cuts the rule files off a text in which they follow a pattern, and returns them. Each starts a line with @RULE.
std::vector<std::string> take_rule_texts(std::string_view& text);
/// The same for a text that starts with them. It is left whole unless an RLE pattern follows.
std::vector<std::string> take_leading_rule_texts(std::string_view& text);

} // namespace betalife

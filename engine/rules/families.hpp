#pragma once

#include "engine/rules/registry.hpp"

namespace betalife {

/// A kind of rule that shares a notation and its code. Each has a folder of its own.
struct RuleFamily {
    /// Null if the text is not in this family's notation; throws InputError if it is, and is wrong.
    RulePtr (*parse)(std::string_view);
    std::vector<NamedRule> presets;
};

/// Conway's Life, its relatives on the 3×3 neighbourhood, and their continuous forms.
RuleFamily life_family();
/// LifeHistory, LifeSuper, and the same marks on any two-state rule of the Life family.
RuleFamily history_family();
/// Golly's rule files. They have names and no notation, so this gives only presets; see builtin_rule().
RuleFamily table_family();
/// Kellie Evans's Larger than Life. This and the next two are in docs/wide-rules.md.
RuleFamily larger_family();
/// Bert Chan's Lenia.
RuleFamily lenia_family();
/// Stephan Rafler's SmoothLife.
RuleFamily smoothlife_family();
/// Birth and survival in three dimensions; see docs/volumes.md.
RuleFamily volume_family();

} // namespace betalife

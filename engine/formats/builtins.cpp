#include "engine/formats/builtins.hpp"

#include "engine/base/embedded.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/registry.hpp"

namespace betalife {

std::span<const BuiltinPattern> builtin_patterns() {
    static const std::vector<BuiltinPattern> all = [] {
        std::vector<BuiltinPattern> patterns;
        for (const EmbeddedFile& file : assets_in("patterns"))
            patterns.push_back({file.stem(), read_document(file.bytes)});
        return patterns;
    }();
    return all;
}

Document builtin_pattern(std::string_view name, std::vector<std::string_view> other_keys) {
    const std::string wanted = name_key(name);
    std::vector<std::string_view> keys = std::move(other_keys);
    for (const BuiltinPattern& pattern : builtin_patterns()) {
        if (name_key(pattern.key) == wanted || name_key(pattern.document.name) == wanted)
            return pattern.document;
        keys.push_back(pattern.key);
    }
    throw InputError("there is no such file or built-in pattern{}; `betalife patterns` lists those",
                     suggestion(name, keys))
        .in_window(fmt::format("there is no such file or built-in pattern{}; the Library lists those",
                               suggestion(name, keys)));
}

} // namespace betalife

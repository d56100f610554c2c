#include "app/ui/panels.hpp"
#include "app/ui/widgets.hpp"
#include "engine/io/builtins.hpp"

namespace betalife::ui {

void library_panel(Context& context) {
    for (const auto& [key, pattern] : builtin_patterns()) {
        if (list_item({pattern.name, pattern.description}, pattern.name, pattern.name == context.scene.name))
            context.emit(live::action::Open{std::string(key)});
    }
}

} // namespace betalife::ui

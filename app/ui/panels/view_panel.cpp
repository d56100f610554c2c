#include "app/ui/widgets/parameter_controls.hpp"

namespace betalife::ui {

void view_panel(Context& context) {
    const View& view = context.view();
    for (const ParameterId id : parameter_ids(context.rule())) {
        const std::string_view name = declaration(context.rule(), id).name;
        if (id.group != Group::view || name == "view" || !view.uses(name))
            continue;
        if (name != "level" || context.rule().cells().continuous())
            parameter_row(context, id);
    }
    paragraph(view.solid() ? "The Move tool or the right button orbits. With Shift, or the middle button, it pans."
                           : "Choose terrain, space-time or torus above the canvas.");
}

} // namespace betalife::ui

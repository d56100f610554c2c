#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/scene/dimensions.hpp"

namespace betalife::ui {

void view_panel(Context& context) {
    const View& view = context.view();
    for (const ParameterId id : parameter_ids(context.rule())) {
        const std::string_view name = declaration(context.rule(), id).name;
        if (id.group != Group::view || name == "view" || name == "slice" || !view.uses(name) ||
            !suits_dimensions(context.rule(), view, name))
            continue;
        if (name != "level" || context.rule().cells().continuous())
            parameter_row(context, id);
    }
    paragraph(view.solid() ? "The Move tool or the right button orbits. With Shift, or the middle button, it pans."
                           : (context.rule().is_3d() ? "This is one slice. Choose Volume above the canvas."
                                                     : "Choose terrain, space-time or torus above the canvas."));
}

} // namespace betalife::ui

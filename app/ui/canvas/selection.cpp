#include "app/ui/canvas/selection.hpp"

#include "app/ui/shell/context.hpp"
#include "engine/analysis/evolve.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/link.hpp"

namespace betalife::ui {

void Selection::start_floating(Context& context, const Snapshot& cells) {
    if (context.view().traits().stacks_generations) // space-time has no ground to place cells on
        show_view(context, View::flat);
    held_at_ = cell_of(context.camera().centre);
    floating_ = cells.moved_to(Rect::centred(cells.size()).corner() + held_at_);
}

void Selection::follow_pointer(Point cell) {
    if (floating_)
        floating_ = floating_->moved_to(floating_->area().corner() + (cell - held_at_));
    held_at_ = cell;
}

void Selection::place(Context& context, bool stay) {
    if (floating_)
        context.command(command::Paste{*floating_, mode_});
    if (!stay)
        floating_.reset();
}

void Selection::nudge(Context& context, Point by) {
    if (floating_)
        floating_ = floating_->moved_to(floating_->area().corner() + by);
    else
        context.emit(action::MoveCells{area_, by});
}

void Selection::advance(Context& context) {
    if (!floating_) {
        context.emit(action::AdvanceCells{area_});
        return;
    }
    const Snapshot later =
        evolved_alone(floating_->converted(context.rule().cells()), context.scene.run.rule, context.status.topology);
    if (later.size().empty())
        throw InputError("nothing would be left of the paste");
    floating_ = later;
}

void Selection::select_all(Context& context) {
    const RunStatus& run = context.status;
    // The box of live cells would miss faint real values, and is out of date while the pattern runs.
    const bool all_of_grid = context.rule().cells().continuous() || run.running;
    area_ = all_of_grid ? run.topology.bounds : context.meters.summary().box;
    context.toolbox.choose(Tool::select);
}

void Selection::let_go() {
    if (floating_)
        floating_.reset();
    else
        area_ = {};
}

void Selection::turn(Context& context, Turn turn) {
    if (floating_) {
        floating_ = floating_->turned(turn, floating_->area());
        return;
    }
    context.command(command::Transform{area_, turn});
    if (const Rect target = turned(area_, turn); context.status.topology.contains(target))
        area_ = target;
}

void Selection::float_pattern(Context& context, const Document& pattern) {
    if (pattern.cells.size().empty())
        throw InputError("the pattern has no cells");
    if (const VolumePtr& volume = pattern.cells.volume(); volume && !context.rule().is_3d())
        throw InputError("a volume cannot be pasted into a flat world; File > Open clipboard opens it");
    else if (volume && volume->summary().box.empty())
        throw InputError("the pattern has no cells");
    RulePlaces places = pattern.rule_places;
    places.in_use = context.scene.run.rule;
    const std::string_view name = split_suffix(pattern.rule).rule;
    const bool in_use =
        name.empty() || (!places.texts && !context.rule().definition().empty() && name == context.rule().notation());
    const RulePtr rule = in_use ? context.scene.run.rule : find_rule(name, places);
    // Marks are dropped or kept as the world's rule says, so they are no reason to warn.
    const bool world_is_empty = context.meters.summary().box.empty();
    if (!same_definition(*without_marks(*rule), *without_marks(context.rule())) ||
        (world_is_empty && !context.rule().cells().continuous() &&
         !context.rule().cells().holds(pattern.cells.type()))) {
        if (world_is_empty && rule->is_3d() == context.rule().is_3d()) {
            context.command(command::SetRule{rule});
        } else {
            context.toasts.show({Notice::Kind::news, fmt::format("This pattern was made for {}, and the world runs {}.",
                                                                 rule->notation(), context.rule().notation())});
        }
    } else if (pattern.cells.type().has_marks() && pattern.cells.type().states() > 2 &&
               !context.rule().cells().has_marks()) {
        context.toasts.show(
            {Notice::Kind::news, "Only its live cells will be placed. Edit > Keep history keeps its marks too."});
    }
    const VolumePtr& volume = pattern.cells.volume();
    start_floating(context, volume ? Snapshot(volume->cropped(volume->summary().box)) : pattern.cells);
}

void Selection::float_clipboard(Context& context) {
    const std::string text = context.desktop.clipboard();
    with_error_context("the clipboard", [&] {
        const event::Copied& own = context.copied;
        if (own.text == text && own.exact)
            start_floating(context, *own.exact);
        else if (is_link(text))
            context.emit(action::OpenText{.text = text, .name = "the link"});
        else if (const Document pattern = read_document(text); pattern.role == Document::Role::rule)
            context.emit(action::OpenText{.text = text, .name = "the clipboard"});
        else
            float_pattern(context, pattern);
    });
}

} // namespace betalife::ui

#include "engine/scene/commands.hpp"

namespace betalife {
namespace {

std::size_t bytes_of(const Command& command) {
    const auto* load = std::get_if<command::Load>(&command);
    const Snapshot* cells = load != nullptr ? std::get_if<Snapshot>(&load->scene.run.start) : nullptr;
    const auto* sliced = std::get_if<command::OnSlice>(&command);
    if (const auto* paste =
            sliced != nullptr ? std::get_if<command::Paste>(&sliced->edit) : std::get_if<command::Paste>(&command))
        cells = &paste->cells;
    const auto* set = std::get_if<command::SetBetaMap>(&command);
    const BetaMapPtr map = load != nullptr ? load->scene.run.rule->beta_map() : (set != nullptr ? set->map : nullptr);
    return sizeof(command) + (cells != nullptr ? cells->bytes() : 0) + (map ? map->bytes() : 0);
}

} // namespace

bool changes_run(const Command& command) {
    if (const auto* set = std::get_if<command::SetParameter>(&command))
        return set->id.group == Group::rule;
    return !is_any<command::SetCamera, command::SetPointer, command::SetRunning, command::Step, command::SetFilm,
                   command::SetDoubling>(command);
}

Command on_slice(Coord slice, const Command& command) {
    const auto wrapped = [&]<class Kind>(const Kind& one) -> Command {
        if constexpr (std::is_constructible_v<decltype(command::OnSlice::edit), Kind>)
            return command::OnSlice{slice, one};
        else
            return one;
    };
    return std::visit(wrapped, command);
}

void apply_to(Presentation& presentation, const Command& command) {
    if (const auto* load = std::get_if<command::Load>(&command))
        presentation = load->scene.presentation;
    else if (const auto* move = std::get_if<command::SetCamera>(&command))
        presentation.camera = move->camera;
    else if (const auto* point = std::get_if<command::SetPointer>(&command))
        presentation.pointer = point->pointer;
    else if (const auto* set = std::get_if<command::SetParameter>(&command); set != nullptr && !changes_run(command))
        set_parameter(presentation, set->id, set->value);
}

std::size_t CommandLog::first_after(Generation generation) const {
    return forgotten_ +
           (std::ranges::upper_bound(entries_, generation, {}, &StampedCommand::generation) - entries_.begin());
}

void CommandLog::add(StampedCommand stamped) {
    bytes_ += bytes_of(stamped.command);
    entries_.push_back(std::make_shared<const StampedCommand>(std::move(stamped)));
}

void CommandLog::keep(std::size_t first, std::size_t end) {
    for (; this->end() > end; entries_.pop_back())
        bytes_ -= bytes_of(entries_.back()->command);
    for (; forgotten_ < first; entries_.pop_front(), ++forgotten_)
        bytes_ -= bytes_of(entries_.front()->command);
}

} // namespace betalife

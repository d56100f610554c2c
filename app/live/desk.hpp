#pragma once

#include "app/live/actions.hpp"
#include "app/live/chores.hpp"
#include "engine/scene/history.hpp"

namespace betalife::live {

/// What the parts of a live run share. Actions are carried out on it by the functions below.
struct Desk {
    Desk(Scene scene, SimulationFactory make) : player(std::move(scene), std::move(make)), history(player) {}

    void tell(std::string text) { notices.push_back({Notice::Kind::news, std::move(text)}); }

    Player player;
    History history;
    Readout readout;
    std::vector<Notice> notices;
    /// The size at which the scene is being drawn.
    Size picture{16, 9};
    Chores chores;
};

// In world_actions.cpp.
void carry_out(Desk& desk, const Command& command);
void carry_out(Desk& desk, action::Undo);
void carry_out(Desk& desk, action::Redo);
void carry_out(Desk& desk, action::CloseStep);
void carry_out(Desk& desk, action::Seek seek);

// In file_actions.cpp.
void carry_out(Desk& desk, const action::Open& open);
void carry_out(Desk& desk, const action::OpenBuiltin& open);
void carry_out(Desk& desk, const action::OpenText& open);
void carry_out(Desk& desk, const action::Save& save);
void carry_out(Desk& desk, const action::SaveVitals& save);
void carry_out(Desk& desk, const action::SaveSweep& save);
void carry_out(Desk& desk, action::Copy copy);
void carry_out(Desk& desk, const action::CancelChore& cancel);

// In study_actions.cpp.
void carry_out(Desk& desk, action::Identify);
void carry_out(Desk& desk, const action::StartSweep& start);
void carry_out(Desk& desk, const action::Watch& watch);
/// Drops the results that were about another world.
void forget_stale_studies(Desk& desk);

} // namespace betalife::live

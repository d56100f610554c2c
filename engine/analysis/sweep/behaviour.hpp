#pragma once

#include "engine/worlds/world.hpp"

// What a run has come to, judged by its last generations. docs/maps.md gives the tests for each class.
namespace betalife {

enum class Behaviour : std::uint8_t { dead, even, frozen, periodic, flashing, travelling, chaotic };

struct BehaviourTraits {
    std::string_view name;
    std::string_view meaning;
    /// 0xRRGGBB. The hues are Okabe and Ito's, which colour-blind readers can tell apart.
    int colour = 0;
};

constexpr auto behaviours = std::to_array<BehaviourTraits>({
    {"dead", "nothing is left", 0x2A2D44},
    {"even", "all cells have one value", 0x7B83A3},
    {"frozen", "a pattern that stands still", 0x56B4E9},
    {"periodic", "a pattern that repeats", 0x14A87F},
    {"flashing", "the whole world pulses", 0xF0E442},
    {"travelling", "the pattern moves as a whole", 0xCC79A7},
    {"chaotic", "it keeps changing", 0xE06A1B},
});

constexpr const BehaviourTraits& traits_of(Behaviour behaviour) {
    return behaviours.at(static_cast<std::size_t>(behaviour));
}

struct Outcome {
    Behaviour behaviour = Behaviour::dead;
    /// A cell's mean shade, and the mean size of its change in a generation, over the last 16 generations.
    double mean = 0;
    double activity = 0;
};

/// Advances a bounded world by at least one generation, and watches the last of them. The result means nothing if
/// `control` was cancelled.
Outcome run_and_classify(World& world, Generation generations, const TaskControl& control);

/// Each cell's place on a palette, from 0 to 1. Marks do not count.
ValueGrid shades_of_cells(Field cells);

} // namespace betalife

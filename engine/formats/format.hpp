#pragma once

#include "engine/formats/document.hpp"
#include "engine/formats/notes.hpp"
#include "engine/os/files.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

/// The most that a format can store of a cell: dead or alive, up to 256 states, a rounded value, or anything exactly.
enum class Holds : std::uint8_t { two_states, states, greys, values };

/// What a format stores beside the cells. Each level includes those before it; `all` adds the topology, the position
/// and the generation. No format stores a rule's parameters.
enum class Metadata : std::uint8_t { none, notes, rule, all };

/// What a file's length follows.
enum class Grows : std::uint8_t { with_area, with_population, with_variety };

enum class Worlds : std::uint8_t { flat, volumes, both };

/// One file format. See registry.hpp for how to add one.
struct Format {
    /// For display only.
    std::string_view name;
    /// In lower case, with the dot. The Save dialog offers the first.
    std::vector<std::string_view> extensions;
    /// True if a file with these contents is in this format.
    bool (*recognises)(std::string_view bytes) = nullptr;
    /// Throws InputError with the cause, and the line if there is one.
    Document (*read)(std::string_view bytes) = nullptr;
    /// Null for a read-only format. write_state() first converts the cells to a type that `holds` allows.
    void (*write)(const WorldState& state, const Notes& notes, Output& output) = nullptr;
    Holds holds = Holds::two_states;
    /// True if `recognises` and `read` take the raw bytes; otherwise they take the result of plain_text().
    bool binary = false;
    Metadata metadata = Metadata::none;
    /// The most cells that a file may hold , if it grows with their area.
    Coord max_cells = max_discrete_cells;
    Grows grows = Grows::with_area;
    Worlds worlds = Worlds::flat;

    [[nodiscard]] bool suits(bool volume) const { return worlds != (volume ? Worlds::flat : Worlds::volumes); }
    /// True if cells of this type are written without loss.
    [[nodiscard]] bool keeps(CellType type) const {
        if (type.has_marks()) // a board has only live and dead cells
            return holds == Holds::states;
        return holds == Holds::values ||
               CellType::discrete(holds == Holds::states ? CellType::max_states : 2).holds(type);
    }
};

} // namespace betalife

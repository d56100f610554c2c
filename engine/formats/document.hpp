#pragma once

#include "engine/cells/snapshot.hpp"
#include "engine/cells/topology.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace betalife {

class Rule;

/// Where to look first for a rule file, in this order. Any part may be empty.
struct RulePlaces {
    /// The texts of rule files that came with a pattern, in its archive or after its cells.
    std::shared_ptr<const std::vector<std::string>> texts;
    /// The folder that the pattern is in.
    std::filesystem::path folder;
    /// The open world's rule, which may have been pasted, and so be in no file.
    std::shared_ptr<const Rule> in_use;
};

/// The contents of a file of cells, as a Format read them. No flag or setting has been applied yet.
struct Document {
    enum class Role : std::uint8_t {
        /// Cells somewhere in a larger world.
        pattern,
        /// The whole grid.
        board,
        /// The whole grid, in shades of grey.
        picture,
        /// A rule file, which has no cells.
        rule,
    };

    Role role = Role::pattern;
    /// Discrete cells have the fewest states that fit the file. A pattern is trimmed to its bounding box.
    Snapshot cells;
    /// Set for a table whose first row or column is 0, 1, 2…: `cells` leaves those numbers out as labels, and this
    /// reading keeps them as states. The rule decides between the two.
    std::optional<Snapshot> as_states;
    /// Set under a rule such as LifeHistory: `cells` knows which states are marks, and this has their plain numbers,
    /// for a table.
    std::optional<Snapshot> as_numbers;
    /// Set for a coloured logo: `cells` has its brightness, and this has its solid shape.
    std::optional<Snapshot> as_logo;
    /// Set for a photograph: whether its light parts are the live cells. The theme must agree, or it would show a
    /// negative.
    std::optional<bool> light_is_alive;
    /// The frame is the rectangle that a pattern's header declares, which may have empty margins. `offset` is the
    /// top left corner of `cells` within the frame, and `frame` is the frame's size.
    Point offset;
    Size frame;
    /// The world coordinates of the frame's top left corner, if the file gives them.
    std::optional<Point> position;
    Generation generation = 0;
    /// The edges of a volume, if its format has any. `cells` is then the whole volume.
    std::optional<Edge> volume_edge;
    /// The rule as written, with any topology suffix such as :T40,30; empty if the file names none.
    std::string rule;
    RulePlaces rule_places;

    /// The rule's parameters, by name.
    std::vector<std::pair<std::string, std::string>> settings;

    /// The patterns of a collection, which is a file of many patterns and has no cells of its own.
    std::vector<Document> entries;
    /// For an entry: the unique name that selects this entry in its collection.
    std::string key;
    /// For an entry: why the entry cannot be run. Empty for a usable entry.
    std::string refusal;

    std::string format;
    std::string name;
    std::string author;
    std::string description;
    /// Messages for the user about parts of the file that may have been misread.
    std::vector<std::string> warnings;
    /// True if the file holds something that was not read, such as colours or column headers, which saving over it
    /// would destroy.
    bool lossy = false;
};

} // namespace betalife

#pragma once

#include "engine/base/text.hpp"
#include "engine/cells/quadtree/quadtree_builder.hpp"
#include "engine/formats/format.hpp"
#include "engine/formats/notes.hpp"

namespace betalife {

/// Fills in a pattern's cells and offset. `decode(emit)` calls emit(first cell, length, state) for each run of cells
/// in a row. `decode` is called twice: to measure the real size, since a header may lie, and then to draw.
template <class Decode>
void build_pattern(Document& document, Decode decode) {
    Rect box;
    int states = 2;
    BigInt most_leaves = 0;
    decode([&](Point first, Coord length, int state) {
        if (state != 0) {
            box = box.joined(Rect::at(first, {length, 1}));
            most_leaves += length / leaf_side + 1;
        }
        states = std::max(states, state + 1);
    });
    const CellType type = CellType::discrete(states);
    document.offset = box.corner();
    if (!within_reach(Rect::of(box.size())))
        throw InputError("the pattern reaches past {}", reach_limit);
    // A wide pattern with few cells is never laid out as a grid.
    if (!type.within_limit(box.size()) ||
        (box.size().area() > type.comfortable_cells() && 64 * most_leaves < box.size().area())) {
        QuadtreeBuilder builder(type);
        decode([&](Point first, Coord length, int state) {
            if (state != 0)
                builder.fill(first - box.corner(), length, state);
        });
        document.cells = Snapshot(builder.finish());
        return;
    }
    BitGrid cells(box.size(), states);
    decode([&](Point first, Coord length, int state) {
        if (state != 0)
            cells.fill(first - box.corner(), length, state);
    });
    document.cells = Snapshot(std::move(cells));
}

/// Appends a comment line to the description. `line` follows the comment's mark, so one space before it is dropped.
inline void add_description(Document& document, std::string_view line) {
    line.remove_prefix(line.starts_with(' ') ? 1 : 0);
    if (document.description.size() + line.size() < Notes::most_bytes) {
        document.description.append(document.description.empty() ? "" : "\n").append(line);
    } else if (!document.lossy) {
        document.lossy = true;
        document.warnings.emplace_back("only the first MiB of its comments is kept");
    }
}

/// Reads a #N, #O, #C or #D line, or a bare # comment. False for any other line.
inline bool read_hash_comment(Document& document, std::string_view line) {
    const char kind = line.size() > 1 && !is_space(line[1]) ? line[1] : 'C';
    const std::string_view rest = line.substr(std::min<std::size_t>(2, line.size()));
    if (kind == 'N' && document.name.empty())
        document.name = trim(rest);
    else if (kind == 'O' && document.author.empty())
        document.author = trim(rest);
    else if (std::string_view("NOCcD").find(kind) != std::string_view::npos)
        add_description(document, rest);
    else
        return false;
    return true;
}

} // namespace betalife

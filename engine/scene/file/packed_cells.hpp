#pragma once

#include "engine/base/base64.hpp"
#include "engine/base/lines.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/unwrap.hpp"
#include "engine/rules/registry.hpp"

#include <string>

// Cells with their place inside a scene file: "X Y ", and then a gzipped RLE, RLE3, macrocell or .npy file in base64.
namespace betalife {

inline Snapshot unpack_cells(std::string_view text) {
    const auto coordinate = [&] { return parse_integer(take_word(text), -max_coordinate, max_coordinate); };
    const Point corner{coordinate(), coordinate()};
    return read_document(from_base64(text)).cells.moved_to(corner);
}

inline std::string packed_cells(const Snapshot& cells) {
    const Snapshot kept = cells.type().continuous() || cells.volume() ? cells : cells.trimmed();
    const Point corner = kept.area().corner();
    StringOutput file;
    write_state({{{}, Edges::all(Edge::infinite)},
                 kept.type().has_marks() ? parse_rule("LifeSuper") : default_rule(),
                 0,
                 kept.is_tree() ? kept : kept.moved_to({})},
                compact_format(kept), file);
    return fmt::format("{} {}\n{}", corner.x, corner.y, to_base64(gzip(file.text)));
}

/// The cells with their place counted from `origin`, as a scene file counts it.
inline Snapshot relative_to(Point origin, const Snapshot& cells) {
    return cells.moved_to(cells.area().corner() - origin);
}

} // namespace betalife

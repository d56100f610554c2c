#pragma once

#include "app/gpu/cells/cell_texture.hpp"
#include "engine/cells/topology.hpp"

namespace betalife {

/// Tracks the texels that a pass must draw, so that a step in a large world costs in proportion to what is happening in
/// it. This is valid only for a discrete 3×3 rule under which empty space stays empty.
///
/// Now and then it scans a pass's input and result, in blocks of 64×64 cells. A block that the pass left as it was will
/// repeat with that pass's length as its period, until a change from elsewhere reaches it. After a pass of four
/// generations, that holds for blinkers too. The two textures then keep such a block's cells without being drawn.
class ActiveAreas {
public:
    explicit ActiveAreas(gl::Device& device) : device_(device) {}

    /// Makes every texel active, until the next scan. If the rule is not `constant`, only empty blocks are left out.
    void reset(const CellTexture& cells, const Topology& grid, bool constant);
    /// The texels that the next pass must draw, if it is this many generations long.
    [[nodiscard]] std::span<const Rect> for_pass(int generations) const;
    /// Call after each such pass, of at most four generations. It scans if that is due.
    void note_pass(int generations, const CellTexture& before, const CellTexture& after);
    /// The texels that can hold cells that are not dead.
    [[nodiscard]] std::span<const Rect> occupied() const;

private:
    /// A texel of activity.frag.
    enum class Activity : std::uint8_t { empty, still, changed };

    void scan(std::span<const Rect> texels, const CellTexture& before, const CellTexture& after);
    /// The texels that the blocks with at least this activity can affect before the next scan. If those are most of the
    /// texels, it returns them all.
    [[nodiscard]] std::vector<Rect> reach_of(Activity least) const;

    gl::Device& device_;
    Topology grid_;
    Rect all_;
    bool constant_ = true;
    /// A scan overwrites only the blocks that its pass drew. What it found for the others still holds.
    gl::Texture scanned_;
    Grid<Activity> blocks_;
    std::vector<Rect> changing_;
    /// Worked out when first needed.
    mutable std::optional<std::vector<Rect>> occupied_;
    /// In generations: the pass that was scanned, the latest pass, and the time until the areas run out.
    int period_ = 1;
    int last_pass_ = 1;
    Generation left_ = 0;
};

} // namespace betalife

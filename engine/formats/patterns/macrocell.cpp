#include "engine/formats/lines.hpp"
#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/formats/patterns/rle.hpp"
#include "engine/formats/topology_suffix.hpp"

#include <array>
#include <map>

namespace betalife {
namespace {

/// A node of level k is 2^k cells a side. Two-state leaves are 8×8 bits; otherwise level 1 holds four states.
constexpr int leaf_level = 3;
constexpr int highest_level = 62;
/// The first line is free text. Ours states the population, by which any cut shows.
constexpr std::string_view own_header = "[M2] (betalife, population ";
using Quarters = std::array<std::int64_t, 4>;

Point quarter_corner(int level, std::size_t quarter) {
    const Coord half = Coord{1} << (level - 1);
    return {quarter % 2 == 1 ? half : 0, quarter >= 2 ? half : 0};
}

/// Golly counts y upwards inside the tree, which puts row 0 just above the middle.
Rect root_area(int level) {
    const Coord side = Coord{1} << level;
    return Rect::centred({side, side}).moved({0, 1});
}

class Quadtree {
public:
    explicit Quadtree(bool history) : history_(history) {}

    void add_leaf(const Lines& lines) {
        Node node{.level = leaf_level, .leaf = true};
        Point cell;
        for (const char mark : lines.text()) {
            if (mark == '$') {
                cell = {0, cell.y + 1};
                continue;
            }
            if ((mark != '*' && mark != '.') || !Rect{0, 0, 8, 8}.contains(cell))
                throw lines.error("a leaf is up to 8 rows of up to 8 . and *, each ended by $");
            if (mark == '*') {
                node.bits |= Word{1} << (8 * cell.y + cell.x);
                node.box = node.box.joined(Rect::at(cell, {1, 1}));
            }
            ++cell.x;
        }
        nodes_.push_back(node);
    }

    void add_branch(const Lines& lines) {
        std::string_view text = lines.text();
        const auto next_number = [&] {
            const auto number = to_integer(take_word(text));
            if (!number || *number < 0)
                throw lines.error("a node is a level and four numbers");
            return *number;
        };
        const std::int64_t level = next_number();
        if (level < 1 || level > highest_level)
            throw lines.error("level {} is outside the limits of 1 and {}", level, highest_level);
        Node node{.level = static_cast<int>(level)};
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            std::int64_t& part = node.quarters[quarter] = next_number();
            const Rect box = level == 1 ? take_state(part, lines) : child_box(part, node.level, lines);
            node.box = node.box.joined(box.moved(quarter_corner(node.level, quarter)));
        }
        if (!text.empty())
            throw lines.error("a node is a level and four numbers");
        nodes_.push_back(node);
    }

    /// Each node follows its children, so in a whole file the last is higher than all the others.
    [[nodiscard]] bool has_one_root() const {
        return std::all_of(nodes_.begin(), nodes_.end() - 1,
                           [&](const Node& node) { return node.level < nodes_.back().level; });
    }

    /// Sets the document's cells and position. Each node knows its bounding box, so a tiny file that describes a vast
    /// pattern is refused before anything is allocated.
    void fill_in(Document& document) const {
        const Node& root = nodes_.back();
        CellType::discrete(states_).require_within_limit(root.box.size());
        BitGrid cells(root.box.size(), states_);
        draw(root, -root.box.corner(), cells);
        document.cells = Snapshot(std::move(cells));
        document.position = root.box.empty() ? Point{} : root_area(root.level).corner() + root.box.corner();
    }

private:
    struct Node {
        int level = 0;
        bool leaf = false;
        Word bits = 0;
        Quarters quarters{};
        Rect box;
    };

    Rect take_state(std::int64_t& state, const Lines& lines) {
        if (state >= CellType::max_states)
            throw lines.error("state {} is past the last, 255", state);
        state = history_ ? state % 2 : state;
        states_ = std::max(states_, static_cast<int>(state) + 1);
        return state != 0 ? Rect{0, 0, 1, 1} : Rect{};
    }

    [[nodiscard]] Rect child_box(std::int64_t index, int level, const Lines& lines) const {
        if (index >= std::ssize(nodes_))
            throw lines.error("node {} is used before it is defined", index);
        if (index != 0 && nodes_[index].level != level - 1)
            throw lines.error("node {} is of level {}, and so cannot be a quarter of level {}", index,
                              nodes_[index].level, level);
        return nodes_[index].box;
    }

    void draw(const Node& node, Point corner, BitGrid& cells) const {
        const Rect box = node.box;
        if (box.empty())
            return;
        for (Coord y = box.y; y < box.bottom() && node.leaf; ++y)
            copy_bits(&node.bits, 8 * y + box.x, cells.row(corner.y + y).data(), corner.x + box.x, box.width);
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            const std::int64_t part = node.quarters[quarter];
            const Point at = corner + quarter_corner(node.level, quarter);
            if (part != 0 && node.level == 1)
                cells.set(at.x, at.y, static_cast<int>(part));
            else if (part != 0)
                draw(nodes_[part], at, cells);
        }
    }

    bool history_;
    int states_ = 2;
    /// Node 0 is empty, at every level.
    std::vector<Node> nodes_{1};
};

Document read_macrocell(std::string_view text) {
    Document document;
    bool has_frames = false; // Golly's timeline, which has a root for each frame
    for (Lines lines(text); lines.next_content();) {
        std::string_view rest = lines.text();
        const std::string_view key = take_word(rest);
        if (key == "#R")
            document.rule = rest;

        else if (key == "#G")
            document.generation = with_error_context(fmt::format("line {}", lines.number()),
                                                     [&] { return parse_integer(rest, 0, max_coordinate); });
        else if (key == "#FRAMES")
            has_frames = document.lossy = true;
        else if (key.starts_with('#'))
            read_hash_comment(document, lines.text());
    }
    Quadtree tree(drop_history(document));
    for (Lines lines(text); lines.next_content("#[");) {
        if (is_digit(lines.text().front()))
            tree.add_branch(lines);
        else
            tree.add_leaf(lines);
    }
    if (!has_frames && !tree.has_one_root())
        throw InputError("it is cut short: its last node does not hold the others");
    tree.fill_in(document);
    if (const std::string_view first = trim(text); first.starts_with(own_header) && !document.lossy) {
        const auto stated = to_number(first.substr(own_header.size(), first.find(')') - own_header.size()));
        if (const double found = document.cells.summary().population; stated > found)
            throw InputError("it is cut short: it has {} of the {} cells that its first line states", found,
                             stated.value_or(0));
    }
    return document;
}

class QuadtreeWriter {
public:
    QuadtreeWriter(const Patch& patch, Output& output) : patch_(patch), cells_(patch.cells.bits()), output_(output) {}

    /// Writes a node after its four children, and returns the node's number. Equal nodes are written only once.
    std::int64_t write(int level, Point corner) {
        const Coord side = Coord{1} << level;
        const Rect inside = Rect::at(corner, {side, side}).clipped(patch_.area());
        if (inside.empty())
            return 0;
        if (level == 0)
            return cells_.get(corner.x - patch_.corner.x, corner.y - patch_.corner.y);
        if (level == leaf_level && cells_.states() == 2)
            return write_leaf(inside, corner);
        Quarters parts{};
        for (std::size_t quarter = 0; quarter < 4; ++quarter)
            parts[quarter] = write(level - 1, corner + quarter_corner(level, quarter));
        if (parts == Quarters{})
            return 0;
        return number_of(level, parts,
                         [&] { return fmt::format("{} {} {} {} {}", level, parts[0], parts[1], parts[2], parts[3]); });
    }

private:
    template <class Line>
    std::int64_t number_of(int level, const Quarters& parts, Line line) {
        const auto [entry, added] = numbers_.try_emplace({level, parts}, std::ssize(numbers_) + 1);
        if (added)
            output_.write(line() + '\n');
        return entry->second;
    }

    std::int64_t write_leaf(Rect inside, Point corner) {
        Word bits = 0;
        for (Coord y = inside.y; y < inside.bottom(); ++y)
            copy_bits(cells_.row(y - patch_.corner.y).data(), inside.x - patch_.corner.x, &bits,
                      8 * (y - corner.y) + inside.x - corner.x, inside.width);
        if (bits == 0)
            return 0;
        return number_of(leaf_level, {static_cast<std::int64_t>(bits)}, [bits] {
            std::string line;
            for (Word rows = bits; rows != 0; rows >>= 8) {
                for (Word row = rows & 0xFF; row != 0; row >>= 1)
                    line += (row & 1) != 0 ? '*' : '.';
                line += '$';
            }
            return line;
        });
    }

    const Patch& patch_;
    const BitGrid& cells_;
    Output& output_;
    std::map<std::pair<int, Quarters>, std::int64_t> numbers_;
};

void write_macrocell(const WorldState& state, const Notes& notes, Output& output) {
    const Patch patch = in_golly_coordinates(state);
    output.write(
        fmt::format("{}{:.0f})\n#R {}\n", own_header, state.cells.summary().population, rule_with_suffix(state)));
    if (state.generation > 0)
        output.write(fmt::format("#G {}\n", state.generation));
    write_hash_comments(notes, output);
    int level = leaf_level + 1;
    while (!root_area(level).contains(patch.area()))
        ++level;
    QuadtreeWriter(patch, output).write(level, root_area(level).corner());
}

} // namespace

/// Golly's quadtree, a node to a line, in which equal parts are written once.
Format macrocell_format() {
    return {"macrocell",    {".mc"},         [](std::string_view text) { return trim(text).starts_with("[M2]"); },
            read_macrocell, write_macrocell, Holds::states,
            false,          Metadata::all};
}

} // namespace betalife

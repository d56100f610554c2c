#include "engine/base/lines.hpp"
#include "engine/cells/quadtree/quadtree_edits.hpp"
#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/formats/topology_suffix.hpp"

#include <array>

namespace betalife {
namespace {

/// A file's two-state leaves are 8×8 cells. With more states, a node of level 1 holds four of them.
constexpr int file_leaf_level = 3;
/// The first line is free text. Ours states the population, by which any cut shows.
constexpr std::string_view own_header = "[M2] (betalife, population ";
/// Golly counts y upwards inside the tree, which puts row 0 just above the middle.
constexpr Point golly_shift{0, 1};
using NodeNumbers = std::array<std::int64_t, 4>;

Point quarter_corner(int level, std::size_t quarter) {
    const Coord half = Coord{1} << (level - 1);
    return {quarter % 2 == 1 ? half : 0, quarter >= 2 ? half : 0};
}

/// Each node may refer only to earlier ones of the level below, so a file can have no cycle.
class MacrocellReader {
public:
    void add_leaf(const Lines& lines) {
        Node node{.level = file_leaf_level};
        Point cell;
        for (const char mark : lines.text()) {
            if (mark == '$') {
                cell = {0, cell.y + 1};
                continue;
            }
            if ((mark != '*' && mark != '.') || !Rect{0, 0, 8, 8}.contains(cell))
                throw lines.error("a leaf is up to 8 rows of up to 8 . and *, each ended by $");
            node.bits |= Word{mark == '*'} << (8 * cell.y + cell.x);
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
        for (std::int64_t& part : node.quarters)
            part = level == 1 ? checked_state(next_number(), lines) : checked_child(next_number(), node.level, lines);
        if (!text.empty())
            throw lines.error("a node is a level and four numbers");
        nodes_.push_back(node);
    }

    /// Each node follows its children, so in a whole file the last is higher than all the others.
    [[nodiscard]] bool has_one_root() const {
        return std::all_of(nodes_.begin(), nodes_.end() - 1,
                           [&](const Node& node) { return node.level < nodes_.back().level; });
    }

    /// The last node, centred on the origin.
    [[nodiscard]] Snapshot cells() const {
        const CellType type = CellType::discrete(states_);
        const auto leaf_of = [&](const Node& node) {
            LeafPlanes planes(type.planes());
            draw(node, {}, planes);
            return make_leaf(std::move(planes));
        };
        if (const Node& root = nodes_.back(); root.level <= leaf_level) {
            const Snapshot small(
                Quadtree(type, make_branch({nullptr, nullptr, nullptr, leaf_of(root)}), leaf_level + 1, 1));
            return small.moved_to(small.area().corner() + Rect::centred({1 << root.level, 1 << root.level}).corner());
        }
        std::vector<QuadPtr> made(nodes_.size());
        std::size_t count = 0;
        for (std::size_t index = 1; index < nodes_.size(); ++index) {
            const auto [nw, ne, sw, se] = nodes_[index].quarters;
            if (nodes_[index].level < leaf_level)
                continue;
            made[index] = nodes_[index].level == leaf_level ? leaf_of(nodes_[index])
                                                            : make_branch({made[nw], made[ne], made[sw], made[se]});
            ++count;
        }
        return Snapshot(Quadtree(type, made.back(), nodes_.back().level, count));
    }

private:
    /// Golly may leave some levels of empty space around a pattern.
    static constexpr int highest_level = Quadtree::highest_level + 32;

    struct Node {
        int level = 0;
        /// The cells of a leaf of 8×8.
        Word bits = 0;
        NodeNumbers quarters{};
    };

    std::int64_t checked_state(std::int64_t state, const Lines& lines) {
        if (state >= CellType::max_states)
            throw lines.error("state {} is past the last, 255", state);
        states_ = std::max(states_, static_cast<int>(state) + 1);
        return state;
    }

    [[nodiscard]] std::int64_t checked_child(std::int64_t index, int level, const Lines& lines) const {
        if (index >= std::ssize(nodes_))
            throw lines.error("node {} is used before it is defined", index);
        if (index != 0 && nodes_[index].level != level - 1)
            throw lines.error("node {} is of level {}, and so cannot be a quarter of level {}", index,
                              nodes_[index].level, level);
        return index;
    }

    void draw(const Node& node, Point corner, LeafPlanes& planes) const {
        for (Coord y = 0; y < 8 && node.bits != 0; ++y)
            planes[0][corner.y + y] |= static_cast<std::uint32_t>(node.bits >> 8 * y & 0xFF) << corner.x;
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            const std::int64_t part = node.quarters[quarter];
            if (part == 0)
                continue;
            const Point at = corner + quarter_corner(node.level, quarter);
            if (node.level == 1)
                set_cells(planes, at.y, 1U << at.x, static_cast<int>(part));
            else
                draw(nodes_[part], at, planes);
        }
    }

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
                                                     [&] { return parse_big_int(rest, 0, max_generation); });
        else if (key == "#FRAMES")
            has_frames = document.lossy = true;
        else if (key.starts_with('#'))
            read_hash_comment(document, lines.text());
    }
    MacrocellReader tree;
    for (Lines lines(text); lines.next_content("#[");) {
        if (is_digit(lines.text().front()))
            tree.add_branch(lines);
        else
            tree.add_leaf(lines);
    }
    if (!has_frames && !tree.has_one_root())
        throw InputError("it is cut short: its last node does not hold the others");
    const Snapshot cells = tree.cells();
    document.position = cells.size().empty() ? Point{} : cells.area().corner() + golly_shift;
    document.cells = cells.moved_to({});
    if (const std::string_view first = trim(text); first.starts_with(own_header) && !document.lossy) {
        const auto stated = to_number(first.substr(own_header.size(), first.find(')') - own_header.size()));
        if (const double found = document.cells.summary().population; stated > found)
            throw InputError("it is cut short: it has {} of the {} cells that its first line states", found,
                             stated.value_or(0));
    }
    return document;
}

/// Writes each node after its four children, and equal nodes only once. Its functions return a node's number.
class MacrocellWriter {
public:
    MacrocellWriter(bool two_states, Output& output) : two_states_(two_states), output_(output) {}

    std::int64_t write(const QuadPtr& node, int level) {
        if (!node)
            return 0;
        if (const auto found = written_.find(node.get()); found != written_.end())
            return found->second;
        const auto quarter = [&](std::size_t index) { return write(node->quarters[index], level - 1); };
        const std::int64_t number = level == leaf_level ? write_part(*node, level, {}) : write_branch(level, quarter);
        return written_[node.get()] = number;
    }

    template <class Quarter>
    std::int64_t write_branch(int level, Quarter quarter) {
        const NodeNumbers parts = {quarter(0), quarter(1), quarter(2), quarter(3)};
        return number_of(level, parts,
                         [&] { return fmt::format("{} {} {} {} {}", level, parts[0], parts[1], parts[2], parts[3]); });
    }

    std::int64_t write_part(const QuadNode& leaf, int level, Point corner) {
        if (level == 0)
            return leaf.state(corner.x, corner.y);
        if (level != file_leaf_level || !two_states_)
            return write_branch(level, [&](std::size_t index) {
                return write_part(leaf, level - 1, corner + quarter_corner(level, index));
            });
        Word bits = 0;
        for (Coord y = 0; y < 8; ++y)
            bits |= Word{leaf.planes[0][corner.y + y] >> corner.x & 0xFF} << 8 * y;
        return number_of(level, {static_cast<std::int64_t>(bits)}, [bits] {
            std::string line;
            for (Word rows = bits; rows != 0; rows >>= 8) {
                for (Word row = rows & 0xFF; row != 0; row >>= 1)
                    line += (row & 1) != 0 ? '*' : '.';
                line += '$';
            }
            return line;
        });
    }

private:
    template <class Line>
    std::int64_t number_of(int level, const NodeNumbers& parts, Line line) {
        if (parts == NodeNumbers{})
            return 0;
        const auto [entry, added] =
            numbers_.try_emplace({level, parts[0], parts[1], parts[2], parts[3]}, std::ssize(numbers_) + 1);
        if (added)
            output_.write(line() + '\n');
        return entry->second;
    }

    bool two_states_;
    Output& output_;
    std::unordered_map<const QuadNode*, std::int64_t> written_;
    std::unordered_map<std::array<std::int64_t, 5>, std::int64_t, ByteHash> numbers_;
};

void write_macrocell(const WorldState& state, const Notes& notes, Output& output) {
    const Snapshot cells = in_golly_coordinates(state);
    output.write(fmt::format("{}{})\n#R {}\n", own_header, cells.summary().count(), rule_with_suffix(state)));
    if (state.generation > 0)
        output.write(fmt::format("#G {}\n", state.generation));
    write_hash_comments(notes, output);
    const Quadtree tree = cells.tree(-golly_shift);
    MacrocellWriter(tree.type().states() == 2, output).write(tree.root(), tree.level());
}

} // namespace

/// Golly's quadtree, a node to a line, in which equal parts are written once.
Format macrocell_format() {
    return {.name = "macrocell",
            .extensions = {".mc"},
            .recognises = [](std::string_view text) { return trim(text).starts_with("[M2]"); },
            .read = read_macrocell,
            .write = write_macrocell,
            .holds = Holds::states,
            .metadata = Metadata::all,
            .grows = Grows::with_variety};
}

} // namespace betalife

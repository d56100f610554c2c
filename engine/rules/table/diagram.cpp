#include "engine/rules/table/diagram.hpp"

namespace betalife::table {
namespace {

/// Children in all. The places in a Lookup made from them then fit a float, which the shader needs.
constexpr std::size_t most_entries = 14'000'000;
constexpr std::size_t most_with_garbage = 2 * most_entries;
constexpr std::int64_t most_work = 2'000'000'000;

} // namespace

DiagramBuilder::DiagramBuilder(int states, std::vector<Point> inputs)
    : diagram_{states, std::move(inputs)}, interned_(0, ByChildren{&diagram_}, ByChildren{&diagram_}) {}

std::string_view DiagramBuilder::ByChildren::bytes(Node node) const {
    const Node* first = &diagram->children[std::size_t{node - first_branch} * diagram->states];
    return {reinterpret_cast<const char*>(first), diagram->states * sizeof(Node)};
}

void DiagramBuilder::charge(std::int64_t work) {
    work_ += work;
    if (work_ > most_work || diagram_.children.size() > most_with_garbage || kept_entries_ > most_entries)
        throw InputError("by here, the table has more different cases than betalife can compile");
}

Node DiagramBuilder::intern(std::span<const Node> children) {
    charge(300 + 6 * diagram_.states);
    if (children[0] < first_branch && std::ranges::count(children, children[0]) == diagram_.states)
        return children[0];
    diagram_.children.insert(diagram_.children.end(), children.begin(), children.end());
    const auto [entry, added] = interned_.insert(first_branch + static_cast<Node>(total_.size()));
    if (added)
        total_.push_back(std::ranges::all_of(children, [this](Node child) {
            return child < first_branch ? child != unmatched : total_[child - first_branch];
        }));
    else
        diagram_.children.resize(diagram_.children.size() - children.size());
    return *entry;
}

Node DiagramBuilder::first_of(Node first, Node second, Merges& known) {
    if (first == unmatched)
        return second;
    if (first < first_branch || second == unmatched || first == second || total_[first - first_branch])
        return first;
    const std::uint64_t key = std::uint64_t{first} << 32 | second;
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    const Node merged =
        branch([&](int state) { return first_of(diagram_.child(first, state), diagram_.child(second, state), known); });
    return known[key] = merged;
}

void DiagramBuilder::merge_last_two() {
    const Node second = parts_.back();
    parts_.pop_back();
    Merges known;
    parts_.back() = first_of(parts_.back(), second, known);
    if (diagram_.children.size() > 2 * kept_entries_ + most_entries / 8)
        collect_garbage();
}

void DiagramBuilder::collect_garbage() {
    const Diagram old = diagram_;
    std::vector<Node> copies(total_.size(), unmatched);
    diagram_.children.clear();
    interned_.clear();
    total_.clear();
    const auto copy = [&](const auto& self, Node node) -> Node {
        if (node >= first_branch && copies[node - first_branch] == unmatched)
            copies[node - first_branch] = branch([&](int state) { return self(self, old.child(node, state)); });
        return node < first_branch ? node : copies[node - first_branch];
    };
    for (Node& part : parts_)
        part = copy(copy, part);
    kept_entries_ = diagram_.children.size();
    charge(0);
}

void DiagramBuilder::add(Node root) {
    parts_.push_back(root);
    for (int carries = std::countr_one(added_++); carries > 0; --carries)
        merge_last_two();
}

Diagram DiagramBuilder::finish() {
    parts_.push_back(branch([](int state) { return static_cast<Node>(state); }));
    // From the front, since the early lines of a table hide much of the later ones.
    std::ranges::reverse(parts_);
    while (parts_.size() > 1) {
        std::swap(parts_.back(), parts_[parts_.size() - 2]);
        merge_last_two();
    }
    collect_garbage();
    diagram_.root = parts_.front();
    return diagram_;
}

} // namespace betalife::table

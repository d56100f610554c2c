#include "engine/cells/field.hpp"

namespace betalife {
namespace {

CellSummary summary_of(const BitGrid& grid) {
    Coord population = 0;
    Rect box;
    for (Coord y = 0; y < grid.height(); ++y) {
        Coord left = grid.width();
        Coord right = 0;
        const std::span<const Word> row = grid.row(y);
        const bool fades = grid.planes() > 1;
        for (Coord word = 0; word < grid.words_per_row(); ++word) {
            const Word bits = fades ? grid.occupied(word, y) : row[word];
            if (bits == 0)
                continue;
            population += std::popcount(grid.type().has_marks() ? row[word] : bits);
            left = std::min(left, word * word_bits + std::countr_zero(bits));
            right = (word + 1) * word_bits - std::countl_zero(bits);
        }
        box = box.joined(Rect::between({left, y}, {right, y + 1}));
    }
    return {static_cast<double>(population), box};
}

CellSummary summary_of(const ValueGrid& grid) {
    CellSummary summary;
    for (Coord y = 0; y < grid.height(); ++y) {
        Coord left = grid.width();
        Coord right = 0;
        for (Coord x = 0; x < grid.width(); ++x) {
            summary.population += grid(x, y);
            if (grid(x, y) > 0.5F) {
                left = std::min(left, x);
                right = x + 1;
            }
        }
        summary.box = summary.box.joined(Rect::between({left, y}, {right, y + 1}));
    }
    return summary;
}

void convert(const ValueGrid& values, Field& result) {
    for (Coord y = 0; y < values.height(); ++y) {
        const std::span<const float> row = values.row(y);
        const std::span<Word> words = result.bits().row(y);
        for (std::size_t x = 0; x < row.size(); ++x)
            words[x / word_bits] |= Word{row[x] > 0.5F} << x % word_bits;
    }
}

void convert(const BitGrid& bits, Field& result) {
    for_each_occupied(bits, [&, type = result.type()](Coord x, Coord y, int state) {
        result.set({x, y}, static_cast<float>(bits.type().converted(state, type)));
    });
}

} // namespace

Field::Field(Size size, CellType type) {
    if (type.continuous())
        grid_ = ValueGrid(size);
    else
        grid_ = BitGrid(size, type);
}

Size Field::size() const {
    return std::visit([](const auto& grid) { return grid.size(); }, grid_);
}

CellType Field::type() const {
    const auto* grid = std::get_if<BitGrid>(&grid_);
    return grid != nullptr ? grid->type() : CellType::real();
}

float Field::get(Point cell) const {
    const auto* grid = std::get_if<ValueGrid>(&grid_);
    return grid != nullptr ? (*grid)(cell.x, cell.y) : static_cast<float>(bits().get(cell.x, cell.y));
}

void Field::set(Point cell, float value) {
    if (auto* grid = std::get_if<ValueGrid>(&grid_))
        (*grid)(cell.x, cell.y) = value;
    else
        bits().set(cell.x, cell.y, static_cast<int>(value));
}

void Field::paste(const Field& source, Point corner) {
    std::visit([&]<class Cells>(Cells& grid) { grid.paste(std::get<Cells>(source.grid_), corner); }, grid_);
}

Field Field::cropped(Rect area) const {
    Field part(area.size(), type());
    part.paste(*this, -area.corner());
    return part;
}

Field Field::converted(CellType wanted) const {
    if (wanted == type())
        return *this;
    Field result(size(), wanted);
    visit([&](const auto& grid) { convert(grid, result); });
    return result;
}

CellSummary Field::summary() const {
    return std::visit([](const auto& grid) { return summary_of(grid); }, grid_);
}

} // namespace betalife

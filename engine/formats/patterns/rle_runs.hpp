#pragma once

#include "engine/base/lines.hpp"
#include "engine/formats/format.hpp"

// The runs of cells that RLE and RLE3 are made of.
namespace betalife {

constexpr int letters_per_prefix = 24;

/// With `upper_case`, B and O stand for b and o. With planes, / starts the next one.
enum class RleDialect : std::uint8_t { plain, upper_case, with_planes };

/// Turns the body's characters into runs of cells.
class RleDecoder {
public:
    explicit RleDecoder(RleDialect dialect) : dialect_(dialect) {}

    /// The plane that the runs are in.
    [[nodiscard]] Coord plane() const { return plane_; }

    /// Calls emit(first cell, length, state) for each run in `text`. Returns false at the closing !.
    template <class Emit>
    bool feed(std::string_view text, const Lines& lines, Emit& emit) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const char c = dialect_ == RleDialect::upper_case ? to_lower(text[at]) : text[at];
            if (is_space(c))
                continue;
            if (prefix_ != 0 && !is_state_letter(c))
                add_cells(1, lines, emit); // p to y with no state letter after them are plain live cells
            if (is_digit(c)) {
                count_ = saturated(BigInt{count_} * 10 + (c - '0'));
                if (count_ > max_coordinate)
                    throw lines.error("a run is longer than the limit of 2^62 cells");
            } else if (c == '!') {
                return false;
            } else if (c == '$') {
                cursor_ = {0, saturated(BigInt{cursor_.y} + std::max<Coord>(1, std::exchange(count_, 0)))};
            } else if (c == '/' && dialect_ == RleDialect::with_planes) {
                cursor_ = {};
                plane_ = saturated(BigInt{plane_} + std::max<Coord>(1, std::exchange(count_, 0)));
            } else if (c >= 'p' && c <= 'y') {
                prefix_ = c - 'p' + 1;
            } else if (c == 'b' || c == '.') {
                add_cells(0, lines, emit);
            } else if (is_state_letter(c)) {
                add_cells(prefix_ * letters_per_prefix + c - 'A' + 1, lines, emit);
            } else if (c == 'o' || c == 'z' || c == '*') {
                add_cells(1, lines, emit);
            } else {
                throw lines.error("{} is not RLE, which has runs such as 2bo$", in_quotes(text.substr(at)));
            }
        }
        return true;
    }

    template <class Emit>
    void finish(const Lines& lines, Emit& emit) {
        if (prefix_ != 0)
            add_cells(1, lines, emit);
        if (count_ != 0)
            throw lines.error("the pattern is cut short in the middle of a run");
    }

private:
    static bool is_state_letter(char c) { return c >= 'A' && c <= 'X'; }

    template <class Emit>
    void add_cells(int state, const Lines& lines, Emit& emit) {
        if (state >= CellType::max_states)
            throw lines.error("state {} is past the last, 255", state);
        const Coord length = std::max<Coord>(1, std::exchange(count_, 0));
        if (length > max_coordinate - cursor_.x || cursor_.y >= max_coordinate)
            throw lines.error("the pattern is larger than the limit of 2^62 cells from side to side");
        emit(cursor_, length, state);
        cursor_.x += length;
        prefix_ = 0;
    }

    RleDialect dialect_;
    Coord plane_ = 0;
    Point cursor_;
    Coord count_ = 0;
    int prefix_ = 0;
};

/// Multistate RLE's name for a live or fading state: "A" to "X", then "pA" to "yO".
inline std::string state_letters(int state) {
    const int prefix = (state - 1) / letters_per_prefix;
    const auto letter = static_cast<char>('A' + (state - 1) % letters_per_prefix);
    return prefix == 0 ? std::string{letter} : std::string{static_cast<char>('p' + prefix - 1), letter};
}

/// Joins equal neighbours into runs, and runs into lines of at most 70 characters.
class RleEncoder {
public:
    RleEncoder(Output& output, bool multistate) : output_(output), multistate_(multistate) {}

    void add(Point cell, int state) {
        if (cell != cursor_ || state != state_)
            flush();
        if (cell.y > cursor_.y) {
            put(cell.y - cursor_.y, "$");
            cursor_ = {0, cell.y};
        }
        put(cell.x - cursor_.x, multistate_ ? "." : "b");
        cursor_.x = cell.x + 1;
        state_ = state;
        ++length_;
    }

    /// For RLE3. Planes only go up.
    void go_to_plane(Coord plane) {
        if (plane == plane_)
            return;
        flush();
        put(plane - plane_, "/");
        plane_ = plane;
        cursor_ = {};
    }

    void finish() {
        flush();
        put(1, "!");
        output_.write(line_ + '\n');
    }

private:
    void flush() { put(std::exchange(length_, 0), multistate_ ? state_letters(state_) : "o"); }

    void put(Coord count, std::string_view tag) {
        if (count == 0)
            return;
        const std::string run = (count > 1 ? std::to_string(count) : "").append(tag);
        if (line_.size() + run.size() > 70) {
            output_.write(line_ += '\n');
            line_.clear();
        }
        line_ += run;
    }

    Output& output_;
    bool multistate_;
    std::string line_;
    Coord plane_ = 0;
    Point cursor_;
    int state_ = 0;
    Coord length_ = 0;
};

} // namespace betalife

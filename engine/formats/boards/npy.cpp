#include "engine/formats/boards/npy.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/boards/board.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <fmt/format.h>

namespace betalife {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";

struct NpyArray {
    std::string_view type;
    /// The depth is 0 for an array of two dimensions.
    Size3 shape;
    bool by_columns = false;
    std::string_view data;
};

template <class Number>
Number load_number(const char* from, bool big_endian) {
    std::array<char, sizeof(Number)> bytes{};
    std::memcpy(bytes.data(), from, bytes.size());
    if (big_endian)
        std::ranges::reverse(bytes);
    return std::bit_cast<Number>(bytes);
}

/// An IEEE 754 half-precision float.
struct Half {
    std::uint16_t bits;

    explicit operator double() const {
        const int exponent = bits >> 10 & 31;
        const int fraction = bits & 1023;
        const double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
        return exponent == 31 ? infinity : (bits >> 15 != 0 ? -size : size);
    }
};

/// What follows `key` in the header, which is a Python dictionary.
std::string_view header_value(std::string_view header, std::string_view key) {
    const std::size_t colon = header.find(':', header.find(key));
    if (colon == std::string_view::npos)
        throw InputError("the .npy header has no {}", key);
    return trim(header.substr(colon + 1));
}

Size3 parse_array_shape(std::string_view text) {
    text = text.substr(0, text.find(')') + 1);
    std::vector<Coord> sides;
    for (std::size_t at = 1; at < text.size();) {
        const std::size_t end = text.find_first_of(",)L", at);
        if (const auto side = to_integer(text.substr(at, end - at)))
            sides.push_back(*side);
        at = end + 1;
    }
    if (sides.size() < 2 || sides.size() > 3 || std::ranges::min(sides) < 1)
        throw InputError(
            "the array has the shape {}, but a board has rows and columns, and a volume has planes of those",
            in_quotes(text));
    return sides.size() == 2 ? Size3{sides[1], sides[0], 0} : Size3{sides[2], sides[1], sides[0]};
}

NpyArray parse_npy(std::string_view bytes) {
    const auto cut_short = [] { return InputError("the .npy header is cut short"); };
    if (bytes.size() < 12)
        throw cut_short();
    const bool short_length = bytes[6] == 1;
    const std::size_t start = short_length ? 10 : 12;
    const std::size_t length =
        short_length ? load_number<std::uint16_t>(&bytes[8], false) : load_number<std::uint32_t>(&bytes[8], false);
    if (bytes.size() < start + length)
        throw cut_short();
    const std::string_view header = bytes.substr(start, length);
    std::string_view type = header_value(header, "descr");
    type.remove_prefix(std::min<std::size_t>(1, type.size()));
    return {type.substr(0, type.find_first_of("'\"")), parse_array_shape(header_value(header, "shape")),
            header_value(header, "fortran_order").starts_with("True"), bytes.substr(start + length)};
}

/// Calls read(size, value), where value(x, y) gives the array's numbers. The planes of a volume lie one below the
/// other.
template <class Result, class Number, class Read>
Result with_numbers(const NpyArray& array, const Read& read) {
    const Size3 shape = array.shape;
    const bool volume = shape.depth > 0;
    if (volume)
        require_volume_within_limit(shape, CellType::discrete());
    const Coord planes = std::max<Coord>(shape.depth, 1);
    const Size size{shape.width, shape.height * planes};
    if (std::ssize(array.data) / Coord{sizeof(Number)} / size.width < size.height)
        throw InputError("it is cut short: its header promises {} cells", volume ? size_text(shape) : size_text(size));
    const bool big_endian = array.type.starts_with('>');
    return read(size, [&](Coord x, Coord y) {
        const Coord index =
            array.by_columns ? x * size.height + y % shape.height * planes + y / shape.height : y * size.width + x;
        return static_cast<double>(load_number<Number>(&array.data[index * sizeof(Number)], big_endian));
    });
}

/// The same for an array of any type.
template <class Result, class Read>
Result read_array(const NpyArray& array, const Read& read) {
    using Reader = std::pair<std::string_view, Result (*)(const NpyArray&, const Read&)>;
    static constexpr auto readers = std::to_array<Reader>({
        {"b1", with_numbers<Result, std::uint8_t>},
        {"u1", with_numbers<Result, std::uint8_t>},
        {"u2", with_numbers<Result, std::uint16_t>},
        {"u4", with_numbers<Result, std::uint32_t>},
        {"u8", with_numbers<Result, std::uint64_t>},
        {"i1", with_numbers<Result, std::int8_t>},
        {"i2", with_numbers<Result, std::int16_t>},
        {"i4", with_numbers<Result, std::int32_t>},
        {"i8", with_numbers<Result, std::int64_t>},
        {"f2", with_numbers<Result, Half>},
        {"f4", with_numbers<Result, float>},
        {"f8", with_numbers<Result, double>},
    });
    for (const auto& [type, reader] : readers) {
        if (array.type.size() == 3 && array.type.ends_with(type))
            return reader(array, read);
    }
    throw InputError("the array's type is {}, but a board holds bools, integers or floats", in_quotes(array.type));
}

Document read_npy(std::string_view bytes) {
    const NpyArray array = parse_npy(bytes);
    auto document = read_array<Document>(array, [](Size size, const auto& value) { return make_board(size, value); });
    if (const Size3 shape = array.shape; shape.depth > 0) {
        require_volume_within_limit(shape, document.cells.type());
        document.cells = Snapshot(Volume(shape, document.cells.read()));
        document.frame = shape.plane();
    }
    return document;
}

void write_npy(const WorldState& state, const Notes& /*notes*/, Output& output) {
    const VolumePtr& volume = state.cells.volume();
    const Field flat = volume ? Field() : whole_board(state);
    const Field& board = volume ? volume->stacked() : flat;
    output.write(npy_header(array_shape(volume ? volume->size() : Size3::of(board.size(), 0)), board.type()));
    write_npy_cells(board, output);
}

} // namespace

bool is_npy(std::string_view bytes) {
    return bytes.starts_with(npy_magic);
}

ValueGrid read_npy_table(std::string_view bytes) {
    const NpyArray array = parse_npy(bytes);
    if (array.shape.depth > 0)
        throw InputError("the array has three dimensions, and must have just rows and columns");
    return read_array<ValueGrid>(array, [](Size size, const auto& value) {
        CellType::real().require_within_limit(size);
        ValueGrid table(size);
        for (Coord y = 0; y < size.height; ++y) {
            for (Coord x = 0; x < size.width; ++x)
                table(x, y) = static_cast<float>(value(x, y));
        }
        return table;
    });
}

std::vector<Coord> array_shape(Size3 size) {
    return size.depth > 0 ? std::vector{size.depth, size.height, size.width} : std::vector{size.height, size.width};
}

std::string npy_header(std::span<const Coord> shape, CellType type) {
    std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}",
                                     type.continuous() ? "<f4" : "|u1", fmt::join(shape, ", "));
    header.resize(117, ' '); // with the 10 bytes before and the newline, the data starts at byte 128
    return fmt::format("{}\x01{}{}{}{}\n", npy_magic, '\0', static_cast<char>(header.size() + 1), '\0', header);
}

void write_npy_cells(const Field& cells, Output& output) {
    const auto write = [&](auto values) {
        output.write({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
    };
    if (cells.type().continuous()) {
        write(cells.values().values());
        return;
    }
    std::vector<std::uint8_t> row(cells.size().width);
    for (Coord y = 0; y < cells.size().height; ++y) {
        cells.bits().read_states(y, row);
        write(std::span(row));
    }
}

/// NumPy's arrays, [y, x] or [z, y, x]: read as bool, integer or float, and written as uint8 or float32.
Format npy_format() {
    Format format{"NumPy", {".npy"}, is_npy, read_npy, write_npy, Holds::values, true};
    format.worlds = Worlds::both;
    return format;
}

} // namespace betalife

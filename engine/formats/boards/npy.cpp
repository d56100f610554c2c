#include "engine/base/text.hpp"
#include "engine/formats/boards/board.hpp"

#include <array>
#include <cmath>
#include <cstring>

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

template <class Number>
Document read_numbers(const NpyArray& array) {
    const Size3 shape = array.shape;
    const bool volume = shape.depth > 0;
    if (volume)
        require_volume_within_limit(shape, CellType::discrete());
    const Coord planes = std::max<Coord>(shape.depth, 1);
    const Size size{shape.width, shape.height * planes};
    if (std::ssize(array.data) / Coord{sizeof(Number)} / size.width < size.height)
        throw InputError("it is cut short: its header promises {} cells", volume ? size_text(shape) : size_text(size));
    const bool big_endian = array.type.starts_with('>');
    Document document = make_board(size, [&](Coord x, Coord y) {
        const Coord index =
            array.by_columns ? x * size.height + y % shape.height * planes + y / shape.height : y * size.width + x;
        return static_cast<double>(load_number<Number>(&array.data[index * sizeof(Number)], big_endian));
    });
    if (volume) {
        require_volume_within_limit(shape, document.cells.type());
        document.cells = Snapshot(Volume(shape, document.cells.read()));
        document.frame = shape.plane();
    }
    return document;
}

Document read_npy(std::string_view bytes) {
    using Reader = std::pair<std::string_view, Document (*)(const NpyArray&)>;
    static constexpr auto readers = std::to_array<Reader>({
        {"b1", read_numbers<std::uint8_t>},
        {"u1", read_numbers<std::uint8_t>},
        {"u2", read_numbers<std::uint16_t>},
        {"u4", read_numbers<std::uint32_t>},
        {"u8", read_numbers<std::uint64_t>},
        {"i1", read_numbers<std::int8_t>},
        {"i2", read_numbers<std::int16_t>},
        {"i4", read_numbers<std::int32_t>},
        {"i8", read_numbers<std::int64_t>},
        {"f2", read_numbers<Half>},
        {"f4", read_numbers<float>},
        {"f8", read_numbers<double>},
    });
    const NpyArray array = parse_npy(bytes);
    for (const auto& [type, read] : readers) {
        if (array.type.size() == 3 && array.type.ends_with(type))
            return read(array);
    }
    throw InputError("the array's type is {}, but a board holds bools, integers or floats", in_quotes(array.type));
}

void write_npy(const WorldState& state, const Notes& /*notes*/, Output& output) {
    const VolumePtr& volume = state.cells.volume();
    const Field flat = volume ? Field() : whole_board(state);
    const Field& board = volume ? volume->stacked() : flat;
    const auto [width, height] = board.size();
    const std::string rows =
        volume ? fmt::format("{}, {}", volume->size().depth, volume->size().height) : std::to_string(height);
    const bool continuous = board.type().continuous();
    std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                                     continuous ? "<f4" : "|u1", rows, width);
    header.resize(117, ' '); // with the 10 bytes before and the newline, the data starts at byte 128
    output.write(fmt::format("{}\x01{}{}{}{}\n", npy_magic, '\0', static_cast<char>(header.size() + 1), '\0', header));

    std::string row(width * (continuous ? sizeof(float) : 1), '\0');
    for (Coord y = 0; y < height; ++y) {
        if (continuous) {
            std::memcpy(row.data(), board.values().row(y).data(), row.size());
        } else {
            const BitGrid& bits = board.bits();
            for (Coord x = 0; x < width; ++x)
                row[x] = static_cast<char>(bits.get(x, y));
        }
        output.write(row);
    }
}

} // namespace

/// NumPy's arrays, [y, x] or [z, y, x]: read as bool, integer or float, and written as uint8 or float32.
Format npy_format() {
    const auto is_npy = [](std::string_view bytes) { return bytes.starts_with(npy_magic); };
    Format format{"NumPy", {".npy"}, is_npy, read_npy, write_npy, Holds::values, true};
    format.worlds = Worlds::both;
    return format;
}

} // namespace betalife

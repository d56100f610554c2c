#include "engine/python/arrays.hpp"

#include "engine/formats/boards/npy.hpp"

namespace betalife::python {
namespace py = pybind11;

template <class Number>
static std::span<const Number> numbers_in(const py::array& array) {
    if (!py::isinstance<py::array_t<Number, py::array::c_style>>(array))
        throw InputError("the cells must be uint8 or float32, in C order");
    return {static_cast<const Number*>(array.data()), static_cast<std::size_t>(array.size())};
}

static Field field_of(const py::array& array, Size size) {
    if (array.dtype().kind() == 'f') {
        CellType::real().require_within_limit(size);
        ValueGrid values(size);
        std::ranges::copy(numbers_in<float>(array), values.values().begin());
        return values;
    }
    const std::span<const std::uint8_t> states = numbers_in<std::uint8_t>(array);
    std::uint8_t highest = 1;
    for (const std::uint8_t state : states)
        highest = std::max(highest, state);
    CellType::discrete(highest + 1).require_within_limit(size);
    BitGrid bits(size, highest + 1);
    for (Coord y = 0; y < size.height; ++y)
        bits.write_states(y, states.subspan(y * size.width, size.width));
    return bits;
}

Snapshot cells_of(const py::array& array) {
    if (array.ndim() == 2)
        return Snapshot(field_of(array, {array.shape(1), array.shape(0)}));
    const Size3 size{array.shape(2), array.shape(1), array.shape(0)};
    require_volume_within_limit(size, array.dtype().kind() == 'f' ? CellType::real() : CellType::discrete());
    return Snapshot(Volume(size, field_of(array, {size.width, size.height * size.depth})));
}

py::array array_of(const Snapshot& cells) {
    const VolumePtr& volume = cells.volume();
    const Field flat = volume ? Field() : cells.read();
    const Field& field = volume ? volume->stacked() : flat;
    const std::vector<Coord> shape = array_shape(volume ? volume->size() : Size3::of(cells.size(), 0));
    if (field.type().continuous())
        return py::array_t<float>(shape, field.values().values().data());
    py::array_t<std::uint8_t> states(shape);
    const std::span all(states.mutable_data(), static_cast<std::size_t>(states.size()));
    for (Coord y = 0; y < field.size().height; ++y)
        field.bits().read_states(y, all.subspan(y * field.size().width, field.size().width));
    return states;
}

} // namespace betalife::python

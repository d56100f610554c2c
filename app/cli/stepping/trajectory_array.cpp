#include "app/cli/stepping/trajectory_array.hpp"

#include "app/cli/console.hpp"
#include "engine/formats/boards/npy.hpp"

namespace betalife::cli {

void FrameShape::include(const World& world) {
    const Topology& topology = world.topology();
    const Rect box = topology.edges.bounded() ? topology.bounds : world.summary().box;
    const Rect needed = box.empty() ? box : topology.with_extent_of(Edge::infinite, box);
    if (!area.empty() && (depth != world.depth() || (depth > 0 && area != needed)))
        throw InputError("the take changes its world's dimensions, so one array cannot hold it; number the files, as "
                         "in state-####.npy");
    area = area.joined(needed);
    depth = world.depth();
    continuous = continuous || world.rule()->cells().continuous();
    if (!topology.edges.bounded() && !CellType::real().within_limit(area.size()))
        throw InputError(
            "the cells spread over {}, which is too far for one array; number the files, as in state-####.mc",
            size_text(area.size()));
}

TrajectoryArray::TrajectoryArray(const std::string& path, FrameShape shape, Generation frames)
    : file_(path), shape_(shape) {
    if (shape_.area.empty())
        shape_.area = Rect::of({1, 1});
    const double gigabytes =
        static_cast<double>(frames * shape_.area.size().area() * std::max<Coord>(1, shape_.depth)) *
        (shape_.continuous ? 4e-9 : 1e-9);
    if (const double room = static_cast<double>(free_space(path)) / 1e9; gigabytes > room)
        throw InputError("{} would take {:.3g} GB, and the disk has {:.3g} GB free", path, gigabytes, room);
    if (gigabytes >= 1)
        note(fmt::format("{} will take {:.3g} GB", path, gigabytes));
    file_.write(header());
}

void TrajectoryArray::add(const World& world) {
    const VolumePtr volume = world.volume();
    const Field cells = volume ? volume->stacked() : world.read(shape_.area);
    if (shape_.continuous && !cells.type().continuous())
        write_npy_cells(cells.converted(CellType::real()), file_);
    else
        write_npy_cells(cells, file_);
    ++frames_;
}

void TrajectoryArray::finish(bool whole) {
    file_.rewrite_start(header());
    if (!whole)
        note("the generations so far are in " + file_.redirect_to_part().string());
    file_.commit();
}

std::string TrajectoryArray::header() const {
    std::vector<Coord> sides = array_shape(Size3::of(shape_.area.size(), shape_.depth));
    sides.insert(sides.begin(), frames_);
    return npy_header(sides, shape_.continuous ? CellType::real() : CellType::discrete());
}

} // namespace betalife::cli

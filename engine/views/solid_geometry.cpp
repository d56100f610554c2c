#include "engine/views/solid_geometry.hpp"
#include "engine/worlds/volume/slice_world.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

namespace betalife {
namespace {

/// Software GL cuts short a shader's loop over a larger block.
constexpr Coord largest_block = 1024;
constexpr double full_turn = 2 * std::numbers::pi;
/// The tangent of half the field of view: about a 45 mm lens.
constexpr double lens_slope = 0.28;

SolidGeometry::Vector heading(double yaw_degrees, double pitch_degrees) {
    const double yaw = glm::radians(yaw_degrees);
    const double pitch = glm::radians(pitch_degrees);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

} // namespace

void SolidGeometry::choose_cells(Topology topology, Rect wanted, Coord most_blocks) {
    cells_ = topology.clip(wanted);
    if (cells_.empty())
        cells_ = Rect::at(topology.bounds.corner(), {1, 1});
    while (std::max(cells_.width, cells_.height) > most_blocks * block_ && block_ < largest_block)
        block_ *= 2;
    cells_ = cells_.clipped(Rect::at(cells_.centre(), {}).grown(most_blocks * block_ / 2, most_blocks * block_ / 2));
    relief_ = view_.height * static_cast<double>(block_);
}

void SolidGeometry::aim(Vector target, double half_height, double least_away) {
    half_height *= view_.distance;
    const Vector back = heading(view_.yaw, view_.pitch);
    const Vector right = heading(view_.yaw + 90, 0);
    const bool parallel = view_.projection == View::orthographic;

    // Parallel rays start far enough back to have all the cells before them.
    const double away = parallel ? 2 * (std::hypot(cells_.width, cells_.height) + relief_ * view_.depth)
                                 : std::max(half_height / lens_slope, least_away);
    const double extent = parallel ? half_height : half_height / away;
    lens_ = {target + back * away, -back, right * extent * pane_.aspect(), glm::cross(back, right) * extent,
             parallel ? 1.0 : 0.0};
}

SolidGeometry::Vector SolidGeometry::sun() const {
    return heading(view_.yaw + view_.light, view_.light_height);
}

SolidGeometry::Vector SolidGeometry::position(Place point, double rise) const {
    return {point.x - camera_.centre.x, rise * relief_, point.y - camera_.centre.y};
}

std::optional<Vec2> SolidGeometry::project(Place point, double rise) const {
    const Vector from_eye = position(point, rise) - lens_.eye;
    const double depth = glm::dot(from_eye, lens_.forward);
    if (depth <= 0)
        return std::nullopt;
    const auto along = [&](Vector axis) {
        return glm::dot(from_eye, axis) / glm::dot(axis, axis) / std::lerp(depth, 1.0, lens_.spread);
    };
    return Vec2{(1 + along(lens_.across)) * static_cast<double>(pane_.width) / 2,
                (1 - along(lens_.upward)) * static_cast<double>(pane_.height) / 2};
}

std::pair<SolidGeometry::Vector, SolidGeometry::Vector> SolidGeometry::ray(Vec2 pixel) const {
    const Vector offset = lens_.across * (2 * pixel.x / static_cast<double>(pane_.width) - 1) +
                          lens_.upward * (1 - 2 * pixel.y / static_cast<double>(pane_.height));
    return {lens_.eye + lens_.spread * offset, glm::normalize(lens_.forward + (1 - lens_.spread) * offset)};
}

Vec2 SolidGeometry::pan(Vec2 by) const {
    const double yaw = glm::radians(view_.yaw);
    const double away = by.y / std::max(std::sin(glm::radians(view_.pitch)), 0.3);
    const double scale = camera_.span * view_.distance;
    return {(by.x * std::cos(yaw) + away * std::sin(yaw)) * scale,
            (away * std::cos(yaw) - by.x * std::sin(yaw)) * scale};
}

TerrainGeometry::TerrainGeometry(const Presentation& presentation, Topology topology, Size pane)
    : SolidGeometry(presentation, pane),
      horizon_(1.7 * camera_.span * std::max(1.0, view_.distance) * std::max(1.0, pane.aspect() * 9 / 16)) {
    while (camera_.span / static_cast<double>(block_) > 600 && block_ < largest_block)
        block_ *= 2;
    const auto reach = static_cast<Coord>(horizon_) + 2;
    choose_cells(topology, Rect::at(cell_of(camera_.centre), {}).grown(reach, reach), 2048);

    // The near side of a world looms large, so the camera looks a little below its middle.
    const bool whole = topology.edges.bounded() && camera_.visible(pane).grown(1, 1).contains(topology.bounds);
    const double drop = whole ? 0.1 * camera_.span * wholeness() : 0;
    aim({0, -drop, 0}, (whole ? 0.64 : 0.46) * camera_.span, (1.2 * relief_ + drop) / heading(0, view_.pitch).y);
}

std::optional<Place> TerrainGeometry::pick(Vec2 pixel, double rise) const {
    const auto [start, direction] = ray(pixel);
    const double length = (rise * relief_ - start.y) / direction.y;
    const Vector at = start + direction * length;
    if (!(length > 0) || std::hypot(at.x, at.z) > horizon_)
        return std::nullopt;
    return camera_.centre + Vec2{at.x, at.z};
}

SpacetimeGeometry::SpacetimeGeometry(const Presentation& presentation, Topology topology, Size pane)
    : SolidGeometry(presentation, pane) {
    const Rect seen = camera_.visible(pane);
    choose_cells(topology,
                 seen.grown(std::max<Coord>(seen.height - seen.width, 0) / 2, std::max(seen.width, seen.height) / 8),
                 512); // few, as each generation has them

    const auto [width, height] = corner_of({cells_.width, cells_.height});
    const double tall = std::min(0.55 * std::max(width, height), view_.depth * static_cast<double>(block_)) *
                        view_.height / View().height;
    relief_ = tall / view_.depth;
    const Vector middle = position(Place::centre_of(cells_));
    const bool whole = cells_ == topology.bounds; // else it is a pattern, which has room around it already
    const double diagonal = std::hypot(width, height, tall);
    aim(middle - Vector{0, std::lerp(0.15, whole ? 0.5 : 0.38, wholeness()) * tall, 0},
        (whole ? 0.4 : 0.27) * diagonal * std::max(1.0, 1 / pane.aspect()), diagonal);
}

TorusGeometry::TorusGeometry(const Presentation& presentation, Topology topology, Size pane)
    : SolidGeometry(presentation, pane),
      pan_scale_(view_.distance *
                 (topology.edges.bounded() ? static_cast<double>(topology.bounds.width) / 3 : camera_.span)) {
    const Rect seen = camera_.visible(pane);
    choose_cells(topology, topology.edges.bounded() ? topology.bounds : seen.grown(seen.width / 2, seen.height / 2),
                 1024);

    const auto [width, height] = corner_of({cells_.width, cells_.height});
    turn_per_cell_ = {full_turn / width, full_turn / height};
    ring_ = std::max(width, 8.0) / full_turn;
    tube_ = ring_ * std::clamp(height / width, 0.25, 0.4);
    relief_ = std::min(0.8 * relief_ * std::min(1.0, tube_ * full_turn / height), 0.9 * (ring_ - tube_));
    const Vector near_side = heading(view_.yaw, 0) * ring_ + heading(view_.yaw, view_.pitch) * tube_;
    aim(glm::mix(near_side, Vector{0, -0.2 * ring_, 0}, wholeness()),
        (ring_ + tube_ + relief_) * std::max(0.88, 1.12 / pane.aspect()), ring_ + tube_);
}

SolidGeometry::Vector TorusGeometry::position(Place point, double rise) const {
    const double around = (point.x - camera_.centre.x) * turn_per_cell_.x;
    const double over = facing - (point.y - camera_.centre.y) * turn_per_cell_.y;
    const double tube = tube_ + rise * relief_;
    const double out = ring_ + tube * std::cos(over);
    return {out * std::sin(around), tube * std::sin(over), out * std::cos(around)};
}

// By sphere tracing: each step goes as far along the ray as the surface is away.
std::optional<Place> TorusGeometry::pick(Vec2 pixel, double rise) const {
    auto [at, direction] = ray(pixel);
    for (int step = 0; step < 400; ++step) {
        const double out = std::hypot(at.x, at.z) - ring_;
        const double gap = std::hypot(out, at.y) - tube_ - rise * relief_;
        at += direction * gap;
        if (std::abs(gap) > 1e-7 * ring_)
            continue;
        const auto wrapped = [](Ordinate place, Coord first, Coord length) {
            return place + -std::floor((place - Ordinate::of_cell(first)) / static_cast<double>(length)) *
                               static_cast<double>(length);
        };
        return Place{
            wrapped(camera_.centre.x + std::atan2(at.x, at.z) / turn_per_cell_.x, cells_.x, cells_.width),
            wrapped(camera_.centre.y + (facing - std::atan2(at.y, out)) / turn_per_cell_.y, cells_.y, cells_.height)};
    }
    return std::nullopt;
}

VolumeGeometry::VolumeGeometry(const Presentation& presentation, Topology topology, Size pane, Coord depth)
    : SolidGeometry(presentation, pane),
      slice_height_(static_cast<double>(slice_within(view_.slice, depth) + Size3::of({}, depth).middle().z) -
                    static_cast<double>(depth) / 2) {
    cells_ = topology.bounds;
    camera_.span = std::hypot(cells_.width, cells_.height, depth);
    view_.depth = static_cast<double>(depth); // by which aim() keeps parallel rays clear of the cells
    aim({0, -0.03 * camera_.span * wholeness(), 0}, 0.52 * camera_.span * std::max(1.0, 1 / pane.aspect()),
        0.6 * camera_.span);
}

SolidGeometry::Vector VolumeGeometry::position(Place point, double rise) const {
    return SolidGeometry::position(point, slice_height_ + rise);
}

std::optional<Place> VolumeGeometry::pick(Vec2 pixel, double rise) const {
    const auto [start, direction] = ray(pixel);
    const double length = (slice_height_ + rise - start.y) / direction.y;
    const Vector at = start + direction * length;
    if (!(length > 0) || std::hypot(at.x, at.z) > 4 * camera_.span)
        return std::nullopt;
    return camera_.centre + Vec2{at.x, at.z};
}

} // namespace betalife

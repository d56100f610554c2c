// What lies past the grid's sides: the GPU's half of engine/cells/topology.hpp. Include it after u_size is declared.

// 1 along each axis that wraps, and 0 along each that has dead edges.
uniform ivec2 u_wraps;

#ifndef JOINED
// Brings a cell into the grid along the axes that wrap. `%` is undefined for negative numbers, so the cell must be at
// most `laps` widths and heights of the grid to its left and above it.
ivec2 wrap(ivec2 cell, ivec2 laps) {
    return cell + u_wraps * ((cell + laps * u_size) % u_size - cell);
}
#else
// A Join (engine/cells/join.hpp). u_wraps is then 0.
uniform ivec2 u_mirrors, u_shift;
uniform int u_sphere;

// The cell of the grid that appears at `cell`, which is limited as above.
ivec2 wrap(ivec2 cell, ivec2 laps) {
    ivec2 lap = (cell + laps * u_size) / u_size - laps;
    ivec2 at = cell - lap * u_size;
    ivec2 odd = lap & 1;
    if (u_sphere != 0) {
        ivec2 mirrored = u_size - 1 - at;
        return odd.x == odd.y ? (odd.x != 0 ? mirrored : at)
                              : (odd.x != 0 ? ivec2(at.y, mirrored.x) : ivec2(mirrored.y, at.x));
    }
    if (u_mirrors == ivec2(0))
        return (at + lap.yx * u_shift + abs(lap.yx) * u_size) % u_size;
    return at + u_mirrors * odd.yx * ((2 * u_size - 1 - at - u_shift) % u_size - at);
}
#endif

// False for a wrapped cell that lies past a dead edge.
bool in_grid(ivec2 cell) {
    return all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, u_size));
}

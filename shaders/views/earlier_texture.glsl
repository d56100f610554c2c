// Reads a texture of blocks that was drawn for an earlier frame, whose camera may have been elsewhere.
struct Placement {
    // The part of that texture that was drawn.
    ivec2 used;
    // Where this frame's first texel lies in it, and how many of its texels one of this frame's spans.
    vec2 corner;
    float scale;
};

// The earlier texel at this fragment's place in the world. Returns false if that place was out of view.
bool find_earlier(Placement placement, out ivec2 at) {
    at = ivec2(floor(placement.corner + gl_FragCoord.xy * placement.scale));
    return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, placement.used));
}

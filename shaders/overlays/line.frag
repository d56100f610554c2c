// An antialiased line with round ends, between two pixels of the target.
uniform vec2 u_from, u_to;
uniform float u_radius;
uniform vec3 u_colour;

out vec4 colour;

void main() {
    vec2 at = gl_FragCoord.xy - u_from;
    vec2 way = u_to - u_from;
    float off = distance(at, way * clamp(dot(at, way) / max(dot(way, way), 1e-6), 0.0, 1.0));
    colour = vec4(u_colour, clamp(u_radius + 0.5 - off, 0.0, 1.0));
}

// Marks cells for a lesson: colours them, writes a number in each, and outlines a cursor. Colours are in sRGB.
// Each cell has a texel in both u_fills and u_numbers.
uniform sampler2D u_fills;
// x holds up to six characters, four bits each with the first lowest, and y their count. z is the ink's lightness, and
// w is 1 for a cell that is only outlined.
uniform sampler2D u_numbers;
// The characters 0 to 9 and the decimal point, side by side, with row 0 on top; and one's width over its height.
uniform sampler2D u_characters;
uniform float u_character_aspect;
// The characters' height, in cells.
uniform float u_text_height;
// The position of the target's bottom left corner, in cells of the textures, and the cells in one pixel.
uniform vec2 u_corner;
uniform float u_step;
// The middle of the cursor, and how far the outline around its neighbours reaches; 0 for no cursor.
uniform vec2 u_cursor;
uniform float u_cursor_reach;
// What hides the cells themselves, if its alpha is 1.
uniform vec4 u_ground;

out vec4 colour;

const int POINT = 10;

// Colours here are premultiplied.
vec4 over(vec4 bottom, vec3 top, float opacity) {
    return mix(bottom, vec4(top, 1.0), opacity);
}

// The signed distance from a rounded square about the origin.
float from_square(vec2 at, float half_side) {
    float rounding = 0.02 + 0.07 * u_ground.a;
    vec2 past = abs(at) - half_side + rounding;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - rounding;
}

float inside(float signed_distance) {
    return clamp(0.5 - signed_distance / u_step, 0.0, 1.0);
}

float width_of(int character) {
    return character == POINT ? 0.5 : 1.0;
}

// How much of the pixel at `offset` from a cell's middle the cell's number covers.
float number_coverage(vec2 offset, int characters, int count) {
    float width = 0.0;
    for (int index = 0; index < count; ++index)
        width += width_of((characters >> (4 * index)) & 15);
    vec2 at = offset / (u_text_height * vec2(u_character_aspect, 1.0)) + vec2(0.5 * width, 0.5);
    for (int index = 0; index < count && at.x >= 0.0 && abs(at.y - 0.5) < 0.5; ++index) {
        int character = (characters >> (4 * index)) & 15;
        if (at.x < width_of(character)) {
            float along = float(character) + 0.5 + at.x - 0.5 * width_of(character);
            return textureLod(u_characters, vec2(along / 11.0, at.y), 0.0).a;
        }
        at.x -= width_of(character);
    }
    return 0.0;
}

void main() {
    vec2 at = u_corner + vec2(1.0, -1.0) * gl_FragCoord.xy * u_step;
    ivec2 cell = clamp(ivec2(floor(at)), ivec2(0), textureSize(u_fills, 0) - 1);
    vec2 offset = at - vec2(cell) - 0.5;
    vec4 fill = texelFetch(u_fills, cell, 0);
    vec4 number = texelFetch(u_numbers, cell, 0);

    float from_side = from_square(offset, 0.495 - 0.025 * u_ground.a);
    float hollow = number.w * inside(from_side + max(0.1, u_step));
    vec4 marks = over(vec4(0.0), u_ground.rgb, u_ground.a * step(max(abs(offset.x), abs(offset.y)), 0.5 + u_step));
    marks = over(marks, fill.rgb, fill.a * (inside(from_side) - 0.78 * hollow));
    marks = over(marks, vec3(number.z), number_coverage(offset, int(number.x), int(number.y)));
    if (u_cursor_reach > 0.0) {
        const vec3 CURSOR = vec3(0.99, 0.67, 0.28);
        marks = over(marks, CURSOR, inside(abs(from_square(at - u_cursor, 0.47)) - 0.045));
        marks = over(marks, CURSOR, 0.8 * inside(abs(from_square(at - u_cursor, u_cursor_reach - 0.03)) - 0.015));
    }
    colour = vec4(marks.rgb / max(marks.a, 1e-4), marks.a);
}

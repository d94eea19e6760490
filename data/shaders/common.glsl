// Comes before every shader. Each file holds both of its stages, and VERTEX says which is meant.
precision highp float;
precision highp int;

#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
out vec4 pixel;
#endif

layout(std140) uniform Globals {
    mat4 to_clip;
    vec3 eye;     float time;
    vec3 right;   float wind;   // 0 when animations are off
    vec3 up;      float lift;   // from 0 on the ground to 1 when seen from above
    vec3 forward; float haze;   // the distance at which nothing is left to see
    vec3 sky;     float flash;  // the light of a blast
    vec2 origin;  vec2 board;   // the tile that places are given from, and the board's size
    vec2 aim;     float grass_range; float blades;
    vec2 lens;    float dots;   // 1 when flags and mines are only dots on the ground
    float shown;                // 0 while a pause hides the board
    vec4 mower;                 // its x and z
};

uniform sampler2D noise;
uniform sampler2D shadows;

// Seven in the morning: low in the east.
const vec3 SUN = vec3(0.8085, 0.4620, 0.3645);
const vec3 SUNLIGHT = vec3(1.0, 0.86, 0.62);
const float TAU = 6.2831853;

vec3 horizon() {
    return mix(sky, vec3(1.0, 0.95, 0.86) * (0.25 + 0.75 * max(sky.r, max(sky.g, sky.b))), 0.72);
}

vec3 hazed(vec3 colour, float distance) {
    float share = min(distance / haze, 1.0);
    return mix(colour, horizon(), share * share * (2.0 - share * share) * 0.8 + share * 0.2) + flash * vec3(0.5, 0.3, 0.1);
}

// The light on level ground, where `shade` is 1 in a shadow.
vec3 daylight(float shade) {
    return mix(vec3(1.08, 1.04, 0.92), vec3(0.68, 0.76, 0.84), shade);
}

float shade_at(vec2 place) {
    vec2 spot = place / SHADOW_RANGE;
    return textureLod(shadows, spot * 0.5 + 0.5, 0.0).r * clamp(8.0 - 8.0 * max(abs(spot.x), abs(spot.y)), 0.0, 1.0);
}

// Tall tiles alternate in colour, so that they can be counted.
vec3 tall_grass(vec2 tile) {
    return mix(vec3(0.17, 0.43, 0.18), vec3(0.36, 0.57, 0.15), mod(tile.x + tile.y, 2.0));
}

vec3 turned(vec3 vector, vec4 rotation) {
    return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}

#ifdef VERTEX
// The corners of one triangle that covers the screen.
vec2 screen_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
}
#endif

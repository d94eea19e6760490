// Numbers, odds and hints: pictures that face the eye.
PASSED vec2 spot;

#ifdef VERTEX
layout(location = 0) in vec4 centre_and_size;
layout(location = 1) in vec2 slot_and_distance;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec3 place = centre_and_size.xyz + (right * (corner.x - 0.5) + up * (corner.y - 0.5)) * centre_and_size.w;
    gl_Position = to_clip * vec4(place, 1.0);
    float slot = slot_and_distance.x;
    spot = (vec2(mod(slot, 16.0), floor(slot / 16.0)) + vec2(corner.x, 1.0 - corner.y)) / vec2(16.0, 11.0);
}
#else
uniform sampler2D atlas;

void main() {
    pixel = texture(atlas, spot, -0.4);
#ifdef SHOWS_THROUGH
    pixel *= 0.6;
#endif
}
#endif

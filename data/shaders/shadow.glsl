// Flattens models along the sun's rays, into a map of the ground seen from above.
#ifdef VERTEX
layout(location = 0) in vec4 place_and_sway;
layout(location = 3) in vec4 centre_and_scale;
layout(location = 4) in vec4 rotation;

void main() {
    vec3 place = centre_and_scale.xyz + turned(place_and_sway.xyz, rotation) * centre_and_scale.w;
    gl_Position = vec4((place.xz - SUN.xz * place.y / SUN.y) / SHADOW_RANGE, 0.0, 1.0);
}
#else
void main() {
    pixel = vec4(1.0);
}
#endif

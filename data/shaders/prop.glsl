// Copies of a model, lit at their vertices.
PASSED vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec4 place_and_sway;
layout(location = 1) in vec4 normal_and_shine;
layout(location = 2) in vec4 paint_and_tinted;
layout(location = 3) in vec4 centre_and_scale;
layout(location = 4) in vec4 rotation;
layout(location = 5) in vec4 tint_and_glow;

void main() {
    vec3 local = place_and_sway.xyz;
    float phase = dot(origin + centre_and_scale.xz, vec2(0.3, 0.4)) * step(0.5, centre_and_scale.w);
    local.z += place_and_sway.w * wind * sin(time * TAU * 0.6 - local.x * 7.0 + phase);
    vec3 place = centre_and_scale.xyz + turned(local, rotation) * centre_and_scale.w;
    vec3 normal = turned(normal_and_shine.xyz, rotation);
    vec3 sight = eye - place;
    float distance = length(sight);

    vec3 paint = paint_and_tinted.rgb * mix(vec3(1.0), tint_and_glow.rgb, paint_and_tinted.a);
    vec3 ambient = mix(vec3(0.58, 0.6, 0.52), vec3(0.76, 0.79, 0.86), normal.y * 0.5 + 0.5);
    vec3 light = ambient + SUNLIGHT * 0.5 * max(dot(normal, SUN), 0.0);
    float gleam = pow(max(dot(normal, normalize(SUN + sight / distance)), 0.0), 20.0) * normal_and_shine.w;
    colour = hazed(paint * mix(light, vec3(1.0), tint_and_glow.a) + gleam * SUNLIGHT, distance);
    gl_Position = to_clip * vec4(place, 1.0);
}
#else
void main() {
    pixel = vec4(colour, 1.0);
}
#endif

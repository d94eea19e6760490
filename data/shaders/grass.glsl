// The blades of one tile, copied to each tall tile. Far tiles have fewer and wider ones.
PASSED vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec4 root_side_along;
layout(location = 1) in vec4 quirks_and_rank;
layout(location = 2) in vec4 corner_height_quirk;
layout(location = 3) in vec4 tint;

void main() {
    vec2 corner = corner_height_quirk.xy;
    float along = root_side_along.w;
    vec3 quirks = fract(quirks_and_rank.xyz + corner_height_quirk.w * vec3(7.0, 13.0, 29.0));
    // Blades keep off the tile's edge, which leaves a parting between tiles.
    vec2 within = fract(root_side_along.xy + corner_height_quirk.w * vec2(17.0, 31.0)) - 0.5;
    vec2 root = corner + 0.5 + 0.84 * within;
    // A tile is a cushion, lower and darker at its rim, so that it stands apart from the next.
    float rim = smoothstep(0.25, 0.5, max(abs(within.x), abs(within.y)));
    // The mower presses down what it stands on.
    float pressed = 1.0 - smoothstep(0.5, 0.85, length(root - mower.xy));
    vec3 sight = vec3(corner.x + 0.5, 0.0, corner.y + 0.5) - eye;
    float distance = length(sight);

    float count = blades * max(pow(4.0 / max(distance, 4.0), 1.3), 0.12);
    float presence = clamp((count - quirks_and_rank.w) / (0.2 * count), 0.0, 1.0);
    float fading = smoothstep(grass_range * 0.6, grass_range, distance);
    float height = (0.27 + 0.11 * quirks.x) * corner_height_quirk.z * (1.0 - 0.7 * fading);
    height *= (1.0 - 0.35 * rim) * (1.0 - 0.75 * pressed);
    float width = 0.26 / sqrt(count) * presence * (1.0 - fading * fading);

    vec2 world = origin + root;
    float gust = wind * sin(time * TAU * 0.35 + world.x * 0.7 + world.y * 0.45 + quirks.y * 1.5);
    vec2 lean = (quirks.yz - 0.5) * 0.55 + vec2(-0.18, 0.08) * gust;
    vec2 spot = root + lean * height * along * along + right.xz * root_side_along.z * width;
    gl_Position = to_clip * vec4(spot.x, height * along, spot.y, 1.0);

    vec3 base = tall_grass(origin + corner);
    vec3 tip = base * (1.35 + 0.2 * quirks.z + 0.06 * gust - 0.25 * rim) + vec3(0.08, 0.04, 0.02) * quirks.y;
    vec3 paint = mix(mix(base * 0.55, tip, along), base, fading);
    paint = mix(paint, tint.rgb * (0.45 + 0.55 * along), tint.a);
    paint *= (corner == aim ? 1.3 : 1.0) * (1.0 - 0.3 * pressed);
    colour = hazed(paint * daylight(shade_at(root)), distance);
}
#else
void main() {
    pixel = vec4(colour, 1.0);
}
#endif

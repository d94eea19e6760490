// All the ground as one square around the eye. Each pixel looks its tile up in the turf.
PASSED vec2 place;

#ifdef VERTEX
void main() {
    place = eye.xz + (vec2(gl_VertexID & 1, 1 - (gl_VertexID >> 1)) * 2.0 - 1.0) * haze;
    gl_Position = to_clip * vec4(place.x, 0.0, place.y, 1.0);
}
#else
uniform sampler2D turf;

void main() {
    vec2 tile = floor(place) + origin;
    vec2 within = abs(fract(place) - 0.5);
    vec2 blur = fwidth(place);
    float soft = max(blur.x, blur.y);
    float distance = length(vec3(place.x, 0.0, place.y) - eye);
    // Past where a tile is a few pixels wide, its patterns would only shimmer.
    float crisp = clamp(1.3 - soft * 3.0, 0.0, 1.0);
    // The noise repeats with the steps of the origin, and so stays put.
    vec2 grain = textureLod(noise, place * 0.25, 0.0).rg - 0.5;
    grain.x *= clamp(1.3 - soft * 16.0, 0.0, 1.0);

    vec2 texel = texelFetch(turf, ivec2(clamp(tile, vec2(0.0), board - 1.0)), 0).rg * shown;
    float spot = texel.g * 255.0;
    float stripe = (mod(tile.x, 2.0) - 0.5) * crisp;
    vec3 mown = vec3(0.53, 0.72, 0.29) * (1.0 + 0.15 * stripe);
    // Under the blades the ground is dark; where they end, it takes over their colour.
    vec3 tall = tall_grass(tile * step(0.01, crisp)) * mix(0.68, 1.0, smoothstep(grass_range * 0.25, grass_range * 0.9, distance));
    vec3 paint = mix(tall, mown, texel.r);
    vec2 seam = smoothstep(0.485 - blur, 0.485 + blur, within);
    paint *= 1.0 - 0.17 * max(seam.x, seam.y) * crisp;
    paint *= tile - origin == aim ? 1.12 : 1.0;

    // Under a flag or a mine lies its shadow. From far above, that dot is all there is to see.
    float radius = spot > 2.5 && spot < 3.5 ? 0.7 : spot < 1.5 ? 0.16 + 0.2 * lift : 0.36;
    float disc = step(0.5, spot) * max(1.0 - smoothstep(radius - 0.12, radius + 0.06, length(within)), dots * (1.0 - crisp));
    vec3 dot_colour = spot < 1.5 ? vec3(0.9, 0.1, 0.1) : spot < 2.5 ? vec3(0.08) : spot < 3.5 ? vec3(1.0, 0.5, 0.0) : vec3(1.0);
    paint = mix(paint, mix(paint * 0.55, dot_colour, dots), disc);

    // Around the lawn: a bed of earth under the fence, and then the neighbours' perfect grass.
    vec2 beyond = abs(place + (origin - board * 0.5)) - board * 0.5;
    float outside = max(beyond.x, beyond.y);
    vec3 verge = mix(vec3(0.47, 0.35, 0.23), vec3(0.44, 0.65, 0.28), smoothstep(1.3 - soft, 1.35 + soft, outside + grain.y * 0.4));
    paint = mix(paint, verge, smoothstep(-soft, soft, outside));

    // The mower's shadow.
    vec2 from_mower = place - mower.xy + SUN.xz * 0.15;
    paint *= 0.55 + 0.45 * smoothstep(0.2, 0.5, dot(from_mower, from_mower));

    paint *= 1.0 + grain.x * 0.42 + grain.y * 0.13 * crisp;
    pixel = vec4(hazed(paint * daylight(shade_at(place)), distance), 1.0);
}
#endif

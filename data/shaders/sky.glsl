// The sky, drawn last and behind everything.
PASSED vec3 ray;

#ifdef VERTEX
void main() {
    vec2 corner = screen_corner();
    ray = forward + right * corner.x * lens.x + up * corner.y * lens.y;
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
void main() {
    vec3 way = normalize(ray);
    float height = max(way.y, 0.0);
    vec3 colour = mix(horizon(), sky, 1.0 - pow(1.0 - height, 5.0));

    float toward = max(dot(way, SUN), 0.0);
    float cloud = textureLod(noise, way.xz / (height + 0.22) * 0.16 + vec2(time / 1200.0, 0.3), 0.0).b;
    float cover = smoothstep(0.52, 0.66, cloud) * smoothstep(0.0, 0.14, height);
    colour = mix(colour, mix(vec3(1.0, 0.97, 0.92), horizon(), smoothstep(0.62, 0.8, cloud) * 0.8), cover * 0.9);
    float glow = pow(toward, 24.0) * 0.35 + pow(toward, 400.0) * 0.5 + smoothstep(0.9988, 0.9992, toward);
    pixel = vec4(mix(colour, vec3(1.0, 0.97, 0.84), min(glow, 1.0) * smoothstep(0.0, 0.1, height)) + flash * vec3(0.5, 0.3, 0.1), 1.0);
}
#endif

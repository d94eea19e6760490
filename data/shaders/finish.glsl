// Copies the picture to the window. Where it was drawn without multisampling, this smooths its
// edges: each pixel is blended along the edge that its four corners show.
PASSED vec2 spot;

#ifdef VERTEX
void main() {
    spot = screen_corner() * 0.5 + 0.5;
    gl_Position = vec4(screen_corner(), 0.0, 1.0);
}
#else
uniform sampler2D picture;

void main() {
#ifdef SMOOTHING
    vec2 step = 1.0 / vec2(textureSize(picture, 0));
    ivec2 here = ivec2(spot / step), last = textureSize(picture, 0) - 1;
    const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
    float across = dot(texelFetch(picture, min(here + ivec2(1, 0), last), 0).rgb - texelFetch(picture, max(here - ivec2(1, 0), 0), 0).rgb, BRIGHTNESS);
    float down = dot(texelFetch(picture, min(here + ivec2(0, 1), last), 0).rgb - texelFetch(picture, max(here - ivec2(0, 1), 0), 0).rgb, BRIGHTNESS);
    vec2 along = vec2(-down, across);
    along *= 0.75 * step / max(length(along), 0.08);
    pixel = vec4((textureLod(picture, spot + along, 0.0).rgb + textureLod(picture, spot - along, 0.0).rgb) * 0.5, 1.0);
#else
    pixel = vec4(textureLod(picture, spot, 0.0).rgb, 1.0);
#endif
}
#endif

#version 330 core

// Everything here depends on the piece's own uv alone, so that equal pieces look equal wherever they stand.
in vec2 uv;
flat in vec3 colour;
flat in vec3 gridColour;
flat in float light;
flat in int style;

out vec4 fragColour;

const int kSpace = 1, kTime = 2;
const int kCarpet = 1, kTiles = 2, kPlaster = 3, kGlow = 4;
const int kHasGrid = 1 << 16;
// For few, many and none.
const float kStarThresholds[3] = float[](0.993, 0.97, 2.0);

float speckle(vec2 cell) {
    vec3 p = fract(cell.xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

// Repeats every metre, so that stains run on across pieces.
float blotches(vec2 at, float perMetre) {
    vec2 cell = floor(at * perMetre), along = smoothstep(0.0, 1.0, fract(at * perMetre));
    vec2 a = mod(cell, perMetre), b = mod(cell + 1.0, perMetre);
    return mix(mix(speckle(a + 7.0), speckle(vec2(b.x, a.y) + 7.0), along.x),
               mix(speckle(vec2(a.x, b.y) + 7.0), speckle(b + 7.0), along.x), along.y);
}

// Fades to its average where it is finer than a pixel.
float lines(vec2 at, float halfWidth, float pixel) {
    vec2 away = abs(fract(at + 0.5) - 0.5);
    float reach = max(halfWidth, pixel);
    return (1.0 - smoothstep(0.0, reach + halfWidth, min(away.x, away.y))) * halfWidth / reach;
}

float distanceToOccluder() {
    if ((style & 256) != 0) return 0.0;
    vec4 sides = vec4(1.0 - uv.y, 1.0 - uv.x, uv.y, uv.x);
    vec4 corners = sqrt(sides * sides + sides.yzwx * sides.yzwx);
    sides = mix(vec4(9.0), sides, notEqual(ivec4(style) & ivec4(1, 2, 4, 8), ivec4(0)));
    corners = mix(vec4(9.0), corners, notEqual(ivec4(style) & ivec4(16, 32, 64, 128), ivec4(0)));
    vec4 nearest = min(sides, corners);
    return min(min(nearest.x, nearest.y), min(nearest.z, nearest.w));
}

#ifdef MASKING
void main() {
    gl_FragDepth = clamp(0.5 + 0.5 * uv.x * gl_FragCoord.w, 0.0, 1.0);
    fragColour = vec4(0.0);
}
#else
void main() {
    int anomaly = (style >> 9) & 3, pattern = (style >> 11) & 7;
    float pixel = max(fwidth(uv.x), fwidth(uv.y));
    float closeness = 1.0 - smoothstep(0.01, 0.05, pixel);
    vec3 surface = colour;

    if (pattern == kCarpet) {
        float check = mod(floor(uv.x * 2.0) + floor(uv.y * 2.0), 2.0) - 0.5;
        surface *= 1.0 + 0.06 * check * (1.0 - smoothstep(0.1, 0.3, pixel)) + 0.16 * closeness * (speckle(floor(uv * 60.0)) - 0.5);
    } else if (pattern == kTiles) {
        surface *= 1.0 - 0.3 * lines(uv * 2.0, 0.015, pixel * 2.0);
    }
    if (anomaly == kTime && pattern != 0) {
        float wear = 0.5 * blotches(uv, 5.0) + 0.5 * blotches(uv, 17.0);
        surface *= 1.0 - 0.2 * (wear - 0.5) * (1.0 - smoothstep(0.05, 0.2, pixel));
        // Damp climbs the walls and runs down from their tops.
        float streaks = blotches(uv.xx, 9.0);
        float damp = max(1.0 - smoothstep(0.35, 0.6, uv.y - 0.5 * wear), smoothstep(2.5, 3.3, uv.y + streaks * streaks));
        if (pattern == kPlaster) surface *= mix(vec3(1.0), vec3(0.74, 0.7, 0.6), damp);
    }
    if (pattern != kGlow) surface *= light * mix(0.66, 1.0, smoothstep(-0.15, 0.6, distanceToOccluder()));
    if (anomaly == kSpace && pattern != 0 && pattern != kGlow) {
        if ((style & kHasGrid) != 0) surface = mix(surface, gridColour, (pattern == kPlaster ? 0.45 : 0.9) * lines(uv, 0.018, pixel));
        surface += closeness * step(kStarThresholds[(style >> 14) & 3], speckle(floor(uv * 40.0)));
    }
    #ifdef WALKING
    // Dimmer with distance, which is the same on both sides of a jump.
    if (pattern != kGlow) surface *= mix(1.08, 0.55, smoothstep(0.0, 30.0, 1.0 / gl_FragCoord.w));
#endif
    fragColour = vec4(surface, 1.0);
}
#endif

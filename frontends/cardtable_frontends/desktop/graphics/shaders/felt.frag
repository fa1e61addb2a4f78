void main() {
    vec2 from_lamp = (uv - vec2(0.5, 0.38)) * vec2(1.25, 1.1);
    float light = 1.0 / (1.0 + 1.35 * dot(from_lamp, from_lamp));
    vec3 mixed = fract(gl_FragCoord.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    float grain = fract((mixed.x + mixed.y) * mixed.z) - 0.5;
    result = vec4(colour.rgb * vec3(light * light, light, light) * (1.0 + 0.07 * grain), 1.0);
}

"""One program for each kind of quad: software OpenGL runs every branch of a shader, so there are none."""

VERTEX = """#version 330 core
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 detail_in;
layout(location = 2) in vec4 colour_in;
layout(location = 3) in float angle;
uniform vec2 screen;
out vec2 local;
out vec2 uv;
flat out vec2 half_size;
flat out vec4 detail;
flat out vec4 colour;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    half_size = box.zw / 2.0;
    local = (corner - 0.5) * box.zw;
    uv = mix(detail_in.xy, detail_in.zw, corner);
    detail = detail_in;
    colour = vec4(colour_in.rgb * colour_in.a, colour_in.a);
    vec2 place = box.xy + half_size + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * local;
    gl_Position = vec4((place / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
"""

HEAD = """#version 330 core
in vec2 local;
in vec2 uv;
flat in vec2 half_size;
flat in vec4 detail;
flat in vec4 colour;
out vec4 result;
"""

FRAGMENTS = {
    "picture": """
uniform sampler2D picture;
void main() { result = texture(picture, uv) * colour; }
""",
    "shape": """
void main() {
    float outline = detail.y, blur = detail.z;
    float radius = min(detail.x, min(half_size.x, half_size.y) - blur);
    vec2 past = abs(local) - half_size + blur + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    float soft = max(blur, 0.5);
    float hollow = step(0.5, outline) * clamp(0.5 - outside - outline, 0.0, 1.0);
    result = colour * (1.0 - smoothstep(-soft, soft, outside) - hollow);
}
""",
    "felt": """
void main() {
    vec2 from_lamp = (uv - vec2(0.5, 0.38)) * vec2(1.25, 1.1);
    float light = 1.0 / (1.0 + 1.35 * dot(from_lamp, from_lamp));
    vec3 mixed = fract(gl_FragCoord.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    float grain = fract((mixed.x + mixed.y) * mixed.z) - 0.5;
    result = vec4(colour.rgb * vec3(light * light, light, light) * (1.0 + 0.07 * grain), 1.0);
}
""",
}

#version 330 core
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

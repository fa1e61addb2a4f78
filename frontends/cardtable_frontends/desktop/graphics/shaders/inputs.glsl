#version 330 core
in vec2 local;
in vec2 uv;
flat in vec2 half_size;
flat in vec4 detail;
flat in vec4 colour;
out vec4 result;

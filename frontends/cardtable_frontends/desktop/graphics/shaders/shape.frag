void main() {
    float outline = detail.y, blur = detail.z;
    float radius = min(detail.x, min(half_size.x, half_size.y) - blur);
    vec2 past = abs(local) - half_size + blur + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    float soft = max(blur, 0.5);
    float hollow = step(0.5, outline) * clamp(0.5 - outside - outline, 0.0, 1.0);
    result = colour * (1.0 - smoothstep(-soft, soft, outside) - hollow);
}

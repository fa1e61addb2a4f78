uniform sampler2D picture;
void main() { result = texture(picture, uv) * colour; }

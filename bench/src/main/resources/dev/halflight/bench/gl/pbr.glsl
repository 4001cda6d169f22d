// The metallic-roughness model, the studio and the tone mapper of docs/lighting.md.

vec3 pbr(vec3 n, vec3 v, vec3 l, vec3 albedo, float metallic, float roughness) {
    vec3 h = normalize(v + l);
    float a = roughness * roughness;
    float a2 = a * a;
    float nl = sat(dot(n, l));
    float nv = abs(dot(n, v));
    float nh = dot(n, h);
    float d = nh * nh * (a2 - 1.0) + 1.0;
    float shadowing = (nl + sqrt(a2 + (1.0 - a2) * nl * nl)) * (nv + sqrt(a2 + (1.0 - a2) * nv * nv));
    float lobe = nh > 0.0 ? a2 / (d * d * shadowing) : 0.0;
    float c = 1.0 - sat(dot(v, h));
    float schlick = (c * c) * (c * c) * c;
    float fresnel = 0.04 + 0.96 * schlick;
    return nl * mix((1.0 - fresnel) * albedo + fresnel * lobe, (albedo + (1.0 - albedo) * schlick) * lobe, metallic);
}

float softBox(vec3 d, float blur, vec3 direction, float size, float power) {
    float sharpness = 1.0 / (size + blur);
    float away = (1.0 - dot(d, direction)) * sharpness;
    float falloff = 1.0 + away * away;
    return power * size * sharpness / (falloff * falloff);
}

float studio(vec3 d, float blur) {
    return 0.9 + 2.1 * sat(0.5 + d.y / (0.3 + 1.7 * blur))
        + softBox(d, blur, vec3(-0.48, 0.64, 0.6), 0.06, 26.0)
        + softBox(d, blur, vec3(0.8, 0.0, 0.6), 0.05, 9.0)
        + softBox(d, blur, vec3(0.36, 0.48, -0.8), 0.08, 14.0);
}

vec3 studioReflectance(vec3 n, vec3 v, vec3 albedo, float metallic, float roughness) {
    float a = roughness * roughness;
    float c = 1.0 - sat(abs(dot(n, v)));
    float edge = (1.0 - roughness) * (1.0 - roughness) * (c * c) * (c * c) * c * (1.0 - 0.5 * roughness);
    vec3 mirrored = mix(vec3(0.04), albedo, metallic) * (1.0 - 0.6 * a - edge) + edge;
    return studio(reflect(-v, n), a) * mirrored + studio(n, 1.0) * (1.0 - metallic) * 0.96 * (1.0 - edge) * albedo;
}

vec3 toneMapped(vec3 color) {
    float least = min(color.r, min(color.g, color.b));
    color -= least < 0.08 ? least - 6.25 * least * least : 0.04;
    float peak = max(color.r, max(color.g, color.b));
    float compressed = 1.0 - 0.0576 / (peak - 0.52);
    float saturation = 1.0 / (0.15 * (peak - compressed) + 1.0);
    return peak < 0.76 ? color : mix(vec3(compressed), color * (compressed / peak), saturation);
}

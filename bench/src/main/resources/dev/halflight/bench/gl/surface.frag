in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 tangent;
in vec3 frontDiffuse;
in vec3 backDiffuse;

layout(binding = 0) uniform sampler2D albedoMap;
layout(binding = 1) uniform sampler2D emissiveMap;
layout(binding = 2) uniform sampler2D metallicRoughnessMap;
layout(binding = 3) uniform sampler2D normalMap;
layout(binding = 4) uniform sampler2D occlusionMap;
layout(binding = 5) uniform sampler2D shadowMap;

uniform vec4 tint;
uniform vec3 ambient;
uniform vec3 emissive;
uniform float alphaCutoff;
uniform float metallic;
uniform float roughness;
uniform float normalScale;
uniform float occlusionStrength;
uniform mat4x3 texelFromView;
uniform float shadowTexelWidth;

out vec4 color;

#ifdef DOUBLE_SIDED
#define FRONT gl_FrontFacing
#else
#define FRONT true
#endif

vec3 shadingNormal() {
    vec3 n = normalize(normal);
#ifdef NORMAL_MAP
    vec3 t = normalize(tangent.xyz - n * dot(n, tangent.xyz));
    vec3 bent = 2.0 * texture(normalMap, uv).rgb - 1.0;
    n = normalize(normalScale * (bent.x * t + bent.y * sign(tangent.w) * cross(n, t)) + bent.z * n);
#endif
    return FRONT ? n : -n;
}

// What is left of the scene's one directional light.
float unshadowed(vec3 n) {
#ifdef SHADOWS
    vec3 l = lightPlace[0];
    vec3 face = normalize(cross(dFdx(position), dFdy(position)));
    float facing = dot(face, l);
    float lift = sign(facing) * (0.25 + 2.2 * sqrt(sat(1.0 - facing * facing))) * shadowTexelWidth;
    vec3 at = texelFromView * vec4(position + lift * face, 1.0);
    vec2 f = fract(at.xy);
    vec2 first = 0.5 * (1.0 - f) * (1.0 - f);
    vec2 last = 0.5 * f * f;
    vec2 weight[3] = vec2[](first, 1.0 - first - last, last);
    float lit = 0.0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            float caster = texelFetch(shadowMap, ivec2(at.xy) + ivec2(x - 1, y - 1), 0).r;
            lit += at.z >= caster ? weight[x].x * weight[y].y : 0.0;
        }
    }
    return 1.0 - sat(8.0 * dot(n, l)) * (1.0 - lit);
#else
    return 1.0;
#endif
}

vec3 shade(vec3 albedo) {
#if defined(PER_VERTEX)
    return albedo * (ambient + (FRONT ? frontDiffuse : backDiffuse));
#elif defined(PBR)
    vec3 n = shadingNormal();
    vec3 v = normalize(-position);
    vec2 factors = vec2(metallic, roughness);
#ifdef METALLIC_ROUGHNESS_MAP
    factors *= texture(metallicRoughnessMap, uv).bg;
#endif
    factors.y = max(factors.y, 0.045);
    vec3 sum = ambient * studioReflectance(n, v, albedo, factors.x, factors.y);
#ifdef OCCLUSION_MAP
    sum *= mix(1.0, texture(occlusionMap, uv).r, occlusionStrength);
#endif
#ifdef EMISSIVE_MAP
    sum += emissive * texture(emissiveMap, uv).rgb;
#endif
    for (int light = 0; light < LIGHTS; light++) {
        vec3 l, arriving;
        incoming(light, position, l, arriving);
        sum += arriving * pbr(n, v, l, albedo, factors.x, factors.y);
    }
    return toneMapped(sum);
#else
    vec3 n = shadingNormal();
    vec3 diffuse, highlight;
    classic(position, n, diffuse, highlight);
    return albedo * ambient + unshadowed(n) * (albedo * diffuse + specular * highlight);
#endif
}

void main() {
    vec4 albedo = tint;
#ifdef ALBEDO_MAP
    albedo *= texture(albedoMap, uv);
#endif
#ifdef MASK
    if (albedo.a < alphaCutoff) {
        discard;
    }
#endif
#if defined(BLEND)
    color = vec4(shade(albedo.rgb), albedo.a);
#elif !defined(DEPTH_ONLY)
    color = vec4(shade(albedo.rgb), 1.0);
#endif
}

// The classic models of docs/lighting.md, in view space. Both stages include this file.

uniform vec3 lightPlace[LIGHTS]; // a point light's position, or the direction toward a directional one
uniform vec3 lightColor[LIGHTS];
uniform vec3 specular;
uniform float gloss;

float sat(float x) {
    return clamp(x, 0.0, 1.0);
}

void incoming(int light, vec3 position, out vec3 l, out vec3 color) {
#ifdef POINT_LIGHTS
    l = lightPlace[light] - position;
    float inverseDistance = inversesqrt(dot(l, l));
    l *= inverseDistance;
    color = lightColor[light] * (inverseDistance * inverseDistance);
#else
    l = lightPlace[light];
    color = lightColor[light];
#endif
}

// The lit colour is albedo * diffuse + specular * highlight.
void classic(vec3 position, vec3 n, out vec3 diffuse, out vec3 highlight) {
    vec3 v = normalize(-position);
    diffuse = vec3(0.0);
    highlight = vec3(0.0);
    for (int light = 0; light < LIGHTS; light++) {
        vec3 l, color;
        incoming(light, position, l, color);
        float nl = dot(n, l);
#ifdef HALF_LAMBERT
        diffuse += color * sat(0.5 * nl + 0.5);
#else
        diffuse += color * sat(nl);
#endif
#if defined(PHONG)
        highlight += color * pow(sat(dot(v, 2.0 * nl * n - l)), gloss);
#elif defined(BLINN_PHONG)
        highlight += color * pow(sat(dot(n, normalize(v + l))), gloss);
#endif
    }
}

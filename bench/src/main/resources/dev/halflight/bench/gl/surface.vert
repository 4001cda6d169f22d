// Transforms scale every axis alike, so they serve for normals too. The linker drops the outputs that nobody reads.

layout(location = 0) in vec3 objectPosition;
layout(location = 1) in vec3 objectNormal;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 objectTangent;
layout(location = 4) in mat4x3 objectFromInstance;

uniform mat4 clipFromObject;
uniform mat4x3 viewFromObject;

invariant gl_Position;
out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 tangent;
out vec3 frontDiffuse;
out vec3 backDiffuse;

void main() {
#ifdef INSTANCED
    vec4 p = vec4(objectFromInstance * vec4(objectPosition, 1.0), 1.0);
    normal = mat3(viewFromObject) * (mat3(objectFromInstance) * objectNormal);
#else
    vec4 p = vec4(objectPosition, 1.0);
    normal = mat3(viewFromObject) * objectNormal;
#endif
    gl_Position = clipFromObject * p;
    position = viewFromObject * p;
    uv = meshUv;
    tangent = vec4(mat3(viewFromObject) * objectTangent.xyz, objectTangent.w);
#ifdef PER_VERTEX
    vec3 noHighlight;
    classic(position, normalize(normal), frontDiffuse, noHighlight);
    classic(position, -normalize(normal), backDiffuse, noHighlight);
#endif
}

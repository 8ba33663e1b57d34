#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 v_uv;
varying vec4 v_local;
varying vec3 v_edge;
varying vec4 v_shade;
varying vec4 v_light;

uniform sampler2D pattern;

// The edge comes from the distance to it, which is smooth at any size without multisampling.
void main() {
    vec2 beyond = abs(v_local.xy) - v_local.zw + v_edge.x;
    float depth = v_edge.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float cover = smoothstep(-0.5, 0.5, min(depth, v_edge.z - depth) / v_edge.y);
    vec4 colour = mix(v_shade, v_light, texture2D(pattern, v_uv).r);
    gl_FragColor = vec4(colour.rgb, colour.a * cover);
}

#version 100
attribute vec4 place;
attribute vec4 local;
attribute vec3 edge;
attribute vec4 shade;
attribute vec4 light;

uniform vec2 screen;

varying vec2 v_uv;
varying vec4 v_local;
varying vec3 v_edge;
varying vec4 v_shade;
varying vec4 v_light;

void main() {
    gl_Position = vec4(place.xy / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    v_uv = place.zw;
    v_local = local;
    v_edge = edge;
    v_shade = shade / 255.0;
    v_light = light / 255.0;
}

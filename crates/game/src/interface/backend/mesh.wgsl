// Draws egui's meshes. Colours are sRGB values with premultiplied alpha, and blend as they are.

struct Corner {
    @builtin(position) place: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var sampling: sampler;

@vertex
fn corner(@location(0) place: vec2f, @location(1) uv: vec2f, @location(2) colour: vec4f) -> Corner {
    return Corner(vec4f(place, 0.0, 1.0), uv, colour);
}

fn shade(in: Corner) -> vec4f {
    return in.colour * textureSampleLevel(picture, sampling, in.uv, 0.0);
}

@fragment
fn plain(in: Corner) -> @location(0) vec4f {
    return shade(in);
}

// For a target that takes linear light.
@fragment
fn decoded(in: Corner) -> @location(0) vec4f {
    let colour = shade(in);
    let curve = pow((colour.rgb + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, colour.rgb / 12.92, colour.rgb < vec3f(0.04045)), colour.a);
}

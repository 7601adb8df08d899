// Textured things that are not terrain: drops, figures, shadows, chips, cracks and the hand.

struct ModelVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) layer: u32,
    // The levels of sky and block light.
    @location(4) light: vec2f,
    @location(10) flush: f32,
}

@vertex
fn place_prop(vertex: ModelVertex) -> Surface {
    let light = daylight(vertex.normal) * light_colour(vertex.light.x, vertex.light.y);
    var point = surface(vertex.position, vertex.uv, vertex.layer, light);
    // Red is added as well as let through, so that it shows on any colour.
    point.haze += vec3f(0.28, 0.01, 0.01) * point.light.r * vertex.flush;
    point.light *= mix(vec3f(1.0), vec3f(0.8, 0.45, 0.45), vertex.flush);
    return point;
}

// One copy of an item's model, as part of a drop.
struct Piece {
    @location(5) cell: vec3i,
    @location(6) within: vec3f,
    @location(7) phase: f32,
    // Its offset from the middle of the drop, and its size.
    @location(8) fit: vec4f,
    @location(9) light: vec2f,
}

const BOB_HEIGHT = 0.11;

@vertex
fn place_drop(vertex: ModelVertex, piece: Piece) -> Surface {
    let angle = globals.seconds + piece.phase;
    let turn = vec2f(cos(angle), sin(angle));
    let spin = mat3x3f(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
    let bob = BOB_HEIGHT * (0.55 + 0.45 * sin(globals.seconds * 2.0 + piece.phase * 7.0));
    let offset = spin * (vertex.position * piece.fit.w + piece.fit.xyz) + vec3f(0.0, bob, 0.0);
    let position = relative(piece.cell, piece.within) + offset;
    let levels = max(piece.light, vertex.light);
    let light = daylight(spin * vertex.normal) * light_colour(levels.x, levels.y);
    return surface(position, vertex.uv, vertex.layer, light);
}

@fragment
fn model(point: Surface) -> @location(0) vec4f {
    let colour = shade(point);
    if colour.a < 0.1 {
        discard;
    }
    return colour;
}

struct Shadow {
    @builtin(position) clip: vec4f,
    // From the middle, in radii.
    @location(0) offset: vec2f,
    @location(1) strength: f32,
}

// `extent` holds the least and then the greatest x and z at which there is ground, in radii.
@vertex
fn place_shadow(
    @builtin(vertex_index) index: u32,
    @location(0) cell: vec3i,
    @location(1) within: vec3f,
    @location(2) extent: vec4f,
    @location(3) radius: f32,
    @location(4) strength: f32,
    @location(5) levels: vec2f,
) -> Shadow {
    let offset = mix(extent.xy, extent.zw, square_corner(index).yx);
    let position = relative(cell, within) + vec3f(offset.x, 0.0, offset.y) * radius;
    // A shadow is as deep as the light is strong.
    let depth = strength * mix(0.5, 1.0, light_colour(levels.x, levels.y).g);
    // Nearer along the same ray, so that it wins over the ground.
    return Shadow(project(position * 0.997), offset, depth * (1.0 - fog(position)));
}

@fragment
fn shadow(blot: Shadow) -> @location(0) vec4f {
    let depth = smoothstep(0.0, 0.85, 1.0 - dot(blot.offset, blot.offset));
    return vec4f(0.0, 0.005, 0.025, depth * blot.strength);
}

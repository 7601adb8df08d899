//! The words on signs.

use glam::{Vec2, Vec3};
use scree_art::{Art, FONT_PIXELS_PER_EM, strokes};
use scree_blocks::{Model, Quad, State};
use scree_physics::look_direction;
use scree_world::World;

use crate::Inscription;
use crate::item_model::{ModelQuad, ModelVertex};
use crate::levels::Levels;
use crate::textures::Textures;
use crate::view::View;

/// A board is this many of the font's pixels wide, which makes room for Java Edition's longest line.
const BOARD_PIXELS: i16 = 96;
/// In blocks, from the board to the ink.
const RELIEF: f32 = 0.004;
/// Boards darker than this, out of 255, are written on in white.
const DARK_WOOD: u32 = 90;

pub(super) fn quads(
    inscriptions: &[Inscription],
    world: &World,
    textures: &Textures,
    view: &View,
) -> Vec<ModelQuad> {
    let mut quads = Vec::new();
    for Inscription { at, sides } in inscriptions {
        let Some(state) = world.get(*at).map(|state| world.registry().state(state)) else {
            continue;
        };
        let (origin, light) = (view.relative(at.corner()), Levels::in_cell(world, *at));
        let model = state.model();
        for (lines, outward) in sides.iter().zip([front_of(state), -front_of(state)]) {
            let is_seen = |board: &&Quad<'_>| (origin + board.corners[0]).dot(outward) < 0.0;
            let Some(board) = board_of(&model, outward).filter(is_seen) else { continue };
            quads.extend(ink_on(board, lines).map(|ink| {
                let ink = Quad { corners: ink.corners.map(|corner| origin + corner), ..ink };
                ModelVertex::of_quad(&ink, textures).map(|vertex| vertex.lit(light))
            }));
        }
    }
    quads
}

fn front_of(sign: State<'_>) -> Vec3 {
    let sixteenths = sign.text("rotation").and_then(|text| text.parse::<f32>().ok());
    let turned = || look_direction(sixteenths.unwrap_or(0.0) * 22.5, 0.0).as_vec3();
    sign.facing().map_or_else(turned, |side| side.offset().as_vec3())
}

/// The largest solid face that looks `outward`.
fn board_of<'m, 'a>(model: &'m Model<'a>, outward: Vec3) -> Option<&'m Quad<'a>> {
    let area = |Quad { corners: [a, b, c, _], .. }: &Quad<'_>| a.distance(*b) * b.distance(*c);
    let faces = model.quads.iter().filter(|quad| quad.normal().dot(outward) > 0.99);
    faces.max_by(|a, b| area(a).total_cmp(&area(b)))
}

fn ink_on(board: &Quad<'_>, lines: &[String; 4]) -> impl Iterator<Item = Quad<'static>> {
    let (outward, middle) = (board.normal(), board.corners.iter().sum::<Vec3>() / 4.0);
    let right = Vec3::Y.cross(outward);
    let width = 2.0 * (board.corners[0] - middle).dot(right).abs();
    let (pixel, centre) = (width / f32::from(BOARD_PIXELS), middle + outward * RELIEF);
    let texture = ink_for(board.texture);
    let baselines = [1.2, 0.2, -0.8, -1.8].map(|ems| ems * FONT_PIXELS_PER_EM as f32);
    lines.iter().zip(baselines).flat_map(move |(line, baseline)| {
        strokes(line, BOARD_PIXELS).into_iter().map(move |[left, bottom, end, top]| Quad {
            corners: [(left, bottom), (end, bottom), (end, top), (left, top)]
                .map(|(x, y)| centre + (right * x + Vec3::Y * (y + baseline)) * pixel),
            uvs: [Vec2::splat(0.5); 4],
            texture,
            shaded: true,
        })
    })
}

fn ink_for(board: &str) -> &'static str {
    let [red, green, blue, _] =
        Art::builtin().get(board).map_or([255; 4], |wood| wood.mean()).map(u32::from);
    if (3 * red + 6 * green + blue) / 10 < DARK_WOOD { "white_concrete" } else { "black_concrete" }
}

//! Leads a player back to what they dropped when they died.

use egui::{Align2, Pos2, Rect, Vec2, vec2};
use glam::DVec3;
use scree_render::Camera;

use crate::interface::Readings;
use crate::interface::pen::{GOLD, Pen};
use crate::interface::projection::{offset_of, rightward};
use crate::interface::sprites::{Sprite, Sprites};

/// What a mark keeps clear of the edges of the screen.
const MARGIN: Vec2 = vec2(40.0, 62.0);

pub(super) fn draw(pen: &Pen, sprites: &mut Sprites, readings: &Readings<'_>) {
    for &place in &readings.client.player.spills {
        let (point, way) = locate(place + DVec3::Y, &readings.camera, pen.screen());
        let blocks = place.distance(readings.client.walker().position);
        sprites.draw(
            pen,
            Sprite::SACK,
            Rect::from_min_size(point - vec2(4.0, 4.0), vec2(9.0, 9.0)),
        );
        let caption = format!("Your things: {blocks:.0} m");
        pen.fine().label(point + vec2(0.0, 8.0), Align2::CENTER_TOP, &caption, 1.0);
        if let Some(arrow) = way {
            let side = if arrow == "←" { -12.0 } else { 12.0 };
            pen.text(point + vec2(side, 0.0), Align2::CENTER_CENTER, arrow, GOLD);
        }
    }
}

/// Where `place` is on the screen. If it is out of sight, the nearest edge and the way to turn.
fn locate(place: DVec3, camera: &Camera, screen: Rect) -> (Pos2, Option<&'static str>) {
    let reach = (screen.size() / 2.0 - MARGIN).max(Vec2::splat(1.0));
    // What is behind is reached by turning, unless it is far more above or below.
    let towards = (place - camera.eye).normalize_or_zero();
    let offset = match offset_of(place, camera, screen) {
        Some(offset) => offset,
        None if towards.y.abs() > 0.9 => vec2(0.0, -2.0 * towards.y as f32 * reach.y),
        None => vec2(2.0 * towards.dot(rightward(camera)).signum() as f32 * reach.x, 0.0),
    };
    let excess = offset.abs() / reach;
    let way = match offset {
        _ if excess.max_elem() <= 1.0 => None,
        Vec2 { x, .. } if excess.x > excess.y => Some(if x < 0.0 { "←" } else { "→" }),
        Vec2 { y, .. } => Some(if y < 0.0 { "↑" } else { "↓" }),
    };
    ((screen.center() + offset / excess.max_elem().max(1.0)).round(), way)
}

#[cfg(test)]
mod tests {
    use glam::dvec3;

    use super::*;

    #[test]
    fn a_mark_is_on_the_place_or_shows_the_way_to_turn() {
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(400.0, 240.0));
        let seen = |place| locate(place, &Camera::default(), screen);
        // Facing south, west is to the right.
        assert_eq!(seen(dvec3(0.0, 0.0, 9.0)), (screen.center(), None));
        for (place, way) in [
            (dvec3(-20.0, 0.0, 1.0), "→"),
            (dvec3(0.1, -5.0, -20.0), "←"),
            (dvec3(0.0, -20.0, 1.0), "↓"),
            (dvec3(0.0, 20.0, -1.0), "↑"),
        ] {
            assert_eq!(seen(place).1, Some(way));
            assert!(screen.contains(seen(place).0));
        }
    }
}

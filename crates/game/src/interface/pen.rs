//! The game's own look: its colours, lettering, slabs and slots.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect, TextureHandle, Ui, Vec2, vec2};

pub(super) const INK: Color32 = Color32::from_rgb(24, 22, 32);
pub(super) const DUSK: Color32 = Color32::from_rgb(38, 38, 54);
pub(super) const SLATE: Color32 = Color32::from_rgb(52, 54, 70);
pub(super) const STONE: Color32 = Color32::from_rgb(92, 96, 116);
pub(super) const MIST: Color32 = Color32::from_rgb(176, 182, 198);
pub(super) const PAPER: Color32 = Color32::from_rgb(248, 244, 232);
pub(super) const GOLD: Color32 = Color32::from_rgb(255, 206, 92);
/// For faults, and for what cannot be undone.
pub(super) const EMBER: Color32 = Color32::from_rgb(255, 128, 104);
pub(super) const MOSS: Color32 = Color32::from_rgb(150, 206, 104);
/// For what other players say.
pub(super) const SKY: Color32 = Color32::from_rgb(176, 226, 255);

/// The side of a slot, which holds a 16-point icon.
pub(super) const SLOT: f32 = 20.0;

/// The side of each step in a slab's broken corner.
const STEP: f32 = 2.0;

#[derive(Clone)]
pub(super) struct Pen {
    pub painter: Painter,
    /// The side of one pixel of lettering, in points.
    letter_pixel: f32,
    shadow: Color32,
}

impl Pen {
    pub(super) fn new(ui: &Ui) -> Self {
        Self { painter: ui.painter().clone(), letter_pixel: 1.0, shadow: INK }
    }

    /// A pen that writes one size smaller, still on whole pixels of the screen.
    pub(super) fn fine(&self) -> Self {
        Self { letter_pixel: self.fine_pixel(), ..self.clone() }
    }

    pub(super) fn large(&self) -> Self {
        Self { letter_pixel: 2.0, ..self.clone() }
    }

    /// A pen that writes with no shadow, as dark letters need.
    pub(super) fn flat(&self) -> Self {
        Self { shadow: Color32::TRANSPARENT, ..self.clone() }
    }

    pub(super) fn faded(&self, opacity: f32) -> Self {
        let mut pen = self.clone();
        pen.painter.multiply_opacity(opacity);
        pen
    }

    /// A pen that leaves no mark outside `rect`.
    pub(super) fn within(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(rect), ..self.clone() }
    }

    pub(super) fn fine_pixel(&self) -> f32 {
        let scale = self.painter.pixels_per_point().round();
        (scale * 0.6).ceil() / scale
    }

    pub(super) fn line_height(&self) -> f32 {
        11.0 * self.letter_pixel
    }

    pub(super) fn screen(&self) -> Rect {
        self.painter.ctx().content_rect()
    }

    pub(super) fn exact_centre(&self) -> Pos2 {
        self.screen().center()
    }

    /// The middle of the screen, to the nearest point.
    pub(super) fn centre(&self) -> Pos2 {
        self.exact_centre().round()
    }

    pub(super) fn fill(&self, rect: Rect, colour: Color32) {
        self.painter.rect_filled(rect, 0.0, colour);
    }

    pub(super) fn picture(&self, picture: &TextureHandle, rect: Rect) {
        self.tinted_picture(picture, rect, Color32::WHITE);
    }

    pub(super) fn tinted_picture(&self, picture: &TextureHandle, rect: Rect, tint: Color32) {
        let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
        self.painter.image(picture.id(), rect, whole, tint);
    }

    /// A border one point wide, just inside `rect`.
    pub(super) fn border(&self, rect: Rect, colour: Color32) {
        self.painter.rect_stroke(rect, 0.0, (1.0, colour), egui::StrokeKind::Inside);
    }

    pub(super) fn measure(&self, text: &str) -> Vec2 {
        self.painter.layout_no_wrap(text.to_owned(), self.font(), PAPER).size()
    }

    /// Writes with a shadow, so that it can be read over anything.
    pub(super) fn text(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
        let shadow = self.shadow.gamma_multiply_u8(colour.a());
        self.painter.text(at + Vec2::splat(self.letter_pixel), anchor, text, self.font(), shadow);
        self.painter.text(at, anchor, text, self.font(), colour);
    }

    /// Writes one line within `rect`, and cuts it short with an ellipsis if it must.
    pub(super) fn line(&self, rect: Rect, anchor: Align2, text: &str, colour: Color32) {
        let galley = self.lay_out(&text.replace(char::is_control, " "), rect.width(), 1);
        self.shadowed(anchor.align_size_within_rect(galley.size(), rect).min, galley, colour);
    }

    /// Writes as many lines as `rect` holds, from its top left.
    pub(super) fn paragraph(&self, rect: Rect, text: &str, colour: Color32) {
        let rows = (rect.height() / self.line_height()).round().max(1.0) as usize;
        self.shadowed(rect.min, self.lay_out(text, rect.width(), rows), colour);
    }

    /// The size of a [`paragraph`](Self::paragraph) that is at most `width` wide.
    pub(super) fn measure_paragraph(&self, text: &str, width: f32) -> Vec2 {
        self.lay_out(text, width, usize::MAX).size().ceil()
    }

    /// Writes on a dark strip.
    pub(super) fn label(&self, at: Pos2, anchor: Align2, text: &str, opacity: f32) {
        let rect = anchor.anchor_size(at, self.measure(text));
        self.fill(rect.expand2(vec2(3.0, 1.5)), INK.gamma_multiply(0.7 * opacity));
        self.text(rect.min, Align2::LEFT_TOP, text, PAPER.gamma_multiply(opacity));
    }

    /// Dims the world behind a screen.
    pub(super) fn veil(&self) {
        self.fill(self.screen(), INK.gamma_multiply(0.55));
    }

    /// A raised slab with clipped corners.
    pub(super) fn panel(&self, rect: Rect, face: Color32) {
        self.fill(rect.expand2(vec2(1.0, 0.0)), INK);
        self.fill(rect.expand2(vec2(0.0, 1.0)), INK);
        self.fill(rect, face.lerp_to_gamma(INK, 0.45));
        self.fill(rect.with_max_y(rect.max.y - 1.0), face.lerp_to_gamma(PAPER, 0.2));
        self.fill(rect.shrink(1.0), face);
    }

    /// A flat stone, with steps broken off its top right corner and its bottom left.
    pub(super) fn slab(&self, rect: Rect, steps: u8, colour: Color32) {
        self.fill(rect.shrink2(vec2(0.0, f32::from(steps) * STEP)), colour);
        self.broken_edges(rect, steps, colour);
    }

    /// A slab whose middle another will cover. Without a GPU, every layer of paint costs time.
    pub(super) fn slab_rim(&self, rect: Rect, steps: u8, colour: Color32) {
        let broken = f32::from(steps) * STEP;
        let middle = rect.shrink2(vec2(0.0, broken));
        self.fill(middle.with_max_x(rect.min.x + broken), colour);
        self.fill(middle.with_min_x(rect.max.x - broken), colour);
        self.broken_edges(rect, steps, colour);
    }

    fn broken_edges(&self, rect: Rect, steps: u8, colour: Color32) {
        let broken = f32::from(steps) * STEP;
        for depth in (0..steps).map(|step| f32::from(step) * STEP) {
            let size = vec2(rect.width() - broken + depth, STEP);
            self.fill(Rect::from_min_size(rect.min + vec2(0.0, depth), size), colour);
            self.fill(Rect::from_min_size(rect.max - vec2(0.0, depth) - size, size), colour);
        }
    }

    /// The hollow that an item lies in.
    pub(super) fn slot(&self, rect: Rect, is_pointed_at: bool) {
        self.fill(
            rect.shrink(1.0),
            if is_pointed_at { STONE } else { SLATE.lerp_to_gamma(INK, 0.55) },
        );
    }

    pub(super) fn font(&self) -> FontId {
        FontId::proportional(scree_art::FONT_PIXELS_PER_EM as f32 * self.letter_pixel)
    }

    fn lay_out(&self, text: &str, max_width: f32, max_rows: usize) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.to_owned(), self.font(), Color32::PLACEHOLDER, 0.0);
        let break_anywhere = max_rows == 1;
        job.wrap = TextWrapping { max_width, max_rows, break_anywhere, ..TextWrapping::default() };
        if max_rows > 1 {
            job.sections[0].format.line_height = Some(self.line_height());
        }
        self.painter.layout_job(job)
    }

    fn shadowed(&self, at: Pos2, galley: Arc<Galley>, colour: Color32) {
        let shadow = self.shadow.gamma_multiply_u8(colour.a());
        self.painter.galley(at + Vec2::splat(self.letter_pixel), Arc::clone(&galley), shadow);
        self.painter.galley(at, galley, colour);
    }
}

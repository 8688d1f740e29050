//! The pages, drawn by the same code that writes a PNG.

use std::ops::Range;

use egui::{
    Color32, ColorImage, CursorIcon, Rect, Sense, Shadow, Slider, TextureHandle, TextureOptions,
    Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::pipeline::Same;
use crate::print::{Bitmap, Document};
use crate::studio::job::Query;
use crate::studio::theme::{Colours, RADIUS};
use crate::studio::widgets::{Icon, Switch, icon_button};

/// Pages are drawn this many times too large and then averaged, so that thin lines keep their weight.
const OVERSAMPLING: usize = 3;
const BORDER: f32 = 12.0;

/// Which pages, or none for the cover, and how many pixels high.
type View = (Same<Document>, Range<usize>, usize);

#[derive(Default)]
pub struct Preview {
    /// From 0.
    page: usize,
    shows_cover: bool,
    drawing: Query<View, Vec<ColorImage>>,
    /// Stays, faded, until the next is drawn, so that typing does not make the page flicker.
    shown: Option<(View, Vec<TextureHandle>)>,
}

/// A page from 0, or the cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaf {
    Page(usize),
    Cover,
}

impl Preview {
    pub fn leaf(&self) -> Leaf {
        if self.shows_cover { Leaf::Cover } else { Leaf::Page(self.page) }
    }

    pub fn turn_to(&mut self, leaf: Leaf) {
        self.shows_cover = leaf == Leaf::Cover;
        if let Leaf::Page(page) = leaf {
            self.page = page;
        }
    }

    /// A book is shown in spreads, as it will lie open. Gives the page of it that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        document: Option<&Same<Document>>,
        is_bound: bool,
    ) -> Option<Leaf> {
        let (desk, response) =
            ui.allocate_exact_size(size, if is_bound { Sense::click() } else { Sense::hover() });
        let mut clicked = None;
        ui.painter().rect_filled(desk, RADIUS, Colours::of(ui).desk);
        let room = desk.shrink(BORDER);
        let view = document.map(|document| {
            self.page = self.page.min(document.pages() - 1);
            self.shows_cover &= document.has_cover();
            let pages =
                if self.shows_cover { 0..0 } else { spread(self.page, document.pages(), is_bound) };
            (document.clone(), pages, (room.height() * ui.pixels_per_point()) as usize)
        });
        let response =
            if is_bound { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        if let Some(view) = &view {
            self.draw(ui, view);
        }
        if let Some((shown, textures)) = &self.shown {
            let is_current = Some(shown) == view.as_ref();
            paint(ui, room, textures, if is_current { 1.0 } else { 0.75 });
            if is_current && response.clicked() {
                let is_right =
                    response.interact_pointer_pos().is_none_or(|at| at.x > desk.center().x);
                let page =
                    if is_right { shown.1.clone().next_back() } else { shown.1.clone().next() };
                self.page = page.unwrap_or(self.page);
                clicked = Some(page.map_or(Leaf::Cover, Leaf::Page));
            }
            if is_current {
                let label =
                    format!("Preview of {}", name(&shown.1, shown.0.pages()).to_lowercase());
                response.widget_info(|| {
                    WidgetInfo::labeled(egui::accesskit::Role::Image, true, &label)
                });
            }
        }
        ui.horizontal(|ui| match view {
            Some((document, pages, _)) => {
                if document.has_cover() {
                    let switch = ui.add(Switch { name: "Cover".into(), is_on: self.shows_cover });
                    self.shows_cover ^= switch.accessible_name("Show the cover").clicked();
                }
                ui.add_enabled_ui(!self.shows_cover, |ui| self.turner(ui, pages, document.pages()));
            }
            None => {
                ui.add_enabled_ui(false, |ui| Self::default().turner(ui, 0..0, 0));
            }
        });
        clicked
    }

    fn draw(&mut self, ui: &Ui, view: &View) {
        if self.shown.as_ref().is_some_and(|(shown, _)| shown == view) {
            return;
        }
        let drawn = self.drawing.ask(ui.ctx(), view, |(document, pages, height), _| {
            if let Some(cover) = pages.is_empty().then(|| document.cover_pixels(*height)).flatten()
            {
                return vec![ColorImage::from_rgb(
                    [cover.width() as usize, cover.height() as usize],
                    &cover,
                )];
            }
            pages
                .clone()
                .map(|page| averaged(&document.bitmap(page, height * OVERSAMPLING)))
                .collect()
        });
        if let Some(Ok(images)) = drawn {
            let load = |image: &ColorImage| {
                ui.ctx().load_texture("page", image.clone(), TextureOptions::LINEAR)
            };
            self.shown = Some((view.clone(), images.iter().map(load).collect()));
        }
    }

    fn turner(&mut self, ui: &mut Ui, shown: Range<usize>, pages: usize) {
        if icon_button(ui, Icon::ChevronLeft, "Previous page", shown.start > 0) {
            self.page = shown.start - 1;
        }
        if icon_button(ui, Icon::ChevronRight, "Next page", shown.end < pages) {
            self.page = shown.end;
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 170.0).clamp(40.0, 180.0);
        let slider = Slider::new(&mut self.page, 0..=pages.saturating_sub(1)).show_value(false);
        let slider = ui.add_enabled(pages > 1, slider);
        slider.labelled_by(
            ui.label(if pages == 0 { "No pages yet".into() } else { name(&shown, pages) }).id,
        );
    }
}

/// The first page lies alone on the right.
fn spread(page: usize, pages: usize, is_bound: bool) -> Range<usize> {
    match page {
        1.. if is_bound => {
            let left = page - (page + 1) % 2;
            left..pages.min(left + 2)
        }
        _ => page..page + 1,
    }
}

fn name(shown: &Range<usize>, pages: usize) -> String {
    match shown.len() {
        0 => "The cover".into(),
        1 => format!("Page {} of {pages}", shown.end),
        _ => format!("Pages {}–{} of {pages}", shown.start + 1, shown.end),
    }
}

fn paint(ui: &Ui, room: Rect, pages: &[TextureHandle], opacity: f32) {
    let sizes = pages.iter().map(TextureHandle::resolution_vec2);
    let whole = sizes.fold(Vec2::ZERO, |sum, size| vec2(sum.x + size.x, sum.y.max(size.y)));
    let scale = (room.size() / whole).min_elem().min(1.0 / ui.pixels_per_point());
    let open = Rect::from_center_size(room.center(), whole * scale);
    let shadow =
        Shadow { offset: [0, 2], blur: 8, spread: 0, color: Color32::from_black_alpha(50) };
    ui.painter().add(shadow.as_shape(open, 0));
    let mut corner = open.min.round();
    for (index, page) in pages.iter().enumerate() {
        let rect = Rect::from_min_size(corner, page.resolution_vec2() * scale);
        let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().rect_filled(rect, 0, Color32::WHITE);
        ui.painter().image(page.id(), rect, all, Color32::WHITE.gamma_multiply(opacity));
        if index > 0 {
            ui.painter().vline(rect.left(), rect.y_range(), (1.0, Color32::from_gray(200)));
        }
        corner = rect.right_top();
    }
}

fn averaged(Bitmap { width, height, greys }: &Bitmap) -> ColorImage {
    let size = [width, height].map(|side| (side / OVERSAMPLING).max(1));
    let mean = |x: usize, y: usize| {
        let rows = greys.chunks(*width).skip(y * OVERSAMPLING).take(OVERSAMPLING);
        let block = rows.flat_map(|row| row[x * OVERSAMPLING..].iter().take(OVERSAMPLING));
        (block.map(|&grey| usize::from(grey)).sum::<usize>() / OVERSAMPLING.pow(2)) as u8
    };
    let pixels = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| mean(x, y)));
    ColorImage::from_gray_iter(size, pixels)
}

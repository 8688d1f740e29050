//! Fonts, colours and spacing, light and dark.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui, vec2,
};

use crate::engine::Weight;

const ICONS: &str = "icons";

pub const BODY: f32 = 13.0;
pub const SMALL: f32 = 11.5;
pub const HEADING: f32 = 17.0;
pub const RADIUS: CornerRadius = CornerRadius::same(6);

/// The colours of a theme, by what they are for.
#[derive(Debug)]
pub struct Colours {
    /// Behind the board, and behind previews.
    pub desk: Color32,
    pub panel: Color32,
    /// The board itself, cards and fields.
    pub sheet: Color32,
    /// The track of a row of choices, and of a slider.
    pub control: Color32,
    /// A button, and the choice that is on.
    pub raised: Color32,
    pub border: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Text on the accent.
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The colours of a test-solve, by their keys from 1.
pub const PAINTS: [(&str, Color32); 9] = [
    ("red", rgb(0xf04848)),
    ("orange", rgb(0xff9a1f)),
    ("yellow", rgb(0xf5dc14)),
    ("green", rgb(0x3cbf55)),
    ("turquoise", rgb(0x1fcfcf)),
    ("blue", rgb(0x3f7bf5)),
    ("purple", rgb(0x9b55e6)),
    ("pink", rgb(0xff77c0)),
    ("grey", rgb(0x7c828c)),
];

impl Colours {
    pub const LIGHT: Self = Self {
        desk: rgb(0xeceef2),
        panel: rgb(0xf8f9fb),
        sheet: rgb(0xffffff),
        control: rgb(0xe1e4eb),
        raised: rgb(0xffffff),
        border: rgb(0xd2d7e0),
        text: rgb(0x1c2230),
        weak: rgb(0x5f6879),
        accent: rgb(0x2f5bd7),
        on_accent: rgb(0xffffff),
        good: rgb(0x17784a),
        warning: rgb(0xa85a00),
        bad: rgb(0xc42b33),
    };

    pub const DARK: Self = Self {
        desk: rgb(0x14171d),
        panel: rgb(0x1c2028),
        sheet: rgb(0x242933),
        control: rgb(0x282e39),
        raised: rgb(0x384052),
        border: rgb(0x383f4d),
        text: rgb(0xe4e7ee),
        weak: rgb(0x9aa3b5),
        accent: rgb(0x86a8ff),
        on_accent: rgb(0x10162a),
        good: rgb(0x5ccb92),
        warning: rgb(0xf0b04f),
        bad: rgb(0xff8585),
    };

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    /// The sheet with a little of a colour in it, to stand behind text of that colour.
    pub fn wash(&self, colour: Color32) -> Color32 {
        // A warning dark enough to read on white would thin out to beige.
        let colour = if colour == Self::LIGHT.warning { rgb(0xffa200) } else { colour };
        self.sheet.lerp_to_gamma(colour, 0.14)
    }
}

/// For the window's own words.
pub fn font(size: f32, weight: Weight) -> FontId {
    FontId::new(size, family(weight))
}

/// For a board, whose scene is measured in the typeface that it prints in.
pub fn board_font(size: f32, weight: Weight) -> FontId {
    FontId::new(size, board_family(weight))
}

pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}

fn board_family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Name("board".into()),
        Weight::Bold => FontFamily::Name("bold board".into()),
    }
}

/// Takes effect from the next frame, so call it before the first.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Colours::LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Colours::DARK));
}

/// DejaVu Sans also supplies the signs that Inter lacks.
fn fonts() -> FontDefinitions {
    const INTER: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
    const INTER_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let mut add = |name: &str, file: &'static [u8]| {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
        name.to_owned()
    };
    let inter = [add("Inter", INTER), add("Inter Bold", INTER_BOLD)];
    let dejavu = [
        add("DejaVu Sans", Weight::Regular.font_data()),
        add("DejaVu Sans Bold", Weight::Bold.font_data()),
    ];
    // The icons fill the em from the baseline up, so they are lowered to stand level with words.
    let lowered = FontTweak { y_offset_factor: 0.07, ..FontTweak::default() };
    let icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(lowered);
    fonts.font_data.insert(ICONS.into(), Arc::new(icons));
    for weight in [Weight::Regular, Weight::Bold] {
        let board = [&[dejavu[weight as usize].clone()], &fallbacks[..]].concat();
        let words = [&[inter[weight as usize].clone()], &board[..]].concat();
        fonts.families.extend([(family(weight), words), (board_family(weight), board)]);
    }
    fonts.families.insert(FontFamily::Name(ICONS.into()), vec![ICONS.into(), inter[0].clone()]);
    fonts.families.entry(FontFamily::Monospace).or_default().push(dejavu[0].clone());
    fonts
}

fn dress(style: &mut Style, colours: &Colours) {
    style.text_styles.extend([
        (TextStyle::Small, font(SMALL, Weight::Regular)),
        (TextStyle::Body, font(BODY, Weight::Regular)),
        (TextStyle::Button, font(BODY, Weight::Regular)),
        (TextStyle::Heading, font(HEADING, Weight::Bold)),
        (TextStyle::Monospace, FontId::monospace(BODY)),
    ]);
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(9.0, 4.0);
    spacing.interact_size.y = 26.0;
    spacing.extra_text_line_spacing = 2.0;
    spacing.window_margin = Margin::same(16);
    spacing.menu_margin = Margin::same(8);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 6.0;
    spacing.slider_rail_height = 5.0;
    spacing.combo_height = 420.0;
    spacing.tooltip_width = 340.0;
    spacing.scroll.floating_allocated_width = 7.0;
    spacing.scroll.bar_width = 7.0;
    spacing.scroll.dormant_handle_opacity = 0.25;
    spacing.scroll.active_handle_opacity = 0.35;

    let visuals = &mut style.visuals;
    let border = Stroke::new(1.0, colours.border);
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = border;
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    let shade = Color32::from_black_alpha(if visuals.dark_mode { 90 } else { 30 });
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: shade };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.extreme_bg_color = colours.desk;
    visuals.text_edit_bg_color = Some(colours.sheet);
    visuals.faint_bg_color = colours.panel.lerp_to_gamma(colours.control, 0.4);
    visuals.weak_text_color = Some(colours.weak);
    visuals.hyperlink_color = colours.accent;
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.bad;
    visuals.selection.bg_fill = colours.sheet.lerp_to_gamma(colours.accent, 0.2);
    visuals.selection.stroke = Stroke::new(1.0, colours.accent);
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let lit = colours.raised.lerp_to_gamma(colours.accent, 0.1);
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, colours.panel, border),
        (&mut widgets.inactive, colours.raised, border),
        (&mut widgets.hovered, lit, Stroke::new(1.0, colours.weak.gamma_multiply(0.6))),
        (&mut widgets.active, lit, Stroke::new(1.0, colours.accent)),
        (&mut widgets.open, lit, border),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, edge);
        widget.fg_stroke = Stroke::new(1.3, colours.text);
        widget.corner_radius = CornerRadius::same(5);
        widget.expansion = 0.0;
    }
    // Rails and boxes to tick would vanish in the colour of a button.
    widgets.inactive.bg_fill = colours.control;
}

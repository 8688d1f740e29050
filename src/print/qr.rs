//! QR codes of play links.

use qrcodegen::{QrCode, QrCodeEcc, Version};

use crate::engine::{Area, Ink, Scene};

/// The clear border that readers need, in modules.
pub const QUIET_ZONE: f32 = 4.0;

/// The side of the link's code in modules, or `None` if no code can hold it.
pub fn modules(link: &str) -> Option<f32> {
    code(link).map(|code| code.size() as f32)
}

/// The code with modules of side 1, without its quiet zone.
pub fn draw(link: &str) -> Option<Scene> {
    let code = code(link)?;
    let side = code.size();
    let mut scene = Scene::new(Area::new(0.0, 0.0, side as f32, side as f32));
    for y in 0..side {
        let starts = (0..side).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for start in starts {
            let length = (start..side).take_while(|&x| code.get_module(x, y)).count();
            scene.fill(Area::new(start as f32, y as f32, length as f32, 1.0), Ink::Strong);
        }
    }
    Some(scene)
}

fn code(link: &str) -> Option<QrCode> {
    let segments = qrcodegen::QrSegment::make_segments(link);
    // Compressed and packed links look like noise already, so the slow search for a mask is idle.
    let mask = Some(qrcodegen::Mask::new(0));
    let (least, most) = (Version::MIN, Version::MAX);
    QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, least, most, mask, true).ok()
}

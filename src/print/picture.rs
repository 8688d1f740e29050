//! The publisher's own pictures.

use std::fmt;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

use crate::files::disk;
use crate::files::limits::MAX_ATTACHED_BYTES;

/// Equal only to its own clones.
#[derive(Clone)]
pub struct Picture {
    /// In sRGB.
    pub(super) colours: Arc<DynamicImage>,
    pub(super) greys: Arc<DynamicImage>,
}

impl Picture {
    /// The error names the file and the cause.
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = disk::read(path, MAX_ATTACHED_BYTES).map_err(|error| error.to_string())?;
        let named = |cause: &dyn fmt::Display| format!("{}: {cause}", path.display());
        let (mut pixels, profile) = decode(&bytes).map_err(|why| named(&why))?;
        if let Some(profile) = profile {
            convert_to_srgb(&mut pixels, &profile)
                .map_err(|why| named(&format!("its colour profile cannot be used: {why}")))?;
        }
        let colours = DynamicImage::from(on_white(&pixels));
        Ok(Self { greys: Arc::new(colours.to_luma8().into()), colours: Arc::new(colours) })
    }
}

/// The pixels turned upright, and their ICC profile.
fn decode(bytes: &[u8]) -> ImageResult<(RgbaImage, Option<Vec<u8>>)> {
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let (mut picture, mut decoder) = (reader()?.decode()?, reader()?.into_decoder()?);
    picture.apply_orientation(decoder.orientation()?);
    Ok((picture.into_rgba8(), decoder.icc_profile()?))
}

fn convert_to_srgb(pixels: &mut RgbaImage, profile: &[u8]) -> Result<(), moxcms::CmsError> {
    let profile = ColorProfile::new_from_slice(profile)?;
    // Grey and CMYK have become RGB already, as they were decoded.
    if profile.color_space != DataColorSpace::Rgb {
        return Ok(());
    }
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options)?;
    transform.transform(&pixels.clone(), pixels)
}

fn on_white(pixels: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [colour @ .., alpha] = pixels.get_pixel(x, y).0.map(u16::from);
        Rgb(colour.map(|channel| 255 - ((255 - channel) * alpha / 255) as u8))
    })
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.colours, &other.colours)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.colours.width(), self.colours.height())
    }
}

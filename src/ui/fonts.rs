//! The bundled typefaces. Both draw Cyrillic and every Vietnamese letter; other scripts come from the system.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use crate::settings::Typeface;

/// Inter's medium weight stands for regular, whose strokes are too thin for low vision.
static FONTS: [(Typeface, bool, &[u8]); 4] = [
    (Typeface::Inter, false, include_bytes!("../../assets/fonts/inter/Inter-Medium.otf")),
    (Typeface::Inter, true, include_bytes!("../../assets/fonts/inter/Inter-Bold.otf")),
    (Typeface::Andika, false, include_bytes!("../../assets/fonts/andika/Andika-Regular.ttf")),
    (Typeface::Andika, true, include_bytes!("../../assets/fonts/andika/Andika-Bold.ttf")),
];

pub fn family(typeface: Typeface, is_bold: bool) -> FontFamily {
    FontFamily::Name(name(typeface, is_bold).into())
}

pub fn definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    for (typeface, is_bold, bytes) in FONTS {
        definitions.font_data.insert(name(typeface, is_bold), Arc::new(FontData::from_static(bytes)));
        // Inter has the more signs, so it fills Andika's gaps in the same weight.
        let chain = vec![name(typeface, is_bold), name(Typeface::Inter, is_bold)];
        definitions.families.insert(family(typeface, is_bold), chain);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        definitions.families.insert(family, vec![name(Typeface::Inter, false)]);
    }
    definitions
}

fn name(typeface: Typeface, is_bold: bool) -> String {
    format!("{}{}", <&str>::from(typeface), if is_bold { "-bold" } else { "" })
}

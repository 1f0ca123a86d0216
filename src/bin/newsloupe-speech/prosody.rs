//! Turns the reader's percentages into each system's own scales.

use newsloupe::speech::protocol::Prosody;
use tts::Tts;

/// A system's values for half, normal and double.
struct Scale(f32, f32, f32);

const RATE: Scale = if cfg!(target_os = "linux") {
    // espeak speaks 80 words a minute at -100, 170 at 0 and 449 at 100.
    Scale(-95.0, 0.0, 61.0)
} else if cfg!(target_os = "macos") {
    Scale(0.25, 0.5, 0.65)
} else {
    Scale(0.5, 1.0, 2.0)
};
const PITCH: Scale = if cfg!(target_os = "linux") { Scale(-100.0, 0.0, 200.0) } else { Scale(0.5, 1.0, 2.0) };

impl Scale {
    fn at(&self, percent: u16) -> f32 {
        let (Self(half, normal, double), change) = (self, f32::from(percent) / 100.0 - 1.0);
        normal + change * if change < 0.0 { 2.0 * (normal - half) } else { double - normal }
    }
}

pub fn apply(Prosody { rate, pitch, volume }: Prosody, tts: &mut Tts) -> Result<(), tts::Error> {
    let volume = tts.min_volume() + (tts.max_volume() - tts.min_volume()) * f32::from(volume) / 100.0;
    tts.set_rate(RATE.at(rate))?;
    tts.set_pitch(PITCH.at(pitch))?;
    tts.set_volume(volume)?;
    Ok(())
}

//! The settings.

use sockeye_app::{FrameCap, Quality};
use sockeye_saves::TextSize;

use super::{Context, Request, Screen};
use crate::kit::{Kit, Sheet};

pub(super) fn show(kit: &mut Kit, context: &mut Context) {
    let Context { over_race, output, is_phone, .. } = *context;
    let settings = &mut *context.settings;
    let mut delay = settings.audio_delay.get(output);
    Sheet::show(kit, "Settings", "", |sheet| {
        sheet.slide("Music", &mut settings.music_volume, "%");
        sheet.slide("Effects", &mut settings.effects_volume, "%");
        sheet.slide("Audio delay", &mut delay, " ms");
        // Its metronome runs on the song's clock, which a pause has stopped.
        if !over_race {
            sheet.link("MEASURE THE DELAY", Screen::Calibration);
        }
        let qualities =
            [(Quality::Low, "Low"), (Quality::Medium, "Medium"), (Quality::High, "High")];
        sheet.choose("Quality", &mut settings.quality, &qualities);
        sheet.toggle("Adaptive quality", &mut settings.adaptive_quality);
        let caps =
            [(FrameCap::Thirty, "30"), (FrameCap::Sixty, "60"), (FrameCap::Screen, "The screen's")];
        sheet.choose("Frame cap", &mut settings.frame_cap, &caps);
        if !is_phone {
            sheet.toggle("Full screen", &mut settings.full_screen);
        }
        sheet.slide("Pixel size", &mut settings.retro.pixel_size, "%");
        sheet.slide("Dither", &mut settings.retro.dither, "%");
        sheet.slide("Wobble", &mut settings.retro.wobble, "%");
        sheet.slide("Dark corners", &mut settings.retro.dark_corners, "%");
        sheet.link("KEYS AND PAD", Screen::Bindings);
        sheet.slide("Touch sensitivity", &mut settings.touch_sensitivity, "%");
        sheet.toggle("Haptics", &mut settings.haptics);
        sheet.toggle("Reduced motion", &mut settings.reduced_motion);
        let sizes = [
            (TextSize::Normal, "Normal"),
            (TextSize::Large, "Large"),
            (TextSize::Largest, "Largest"),
        ];
        sheet.choose("Text size", &mut settings.text_size, &sizes);
        sheet.toggle("Frame-time graph", &mut settings.frame_time_graph);
        sheet.toggle("Tester mode", &mut settings.tester_mode);
        if !over_race {
            sheet.offer("ONE-MINUTE TEST", Request::Checkup);
        }
        if !over_race && !is_phone {
            sheet.link("WATER LAB", Screen::Lab);
        }
    });
    if delay != settings.audio_delay.get(output) {
        settings.audio_delay.set(output, delay);
    }
}

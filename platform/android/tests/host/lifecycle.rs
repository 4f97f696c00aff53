//! The activity's comings and goings, in every order.

use sockeye_android::{Event, Graphics};

use crate::app;
use crate::support::orders::{PARTS, Saves, come_back, leave, orders};

#[test]
fn every_order_of_leaving_saves_and_falls_silent_and_every_order_of_return_plays_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = app::create(folder.path(), Graphics::None);
    rig.come_forward();
    rig.until(|rig| rig.phone.state().open_streams == 1);
    let saves = Saves { folder: folder.path(), volume: app::saved_volume };
    let all = orders(PARTS.len());
    assert_eq!(all.len(), 24);
    for (out, back) in all.iter().zip(all.iter().rev()) {
        leave(&mut rig, saves, out);
        assert_eq!(rig.host.tend(), None, "it may sleep");
        come_back(&mut rig, back);
    }
}

#[test]
fn an_activity_that_is_destroyed_before_it_is_seen_ends_cleanly() {
    let folder = tempfile::tempdir().unwrap();
    for events in [
        &[][..],
        &[Event::Start, Event::Resume, Event::GainedFocus, Event::Pause, Event::WindowGone],
    ] {
        let mut rig = app::create(folder.path(), Graphics::Vulkan);
        events.iter().chain([&Event::Destroy]).for_each(|event| rig.host.notice(event.clone()));
        assert!(rig.host.is_over() && !rig.phone.state().has_audio_focus);
        assert!(!folder.path().join("starting").exists());
    }
}

//! The game saves, and leaves nothing behind, however its activity goes.

use std::fs;
use std::path::Path;

use sockeye_android::{Event, Graphics};

use crate::game::{at_the_settings, saved};
use crate::support::orders::{
    PARTS, Part, Saves, assert_is_in_the_background, come_back, leave, orders,
};
use crate::support::rig::{Rig, game_threads, on_swiftshader};

fn saves(folder: &Path) -> Saves<'_> {
    Saves { folder, volume: |folder| saved(folder).music_volume.get() }
}

fn leave_and_be_destroyed(mut rig: Rig, folder: &Path, order: &[Part]) {
    assert!(["frame", "saves", "sound"].iter().all(|name| game_threads().contains(*name)));
    let volume = leave(&mut rig, saves(folder), order);
    rig.host.notice(Event::Destroy);
    assert!(rig.host.is_over() && rig.window.strong_count() == 0, "{order:?}");
    assert_is_in_the_background(&rig, saves(folder), volume, order);
}

#[test]
fn destroy_after_any_events_in_any_order_leaves_a_save_and_no_thread() {
    let all = Vec::from_iter((0..=PARTS.len()).flat_map(orders));
    assert_eq!(all.len(), 65);
    for order in all {
        let folder = tempfile::tempdir().unwrap();
        leave_and_be_destroyed(
            at_the_settings(folder.path(), Graphics::None),
            folder.path(),
            &order,
        );
    }
}

/// A validation error, such as for an object that is left when its device goes, becomes a message.
#[test]
fn two_activities_in_one_process_draw_lose_their_windows_and_leak_no_vulkan_object() {
    on_swiftshader(|| {
        let folder = tempfile::tempdir().unwrap();
        let all = orders(PARTS.len());
        for (first, last_order) in [(0, &[][..]), (2, &[Part::Focus, Part::Window])] {
            let mut rig = at_the_settings(folder.path(), Graphics::Validated);
            for order in all.iter().skip(first).step_by(4) {
                assert!(rig.window.strong_count() > 0, "the renderer has the window");
                leave(&mut rig, saves(folder.path()), order);
                come_back(&mut rig, order);
                std::thread::sleep(std::time::Duration::from_millis(30));
            }
            leave_and_be_destroyed(rig, folder.path(), last_order);
        }
        // The pipeline cache is there only if an activity lasted until every pipeline was made.
        let mut files = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name());
        let is_settings = |name: &str| name.starts_with("settings.");
        assert!(
            files.all(|name| name == "pipelines.cache" || name.to_str().is_some_and(is_settings))
        );
    });
}

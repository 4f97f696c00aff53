//! The Breakout's rooms.

use sockeye_art::RoomArt;
use sockeye_stages::fish_farm::{Level, MAX_THINGS, RoomId};

const KINDS: &str = "block sacks ice machine counter hob fridge lockers rack vat rock table chair \
    belt scale bars grate ram pallet carton crate drum cone boot tin bottle mug plates toaster arrow \
    tank bucket pot sink";

fn triangles(art: &RoomArt) -> u32 {
    art.meshes().map(|mesh| mesh.desc().triangles).sum()
}

/// The largest room there can be, with so many things of one kind and size.
fn hall(kind: &str, size_m: [f32; 3], count: usize, more: &str) -> Option<RoomArt> {
    let (header, _) = Level::BUILT_IN.split_once("[[room]]").unwrap();
    let thing = format!("{{ kind = '{kind}', at_m = [0, 0, 25], size_m = {size_m:?} {more} }},");
    let text = format!(
        "{header}[[room]]
        name = 'Hall'
        size_m = [12, 12, 50]
        colours = ['#888888', '#888888', '#888888', '#ffffff']
        things = [{{ kind = 'pot', at_m = [0, 0, 1] }}, {} {{ kind = 'sea', at_m = [0, 0, 40] }}]",
        thing.repeat(count)
    );
    Some(RoomArt::build(&Level::parse("hall", text.as_bytes()).ok()?, RoomId(0)))
}

#[test]
fn every_loose_or_moving_thing_has_a_mesh_and_things_alike_share_one() {
    let level = Level::built_in();
    for room in level.rooms() {
        let art = RoomArt::build(&level, room);
        assert!((10_000..60_000).contains(&triangles(&art)), "{room:?}: {}", triangles(&art));
        for ((_, thing), body) in level.things(room).zip(&art.body_of) {
            let mesh = body.map(|body| &art.bodies[usize::from(body)]);
            assert_eq!(mesh.is_some_and(|mesh| mesh.desc().triangles > 0), thing.is_body());
        }
    }
    assert_eq!(hall("tin", [0.1; 3], 30, ", loose_kg = 1").unwrap().bodies.len(), 1);
}

#[test]
fn any_kind_can_be_built_at_the_least_size_and_at_the_most() {
    for kind in KINDS.split_whitespace() {
        let rooms = [
            hall(kind, [12.0, 11.0, 50.0], 1, ", loose_kg = 1"),
            hall(kind, [0.001, 0.001, 0.001], 1, ""),
            hall(kind, [0.3, 11.0, 50.0], 1, ""),
        ];
        assert!(rooms[2].is_some(), "{kind}");
        assert!(rooms.iter().flatten().all(|art| art.meshes().count() <= RoomArt::MOST_MESHES));
    }
}

#[test]
#[ignore = "it builds millions of triangles: tools/test --all runs it"]
fn a_room_that_is_full_of_the_largest_things_is_still_of_a_bounded_size() {
    // Twenty slices, each within 16-bit indices, could hold 436,000 triangles.
    for kind in KINDS.split_whitespace() {
        let art = hall(kind, [12.0, 11.0, 50.0], MAX_THINGS - 2, "").unwrap();
        assert!(triangles(&art) < 400_000, "{kind}: {}", triangles(&art));
    }
}

//! A material called `glow 35%` glows that much in its own colours. glTF has no such property, and
//! a name lasts through an edit in Blender.

const PREFIX: &str = "glow ";

/// The name of a material with this [`Vertex::glow`](sockeye_draw::Vertex::glow).
pub(crate) fn material_name(glow: i8) -> String {
    let percent = (f32::from(glow) / 1.27).round();
    if glow == 0 { "plain".into() } else { format!("{PREFIX}{percent}%") }
}

/// The glow that a material's name asks for, as a share.
pub(crate) fn named(name: &str) -> Option<f32> {
    let (percent, _) = name.strip_prefix(PREFIX)?.split_once('%')?;
    Some(f32::from(percent.parse::<u8>().ok()?) / 100.0)
}

use sockeye_draw::Material;

/// How a [`Renderer`](crate::Renderer) is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// The game's own materials, and through them its own textures.
    pub materials: &'static [Material],
    /// Run under the Khronos validation layer, with its synchronisation checks.
    pub validate: bool,
    /// The scene is drawn at the target's size over the largest whole number that leaves its short
    /// side at least this many pixels.
    pub scene_short_side: u32,
    /// Room for all the meshes that exist at once.
    pub mesh_pool_bytes: u64,
    /// Draw as the weakest phones do: with 16-bit depth, and 16-bit floats wherever a shader allows.
    pub weakest: bool,
    /// Count the fragments that each program shades, for
    /// [`Renderer::fragments`](crate::Renderer::fragments).
    pub count_fragments: bool,
    /// Count the vertices that each draw shades, for
    /// [`Renderer::vertices`](crate::Renderer::vertices). It is slow, and allocates.
    pub count_vertices: bool,
    /// Write no colour. The counts are the same, and a software driver gets them sooner.
    pub mask_colour: bool,
    /// Record and submit every draw, and have the device discard it: to time the frame thread
    /// without waiting for a software driver. It needs `VK_EXT_conditional_rendering`.
    pub discard_draws: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            materials: &[],
            validate: false,
            scene_short_side: 360,
            mesh_pool_bytes: 16 << 20,
            weakest: false,
            count_fragments: false,
            count_vertices: false,
            mask_colour: false,
            discard_draws: false,
        }
    }
}

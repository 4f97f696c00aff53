use std::sync::Arc;

use crate::pipeline_cache::CacheStore;

/// What a host adds to a game's [`Config`](crate::Config), for
/// [`Renderer::for_host`](crate::Renderer::for_host).
#[derive(Clone, Default)]
pub struct HostSetup {
    /// The graphics card to use: its number, from 0, or a part of its name in any case. With none,
    /// each is tried in the system's order, and software drivers last.
    pub gpu: Option<String>,
    /// Where compiled pipelines are kept from one start to the next.
    pub cache_store: Option<Arc<dyn CacheStore>>,
}

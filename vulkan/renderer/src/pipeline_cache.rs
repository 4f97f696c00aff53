//! The driver's compiled pipelines, kept from one start to the next. Drivers trust this data and
//! crash on any that is damaged or another's, so it is stored behind a header of our own.

use std::sync::Arc;

use ash::vk;

use crate::device::{Device, Owned};
use crate::programs::Program;

/// The most bytes of a stored cache, its header included.
pub const MAX_CACHE_BYTES: usize = 8 << 20;

/// It ends in the format's version.
const MAGIC: &[u8; 8] = b"PIPELNS1";

/// Keeps one pipeline cache. It is called on the thread that makes pipelines, and a failure costs
/// only time, so it reports none.
pub trait CacheStore: Send + Sync {
    /// What was last stored. It may stop reading once it has more than [`MAX_CACHE_BYTES`].
    fn load(&self) -> Option<Vec<u8>>;

    /// Replaces that with `bytes`, atomically.
    fn store(&self, bytes: &[u8]);
}

/// All that must be the same for stored data to be given to a driver.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CacheKey {
    pub vendor: u32,
    pub device: u32,
    pub driver_version: u32,
    /// A phone's 32-bit and 64-bit drivers can agree on all the rest.
    pub pointer_bits: u32,
    /// A checksum of every shader, or each new build's pipelines would pile up on the last one's.
    pub shaders: u32,
    pub uuid: [u8; vk::UUID_SIZE],
}

impl CacheKey {
    pub fn of(device: &Device) -> Self {
        let (properties, mut shaders) = (&device.adapter.properties, crc32fast::Hasher::new());
        let all = Program::all(device.config.materials).flat_map(|program| program.shaders);
        all.for_each(|spirv| shaders.update(spirv));
        Self {
            vendor: properties.vendor_id,
            device: properties.device_id,
            driver_version: properties.driver_version,
            pointer_bits: usize::BITS,
            shaders: shaders.finalize(),
            uuid: properties.pipeline_cache_uuid,
        }
    }

    /// The file for a driver's `data`, unless it is one that [`Self::unpack`] would refuse.
    pub fn pack(&self, data: &[u8]) -> Option<Vec<u8>> {
        let file = [&self.header(data), data].concat();
        self.unpack(&file).is_some().then_some(file)
    }

    /// The driver's data in `file`, if it is whole and this driver's own. It is never empty.
    pub fn unpack<'a>(&self, file: &'a [u8]) -> Option<&'a [u8]> {
        let (header, data) = file.split_at_checked(self.header(&[]).len())?;
        let is_sound = file.len() <= MAX_CACHE_BYTES
            && header == self.header(data)
            && data.starts_with(&self.vulkan_header());
        is_sound.then_some(data)
    }

    fn header(&self, data: &[u8]) -> Vec<u8> {
        let Self { vendor, device, driver_version, pointer_bits, shaders, uuid } = *self;
        let (length, checksum) = (data.len() as u32, crc32fast::hash(data));
        let words = [length, checksum, vendor, device, driver_version, pointer_bits, shaders];
        [MAGIC, words.map(u32::to_le_bytes).as_flattened(), &uuid].concat()
    }

    /// How Vulkan has every driver's data begin.
    pub fn vulkan_header(&self) -> Vec<u8> {
        let length = size_of::<vk::PipelineCacheHeaderVersionOne>() as u32;
        let version = vk::PipelineCacheHeaderVersion::ONE.as_raw() as u32;
        let words = [length, version, self.vendor, self.device];
        [words.map(u32::to_le_bytes).as_flattened(), &self.uuid].concat()
    }
}

/// A Vulkan pipeline cache, and where it is kept.
pub(crate) struct PipelineCache {
    pub raw: Owned<vk::PipelineCache>,
    store: Arc<dyn CacheStore>,
    key: CacheKey,
    stored: Option<Vec<u8>>,
}

impl PipelineCache {
    /// Starts from what is in `store` if that is sound, and otherwise from nothing.
    pub fn open(device: &Arc<Device>, store: Arc<dyn CacheStore>) -> Option<Self> {
        let (key, stored) = (CacheKey::of(device), store.load());
        let data = stored.as_deref().and_then(|file| key.unpack(file));
        if stored.is_some() && data.is_none() {
            log::info!("the pipeline cache is damaged or another driver's, and will be replaced");
        }
        // SAFETY: any data is what this driver gave. The GPU never uses a cache.
        let create = |info| unsafe {
            device.create_pipeline_cache(&info, None).ok().map(|cache| device.own(cache))
        };
        // Its pointer is null. An empty slice's is not, and some drivers crash on that.
        let empty = vk::PipelineCacheCreateInfo::default();
        let raw =
            data.and_then(|data| create(empty.initial_data(data))).or_else(|| create(empty))?;
        Some(Self { raw, store, key, stored })
    }

    /// Stores it, if it has changed.
    pub fn save(self, device: &Device) {
        // SAFETY: the cache is this device's.
        let data = unsafe { device.get_pipeline_cache_data(*self.raw) };
        let file = data.ok().and_then(|data| self.key.pack(&data));
        if let Some(file) = file.filter(|file| self.stored.as_ref() != Some(file)) {
            self.store.store(&file);
        }
    }
}

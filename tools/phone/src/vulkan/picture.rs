//! A screenshot of a frame that is about to be presented.

use std::path::Path;
use std::{fs, slice};

use ash::prelude::VkResult;
use ash::vk::{self, AccessFlags as Access, ImageLayout as Layout, PipelineStageFlags as Stage};

use super::{device, instance};

/// What a swapchain was made with.
#[derive(Clone, Copy)]
pub struct Images {
    pub extent: vk::Extent2D,
    pub format: vk::Format,
    pub turns: u32,
}

/// Waits for the frame's semaphores, and writes it to `file` as the phone's owner sees it.
///
/// # Safety
/// `present` is a valid request to `queue`, for a swapchain of those `images`.
pub unsafe fn save(
    queue: vk::Queue,
    present: &vk::PresentInfoKHR,
    images: Images,
    file: &Path,
) -> VkResult<()> {
    // SAFETY: The caller promises it.
    let mut pixels = unsafe { read(queue, present, images.extent) }?;
    if matches!(images.format, vk::Format::B8G8R8A8_SRGB | vk::Format::B8G8R8A8_UNORM) {
        pixels.iter_mut().for_each(|pixel| pixel.swap(0, 2));
    }
    // The image holds the picture turned clockwise.
    let [mut width, mut height] = [images.extent.width, images.extent.height].map(|it| it as usize);
    for _ in 0..images.turns {
        let from = |at: usize| pixels[at % height * width + (width - 1 - at / height)];
        (pixels, width, height) = ((0..pixels.len()).map(from).collect(), height, width);
    }
    fs::write(file, pixels.as_flattened()).unwrap();
    Ok(())
}

/// # Safety
/// As for [`save`].
unsafe fn read(
    queue: vk::Queue,
    present: &vk::PresentInfoKHR,
    extent: vk::Extent2D,
) -> VkResult<Vec<[u8; 4]>> {
    let ((device, adapter, family), count) = (device(), (extent.width * extent.height) as usize);
    // SAFETY: The caller vouches for the request. The rest is made here, and destroyed once the queue
    // is idle.
    unsafe {
        let swapchains = ash::khr::swapchain::Device::new(&instance(), &device);
        let image = swapchains.get_swapchain_images(*present.p_swapchains)?
            [*present.p_image_indices as usize];

        let usage = vk::BufferUsageFlags::TRANSFER_DST;
        let buffer = vk::BufferCreateInfo::default().size(4 * count as u64).usage(usage);
        let buffer = device.create_buffer(&buffer, None)?;
        let kinds = instance().get_physical_device_memory_properties(adapter).memory_types;
        let is_mapped = |it: &vk::MemoryType| {
            it.property_flags.contains(vk::MemoryPropertyFlags::HOST_COHERENT)
        };
        let memory = vk::MemoryAllocateInfo::default()
            .allocation_size(device.get_buffer_memory_requirements(buffer).size)
            .memory_type_index(kinds.iter().position(is_mapped).unwrap() as u32);
        let memory = device.allocate_memory(&memory, None)?;
        device.bind_buffer_memory(buffer, memory, 0)?;

        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(family);
        let pool = device.create_command_pool(&pool, None)?;
        let one =
            vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
        let commands = device.allocate_command_buffers(&one)?[0];
        let colour = vk::ImageAspectFlags::COLOR;
        let move_to = |from, to| {
            let whole = vk::ImageSubresourceRange::default()
                .aspect_mask(colour)
                .level_count(1)
                .layer_count(1);
            let all = Access::MEMORY_READ | Access::MEMORY_WRITE;
            let barrier = vk::ImageMemoryBarrier::default().image(image).subresource_range(whole);
            let barrier =
                barrier.old_layout(from).new_layout(to).src_access_mask(all).dst_access_mask(all);
            let stage = Stage::ALL_COMMANDS;
            device.cmd_pipeline_barrier(
                commands,
                stage,
                stage,
                Default::default(),
                &[],
                &[],
                &[barrier],
            );
        };
        let layer = vk::ImageSubresourceLayers::default().aspect_mask(colour).layer_count(1);
        let copy =
            vk::BufferImageCopy::default().image_subresource(layer).image_extent(extent.into());
        device.begin_command_buffer(commands, &Default::default())?;
        move_to(Layout::PRESENT_SRC_KHR, Layout::TRANSFER_SRC_OPTIMAL);
        device.cmd_copy_image_to_buffer(
            commands,
            image,
            Layout::TRANSFER_SRC_OPTIMAL,
            buffer,
            &[copy],
        );
        move_to(Layout::TRANSFER_SRC_OPTIMAL, Layout::PRESENT_SRC_KHR);
        device.end_command_buffer(commands)?;

        let waits =
            slice::from_raw_parts(present.p_wait_semaphores, present.wait_semaphore_count as usize);
        let stages = vec![Stage::ALL_COMMANDS; waits.len()];
        let submit = vk::SubmitInfo::default().wait_semaphores(waits).wait_dst_stage_mask(&stages);
        device.queue_submit(queue, &[submit.command_buffers(&[commands])], vk::Fence::null())?;
        device.queue_wait_idle(queue)?;
        let mapped = device.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?;
        let pixels = slice::from_raw_parts(mapped.cast(), count).to_vec();
        device.destroy_command_pool(pool, None);
        device.destroy_buffer(buffer, None);
        device.free_memory(memory, None);
        Ok(pixels)
    }
}

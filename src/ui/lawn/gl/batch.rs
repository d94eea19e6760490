//! A shape that is drawn many times in one call.

use std::marker::PhantomData;

use anyhow::Result;
use bytemuck::Pod;
use glow::HasContext;

use super::device::Device;

/// The shader reads a vertex, and then a copy `T`, as vectors of up to four floats each.
pub(super) struct Batch<T> {
    array: glow::VertexArray,
    copies: glow::Buffer,
    indices: usize,
    copy: PhantomData<T>,
}

impl<T: Pod> Batch<T> {
    /// `vertices` may be empty, for a shader that makes its corners from their index.
    pub(super) fn new<V: Pod>(
        device: &mut Device,
        vertices: &[V],
        indices: &[u32],
    ) -> Result<Self> {
        assert!(
            vertices.is_empty() || indices.iter().all(|&index| (index as usize) < vertices.len())
        );
        let array = device.vertex_array()?;
        let shape = device.buffer()?;
        let order = device.buffer()?;
        let copies = device.buffer()?;
        let mut location = 0;
        let mut describe = |bytes: usize, divisor| {
            for offset in (0..bytes).step_by(16) {
                // SAFETY: the context is current, and the floats lie within one item of the bound buffer.
                unsafe {
                    let floats = (bytes - offset).min(16) as i32 / 4;
                    device.gl.vertex_attrib_pointer_f32(
                        location,
                        floats,
                        glow::FLOAT,
                        false,
                        bytes as i32,
                        offset as i32,
                    );
                    device.gl.vertex_attrib_divisor(location, divisor);
                    device.gl.enable_vertex_attrib_array(location);
                }
                location += 1;
            }
        };
        // SAFETY: the context is current, and the array is its own.
        unsafe { device.gl.bind_vertex_array(Some(array)) };
        device.fill_buffer(glow::ELEMENT_ARRAY_BUFFER, order, indices, glow::STATIC_DRAW);
        device.fill_buffer(glow::ARRAY_BUFFER, shape, vertices, glow::STATIC_DRAW);
        describe(if vertices.is_empty() { 0 } else { size_of::<V>() }, 0);
        device.fill_buffer::<T>(glow::ARRAY_BUFFER, copies, &[], glow::STREAM_DRAW);
        describe(size_of::<T>(), 1);
        Ok(Self { array, copies, indices: indices.len(), copy: PhantomData })
    }

    pub(super) fn draw(&self, device: &Device, copies: &[T]) {
        self.draw_part(device, copies, self.indices);
    }

    /// Draws only the first so many indices of the shape.
    pub(super) fn draw_part(&self, device: &Device, copies: &[T], indices: usize) {
        if copies.is_empty() {
            return;
        }
        device.fill_buffer(glow::ARRAY_BUFFER, self.copies, copies, glow::STREAM_DRAW);
        // SAFETY: the context is current. `new` checked the indices, and the buffer holds the copies.
        unsafe {
            device.gl.bind_vertex_array(Some(self.array));
            let indices = indices.min(self.indices) as i32;
            device.gl.draw_elements_instanced(
                glow::TRIANGLES,
                indices,
                glow::UNSIGNED_INT,
                0,
                copies.len() as i32,
            );
        }
    }
}

//! The picture that a frame is drawn into, before it is smoothed and copied to the window.

use anyhow::{Result, ensure};
use glow::HasContext;

use super::device::{Device, Unit};

pub(super) struct Target {
    picture: glow::Texture,
    /// Holds `picture`.
    plain: glow::Framebuffer,
    multisampled: glow::Framebuffer,
    samples_buffer: glow::Renderbuffer,
    depth: glow::Renderbuffer,
    size: (i32, i32),
    samples: i32,
}

impl Target {
    pub(super) fn new(device: &mut Device) -> Result<Self> {
        Ok(Self {
            picture: device.texture(Unit::Picture, glow::LINEAR, glow::CLAMP_TO_EDGE)?,
            plain: device.framebuffer()?,
            multisampled: device.framebuffer()?,
            samples_buffer: device.renderbuffer()?,
            depth: device.renderbuffer()?,
            size: (0, 0),
            samples: 0,
        })
    }

    /// Makes it what is drawn into. OpenGL ES 3 and OpenGL 3.3 both promise up to 4 samples.
    pub(super) fn begin(&mut self, device: &Device, size: (i32, i32), samples: i32) -> Result<()> {
        if (size, samples) != (self.size, self.samples) {
            self.size = size;
            self.samples = samples;
            self.allocate(device)?;
        }
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe {
            device.gl.bind_framebuffer(
                glow::FRAMEBUFFER,
                Some(if samples > 0 { self.multisampled } else { self.plain }),
            );
            device.gl.viewport(0, 0, size.0, size.1);
            device.gl.clear(glow::DEPTH_BUFFER_BIT);
        }
        Ok(())
    }

    /// Leaves the finished picture on its texture unit.
    pub(super) fn end(&self, device: &Device) {
        if self.samples > 0 {
            let (width, height) = self.size;
            // SAFETY: the context is current, and both framebuffers are its own, of one size.
            unsafe {
                device.gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, Some(self.plain));
                device.gl.blit_framebuffer(
                    0,
                    0,
                    width,
                    height,
                    0,
                    0,
                    width,
                    height,
                    glow::COLOR_BUFFER_BIT,
                    glow::NEAREST,
                );
            }
        }
        device.bind(Unit::Picture, self.picture);
    }

    fn allocate(&self, device: &Device) -> Result<()> {
        let gl = &device.gl;
        let (width, height) = self.size;
        let is_multisampled = self.samples > 0;
        device.bind(Unit::Picture, self.picture);
        device.size_texture(self.size, 4);
        // SAFETY: the context is current, and every object named is its own.
        unsafe {
            let attach = |place, buffer| {
                gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, place, glow::RENDERBUFFER, buffer);
            };
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(self.depth));
            gl.renderbuffer_storage_multisample(
                glow::RENDERBUFFER,
                self.samples,
                glow::DEPTH_COMPONENT24,
                width,
                height,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.plain));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(self.picture),
                0,
            );
            attach(glow::DEPTH_ATTACHMENT, if is_multisampled { None } else { Some(self.depth) });
            if is_multisampled {
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(self.samples_buffer));
                gl.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    self.samples,
                    glow::RGBA8,
                    width,
                    height,
                );
                gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.multisampled));
                attach(glow::COLOR_ATTACHMENT0, Some(self.samples_buffer));
                attach(glow::DEPTH_ATTACHMENT, Some(self.depth));
            }
            let status = gl.check_framebuffer_status(glow::FRAMEBUFFER);
            ensure!(
                status == glow::FRAMEBUFFER_COMPLETE,
                "glCheckFramebufferStatus({width}×{height}): {status:#x}"
            );
        }
        Ok(())
    }
}

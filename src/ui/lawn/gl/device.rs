//! OpenGL's functions, and the making and deleting of its objects.

use std::ffi::c_void;
use std::ptr;

use anyhow::{Context, Result, anyhow, ensure};
use glow::HasContext;
use strum::VariantNames;

use crate::lawn::SHADOW_RANGE;
use crate::ui::RESOURCES;

/// The texture unit of each sampler in the shaders.
#[derive(Debug, Clone, Copy, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Unit {
    Noise,
    Shadows,
    Turf,
    Atlas,
    Picture,
}

#[derive(Debug, Clone, Copy)]
enum Object {
    Buffer(glow::Buffer),
    Framebuffer(glow::Framebuffer),
    Program(glow::Program),
    Renderbuffer(glow::Renderbuffer),
    Texture(glow::Texture),
    VertexArray(glow::VertexArray),
}

/// Every object is made here and deleted when this is dropped. None is made after start-up.
///
/// Its context must be current for each call, and for the drop. `Renderer` sees to that.
pub(super) struct Device {
    pub(super) gl: glow::Context,
    objects: Vec<Object>,
}

macro_rules! makers {
    ($($name:ident: $kind:ident by $create:ident;)*) => {$(
        pub(super) fn $name(&mut self) -> Result<glow::$kind> {
            // SAFETY: the context is current.
            let object = unsafe { self.gl.$create() }.map_err(|cause| anyhow!(cause))?;
            self.objects.push(Object::$kind(object));
            Ok(object)
        }
    )*};
}

impl Device {
    pub(super) fn new() -> Self {
        let process = libloading::os::unix::Library::this();
        // SAFETY: GTK links libepoxy, whose `epoxy_glName` is a variable that points to the
        // function of that name, for as long as the process lives.
        let gl = unsafe {
            glow::Context::from_loader_function(|name| {
                process
                    .get::<*const *const c_void>(format!("epoxy_{name}").as_bytes())
                    .map_or(ptr::null(), |symbol| **symbol)
            })
        };
        Self { gl, objects: Vec::new() }
    }

    makers! {
        buffer: Buffer by create_buffer;
        framebuffer: Framebuffer by create_framebuffer;
        renderbuffer: Renderbuffer by create_renderbuffer;
        vertex_array: VertexArray by create_vertex_array;
        bare_texture: Texture by create_texture;
        bare_program: Program by create_program;
    }

    /// A texture that is left bound to its unit.
    pub(super) fn texture(&mut self, unit: Unit, minify: u32, wrap: u32) -> Result<glow::Texture> {
        let texture = self.bare_texture()?;
        self.bind(unit, texture);
        let magnify = if minify == glow::NEAREST { glow::NEAREST } else { glow::LINEAR };
        let parameters = [
            (glow::TEXTURE_MIN_FILTER, minify),
            (glow::TEXTURE_MAG_FILTER, magnify),
            (glow::TEXTURE_WRAP_S, wrap),
            (glow::TEXTURE_WRAP_T, wrap),
        ];
        for (name, value) in parameters {
            // SAFETY: the context is current, and these are plain numbers.
            unsafe { self.gl.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32) };
        }
        Ok(texture)
    }

    pub(super) fn bind(&self, unit: Unit, texture: glow::Texture) {
        // SAFETY: the context is current, and the texture is its own.
        unsafe {
            self.gl.active_texture(glow::TEXTURE0 + unit as u32);
            self.gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        }
    }

    /// Gives the texture that was bound last a size, and 1, 2 or 4 bytes a texel.
    pub(super) fn size_texture(&self, (width, height): (i32, i32), channels: usize) {
        let (inner, outer) = formats(channels);
        let nothing = glow::PixelUnpackData::Slice(None);
        // SAFETY: the context is current, and no memory is read.
        unsafe {
            self.gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                inner as i32,
                width,
                height,
                0,
                outer,
                glow::UNSIGNED_BYTE,
                nothing,
            );
        };
    }

    /// Fills a rectangle of the texture that was bound last.
    pub(super) fn fill_texture(
        &self,
        (x, y): (i32, i32),
        width: usize,
        channels: usize,
        bytes: &[u8],
    ) {
        let height = bytes.len() / channels / width;
        let data = glow::PixelUnpackData::Slice(Some(bytes));
        // SAFETY: the context is current, and with rows packed tight, `bytes` holds the rectangle.
        unsafe {
            self.gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
            self.gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                x,
                y,
                width as i32,
                height as i32,
                formats(channels).1,
                glow::UNSIGNED_BYTE,
                data,
            );
        }
    }

    /// Binds a buffer, and replaces all that it holds.
    pub(super) fn fill_buffer<T: bytemuck::Pod>(
        &self,
        kind: u32,
        buffer: glow::Buffer,
        items: &[T],
        usage: u32,
    ) {
        // SAFETY: the context is current, the buffer is its own, and the slice carries its length.
        unsafe {
            self.gl.bind_buffer(kind, Some(buffer));
            self.gl.buffer_data_u8_slice(kind, bytemuck::cast_slice(items), usage);
        }
    }

    /// Builds both stages from the shader file of this name.
    pub(super) fn program(&mut self, name: &str, defines: &str) -> Result<glow::Program> {
        let program = self.bare_program()?;
        let version = if self.gl.version().is_embedded { "300 es" } else { "330 core" };
        let body = source("common")? + &source(name)?;
        for (stage, define) in
            [(glow::VERTEX_SHADER, "#define VERTEX"), (glow::FRAGMENT_SHADER, "")]
        {
            // SAFETY: the context is current. An attached shader lives until its program is deleted.
            unsafe {
                let shader = self.gl.create_shader(stage).map_err(|cause| anyhow!(cause))?;
                self.gl.shader_source(
                    shader,
                    &format!("#version {version}\n{define}\n{defines}\n#define SHADOW_RANGE {SHADOW_RANGE:.1}\n{body}"),
                );
                self.gl.compile_shader(shader);
                self.gl.attach_shader(program, shader);
                self.gl.delete_shader(shader);
                ensure!(
                    self.gl.get_shader_compile_status(shader),
                    "{name}.glsl: {}",
                    self.gl.get_shader_info_log(shader).trim()
                );
            }
        }
        // SAFETY: the context is current, and the program is its own.
        unsafe {
            self.gl.link_program(program);
            ensure!(
                self.gl.get_program_link_status(program),
                "{name}.glsl: {}",
                self.gl.get_program_info_log(program).trim()
            );
            self.gl.use_program(Some(program));
            for (sampler, unit) in Unit::VARIANTS.iter().zip(0..) {
                self.gl
                    .uniform_1_i32(self.gl.get_uniform_location(program, sampler).as_ref(), unit);
            }
        }
        Ok(program)
    }

    /// Asks OpenGL itself how many objects live, so that one made elsewhere is counted too.
    pub(super) fn object_count(&self) -> usize {
        let count = |name| {
            // SAFETY: the context is current, and these may be asked of any number.
            let kinds = unsafe {
                [
                    self.gl.is_buffer(glow::NativeBuffer(name)),
                    self.gl.is_framebuffer(glow::NativeFramebuffer(name)),
                    self.gl.is_program(glow::NativeProgram(name)),
                    self.gl.is_renderbuffer(glow::NativeRenderbuffer(name)),
                    self.gl.is_texture(glow::NativeTexture(name)),
                ]
            };
            kinds.into_iter().filter(|&lives| lives).count()
        };
        (1..4096).filter_map(std::num::NonZero::new).map(count).sum()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        for object in self.objects.drain(..) {
            // SAFETY: the context is current, and each object is its own and is deleted once.
            unsafe {
                match object {
                    Object::Buffer(buffer) => self.gl.delete_buffer(buffer),
                    Object::Framebuffer(framebuffer) => self.gl.delete_framebuffer(framebuffer),
                    Object::Program(program) => self.gl.delete_program(program),
                    Object::Renderbuffer(renderbuffer) => self.gl.delete_renderbuffer(renderbuffer),
                    Object::Texture(texture) => self.gl.delete_texture(texture),
                    Object::VertexArray(array) => self.gl.delete_vertex_array(array),
                }
            }
        }
    }
}

fn formats(channels: usize) -> (u32, u32) {
    match channels {
        1 => (glow::R8, glow::RED),
        2 => (glow::RG8, glow::RG),
        _ => (glow::RGBA8, glow::RGBA),
    }
}

fn source(name: &str) -> Result<String> {
    let bytes = gio::resources_lookup_data(
        &format!("{RESOURCES}/shaders/{name}.glsl"),
        gio::ResourceLookupFlags::NONE,
    );
    Ok(String::from_utf8_lossy(&bytes.with_context(|| format!("{name}.glsl"))?).into_owned())
}

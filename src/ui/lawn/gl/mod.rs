//! Draws a frame of the lawn with OpenGL 3.3 or OpenGL ES 3.
#![allow(unsafe_code)]

mod batch;
mod device;
mod target;

use anyhow::{Context, Result, ensure};
use glow::HasContext;
use gtk::gdk;
use gtk::prelude::*;

use super::atlas;
use crate::engine::Size;
use crate::lawn::models::Model;
use crate::lawn::{Frame, Label, NOISE_SIDE, Prop, Quality, Tuft, Turf, hash_noise, noise_texture};
use batch::Batch;
use device::{Device, Unit};
use target::Target;

const SHADOW_SIDE: i32 = 1024;
const INDICES_A_BLADE: usize = 9;

struct Programs {
    prop: glow::Program,
    shadow: glow::Program,
    grass: glow::Program,
    ground: glow::Program,
    sky: glow::Program,
    label: glow::Program,
    hidden_label: glow::Program,
    copy: glow::Program,
    smooth: glow::Program,
}

pub(super) struct Renderer {
    device: Device,
    context: gdk::GLContext,
    programs: Programs,
    globals: glow::Buffer,
    /// Each with its unit. GTK binds textures of its own between frames.
    textures: [(Unit, glow::Texture); 4],
    turf_size: Option<Size>,
    shadow_map: glow::Framebuffer,
    target: Target,
    models: Vec<Batch<Prop>>,
    /// Bent blades for the nearest tiles, and straight ones for the rest.
    grass: [Batch<Tuft>; 2],
    labels: Batch<Label>,
    /// Shapes whose corners come from their index alone.
    corners: Batch<f32>,
}

/// GTK 4.14 can hand out OpenGL ES 2, and calling a function that the context lacks aborts the
/// process. So this comes before any call.
fn check_version(is_es: bool, (major, minor): (i32, i32)) -> Result<()> {
    let (name, needed) = if is_es { ("OpenGL ES", (3, 0)) } else { ("OpenGL", (3, 3)) };
    ensure!((major, minor) >= needed, "{name} {major}.{minor}");
    Ok(())
}

impl Renderer {
    pub(super) fn new(area: &gtk::GLArea) -> Result<Self> {
        if let Some(error) = area.error() {
            return Err(error.into());
        }
        let context = area.context().context("OpenGL")?;
        check_version(context.uses_es(), context.version())?;
        context.make_current();
        let mut device = Device::new();
        let mut program = |name, defines| device.program(name, defines);
        let programs = Programs {
            prop: program("prop", "")?,
            shadow: program("shadow", "")?,
            grass: program("grass", "")?,
            ground: program("ground", "")?,
            sky: program("sky", "")?,
            label: program("label", "")?,
            hidden_label: program("label", "#define SHOWS_THROUGH")?,
            copy: program("finish", "")?,
            smooth: program("finish", "#define SMOOTHING")?,
        };
        let square = &[0, 1, 2, 2, 1, 3];
        let no_vertices: &[f32] = &[];
        let models = Model::meshes()
            .into_iter()
            .map(|mesh| Batch::new(&mut device, &mesh.vertices, &mesh.indices));
        Ok(Self {
            models: models.collect::<Result<_>>()?,
            grass: [blades(&mut device, true)?, blades(&mut device, false)?],
            labels: Batch::new(&mut device, no_vertices, square)?,
            corners: Batch::new(&mut device, no_vertices, square)?,
            globals: device.buffer()?,
            textures: textures(&mut device, area)?,
            turf_size: None,
            shadow_map: device.framebuffer()?,
            target: Target::new(&mut device)?,
            programs,
            device,
            context,
        })
    }

    /// Whether the processor draws, for want of a graphics card.
    pub(super) fn is_software(&self) -> bool {
        self.context.make_current();
        // SAFETY: the context is current.
        let name = unsafe { self.device.gl.get_parameter_string(glow::RENDERER) };
        ["llvmpipe", "softpipe", "SwiftShader"].iter().any(|software| name.contains(software))
    }

    /// How many OpenGL objects live.
    pub(super) fn object_count(&self) -> usize {
        self.context.make_current();
        self.device.object_count()
    }

    /// Sends the tiles that have changed, and returns how many they were.
    pub(super) fn update_turf(&mut self, turf: &mut Turf) -> usize {
        self.context.make_current();
        self.device.bind(Unit::Turf, self.textures[Unit::Turf as usize].1);
        if self.turf_size != Some(turf.size()) {
            self.turf_size = Some(turf.size());
            self.device.size_texture((turf.size().width().into(), turf.size().height().into()), 2);
        }
        let mut sent = 0;
        for (first, run) in turf.take_changes() {
            self.device.fill_texture(
                (first.column.into(), first.row.into()),
                run.len(),
                2,
                bytemuck::cast_slice(run),
            );
            sent += run.len();
        }
        sent
    }

    pub(super) fn draw(
        &mut self,
        area: &gtk::GLArea,
        frame: &Frame,
        quality: Quality,
    ) -> Result<()> {
        self.context.make_current();
        let window = (area.width() * area.scale_factor(), area.height() * area.scale_factor());
        let scaled = |length: i32| ((length as f32 * quality.resolution) as i32).max(1);
        self.device.fill_buffer(
            glow::UNIFORM_BUFFER,
            self.globals,
            &[frame.globals],
            glow::STREAM_DRAW,
        );
        // SAFETY: the context is current, and the buffer is its own.
        unsafe { self.device.gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(self.globals)) };
        for (unit, texture) in self.textures {
            self.device.bind(unit, texture);
        }
        if let Some(casters) = &frame.casters {
            self.draw_shadows(casters);
        }
        self.target.begin(&self.device, (scaled(window.0), scaled(window.1)), quality.samples)?;
        self.draw_scene(frame);
        self.target.end(&self.device);

        area.attach_buffers();
        // SAFETY: the context is current.
        unsafe { self.device.gl.viewport(0, 0, window.0, window.1) };
        // Stretching a smaller picture smooths it too.
        let needs_smoothing = quality.samples == 0 && quality.resolution >= 1.0;
        self.pass(if needs_smoothing { self.programs.smooth } else { self.programs.copy }, &[]);
        self.corners.draw_part(&self.device, &[0.0], 3);
        // SAFETY: the context is current. GTK binds its own texture to whichever unit is active.
        unsafe { self.device.gl.active_texture(glow::TEXTURE0) };
        Ok(())
    }

    fn draw_shadows(&self, casters: &[Vec<Prop>]) {
        let gl = &self.device.gl;
        let map = self.textures[Unit::Shadows as usize].1;
        // SAFETY: the context is current, and the framebuffer and the texture are its own.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.shadow_map));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(map),
                0,
            );
            gl.viewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
            gl.clear(glow::COLOR_BUFFER_BIT);
        }
        self.pass(self.programs.shadow, &[]);
        self.draw_models(casters);
    }

    /// Roughly from near to far, so that what is hidden is not shaded.
    fn draw_scene(&self, frame: &Frame) {
        self.pass(self.programs.prop, &[glow::DEPTH_TEST, glow::CULL_FACE]);
        self.draw_models(&frame.props);
        self.pass(self.programs.grass, &[glow::DEPTH_TEST]);
        for (band, (blades, tufts)) in frame.tufts.iter().enumerate() {
            let (batch, indices) =
                if band == 0 { (&self.grass[0], INDICES_A_BLADE) } else { (&self.grass[1], 3) };
            batch.draw_part(&self.device, tufts, *blades as usize * indices);
        }
        self.pass(self.programs.ground, &[glow::DEPTH_TEST]);
        self.corners.draw(&self.device, &[0.0]);
        self.pass(self.programs.sky, &[glow::DEPTH_TEST]);
        self.corners.draw_part(&self.device, &[0.0], 3);
        self.draw_labels(frame);
        self.pass(self.programs.copy, &[]);
    }

    /// A label is hidden by the solid things that are nearer, but never by grass or the ground. So
    /// the depths are made anew, from those things alone.
    fn draw_labels(&self, frame: &Frame) {
        if frame.labels.is_empty() {
            return;
        }
        // SAFETY: the context is current.
        unsafe { self.device.gl.clear(glow::DEPTH_BUFFER_BIT) };
        self.draw_depths(frame, &Model::SOLID);
        self.pass(self.programs.hidden_label, &[glow::DEPTH_TEST, glow::BLEND]);
        self.labels.draw(&self.device, frame.near_labels());
        self.draw_depths(frame, &Model::HELD);
        self.pass(self.programs.label, &[glow::DEPTH_TEST, glow::BLEND]);
        self.labels.draw(&self.device, &frame.labels);
    }

    fn draw_depths(&self, frame: &Frame, models: &[Model]) {
        // SAFETY: the context is current.
        let paint = |is_on| unsafe { self.device.gl.color_mask(is_on, is_on, is_on, is_on) };
        self.pass(self.programs.prop, &[glow::DEPTH_TEST, glow::CULL_FACE]);
        paint(false);
        for &model in models {
            self.models[model as usize].draw(&self.device, &frame.props[model as usize]);
        }
        paint(true);
    }

    fn draw_models(&self, props: &[Vec<Prop>]) {
        for (model, copies) in self.models.iter().zip(props) {
            model.draw(&self.device, copies);
        }
    }

    /// Chooses the program, and which of depth, culling and blending are on.
    fn pass(&self, program: glow::Program, switches: &[u32]) {
        let gl = &self.device.gl;
        // SAFETY: the context is current, and the program is its own.
        unsafe {
            gl.use_program(Some(program));
            for switch in [glow::DEPTH_TEST, glow::CULL_FACE, glow::BLEND] {
                if switches.contains(&switch) { gl.enable(switch) } else { gl.disable(switch) }
            }
            gl.depth_mask(!switches.contains(&glow::BLEND));
            gl.depth_func(glow::LEQUAL);
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        }
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        // For the device, which is dropped next.
        self.context.make_current();
    }
}

fn textures(device: &mut Device, area: &gtk::GLArea) -> Result<[(Unit, glow::Texture); 4]> {
    let noise = device.texture(Unit::Noise, glow::LINEAR, glow::REPEAT)?;
    device.size_texture((NOISE_SIDE as i32, NOISE_SIDE as i32), 4);
    device.fill_texture((0, 0), NOISE_SIDE, 4, noise_texture().as_flattened());
    let shadows = device.texture(Unit::Shadows, glow::LINEAR, glow::CLAMP_TO_EDGE)?;
    device.size_texture((SHADOW_SIDE, SHADOW_SIDE), 1);
    let turf = device.texture(Unit::Turf, glow::NEAREST, glow::CLAMP_TO_EDGE)?;

    let pictures = device.texture(Unit::Atlas, glow::LINEAR_MIPMAP_NEAREST, glow::CLAMP_TO_EDGE)?;
    device.size_texture(atlas::SIZE, 4);
    device.fill_texture((0, 0), atlas::SIZE.0 as usize, 4, &atlas::draw(area.pango_context()));
    // SAFETY: the context is current, and the bound texture is filled.
    unsafe { device.gl.generate_mipmap(glow::TEXTURE_2D) };
    Ok([
        (Unit::Noise, noise),
        (Unit::Shadows, shadows),
        (Unit::Turf, turf),
        (Unit::Atlas, pictures),
    ])
}

/// One tile's blades, in an order in which any first few are spread evenly over it.
fn blades(device: &mut Device, is_bent: bool) -> Result<Batch<Tuft>> {
    let (outline, order): (&[(f32, f32)], &[u32]) = if is_bent {
        (
            &[(-0.9, 0.0), (0.9, 0.0), (-0.7, 0.55), (0.7, 0.55), (0.0, 1.0)],
            &[0, 1, 2, 2, 1, 3, 2, 3, 4],
        )
    } else {
        (&[(-1.15, 0.0), (1.15, 0.0), (0.0, 1.0)], &[0, 1, 2])
    };
    let mut vertices = Vec::new();
    let mut indices = Vec::new();
    for blade in 0..Quality::MOST_BLADES {
        let rank = blade as f32;
        let [height, lean, twist] = hash_noise(blade as i32, 1);
        // The R2 low-discrepancy sequence, whose points never bunch up.
        let (x, z) = ((rank * 0.754_877_7).fract(), (rank * 0.569_840_3).fract());
        indices.extend(order.iter().map(|corner| vertices.len() as u32 + corner));
        vertices.extend(
            outline.iter().map(|&(side, along)| [x, z, side, along, height, lean, twist, rank]),
        );
    }
    Batch::new(device, &vertices, &indices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_context_is_refused_by_name() {
        let refusal =
            |is_es, version| check_version(is_es, version).map_err(|e| e.to_string()).err();
        assert_eq!(refusal(true, (2, 0)).as_deref(), Some("OpenGL ES 2.0"));
        assert_eq!(refusal(false, (3, 2)).as_deref(), Some("OpenGL 3.2"));
        assert_eq!(
            [refusal(true, (3, 0)), refusal(false, (3, 3)), refusal(false, (4, 0))],
            [None, None, None]
        );
    }
}

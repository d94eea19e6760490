//! Builds triangles out of simple solids.

use std::f32::consts::{PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec3};

#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    place: Vec3,
    /// How far the wind moves it.
    sway: f32,
    normal: Vec3,
    shine: f32,
    colour: Vec3,
    /// How far it takes the tint of each copy.
    tinted: f32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Paint {
    colour: u32,
    shine: f32,
    tinted: f32,
}

impl Paint {
    /// Takes the tint of each copy.
    pub(super) const TINTED: Self = Self { colour: 0xffffff, shine: 0.0, tinted: 1.0 };

    pub(super) const fn matt(colour: u32) -> Self {
        Self { colour, shine: 0.0, tinted: 0.0 }
    }

    pub(super) const fn glossy(colour: u32) -> Self {
        Self { colour, shine: 0.5, tinted: 0.0 }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
}

impl Mesh {
    /// A flat, convex face, seen from the side that `outward` points to.
    pub(super) fn face(&mut self, corners: &[Vec3], outward: Vec3, paint: Paint) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize();
        let first = self.vertices.len() as u32;
        for &corner in corners {
            self.vertex(corner, normal * normal.dot(outward).signum(), paint);
        }
        for next in 2..corners.len() as u32 {
            self.triangle([first, first + next - 1, first + next]);
        }
    }

    /// A convex outline, pulled out along `depth`.
    pub(super) fn prism(&mut self, outline: &[Vec3], depth: Vec3, paint: Paint) {
        let middle = outline.iter().sum::<Vec3>() / outline.len() as f32;
        self.face(outline, -depth, paint);
        self.face(&outline.iter().map(|&corner| corner + depth).collect::<Vec<_>>(), depth, paint);
        for (&one, &next) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.face(&[one, next, next + depth, one + depth], one.midpoint(next) - middle, paint);
        }
    }

    pub(super) fn block(&mut self, centre: [f32; 3], size: [f32; 3], paint: Paint) {
        let corner = |x, y| Vec3::from(centre) + Vec3::from(size) * Vec3::new(x, y, -0.5);
        self.prism(
            &[corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)],
            Vec3::Z * size[2],
            paint,
        );
    }

    /// Spins a profile of radii and heights about the upright. It runs from below, outward and up.
    pub(super) fn lathe(
        &mut self,
        profile: &[(f32, f32)],
        sides: u32,
        pose: Affine3A,
        paint: Paint,
    ) {
        let first = self.vertices.len() as u32;
        let normals = pose.matrix3.inverse().transpose();
        for (ring, &(radius, height)) in profile.iter().enumerate() {
            let before = profile[ring.saturating_sub(1)];
            let after = profile[(ring + 1).min(profile.len() - 1)];
            for side in 0..sides {
                let spin = Quat::from_rotation_y(side as f32 / sides as f32 * TAU);
                let normal =
                    normals * (spin * Vec3::new(after.1 - before.1, before.0 - after.0, 0.0));
                self.vertex(
                    pose.transform_point3(spin * Vec3::new(radius, height, 0.0)),
                    normal.normalize(),
                    paint,
                );
            }
        }
        for ring in 0..profile.len() as u32 - 1 {
            for side in 0..sides {
                let [one, next] =
                    [side, (side + 1) % sides].map(|side| first + ring * sides + side);
                self.triangle([one, next, next + sides]);
                self.triangle([one, next + sides, one + sides]);
            }
        }
    }

    pub(super) fn ball(&mut self, centre: [f32; 3], radii: [f32; 3], sides: u32, paint: Paint) {
        let rings = sides / 2 + 1;
        let profile: Vec<_> = (0..=rings)
            .map(|ring| (ring as f32 / rings as f32 * PI).sin_cos())
            .map(|(sin, cos)| (sin.max(0.0), -cos))
            .collect();
        self.lathe(
            &profile,
            sides,
            Affine3A::from_scale_rotation_translation(radii.into(), Quat::IDENTITY, centre.into()),
            paint,
        );
    }

    /// A round bar with closed ends, and a radius for each end.
    pub(super) fn bar(
        &mut self,
        from: [f32; 3],
        to: [f32; 3],
        [start, end]: [f32; 2],
        sides: u32,
        paint: Paint,
    ) {
        let (way, length) = (Vec3::from(to) - Vec3::from(from)).normalize_and_length();
        let pose =
            Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, way), from.into());
        for profile in [
            [(0.0, 0.0), (start, 0.0)],
            [(start, 0.0), (end, length)],
            [(end, length), (0.0, length)],
        ] {
            if profile[0] != profile[1] {
                self.lathe(&profile, sides, pose, paint);
            }
        }
    }

    /// Lets the wind move what `build` adds, each vertex as far as `sway` says for its place.
    pub(super) fn swaying(&mut self, sway: impl Fn(Vec3) -> f32, build: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        build(self);
        for vertex in &mut self.vertices[first..] {
            vertex.sway = sway(vertex.place);
        }
    }

    fn vertex(&mut self, place: Vec3, normal: Vec3, Paint { colour, shine, tinted }: Paint) {
        let [_, red, green, blue] = colour.to_be_bytes().map(|part| f32::from(part) / 255.0);
        self.vertices.push(Vertex {
            place,
            sway: 0.0,
            normal,
            shine,
            colour: Vec3::new(red, green, blue),
            tinted,
        });
    }

    /// Adds a triangle, wound to face the way of its normals. One without area is left out.
    fn triangle(&mut self, mut corners: [u32; 3]) {
        let [a, b, c] = corners.map(|corner| self.vertices[corner as usize]);
        let facing =
            (b.place - a.place).cross(c.place - a.place).dot(a.normal + b.normal + c.normal);
        if facing < 0.0 {
            corners.swap(1, 2);
        }
        if facing.abs() > 1e-7 {
            self.indices.extend(corners);
        }
    }
}

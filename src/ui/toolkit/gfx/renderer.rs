//! Draws meshes with one small shader, which keeps the first frame early on slow drivers.

use macroquad::color::Color;
use macroquad::math::Vec2;
use macroquad::miniquad::*;

use super::atlas::Atlas;
use super::mesh::{MAX_QUADS, Mesh, Vertex};
use super::shape::Shape;
use super::textures::{self, Pixels};

const FIRST_ATLAS_SIDE: u32 = 512;
/// Only a browser, which stores whole lines, needs an atlas this large, on a very large screen.
const MAX_ATLAS_SIDE: u32 = 4096;

pub struct Renderer {
    pipeline: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    /// The textures are indexed by pattern, and each is made when it is first drawn.
    patterns: [Option<TextureId>; 5],
    glyphs: TextureId,
    atlas: Atlas,
    mesh: Mesh,
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
    let source = ShaderSource::Glsl {
        vertex: include_str!("rounded_rect.vert"),
        fragment: include_str!("rounded_rect.frag"),
    };
    let uniforms = vec![UniformDesc::new("screen", UniformType::Float2)];
    let meta =
        ShaderMeta { images: vec!["pattern".into()], uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(source, meta)?;
    let attributes = [
        VertexAttribute::new("place", VertexFormat::Float4),
        VertexAttribute::new("local", VertexFormat::Float4),
        VertexAttribute::new("edge", VertexFormat::Float3),
        VertexAttribute::new("shade", VertexFormat::Byte4),
        VertexAttribute::new("light", VertexFormat::Byte4),
    ];
    let over = |source| {
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        Some(BlendState::new(Equation::Add, source, rest))
    };
    let params = PipelineParams {
        color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
        // The window must stay opaque, or what lies behind it shows through soft edges.
        alpha_blend: over(BlendFactor::One),
        ..PipelineParams::default()
    };
    Ok(gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}

/// Every texture is sampled alike, since a software driver compiles the shader anew for each way.
fn texture(gl: &mut dyn RenderingBackend, (width, height, pixels): Pixels) -> TextureId {
    let texture = gl.new_texture_from_rgba8(width as u16, height as u16, &pixels);
    gl.texture_generate_mipmaps(texture);
    gl.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Nearest);
    gl.texture_set_wrap(texture, TextureWrap::Repeat, TextureWrap::Repeat);
    texture
}

/// Glyphs are drawn at their own size, so the smaller mipmap levels stay blank.
fn atlas_texture(gl: &mut dyn RenderingBackend, side: u32) -> TextureId {
    let side = side as usize;
    texture(gl, (side, side, vec![0; side * side * 4]))
}

impl Renderer {
    /// The error is the driver's complaint about the shader.
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Renderer, String> {
        let quad = |index: u16| [0, 1, 2, 0, 2, 3].map(|corner| index * 4 + corner);
        let indices: Vec<u16> = (0..MAX_QUADS as u16).flat_map(quad).collect();
        let indices = BufferSource::slice(&indices);
        let vertices = BufferSource::empty::<Vertex>(MAX_QUADS * 4);
        Ok(Renderer {
            pipeline: pipeline(gl).map_err(|error| error.to_string())?,
            vertices: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices),
            indices: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            patterns: [None; 5],
            glyphs: atlas_texture(gl, FIRST_ATLAS_SIDE),
            atlas: Atlas::new(FIRST_ATLAS_SIDE),
            mesh: Mesh::default(),
        })
    }

    /// Draws what [`Renderer::build_mesh`] was last given, on a screen of `size` pixels.
    pub fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        background: Color,
        scale: f32,
        size: Vec2,
    ) {
        self.draw_into(gl, None, background, scale, size);
    }

    /// As [`Renderer::draw`], but off the screen. Returns RGBA pixels, row by row from the top.
    pub fn photograph(
        &mut self,
        gl: &mut dyn RenderingBackend,
        background: Color,
        scale: f32,
        size: Vec2,
    ) -> Vec<u8> {
        let (width, height) = (size.x as u32, size.y as u32);
        let film =
            gl.new_render_texture(TextureParams { width, height, ..TextureParams::default() });
        let pass = gl.new_render_pass(film, None);
        self.draw_into(gl, Some(pass), background, scale, size);
        let mut upturned = vec![0; (4 * width * height) as usize];
        gl.texture_read_pixels(film, &mut upturned);
        gl.delete_render_pass(pass);
        upturned.chunks(4 * width as usize).rev().collect::<Vec<_>>().concat()
    }

    fn draw_into(
        &mut self,
        gl: &mut dyn RenderingBackend,
        pass: Option<RenderPass>,
        background: Color,
        scale: f32,
        size: Vec2,
    ) {
        for (glyph, patch) in self.atlas.unpainted.drain(..) {
            glyph.paint(gl, self.glyphs, &patch);
        }
        for pattern in self.mesh.batches.iter().filter_map(|batch| batch.pattern) {
            self.patterns[pattern as usize]
                .get_or_insert_with(|| texture(gl, textures::draw(pattern)));
        }
        gl.buffer_update(self.vertices, BufferSource::slice(&self.mesh.vertices));
        gl.begin_pass(pass, PassAction::clear_color(background.r, background.g, background.b, 1.0));
        gl.apply_pipeline(&self.pipeline);
        gl.apply_uniforms(UniformsSource::table(&size.to_array()));
        for batch in &self.mesh.batches {
            let (corner, extent) = batch
                .clip
                .map_or((Vec2::ZERO, size), |clip| (clip.point() * scale, clip.size() * scale));
            let bottom = size.y - corner.y - extent.y;
            let [x, y, width, height] =
                [corner.x, bottom, extent.x, extent.y].map(|n| n.round() as i32);
            gl.apply_scissor_rect(x, y, width.max(0), height.max(0));
            let texture = batch
                .pattern
                .and_then(|pattern| self.patterns[pattern as usize])
                .unwrap_or(self.glyphs);
            gl.apply_bindings_from_slice(&[self.vertices], self.indices, &[texture]);
            gl.draw(batch.quads.start as i32 * 6, batch.quads.len() as i32 * 6, 1);
        }
        // Reset the scissor, since it would also limit the clearing of the next frame.
        gl.apply_scissor_rect(0, 0, size.x as i32, size.y as i32);
        gl.end_render_pass();
    }

    /// Prepares `shapes` at `scale` pixels to the dp.
    ///
    /// A full atlas is first emptied of glyphs no longer shown, and only then enlarged.
    pub fn build_mesh(&mut self, gl: &mut dyn RenderingBackend, shapes: &[Shape], scale: f32) {
        let mut side = self.atlas.side;
        while self.mesh.build(shapes, scale, &mut self.atlas).is_err() && side <= MAX_ATLAS_SIDE {
            if side != self.atlas.side {
                gl.delete_texture(self.glyphs);
                self.glyphs = atlas_texture(gl, side);
            }
            self.atlas = Atlas::new(side);
            side *= 2;
        }
    }
}

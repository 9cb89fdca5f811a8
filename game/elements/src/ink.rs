//! The materials that widgets draw with.

use fyrox::material::shader::{Shader, ShaderResource};
use fyrox::material::{Material, MaterialResource};
use std::sync::LazyLock;

pub(crate) static PLAIN: LazyLock<MaterialResource> = LazyLock::new(|| material("1.0"));
pub(crate) static PICTURE: LazyLock<MaterialResource> =
    LazyLock::new(|| material("texture(fyrox_widgetTexture, texCoord)"));
pub(crate) static GLYPHS: LazyLock<MaterialResource> =
    LazyLock::new(|| material("vec4(vec3(1.0), texture(fyrox_widgetTexture, texCoord).r)"));

/// `texel` is the GLSL expression by which the vertex colour is multiplied.
fn material(texel: &str) -> MaterialResource {
    let source = include_str!("flat.shader").replace("TEXEL", texel);
    let shader = Shader::from_string(&source).expect("a built-in shader parses");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
}

//! The two shaders, each made for the number of pages that an atlas has. Software GL pays for every texture that a
//! shader names.

use crate::atlas::MAX_PAGES;
use fyrox::material::shader::{Shader, ShaderResource};
use fyrox::material::Material;
use fyrox::resource::texture::TextureResource;
use std::sync::OnceLock;

pub(super) struct PagedShader {
    template: &'static str,
    /// Shared by all raids, so that each is compiled once.
    by_page_count: [OnceLock<ShaderResource>; MAX_PAGES + 1],
}

pub(super) static WORLD: PagedShader = PagedShader::new(include_str!("world.shader"));
pub(super) static STILL: PagedShader = PagedShader::new(include_str!("still.shader"));

impl PagedShader {
    const fn new(template: &'static str) -> Self {
        Self {
            template,
            by_page_count: [const { OnceLock::new() }; MAX_PAGES + 1],
        }
    }

    /// A material with `pages` bound. An atlas has at least one.
    pub fn material(&self, pages: &[TextureResource]) -> Material {
        let shader = self.by_page_count[pages.len()].get_or_init(|| self.build(pages.len()));
        let mut material = Material::from_shader(shader.clone());
        for (index, page) in pages.iter().enumerate() {
            material.bind(format!("page{index}").as_str(), page.clone());
        }
        material
    }

    fn build(&self, pages: usize) -> ShaderResource {
        // Binding 0 is the light map's.
        let resource = |page| {
            let kind = "Texture(kind: Sampler2D, fallback: White)";
            format!(
                "(name: \"page{page}\", kind: {kind}, binding: {}),",
                page + 1
            )
        };
        let branch = |page| format!("if (page == {page}) return textureLod(page{page}, uv, 0.0);");
        let lookup =
            String::from_iter((1..pages).map(branch)) + "return textureLod(page0, uv, 0.0);";
        let text = (self.template)
            .replace(
                "$PAGE_RESOURCES",
                &String::from_iter((0..pages).map(resource)),
            )
            .replace("$PAGE_LOOKUP", &lookup);
        ShaderResource::new_embedded(Shader::from_string(&text).expect("a built-in shader parses"))
    }
}

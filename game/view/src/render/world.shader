// Draws a raid: a sprite from the atlas, times the light on the ground where it stands.
// `shaders.rs` fills in the words that begin with a dollar sign.
(
    name: "World",
    resources: [
        $PAGE_RESOURCES
        (name: "lightMap", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                // Each is a corner in world pixels, then one over the size.
                (name: "viewArea", kind: Vector4()),
                (name: "lightArea", kind: Vector4()),
                // The fog's colour, then its opacity over unexplored areas.
                (name: "fog", kind: Vector4()),
                // The grade: what is added to black, and what multiplies white.
                (name: "lift", kind: Vector4()),
                (name: "gain", kind: Vector4()),
            ]),
            binding: 0,
        ),
    ],
    disabled_passes: ["GBuffer", "Forward", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "World",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: One,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: One,
                        alpha_dfactor: OneMinusSrcAlpha,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 place;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexTint;
                layout(location = 3) in vec4 vertexStyle;

                out vec4 uvs;
                out vec4 tint;
                flat out int page;
                flat out vec4 style;

                void main() {
                    vec2 onScreen = (place.xy - properties.viewArea.xy) * properties.viewArea.zw;
                    gl_Position = vec4(onScreen.x * 2.0 - 1.0, 1.0 - onScreen.y * 2.0, 0.0, 1.0);
                    page = int(vertexUv.x);
                    uvs = vec4(fract(vertexUv), (place.xz - properties.lightArea.xy) * properties.lightArea.zw);
                    tint = vertexTint;
                    style = vertexStyle;
                }
            "#,
            fragment_shader: r#"
                in vec4 uvs;
                in vec4 tint;
                flat in int page;
                // Blend factors: lit, added, whitened, fogged.
                flat in vec4 style;

                out vec4 colour;

                vec4 atlas(vec2 uv) {
                    $PAGE_LOOKUP
                }

                void main() {
                    vec4 texel = atlas(uvs.xy);
                    // The map stores half the light, so that light can exceed 1. Alpha is how well it is explored.
                    vec4 light = texture(lightMap, uvs.zw);
                    // Unexplored areas are drawn as rock, and fog washes that rock out.
                    float mist = properties.fog.a * (1.0 - light.a) * style.x * (1.0 - style.w);
                    vec3 paint = mix(texel.rgb * tint.rgb, properties.fog.rgb, mist);
                    vec3 shade = paint * mix(vec3(1.0), 2.0 * light.rgb, style.x);
                    shade = mix(shade, shade * properties.gain.rgb + (1.0 - shade) * properties.lift.rgb, style.x);
                    float alpha = texel.a * tint.a * mix(1.0, light.a, style.w);
                    colour = vec4(mix(shade, vec3(1.0), style.z) * alpha, alpha * (1.0 - style.y));
                }
            "#,
        ),
    ],
)

// Draws a fully lit picture in the engine's own forward pass, as the editor's scene view needs.
// `shaders.rs` fills in the words that begin with a dollar sign.
(
    name: "Still",
    resources: [
        $PAGE_RESOURCES
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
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

                out vec2 uv;
                out vec4 tint;
                flat out int page;

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(place, 1.0);
                    page = int(vertexUv.x);
                    uv = fract(vertexUv);
                    tint = vertexTint;
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                flat in int page;

                out vec4 colour;

                vec4 atlas(vec2 uv) {
                    $PAGE_LOOKUP
                }

                // The luminance that the engine's ACES tone mapping turns into y.
                float beforeToneMapping(float y) {
                    float a = 2.51 - 2.43 * y;
                    float b = 0.03 - 0.59 * y;
                    return (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
                }

                void main() {
                    vec4 texel = S_SRGBToLinear(atlas(uv) * tint);
                    float y = clamp(S_Luminance(texel.rgb), 0.0001, 0.8);
                    colour = vec4(texel.rgb * beforeToneMapping(y) / y * texel.a, texel.a);
                }
            "#,
        ),
    ],
)

//! Compiles the renderer's and the game's own shaders for wgpu, which has no combined samplers and no input
//! attachments, and whose clip space has Y up. The sums in them are left as they are.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Each folder of GLSL, and where in the build folder its copy goes.
const SOURCES: [(&str, &str); 3] = [
    ("../../vulkan/renderer/shaders", ""),
    ("../../vulkan/renderer/shaders/sockeye", "sockeye"),
    ("../../content/art/shaders", ""),
];
/// Where the renderer binds a material's parameters, and where `bindings.rs` does.
const PARAMETERS: [&str; 2] = ["set = 1, binding = 0, std140", "set = 0, binding = 9, std140"];
/// Each image's set, binding and sampler, as `peer-wgpu`'s `bindings.rs` has them.
const IMAGES: [(&str, u32, u32, &str); 7] = [
    ("glyphs", 0, 4, "smoothSampler"),
    ("noise", 0, 5, "tilingSampler"),
    ("foamPattern", 0, 6, "tilingSampler"),
    ("earth", 0, 7, "crispSampler"),
    ("postcards", 0, 8, "smoothSampler"),
    ("scene", 1, 0, "crispSampler"),
    ("sceneDepth", 1, 0, "crispSampler"),
];
const SAMPLERS: &str = "#ifndef SAMPLERS\n#define SAMPLERS\n\
    layout(set = 0, binding = 1) uniform mediump sampler crispSampler;\n\
    layout(set = 0, binding = 2) uniform mediump sampler smoothSampler;\n\
    layout(set = 0, binding = 3) uniform mediump sampler tilingSampler;\n\
    #define subpassLoad(image) texelFetch(image, ivec2(gl_FragCoord.xy), 0)\n#endif\n";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut shaders = Vec::new();
    for (source, copy) in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        let copy = out.join(copy);
        fs::create_dir_all(&copy)?;
        for entry in fs::read_dir(source)? {
            let path = entry?.path();
            let (Some(name), Some(kind)) = (path.file_name(), path.extension()) else { continue };
            let mut text: String = fs::read_to_string(&path)?.lines().map(rebound).collect();
            if kind == "vert" {
                text = text.replace("void main()", "void yDown()")
                    + "void main() { yDown(); gl_Position.y = -gl_Position.y; }\n";
            }
            fs::write(copy.join(name), text)?;
            shaders.extend((kind != "glsl").then(|| copy.join(name)));
        }
    }
    shaders.iter().try_for_each(|shader| compile(shader, &out))
}

/// The line, or if it declares an image, the same image with a sampler apart from it.
fn rebound(line: &str) -> String {
    let declares = |name| {
        (line.contains("binding =") || line.starts_with("TEXTURE("))
            && line.strip_suffix(';').is_some_and(|l| l.ends_with(name))
    };
    let Some((name, set, binding, sampler)) = IMAGES.into_iter().find(|image| declares(image.0))
    else {
        return line.replace(PARAMETERS[0], PARAMETERS[1]) + "\n";
    };
    let precision = if line.contains("highp") { "highp" } else { "mediump" };
    format!(
        "{SAMPLERS}layout(set = {set}, binding = {binding}) uniform {precision} texture2D {name}Image;\n\
        #define {name} sampler2D({name}Image, {sampler})\n"
    )
}

fn compile(shader: &Path, includes: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let status = Command::new("glslc")
        .args(["-O", "--target-env=vulkan1.0", "-I"])
        .arg(includes)
        .arg(shader)
        .arg("-o")
        .arg(shader.with_added_extension("spv"))
        .status()
        .map_err(|error| format!("cannot run glslc; install the package of that name: {error}"))?;
    Ok(status.success().then_some(()).ok_or(format!("glslc refused {}", shader.display()))?)
}

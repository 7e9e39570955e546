//! Writes the JavaScript glue for the compiled engine: `glue ENGINE.wasm FOLDER`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, engine, folder] = &arguments[..] else { return Err("usage: glue WASM FOLDER".into()) };
    // From `file://`, a browser runs a classic worker and refuses a module.
    let mut glue = wasm_bindgen_cli_support::Bindgen::new();
    Ok(glue
        .input_path(engine)
        .out_name("engine")
        .remove_name_section(true)
        .no_modules(true)?
        .generate(folder)?)
}

//! Who made what.

use sockeye_ui::Sheet;

use crate::request::Ui;

pub(super) fn show<A>(ui: &mut Ui<A>) {
    Sheet::show(ui, "Credits", "", |sheet| {
        sheet.entry("Game, engine, art and music", "The Sockeye project");
        sheet.entry("Licence", "MIT or Apache-2.0");
        sheet.entry("The Earth", "NASA's Blue Marble");
        sheet.entry("Headings", "Libre Baskerville, under the SIL OFL");
        sheet.entry("All other text", "Jost, under the SIL OFL");
        sheet.entry("Built with", "Rust, Vulkan and open libraries");
        sheet.entry("Sources of the facts", "docs/facts.md, in the source code");
        sheet.entry("Version", env!("CARGO_PKG_VERSION"));
    });
}

//! Reads a crate's modules, and the paths that each of them names.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemUse, UseTree};

/// A path from the crate's root.
pub type ItemPath = Vec<String>;
/// Every module of a crate but its unit tests.
pub type Modules = BTreeMap<ItemPath, Module>;

#[derive(Default)]
pub struct Module {
    /// What it imports or spells out, as written.
    pub paths: Vec<ItemPath>,
    /// The names that it imports, with their paths as written.
    pub imports: BTreeMap<String, ItemPath>,
}

/// The crate whose root is the file at `root`.
pub fn read(root: &Path) -> Result<Modules> {
    let mut modules = Modules::new();
    add(&mut modules, Vec::new(), &items_of(root)?, &root.with_file_name(""))?;
    Ok(modules)
}

fn items_of(file: &Path) -> Result<Vec<Item>> {
    let name = || file.display().to_string();
    Ok(syn::parse_file(&fs::read_to_string(file).with_context(name)?).with_context(name)?.items)
}

fn add(modules: &mut Modules, path: ItemPath, items: &[Item], folder: &Path) -> Result<()> {
    let mut module = Module::default();
    for item in items {
        let Item::Mod(child) = item else {
            module.visit_item(item);
            continue;
        };
        if child.attrs.iter().any(is_for_tests_or_borrowed) {
            continue;
        }
        let name = child.ident.to_string();
        let folder = folder.join(&name);
        let path = [path.as_slice(), &[name]].concat();
        let file = Some(folder.with_extension("rs")).filter(|file| file.is_file());
        match &child.content {
            Some((_, items)) => add(modules, path, items, &folder)?,
            None => {
                add(modules, path, &items_of(&file.unwrap_or(folder.join("mod.rs")))?, &folder)?
            }
        }
    }
    modules.insert(path, module);
    Ok(())
}

/// Whether it is `#[cfg(test)]`, or the `#[path]` of a file that belongs to another crate.
fn is_for_tests_or_borrowed(attribute: &Attribute) -> bool {
    let is_test = attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test");
    attribute.path().is_ident("path") || attribute.path().is_ident("cfg") && is_test
}

impl Module {
    fn import(&mut self, mut path: ItemPath, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.imports.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    // `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

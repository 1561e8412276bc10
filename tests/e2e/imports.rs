//! Who imports whom inside a crate, read from its source. A method call names no path, so it is not seen.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use syn::buffer::{Cursor, TokenBuffer};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// A path, cut at each `::`.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    uses: Vec<Use>,
    /// Paths written anywhere but in a `use`.
    mentions: BTreeSet<Names>,
}

struct Use {
    /// `*` for a glob.
    name: String,
    path: Names,
    exported: bool,
}

enum Target {
    Module(Names),
    ItemOf(Names),
    Foreign,
}

pub struct Import {
    pub from: Names,
    /// The module that defines the thing, whatever passes it on.
    pub to: Names,
    /// The file, and the path as it is written there.
    pub shown: String,
}

#[derive(Default)]
pub struct Crate {
    modules: BTreeMap<Names, Module>,
}

impl Crate {
    pub fn read(src: &Path) -> Self {
        let root = ["lib.rs", "main.rs"].map(|name| src.join(name)).into_iter().find(|file| file.exists()).unwrap();
        let mut read = Self::default();
        read.add(&[], &root, src, &items_in(&root));
        read
    }

    fn add(&mut self, at: &[String], file: &Path, folder: &Path, items: &[Item]) {
        self.modules.entry(at.into()).or_default().file = file.into();
        for item in items {
            match item {
                Item::Mod(child) if is_for_tests(&child.attrs) => {}
                Item::Mod(child) => {
                    let name = child.ident.to_string();
                    let (at, folder) = (joined(at, &name), folder.join(&name));
                    if let Some((_, items)) = &child.content {
                        self.add(&at, file, &folder, items);
                        continue;
                    }
                    let usual = [folder.with_extension("rs"), folder.join("mod.rs")].into_iter().find(|it| it.exists());
                    let file = chosen_file(&child.attrs).map(|path| file.with_file_name(path)).or(usual);
                    let file = file.unwrap_or_else(|| panic!("{} has no file", folder.display()));
                    self.add(&at, &file, &folder, &items_in(&file));
                }
                _ => {
                    let module = self.modules.get_mut(at).unwrap();
                    module.defined.extend(name_of(item));
                    module.visit_item(item);
                }
            }
            if let (Item::Macro(definition), Some(name), [_, ..]) = (item, name_of(item), at)
                && definition.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"))
            {
                let export = Use { path: joined(at, &name), name, exported: true };
                self.modules.entry(Vec::new()).or_default().uses.push(export);
            }
        }
    }

    /// Every path that is written, with its file.
    pub fn paths(&self) -> impl Iterator<Item = (&Path, &Names)> {
        self.modules.values().flat_map(|module| {
            module.uses.iter().map(|it| &it.path).chain(&module.mentions).map(|path| (module.file.as_path(), path))
        })
    }

    pub fn imports(&self) -> Vec<Import> {
        let mut imports = Vec::new();
        for (from, module) in &self.modules {
            let uses = module.uses.iter().filter_map(|it| match self.resolve(from, &it.path, 0)? {
                // Passing on a child's item is no use of it, and neither is naming a folder that one is in.
                Target::Module(to) | Target::ItemOf(to) if it.exported && to.starts_with(from) => None,
                Target::Module(to) if from.starts_with(&to) => None,
                Target::Module(to) | Target::ItemOf(to) => Some((to, &it.path)),
                Target::Foreign => None,
            });
            let mentions = module.mentions.iter().filter_map(|path| match self.resolve(from, path, 0)? {
                Target::ItemOf(to) => Some((to, path)),
                _ => None,
            });
            // One path for each module is enough to show, and a `use` comes first.
            let mut seen = BTreeSet::from([from.clone()]);
            imports.extend(uses.chain(mentions).filter(|(to, _)| seen.insert(to.clone())).map(|(to, path)| Import {
                from: from.clone(),
                to,
                shown: format!("{}: {}", module.file.display(), path.join("::")),
            }));
        }
        imports
    }

    fn resolve(&self, from: &[String], path: &[String], depth: usize) -> Option<Target> {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ => match self.find(&at, name, index + 1 == path.len(), depth) {
                    Some(Target::Module(inner)) => at = inner,
                    // A macro may have defined it.
                    None if index > 0 => return Some(Target::ItemOf(at)),
                    other => return other,
                },
            }
        }
        Some(Target::Module(at))
    }

    /// A function can share its name with a module, and is what the end of a path means.
    fn find(&self, at: &[String], name: &str, is_last: bool, depth: usize) -> Option<Target> {
        // Imports can lead in a circle.
        let module = self.modules.get(at).filter(|_| depth < 8)?;
        let child = || Some(joined(at, name)).filter(|child| self.modules.contains_key(child)).map(Target::Module);
        let defined = || module.defined.contains(name).then(|| Target::ItemOf(at.into()));
        let targets = |name| {
            let uses = module.uses.iter().filter(move |it| it.name == name);
            uses.map(move |it| self.resolve(at, &it.path, depth + 1).unwrap_or(Target::Foreign))
        };
        let imported = || targets(name).next();
        let by_glob = || {
            targets("*").find_map(|target| match target {
                Target::Module(other) => self.find(&other, name, is_last, depth + 1),
                _ => None,
            })
        };
        match is_last {
            true => defined().or_else(imported).or_else(child).or_else(by_glob),
            false => child().or_else(imported).or_else(defined).or_else(by_glob),
        }
    }

    /// The shortest cycle through each import that lies on one. In each folder, the parts are its children, each with
    /// all that is below it, and the folder's own file.
    pub fn cycles(&self) -> Vec<String> {
        let mut graph = Graph::new();
        for Import { from, to, shown } in self.imports() {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let part = |path: &Names| match path.get(..=shared) {
                Some(child) => child.join("::"),
                None => format!("{} (its own file)", if shared == 0 { "crate".into() } else { path.join("::") }),
            };
            graph.entry(part(&from)).or_default().entry(part(&to)).or_default().push(shown);
        }
        let steps = graph.iter().flat_map(|(from, next)| next.keys().map(move |to| (from, to)));
        let mut cycles: Vec<Vec<&String>> = steps.filter_map(|(from, to)| shortest_way(&graph, to, from)).collect();
        for cycle in &mut cycles {
            let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap();
            cycle.rotate_left(first);
        }
        cycles.sort_by_key(|cycle| (cycle.len(), cycle.clone()));
        cycles.dedup();
        cycles.iter().map(|cycle| describe(&graph, cycle)).collect()
    }
}

/// From a part, to a part, by these imports.
type Graph = BTreeMap<String, BTreeMap<String, Vec<String>>>;

fn shortest_way<'a>(graph: &'a Graph, from: &'a String, to: &String) -> Option<Vec<&'a String>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![from]]), BTreeSet::from([from]));
    while let Some(way) = ways.pop_front() {
        let end = way[way.len() - 1];
        if end == to {
            return Some(way);
        }
        let next = graph.get(end).into_iter().flat_map(BTreeMap::keys).filter(|next| seen.insert(next));
        ways.extend(next.map(|next| [&way[..], &[next]].concat()));
    }
    None
}

fn describe(graph: &Graph, cycle: &[&String]) -> String {
    let round: Vec<&str> = cycle.iter().chain(&cycle[..1]).map(|part| part.as_str()).collect();
    let imports = round.windows(2).flat_map(|step| graph[step[0]][step[1]].iter().take(3));
    imports.fold(round.join(" -> "), |text, import| format!("{text}\n    {import}"))
}

impl Module {
    fn note_use(&mut self, before: &[String], tree: &UseTree, exported: bool) {
        let full = |name: &syn::Ident| if name == "self" { before.into() } else { joined(before, &name.to_string()) };
        let (name, path) = match tree {
            UseTree::Path(inner) => {
                return self.note_use(&joined(before, &inner.ident.to_string()), &inner.tree, exported);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.note_use(before, tree, exported)),
            UseTree::Name(it) => (full(&it.ident).pop().unwrap(), full(&it.ident)),
            UseTree::Rename(it) => (it.rename.to_string(), full(&it.ident)),
            UseTree::Glob(_) => ("*".into(), before.into()),
        };
        self.uses.push(Use { name, path, exported });
    }

    /// The arguments of macros and attributes are only tokens, so paths are picked out of them.
    fn note_tokens(&mut self, mut cursor: Cursor) {
        while let Some((_, next)) = cursor.token_tree() {
            if let Some((inside, ..)) = cursor.any_group() {
                self.note_tokens(inside);
            }
            let (mut path, mut rest) = (Names::new(), Some(cursor));
            cursor = next;
            while let Some((name, after)) = rest.and_then(Cursor::ident) {
                path.push(name.to_string());
                (cursor, rest) = (after, past_colon(after).and_then(past_colon));
            }
            // A lone lower-case word is more likely a variable or a field.
            if path.len() > 1 || path.iter().any(|name| name.starts_with(char::is_uppercase)) {
                self.mentions.insert(path);
            }
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(it) if !is_for_tests(&it.attrs) => {
                self.note_use(&[], &it.tree, !matches!(it.vis, Visibility::Inherited))
            }
            Item::Use(_) => {}
            Item::Fn(syn::ItemFn { attrs, .. }) | Item::Impl(syn::ItemImpl { attrs, .. }) if is_for_tests(attrs) => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(TokenBuffer::new2(call.tokens.clone()).begin());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if let syn::Meta::List(list) = &attribute.meta {
            self.visit_path(&list.path);
            self.note_tokens(TokenBuffer::new2(list.tokens.clone()).begin());
        }
    }

    /// The path in `pub(in …)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn past_colon(cursor: Cursor) -> Option<Cursor> {
    cursor.punct().filter(|(sign, _)| sign.as_char() == ':').map(|(_, rest)| rest)
}

fn joined(path: &[String], name: &str) -> Names {
    [path, &[name.into()]].concat()
}

fn items_in(file: &Path) -> Vec<Item> {
    let source = std::fs::read_to_string(file).unwrap();
    syn::parse_file(&source).unwrap_or_else(|error| panic!("{}: {error}", file.display())).items
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn chosen_file(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}

//! Reads which paths each source file names, and finds the files that those lead to.

use std::collections::BTreeMap;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Such as `["engine", "game", "Game"]`.
pub(crate) type Segments = Vec<String>;

/// One path in the source.
pub(crate) struct Mention {
    /// The module of the file that has it.
    pub(crate) file: Segments,
    /// The same, with the names of any `mod` blocks around it.
    pub(crate) scope: Segments,
    /// As it is written.
    pub(crate) path: Segments,
    /// The name that it gets, if it is in a `use`.
    pub(crate) imported_as: Option<String>,
}

#[derive(Default)]
pub(crate) struct SourceTree {
    /// The name of each module's file.
    pub(crate) files: BTreeMap<Segments, String>,
    pub(crate) mentions: Vec<Mention>,
}

impl SourceTree {
    pub(crate) fn read(folder: &Path) -> Self {
        let mut tree = Self::default();
        for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
            if entry.path().extension() == Some("rs".as_ref()) {
                let name = entry.path().strip_prefix(folder).expect("it was found there");
                let source = std::fs::read_to_string(entry.path()).expect("a source file");
                tree.add(&name.to_string_lossy(), &source);
            }
        }
        tree
    }

    pub(crate) fn add(&mut self, name: &str, source: &str) {
        let module = name.trim_end_matches(".rs").trim_end_matches("/mod");
        let module: Segments = module.split('/').map(String::from).collect();
        self.scan(source.parse().expect("Rust"), &module, &module);
        self.files.insert(module, name.to_owned());
    }

    /// The path from the crate's root. `None` for another crate's item, or a local name.
    pub(crate) fn absolute(&self, mention: &Mention) -> Option<Segments> {
        let Mention { scope, path, .. } = mention;
        let supers = path.iter().take_while(|segment| *segment == "super").count();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            "self" => Some([scope, &path[1..]].concat()),
            "super" => Some([&scope[..scope.len() - supers], &path[supers..]].concat()),
            _ if self.files.contains_key(&[scope, &path[..1]].concat()) => {
                Some([&scope[..], path].concat())
            }
            _ => None,
        }
    }

    /// The module of the file that defines what is mentioned, past any re-exports.
    pub(crate) fn definition(&self, mention: &Mention) -> Option<Segments> {
        let path = self.absolute(mention)?;
        let length = (1..=path.len()).rfind(|&length| self.files.contains_key(&path[..length]))?;
        let (module, item) = (&path[..length], path.get(length));
        let re_export = self.mentions.iter().find(|other| {
            item.is_some() && other.imported_as.as_ref() == item && other.scope == module
        });
        match re_export {
            Some(re_export) => self.definition(re_export),
            None => Some(module.to_vec()),
        }
    }

    fn scan(&mut self, code: TokenStream, file: &Segments, scope: &Segments) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (
                    TokenTree::Ident(word),
                    [TokenTree::Ident(name), TokenTree::Group(body), after @ ..],
                ) if word == "mod" => {
                    self.scan(
                        body.stream(),
                        file,
                        &[scope.clone(), vec![name.to_string()]].concat(),
                    );
                    after
                }
                (TokenTree::Ident(word), _) => {
                    let is_use = word == "use";
                    let mut paths = Vec::new();
                    let unread = read_paths(if is_use { after } else { rest }, &[], &mut paths);
                    for (path, name) in paths {
                        // A word alone is a variable or a keyword.
                        if is_use || path.len() > 1 {
                            let (file, scope) = (file.clone(), scope.clone());
                            let imported_as = is_use.then_some(name);
                            self.mentions.push(Mention { file, scope, path, imported_as });
                        }
                    }
                    unread
                }
                (TokenTree::Group(group), _) => {
                    self.scan(group.stream(), file, scope);
                    after
                }
                _ => after,
            };
        }
    }
}

/// Reads `a::b` or `a::{b, c as d}` into `paths`, each with its last name. Returns what follows.
fn read_paths<'a>(
    tokens: &'a [TokenTree],
    prefix: &[String],
    paths: &mut Vec<(Segments, String)>,
) -> &'a [TokenTree] {
    match tokens {
        [TokenTree::Group(list), rest @ ..] if list.delimiter() == Delimiter::Brace => {
            let items: Vec<TokenTree> = list.stream().into_iter().collect();
            for item in items.split(|token| is(token, ",")).filter(|item| !item.is_empty()) {
                read_paths(item, prefix, paths);
            }
            rest
        }
        [TokenTree::Ident(word), rest @ ..] => {
            let mut path = prefix.to_vec();
            if word != "self" || prefix.is_empty() {
                path.push(word.to_string());
            }
            match rest {
                [one, two, rest @ ..] if is(one, ":") && is(two, ":") => {
                    read_paths(rest, &path, paths)
                }
                [word, TokenTree::Ident(name), ..] if is(word, "as") => {
                    paths.push((path, name.to_string()));
                    rest
                }
                _ => read_end(&path, rest, paths),
            }
        }
        _ => read_end(prefix, tokens, paths),
    }
}

fn read_end<'a>(
    path: &[String],
    rest: &'a [TokenTree],
    paths: &mut Vec<(Segments, String)>,
) -> &'a [TokenTree] {
    paths.extend(path.last().map(|name| (path.to_vec(), name.clone())));
    rest
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

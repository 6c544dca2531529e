//! `!llvm.module.flags`. A module holds none: each is written into the symbols that it is about,
//! and the printer gathers them again.

use super::attrs::add_request;
use super::refused::refuse;
use super::{Kind, Parser, Result, known};
use crate::name::Quoted;
use crate::{Linkage, Module, OrderedSet, Request, Span, Visibility, is_listed};

/// What the flags of a module say.
#[derive(Default)]
pub(super) struct ModuleFlags {
    requests: Vec<(Request, Span)>,
    allows_interposition: bool,
    is_position_independent: bool,
    is_executable: bool,
}

impl Parser<'_> {
    /// `!{!0, !1}`. A node that is never defined, as in IR pasted from an article, says nothing.
    pub(super) fn module_flags(&mut self, flags: &mut ModuleFlags) -> Result<()> {
        self.expect("!")?;
        self.expect("{")?;
        let names = self.list("}", |parser| parser.expect_kind(Kind::Metadata, "a flag"))?;
        for name in OrderedSet::from_iter(names.iter().map(|name| name.text)) {
            if let Some(first) = self.index.node_start(name) {
                self.detour(first, |parser| parser.module_flag(flags))?;
            }
        }
        Ok(())
    }

    /// `i32 1, !"name", i32 4`
    fn module_flag(&mut self, flags: &mut ModuleFlags) -> Result<()> {
        self.expect("i32")?;
        let merging: u32 = self.count("the way to merge a module flag")?;
        self.expect(",")?;
        self.eat("metadata");
        self.expect("!")?;
        let (span, name) = (self.token.span, self.string()?);
        self.expect(",")?;
        self.eat("metadata");

        let (first, second) = (self.token, self.peek());
        let is_plain = matches!(first.text, "!" | "i1" | "i32" | "i64") && second.text != "{";
        let value = second.text.trim_matches('"');
        match name.as_str() {
            _ if first.text != "!" && matches!(value, "0" | "false") => {}
            "SemanticInterposition" => flags.allows_interposition = true,
            "PIC Level" => flags.is_position_independent = true,
            "PIE Level" => flags.is_executable = true,
            _ if is_listed(&name, value, known::FLAG_HINTS) => {}
            _ if is_plain => {
                let (quoted, text) = (Quoted(name.as_bytes()), first.span.to(second.span));
                let spelling =
                    format!("!{{i32 {merging}, !{quoted}, {}}}", &self.text[text.range()]);
                add_request(&mut flags.requests, Request::new(&name, value, spelling), span)?;
            }
            _ => {
                let what = format!("the module flag `{}`", name.escape_debug());
                return Err(refuse(span, &what, "remove the option that asks for it"));
            }
        }
        Ok(())
    }
}

impl ModuleFlags {
    pub fn apply(&self, module: &mut Module) {
        for f in module.functions.values_mut().filter(|f| !f.is_declaration()) {
            f.requests.extend(self.requests.iter().map(|&(request, _)| request));
        }
        if self.is_position_independent && !self.is_executable {
            module.mark_as_library();
        }
        for linking in module.definition_linkings().filter(|_| self.allows_interposition) {
            if linking.linkage == Linkage::External
                && linking.visibility == Visibility::Default
                && !linking.dso_local
            {
                (linking.linkage, linking.is_interposable) = (Linkage::Weak, true);
            }
        }
    }
}

//! What stands at the top level of a file.

use rustc_hash::FxHashSet;

use super::attrs::WrittenAttrs;
use super::body::UnreadBody;
use super::calls::intrinsic_name;
use super::layout::DataLayout;
use super::lexer::token_at;
use super::module_flags::ModuleFlags;
use super::refused::refuse;
use super::tokens::{name_of, never_closed};
use super::{Kind, Parser, Result, error, known};
use crate::builtin::names_an_operation;
use crate::verify::RESERVED_NAME;
use crate::{
    Alias, Const, Function, Global, Linkage, Linking, Module, Name, Signature, Slot, Span, Symbol,
    Type, UnnamedAddr, Visibility,
};

impl Parser<'_> {
    /// Reads all of them into `module`, with every function as a declaration.
    pub(super) fn items(
        &mut self,
        module: &mut Module,
        bodies: &mut Vec<UnreadBody>,
        flags: &mut ModuleFlags,
    ) -> Result<()> {
        let mut type_names = FxHashSet::default();
        loop {
            match (self.token.kind, self.token.text) {
                (Kind::End, _) => return Ok(()),
                (Kind::Word, "define" | "declare") => self.function(module, bodies)?,
                (Kind::Global, _) => self.global(module)?,
                (Kind::Local, name) if !type_names.insert(name_of(self.token)?) => {
                    return Err(error(
                        self.token.span,
                        format!("the type `{name}` is defined twice"),
                    ));
                }
                (Kind::Local, _) => self.type_definition()?,
                (Kind::Metadata, "!llvm.module.flags") => {
                    self.advance();
                    self.expect("=")?;
                    self.module_flags(flags)?;
                }
                _ => self.other_item(module)?,
            }
        }
    }

    fn other_item(&mut self, module: &mut Module) -> Result<()> {
        if self.eat("source_filename") {
            self.expect("=")?;
            // A path need not be UTF-8, and nothing depends on it.
            let path = self.expect_kind(Kind::String, "a string")?.text;
            let path = super::lexer::unescape(&path[1..path.len() - 1]);
            module.source_filename = Some(String::from_utf8_lossy(&path).into_owned());
        } else if self.eat("target") {
            let is_triple = self.eat("triple");
            if !is_triple && !self.eat("datalayout") {
                return Err(self.expected("`triple` or `datalayout`"));
            }
            self.expect("=")?;
            let text = self.string()?;
            if is_triple {
                // llvmlite writes `unknown-unknown-unknown` when it has been told of no machine.
                module.triple = Some(text).filter(|it| it.split('-').any(|part| part != "unknown"));
            } else {
                DataLayout::parse(&text, self.previous)?;
                module.data_layout = Some(text);
            }
        } else if self.eat("attributes") {
            self.expect_kind(Kind::Hash, "a group such as `#0`")?;
            self.expect("=")?;
            self.attribute_group_body()?;
        } else if self.token.kind == Kind::Comdat {
            self.advance();
            self.expect("=")?;
            self.expect("comdat")?;
            self.expect("any")?;
        } else if self.token.kind == Kind::Metadata {
            self.advance();
            self.expect("=")?;
            self.skip_metadata()?;
        } else if self.eat("^") {
            // A summary for link-time optimization: `^0 = module: (…)`.
            self.expect_kind(Kind::Number, "a number")?;
            self.expect("=")?;
            self.expect_kind(Kind::Label, "the kind of a summary")?;
            self.skip_group()?;
        } else {
            return Err(self.expected("`define`, `declare`, a global variable or a type"));
        }
        Ok(())
    }

    fn global(&mut self, module: &mut Module) -> Result<()> {
        let (name, span) = self.new_symbol(module)?;
        self.expect("=")?;
        let is_declaration = self.at("external") || self.at("extern_weak");
        let mut linking = self.linking()?;
        linking.unnamed_addr = self.eat_keyword(UnnamedAddr::from_keyword);
        if self.eat("alias") {
            module.aliases.insert(name, self.alias(span, linking)?);
            return Ok(());
        }
        let constant = self.eat("constant");
        if !constant && !self.eat("global") {
            return Err(self.expected("`global` or `constant`"));
        }
        let ty = if is_declaration && self.at_opaque_type() {
            self.advance();
            Type::array(0, Type::I8)
        } else {
            self.ty()?
        };
        let init = (!is_declaration).then(|| self.data_constant(ty)).transpose()?;
        let span = Some(span);
        let mut global = Global { ty, init, constant, align: None, section: None, linking, span };
        while self.eat(",") {
            let Global { align, section, linking, .. } = &mut global;
            if !self.eat_placement(name, align, section, linking)?
                && !self.eat_symbol_attachment()?
                && !self.eat_hint(known::VARIABLE_HINTS, &[])?
            {
                return Err(self.expected("`align`, `section` or `comdat`"));
            }
        }
        if is_declaration && self.align_of(ty) < ty.align() {
            global.align.get_or_insert(self.align_of(ty));
        }
        let mut written = WrittenAttrs::default();
        self.written_attrs(&mut written)?;
        take_section(&mut written, &mut global.section, section_attribute(constant, init));
        written.without_requests()?;
        module.globals.insert(name, global);
        Ok(())
    }

    fn alias(&mut self, span: Span, linking: Linking) -> Result<Alias> {
        self.type_or_void()?;
        self.param_types()?;
        self.expect(",")?;
        let start = self.token.span;
        let has_type = !self.at("getelementptr") && !self.at("bitcast");
        let place = if has_type { self.typed_constant()? } else { self.constant(Type::Ptr)? };
        let Const::Address(target, offset) = place else {
            let what = "an alias for anything but a place in a global";
            return Err(refuse(self.since(start), what, "use the value itself"));
        };
        Ok(Alias { target, offset, linking, span: Some(span) })
    }

    fn function(&mut self, module: &mut Module, bodies: &mut Vec<UnreadBody>) -> Result<()> {
        let keyword = self.advance();
        while self.eat_symbol_attachment()? {}
        let mut linking = self.linking()?;
        let conv = self.call_conv();
        let attrs = self.param_attrs()?;
        if keyword.text == "declare" && self.eat_intrinsic_declaration()? {
            return Ok(());
        }
        let result = Slot { ty: self.type_or_void()?, attrs };
        let (name, span) = self.new_symbol(module)?;
        self.expect("(")?;
        let (params, variadic) = self.param_list(Self::param)?;
        let (params, param_names): (_, Vec<_>) = params.into_iter().unzip();
        linking.unnamed_addr = self.eat_keyword(UnnamedAddr::from_keyword);

        let mut f = Function::new(name, Signature { conv, result, params, variadic });
        (f.linking, f.span) = (linking, Some(span));
        let (mut written, mut personality) = (WrittenAttrs::default(), None);
        loop {
            self.written_attrs(&mut written)?;
            if self.eat("personality") {
                personality = Some(self.typed_constant()?);
            } else if !self.eat_placement(name, &mut f.align, &mut f.section, &mut f.linking)?
                && !self.eat_symbol_attachment()?
            {
                break;
            }
        }
        take_section(&mut written, &mut f.section, "implicit-section-name");
        if keyword.text == "declare" {
            written.keep_for_callers();
        }
        f.attrs = written.attrs;
        f.requests = written.requests.into_iter().map(|(request, _)| request).collect();
        module.add_function(f);
        if keyword.text == "define" {
            let open = self.token.span;
            let braces = self.index.braces_from(open);
            let span = braces.unwrap_or((open.start as usize..self.text.len()).into());
            // With no braces, reading it is still the way to find out what is wrong.
            bodies.push(UnreadBody {
                name,
                param_names,
                span,
                previous: self.previous,
                personality,
            });
            self.previous = braces.ok_or_else(|| never_closed(open, "{"))?;
            self.token = token_at(self.text, span.end as usize);
        }
        Ok(())
    }

    fn param(&mut self) -> Result<(Slot, (Name, Span))> {
        let slot = Slot { ty: self.ty()?, attrs: self.param_attrs()? };
        let name =
            if self.token.kind == Kind::Local { self.local_name("a name")? } else { Name::None };
        Ok((slot, (name, self.previous)))
    }

    /// Skips the rest of `declare … @llvm.…(…)`, since an intrinsic is known by its name alone.
    fn eat_intrinsic_declaration(&mut self) -> Result<bool> {
        let name = self.detour(self.token, |parser| {
            while !matches!(parser.token.kind, Kind::Global | Kind::End) && !parser.at("(") {
                parser.advance();
            }
            parser.token
        });
        if intrinsic_name(name).is_none() {
            return Ok(false);
        }
        self.token = name;
        self.advance();
        if !self.at("(") {
            return Err(self.expected("`(`"));
        }
        self.skip_group()?;
        self.eat_keyword(UnnamedAddr::from_keyword);
        self.written_attrs(&mut WrittenAttrs::default()).map(|()| true)
    }

    fn linking(&mut self) -> Result<Linking> {
        let linkage = self.eat_keyword(Linkage::from_keyword).unwrap_or_default();
        let dso_local = !self.eat("dso_preemptable") && self.eat("dso_local");
        let visibility = self.eat_keyword(Visibility::from_keyword).unwrap_or_default();
        let thread_local = self.eat("thread_local");
        // A model only allows faster code.
        if thread_local && self.at("(") {
            self.skip_group()?;
        }
        Ok(Linking { linkage, visibility, dso_local, thread_local, ..Linking::default() })
    }

    /// Reads `align`, `section` or `comdat`, if one comes next.
    fn eat_placement(
        &mut self,
        name: Symbol,
        align: &mut Option<u64>,
        section: &mut Option<String>,
        linking: &mut Linking,
    ) -> Result<bool> {
        if self.eat("align") {
            *align = Some(self.alignment()?);
        } else if self.eat("section") {
            *section = Some(self.string()?);
        } else if self.eat("comdat") {
            let group =
                self.at("(").then(|| self.in_parentheses(|parser| parser.symbol(Kind::Comdat)));
            linking.comdat = Some(group.transpose()?.unwrap_or(name));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn new_symbol(&mut self, module: &Module) -> Result<(Symbol, Span)> {
        let name = self.symbol(Kind::Global)?;
        if module.linking(name).is_some() {
            return Err(error(self.previous, format!("`{name}` is declared or defined twice")));
        }
        if names_an_operation(name) {
            return Err(error(self.previous, format!("`{name}`: {RESERVED_NAME}")));
        }
        Ok((name, self.previous))
    }
}

/// The attributes by which `#pragma clang section` names a section for each kind of symbol.
const SECTIONS: &[&str] =
    &["bss-section", "data-section", "relro-section", "rodata-section", "implicit-section-name"];

/// Which of the [`SECTIONS`] is for such a variable.
fn section_attribute(is_constant: bool, init: Option<Const>) -> &'static str {
    match (is_constant, init) {
        (true, Some(init)) if !init.is_manifest() => "relro-section",
        (true, _) => "rodata-section",
        (false, Some(init)) if init.is_zero() || matches!(init, Const::Undef(_)) => "bss-section",
        (false, _) => "data-section",
    }
}

/// Takes the [`SECTIONS`] out of `written`. The one for this `kind` of symbol names its section.
fn take_section(written: &mut WrittenAttrs, section: &mut Option<String>, kind: &str) {
    for (request, _) in written.requests.extract_if(.., |(it, _)| it.is_in(SECTIONS)) {
        if request.name() == kind {
            section.get_or_insert_with(|| request.value().into());
        }
    }
}

/// Makes an alias of an alias name the final target.
pub(super) fn resolve_aliases(module: &mut Module) -> Result<()> {
    let aliases = &mut module.aliases;
    for index in 0..aliases.len() {
        let mut steps = 0;
        while let Some(&Alias { target, offset, .. }) = aliases.get(&aliases[index].target) {
            let alias = &mut aliases[index];
            (alias.target, alias.offset) = (target, alias.offset.wrapping_add(offset));
            steps += 1;
            if steps > crate::limits::NESTING {
                let message = format!(
                    "this leads through more than {} aliases, or back to itself",
                    steps - 1
                );
                return Err(error(alias.span, message));
            }
        }
    }
    Ok(())
}

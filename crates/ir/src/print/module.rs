use std::fmt::{self, Display, Formatter};

use super::attrs::{linkage, placement};
use super::claims::TypeNodes;
use super::loops::LoopNodes;
use super::{Printer, commas, show, spaced};
use crate::name::{Identifier, Quoted};
use crate::{
    Alias, Builtin, Const, FnAttrs, Function, Global, Intrinsic, Linking, Module, Name, Op,
    OrderedSet, ParamAttrs, Symbol, Type,
};

impl Display for Module {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let needs = Needs::of(self);
        let mut page = Page { out, is_empty: true };

        let settings = [
            ("source_filename", &self.source_filename),
            ("target datalayout", &self.data_layout),
            ("target triple", &self.triple),
        ];
        page.paragraph(settings.iter().filter_map(|(setting, text)| {
            Some(format!("{setting} = {}\n", Quoted(text.as_ref()?.as_bytes())))
        }))?;
        page.paragraph(needs.types.iter().filter_map(|ty| match ty {
            Type::Struct(body) if body.name != Name::None => Some(format!("{ty} = type {body}\n")),
            _ => None,
        }))?;
        let comdat = |group: &Symbol| format!("${} = comdat any\n", Identifier(group.as_str()));
        page.paragraph(needs.comdats.iter().map(comdat))?;
        page.paragraph(self.globals.iter().map(|(&name, global)| show_global(name, global)))?;
        page.paragraph(self.aliases.iter().map(|(&name, alias)| self.show_alias(name, alias)))?;
        let types = TypeNodes::of(self);
        let mut lines = types.lines();
        let mut loops = LoopNodes::numbered_from(lines.len());
        // What LLVM spells as an instruction needs no declaration.
        let is_declared =
            |f: &&Function| Builtin::of(f.name().as_str()).is_none_or(Builtin::is_intrinsic);
        for f in self.functions.values().filter(is_declared) {
            let f = &*super::catches::spellable(f);
            let nodes = loops.add(f);
            let group = needs.groups.get_index_of(&f.attrs);
            let attrs = group.map_or_else(|| f.attrs.to_string(), |group| format!(" #{group}"));
            page.paragraph([show(|out| Printer::new(f).function(out, &attrs, &nodes, &types))])?;
        }
        page.paragraph(needs.intrinsics.iter().map(|(which, result, params)| {
            let (name, params) =
                (which.function_name(*result, params), show(|out| commas(out, params)));
            format!("declare {result} @{name}({params})\n")
        }))?;
        let group = |(number, attrs)| format!("attributes #{number} = {{{attrs} }}\n");
        page.paragraph(needs.groups.iter().enumerate().map(group))?;
        lines.extend(loops.lines());
        page.paragraph(&lines)?;
        page.paragraph(flag_lines(self, lines.len()))
    }
}

/// `!llvm.module.flags`, with nodes that are numbered from `first`.
fn flag_lines(module: &Module, first: usize) -> Vec<String> {
    let requests = module.definitions().flat_map(|f| &f.requests).filter(|it| it.is_module_flag());
    let mut flags = Vec::from_iter(OrderedSet::from_iter(requests).iter().map(|it| it.to_string()));
    let linkings: Vec<Linking> = module.symbols().filter_map(|name| module.linking(name)).collect();
    if linkings.iter().any(|linking| linking.is_interposable) {
        flags.push(r#"!{i32 1, !"SemanticInterposition", i32 1}"#.into());
    }
    if linkings.iter().any(|linking| linking.is_in_library) {
        flags.push(r#"!{i32 8, !"PIC Level", i32 2}"#.into());
    }
    let nodes =
        show(|out| commas(out, (first..first + flags.len()).map(|node| format!("!{node}"))));
    let list = (!flags.is_empty()).then(|| format!("!llvm.module.flags = !{{{nodes}}}\n"));
    let lines = flags.iter().zip(first..).map(|(flag, node)| format!("!{node} = {flag}\n"));
    list.into_iter().chain(lines).collect()
}

/// Puts a blank line between paragraphs.
struct Page<'a, 'b> {
    out: &'a mut Formatter<'b>,
    is_empty: bool,
}

impl Page<'_, '_> {
    fn paragraph(&mut self, lines: impl IntoIterator<Item: Display>) -> fmt::Result {
        for (index, line) in lines.into_iter().enumerate() {
            if index == 0 && !std::mem::take(&mut self.is_empty) {
                writeln!(self.out)?;
            }
            line.fmt(self.out)?;
        }
        Ok(())
    }
}

fn show_global(name: Symbol, global: &Global) -> impl Display {
    show(move |out| {
        let Global { ty, init, linking, .. } = *global;
        let (linkage, unnamed) = (linkage(linking, init.is_none()), spaced(linking.unnamed_addr));
        let kind = if global.constant { "constant" } else { "global" };
        let placement = placement(", ", global.section.as_deref(), linking.comdat, global.align);
        writeln!(out, "{name} ={linkage}{unnamed} {kind} {ty}{}{placement}", spaced(init))
    })
}

impl Module {
    fn show_alias(&self, name: Symbol, alias: &Alias) -> String {
        let Alias { target, offset, linking, .. } = *alias;
        // LLVM takes the kind and size of the symbol from this type.
        let ty = match (self.functions.get(&target), self.globals.get(&target)) {
            (Some(_), _) => "void ()".to_string(),
            (_, Some(global)) if offset == 0 => global.ty.to_string(),
            (_, global) => {
                let rest =
                    global.map_or(0, |global| global.ty.size().saturating_sub(offset as u64));
                Type::array(rest, Type::I8).to_string()
            }
        };
        let (linkage, unnamed) = (linkage(linking, false), spaced(linking.unnamed_addr));
        let place = Const::Address(target, offset);
        // Before an expression, LLVM wants no type.
        let ptr = if offset == 0 { "ptr " } else { "" };
        format!("{name} ={linkage}{unnamed} alias {ty}, {ptr}{place}\n")
    }
}

/// What the text of a module must declare besides its globals and functions.
#[derive(Default)]
struct Needs {
    /// Every struct and array type, each after those inside it.
    types: OrderedSet<Type>,
    comdats: OrderedSet<Symbol>,
    intrinsics: OrderedSet<(Intrinsic, Type, Vec<Type>)>,
    /// Attributes that are too long to stand in a function's first line.
    groups: OrderedSet<FnAttrs>,
}

impl Needs {
    fn of(module: &Module) -> Needs {
        let mut needs = Needs::default();
        for global in module.globals.values() {
            needs.add_type(global.ty);
            global.init.into_iter().for_each(|init| needs.add_constant(init));
            needs.comdats.extend(global.linking.comdat);
        }
        module.functions.values().for_each(|f| needs.add_function(f));
        needs
    }

    fn add_function(&mut self, f: &Function) {
        self.comdats.extend(f.linking.comdat);
        if f.attrs.target_features.is_some() {
            self.groups.insert(f.attrs);
        }
        for slot in f.signature().params.iter().chain([&f.signature().result]) {
            self.add_type(slot.ty);
            self.add_attrs(slot.attrs);
        }
        for inst in f.insts() {
            self.add_type(f.type_of(inst));
            f[inst]
                .operands()
                .filter_map(|value| value.as_const())
                .for_each(|c| self.add_constant(c));
            match &f[inst] {
                Op::Alloca { ty, .. } => self.add_type(*ty),
                Op::Gep(gep) => self.add_type(gep.source),
                Op::Call(call) => call.args.iter().for_each(|arg| self.add_attrs(arg.attrs)),
                Op::Intrinsic { which, ty, args } if *which != Intrinsic::Barrier => {
                    self.intrinsics.insert((*which, *ty, f.types_of(args)));
                }
                _ => {}
            }
        }
    }

    fn add_attrs(&mut self, attrs: ParamAttrs) {
        attrs.byval.into_iter().chain(attrs.sret).for_each(|ty| self.add_type(ty));
    }

    fn add_constant(&mut self, constant: Const) {
        constant.walk(&mut |part| match part {
            Const::Expr(op) => {
                if let Op::Gep(gep) = &*op {
                    self.add_type(gep.source);
                }
            }
            _ => self.add_type(part.ty()),
        });
    }

    fn add_type(&mut self, ty: Type) {
        if !ty.is_aggregate() || self.types.contains(&ty) {
            return;
        }
        match ty {
            Type::Struct(body) => body.fields.iter().for_each(|&field| self.add_type(field)),
            Type::Array(array) => self.add_type(array.element),
            _ => {}
        }
        self.types.insert(ty);
    }
}

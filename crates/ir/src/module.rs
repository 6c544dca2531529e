//! A module: the functions and global variables of one file.

use crate::{
    Call, Const, Effect, FnAttrs, FnFlags, Function, Linking, Op, OrderedMap, Span, Symbol, Type,
    Visibility,
};

/// One file of IR. It displays as its text.
///
/// Each map is keyed by the name of what it holds, and a name is in one map only.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The file that a front end made this from.
    pub source_filename: Option<String>,
    /// The `target datalayout`, if one is given. It is always 64-bit and little-endian, and the
    /// parser has laid the structs out by it.
    pub data_layout: Option<String>,
    /// The `target triple`, if one is given.
    pub triple: Option<String>,
    /// The first promise in its text that the parser has dropped, such as `returned`. Without it the
    /// module does the same, but may be defined where the text is not.
    pub dropped_promise: Option<String>,
    /// The global variables.
    pub globals: OrderedMap<Symbol, Global>,
    /// Second names for functions and global variables.
    pub aliases: OrderedMap<Symbol, Alias>,
    /// The functions, both declared and defined.
    pub functions: OrderedMap<Symbol, Function>,
}

impl Module {
    /// Adds a function, in place of any with the same name.
    pub fn add_function(&mut self, function: Function) {
        self.functions.insert(function.name(), function);
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = &Function> {
        self.functions.values().filter(|f| !f.is_declaration())
    }

    /// How many instructions its functions have in all.
    pub fn inst_count(&self) -> usize {
        self.definitions().map(Function::inst_count).sum()
    }

    /// The function that `call` calls, if it names one.
    pub fn callee(&self, call: &Call) -> Option<&Function> {
        self.functions.get(&call.callee.as_symbol()?)
    }

    /// All that is known of `call`: its own attributes and its callee's.
    pub fn call_attrs(&self, call: &Call) -> FnAttrs {
        let mut attrs = self.callee(call).map_or(call.attrs, |callee| call.attrs.and(callee.attrs));
        if call.is_caught() {
            // It lets nothing out, notes what it has caught, and is not its callee's body alone.
            attrs.flags -= FnFlags::NORETURN | FnFlags::SPECULATABLE | FnFlags::ALWAYSINLINE;
            attrs.flags |= FnFlags::NOUNWIND | FnFlags::NOINLINE;
            attrs.memory.inaccessible = Effect::ReadWrite;
        }
        attrs
    }

    /// Whether `op` calls a function that may return twice, as `setjmp` does.
    pub fn returns_twice(&self, op: &Op) -> bool {
        matches!(op, Op::Call(call) if self.call_attrs(call).flags.contains(FnFlags::RETURNS_TWICE))
    }

    /// The name of every function, variable and alias.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.functions.keys().chain(self.globals.keys()).chain(self.aliases.keys()).copied()
    }

    /// How the linker sees `symbol`, if the module has it.
    pub fn linking(&self, symbol: Symbol) -> Option<Linking> {
        (self.functions.get(&symbol).map(|f| f.linking))
            .or_else(|| self.globals.get(&symbol).map(|global| global.linking))
            .or_else(|| self.aliases.get(&symbol).map(|alias| alias.linking))
    }

    /// Notes that the module may go in a shared library: see [`Linking::is_in_library`].
    pub fn mark_as_library(&mut self) {
        for linking in self.definition_linkings() {
            let is_exported =
                !linking.linkage.is_local() && linking.visibility != Visibility::Hidden;
            linking.is_in_library = is_exported && linking.dso_local;
        }
    }

    /// How the linker sees each thing that the module defines.
    pub(crate) fn definition_linkings(&mut self) -> impl Iterator<Item = &mut Linking> {
        let functions = self.functions.values_mut().filter(|f| !f.is_declaration());
        let globals = self.globals.values_mut().filter(|global| global.init.is_some());
        (functions.map(|f| &mut f.linking))
            .chain(globals.map(|global| &mut global.linking))
            .chain(self.aliases.values_mut().map(|alias| &mut alias.linking))
    }

    /// Lets `edit` change one function while it reads the rest of the module, in which that
    /// function is a declaration for the while.
    ///
    /// # Panics
    /// If there is no such function.
    pub fn edit<T>(&mut self, name: Symbol, edit: impl FnOnce(&mut Function, &Module) -> T) -> T {
        let mut function = self.take_body(name);
        let result = edit(&mut function, self);
        self.add_function(function);
        result
    }

    /// As [`edit`](Self::edit), for several functions [in parallel](crate::parallel). While one is
    /// changed, all of them are declarations in the module.
    pub fn edit_all(&mut self, names: &[Symbol], edit: impl Fn(&mut Function, &Module) + Sync) {
        let mut functions: Vec<Function> = names.iter().map(|&name| self.take_body(name)).collect();
        functions.sort_by_cached_key(|f| std::cmp::Reverse(f.inst_count()));
        crate::parallel::map(&mut functions, |f| edit(f, self));
        functions.into_iter().for_each(|f| self.add_function(f));
    }

    fn take_body(&mut self, name: Symbol) -> Function {
        let place = &mut self.functions[&name];
        std::mem::replace(place, place.declaration())
    }
}

/// A global variable.
#[derive(Clone, Debug)]
pub struct Global {
    /// The type of its contents. The variable itself, as an operand, is a `ptr`.
    pub ty: Type,
    /// Its contents when the program starts; `None` if another file defines it.
    pub init: Option<Const>,
    /// Whether it is never written.
    pub constant: bool,
    /// Its alignment, if one is given.
    pub align: Option<u64>,
    /// The section of the object file that it must go in.
    pub section: Option<String>,
    /// How the linker sees it.
    pub linking: Linking,
    /// Where the text defined it.
    pub span: Option<Span>,
}

impl Global {
    /// An external, writable variable that starts as `init`.
    pub fn new(init: Const) -> Global {
        let (ty, linking) = (init.ty(), Linking::default());
        Global {
            ty,
            init: Some(init),
            constant: false,
            align: None,
            section: None,
            linking,
            span: None,
        }
    }
}

/// A second name for a place in the module.
#[derive(Clone, Debug)]
pub struct Alias {
    /// The function or global variable that it names; never another alias.
    pub target: Symbol,
    /// The bytes from the start of that.
    pub offset: i64,
    /// How the linker sees it.
    pub linking: Linking,
    /// Where the text defined it.
    pub span: Option<Span>,
}

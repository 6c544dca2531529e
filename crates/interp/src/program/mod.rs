//! A module made ready to run: every symbol has an address, and every function is a list of steps.

mod constants;
mod lower;
mod step;
mod weights;

use rustc_hash::FxHashMap;
pub(crate) use step::{Action, Argument, CallSite, Claim, Edge, Operand, Reg, Step, Term};
pub(crate) use weights::{BYTES_PER_STEP, LIBRARY_CALL};
use whittle_ir::{
    Builtin, Const, Function, Global, Linkage, Module, OrderedMap, OrderedSet, Symbol, Type,
};

use crate::memory::{Kind, Memory};
use crate::scalar::Scalar;
use crate::stop::Result;
use crate::{Place, libc};

pub(crate) struct Program<'m> {
    pub module: &'m Module,
    /// Memory as it is when the program starts.
    pub image: Memory,
    /// The objects in slots below this are the [`Shared`] ones.
    pub shared_slots: usize,
    addresses: FxHashMap<Symbol, u64>,
    /// One for each function of the module, in its order.
    pub routines: Vec<Routine<'m>>,
    /// The addresses of the functions that run before `main`.
    pub constructors: Vec<u64>,
    pub steps: Vec<Step>,
    /// The instruction that each step is for.
    pub places: Vec<Place>,
    pub edges: Vec<Edge>,
    /// The first registers of the machine.
    pub constants: Vec<Scalar>,
    /// Which of those have undefined bits.
    pub undefined_constants: Vec<usize>,
    /// Which of those are numbers that depend on where an object that is not shared lies.
    pub layout_constants: Vec<(usize, u32)>,
    /// The names that [`Step::opcode`] stands for.
    pub opcodes: OrderedSet<&'static str>,
}

pub(crate) struct Routine<'m> {
    pub function: &'m Function,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub(crate) enum Body {
    /// The first step, and the registers of one call. The parameters are the first of those.
    Steps {
        entry: usize,
        registers: usize,
    },
    Library(libc::Function),
    Builtin(Builtin),
    SetJump,
    LongJump,
    /// Nothing is known of it but its declaration.
    Outside,
}

/// The objects that must have the same address in two programs.
#[derive(Default)]
pub(crate) struct Shared {
    /// Each has its room if it is a variable. They exist even where a module does not define them.
    pub symbols: OrderedMap<Symbol, Option<Room>>,
    /// How many empty buffers follow those.
    pub buffers: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub size: u64,
    pub align: u64,
}

impl Room {
    pub fn of(global: &Global) -> Room {
        let size = global.ty.size();
        // With no alignment given, LLVM takes what its back end would choose for granted.
        let preferred = match global.ty {
            _ if size > 16 => 16,
            Type::Struct(_) | Type::Array(_) => 8,
            _ => 1,
        };
        Room { size, align: global.align.unwrap_or(global.ty.align().max(preferred)) }
    }
}

impl<'m> Program<'m> {
    /// Fails if the globals need more than `memory` bytes.
    pub fn new(module: &'m Module, shared: &Shared, memory: u64) -> Result<Program<'m>> {
        let mut program = Program {
            module,
            image: Memory::new(memory),
            shared_slots: 1 + shared.symbols.len() + shared.buffers,
            addresses: FxHashMap::default(),
            routines: Vec::new(),
            constructors: Vec::new(),
            steps: Vec::new(),
            places: Vec::new(),
            edges: Vec::new(),
            constants: Vec::new(),
            undefined_constants: Vec::new(),
            layout_constants: Vec::new(),
            opcodes: [step::UNCOUNTED, "phi"].into_iter().collect(),
        };
        program.place_symbols(shared)?;
        program.initialize_globals();
        program.constructors = program.listed_functions("llvm.global_ctors");
        let mut pool = FxHashMap::default();
        for function in module.functions.values() {
            let body = match function.is_declaration() {
                true => Body::of_declaration(function.name()),
                false => lower::function(&mut program, &mut pool, function),
            };
            program.routines.push(Routine { function, body });
        }
        Ok(program)
    }

    fn place_symbols(&mut self, shared: &Shared) -> Result<()> {
        let module = self.module;
        for (&name, &room) in &shared.symbols {
            self.place(name, room)?;
        }
        for number in 0..shared.buffers {
            self.image.allocate(Kind::Buffer(number), 0, 4096)?;
        }
        let shared = &shared.symbols;
        for (&name, global) in module.globals.iter().filter(|(name, _)| !shared.contains_key(*name))
        {
            let exists = global.init.is_some() || libc::variable(name.as_str()).is_some();
            if exists || global.linking.linkage != Linkage::ExternWeak {
                self.place(name, exists.then(|| Room::of(global)))?;
            }
        }
        for (&name, function) in
            module.functions.iter().filter(|(name, _)| !shared.contains_key(*name))
        {
            let absent = function.linking.linkage == Linkage::ExternWeak && Body::is_outside(name);
            if !absent {
                self.place(name, None)?;
            }
        }
        for (&name, alias) in &module.aliases {
            self.addresses
                .insert(name, self.address(alias.target).wrapping_add_signed(alias.offset));
        }
        Ok(())
    }

    fn place(&mut self, name: Symbol, room: Option<Room>) -> Result<()> {
        let kind = match (room, self.module.functions.get_index_of(&name)) {
            (Some(_), _) => Kind::Global(name),
            (None, Some(routine)) => Kind::Function(name, routine),
            (None, None) => Kind::Missing(name),
        };
        let Room { size, align } = room.unwrap_or(Room { size: 0, align: 4096 });
        self.addresses.insert(name, self.image.allocate(kind, size, align)?);
        Ok(())
    }

    fn initialize_globals(&mut self) {
        for slot in 0..self.image.objects.len() {
            let Kind::Global(name) = self.image.objects[slot].kind else { continue };
            let global = self.module.globals.get(&name);
            let mut contents = std::mem::take(&mut self.image.objects[slot].contents);
            contents.undef.fill(0);
            match (global.and_then(|global| global.init), libc::variable(name.as_str())) {
                (Some(init), _) => self.write_constant(&mut contents, 0, init),
                (None, Some(value)) if contents.bytes.len() >= 8 => {
                    contents.write(0, 8, &value.into())
                }
                (None, _) => {}
            }
            let object = &mut self.image.objects[slot];
            object.contents = contents;
            object.constant = global.is_some_and(|global| global.constant);
        }
    }

    /// The address of a symbol: null for a weak one that nothing defines.
    pub fn address(&self, name: Symbol) -> u64 {
        self.addresses.get(&name).copied().unwrap_or(0)
    }

    /// The addresses of the functions in `@llvm.global_ctors` or `@llvm.global_dtors`, by priority.
    pub fn listed_functions(&self, list: &str) -> Vec<u64> {
        let list = self.module.globals.get(&Symbol::new(list)).and_then(|list| list.init);
        let entry = |index| {
            let entry = list?.element(index)?;
            let Const::Address(function, 0) = entry.element(1)? else { return None };
            Some((entry.element(0)?.as_int()?.unsigned(), self.address(function)))
        };
        let mut entries: Vec<_> = (0..).map_while(entry).collect();
        entries.sort_by_key(|&(priority, _)| priority);
        entries.into_iter().map(|(_, address)| address).collect()
    }
}

impl Body {
    pub fn of_declaration(name: Symbol) -> Body {
        match name.as_str() {
            "setjmp" | "_setjmp" | "sigsetjmp" | "__sigsetjmp" => Body::SetJump,
            "longjmp" | "_longjmp" | "siglongjmp" | "__longjmp_chk" => Body::LongJump,
            name => (Builtin::of(name).map(Body::Builtin))
                .or_else(|| libc::lookup(name).map(Body::Library))
                .unwrap_or(Body::Outside),
        }
    }

    /// Whether a declaration of `name` is all that would be known of it.
    pub fn is_outside(name: Symbol) -> bool {
        matches!(Body::of_declaration(name), Body::Outside)
    }
}
